//! Records to and from JSON. serde's derives do the work, always on a `Value`, so that each type is compiled once.

use litemap::LiteMap;
use serde::{Serialize, Serializer, de::DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::Segment;

use super::strict::Strict;
use super::{Decimal, Int, RecordId, Refusal};

/// Whatever serde can read and write.
pub trait Saved {
    /// With every field, blank or not.
    fn to_json(&self) -> Value;
    /// Into a blank value: a field that the JSON leaves out stays blank.
    fn fill(&mut self, json: &Value) -> Result<(), Fault>;
}

impl<T: Serialize + DeserializeOwned> Saved for T {
    fn to_json(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    fn fill(&mut self, json: &Value) -> Result<(), Fault> {
        *self = serde_path_to_error::deserialize(Strict(json)).map_err(Fault::of_serde)?;
        Ok(())
    }
}

/// A refusal names the field at fault, such as `skills.2.ranks`.
pub fn from_json<T: Saved + Default>(json: &Value) -> Result<T, Refusal> {
    let mut value = T::default();
    value.fill(json)?;
    Ok(value)
}

/// For `serialize_with`: left to itself, an empty `LiteMap` is written as a list.
pub(crate) fn as_object<S: Serializer>(
    map: &LiteMap<impl Serialize, impl Serialize>,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_map(map.iter())
}

/// Why some JSON does not fit, and in which field.
pub struct Fault {
    path: Vec<String>,
    cause: String,
}

const NO_SUCH_FIELD: &str = "there is no such field";

impl Fault {
    /// A fault in the value as a whole.
    pub fn new(cause: &str) -> Self {
        Self { path: Vec::new(), cause: cause.chars().take(200).collect() }
    }

    fn within(mut self, field: &str) -> Self {
        self.path.insert(0, field.chars().take(60).collect());
        self
    }

    fn of_serde(error: serde_path_to_error::Error<serde_json::Error>) -> Self {
        let cause = error.inner().to_string();
        // serde goes on to list every field that there is.
        let fault = Self::new(if cause.starts_with("unknown field") { NO_SUCH_FIELD } else { &cause });
        error.path().iter().rev().fold(fault, |fault, segment| match segment {
            Segment::Seq { index } => fault.within(&(index + 1).to_string()),
            named => fault.within(&named.to_string()),
        })
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self(format!("{}: {}.", fault.path.join("."), fault.cause))
    }
}

/// Marks a value that has no fields. Only other programs use it.
pub trait Single: Serialize + DeserializeOwned {}

impl Single for bool {}
impl Single for i32 {}
impl Single for i64 {}
impl Single for u32 {}
impl Single for String {}
impl Single for Decimal {}
impl Single for RecordId {}
impl<const MIN: i32, const MAX: i32> Single for Int<MIN, MAX> {}

/// For another program that implements [`Saved`] by hand.
pub fn write_fields(names: &[&str], fields: &[&dyn Saved]) -> Value {
    Value::Object(names.iter().zip(fields).map(|(&name, field)| (name.into(), field.to_json())).collect())
}

/// For another program that implements [`Saved`] by hand. An unknown field is a fault.
pub fn read_fields(names: &[&str], fields: &mut [&mut dyn Saved], json: &Value) -> Result<(), Fault> {
    for (name, value) in json.as_object().ok_or_else(|| Fault::new("expected an object"))? {
        let field = names.iter().position(|known| known == name).and_then(|index| fields.get_mut(index));
        let filled = field.map_or_else(|| Err(Fault::new(NO_SUCH_FIELD)), |field| field.fill(value));
        filled.map_err(|fault| fault.within(name))?;
    }
    Ok(())
}
