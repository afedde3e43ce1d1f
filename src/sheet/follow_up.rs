//! What a WOIN roll leads to.

use super::{LogEntry, Mark};
use crate::basics::RowId;
use crate::woin::{Basis, Character, Check, Critical};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FollowUp {
    /// After an attack that may have hit, and deals any.
    pub damage: Option<Check>,
    /// What the attack inflicts, if it may have been a critical.
    pub critical: Option<Critical>,
    /// A critical with no other effect gives a Luck die, once.
    pub offers_luck: bool,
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
        Self {
            damage: damage_of(entry, character),
            critical,
            offers_luck: entry.may_be_critical() && !has_effect && !is_rewarded,
            on_a_hit: used
                .filter(is_of_an_attack)
                .and_then(|it| it.unrolled(character).ok())
                .map(|it| it.told_to_others())
                .unwrap_or_default(),
            asks_if_it_hit: is_open && attack.is_some_and(|it| it.has_more_for_its_user()),
            by_hand: used.and_then(|check| check.chosen(character).ok()).map(|it| it.by_hand()).unwrap_or_default(),
        }
    }

    /// The damage of each attack in these entries that may have hit and has not had it rolled, newest first. `log` is oldest first.
    pub fn damage_still_owed<'a>(log: &'a [LogEntry], character: &Character) -> Vec<(&'a LogEntry, Check)> {
        let recent = log.iter().rev().filter(|entry| !entry.undone);
        let rolled: Vec<RowId> = recent.clone().filter_map(|entry| entry.check()?.follows).collect();
        // A fight at the table rolls its own damage.
        let owed = recent.filter(|entry| !rolled.contains(&entry.id) && !entry.is_luck_taken());
        owed.filter_map(|entry| Some((entry, damage_of(entry, character)?))).collect()
    }
}
