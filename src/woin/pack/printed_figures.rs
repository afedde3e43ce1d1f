//! Changing an imported sheet without moving a number that was printed, which may hold the change already.

use crate::basics::Choice;
use crate::woin::character::{Action, Attribute, Character, Stat, When};
use crate::woin::rolls::Check;

/// A rider can be for one weapon alone, so each of so many is tried.
pub const MOST_WEAPONS: usize = 12;

/// Those that a block or an actor gave. One with a rolled health or any override gave all its derived numbers.
fn printed_figures(character: &Character) -> Vec<i32> {
    let mut figures: Vec<i32> = Attribute::ALL.iter().map(|&it| character.score(it)).collect();
    figures.extend([character.stat(Stat::Soak), character.size.index() as i32]);
    if character.health.is_some() || character.overrides.keys().any(|stat| *stat != Stat::MaxDicePool) {
        figures.extend(Stat::ALL.iter().map(|&stat| character.stat(stat)));
        figures.extend([character.explain_actions().value(), character.all_protections().len() as i32]);
    }
    for weapon in character.weapons.iter().take(MOST_WEAPONS) {
        let attack = Check::attack_with(Some(weapon.id));
        let plans = [attack.gather(character), attack.damage_roll().gather(character)];
        figures.extend(plans.into_iter().flatten().flat_map(|plan| [plan.dice.value(), plan.flat.value()]));
    }
    figures
}

/// Makes the change, unless it would move a printed number.
pub fn if_nothing_moves(character: &mut Character, change: impl FnOnce(&mut Character)) {
    let mut changed = character.clone();
    change(&mut changed);
    if printed_figures(&changed) == printed_figures(character) {
        *character = changed;
    }
}

/// `list` finds where they go. One that is part of every attack may be in the printed numbers already.
pub fn gain_actions(character: &mut Character, actions: &[Action], list: &dyn Fn(&mut Character) -> &mut Vec<Action>) {
    if !list(character).is_empty() {
        return;
    }
    for action in actions.iter().map(Action::copied) {
        if action.when == When::EveryAttack {
            if_nothing_moves(character, |it| list(it).push(action));
        } else {
            list(character).push(action);
        }
    }
}
