//! A log line had a field for everything. Now it has a `kind`, and says in `again` what to roll again.

use serde_json::Value;

pub fn sort_into_kinds(line: &mut Value) {
    let Some(fields) = line.as_object_mut() else { return };
    let mut take = |name: &str| fields.remove(name).unwrap_or_default();
    let [event, throw, failed, critical] = ["event", "throw", "failed", "critical"].map(&mut take);
    let [dice, verdict, pool, luck_taken] = ["roll", "verdict", "pool", "luck_taken"].map(&mut take);
    let mut repeats = ["check", "test", "query"].map(|name| (name, take(name)));
    name_its_action(&mut repeats[0].1);

    let kind = if event == true || [&dice, &throw, &verdict].iter().all(|it| it.is_null()) {
        ("event", dice)
    } else if !throw.is_null() {
        ("throw", throw)
    } else {
        let marks = [(critical, "critical"), (failed, "failed")];
        let mark = marks.into_iter().find(|(flag, _)| *flag == true).map_or("plain", |(_, mark)| mark).into();
        (
            "roll",
            object([("dice", dice), ("verdict", verdict), ("mark", mark), ("pool", pool), ("luck_taken", luck_taken)]),
        )
    };
    if !kind.1.is_null() {
        fields.insert("kind".into(), object([kind]));
    }
    if let Some(again) = repeats.into_iter().find(|(_, what)| !what.is_null()) {
        fields.insert("again".into(), object([again]));
    }
}

/// A check named its weapon in `row`, and its spell in `power`. Null for bare hands.
pub(super) fn action_key(check: &Value) -> Value {
    match (check["power"].as_u64(), check["row"].as_u64()) {
        (Some(power), _) => format!("power/{power}").into(),
        (None, Some(weapon)) => format!("weapon/{weapon}").into(),
        (None, None) => Value::Null,
    }
}

pub(super) fn name_its_action(check: &mut Value) {
    let (key, is_combat) = (action_key(check), check["basis"] == "attack" || check["basis"] == "damage");
    let is_a_plain_check = check["basis"].is_null() || check["basis"] == "attribute";
    let Some(fields) = check.as_object_mut() else { return };
    if fields.remove("power").is_some() {
        fields.extend(is_a_plain_check.then(|| ("basis".into(), "action".into())));
    } else if !is_combat || fields.remove("row").is_none() {
        return;
    }
    fields.insert("using".into(), object([("action", key)]));
}

/// Without the fields that are null.
fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    fields.into_iter().filter(|(_, value)| !value.is_null()).collect()
}
