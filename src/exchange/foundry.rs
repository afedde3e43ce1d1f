//! Actors exported from Foundry VTT's `woinfoundry` system.

use nanohtml2text::html2text;
use serde_json::Value;

use super::Item;
use super::stat_block::override_printed;
use crate::basics::{Choice, Decimal, Refusal, refuse};
use crate::storage::MAX_ROWS;
use crate::woin::{
    Armor, ArmorKind, Attribute, Character, Exploit, Gear, Kind, Power, Quality, Reach, Shield, ShieldKind, Size, Stat,
    Weapon,
};

const ATTRIBUTES: [&str; 9] =
    ["strength", "agility", "endurance", "intuition", "logic", "willpower", "charisma", "luck", "reputation"];

/// Where the actor keeps each stat. A 0 there was never filled in.
const PRINTED: [(&str, &str, Stat); 13] = [
    ("defense", "melee", Stat::MeleeDefense),
    ("defense", "ranged", Stat::RangedDefense),
    ("defense", "mental", Stat::MentalDefense),
    ("defense", "vital", Stat::VitalDefense),
    ("movement", "speed", Stat::Speed),
    ("movement", "climb", Stat::Climb),
    ("movement", "swim", Stat::Swim),
    ("movement", "jumpH", Stat::JumpHorizontal),
    ("movement", "jumpV", Stat::JumpVertical),
    ("movement", "highG", Stat::HighG),
    ("movement", "lowG", Stat::LowG),
    ("movement", "zeroG", Stat::ZeroG),
    ("details", "carry_increment", Stat::Carry),
];

/// Older files have `data` where newer ones have `system`.
fn system(document: &Value) -> &Value {
    document.get("system").unwrap_or(&document["data"])
}

pub fn is_actor(value: &Value) -> bool {
    value["type"].is_string() && value["name"].is_string() && system(value).is_object()
}

fn decimal(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| serde_json::from_str::<Value>(value.as_str()?.trim().trim_start_matches(['_', '+'])).ok()?.as_f64())
}

fn number(value: &Value) -> Option<i32> {
    decimal(value).map(|number| number.clamp(-999_999.0, 999_999.0) as i32)
}

fn whole(value: &Value) -> i32 {
    number(value).unwrap_or(0)
}

/// The HTML library looks through the rest of a field for the end of each tag, so their number needs a limit.
fn has_too_many_tags(value: &Value) -> bool {
    match value {
        Value::String(html) => html.matches('<').count() > 5000,
        Value::Array(rows) => rows.iter().any(has_too_many_tags),
        Value::Object(fields) => fields.values().any(has_too_many_tags),
        _ => false,
    }
}

/// Blank if the field still holds its placeholder.
fn words(value: &Value) -> String {
    let text = html2text(value.as_str().unwrap_or_default()).replace("\r\n", "\n");
    if text.trim().starts_with("Enter Text") { String::new() } else { text.trim().into() }
}

fn attribute_named(name: &Value) -> Option<Attribute> {
    let name = name.as_str()?;
    ATTRIBUTES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|at| Attribute::ALL[at])
}

pub fn read_actor(actor: &Value) -> Result<Item, Refusal> {
    let data = system(actor);
    let items = actor["items"].as_array().map_or(&[][..], Vec::as_slice);
    if actor["type"] == "spacecraft" {
        return refuse("That Foundry actor is a spacecraft. Pipsheet takes characters and NPCs.");
    } else if number(&data["attributes"]["strength"]["value"]).is_none() {
        return refuse("That Foundry file has no WOIN attributes. Pipsheet reads actors of the woinfoundry system.");
    } else if items.len() > MAX_ROWS {
        return refuse("items: A list can hold at most 500 rows.");
    } else if has_too_many_tags(actor) {
        return refuse("A field of that Foundry actor has over 5,000 HTML tags, which is past the limit.");
    }
    let mut character = Character { name: words(&actor["name"]), notes: words(&data["biography"]), ..Character::new() };
    character.kind = if actor["type"] == "character" { Kind::Player } else { Kind::Npc };
    let mut unplaced = Vec::new();
    read_scores(&mut character, data);
    read_details(&mut character, &data["details"], &mut unplaced);
    items.iter().for_each(|item| read_item(&mut character, item, &mut unplaced));
    read_soak(&mut character, &data["soak"]);

    let filled_in = PRINTED.iter().map(|&(group, field, stat)| (stat, whole(&data[group][field])));
    let pools = [("health", Stat::HealthMax), ("luck", Stat::LuckPool), ("power", Stat::PowerPoints)];
    let mut printed: Vec<(Stat, i32)> =
        filled_in.chain(pools.map(|(field, stat)| (stat, whole(&data[field]["max"])))).collect();
    printed.retain(|(_, value)| *value > 0);
    let printed = override_printed(&mut character, &printed);
    let [wounds, luck_spent, power_spent] = pools.map(|(field, stat)| {
        let left = number(&data[field]["value"]).filter(|_| whole(&data[field]["max"]) > 0);
        left.map_or(0, |left| character.stat(stat) - left)
    });
    let state = &mut character.state;
    (state.wounds, state.luck_spent, state.power_spent) = (wounds.into(), luck_spent.into(), power_spent.into());

    let warnings = unplaced.iter().map(|line| format!("Put in the notes: {line}")).collect();
    character.notes = [character.notes, unplaced.join("\n")].join("\n\n").trim().into();
    Item::foreign(character, warnings, printed)
}

