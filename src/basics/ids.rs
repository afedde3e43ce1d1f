use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use uuid::{Builder, Uuid};

/// Names a record for life: through storage, files and links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RecordId(Uuid);

impl RecordId {
    pub fn random(rng: &mut dyn Rng) -> Self {
        Self(Builder::from_random_bytes(rng.random()).into_uuid())
    }

    /// For what ships with the app, so that every device means the same record by it.
    pub const fn fixed(id: u128) -> Self {
        Self(Uuid::from_u128(id))
    }
}

impl fmt::Display for RecordId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for RecordId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Uuid::try_parse(text).map(Self).map_err(|_| "expected a UUID")
    }
}

impl Serialize for RecordId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for RecordId {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// Names a row within its list. A new row has 0, and the library gives it a random id as it saves.
pub type RowId = u32;

pub trait Row {
    fn id(&self) -> RowId;
}

pub trait Rows<R> {
    fn row(&self, id: RowId) -> Option<&R>;
    fn row_mut(&mut self, id: RowId) -> Option<&mut R>;
}

impl<R: Row> Rows<R> for [R] {
    fn row(&self, id: RowId) -> Option<&R> {
        self.iter().find(|row| row.id() == id)
    }

    fn row_mut(&mut self, id: RowId) -> Option<&mut R> {
        self.iter_mut().find(|row| row.id() == id)
    }
}

/// For a row that is referred to before it is saved.
pub(crate) fn unused_id<R: Row>(rows: &[R], rng: &mut dyn Rng) -> RowId {
    std::iter::repeat_with(|| rng.random_range(1000..100_000_000))
        .find(|&id| rows.row(id).is_none())
        .unwrap_or_default()
}

/// Marks structs with an `id` field as rows.
macro_rules! rows {
    ($($name:ty),+) => {
        $(impl $crate::basics::Row for $name {
            fn id(&self) -> $crate::basics::RowId {
                self.id
            }
        })+
    };
}
pub(crate) use rows;
