//! The game's content as data. The built-in packs are the files in `packs/`, and a group's own is a record of the same
//! shape. docs/packs.md describes it.

mod abilities;
mod article;
mod checking;
mod circles;
mod compendium;
mod concept;
mod content;
mod copying;
mod exploit;
mod item;
mod keys;
mod linking;
mod linking_items;
mod magic;
mod prerequisite;
mod printed_figures;
mod printed_rule;
mod search;
mod step;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::basics::{Fault, Refusal, RowId, choice, or_else, read_json, rows};
use crate::woin::character::{Attribute, Character};

pub use crate::woin::character::{Era, ItemKind, NamedAttribute};
pub use article::{Fact, Mention};
pub use compendium::{Compendium, Entry, Filter, Subject};
pub use concept::Concept;
pub use content::Content;
pub use exploit::{ExploitChoice, ExploitKind, ListedExploit, Topic};
pub use item::Item;
pub use magic::{Aspect, EnhancementOption, ListedEnhancement, SpellStep};
pub use prerequisite::{Prerequisite, PrerequisiteKind};
pub(crate) use search::Categories;
pub use step::ListedStep;

choice! {
    /// What a [`Term`] names.
    TermKind { #[default] Skill = "skill" "Skill", Secret = "secret" "Secret", WeaponTrait = "weapon-trait" "Weapon trait" }
}

/// A skill, a secret or a weapon trait. Other entries refer to it by its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Term {
    pub id: RowId,
    pub kind: TermKind,
    pub name: String,
    pub gist: String,
    /// What `[combat]` and the like stand for.
    pub categories: Vec<String>,
    /// The settings that a skill belongs to. With none, it is in all of them.
    pub eras: Vec<Era>,

    /// A magical skill's, such as "Evoke".
    pub verb: String,
    /// The categories of secret that a magical skill goes with. With none it needs no secret.
    pub takes: Vec<String>,
    /// A secret's. With none it deals no damage.
    pub damage_type: String,
    /// The one that a secret enhances or drains.
    pub attribute: Option<Attribute>,
    /// What else the creatures of a secret are called.
    pub creature_types: Vec<String>,
}

/// A sheet that is ready to play, with its printed numbers as overrides.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Creature {
    pub id: RowId,
    pub key: String,
    pub era: Era,
    /// Such as "undead".
    pub group: String,
    pub sheet: Character,
}

rows!(Term, Creature);

/// Some content under one name. An entry's `key` is unique in its pack, and is what other entries and sheets hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pack {
    pub name: String,
    /// Its credit or licence.
    pub notice: String,
    /// Heritages, origins and careers.
    pub steps: Vec<ListedStep>,
    pub exploits: Vec<ListedExploit>,
    pub items: Vec<Item>,
    pub creatures: Vec<Creature>,
    pub concepts: Vec<Concept>,
    pub terms: Vec<Term>,
    pub enhancements: Vec<ListedEnhancement>,
    pub spell_table: Vec<SpellStep>,
}

impl Pack {
    /// Its name, or a stand-in.
    pub fn title(&self) -> &str {
        or_else(&self.name, "Unnamed pack")
    }

    /// How many entries it has.
    pub fn entries(&self) -> usize {
        self.steps.len() + self.exploits.len() + self.items.len() + self.creatures.len() + self.terms.len()
    }

    /// A refusal names the entry and the field at fault.
    pub fn read(json: &Value) -> Result<Self, Refusal> {
        let mut pack: Self = read_json(json).map_err(|fault| name_the_entry(json, &fault))?;
        pack.fill_in_keys();
        Ok(pack)
    }
}

fn name_the_entry(json: &Value, fault: &Fault) -> Refusal {
    let [list, number, field @ ..] = fault.path() else { return fault.to_string().into() };
    let entry = &json[list][number.parse::<usize>().unwrap_or(1) - 1];
    let name = entry["name"].as_str().or(entry["sheet"]["name"].as_str()).unwrap_or("unnamed");
    let name: String = name.chars().take(60).collect();
    format!("“{name}” (number {number} in {list}), {}: {}.", or_else(&field.join("."), "as a whole"), fault.cause())
        .into()
}
