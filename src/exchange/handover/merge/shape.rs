//! The shape in which a sheet is merged. Each thing that a player would call one thing is one field of it.

use serde_json::{Map, Value};

use crate::basics::{Decimal, Int, Refusal, Rows};
use crate::storage::Body;
use crate::woin::Character;

/// Money less what is owed, in hundredths.
const PURSE: &str = "purse";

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
        "quantity" | "ammunition" | "charges" => from(base.as_i64()?).map(|left| left.max(0)),
        // A Lucky Number value that has never been touched has no rating.
        "raised" if base.is_null() || base.is_i64() => from(base.as_i64().unwrap_or(0)).map(|steps| steps.max(0)),
        _ => None,
    }
}

fn purse(sheet: &Character) -> i64 {
    sheet.money.hundredths() - sheet.owed.hundredths()
}

fn remove(object: &mut Value, name: &str) -> Option<Value> {
    object.as_object_mut()?.remove(name)
}

pub fn for_merging(body: &Body) -> Value {
    let mut json = if let Body::Woin(sheet) = body { woin_for_merging(sheet) } else { body.to_json() };
    // A line at a time, so that what each side has written is kept.
    let notes = json["notes"].as_str().filter(|notes| !notes.is_empty());
    json["notes"] = notes.into_iter().flat_map(|notes| notes.split('\n')).collect();
    json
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
