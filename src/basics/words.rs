/// `+2`, `−1` or `+0`, with a true minus sign.
pub fn signed(amount: i32) -> String {
    format!("{}{}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs())
}

pub fn counted(count: i32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The text, or a stand-in while it is blank.
pub fn or_else<'a>(text: &'a str, stand_in: &'a str) -> &'a str {
    if text.trim().is_empty() { stand_in } else { text.trim() }
}

/// Whether two names are the same, apart from case and surrounding spaces. A blank matches nothing.
pub fn same_name(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        let (one, other) = (one.trim_ascii(), other.trim_ascii());
        !one.is_empty() && one.eq_ignore_ascii_case(other)
    } else {
        !one.trim().is_empty() && one.trim().to_lowercase() == other.trim().to_lowercase()
    }
}

/// `2,500,000`.
pub fn with_commas(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}

/// "Ada, Bo and Cy", or past `most` names "Ada, Bo, Cy and 2 more".
pub(crate) fn listed(names: &[String], most: usize) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        _ if names.len() > most => format!("{} and {} more", names[..most].join(", "), names.len() - most),
        [first @ .., last] => format!("{} and {last}", first.join(", ")),
    }
}
