//! A WOIN character: a condition has a stage and an item a way of being kept, in place of flags, and a line of the
//! ledger says what it bought.

use serde_json::Value;

/// For a character, the creatures of a pack and the foes of a table.
pub fn envelope(envelope: &mut Value) {
    let kind = envelope["kind"].clone();
    let Some(data) = envelope.get_mut("data") else { return };
    match kind.as_str() {
        Some("woin-character") => migrate_character(data),
        Some("woin-pack") => each_sheet(data, "creatures"),
        Some("table") => {
            each_sheet(data, "seats");
            rows(data, "seats").filter_map(|seat| seat.get_mut("copy")).for_each(migrate_state);
            rows(data, "encounters").for_each(|encounter| each_sheet(encounter, "bands"));
        }
        _ => {}
    }
}

fn each_sheet(owner: &mut Value, list: &str) {
    rows(owner, list).filter_map(|row| row.get_mut("sheet")).for_each(migrate_character);
}

/// For one WOIN sheet, wherever it is kept, such as in a table. Doing it twice is harmless.
pub fn migrate_character(sheet: &mut Value) {
    sheet.get_mut("state").into_iter().for_each(migrate_state);
    rows(sheet, "gear").for_each(fill_implement);
    rows(sheet, "gear").for_each(|gear| keep_by_flag(gear, "left_behind", "stowed"));
    rows(sheet, "weapons").for_each(|weapon| keep_by_flag(weapon, "stowed", "carried"));
    let steps_bought = read_purchases_from_notes(sheet);
    give_receipts(sheet, &steps_bought);
}

fn keep_by_flag(item: &mut Value, flag: &str, kept: &str) {
    let fields = item.as_object_mut().filter(|it| it.get(flag).is_some_and(Value::is_boolean));
    if fields.and_then(|it| it.remove(flag)) == Some(true.into()) {
        item["kept"] = kept.into();
    }
}

/// An implement from the shop was plain gear, with its MP only in the pack's gist.
fn fill_implement(gear: &mut Value) {
    let stored = match gear["source"].as_str().and_then(|key| key.strip_prefix("gear/fantasy/implement/")) {
        Some("holy-symbol" | "wand") => 12,
        Some("orb") => 24,
        Some("staff") => 36,
        _ => return,
    };
    gear["stored_mp"] = stored.into();
}

/// For a WOIN `State` that is kept apart from its sheet, such as a seat's `copy`. Doing it twice is harmless.
fn migrate_state(state: &mut Value) {
    for condition in rows(state, "conditions").filter_map(Value::as_object_mut) {
        let mut take_flag =
            |flag| condition.get(flag).is_some_and(Value::is_boolean) && condition.remove(flag) == Some(true.into());
        match (take_flag("severe"), take_flag("extreme")) {
            (true, true) => _ = condition.insert("stage".into(), "extreme".into()),
            (true, false) => _ = condition.insert("stage".into(), "severe".into()),
            (false, _) => {}
        }
    }
}

fn rows<'a>(owner: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    owner.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten().filter(|row| row.is_object())
}

/// A number too large to be a grade or a receipt is left for the reader to refuse.
fn whole(value: &Value) -> i64 {
    value.as_i64().unwrap_or(0).clamp(-9_999_999, 9_999_999)
}

/// The positions of the origins and careers, and whether XP bought each.
fn graded_steps(sheet: &mut Value) -> Vec<(usize, bool)> {
    let graded = rows(sheet, "life_path").enumerate().filter(|(_, step)| step["kind"] != "heritage");
    graded.map(|(at, step)| (at, !step["receipt"].is_null())).collect()
}

/// Moves the number that ends a purchase's note, as in "AGI 11", into a field. Format 1 bought only grades, and
/// knew them by the note and the price alone. Returns the position of each such line that came with a step, and the step's.
fn read_purchases_from_notes(sheet: &mut Value) -> Vec<(usize, usize)> {
    let (steps, off_path) = (graded_steps(sheet), whole(&sheet["grades_off_path"]));
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    for (at, line) in rows(sheet, "xp").enumerate().filter(|(_, line)| line["reached"].is_null()) {
        let Some((what, reached)) = line["note"].as_str().and_then(|note| note.rsplit_once(' ')) else { continue };
        let Some(reached) = reached.parse::<i16>().ok().map(i64::from).filter(|&reached| reached > 0) else { continue };
        let has_receipt = !line["receipt"].is_null();

        if what == "Grade" && !has_receipt && line["amount"] == -10 * reached {
            let step = usize::try_from(reached - off_path - 1).ok().and_then(|nth| steps.get(nth));
            match step.filter(|&&(step, is_bought)| !is_bought && pairs.iter().all(|&(_, taken)| taken != step)) {
                Some(&(step, _)) => pairs.push((at, step)),
                None => line["raised_typed_grade"] = true.into(),
            }
        } else if !has_receipt && line["attribute"].is_null() && line["skill"].as_str().is_none_or(str::is_empty) {
            continue;
        }
        line["reached"] = reached.into();
    }
    pairs
}