fn read_scores(character: &mut Character, data: &Value) {
    let score = |name: &str| whole(&data["attributes"][name]["value"]).clamp(0, 999);
    for (name, &attribute) in ATTRIBUTES.iter().zip(Attribute::ALL) {
        character.set_score(attribute, score(name));
    }
    for (name, power) in [("magic", Power::Mag), ("psionics", Power::Psi), ("chi", Power::Chi)] {
        if score(name) > character.score(Attribute::Mag) {
            character.power = power;
            character.set_score(Attribute::Mag, score(name));
        }
    }
    let advancement = &data["advancement"];
    character.set_grade(number(&advancement["grade"]).unwrap_or(5));
    // A grade such as "_7" is how that system's users override the cap.
    if advancement["grade"].as_str().is_some_and(|grade| grade.starts_with('_')) {
        character.set_override(Stat::MaxDicePool, number(&advancement["dice_cap"]));
    }
    for (list, sign) in [("xp_gain", 1), ("xp_spent", -1)] {
        for entry in advancement[list].as_array().into_iter().flatten() {
            character.record_xp(&words(&entry["name"]), sign * whole(&entry["value"]));
        }
    }
    character.money = decimal(&data["credits"]).and_then(Decimal::new).unwrap_or_default();
    character.currency = "credits".into();
    character.adjust_by("Foundry modifier", Stat::Initiative, whole(&data["initiative"]["mod"]));
}

fn read_details(character: &mut Character, details: &Value, unplaced: &mut Vec<String>) {
    let chosen = |field: &str| Some(words(&details[field])).filter(|text| !text.contains('/')).unwrap_or_default();
    let (is, with, size) = (chosen("is"), chosen("with"), words(&details["size"]));
    character.career = is.trim_start_matches("a ").trim_start_matches("an ").into();
    character.hook = if with.is_empty() { with } else { format!("has {with}") };
    (character.heritage, character.age) = (chosen("species"), chosen("age"));
    match size.split_whitespace().find_map(Size::named) {
        Some(size) => character.size = size,
        None => unplaced.extend((!size.is_empty()).then(|| format!("Size: {size}"))),
    }
    for (field, label, placeholder) in [("homeworld", "Homeworld", "mars"), ("origin", "Origin", "Moisture Farmer")] {
        let text = words(&details[field]);
        unplaced.extend((!text.is_empty() && text != placeholder).then(|| format!("{label}: {text}")));
    }
}

fn read_soak(character: &mut Character, soak: &Value) {
    let from_armor = whole(&soak["armor"]);
    if character.armor.kind == ArmorKind::None && from_armor > 0 {
        character.armor = Armor { kind: ArmorKind::Light, soak: from_armor.into(), ..Armor::default() };
    }
    character.adjust_by("natural", Stat::Soak, whole(&soak["natural"]));
}

fn read_item(character: &mut Character, item: &Value, unplaced: &mut Vec<String>) {
    let (name, data) = (words(&item["name"]), system(item));
    let description = words(&data["description"]);
    match item["type"].as_str().unwrap_or_default() {
        "skill" => character.add_skill(&name, whole(&data["score"]).clamp(0, 999)),
        "exploit" => {
            return character.exploits.push(Exploit { name: name.clone(), text: description, ..Exploit::default() });
        }
        "item" => read_equipment(character, name.clone(), data),
        other => unplaced.push(format!("{name} ({other})")),
    }
    for remark in [description, words(&data["weapon"]["special"]), words(&data["armor"]["special"])] {
        unplaced.extend((!remark.is_empty()).then(|| format!("{name}: {remark}")));
    }
}

fn read_equipment(character: &mut Character, name: String, data: &Value) {
    let quality = Quality::named(&words(&data["quality"])).unwrap_or_default();
    let weight = decimal(&data["weight"]).and_then(Decimal::new).unwrap_or_default();
    let (equipped, kind) = (data["equipped"] != false, words(&data["armor"]["type"]));
    match data["type"].as_str().unwrap_or_default() {
        "weapon" => {
            let weapon = &data["weapon"];
            let types = weapon["damagetype"]
                .as_array()
                .map_or_else(|| vec![&weapon["damagetype"]], |types| types.iter().collect());
            let mut weapon = Weapon {
                reach: if whole(&weapon["range"]) > 1 { Reach::Ranged } else { Reach::Melee },
                attribute: attribute_named(&data["attribute"]),
                skill: words(&data["skill"]),
                damage_dice: whole(&weapon["damagedice"]).into(),
                damage_bonus: whole(&weapon["bonusdamage"]).into(),
                damage_type: types.into_iter().map(words).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("/"),
                range: whole(&weapon["range"]).into(),
                stowed: !equipped,
                name,
                quality,
                weight,
                ..Weapon::default()
            };
            let bonus = whole(&data["weapon"]["bonus_attack"]);
            weapon.pool_override =
                (bonus != 0).then(|| (character.attack_with(&weapon, None).pool.value() + bonus).into());
            character.weapons.push(weapon);
        }
        "armor" if equipped && character.armor.kind == ArmorKind::None => {
            let kind = ArmorKind::named(&kind).filter(|kind| *kind != ArmorKind::None).unwrap_or(ArmorKind::Light);
            character.armor =
                Armor { kind, name, soak: whole(&data["armor"]["soak"]).into(), quality, weight, ..Armor::default() };
        }
        "shield" if equipped && character.shield.kind == ShieldKind::None => {
            character.shield = Shield {
                kind: ShieldKind::named(&kind).unwrap_or(ShieldKind::Small),
                name,
                quality,
                weight,
                ..Shield::default()
            };
        }
        _ => {
            let (quantity, left_behind) = (number(&data["quantity"]).unwrap_or(1).into(), data["carried"] == false);
            character.gear.push(Gear { name, quantity, weight, quality, left_behind, ..Gear::default() });
        }
    }
}
