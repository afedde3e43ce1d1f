//! The shape in which a sheet is merged. Each thing that a player would call one thing is one field of it.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::basics::{Decimal, Int, Refusal, Rows};
use crate::lucky::{Game, MonitorKind};
use crate::storage::Body;
use crate::woin::Character;

/// Money less what is owed, in hundredths.
const PURSE: &str = "purse";

/// The level of a Lucky Number record, such as a purse.
const TALLY: &str = "tally";

/// These make no sense with a part from each side.
pub const WHOLES: [&str; 8] =
    ["hurt", "held_stance", "actions", "action", "before_templates", "draft", "faces", "hold"];

/// Fields of a WOIN character's state that go together.
const BUNDLES: [(&str, &[&str]); 2] = [
    ("hurt", &["wounds", "wounds_while_halved", "wounds_before_templates", "dying", "dying_dice_lost", "stunned"]),
    ("held_stance", &["stance", "stance_source"]),
];

/// The base with what each side has added or taken, if this is a field that adds up.
pub fn sum(field: &str, base: &Value, mine: &Value, theirs: &Value) -> Option<i64> {
    let from = |had: i64| Some(mine.as_i64()? + theirs.as_i64()? - had);
    match field {
        PURSE => from(base.as_i64()?),
        "quantity" | "ammunition" | "charges" | TALLY => from(base.as_i64()?).map(|left| left.max(0)),
        // A Lucky Number value that has never been touched has no rating.
        "raised" if base.is_null() || base.is_i64() => from(base.as_i64().unwrap_or(0)),
        _ => None,
    }
}

fn purse(sheet: &Character) -> i64 {
    sheet.money.hundredths() - sheet.owed.hundredths()
}

fn remove(object: &mut Value, name: &str) -> Option<Value> {
    object.as_object_mut()?.remove(name)
}

/// `game` is a Lucky Number character's, if it is to hand.
pub fn for_merging(body: &Body, game: Option<&Game>) -> Value {
    let mut json = if let Body::Woin(sheet) = body { woin_for_merging(sheet) } else { body.to_json() };
    count_raises_of_the_ledger(&mut json, -1);
    for record in game.into_iter().flat_map(|it| &it.monitors).filter(|it| it.kind == MonitorKind::Record) {
        if let Some(track) = json.get_mut("tracks").and_then(|tracks| tracks.get_mut(record.id.to_string())) {
            track[TALLY] = remove(track, "level").unwrap_or_default();
        }
    }
    // A line at a time, so that what each side has written is kept.
    let notes = json["notes"].as_str().filter(|notes| !notes.is_empty());
    json["notes"] = notes.into_iter().flat_map(|notes| notes.split('\n')).collect();
    json
}

/// A Lucky Number raise is merged as its line of the ledger, so it is taken out of its rating meanwhile.
fn count_raises_of_the_ledger(json: &mut Value, sign: i64) {
    let stands = |line: &&Value| line["raised_in"].as_array().is_some_and(|games| games.contains(&json["game"]));
    let lines = json["ledger"].as_array().into_iter().flatten().filter(stands);
    for id in lines.map(|line| line["raised"].to_string()).collect::<Vec<_>>() {
        if let Some(raised) = json.get_mut("ratings").and_then(|ratings| ratings.get_mut(id)?.get_mut("raised")) {
            *raised = (raised.as_i64().unwrap_or(0) + sign).into();
        }
    }
}

fn lucky_from_merged(json: &mut Value) {
    count_raises_of_the_ledger(json, 1);
    for rating in json["ratings"].as_object_mut().into_iter().flat_map(Map::values_mut) {
        rating["raised"] = rating["raised"].as_i64().unwrap_or(0).max(0).into();
    }
    for track in json["tracks"].as_object_mut().into_iter().flat_map(Map::values_mut) {
        remove(track, TALLY).into_iter().for_each(|level| track["level"] = level);
    }
}

