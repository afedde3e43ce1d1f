//! Foundry's fields, which users can fill with anything.

use nanohtml2text::html2text;
use serde_json::Value;

use crate::basics::Choice;
use crate::woin::Attribute;

pub const ATTRIBUTES: [&str; 9] =
    ["strength", "agility", "endurance", "intuition", "logic", "willpower", "charisma", "luck", "reputation"];

/// Older files have `data` where newer ones have `system`.
pub fn system(document: &Value) -> &Value {
    document.get("system").unwrap_or(&document["data"])
}

/// A number, or text that starts with one, such as "2 (hide)".
pub fn decimal(value: &Value) -> Option<f64> {
    let leading = || {
        let text = value.as_str()?.trim().trim_start_matches(['_', '+']);
        let end = text.find(|it: char| !it.is_ascii_digit() && !matches!(it, '.' | '-')).unwrap_or(text.len());
        serde_json::from_str::<Value>(&text[..end]).ok()?.as_f64()
    };
    value.as_f64().or_else(leading)
}

pub fn number(value: &Value) -> Option<i32> {
    decimal(value).map(|number| number.clamp(-999_999.0, 999_999.0) as i32)
}

pub fn whole(value: &Value) -> i32 {
    number(value).unwrap_or(0)
}

/// The HTML library looks through the rest of a field for the end of each tag, so their number needs a limit.
pub fn has_too_many_tags(value: &Value) -> bool {
    match value {
        Value::String(html) => html.matches('<').count() > 5000,
        Value::Array(rows) => rows.iter().any(has_too_many_tags),
        Value::Object(fields) => fields.values().any(has_too_many_tags),
        _ => false,
    }
}

/// Blank if the field still holds its placeholder.
pub fn words(value: &Value) -> String {
    let text = match value {
        Value::Number(number) => number.to_string(),
        _ => html2text(value.as_str().unwrap_or_default()).replace("\r\n", "\n"),
    };
    let is_placeholder = text.trim().starts_with("Enter Text") || matches!(text.trim(), "skill" | "description");
    if is_placeholder { String::new() } else { text.trim().into() }
}

/// A list of words, or one.
pub fn word_list(value: &Value, between: &str) -> String {
    let all = value.as_array().map_or_else(|| vec![words(value)], |all| all.iter().map(words).collect());
    all.into_iter().filter(|it| !it.is_empty() && it != "none").collect::<Vec<_>>().join(between)
}

pub fn attribute_named(name: &Value) -> Option<Attribute> {
    let name = name.as_str()?;
    let known = ATTRIBUTES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|at| Attribute::ALL[at]);
    known.or(["magic", "psionics", "chi"].contains(&name).then_some(Attribute::Mag))
}

/// "carry_increment" is "Carry increment".
pub fn as_label(field: &str) -> String {
    let mut label = field.replace('_', " ");
    label.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    label
}
