//! Updating a character from another device's version of it.

use serde_json::Value;

use super::ancestry::Ancestry;
use super::clash::Clash;
use super::merge::{Disagreement, Merger, for_merging, from_merged, renumber_receipts, same, sold_twice};
use super::news::{debts, news};
use super::travelling::{travelling, with_local_parts_of};
use super::versions::{Sent, Version, Versions};
use crate::basics::Refusal;
use crate::exchange::differences::game_of;
use crate::storage::{Body, Library, Record, RecordKind, Shelf};

/// What merging another version into the one that is here comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Update {
    /// What it changes here. Empty for nothing.
    pub news: Vec<String>,
    pub clashes: Vec<Clash>,
    /// What adding up both sides has come to, where that is likely to be one thing entered twice.
    pub warnings: Vec<String>,
    /// Without one, nobody can tell what either side has removed.
    pub has_common_version: bool,
    pub is_from_the_table: bool,
    /// It has come to a table that seats the character.
    pub is_from_the_player: bool,
    /// All of it had arrived already.
    pub(crate) is_old: bool,
    pub(crate) merged: Body,
}

/// What two versions are merged against.
struct Base {
    sheet: Value,
    is_exact: bool,
}

impl Update {
    /// `answers` are the clashes as they were last shown. Any other takes its default.
    pub(crate) fn of(
        library: &Library,
        mine: &Record,
        theirs: &Record,
        sent: &Sent,
        answers: &[Clash],
    ) -> Result<Self, Refusal> {
        let is_from_the_table = sent.handed_back_since.is_some();
        let is_from_the_player = !is_from_the_table && is_seated(mine, library.shelf());
        let versions = Versions::of(library, mine.id).unwrap_or_default();
        let (here, there) = (versions.ancestry_of(mine), sent.version_among(&versions));
        let unchanged = Self {
            has_common_version: true,
            is_from_the_table,
            is_from_the_player,
            merged: mine.body.clone(),
            ..Self::default()
        };
        if !there.is_empty() && here.includes(&there) {
            return Ok(Self { is_old: true, ..unchanged });
        }

        let shelf = library.shelf();
        let game = if let Body::Lucky(sheet) = &mine.body { game_of(sheet, shelf) } else { None };
        let shaped = |sheet: &Value| Some(for_merging(&Body::from_json(mine.kind(), sheet).ok()?, game.as_ref()));
        let base = base_at(&here.shared_with(&there), &versions, &shaped);
        let my_body = with_local_parts_of(None, mine.body.clone());
        let mut their_body = Body::from_json(theirs.kind(), &travelling(&theirs.body))?;
        if let (Body::Woin(mine), Body::Woin(theirs), Some(_)) = (&my_body, &mut their_body, &base) {
            renumber_receipts(mine, theirs);
        }
        let (my_sheet, their_sheet) = (for_merging(&my_body, game.as_ref()), for_merging(&their_body, game.as_ref()));

        let defaults = Defaults {
            knows_who_changed_what: base.as_ref().is_some_and(|it| it.is_exact),
            table_is_here: is_from_the_player,
            theirs_is_later: theirs.modified > mine.modified,
        };
        let mut clashes = Vec::new();
        let mut settle = |it: Disagreement| {
            let mut clash = Clash::of(&it, [&mine.body, &theirs.body], shelf);
            let answer = answers.get(clashes.len()).filter(|answer| answer.is_the_same_question(&clash));
            clash.takes_theirs = answer.map_or_else(|| defaults.take_theirs(&it), |answer| answer.takes_theirs);
            let value = if clash.takes_theirs { it.theirs } else { it.mine };
            clashes.push(clash);
            value.clone()
        };
        let mut merger = Merger::new(defaults.knows_who_changed_what, &mut settle);
        let mut merged = merger.merge(base.as_ref().map(|it| &it.sheet), &my_sheet, &their_sheet);
        if is_from_the_table {
            // A hand-back has none.
            merged["notes"] = my_sheet["notes"].clone();
        }

        let merged = from_merged(merged, &my_body, &their_body)
            .map_err(|refusal| format!("The two versions of {} cannot be merged. {refusal}", mine.name()))?;
        let unchanged = Self { clashes, has_common_version: base.is_some(), ..unchanged };
        if same(&merged.to_json(), &my_body.to_json()) {
            return Ok(unchanged);
        }
        let merged = with_local_parts_of(Some(&mine.body), merged);
        let twice = base.iter().flat_map(|base| sold_twice(&base.sheet, &my_sheet, &their_sheet));
        let twice =
            twice.map(|name| format!("{name} has gone on both devices. If both sold it, its price is counted twice."));
        let warnings = twice.chain(debts([&mine.body, &theirs.body], &merged)).collect();
        Ok(Self { news: news(&mine.body, &merged, shelf), warnings, merged, ..unchanged })
    }

