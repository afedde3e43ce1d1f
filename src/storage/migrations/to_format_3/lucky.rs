//! A Lucky Number character: every line of the ledger that paid for a raise says which. In format 1 only its note did.

use serde_json::{Value, json};

use crate::storage::migrations::others::OtherRecords;

pub fn envelope(envelope: &mut Value, others: OtherRecords) {
    let game_id = envelope["data"]["game"].clone();
    let game = game_id.as_str().filter(|_| envelope["kind"] == "lucky-character").and_then(others);
    let (Some(game), ratings) = (game, envelope["data"]["ratings"].clone()) else { return };

    let ledger = envelope["data"].get_mut("ledger").and_then(Value::as_array_mut).into_iter().flatten();
    for line in ledger.filter(|line| line.is_object() && line["raised"].is_null()) {
        let was_raised = |id: &&Value| ratings[id.to_string()]["raised"].as_u64().is_some_and(|steps| steps > 0);
        if let Some(id) = named_in(line, &game["data"]).filter(was_raised) {
            (line["raised"], line["raised_in"]) = (id.clone(), json!([game_id]));
        }
    }
}

/// The id of the ability or skill in a cost whose note is such as "Brawling to 3".
fn named_in<'a>(line: &Value, game: &'a Value) -> Option<&'a Value> {
    let is_a_cost = line["points"] != "success" && line["amount"].as_i64()? < 0;
    let (name, _) =
        line["note"].as_str()?.rsplit_once(" to ").filter(|(_, to)| is_a_cost && to.parse::<u8>().is_ok())?;
    let mut values = ["abilities", "skills"].into_iter().filter_map(|list| game[list].as_array()).flatten();
    values.find(|it| it["name"] == name)?.get("id")
}
