//! Every foe was stored whole. Now what several have in common is stored once.

use serde_json::{Map, Value, json};

use super::json::{put, rows_mut, take};
use crate::basics::without_row_ids;

#[derive(Default)]
pub struct Originals {
    pub rows: Vec<Value>,
    likenesses: Vec<Value>,
}

/// A foe's sheet, with the key of its game.
pub type Sheet = (&'static str, Value);

/// Without what two copies of one foe were bound to differ in.
fn likeness((game, sheet): &Sheet) -> Value {
    let mut sheet = sheet.clone();
    take(&mut sheet, "state");
    without_row_ids(&mut sheet);
    json!([game, sheet])
}

impl Originals {
    /// A copy with exactly these fields. With `keeps_row_ids` off it takes its original's, if that is all that differs.
    pub fn copy_of(&mut self, foe: Sheet, keeps_row_ids: bool) -> Value {
        let (like, (game, sheet)) = (likeness(&foe), foe);
        let at = self.likenesses.iter().position(|known| *known == like).unwrap_or_else(|| {
            let mut unharmed = sheet.clone();
            take(&mut unharmed, "state");
            self.rows.push(json!({ "id": self.rows.len() + 1, "sheet": { game: unharmed } }));
            self.likenesses.push(like);
            self.likenesses.len() - 1
        });

        let original = &self.rows[at]["sheet"][game];
        let is_own = |name: &str, value: &Value| original[name] != *value && (keeps_row_ids || name == "state");
        let fields = sheet.as_object().into_iter().flatten().filter(|(name, value)| is_own(name, value));
        let own: Map<String, Value> = fields.map(|(name, value)| (name.clone(), value.clone())).collect();
        json!({ "original": at + 1, "own": own })
    }
}

/// Nothing refers to the rows of an encounter's foes.
pub fn encounters(table: &mut Value, originals: &mut Originals) {
    for encounter in rows_mut(table, "encounters") {
        for band in rows_mut(encounter, "bands") {
            let foe = match (take(band, "lucky_sheet"), take(band, "sheet")) {
                (Value::Null, Value::Null) => ("woin", json!({})),
                (Value::Null, woin) => ("woin", woin),
                (lucky, _) => ("lucky", lucky),
            };
            band["foe"] = originals.copy_of(foe, false);
        }
        let bands = take(encounter, "bands");
        put(encounter, "groups", bands);
    }
}
