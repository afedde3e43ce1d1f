//! Records to and from JSON. serde's derives do the work, always on a `Value`, so that each type is compiled once.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::reader::Reader;
use super::{Fault, Refusal};

/// Whatever serde can read and write.
pub trait Saved: Serialize + DeserializeOwned {
    /// With every field, blank or not.
    fn to_json(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }
}

impl<T: Serialize + DeserializeOwned> Saved for T {}

/// A refusal names the field at fault, such as `skills.2.ranks`.
pub fn from_json<T: Saved>(json: &Value) -> Result<T, Refusal> {
    Ok(read_json(json)?)
}

/// The same, for a caller that puts the fault into words of its own.
pub(crate) fn read_json<T: Saved>(json: &Value) -> Result<T, Fault> {
    T::deserialize(Reader(json))
}