/// A step with a receipt is counted after the character's past, so the past must come to as much less.
fn give_receipts(sheet: &mut Value, pairs: &[(usize, usize)]) {
    if pairs.is_empty() {
        return;
    }
    let (past_steps, bought) = (graded_steps(sheet).iter().filter(|(_, is_bought)| !is_bought).count(), pairs.len());
    let mut past = past_steps as i64 + whole(&sheet["grades_off_path"]);
    let keeps_typed_grade = sheet["keeps_typed_grade"] == true;
    if keeps_typed_grade {
        past = past.max(whole(&sheet["grade"]));
    }
    if keeps_typed_grade || past_steps == bought {
        sheet["grade"] = (past - bought as i64).clamp(0, 999).into();
    }

    let mut used: Vec<i64> = rows(sheet, "xp").map(|line| whole(&line["receipt"])).collect();
    used.extend(rows(sheet, "life_path").map(|step| whole(&step["receipt"])));
    for (&(line, step), receipt) in pairs.iter().zip((1..).filter(|receipt| !used.contains(receipt))) {
        for (list, at) in [("xp", line), ("life_path", step)] {
            rows(sheet, list).nth(at).into_iter().for_each(|row| row["receipt"] = receipt.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::basics::from_json;
    use crate::woin::build::{remove_step, take_back};
    use crate::woin::pack::Content;
    use crate::woin::{Character, Kept, Stage};

    fn migrated(mut sheet: Value) -> Character {
        migrate_character(&mut sheet);
        let once = sheet.clone();
        migrate_character(&mut sheet);
        assert_eq!(sheet, once);
        from_json(&sheet).unwrap()
    }

    fn standing(character: &Character) -> (i32, i32, usize) {
        (character.explain_grade().value(), character.xp_left(), character.life_path.len())
    }

    #[test]
    fn two_flags_become_a_stage() {
        let conditions = json!([{}, { "extreme": true }, { "severe": true }, { "severe": true, "extreme": true }]);
        let state = migrated(json!({ "state": { "conditions": conditions } })).state;
        let stages: Vec<Stage> = state.conditions.iter().map(|it| it.stage).collect();
        assert_eq!(stages, [Stage::Initial, Stage::Initial, Stage::Severe, Stage::Extreme]);
    }

    #[test]
    fn a_flag_becomes_how_an_item_is_kept() {
        let (weapons, gear) = (json!([{ "stowed": true }, { "stowed": false }]), json!([{ "left_behind": true }, {}]));
        let sheet = migrated(json!({ "weapons": weapons, "gear": gear }));
        let kept: Vec<Kept> = sheet.belongings().iter().map(|(_, it)| it.kept()).collect();
        assert_eq!(kept, [Kept::Carried, Kept::Ready, Kept::Stowed, Kept::Ready]);
    }

    #[test]
    fn a_grade_that_format_1_bought_stays_and_is_taken_back_with_its_step() {
        let steps = |count| vec![json!({}); count];
        for (mut sheet, steps_now, steps_after) in [
            (json!({ "life_path": steps(6) }), 6, 5),
            (json!({ "life_path": steps(2), "grades_off_path": 4 }), 2, 1),
            (json!({ "life_path": steps(1), "grades_off_path": 5 }), 1, 0),
            (json!({ "life_path": steps(6), "grade": 6, "keeps_typed_grade": true }), 6, 5),
            (json!({ "grade": 6 }), 0, 0),
        ] {
            sheet["xp"] = json!([{ "amount": 65 }, { "note": "Grade 6", "amount": -60 }]);
            let mut by_its_line = migrated(sheet);
            assert_eq!(standing(&by_its_line), (6, 5, steps_now));
            let mut by_its_step = by_its_line.clone();
            take_back(&mut by_its_line, &Content::default(), 1).unwrap();
            assert_eq!(standing(&by_its_line), (5, 65, steps_after));
            if steps_now > 0 {
                remove_step(&mut by_its_step, &Content::default(), steps_after).unwrap();
                assert_eq!(by_its_step, by_its_line);
            }
        }
    }

    #[test]
    fn a_purchase_of_format_2_is_still_repriced_and_an_award_never_is() {
        let mut character = migrated(json!({ "attributes": { "AGI": 10 }, "xp": [
            { "note": "AGI 11", "amount": -33, "attribute": "AGI" },
            { "note": "Session 12", "amount": 70 },
            { "note": "AGI 12", "amount": -36, "attribute": "AGI" },
        ] }));
        take_back(&mut character, &Content::default(), 0).unwrap();
        let lines: Vec<_> = character.xp.iter().map(|line| (line.note.as_str(), line.amount.get())).collect();
        assert_eq!((lines, character.xp[0].reached), (vec![("Session 12", 70), ("AGI 11", -33)], None));
    }

    #[test]
    fn what_is_damaged_is_left_for_the_reader() {
        for sheet in [json!(3), json!({ "xp": [7, { "note": 1 }], "state": { "conditions": [{ "severe": "very" }] } })]
        {
            let mut after = sheet.clone();
            migrate_character(&mut after);
            assert_eq!(after, sheet);
        }
    }
}