fn woin_for_merging(sheet: &Character) -> Value {
    let mut loose = Character { money: Decimal::default(), owed: Decimal::default(), ..sheet.clone() };
    loose.list_armor_as_gear();
    loose.weapons.iter_mut().for_each(|weapon| weapon.set_count(1));
    let mut json = Body::Woin(loose.into()).to_json();
    json[PURSE] = purse(sheet).into();
    for (row, weapon) in json["weapons"].as_array_mut().into_iter().flatten().zip(&sheet.weapons) {
        row["quantity"] = weapon.count().into();
    }
    for (bundle, names) in BUNDLES {
        let fields = names.iter().filter_map(|&name| Some((name.to_owned(), remove(&mut json["state"], name)?)));
        json["state"][bundle] = fields.collect::<Map<_, _>>().into();
    }
    json
}

pub fn from_merged(mut json: Value, mine: &Body, theirs: &Body) -> Result<Body, Refusal> {
    let lines: Vec<&str> = json["notes"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    json["notes"] = lines.join("\n").into();
    let (Body::Woin(my_sheet), Body::Woin(their_sheet)) = (mine, theirs) else {
        lucky_from_merged(&mut json);
        return Body::from_json(mine.kind(), &json);
    };

    for (bundle, _) in BUNDLES {
        if let Some(Value::Object(fields)) = remove(&mut json["state"], bundle) {
            fields.into_iter().for_each(|(name, value)| json["state"][name] = value);
        }
    }
    let hundredths = remove(&mut json, PURSE).and_then(|it| it.as_i64()).unwrap_or(0);
    let weapons = json["weapons"].as_array_mut().into_iter().flatten();
    let counts: Vec<i64> = weapons.map(|row| remove(row, "quantity").and_then(|it| it.as_i64()).unwrap_or(1)).collect();

    let mut body = Body::from_json(mine.kind(), &json)?;
    if let Body::Woin(sheet) = &mut body {
        sheet.weapons.iter_mut().zip(counts).for_each(|(weapon, count)| weapon.set_count(count as i32));
        sheet.put_on_listed_armor();
        match [their_sheet, my_sheet].into_iter().find(|side| purse(side) == hundredths) {
            Some(side) => (sheet.money, sheet.owed) = (side.money, side.owed),
            None => sheet.shift_money(hundredths)?,
        }
    }
    Ok(body)
}

/// Each side numbers the grades that it buys from the same start. Theirs move up, so that no line pays for another's step.
pub fn renumber_receipts(mine: &Character, theirs: &mut Character) {
    let highest = mine.xp.iter().chain(&theirs.xp).filter_map(|line| line.receipt).max().map_or(0, Int::get);
    let my_own = mine.xp.iter().filter(|line| theirs.xp.row(line.id).is_none());
    let taken: Vec<_> = my_own.filter_map(|line| line.receipt).collect();
    let their_own = theirs.xp.iter_mut().filter(|line| mine.xp.row(line.id).is_none());
    for (line, next) in their_own.filter(|line| line.receipt.is_some_and(|it| taken.contains(&it))).zip(highest + 1..) {
        let old = line.receipt.replace(next.into());
        theirs.life_path.iter_mut().filter(|step| step.receipt == old).for_each(|step| step.receipt = line.receipt);
    }
}

/// The items that both sides have parted with more of than there were, while both gained money.
pub fn sold_twice(base: &Value, mine: &Value, theirs: &Value) -> Vec<String> {
    let stacks = |sheet: &'_ Value| -> Vec<(String, i64)> {
        let rows = ["weapons", "gear"].into_iter().filter_map(|list| sheet[list].as_array()).flatten();
        rows.filter_map(|it| Some((it["name"].as_str()?.to_owned(), it["quantity"].as_i64()?))).collect()
    };
    let mut left: BTreeMap<String, i64> = BTreeMap::new();
    if [mine, theirs].iter().all(|side| side[PURSE].as_i64() > base[PURSE].as_i64()) {
        for (sheet, sign) in [(base, -1), (mine, 1), (theirs, 1)] {
            stacks(sheet).into_iter().for_each(|(name, count)| *left.entry(name).or_default() += sign * count);
        }
    }
    left.into_iter().filter(|(_, count)| *count < 0).map(|(name, _)| name).collect()
}
