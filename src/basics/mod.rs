//! The small value types that every record is made of. Knows no game and no dice.

pub(crate) mod as_object;
mod choice;
mod copy_on_write;
mod distinct_keys;
mod ids;
mod json_walks;
mod number;
mod reader;
mod saved;
mod tally;
mod words;
pub(crate) mod yes_or_no;

pub use choice::Choice;
pub(crate) use choice::{choice, choice_index, not_a_choice};
pub use copy_on_write::CopyOnWrite;
pub(crate) use distinct_keys::DistinctKeys;
pub use ids::{RecordId, Row, RowId, Rows};
pub(crate) use ids::{rows, unused_id};
pub use json_walks::without_row_ids;
pub(crate) use json_walks::{each_list, each_text};
pub use number::{Decimal, Int, read_whole_number};
pub(crate) use reader::Fault;
pub(crate) use saved::read_json;
pub use saved::{Saved, from_json};
pub use tally::{Effect, Part, Tally, Unit};
pub(crate) use words::listed;
pub use words::{counted, or_else, same_name, signed, with_commas};

/// Milliseconds since 1970, handed in by whoever has a clock.
pub type Millis = i64;

/// Why a rule or a limit said no, in words for the player.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self(reason.to_owned())
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(reason)
    }
}

/// For `skip_serializing_if`, where most rows leave a number or a choice as it was.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn refuse<T>(reason: impl Into<Refusal>) -> Result<T, Refusal> {
    Err(reason.into())
}

/// Refuses a party that is too large for a check of a kind that takes everyone.
pub(crate) fn check_room((fewest, most): (usize, usize), party: usize) -> Result<(), Refusal> {
    if fewest < most && party > most {
        return refuse(format!(
            "At most {most} can take part, and the party has {party}. Mark some as out of the fight."
        ));
    }
    Ok(())
}
