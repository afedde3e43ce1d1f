//! `#[serde(with = "yes_or_no")]`, for an `Option<bool>` field. A `false` is blank and is not stored, so it would come
//! back as `None`. It is written as `"no"`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;

pub fn serialize<S: Serializer>(answer: &Option<bool>, to: S) -> Result<S::Ok, S::Error> {
    answer.map(|yes| if yes { Value::from(true) } else { "no".into() }).serialize(to)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<bool>, D::Error> {
    match Value::deserialize(from)? {
        Value::Null => Ok(None),
        Value::Bool(yes) => Ok(Some(yes)),
        other if other == "no" => Ok(Some(false)),
        _ => Err(D::Error::custom("expected true or \"no\"")),
    }
}
