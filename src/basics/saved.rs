//! Records to and from JSON. serde's derives do the work, always on a `Value`, so that each type is compiled once.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::reader::{NO_SUCH_FIELD, Reader};
use super::{Decimal, Fault, Int, RecordId, Refusal};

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
        *self = T::deserialize(Reader(json))?;
        Ok(())
    }
}

/// A refusal names the field at fault, such as `skills.2.ranks`.
pub fn from_json<T: Saved + Default>(json: &Value) -> Result<T, Refusal> {
    let mut value = T::default();
    value.fill(json)?;
    Ok(value)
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
