//! The turns, the one hit that could wait, and the one fight whose XP could.

use serde_json::{Value, json};

use super::super::log::action_key;
use super::json::{put, rows, take};
use super::seats::saved_sheet;
use crate::storage::migrations::others::OtherRecords;

fn row<'a>(list: &'a Value, id: &Value) -> &'a Value {
    rows(list).iter().find(|row| row["id"] == *id).unwrap_or(&Value::Null)
}

fn ids_of_seats(table: &Value, is_wanted: &dyn Fn(&Value) -> bool) -> Vec<Value> {
    let seats = rows(&table["seats"]).iter().filter(|seat| seat["id"].is_u64() && is_wanted(seat));
    seats.map(|seat| seat["id"].clone()).collect()
}

pub fn turns(table: &mut Value) {
    let [name, round, turn, begun, newcomers, settled] =
        ["fight", "round", "turn", "begun", "newcomers", "settled"].map(|field| take(table, field));
    put(table, "encounter_name", name);
    if round.is_null() || round == 0 {
        return;
    }
    let (mut begun, mut newcomers) = (rows(&begun).to_vec(), rows(&newcomers).to_vec());
    let settled: Vec<&str> = rows(&settled).iter().filter_map(Value::as_str).collect();

    // Format 1 knew only whose turn it was. As newcomers, all whose count has gone by wait for the next round.
    if begun.is_empty() && !turn.is_null() {
        let count = &row(&table["seats"], &turn)["initiative"];
        let ties = |seat: &Value| seat["id"] != turn && !count.is_null() && seat["initiative"] == *count;
        begun = [vec![turn.clone()], ids_of_seats(table, &ties)].concat();
        newcomers = ids_of_seats(table, &|_| true);
    }
    // Those who share the turn were marked last.
    let sharing = begun.iter().rposition(|seat| *seat == turn).map_or(&[][..], |at| &begun[at..]);
    let to_act: Vec<&Value> =
        sharing.iter().filter(|seat| !settled.contains(&format!("{seat} passed over").as_str())).collect();
    let is_in = |seat: &&Value| seat["sitting_out"] != true || !seat["initiative"].is_null();
    let is_no_copy = |seat: &&Value| ["sheet", "lucky_sheet", "copy"].iter().all(|field| seat[field].is_null());
    let in_the_fight = rows(&table["seats"]).iter().filter(is_in).filter(is_no_copy);
    let took_part: Vec<&str> = in_the_fight.filter_map(|seat| seat["character"].as_str()).collect();

    table["fight"] =
        json!({ "round": round, "to_act": to_act, "begun": begun, "newcomers": newcomers, "took_part": took_part });
    table["rolled"] = settled.into_iter().filter_map(due_roll).collect();
}

/// From "12 damage 34", "12 countdown 34" or "12 dying".
fn due_roll(receipt: &str) -> Option<Value> {
    let id = |word: &str| word.parse::<u32>().ok();
    let (seat, roll) = match receipt.split(' ').collect::<Vec<_>>()[..] {
        [seat, "damage", condition] => (seat, json!({ "damage": id(condition)? })),
        [seat, "countdown", condition] => (seat, json!({ "bleed-out": id(condition)? })),
        [seat, "dying"] => (seat, json!("dying")),
        _ => return None,
    };
    Some(json!({ "seat": id(seat)?, "roll": roll }))
}

/// Who fought was not kept, so it goes to those whom it would have gone to.
pub fn unrewarded_fight(table: &mut Value) {
    let name = take(table, "unrewarded");
    let here = rows(&table["seats"]).iter().filter(|seat| seat["sitting_out"] != true && seat["copy"].is_null());
    let fighters: Vec<&Value> = here.filter_map(|seat| seat.get("character")).collect();
    if !name.is_null() {
        table["rewards"] = json!([{ "fight": name, "fighters": fighters }]);
    }
}

pub fn waiting_hits(table: &mut Value, others: OtherRecords) {
    let (mut strike, mut clash) = (take(table, "open_strike"), take(table, "clash"));
    let mut pending = Vec::new();
    if rows(&strike["marks"]).iter().any(|mark| mark["verdict"] != "miss") {
        let seat = row(&table["seats"], &strike["attacker"]);
        let sheet = if seat["sheet"].is_null() { saved_sheet(seat, others) } else { seat["sheet"].clone() };
        let mut rolled = json!({ "action": used_action(&sheet, &strike["check"]) });
        for (old, new) in [("id", "seed"), ("sixes", "sixes")] {
            put(&mut rolled, new, take(&mut strike, old));
        }
        // Only the totals were kept.
        for (old, new) in [("total", "to_hit"), ("damage", "amount")] {
            put(&mut rolled, new, strike.get(old).map(|total| json!({ "total": total })).unwrap_or_default());
        }
        let mut attack = json!({ "rolled": rolled });
        for (old, new) in [("attacker", "attacker"), ("marks", "targets")] {
            put(&mut attack, new, take(&mut strike, old));
        }
        pending.push(json!({ "roll": { "woin": attack } }));
    }
    let waits = |it: &Value| it["damage_taken"].as_u64().is_some_and(|it| it > 0) && it["damage_applied"] != true;
    if rows(&clash["placings"]).iter().any(waits) {
        pending.push(json!({ "roll": { "lucky": { "placings": take(&mut clash, "placings") } } }));
    }
    table["pending"] = pending.into();
}

/// All of it that a hit goes by: what it deals, against which defense, and the conditions among its traits.
fn used_action(sheet: &Value, check: &Value) -> Value {
    let used = match (&check["power"], &check["row"]) {
        (Value::Null, Value::Null) => {
            &json!({ "name": "Unarmed", "damage_type": unarmed_type(sheet).unwrap_or("blunt") })
        }
        (Value::Null, id) => row(&sheet["weapons"], id),
        (id, _) => row(&sheet["powers"], id),
    };
    let traits = used["traits"].as_str().unwrap_or_default().split(',').filter_map(crate::woin::listed_condition);
    let outcomes: Vec<Value> = traits.map(|it| json!({ "kind": "condition", "of": it.name })).collect();
    let mut action = json!({ "against": "melee", "targets": "another", "parts": [{ "outcomes": outcomes }] });
    put(&mut action, "key", action_key(check));
    for (old, new) in [("name", "title"), ("damage_type", "damage_type"), ("against", "against")] {
        put(&mut action, new, used[old].clone());
    }
    action
}

/// Claws and the like are a perk, anywhere on the sheet.
fn unarmed_type(part: &Value) -> Option<&str> {
    match part {
        Value::Object(_) if part["off"] == true => None,
        Value::Object(_) if part["on"] == "unarmed-dice" => part["of"].as_str(),
        Value::Object(fields) => fields.values().rev().find_map(unarmed_type),
        Value::Array(rows) => rows.iter().rev().find_map(unarmed_type),
        _ => None,
    }
}
