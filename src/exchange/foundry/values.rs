//! Foundry's fields, which users can fill with anything.

use nanohtml2text::html2text;
use serde_json::Value;

use crate::basics::Choice;
use crate::woin::Attribute;

pub const ATTRIBUTES: [&str; 9] =
    ["strength", "agility", "endurance", "intuition", "logic", "willpower", "charisma", "luck", "reputation"];

/// What the system fills any new field with.
const PLACEHOLDERS: [&str; 4] = ["skill", "description", "none", "default"];

/// Older files have `data` where newer ones have `system`.
pub fn system(document: &Value) -> &Value {
    document.get("system").unwrap_or(&document["data"])
}

/// A number, or text that starts with one, such as "2 (hide)", "1,250" or "2,5".
pub fn decimal(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| Some(leading_number(value.as_str()?)?.0))
}

/// With whatever follows it.
pub fn leading_number(text: &str) -> Option<(f64, &str)> {
    let text = text.trim().trim_start_matches(['_', '+', '$', '£', '€']);
    let is_a_mark = |it: char| ".,'’ \u{a0}\u{202f}".contains(it);
    let (sign, mut rest) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (mut number, first_digits) = digits(&mut rest);
    let (mut has_digits, mut thousands_mark) = (first_digits > 0, None);
    while let Some(mark) = rest.chars().next().filter(|&it| is_a_mark(it)) {
        let mut after = &rest[mark.len_utf8()..];
        let (group, length) = digits(&mut after);
        // One stop is a decimal point, but not in "1.250,50" or "1.250.000".
        let is_a_point = mark == '.' && thousands_mark.is_none() && !after.starts_with([',', '.']);
        if length == 3 && number > 0.0 && !is_a_point && thousands_mark.is_none_or(|it| it == mark) {
            (number, rest, thousands_mark) = (number * 1000.0 + group, after, Some(mark));
            continue;
        } else if length > 0 && matches!(mark, '.' | ',') {
            (number, rest, has_digits) = (number + group / 10_f64.powi(length as i32), after, true);
        }
        break;
    }
    (has_digits && number.is_finite()).then_some((sign * number, rest))
}

/// Their value, and how many there are.
fn digits(rest: &mut &str) -> (f64, usize) {
    let length = rest.bytes().take_while(u8::is_ascii_digit).count();
    let value = rest[..length].bytes().fold(0.0, |value, digit| value * 10.0 + f64::from(digit - b'0'));
    *rest = &rest[length..];
    (value, length)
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
    let is_placeholder =
        text.trim().starts_with("Enter Text") || PLACEHOLDERS.iter().any(|it| it.eq_ignore_ascii_case(text.trim()));
    if is_placeholder { String::new() } else { text.trim().into() }
}

/// A list of words, or one.
pub fn word_list(value: &Value, between: &str) -> String {
    let all = value.as_array().map_or_else(|| vec![words(value)], |all| all.iter().map(words).collect());
    all.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(between)
}

pub fn attribute_named(name: &Value) -> Option<Attribute> {
    let name = name.as_str()?;
    let known = ATTRIBUTES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|at| Attribute::ALL[at]);
    known.or(Attribute::named(name)).or(["magic", "psionics", "chi"].contains(&name).then_some(Attribute::Mag))
}

/// "carry_increment" is "Carry increment".
pub fn as_label(field: &str) -> String {
    let mut label = field.replace('_', " ");
    label.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    label
}
