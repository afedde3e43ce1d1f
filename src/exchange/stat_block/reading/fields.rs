//! Lines such as "Hook: repairs clocks", and the careers.

use super::state::{Reading, Section};
use crate::exchange::stat_block::syntax::fields::{labelled, up_to_next_field};
use crate::exchange::stat_block::syntax::figures::{first_figure, first_number};
use crate::exchange::stat_block::text::tokens::{line_of, number};
use crate::exchange::stat_block::text::words::{is_none, items};
use crate::woin::Kind;

const MOST_CAREERS: usize = 100;

impl Reading<'_> {
    /// If one starts here, says whether the sheet has a place for it.
    pub fn take_field(&mut self, rest: &mut &str) -> Option<bool> {
        let (field, value) = labelled(rest)?;
        let is_short =
            matches!(field, "Name" | "Player" | "Race" | "Heritage" | "Species" | "Career" | "Trait" | "Age");
        let words = if is_short { up_to_next_field(value) } else { line_of(value, usize::MAX) };
        let whole = &rest[..rest.len() - value.len() + words.len()];
        *rest = &rest[whole.len()..];

        let is_taken = !(is_short && first_figure(words).is_some()) && self.fill_in(field, words);
        if is_taken {
            self.account.used(whole);
        }
        Some(is_taken)
    }

    fn fill_in(&mut self, field: &str, words: &str) -> bool {
        let text = if is_none(words) { "" } else { words.trim() }.to_owned();
        match field {
            "Name" => self.sheet.name = text,
            "Player" => self.sheet.player = text,
            "Race" | "Heritage" | "Species" => (self.sheet.heritage, self.is_heritage_a_guess) = (text, false),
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

    /// "Noble, Squire, Musketeer. Age 205." or "Nomad -> Pilot".
    fn take_careers(&mut self, list: &str) {
        let (names, age) = list.split_at(list.find("Age ").unwrap_or(list.len()));
        let mut after = age.trim_start_matches("Age ");
        match number(&mut after).filter(|_| first_number(after).is_none()) {
            Some(years) => self.sheet.years = years.into(),
            None => self.account.not_understood("Careers", age),
        }
        for name in names.split("->").flat_map(|it| it.split('→')).flat_map(items) {
            // "Burglar (2)" could be two grades, or two years.
            if first_number(name).is_some() || self.careers.len() >= MOST_CAREERS {
                self.account.not_understood("Careers", name);
            } else {
                self.careers.push(name.trim_end_matches([' ', '.']).into());
            }
        }
    }

    /// Careers with arrows between, or "2. Burglar" in its turn and with nothing said about it. Says whether it was either.
    pub fn take_career_line(&mut self, mut line: &str) -> bool {
        if line.matches("->").count() + line.matches('→').count() >= 2 && self.careers.is_empty() {
            self.take_careers(line);
            return true;
        }
        let is_next = number(&mut line) == Some(self.careers.len() as i32 + 1)
            && self.sheet.kind == Kind::Player
            && self.section != Section::Exploits;
        let is_a_name = |name: &&str| {
            let is_brief = name.split_whitespace().count() <= 4 && !name.contains([',', '.', ':', '(']);
            is_next && is_brief && first_number(name).is_none()
        };
        line.strip_prefix(['.', ')']).filter(is_a_name).map(|name| self.careers.push(name.trim().into())).is_some()
    }
}
