//! Giving an imported creature's ability the action of a known one. Many creatures have one of a name, each with its own
//! numbers, so the likest is chosen and then fitted to the printed text.

use std::cmp::Reverse;

use super::Content;
use super::printed_rule::PrintedRule;
use crate::basics::same_name;
use crate::woin::character::{Action, ActionOutcome, Character, Exploit, OutcomeKind, Weapon, When};

/// A known ability, as another creature would have it.
pub struct FittedAbility<'a> {
    /// The creature that it is from.
    pub owner: &'a Character,
    pub known: &'a Exploit,
    pub actions: Vec<Action>,
}

impl Content {
    /// The creature's own if the packs have it. Otherwise the one whose numbers and words best match.
    pub(super) fn ability_like(&self, sheet: &Character, exploit: &Exploit) -> Option<FittedAbility<'_>> {
        let printed = PrintedRule::of(&exploit.text);
        let all = self.creatures().flat_map(|it| it.sheet.exploits.iter().map(|known| (&it.sheet, known)));
        let named = all.filter(|(_, known)| same_name(&known.name, &exploit.name));

        let fitted = |(owner, known): (_, _)| {
            let mut ability =
                FittedAbility { owner, known, actions: known.actions.iter().map(Action::copied).collect() };
            let is_its_own = ability.is_of(sheet);
            let lacking = ability.actions.iter_mut().map(|it| fit_to_weapons(it, owner, known, sheet, &printed)).sum();
            let fit = printed.put_into(&mut ability.actions);
            if !is_its_own {
                ability.actions.iter_mut().for_each(|action| fit_to_words(action, &printed, &exploit.text));
            }
            if !is_its_own && fit.borrowed > 0 {
                ability.actions.iter_mut().for_each(|action| say_whose_figures(action, owner));
            }
            let unlikeness: (usize, usize) = (fit.borrowed + fit.left_over, lacking);
            let rank = (!is_its_own, unlikeness, Reverse(printed.words_shared_with(&known.text)));
            (is_its_own || !ability.actions.is_empty()).then_some((rank, ability))
        };
        named.filter_map(fitted).min_by_key(|(rank, _)| *rank).map(|(_, ability)| ability)
    }
}

impl FittedAbility<'_> {
    pub fn is_of(&self, sheet: &Character) -> bool {
        same_name(&self.owner.name, &sheet.name)
    }
}

fn weapon_named<'a>(sheet: &'a Character, names: &str) -> Option<&'a Weapon> {
    sheet.weapons.iter().find(|weapon| names.split(" or ").any(|name| same_name(name, &weapon.name)))
}

/// A rider names its owner's attack, which this sheet may lack. Returns how many such things had to be made up for.
fn fit_to_weapons(
    action: &mut Action,
    owner: &Character,
    known: &Exploit,
    sheet: &Character,
    printed: &PrintedRule,
) -> usize {
    let (attacks, others): (Vec<&str>, Vec<&str>) =
        action.with.split(',').map(str::trim).partition(|names| weapon_named(owner, names).is_some());
    let Some(theirs) = attacks.first().and_then(|names| weapon_named(owner, names)) else {
        // The sheet would have one attack twice.
        return usize::from(action.attack.is_some() && weapon_named(sheet, &known.name).is_some());
    };
    if weapon_named(sheet, attacks[0]).is_some() {
        return 0;
    }

    let ours = sheet.weapons.iter().find(|it| printed.mentions(&it.name) || same_name(&it.name, &known.name));
    let is_the_attack_itself = same_name(&theirs.name, &known.name);
    let ours = ours.filter(|it| !is_the_attack_itself || same_name(&it.name, &known.name));
    action.with = ours.map(|it| it.name.as_str()).into_iter().chain(others).collect::<Vec<_>>().join(", ");
    if ours.is_none() && is_the_attack_itself {
        (action.when, action.attack, action.pool) = (When::Chosen, Some(theirs.defense()), theirs.pool_override);
        let amount = format!("{}d6{:+}", theirs.damage_dice.get(), theirs.damage_bonus.get());
        let damage = ActionOutcome::new(OutcomeKind::Damage, amount.trim_end_matches("+0"), &theirs.damage_type);
        action.outcomes.splice(..0, (!theirs.harmless).then_some(damage));
    } else if ours.is_none() && action.when == When::EveryAttack {
        // Nothing says which attack it is for, so the game master picks it.
        action.when = When::Attacking;
    }
    1
}

/// Another creature's range, size and conditions are not this one's.
fn fit_to_words(action: &mut Action, printed: &PrintedRule, text: &str) {
    let has_a_number = |words: &str| words.contains(|it: char| it.is_ascii_digit());
    if has_a_number(&action.range) {
        action.range = printed.range();
    }
    if has_a_number(&action.by_hand) {
        action.by_hand = text.into();
    }
    let needed_size = PrintedRule::of(&action.needs).size();
    if has_a_number(&action.needs) || (needed_size.is_some() && needed_size != printed.size()) {
        action.needs.clear();
    }

    let mut conditions = printed.conditions();
    let is_printed: Vec<bool> = action.outcomes.iter().map(|it| conditions.contains(&it.of.as_str())).collect();
    conditions.retain(|name| action.outcomes.iter().all(|it| it.of != *name));
    let mut conditions = conditions.into_iter();
    for (outcome, is_printed) in action.outcomes.iter_mut().zip(is_printed) {
        outcome.up_to = outcome.up_to.map(|limit| printed.size().unwrap_or(limit));
        if outcome.kind == OutcomeKind::Condition && !is_printed {
            conditions.next().into_iter().for_each(|name| outcome.of = name.into());
        }
    }
}

fn say_whose_figures(action: &mut Action, owner: &Character) {
    let words =
        format!("{} Check the figures that its text does not give: they are from {}.", action.by_hand, owner.name);
    action.by_hand = words.trim().into();
}
