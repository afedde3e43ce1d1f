//! Each sample in `tests/fixtures/imports`, against what it must give.

use pipsheet::basics::Choice;
use pipsheet::exchange::{Item, read_text};
use pipsheet::woin::{Attribute, Character, IncomingDamage, ProtectionKind, Stat, Weapon};
use serde_json::{Map, Value, json};

use super::sheet_of;
use crate::support::*;

fn expectations() -> Map<String, Value> {
    let read = |file| serde_json::from_str::<Map<_, _>>(&fixture(&format!("imports/{file}.json"))).unwrap();
    ["expected", "more-expected"].into_iter().flat_map(read).collect()
}

fn attack(sheet: &Character, weapon: &Weapon) -> Value {
    let attack = weapon.attack(sheet, None);
    json!({
        "name": weapon.name,
        "pool": attack.pool.value(),
        "against": weapon.against.map_or(weapon.reach.key(), Choice::key),
        "damage": (!weapon.harmless).then(|| attack.damage()),
        "range": weapon.range.get(),
    })
}

/// What the sheet has, in the shape of what is expected: a list or its length, and only the fields that are named.
fn as_expected(actual: Value, expected: &Value) -> Value {
    match (actual, expected) {
        (Value::Array(all), Value::Number(_)) => json!(all.len()),
        (Value::Object(all), Value::Number(_)) => json!(all.len()),
        (Value::Array(all), Value::Array(each)) if all.len() == each.len() => {
            all.into_iter().zip(each).map(|(actual, expected)| as_expected(actual, expected)).collect()
        }
        (Value::Object(all), Value::Object(named)) => {
            all.into_iter().filter(|(key, _)| named.contains_key(key)).collect()
        }
        (actual, _) => actual,
    }
}

fn check(item: &Item, key: &str, expected: &Value) {
    let sheet = sheet_of(item);
    let actual = match (key, expected.as_str().unwrap_or_default()) {
        // These are described, and not given.
        (_, "FLY+ 5 is its only speed") => return assert!(sheet.notes.contains("FLY+ 5")),
        (_, "has the deity") => return assert!(sheet.notes.contains("Deity: The Tide")),
        (_, "the five numbered lines, together") => {
            let text = fixture("imports/player-sentence-and-numbered-careers.txt");
            let lines: Vec<&str> = text.lines().filter(|it| it.starts_with(char::is_numeric)).map(str::trim).collect();
            return assert!(lines.len() == 5 && sheet.notes.contains(&lines.join("\n")), "{}", sheet.notes);
        }
        ("name", _) => json!(sheet.name),
        ("kind", _) => json!(sheet.kind.key()),
        ("heritage", _) => json!(sheet.heritage),
        ("trait", _) => json!(sheet.personal_trait),
        ("hook", _) => json!(sheet.hook),
        ("notes", _) => json!(sheet.notes),
        ("size", _) => json!(sheet.size.label()),
        ("attributes", _) => Attribute::ALL.iter().map(|&it| (it.key(), sheet.score(it))).collect(),
        ("skills", _) => sheet.skills.iter().map(|it| (it.name.clone(), it.ranks.get())).collect(),
        ("attacks", _) => sheet.weapons.iter().map(|it| attack(sheet, it)).collect(),
        ("exploits", _) => sheet.exploits.iter().map(|it| it.name.clone()).collect(),
        ("gear", _) => sheet.gear.iter().map(|it| it.name.clone()).collect(),
        ("armor", _) => json!(sheet.armor.name),
        ("shield", _) => json!(sheet.shield.kind.label()),
        ("natural soak", _) => {
            json!(sheet.protections.iter().find(|it| it.kind == ProtectionKind::Natural).map(|it| it.amount))
        }
        ("soak against fire", _) => {
            json!(IncomingDamage { types: "fire".into(), ..IncomingDamage::default() }.soak_of(sheet).value())
        }
        ("health now", _) => json!(sheet.health_left()),
        ("luck left", _) => json!(sheet.luck_left()),
        ("warning", _) => json!(item.warnings[0].trim_end_matches('.')),
        _ => json!(Attribute::named(key).map_or_else(|| sheet.stat(Stat::named(key).unwrap()), |it| sheet.score(it))),
    };
    assert_eq!(&as_expected(actual, expected), expected, "{key} of {}", sheet.name);
}

#[test]
fn the_samples_give_what_is_expected() {
    for (file, expected) in expectations() {
        let read = read_text(&fixture(&format!("imports/{file}"))).map(|contents| contents.items);
        if expected.get("refused").is_some() {
            assert!(!read.clone().unwrap_err().0.contains("damaged"));
            assert_refused(read, if file.starts_with("foundry") { "compendium pack" } else { "No attribute scores" });
            continue;
        }
        let several = ["first", "second", "third"].map(|key| expected.get(key));
        let each = if several.iter().any(Option::is_some) { several.to_vec() } else { vec![Some(&expected)] };
        let items = read.unwrap();
        assert_eq!(items.len(), each.iter().rposition(Option::is_some).unwrap() + 1, "{file}");
        for (item, expected) in items.iter().zip(each) {
            expected.and_then(Value::as_object).into_iter().flatten().for_each(|(key, value)| check(item, key, value));
        }
    }
}

#[test]
fn every_sample_reads_the_same_however_it_was_saved() {
    for file in expectations().keys() {
        let text = fixture(&format!("imports/{file}"));
        let variants = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "  \n"),
            format!("\n\n{}\n\n", text.replace('\n', "\n \n")),
        ];
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(read_text(variant), read_text(&text), "variant {index} of {file}");
        }
    }
}
