//! Lines such as "Hook: repairs clocks", and the careers.

use super::state::Reading;
use crate::exchange::stat_block::text::tokens::{is_none, items, number};
use crate::woin::Kind;

impl Reading {
    /// Says whether the sheet has a place for it.
    pub fn take_field(&mut self, field: &str, words: &str) -> bool {
        let text = if is_none(words) { "" } else { words.trim() }.to_owned();
        match field {
            "Name" => self.sheet.name = text,
            "Player" => self.sheet.player = text,
            "Race" | "Heritage" | "Species" => self.sheet.heritage = text,
            "Career" => self.sheet.career = text,
            "Trait" => self.sheet.personal_trait = text,
            "Hook" => self.sheet.hook = text,
            "Age" => match number(&mut { words }).filter(|years| years.to_string() == text) {
                Some(years) => self.sheet.years = years.into(),
                None => self.sheet.age = text,
            },
            "Careers" | "Life path" => self.take_careers(words),
            "Armor" | "Armour" => return text.is_empty() || self.take_armor(words),
            "Shield" => return text.is_empty() || self.take_shield(words),
            "Descriptor" => return text.is_empty(),
            _ => return false,
        }
        true
    }

    /// "Noble, Squire, Musketeer. Age 205."
    pub fn take_careers(&mut self, list: &str) {
        let (names, age) = list.split_once("Age ").unwrap_or((list, ""));
        number(&mut { age }).into_iter().for_each(|years| self.sheet.years = years.into());
        self.careers.extend(items(names).into_iter().take(100).map(|name| name.trim_end_matches([' ', '.']).into()));
    }

    /// "2. Burglar", in its turn and with nothing said about it. Says whether it was one.
    pub fn take_numbered_career(&mut self, mut line: &str) -> bool {
        let is_next = number(&mut line) == Some(self.careers.len() as i32 + 1) && self.sheet.kind == Kind::Player;
        let is_a_name =
            |name: &&str| is_next && name.split_whitespace().count() <= 4 && !name.contains([',', '.', ':', '(']);
        line.strip_prefix(['.', ')']).filter(is_a_name).map(|name| self.careers.push(name.trim().into())).is_some()
    }
}
