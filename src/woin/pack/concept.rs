use serde::{Deserialize, Serialize};

use crate::basics::{RowId, rows};
use crate::woin::character::{Attribute, Era};

/// An idea for a character, such as a knight, which suggestions and surprises serve. Its lists start with the best.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Concept {
    pub id: RowId,
    pub key: String,
    pub name: String,
    pub era: Era,
    /// It is meant for a fight, and so wants the whole of its dice pool in an attack.
    pub fights: bool,
    /// The first is the one that it lives by.
    pub attributes: Vec<Attribute>,
    /// Besides its weapon's. The first is the one that it is known for.
    pub skills: Vec<String>,
    pub secrets: Vec<String>,

    /// The keys of the heritages and origins that suit it.
    pub beginnings: Vec<String>,
    /// The careers that it may end in.
    pub callings: Vec<String>,
    /// Other careers on the way.
    pub careers: Vec<String>,
    /// Those that it is glad of, beside its careers' own.
    pub exploits: Vec<String>,
    /// What it picks where an exploit offers a choice.
    pub options: Vec<String>,

    /// One is taken, and its skill learned. With none it fights unarmed, with the first of its skills.
    pub weapons: Vec<String>,
    /// Of each of these two, the first that it can afford.
    pub armor: Vec<String>,
    pub shields: Vec<String>,
    /// Each that it can afford.
    pub gear: Vec<String>,
    /// Each follows "who".
    pub hooks: Vec<String>,
}

rows!(Concept);

impl Concept {
    pub(super) fn steps_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.beginnings.iter_mut().chain(&mut self.callings).chain(&mut self.careers)
    }

    pub(super) fn items_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.weapons.iter_mut().chain(&mut self.armor).chain(&mut self.shields).chain(&mut self.gear)
    }

    pub(crate) fn has_step(&self, key: &str) -> bool {
        self.beginnings.iter().chain(&self.callings).chain(&self.careers).any(|it| it == key)
    }

    pub(crate) fn has_item(&self, key: &str) -> bool {
        self.weapons.iter().chain(&self.armor).chain(&self.shields).chain(&self.gear).any(|it| it == key)
    }
}
