//! Hands a `Value` to serde's derives, and names the field at fault.
//!
//! serde_json's own way in also takes a list for a struct, so `"armor": []` would pass for no armor. With
//! serde_path_to_error on top of it, it also makes each struct's code much longer, which the download cannot afford.

use std::fmt;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::Refusal;

/// Why some JSON does not fit, and in which field.
#[derive(Debug, thiserror::Error)]
#[error("{}: {}.", .0.path.join("."), .0.cause)]
pub struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    path: Vec<String>,
    cause: String,
}

impl Fault {
    /// A fault in the value as a whole.
    #[inline(never)]
    pub fn new(cause: &str) -> Self {
        Self(Box::new(Details { path: Vec::new(), cause: cause.chars().take(1000).collect() }))
    }

    pub(crate) fn path(&self) -> &[String] {
        &self.0.path
    }

    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }

    #[inline(never)]
    fn within(mut self, field: &str) -> Self {
        self.0.path.insert(0, field.chars().take(60).collect());
        self
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self(fault.to_string())
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(
            &cause
                .to_string()
                .replace("expected i64", "expected a whole number")
                .replace("expected f64", "expected a number"),
        )
    }

    fn unknown_field(_: &str, fields: &[&str]) -> Self {
        Self::new(&format!("there is no such field. The fields are {}", fields.join(", ")))
    }
}

pub(super) struct Reader<'a>(pub &'a Value);

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
            single => single.deserialize_any(visitor).map_err(de::Error::custom),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let rows = self.0.as_array().ok_or_else(|| Fault::new("expected a list"))?;
        visitor.visit_seq(Rows(rows.iter().enumerate()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let fields = self.0.as_object().ok_or_else(|| Fault::new("expected an object"))?;
        let mut fields = Fields { rest: fields.iter(), current: ("", self.0) };
        visitor.visit_map(&mut fields).map_err(|fault| fault.within(fields.current.0))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::String(variant) => visitor.visit_enum(BorrowedStrDeserializer::new(variant)),
            Value::Object(variant) if variant.len() == 1 => {
                let mut fields = Fields { rest: variant.iter(), current: ("", self.0) };
                let read = visitor.visit_enum(MapAccessDeserializer::new(&mut fields));
                read.map_err(|fault| fault.within(fields.current.0))
            }
            _ => Err(Fault::new("expected a word, or an object with one field")),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct tuple tuple_struct
        identifier ignored_any
    }
}

struct Rows<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> SeqAccess<'de> for Rows<'de> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        let Some((index, row)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Reader(row)).map(Some).map_err(|fault| fault.within(&(index + 1).to_string()))
    }
}

struct Fields<'a> {
    rest: serde_json::map::Iter<'a>,
    current: (&'a str, &'a Value),
}

impl<'de> MapAccess<'de> for Fields<'de> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Fault> {
        let Some((name, value)) = self.rest.next() else { return Ok(None) };
        self.current = (name, value);
        seed.deserialize(BorrowedStrDeserializer::new(name)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        seed.deserialize(Reader(self.current.1))
    }
}
