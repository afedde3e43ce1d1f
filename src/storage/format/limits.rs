//! The limits that hold for everything read and everything written, so that what is saved can be imported.

use serde_json::Value;

use crate::basics::{DistinctKeys, Refusal, refuse};

pub const MAX_FILE: usize = 10 * 1024 * 1024;
pub const MAX_ROWS: usize = 500;
pub const MAX_FIELD: usize = 50_000;
pub const MAX_PORTRAIT: usize = 20_000;
const MAX_NESTING: usize = 64;

pub fn check_text(text: &str) -> Result<(), Refusal> {
    if text.len() > MAX_FIELD && text.chars().count() > MAX_FIELD {
        return refuse("A field can hold at most 50,000 characters.");
    }
    Ok(())
}

pub fn check_sizes(value: &Value) -> Result<(), Refusal> {
    match value {
        Value::String(text) => check_text(text),
        Value::Array(rows) if rows.len() > MAX_ROWS => refuse("A list can hold at most 500 rows."),
        Value::Object(fields) if fields.len() > MAX_ROWS => refuse("A list can hold at most 500 rows."),
        Value::Array(rows) => rows.iter().try_for_each(check_sizes),
        Value::Object(fields) => fields.iter().try_for_each(|(name, value)| {
            check_text(name)?;
            check_sizes(value).map_err(|refusal| Refusal(format!("{name}: {refusal}")))
        }),
        _ => Ok(()),
    }
}

/// A portrait is an embedded raster image, and never an address.
pub fn check_portrait(portrait: &str) -> Result<(), Refusal> {
    let image = portrait.strip_prefix("data:image/").and_then(|rest| rest.split_once(";base64,"));
    let is_raster = image.is_some_and(|(kind, data)| {
        matches!(kind, "jpeg" | "png" | "webp" | "gif")
            && data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
    });
    match portrait.len() {
        0 => Ok(()),
        _ if !is_raster => refuse("A portrait must be an embedded JPEG, PNG, WebP or GIF image."),
        length if length > MAX_PORTRAIT => refuse("A portrait can take at most 20,000 characters."),
        _ => Ok(()),
    }
}

pub fn parse_json(text: &str) -> Result<Value, Refusal> {
    let too_deep = || refuse("The data is nested more than 64 levels deep, which is past the limit.");
    match serde_json::from_str(text) {
        Ok(DistinctKeys(value)) if depth(&value) > MAX_NESTING => too_deep(),
        Ok(DistinctKeys(value)) => Ok(value),
        Err(error) if error.is_data() => refuse(format!("The key {error}. Join the two into one.")),
        Err(error) if error.is_eof() => refuse("It is cut off before its end."),
        Err(error) if error.to_string().contains("recursion limit") => too_deep(),
        Err(error) => refuse(format!("It is damaged: {error}.")),
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(rows) => 1 + rows.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
