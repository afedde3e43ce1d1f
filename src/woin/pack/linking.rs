//! Matching what a sheet from elsewhere names to the packs' entries.

use super::abilities::FittedAbility;
use super::linking_items::link_gear;
use super::printed_figures::{gain_actions, if_nothing_moves};
use super::printed_rule::PrintedRule;
use super::{Content, ExploitKind, ListedExploit};
use crate::basics::{or_else, same_name};
use crate::woin::character::{Action, Change, Character, Exploit, Feature, Kind, Perk, StepKind};

/// Each is tried on a copy of the sheet, so a longer list is matched only this far.
const MOST_EXPLOITS: usize = 60;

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
            .for_each(|at| matched.extend(self.link_exploit(character, at)));
        link_gear(character, self, &mut matched);
        (0..character.weapons.len()).for_each(|at| matched.extend(self.link_weapon(character, at)));
        matched
    }

    /// The same for the exploit at this position.
    pub(crate) fn link_exploit(&self, character: &mut Character, at: usize) -> Option<(String, String)> {
        let exploit = character.exploits.get(at).filter(|it| it.source.is_empty())?;
        if let Some(ability) = ability_as_written(self, exploit).filter(|it| !it.text.is_empty()) {
            return Some(give_back(&mut character.exploits[at], ability));
        }
        // A creature's own words are likelier to be a creature's ability, and a bare name an exploit that anyone can take.
        let is_a_creature_s = character.kind == Kind::Npc && !exploit.text.is_empty();
        let listed = listed_exploit(character, self, &exploit.name).map(|it| it.copy_with(""));
        let has_own_words = is_a_creature_s && listed.as_ref().is_none_or(|it| !same_words(&exploit.text, &it.text));
        let ability = (has_own_words || listed.is_none()).then(|| self.ability_like(character, exploit)).flatten();
        match ability {
            Some(ability) => gain_ability(character, at, ability),
            None => Some(gain_listed(character, at, listed?, has_own_words)),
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

/// The one that Pipsheet itself has written out in these words.
fn ability_as_written<'a>(content: &'a Content, exploit: &Exploit) -> Option<&'a Exploit> {
    let abilities = content.creatures().flat_map(|creature| &creature.sheet.exploits);
    abilities.filter(|it| same_name(&it.name, &exploit.name)).find(|it| same_words(&it.rule_in_words(), &exploit.text))
}

fn give_back(exploit: &mut Exploit, ability: &Exploit) -> (String, String) {
    (exploit.text, exploit.by_hand) = (ability.text.clone(), ability.by_hand.clone());
    exploit.uses_a_day = ability.uses_a_day;
    // It acts beside the creature's printed numbers, which do not hold it.
    exploit.actions = ability.actions.iter().map(Action::copied).collect();
    (ability.name.clone(), ability.text.clone())
}

fn gain_ability(character: &mut Character, at: usize, ability: FittedAbility) -> Option<(String, String)> {
    let is_its_own = ability.is_of(character);
    let exploit =
        Some(&mut character.exploits[at]).filter(|it| it.actions.is_empty() && !ability.actions.is_empty())?;
    let uses = PrintedRule::of(&exploit.text).uses_a_day().map(Into::into);
    let has_no_limit = !is_its_own && !exploit.text.is_empty();
    exploit.uses_a_day = uses.unwrap_or(if has_no_limit { 0.into() } else { ability.known.uses_a_day });
    if is_its_own {
        exploit.actions = ability.actions;
    } else {
        gain_actions(character, &ability.actions, &|it| &mut it.exploits[at].actions);
    }

    let exploit = &mut character.exploits[at];
    let words = Action::all_in_words(&exploit.actions);
    // Copy as a stat block puts these after its text, and would again each time.
    exploit.text = exploit.text.strip_suffix(&words).unwrap_or(&exploit.text).trim_end().into();
    (!words.is_empty()).then(|| (exploit.name.clone(), format!("After {}. {words}", ability.owner.name)))
}

/// A creature's exploit with words of its own takes only the actions.
fn gain_listed(character: &mut Character, at: usize, mut copy: Exploit, has_own_words: bool) -> (String, String) {
    let exploit = &mut character.exploits[at];
    let (name, printed) = (exploit.name.clone(), PrintedRule::of(&exploit.text));
    exploit.uses_a_day = copy.uses_a_day;
    if !same_words(&exploit.text, &copy.text) {
        printed.put_into(&mut copy.actions);
        exploit.uses_a_day = printed.uses_a_day().map_or(copy.uses_a_day, Into::into);
    }
    if has_own_words {
        gain_actions(character, &copy.actions, &|it| &mut it.exploits[at].actions);
        return (name, or_else(&Action::all_in_words(&character.exploits[at].actions), &copy.text).into());
    }

    (exploit.source, exploit.for_good) = (copy.source, copy.for_good);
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
    (name, copy.text)
}
