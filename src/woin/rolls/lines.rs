//! All that a character can do beyond its weapons' attacks, written out for paper, where nothing can be tapped for more.

use super::{ActionOffer, Usualness};
use crate::basics::Choice;
use crate::woin::actions::KnownAction;
use crate::woin::character::{ActionKey, Character, Holder, KnownPower, When};

#[derive(Clone, Debug, PartialEq)]
pub struct ActionLine {
    pub name: String,
    /// Such as "5d6". Blank with no roll of its own.
    pub pool: String,
    pub rule: String,
    /// It is a spell, a psionic power or a stance.
    pub is_a_power: bool,
}

impl ActionLine {
    /// At rest, whatever its wounds are now. What anyone can do is left out.
    pub fn all(character: &Character) -> Vec<Self> {
        let character = &Character { state: Default::default(), ..character.clone() };
        let pool_of = |known: &KnownAction| match known.action.when {
            When::Chosen => ActionOffer::of(character, known.key.into(), Usualness::Own).pool,
            _ => String::new(),
        };
        let of_power = |power: &KnownPower| Self {
            name: power.title().into(),
            pool: character.action(ActionKey::power(power.id)).map(|known| pool_of(&known)).unwrap_or_default(),
            rule: format!("{}. {}", power.in_words(character).trim_end_matches('.'), power.text).trim().into(),
            is_a_power: true,
        };
        let mut lines: Vec<Self> =
            character.powers.iter().filter(|it| !character.acts_by_its_exploit(it)).map(of_power).collect();

        let all = When::ALL.iter().flat_map(|&when| character.actions_when(when));
        for known in all.filter(|it| it.key.holder != Holder::Common) {
            let is_a_power = known.action.points.get() > 0;
            let line = Self { pool: pool_of(&known), rule: known.action.in_words(), is_a_power, name: known.name };
            // An exploit can be taken twice.
            lines.extend((!lines.contains(&line)).then_some(line));
        }
        lines
    }
}
