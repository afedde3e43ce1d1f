//! Encounters in order, under an adventure's name.

use rand::Rng;

use super::table::Table;
use crate::basics::{RowId, Rows, Saved, same_name, unused_id, without_row_ids};
use crate::table::encounters::Encounter;

/// Two with no name are together, in no adventure.
fn same_adventure(one: &str, other: &str) -> bool {
    same_name(one, other) || (one.trim().is_empty() && other.trim().is_empty())
}

impl Table {
    /// Each name with its encounters in their order. Those that are in none come last, under a blank one.
    pub fn adventures(&self) -> Vec<(String, Vec<RowId>)> {
        let mut all: Vec<(String, Vec<RowId>)> = Vec::new();
        for encounter in self.encounters.iter() {
            match all.iter_mut().find(|(name, _)| same_adventure(name, &encounter.adventure)) {
                Some((_, ids)) => ids.push(encounter.id),
                None => all.push((encounter.adventure.trim().into(), vec![encounter.id])),
            }
        }
        all.sort_by_key(|(name, _)| name.is_empty());
        all
    }

    /// Those of the adventure that this encounter is in.
    pub fn adventure_with(&self, id: RowId) -> Vec<&Encounter> {
        let name = self.encounters.row(id).map(|it| &it.adventure);
        self.encounters.iter().filter(|it| name.is_some_and(|name| same_name(name, &it.adventure))).collect()
    }

    /// Changes its place with the one before it in its adventure.
    pub fn move_encounter_up(&mut self, id: RowId) {
        let ids: Vec<RowId> = self.adventure_with(id).iter().map(|it| it.id).collect();
        let before = ids.windows(2).find(|pair| pair[1] == id).map(|pair| pair[0]);
        let place = |id: RowId| self.encounters.iter().position(|it| it.id == id);
        if let Some((one, other)) = place(id).zip(before.and_then(place)) {
            self.encounters.swap(one, other);
        }
    }

    /// A table with only that adventure on it, for a file.
    pub fn only_adventure_with(&self, id: RowId) -> Self {
        let mut table = Self::default();
        for encounter in self.adventure_with(id) {
            table.name = encounter.adventure.trim().into();
            table.encounters.push(encounter.copied_to(&mut table.originals));
        }
        table
    }

    /// Takes another table's encounters, but for those that are here already.
    pub fn take_in_encounters(&mut self, other: &Self, rng: &mut dyn Rng) {
        let content = |encounter: &Encounter| {
            let mut json = encounter.to_json();
            json["id"] = 0.into();
            without_row_ids(&mut json);
            json
        };
        let known: Vec<_> = self.encounters.iter().map(content).collect();
        for encounter in other.encounters.iter() {
            let copy = Encounter { id: unused_id(&self.encounters, rng), ..encounter.copied_to(&mut self.originals) };
            self.encounters.extend((!known.contains(&content(&copy))).then_some(copy));
        }
        self.forget_unused_originals();
    }
}
