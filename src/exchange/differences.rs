//! How two versions of a record differ, in the words and the numbers that its sheet shows.

use serde_json::Value;

use crate::basics::{Choice, RecordId, or_else, without_row_ids};
use crate::lucky::{self, Points, Roster, ready_made_game};
use crate::storage::{Body, Record, Shelf};
use crate::woin::{self, Attribute, Stat};

/// One thing that a sheet says.
#[derive(PartialEq)]
enum Fact {
    /// It is 0 on a sheet that lacks it.
    Number(i32),
    Words(String),
    /// Too much to show, so it is only said to have changed.
    Detail(Value),
}

type Facts = Vec<(String, Fact)>;

/// Such as "STR 5 → 9" and "weapon Sling: added". Never empty, since the versions are known to differ.
pub(super) fn differences(mine: &Record, theirs: &Record, with_portrait: bool, shelf: &Shelf) -> Vec<String> {
    let [before, after] = [mine, theirs].map(|record| {
        let mut facts = build_facts(&record.body, shelf);
        facts.extend(play_facts(&record.body));
        if with_portrait && !record.portrait.is_empty() {
            facts.push(("portrait".into(), Fact::Detail(record.portrait.as_str().into())));
        }
        facts
    });
    let mut lines = lines_between(&before, &after);
    if !theirs.private_notes.is_empty() && theirs.private_notes != mine.private_notes {
        lines.push("private notes: changed".into());
    }
    if mine.trashed != theirs.trashed {
        lines.push(if mine.trashed { "Yours is in the trash." } else { "This one is in the trash." }.into());
    }
    if lines.is_empty() {
        lines.push("They differ only in order, or in how a number was reached.".into());
    }
    lines
}

/// The same without the ledger's balance, or a WOIN character's state.
pub(super) fn build_differences(before: &Body, after: &Body, shelf: &Shelf) -> Vec<String> {
    lines_between(&build_facts(before, shelf), &build_facts(after, shelf))
}

fn lines_between(before: &Facts, after: &Facts) -> Vec<String> {
    let find = |facts: &'_ Facts, label: &str| facts.iter().position(|(known, _)| known == label);
    let changed = before.iter().map(|(label, old)| (label, Some(old), find(after, label).map(|at| &after[at].1)));
    let added = after.iter().filter(|(label, _)| find(before, label).is_none());
    changed.chain(added.map(|(label, new)| (label, None, Some(new)))).filter_map(line).collect()
}

fn line((label, old, new): (&String, Option<&Fact>, Option<&Fact>)) -> Option<String> {
    let number = |fact: Option<&Fact>| match fact {
        Some(Fact::Number(number)) => Some(*number),
        other => other.is_none().then_some(0),
    };
    let words = |fact: Option<&Fact>| match fact {
        Some(Fact::Words(words)) => Some(or_else(words, "none").to_owned()),
        other => other.is_none().then(|| "none".into()),
    };
    if let Some((old, new)) = number(old).zip(number(new)) {
        (old != new).then(|| format!("{label} {old} → {new}"))
    } else if let Some((old, new)) = words(old).zip(words(new)) {
        (old != new).then(|| format!("{label}: {old} → {new}"))
    } else {
        let change = if old.is_none() {
            "added"
        } else if new.is_none() {
            "removed"
        } else {
            "changed"
        };
        (old != new).then(|| format!("{label}: {change}"))
    }
}

fn build_facts(body: &Body, shelf: &Shelf) -> Facts {
    let (mut facts, covered): (Facts, &[&str]) = match body {
        Body::Woin(character) => (woin_facts(character), &WOIN_COVERED),
        Body::Lucky(character) => (lucky_facts(character, shelf), &["game", "ratings", "tracks", "ledger"]),
        _ => (Facts::new(), &[]),
    };
    let mut data = body.to_json();
    without_row_ids(&mut data);
    for (field, value) in data.as_object().into_iter().flatten().filter(|(field, _)| !covered.contains(&&***field)) {
        add_field(&mut facts, field, value);
    }
    facts
}

fn play_facts(body: &Body) -> Facts {
    match body {
        Body::Woin(character) => woin_play_facts(character),
        Body::Lucky(it) => {
            Points::ALL.iter().map(|&kind| (kind.label().into(), Fact::Number(it.balance(kind)))).collect()
        }
        _ => Facts::new(),
    }
}

/// The fields that are stored as parts of a sum, or as wear and tear, and that [`woin_facts`] gives as totals.
const WOIN_COVERED: [&str; 10] =
    ["attributes", "skills", "grade", "grades_off_path", "years", "health", "health_dice", "xp", "overrides", "state"];