    /// Such as "From the table: 10 XP, 50 gold, health 28 → 19."
    pub fn in_words(&self) -> String {
        match (self.news.is_empty(), self.is_from_the_table) {
            (true, _) if !self.clashes.is_empty() => "With these answers, nothing here changes.".into(),
            (true, true) => "Nothing new from the table.".into(),
            (true, false) => "Nothing new: yours has it all.".into(),
            (false, true) => format!("From the table: {}.", self.news.join(", ")),
            (false, false) => format!("New in this one: {}.", self.news.join(", ")),
        }
    }
}

fn is_seated(record: &Record, shelf: &Shelf) -> bool {
    let mut tables = shelf.of_kinds(&[RecordKind::Table]).into_iter().filter_map(|it| shelf.table(it.id));
    tables.any(|table| table.seats.saved().contains(&record.id))
}

/// The sheet as it stood with just this much in it. Two updates that crossed have both gone into what follows them, and
/// the base is then the two merged. Failing that, it is the latest version that went into it.
fn base_at(shared: &Ancestry, versions: &Versions, shaped: &dyn Fn(&Value) -> Option<Value>) -> Option<Base> {
    let within: Vec<&Version> = versions.all.iter().filter(|it| shared.includes(&it.ancestry)).collect();
    let latest = within.iter().max_by_key(|it| it.ancestry.length())?;
    let sheet = shaped(&latest.sheet)?;
    if latest.ancestry == *shared {
        return Some(Base { sheet, is_exact: true });
    }
    let crossed = within.iter().filter(|it| it.ancestry.joined_with(&latest.ancestry) == *shared);
    let Some(other) = crossed.max_by_key(|it| it.ancestry.length()) else {
        return Some(Base { sheet, is_exact: false });
    };
    let earlier = base_at(&latest.ancestry.shared_with(&other.ancestry), versions, shaped);
    // Each side has answered for itself, so the base agrees with neither.
    let mut unknown = |it: Disagreement| match it {
        Disagreement { mine: Value::Null, theirs: kept, .. } | Disagreement { mine: kept, theirs: Value::Null, .. } => {
            kept.clone()
        }
        _ => "\0".into(),
    };
    let is_exact = earlier.as_ref().is_some_and(|it| it.is_exact);
    let sheet =
        Merger::new(is_exact, &mut unknown).merge(earlier.as_ref().map(|it| &it.sheet), &sheet, &shaped(&other.sheet)?);
    Some(Base { sheet, is_exact })
}

/// How a clash is answered until the player says otherwise.
struct Defaults {
    knows_who_changed_what: bool,
    table_is_here: bool,
    theirs_is_later: bool,
}

impl Defaults {
    fn take_theirs(&self, it: &Disagreement) -> bool {
        let (first, last) = (it.path.first().map_or("", String::as_str), it.path.last().map_or("", String::as_str));
        let amount = |value: &Value| value.as_f64().or(value["wounds"].as_f64());
        match amount(it.mine).zip(amount(it.theirs)) {
            _ if it.mine.is_null() || it.theirs.is_null() => it.mine.is_null(),
            // Scores, money and wounds are all added to. A track is taken from.
            Some((mine, theirs)) if !self.knows_who_changed_what => (theirs > mine) != (last == "level"),
            None if !self.knows_who_changed_what => self.theirs_is_later,
            // Play is the table's to say, and the build its player's.
            _ if matches!(first, "state" | "tracks") || matches!(last, "used" | "wear" | "mp_spent") => {
                !self.table_is_here
            }
            _ => self.table_is_here,
        }
    }
}
