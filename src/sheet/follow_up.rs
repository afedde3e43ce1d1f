//! What a WOIN roll leads to.

use super::{LogEntry, Mark};
use crate::basics::{Choice, RowId};
use crate::woin::{ActionKey, Basis, Character, Check, ChosenAction, Critical, NamedRule, Targets, listed_condition};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FollowUp {
    /// After an attack that may have hit, and deals any.
    pub damage: Option<Check>,
    /// What the attack inflicts, if it may have been a critical.
    pub critical: Option<Critical>,
    /// A critical with no other effect gives a Luck die, once.
    pub offers_luck: bool,
    /// Whom an attack is against, where that does not go without saying.
    pub against: String,
    /// The conditions that it names.
    pub rules: Vec<NamedRule>,
    /// What a hit does to its target besides damage, for the player to call out.
    pub on_a_hit: Vec<String>,
    /// A hit would do something to the attacker, and it is not known whether it was one.
    pub asks_if_it_hit: bool,
    pub by_hand: Vec<String>,
}

/// The attack of an entry that has not missed.
fn open_attack(entry: &LogEntry) -> Option<&Check> {
    entry.check().filter(|check| check.basis == Basis::Attack && entry.mark() != Mark::Failed && !entry.undone)
}

fn damage_of(entry: &LogEntry, character: &Character) -> Option<Check> {
    let attack = open_attack(entry).filter(|check| check.chosen(character).is_ok_and(|it| it.deals_damage()))?;
    Some(Check { follows: Some(entry.id), ..attack.damage_roll() })
}

fn against_in_words(attack: &ChosenAction) -> Option<String> {
    let defense = attack.defense()?;
    match attack.targets() {
        Targets::Several => Some(format!("One roll against the {} defense of everyone in the area.", defense.key())),
        _ => (!defense.is_physical()).then(|| format!("Against {} defense.", defense.key())),
    }
}

impl FollowUp {
    pub fn of(entry: &LogEntry, character: &Character) -> Self {
        let attack = open_attack(entry).and_then(|check| check.unrolled(character).ok());
        let critical =
            attack.as_ref().filter(|_| entry.may_be_critical()).map(|it| Critical::of(&it.action.damage_type));
        let has_effect = attack.as_ref().is_some_and(|it| !it.has_no_critical());
        let is_rewarded = entry.is_luck_taken() || character.state.critical_rewarded == Some(entry.id);

        let used = entry
            .check()
            .filter(|it| (it.basis.uses_an_action() || it.basis == Basis::Damage) && entry.mark() != Mark::Failed);
        let is_open =
            entry.check().is_some_and(|it| it.target.is_none()) && character.state.hit_confirmed != Some(entry.id);
        let is_of_an_attack = |it: &&Check| it.chosen(character).is_ok_and(|it| it.is_attack());
        let chosen = used.and_then(|check| check.chosen(character).ok());
        let mut rules = chosen.as_ref().map(ChosenAction::rules).unwrap_or_default();
        rules.retain(|rule| listed_condition(&rule.name).is_some());
        Self {
            against: chosen.as_ref().filter(|_| attack.is_some()).and_then(against_in_words).unwrap_or_default(),
            rules,
            damage: damage_of(entry, character),
            critical,
            offers_luck: entry.may_be_critical() && !has_effect && !is_rewarded,
            on_a_hit: used
                .filter(is_of_an_attack)
                .and_then(|it| it.unrolled(character).ok())
                .map(|it| it.told_to_others())
                .unwrap_or_default(),
            asks_if_it_hit: is_open && attack.is_some_and(|it| it.has_more_for_its_user()),
            by_hand: chosen.map(|it| it.by_hand()).unwrap_or_default(),
        }
    }

    /// The damage of each of this turn's attacks that may have hit and has not had it rolled. `log` is newest first.
    pub fn damage_still_owed<'a>(log: &'a [LogEntry], character: &Character) -> Vec<(&'a LogEntry, Check)> {
        let recent = log.iter().filter(|entry| !entry.undone);
        let rolled: Vec<RowId> = recent.clone().filter_map(|entry| entry.check()?.follows).collect();

        let mut attacks: Vec<ActionKey> = Vec::new();
        let of_this_turn = recent.filter(|entry| {
            let Some(attack) = entry.check().filter(|check| check.basis == Basis::Attack) else { return false };
            let key = attack.using.action;
            attacks.push(key);
            attacks.iter().filter(|&&it| it == key).count() as i32 <= character.state.turn.times_used(key)
        });
        // A fight at the table rolls its own damage.
        let owed = of_this_turn.filter(|entry| !rolled.contains(&entry.id) && !entry.is_luck_taken());
        owed.filter_map(|entry| Some((entry, damage_of(entry, character)?))).collect()
    }
}
