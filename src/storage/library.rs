use std::sync::Arc;

use litemap::LiteMap;

use rand::RngExt;
use serde_json::Value;

use super::budget::Budgeted;
use super::json::name_rows;
use super::limits::{check_portrait, check_sizes};
use super::saving::LastSeen;
use super::{Body, Record, Shelf, Store, Usage};
use crate::basics::{Millis, RecordId, Refusal, RowId};
use crate::dice::Generator;
use crate::sheet::{Change, History, UndoStep, difference};
use crate::table::Rolls;

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub now: Millis,
    /// The last local midnight.
    pub day_began: Millis,
}

pub type Clock = Box<dyn Fn() -> Moment>;

/// Something in storage that is kept exactly as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub reason: String,
}

/// What the undo history calls a change.
#[derive(Clone, Copy, Debug)]
pub struct Edit<'a> {
    pub label: &'a str,
    /// The same for every keystroke of one stay in a field.
    pub burst: Option<u32>,
}

impl<'a> From<&'a str> for Edit<'a> {
    fn from(label: &'a str) -> Self {
        Self { label, burst: None }
    }
}

/// What a change works on.
pub struct Draft<'a> {
    pub shelf: Shelf,
    pub rng: &'a mut Generator,
    pub rolls: Rolls,
}

impl Draft<'_> {
    pub fn add(&mut self, body: Body) -> RecordId {
        let id = RecordId::random(self.rng);
        self.shelf.put(Record::new(id, body));
        id
    }

    pub fn add_copy(&mut self, record: &Record, remark: &str) -> RecordId {
        let id = RecordId::random(self.rng);
        self.shelf.put(Record { trashed: false, ..record.copy_as(id, remark) });
        id
    }
}

/// One tab's view of everything that is stored, and the only way to change it.
pub struct Library {
    pub(super) store: Budgeted,
    pub(super) clock: Clock,
    pub(super) rng: Generator,
    pub(super) shelf: Shelf,
    /// Each record as this tab last read or wrote it.
    pub(super) last_seen: LiteMap<RecordId, LastSeen>,
    pub(super) unreadable: Vec<Unreadable>,
    pub(super) history: History,
    /// Logs that storage refused, and those of removed records, which undo may bring back.
    pub(super) held_logs: LiteMap<RecordId, String>,
    pub(super) notices: Vec<String>,
}

impl Library {
    pub fn open(store: Box<dyn Store>, clock: Clock, rng: Generator) -> Self {
        let mut library = Self {
            store: Budgeted::new(store),
            clock,
            rng,
            shelf: Shelf::default(),
            last_seen: LiteMap::new(),
            unreadable: Vec::new(),
            history: History::default(),
            held_logs: LiteMap::new(),
            notices: Vec::new(),
        };
        library.refresh();
        library
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    pub fn rng(&mut self) -> &mut Generator {
        &mut self.rng
    }

    pub fn now(&self) -> Millis {
        (self.clock)().now
    }

    pub fn usage(&mut self) -> Usage {
        self.store.usage()
    }

    /// The names and stored sizes of the records that take the most space.
    pub fn largest(&self, count: usize) -> Vec<(String, usize)> {
        let mut largest: Vec<(String, usize)> = Vec::new();
        for seen in self.last_seen.values() {
            let size = super::budget::size(&seen.record.portrait, &seen.text);
            largest.insert(largest.partition_point(|(_, other)| *other >= size), (seen.record.name().into(), size));
            largest.truncate(count);
        }
        largest
    }

    /// Things that the player should be told, such as a clash between tabs. Each is handed over once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Makes a change as one undo step, and saves it. A refusal changes nothing.
    pub fn change(
        &mut self,
        edit: Edit,
        work: &mut dyn FnMut(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut draft = Draft { shelf: self.shelf.clone(), rng: &mut self.rng, rolls: Rolls::new() };
        work(&mut draft)?;
        let Draft { mut shelf, rolls, .. } = draft;
        let records = self.settle(&mut shelf)?;
        let now = self.now();
        for (id, _) in &records {
            shelf.get_mut(*id).into_iter().for_each(|record| record.modified = now);
        }
        self.shelf = shelf;
        self.save();
        let rolls: Vec<(RecordId, RowId)> =
            rolls.into_iter().map(|(id, entry)| (id, self.log_roll(id, entry))).collect();
        if !records.is_empty() || !rolls.is_empty() {
            self.history.record(UndoStep { label: edit.label.into(), records, rolls, burst: edit.burst });
        }
        Ok(())
    }

    /// Checks the records that differ from ours, names their new rows, and returns the differences.
    pub(super) fn settle(&mut self, shelf: &mut Shelf) -> Result<Vec<(RecordId, Vec<Change>)>, Refusal> {
        let whole = |before: Option<Value>, after: Option<Value>| vec![Change { path: Vec::new(), before, after }];
        let removed = self.shelf.all().filter(|old| shelf.get(old.id).is_none());
        let mut records: Vec<_> = removed.map(|old| (old.id, whole(Some(old.content()), None))).collect();
        for (&id, record) in &mut shelf.records {
            let old = self.shelf.get(id);
            if let Some(old) = old.filter(|old| Arc::ptr_eq(old, record) || *old == record) {
                *record = old.clone();
                continue;
            }
            let mut content = record.content();
            check_sizes(&content["data"])?;
            check_portrait(&record.portrait)?;
            if name_rows(&mut content["data"], &mut || self.rng.random_range(1000..100_000_000)) {
                *record = Arc::new(Record::from_content(id, record.modified, &content)?);
            }
            records.push((
                id,
                old.map_or_else(|| whole(None, Some(content.clone())), |old| difference(&old.content(), &content)),
            ));
        }
        Ok(records)
    }
}
