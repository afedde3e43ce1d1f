//! What the rules give to everyone, and to every weapon with a trait. It is compiled in, and not fetched as a pack is,
//! because a typed sheet has these too.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Action, Maneuver};
use crate::basics::{Choice, RowId, from_json};

/// A maneuver, something that anyone can do, or a weapon trait.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CommonRule {
    /// Part of the saved format.
    pub id: RowId,
    pub name: String,
    /// Other words for a trait.
    also: Vec<String>,
    pub text: String,
    /// It is listed with the attacks, whenever it can be done.
    pub is_usual: bool,
    /// A trait that counts as a shield in melee.
    pub guards: bool,
    pub actions: Vec<Action>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CommonRules {
    /// In the order of [`Maneuver`].
    maneuvers: Vec<CommonRule>,
    pub for_anyone: Vec<CommonRule>,
    pub weapon_traits: Vec<CommonRule>,
}

pub static COMMON: LazyLock<CommonRules> = LazyLock::new(|| {
    let json = serde_json::from_str(include_str!("common.json")).expect("common.json is JSON");
    from_json(&json).expect("common.json holds the common rules")
});

impl CommonRules {
    pub(crate) fn rule(&self, id: RowId) -> Option<&CommonRule> {
        self.maneuvers.iter().chain(&self.for_anyone).chain(&self.weapon_traits).find(|rule| rule.id == id)
    }

    /// By words such as "Long-reach", "min (8)" or "20' radius burst".
    pub fn weapon_trait(&self, typed: &str) -> Option<&CommonRule> {
        let words = typed.split(|letter: char| !letter.is_alphabetic());
        let name = words.filter(|word| !matches!(*word, "" | "ft" | "radius")).collect::<Vec<_>>().join(" ");
        let is_it = |known: &String| known.len() == name.len() && known.replace('-', " ").eq_ignore_ascii_case(&name);
        self.weapon_traits.iter().find(|it| it.also.iter().chain([&it.name]).any(is_it))
    }
}

impl Maneuver {
    pub fn rule(self) -> &'static CommonRule {
        &COMMON.maneuvers[self.index()]
    }

    /// Whether it costs a die for each size by which its target is larger.
    pub(crate) fn goes_by_size(self) -> bool {
        matches!(self, Self::Grab | Self::Push | Self::Trip)
    }
}
