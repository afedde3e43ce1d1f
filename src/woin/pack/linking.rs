//! Matching what a sheet from elsewhere names to the packs' entries.

use super::{Content, ExploitKind, Item, ListedExploit};
use crate::basics::{Choice, same_name};
use crate::woin::character::{
    Action, ArmorKind, Attribute, Change, Character, Exploit, Feature, ItemKind, Kind, Perk, Stat, StepKind, When,
};
use crate::woin::rolls::Check;

/// Each is tried on a copy of the sheet, so a longer list is matched only this far.
const MOST_EXPLOITS: usize = 60;
/// A rider can be for one weapon alone, so each of so many is tried.
const MOST_WEAPONS: usize = 12;

impl Content {
    /// Gives its exploits, careers and items their gists, actions and links. An effect comes too only if it changes no number
    /// that was printed, since that holds the effect already. Returns each name that was matched, with any gist.
    pub fn link(&self, character: &mut Character) -> Vec<(String, String)> {
        let mut matched = Vec::new();
        let skills = character
            .skills
            .iter()
            .filter_map(|skill| Some((skill.name.clone(), self.skill(&skill.name)?.gist.clone())));
        matched.extend(skills);
        link_steps(character, self, &mut matched);
        (0..character.exploits.len().min(MOST_EXPLOITS))
            .for_each(|at| matched.extend(link_exploit(character, self, at)));
        link_items(character, self, &mut matched);
        matched
    }
}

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
fn if_nothing_moves(character: &mut Character, change: impl FnOnce(&mut Character)) {
    let mut changed = character.clone();
    change(&mut changed);
    if printed_figures(&changed) == printed_figures(character) {
        *character = changed;
    }
}

/// `list` finds where they go. One that is part of every attack may be in the printed numbers already.
fn gain_actions(character: &mut Character, actions: &[Action], list: &dyn Fn(&mut Character) -> &mut Vec<Action>) {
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

fn link_steps(character: &mut Character, content: &Content, matched: &mut Vec<(String, String)>) {
    for step in character.life_path.iter_mut().filter(|step| step.counted && step.source.is_empty()) {
        let named = content.steps().filter(|it| it.kind != StepKind::Heritage && same_name(&it.name, &step.name));
        if let Some(listed) = named.min_by_key(|it| it.kind != step.kind) {
            (step.source, step.kind) = (listed.key.clone(), listed.kind);
            matched.push((step.name.clone(), listed.gist.clone()));
        }
    }
    matched.dedup();
}

/// Of several with one name, that of the character's own heritage or careers, and then one that anybody can take.
fn listed_exploit<'a>(character: &Character, content: &'a Content, name: &str) -> Option<&'a ListedExploit> {
    let own_steps =
        [&character.heritage, &character.career].into_iter().chain(character.life_path.iter().map(|step| &step.name));
    let own_steps: Vec<_> =
        own_steps.flat_map(|own| content.steps().filter(|step| same_name(&step.name, own))).collect();
    let rank = |it: &&ListedExploit| {
        let is_their_trait = it.kind == ExploitKind::Trait && same_name(&character.personal_trait, name);
        (!is_their_trait, !own_steps.iter().any(|step| step.exploits.contains(&it.key)), !it.is_universal())
    };
    content.exploits().filter(|it| same_name(&it.name, name)).min_by_key(rank)
}

fn same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

/// Many creatures have an ability of one name and differ in its numbers, so its words must be the same too.
fn creature_ability<'a>(content: &'a Content, exploit: &Exploit) -> Option<&'a Exploit> {
    let abilities = content.creatures().flat_map(|creature| &creature.sheet.exploits);
    abilities.filter(|it| same_name(&it.name, &exploit.name)).find(|it| same_words(&it.rule_in_words(), &exploit.text))
}

fn link_exploit(character: &mut Character, content: &Content, at: usize) -> Option<(String, String)> {
    let exploit = Some(&character.exploits[at]).filter(|it| it.source.is_empty())?;
    if let Some(ability) = creature_ability(content, exploit).filter(|it| !it.text.is_empty()) {
        let exploit = &mut character.exploits[at];
        (exploit.text, exploit.by_hand) = (ability.text.clone(), ability.by_hand.clone());
        exploit.uses_a_day = ability.uses_a_day;
        // It acts beside the creature's printed numbers, which do not hold it.
        exploit.actions = ability.actions.iter().map(Action::copied).collect();
        return Some((ability.name.clone(), ability.text.clone()));
    }
    let copy = listed_exploit(character, content, &exploit.name)?.copy_with("");
    // A creature's exploit with words of its own only shares a name.
    if character.kind == Kind::Npc && !exploit.text.is_empty() && !same_words(&exploit.text, &copy.text) {
        return None;
    }

    let exploit = &mut character.exploits[at];
    (exploit.source, exploit.uses_a_day, exploit.for_good) = (copy.source, copy.uses_a_day, copy.for_good);
    if exploit.by_hand.is_empty() {
        exploit.by_hand = copy.by_hand;
    }
    if exploit.text.split(' ').count() < 3 {
        exploit.text =
            if exploit.text.is_empty() { copy.text.clone() } else { format!("({}) {}", exploit.text, copy.text) };
    }
    let is_lasting =
        |perk: &Perk| !matches!(perk.on, Feature::Money | Feature::Attribute) && perk.change != Change::Rolled;
    for perk in copy.perks.into_iter().filter(is_lasting) {
        if_nothing_moves(character, |it| it.exploits[at].perks.push(perk));
    }
    gain_actions(character, &copy.actions, &|it| &mut it.exploits[at].actions);
    Some((character.exploits[at].name.clone(), copy.text))
}

fn link_items(character: &mut Character, content: &Content, matched: &mut Vec<(String, String)>) {
    let named = |name: &str, kind: ItemKind| {
        content.items().filter(|it| same_name(&it.name, name)).min_by_key(|it| it.kind != kind)
    };
    let mut tell = |item: &Item| matched.push((item.name.clone(), item.in_words()));

    for at in 0..character.gear.len() {
        if let Some(item) = named(&character.gear[at].name, ItemKind::Gear) {
            character.gear[at].gist = item.in_words();
            // A weapon that is only listed has no attack for its riders.
            if item.kind != ItemKind::Weapon {
                gain_actions(character, &item.actions, &|it| &mut it.gear[at].actions);
            }
            tell(item);
        }
    }
    for at in 0..character.weapons.len() {
        let weapon = &mut character.weapons[at];
        if let Some(item) = named(&weapon.name, ItemKind::Weapon).filter(|it| it.kind == ItemKind::Weapon) {
            if weapon.traits.is_empty() {
                weapon.traits = item.traits.join(", ");
            }
            gain_actions(character, &item.actions, &|it| &mut it.weapons[at].actions);
        }
    }
    if let Some(item) = named(&character.armor.name, ItemKind::Armor)
        .filter(|it| it.kind == ItemKind::Armor && character.armor.kind != ArmorKind::None)
    {
        if_nothing_moves(character, |it| it.armor.kind = item.armor);
        if character.armor.ineffective.is_empty() {
            character.armor.ineffective.clone_from(&item.ineffective);
        }
    }
}
