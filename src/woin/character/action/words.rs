//! What is true of an attack, for telling which riders, reactions and immunities it meets.

use serde::{Deserialize, Serialize};

/// Such as "melee", "swords", "heavy" and "cold iron". docs/actions.md lists them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Words(Vec<String>);

/// Without case, and with a hyphen as a space.
fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace('-', " ")
}

impl Words {
    pub fn of(words: &[&str]) -> Self {
        let mut all = Self::default();
        words.iter().for_each(|word| all.add(word));
        all
    }

    pub fn add(&mut self, word: &str) {
        let word = plain(word);
        if !word.is_empty() && !self.0.contains(&word) {
            self.0.push(word);
        }
    }

    pub(crate) fn remove(&mut self, word: &str) {
        self.0.retain(|known| *known != plain(word));
    }

    /// Those of both.
    pub fn and(&self, others: &Self) -> Self {
        let mut all = self.clone();
        all.0.extend(others.0.iter().filter(|word| !self.0.contains(word)).cloned());
        all
    }

    /// Whether a `with` names any of them, other than to rule it out.
    pub(crate) fn are_asked_by(&self, with: &str) -> bool {
        plain(with).split(',').flat_map(|choices| choices.split(" or ")).any(|word| self.has(word))
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains(&plain(word))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether a list such as "melee, swords or axes, not area" holds. A blank one does.
    pub fn satisfy(&self, with: &str) -> bool {
        let holds = |word: &str| word.trim().strip_prefix("not ").map_or_else(|| self.has(word), |it| !self.has(it));
        plain(with).split(',').filter(|it| !it.trim().is_empty()).all(|choices| choices.split(" or ").any(holds))
    }
}

#[cfg(test)]
mod tests {
    use super::Words;

    #[test]
    fn every_part_of_a_list_must_hold() {
        let words = Words::of(&["melee", "Swords", "close-quarters"]);
        for with in ["", "Melee", "melee, axes OR swords,", "not area", "close quarters", "ranged or not area"] {
            assert!(words.satisfy(with), "{with}");
        }
        for with in ["ranged", "melee, axes", "not melee", "sword"] {
            assert!(!words.satisfy(with), "{with}");
        }
    }
}
