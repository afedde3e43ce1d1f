//! A disagreement between two versions, as a question in the game's words.

use serde_json::Value;

use super::merge::Disagreement;
use crate::basics::{Choice, Decimal, RowId, Rows};
use crate::exchange::differences::{game_of, label};
use crate::storage::{Body, Shelf};
use crate::woin::{Attribute, Stat};
use crate::{lucky, woin};

const MOST_LETTERS: usize = 60;

/// Something that both sides have changed, and that does not add up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clash {
    /// Such as "Health".
    pub what: String,
    pub here: String,
    pub there: String,
    pub takes_theirs: bool,
}

impl Clash {
    pub(super) fn of(it: &Disagreement, [mine, theirs]: [&Body; 2], shelf: &Shelf) -> Self {
        let path: Vec<&str> = it.path.iter().map(String::as_str).collect();
        let on_the_sheet = |body: &Body| match body {
            Body::Woin(sheet) => woin_figure(&path, sheet),
            Body::Lucky(sheet) => lucky_figure(&path, sheet, shelf),
            _ => None,
        };
        let (what, here, there) = match on_the_sheet(mine).zip(on_the_sheet(theirs)) {
            Some(((what, here), (_, there))) if here != there => (what, here, there),
            _ => (place_in_words(&path), in_words(it.mine, &path), in_words(it.theirs, &path)),
        };
        let mut letters = what.chars();
        let what = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        Self { what, here, there, takes_theirs: false }
    }

    pub(super) fn is_the_same_question(&self, other: &Self) -> bool {
        (&self.what, &self.here, &self.there) == (&other.what, &other.here, &other.there)
    }
}

/// The figure that the sheet shows, where what is stored is only a part of it.
fn woin_figure(path: &[&str], sheet: &woin::Character) -> Option<(String, String)> {
    let figure = |what: &str, number: i32| Some((what.to_owned(), number.to_string()));
    match *path {
        ["state", "hurt"] => {
            let dying = sheet.dying_status().map(|status| format!(" ({status})")).unwrap_or_default();
            Some(("Health".into(), format!("{}{dying}", sheet.health_left())))
        }
        ["state", "luck_spent"] => figure("Luck", sheet.luck_left()),
        ["state", "power_spent"] => figure(sheet.power.points(), sheet.power_left()),
        ["state", "held_stance"] => Some(("Stance".into(), in_words(&sheet.state.stance.as_str().into(), path))),
        ["health"] => figure("Maximum health", sheet.stat(Stat::HealthMax)),
        ["purse"] if sheet.owed == Decimal::default() => Some(("Money".into(), sheet.sum_in_words(sheet.money))),
        ["purse"] => Some(("Money".into(), format!("{} owed", sheet.sum_in_words(sheet.owed)))),
        ["attributes", key] => Attribute::named(key).and_then(|it| figure(sheet.attribute_label(it), sheet.score(it))),
        ["skills", row, "ranks"] => figure(&row[1..], sheet.skill(&row[1..]).ranks),
        _ => None,
    }
}

fn lucky_figure(path: &[&str], sheet: &lucky::Character, shelf: &Shelf) -> Option<(String, String)> {
    let game = game_of(sheet, shelf)?;
    let id: RowId = path.get(1)?.parse().ok()?;
    match path[0] {
        "tracks" => game.monitors.row(id).map(|it| (it.title().into(), sheet.level(it).to_string())),
        "ratings" => Some((game.name_of(id).into(), sheet.value(&game, id).to_string())),
        _ => None,
    }
}

/// Such as "Longsword, quality": the innermost row that has a name, and the field.
fn place_in_words(path: &[&str]) -> String {
    let row = path.iter().filter_map(|step| step.strip_prefix('#')).rfind(|name| !name.is_empty());
    let field = path.iter().rfind(|step| !step.starts_with('#')).map(|field| label(field)).unwrap_or_default();
    match row {
        Some(row) if path.last().is_some_and(|last| last.starts_with('#')) => row.into(),
        Some(row) => format!("{row}, {field}"),
        None => field,
    }
}

fn in_words(value: &Value, path: &[&str]) -> String {
    let is_a_row = path.last().is_some_and(|last| last.starts_with('#'));
    match value {
        Value::Null if is_a_row => "removed".into(),
        Value::Null => "none".into(),
        Value::Bool(flag) => if *flag { "yes" } else { "no" }.into(),
        Value::String(text) if text.trim().is_empty() => "none".into(),
        Value::String(text) if text.chars().count() > MOST_LETTERS => {
            format!("{}…", text.chars().take(MOST_LETTERS).collect::<String>())
        }
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(faces) if faces.iter().all(Value::is_number) => {
            faces.iter().map(Value::to_string).collect::<Vec<_>>().join(" and ")
        }
        _ => "changed".into(),
    }
}
