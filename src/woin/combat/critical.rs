use rand::Rng;

use super::critical_table::{CRITICAL_HITS, Choices};
use crate::dice::roll_die;
use crate::woin::character::damage_types;

/// What a critical hit inflicts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Critical {
    pub always: Vec<&'static str>,
    /// For each type that has a choice.
    tables: Vec<Choices>,
}

impl Critical {
    /// For a hit of these damage types.
    pub fn of(types: &str) -> Self {
        let types = damage_types(types);
        let rows = CRITICAL_HITS.iter().filter(|(known, ..)| types.iter().any(|it| it == known));
        Self {
            always: rows.clone().filter_map(|row| row.1).collect(),
            tables: rows.map(|row| row.2).filter(|choices| !choices.is_empty()).collect(),
        }
    }

    /// One of these is inflicted too.
    pub fn choices(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for (_, name) in self.tables.iter().copied().flatten() {
            names.extend((!names.contains(name)).then_some(name));
        }
        names
    }

    /// All that is inflicted, with this as the choice if it is one.
    pub(crate) fn with_choice(&self, chosen: &str) -> Vec<&'static str> {
        self.always.iter().copied().chain(self.choices().into_iter().filter(|it| *it == chosen)).collect()
    }

    /// The same, with the choice rolled where none has been made.
    pub(crate) fn chosen_or_rolled(&self, chosen: &str, rng: &mut dyn Rng) -> Vec<&'static str> {
        let is_settled = self.tables.is_empty() || self.choices().contains(&chosen);
        self.with_choice(if is_settled { chosen } else { self.roll(rng).unwrap_or_default() })
    }

    pub(crate) fn in_words(&self) -> String {
        let parts = [self.always.join(" and "), self.choices().join(" or ")];
        match parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", and ").as_str() {
            "" => "A critical's condition goes by its damage type, and this has none in the table.".into(),
            conditions => format!("A critical inflicts {conditions}."),
        }
    }

    /// Leaves the choice to a d6. A hit of several types rolls for the type first.
    pub fn roll(&self, rng: &mut dyn Rng) -> Option<&'static str> {
        let table = self.tables.get(roll_die(self.tables.len() as i32, rng) as usize - 1)?;
        let face = roll_die(6, rng);
        table.iter().find(|(highest, _)| face <= *highest).map(|(_, name)| *name)
    }
}