fn woin_facts(character: &woin::Character) -> Facts {
    let mut numbers: Vec<(String, i32)> =
        Attribute::ALL.iter().map(|&it| (character.attribute_label(it).into(), character.score(it))).collect();
    numbers.extend(character.known_skills().into_iter().map(|skill| (format!("skill {}", skill.name), skill.ranks)));
    numbers.extend(character.overrides.iter().map(|(stat, it)| (format!("{} override", stat.label()), it.get())));
    let totals = [
        ("grade", character.explain_grade().value()),
        ("years", character.explain_years().value()),
        ("maximum health", character.stat(Stat::HealthMax)),
    ];
    numbers.extend(totals.map(|(label, total)| (label.into(), total)));
    numbers.into_iter().map(|(label, number)| (label, Fact::Number(number))).collect()
}

fn woin_play_facts(character: &woin::Character) -> Facts {
    let numbers = [
        ("XP", character.xp_left()),
        ("wounds", character.state.wounds.get()),
        ("Luck spent", character.state.luck_spent.get()),
        ("power points spent", character.state.power_spent.get()),
    ];
    let conditions: Vec<String> = character.state.active_conditions().map(|condition| condition.title()).collect();
    let words = [
        ("conditions", conditions.join(", ")),
        ("dying", character.dying_status().unwrap_or_default()),
        ("stance", character.state.stance.clone()),
        ("power points recovered today", yes_or_no(character.state.power_recovered)),
        ("rested today", yes_or_no(character.state.rested)),
        ("Luck refilled today", yes_or_no(character.state.luck_refilled)),
    ];
    let numbers = numbers.into_iter().map(|(label, number)| (label.into(), Fact::Number(number)));
    numbers.chain(words.map(|(label, words)| (label.into(), Fact::Words(words)))).collect()
}

pub(super) fn game_of(character: &lucky::Character, shelf: &Shelf) -> Option<lucky::Game> {
    shelf.game(character.game).cloned().or_else(|| ready_made_game(character.game))
}

fn lucky_facts(character: &lucky::Character, shelf: &Shelf) -> Facts {
    let game = game_of(character, shelf);
    let mut facts = vec![("game".into(), Fact::Words(game.as_ref().map_or("another", |game| game.title()).into()))];
    let mut number = |label: &str, number: i32| facts.push((label.into(), Fact::Number(number)));
    if let Some(game) = &game {
        for it in game.groups().iter().flat_map(|&group| game.traits(group)) {
            number(game.name_of(it.id), character.value(game, it.id));
        }
        game.active_monitors().iter().for_each(|monitor| number(monitor.title(), character.level(monitor)));
    }
    facts
}

fn yes_or_no(flag: bool) -> String {
    if flag { "yes" } else { "no" }.into()
}

/// What the sheet calls a field, or one row of it.
pub(super) fn label(field: &str) -> String {
    match field {
        "personal_trait" => "trait",
        "kind" => "role",
        "power" => "supernatural attribute",
        "psi_points" => "power points",
        "picked_skills" => "skills picked for stats",
        "uses" => "characters have",
        "growth" => "growing characters",
        "lucky" | "lucky_numbers" => "Lucky Number",
        "rings" => "trump rings",
        "abilities" => "ability",
        "monitors" => "monitor value",
        "tasks" => "check",
        "protections" => "SOAK, vulnerabilities and immunities",
        "skills" | "weapons" | "exploits" | "adjustments" | "backgrounds" | "aspects" | "seats" | "countdowns"
        | "challenges" | "powers" => field.trim_end_matches('s'),
        _ => field,
    }
    .replace('_', " ")
}

fn add_field(facts: &mut Facts, field: &str, value: &Value) {
    let holds_an_id = matches!(field, "tie_break" | "initiative_value" | "turn")
        || value.as_str().is_some_and(|text| text.parse::<RecordId>().is_ok());
    let fact = match value {
        Value::Null => return,
        _ if holds_an_id => Fact::Detail(value.clone()),
        Value::Bool(flag) => Fact::Words(yes_or_no(*flag)),
        Value::Number(number) => Fact::Words(number.to_string()),
        Value::String(text) if text.chars().count() <= 40 => Fact::Words(text.clone()),
        Value::Array(rows) if rows.iter().all(|row| row["name"].is_string()) => return add_rows(facts, field, rows),
        _ => Fact::Detail(value.clone()),
    };
    facts.push((label(field), fact));
}

/// Rows are matched by name, because a link leaves their ids out.
fn add_rows(facts: &mut Facts, field: &str, rows: &[Value]) {
    for row in rows.iter().filter(|row| row["retired"] != true) {
        let label = format!("{} {}", label(field), or_else(row["name"].as_str().unwrap_or_default(), "with no name"));
        match facts.iter_mut().find(|(known, _)| *known == label) {
            Some((_, Fact::Detail(Value::Array(namesakes)))) => namesakes.push(row.clone()),
            _ => facts.push((label, Fact::Detail(vec![row.clone()].into()))),
        }
    }
}
