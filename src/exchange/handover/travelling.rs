//! What of a character goes from one device to another.

use serde_json::Value;

use crate::basics::{RecordId, without_row_ids};
use crate::storage::{Body, Record};
use crate::woin;

/// Each game's list of awards and purchases. Two lines can read the same, so they are known by their ids everywhere.
pub const LEDGERS: [&str; 2] = ["xp", "ledger"];

/// Any other row is known by its name, which saves a link its id.
pub fn without_local_ids(sheet: &mut Value) {
    for (name, field) in sheet.as_object_mut().into_iter().flatten() {
        match field {
            Value::Array(lines) if LEDGERS.contains(&name.as_str()) => lines.iter_mut().for_each(without_row_ids),
            _ => without_row_ids(field),
        }
    }
}

/// Sets whatever is about this device, and not about the character: where it is filed, its log and the turn in hand.
pub fn with_local_parts_of(here: Option<&Body>, mut body: Body) -> Body {
    match (&mut body, here) {
        (Body::Woin(sheet), Some(Body::Woin(here))) => take_local_parts(sheet, here),
        (Body::Woin(sheet), _) => take_local_parts(sheet, &woin::Character::default()),
        (Body::Lucky(sheet), Some(Body::Lucky(here))) => sheet.folder.clone_from(&here.folder),
        (Body::Lucky(sheet), _) => sheet.folder.clear(),
        _ => {}
    }
    body
}

fn take_local_parts(sheet: &mut woin::Character, here: &woin::Character) {
    sheet.folder.clone_from(&here.folder);
    sheet.from_before_actions = here.from_before_actions;
    sheet.state.turn.clone_from(&here.state.turn);
    sheet.state.critical_rewarded = here.state.critical_rewarded;
    sheet.state.hit_confirmed = here.state.hit_confirmed;
}

/// A version's content: the same JSON on the device that sends it and on the one that receives it.
pub fn travelling(body: &Body) -> Value {
    let record = Record::new(RecordId::default(), with_local_parts_of(None, body.clone()));
    let mut sheet = record.envelope()["data"].take();
    without_local_ids(&mut sheet);
    sheet
}
