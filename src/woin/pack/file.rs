//! Reading a pack's file an entry at a time. A whole one as a `Value` takes over ten times the file's size.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Creature, Item, ListedExploit, ListedStep, Pack, Term};
use crate::basics::{Refusal, Saved, from_json};

#[derive(Deserialize)]
#[serde(remote = "Pack", default = "Pack::default", deny_unknown_fields)]
struct PackFile {
    name: String,
    notice: String,
    #[serde(deserialize_with = "entries")]
    steps: Vec<ListedStep>,
    #[serde(deserialize_with = "entries")]
    exploits: Vec<ListedExploit>,
    #[serde(deserialize_with = "entries")]
    items: Vec<Item>,
    #[serde(deserialize_with = "entries")]
    creatures: Vec<Creature>,
    #[serde(deserialize_with = "entries")]
    terms: Vec<Term>,
}

struct Entry<T>(T);

impl<'de, T: Saved + Default> Deserialize<'de> for Entry<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from_json(&Value::deserialize(from)?).map(Self).map_err(D::Error::custom)
    }
}

fn entries<'de, D: Deserializer<'de>, T: Saved + Default>(from: D) -> Result<Vec<T>, D::Error> {
    Ok(Vec::<Entry<T>>::deserialize(from)?.into_iter().map(|entry| entry.0).collect())
}

#[derive(Deserialize)]
struct Whole(#[serde(with = "PackFile")] Pack);

impl Pack {
    /// For a built-in pack. A group's own goes through [`Pack::read`], whose refusals name the entry at fault.
    pub fn read_built_in(file: &[u8]) -> Result<Self, Refusal> {
        serde_json::from_slice(file).map(|Whole(pack)| pack).map_err(|error| error.to_string().into())
    }
}
