//! `#[serde(with = "stored_roll")]`, for a roll that a record keeps. Its dice are lists, because an object in a record's
//! list is a row, and its numbers are bounded, because rules will add them up again.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::roll::{Die, Roll};
use crate::basics::Int;

type Face = Int<1, 1_000>;
type Sum = Int<-999_999, 999_999>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stored {
    /// The sides, the faces, and whether it is marked and subtracted.
    dice: Vec<(Face, Vec<Face>, bool, bool)>,
    modifier: Sum,
    total: Sum,
    three_sixes: bool,
    typed: bool,
}

pub fn serialize<S: Serializer>(roll: &Option<Roll>, to: S) -> Result<S::Ok, S::Error> {
    let die =
        |it: &Die| (it.sides.into(), it.faces.iter().map(|&face| face.into()).collect(), it.marked, it.subtracted);
    let stored = |roll: &Roll| Stored {
        dice: roll.dice.iter().map(die).collect(),
        modifier: roll.modifier.into(),
        total: roll.total.into(),
        three_sixes: roll.three_sixes,
        typed: roll.typed,
    };
    roll.as_ref().map(stored).serialize(to)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Roll>, D::Error> {
    let die = |(sides, faces, marked, subtracted): (Face, Vec<Face>, bool, bool)| Die {
        sides: sides.get(),
        faces: faces.into_iter().map(Face::get).collect(),
        marked,
        subtracted,
    };
    let roll = |stored: Stored| Roll {
        dice: stored.dice.into_iter().map(die).collect(),
        modifier: stored.modifier.get(),
        total: stored.total.get(),
        three_sixes: stored.three_sixes,
        typed: stored.typed,
    };
    Ok(Option::deserialize(from)?.map(roll))
}
