//! One item of gear: how many there are of it, or how much money it is.

use crate::basics::Decimal;
use crate::exchange::stat_block::text::tokens::{any_word, has_a_foreign_unit, number};
use crate::exchange::stat_block::text::typos::mistyped;

const MOST_OF_AN_ITEM: i32 = 99_999;

/// Each as a sheet names it, and as people write it.
const CURRENCIES: [(&str, &[&str]); 5] = [
    ("credits", &["cr", "credit", "credits", "creds"]),
    ("gold", &["gc", "gp", "gold", "gold coins", "gold pieces"]),
    ("dollars", &["$", "dollar", "dollars"]),
    ("silver", &["sc", "sp", "silver", "silver coins", "silver pieces"]),
    ("copper", &["cc", "cp", "copper", "copper coins", "copper pieces"]),
];

/// A number before one of these is a size, and no count.
const MEASURES: [&str; 20] = [
    "ft", "foot", "feet", "inch", "mm", "lb", "lbs", "oz", "pint", "pints", "gauge", "cal", "caliber", "handed", "man",
    "person", "day", "days", "week", "weeks",
];

/// "1,250 cr", "$12.50" or "40gp", with its currency.
pub fn money(item: &str) -> Option<(Decimal, &'static str)> {
    let is_of_a_sum = |it: char| it.is_ascii_digit() || matches!(it, ',' | '.');
    let (before, rest) = item.split_at(item.find(|it: char| it.is_ascii_digit())?);
    let (sum, after) = rest.split_at(rest.find(|it| !is_of_a_sum(it)).unwrap_or(rest.len()));
    let unit = format!("{before}{after}").trim_matches([' ', ':']).to_ascii_lowercase();
    let (currency, _) = CURRENCIES.iter().find(|(_, names)| names.contains(&unit.as_str()))?;

    let groups: Vec<&str> = sum.split([',', '.']).collect();
    let plain = match groups.split_last()? {
        (cents, whole) if !whole.is_empty() && cents.len() < 3 => format!("{}.{cents}", whole.concat()),
        _ => groups.concat(),
    };
    Some((Decimal::read(&plain).ok()?, currency))
}

/// "torch ×3", "torch (3)", "3 torches" and "3x torch" are three of them. `None` where its count is not clear.
pub fn counted(item: &str) -> Option<(&str, i32)> {
    let whole = |count: &str| count.trim().parse::<i32>().ok().filter(|count| (0..=MOST_OF_AN_ITEM).contains(count));
    let in_brackets = item.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    let last = [item.rsplit_once(" ×"), item.rsplit_once(" x"), in_brackets].into_iter().flatten();
    for (name, count) in last {
        if let Some(count) = whole(count) {
            return Some((name, count));
        } else if mistyped(&mut { count }) && !is_a_size(count) {
            return None;
        }
    }

    let mut after = item;
    let Some(count) = number(&mut after).filter(|_| !is_a_size(item)) else {
        return (is_a_size(item) || !mistyped(&mut { item })).then_some((item, 1));
    };
    let name = [" x ", "x ", " × ", "× ", "×", " "].iter().find_map(|times| after.strip_prefix(times));
    match name {
        Some(name) => {
            (count <= MOST_OF_AN_ITEM && !item[..item.len() - after.len()].contains('.')).then_some((name, count))
        }
        None => (!after.is_empty()).then_some((item, 1)),
    }
}

/// "50 ft of rope" or "10m cable".
fn is_a_size(item: &str) -> bool {
    let unit = item.trim_start_matches(|it: char| it.is_ascii_digit() || matches!(it, ',' | '.'));
    has_a_foreign_unit(unit) || any_word(&mut unit.trim_start(), &MEASURES).is_some()
}
