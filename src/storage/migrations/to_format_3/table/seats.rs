//! A seat had four optional fields for who was in it, and in format 1 no side.

use serde_json::{Value, json};

use super::foes::{Originals, Sheet};
use super::json::{put, rows_mut, take};
use crate::storage::migrations::others::OtherRecords;
use crate::storage::migrations::to_format_3::character::migrate_character;

/// The data of the saved character whom a seat names, or `Null`.
pub fn saved_sheet(seat: &Value, others: OtherRecords) -> Value {
    seat["character"].as_str().and_then(others).map(|mut record| take(&mut record, "data")).unwrap_or_default()
}

pub fn seats(table: &mut Value, originals: &mut Originals, others: OtherRecords) {
    for (seat, position) in rows_mut(table, "seats").zip(100_000_000_u64..) {
        let saved = saved_sheet(seat, others);
        let copy = take_copy(seat, &saved);
        let (character, name, number) = (take(seat, "character"), take(seat, "name"), take(seat, "number"));
        let is_a_player = copy.is_none() && !character.is_null() && saved["kind"] != "npc";
        let name = if name.is_null() { json!("") } else { name };

        seat["occupant"] = match copy {
            Some(sheet) => {
                // Addresses and checks hold the id that used to be made from the seat's.
                let id = format!("c091e500-0000-4000-8000-{:012x}", seat["id"].as_u64().unwrap_or(position));
                let number = if number.is_null() { json!(0) } else { number };
                json!({ "copy": { "id": id, "number": number, "sheet": originals.copy_of(sheet, true) } })
            }
            None if character.is_null() => json!({ "name": name }),
            None => json!({ "saved": { "id": character, "name": name } }),
        };

        if seat["side"].is_null() {
            seat["side"] = json!(if is_a_player { "party" } else { "foe" });
            seat["counts_down"] = json!(true);
        }
        seat["member"] = json!(is_a_player || seat["side"] == "party");

        let mut initiative = json!({});
        for (old, new) in [("initiative", "number"), ("initiative_typed", "typed"), ("tie_break", "tie_break")] {
            put(&mut initiative, new, take(seat, old));
        }
        seat["initiative"] = initiative;
    }
}

/// A copy of format 1 had only its state, and shared a saved character's build. Now it has a sheet of its own.
fn take_copy(seat: &mut Value, saved: &Value) -> Option<Sheet> {
    let (woin, lucky, state) = (take(seat, "sheet"), take(seat, "lucky_sheet"), take(seat, "copy"));
    let mut sheet = match (woin, lucky) {
        (Value::Null, Value::Null) if state.is_null() => return None,
        (Value::Null, Value::Null) if saved.is_object() => {
            let mut sheet = saved.clone();
            migrate_character(&mut sheet);
            sheet
        }
        // Its character has gone, and all that is known of it is kept.
        (Value::Null, Value::Null) => json!({ "kind": "npc", "name": seat["name"].as_str().unwrap_or_default() }),
        (Value::Null, lucky) => return Some(("lucky", lucky)),
        (woin, _) => woin,
    };
    put(&mut sheet, "state", state);
    Some(("woin", sheet))
}
