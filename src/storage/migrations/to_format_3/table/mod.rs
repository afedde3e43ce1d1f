//! A table gets types for what was a loose field: who sits in a seat, the fight, and whatever waits.

mod fight;
mod foes;
mod json;
mod seats;

use serde_json::Value;

use crate::storage::migrations::others::OtherRecords;

pub fn envelope(envelope: &mut Value, others: OtherRecords) {
    if envelope["kind"] != "table" || !envelope["data"].is_object() {
        return;
    }
    let table = &mut envelope["data"];
    // The fight goes first, because it reads the seats as they were.
    fight::waiting_hits(table, others);
    fight::unrewarded_fight(table);
    fight::turns(table);
    tasks(table);

    let mut originals = foes::Originals::default();
    foes::encounters(table, &mut originals);
    seats::seats(table, &mut originals, others);
    table["originals"] = originals.rows.into();
}

fn tasks(table: &mut Value) {
    let tasks = table.get_mut("tasks").and_then(Value::as_array_mut).into_iter().flatten();
    let participants = tasks.filter_map(|task| task.get_mut("participants")?.as_array_mut()).flatten();
    participants.filter_map(|participant| participant.get_mut("check")).for_each(super::log::name_its_action);
}
