//! Roll logs: a key for each record, a line of JSON for each roll, so that a roll parses none of the others.
//! A line that cannot be read is passed over, and kept.

use litemap::LiteMap;
use serde_json::Value;

use super::budget::BudgetedStore;
use crate::basics::{Millis, RecordId, RowId};
use crate::sheet::{LOG_LENGTH, LogEntry};
use crate::storage::format::{Slot, parse_json, read_log_entry};

/// Whose log the Dice page's rolls go in.
pub(crate) const DICE_LOG: RecordId = RecordId::fixed(0);

/// Every record's log. Each keeps its latest [`LOG_LENGTH`] entries, however long the others are.
pub struct Logs {
    store: BudgetedStore,
    /// Lines that storage refused.
    waiting: LiteMap<RecordId, Vec<String>>,
    /// Logs that Undo may want back, in the order that they were removed.
    removed: Vec<(RecordId, Vec<String>)>,
}

impl Logs {
    pub(super) fn new(store: BudgetedStore) -> Self {
        Self { store, waiting: LiteMap::new(), removed: Vec::new() }
    }

    fn stored_text(&self, id: RecordId) -> String {
        self.store.get(&Slot::Log.key_for(id)).unwrap_or_default()
    }

    fn stored_lines(&self, id: RecordId) -> Vec<String> {
        self.stored_text(id).lines().map(str::to_owned).collect()
    }

    /// Oldest first, with those that storage has not taken.
    fn lines(&self, id: RecordId) -> Vec<String> {
        match self.waiting.get(&id) {
            Some(waiting) => interleave(waiting.clone(), self.stored_lines(id)),
            None => self.stored_lines(id),
        }
    }

    /// Newest first.
    pub fn latest(&self, id: RecordId, most: usize) -> Vec<LogEntry> {
        let text = if self.waiting.contains_key(&id) { self.lines(id).join("\n") } else { self.stored_text(id) };
        text.lines().rev().filter_map(read_line).take(most).collect()
    }

    /// The same for one seat, out of its table's log.
    pub fn latest_of_seat(&self, table: RecordId, seat: RowId, most: usize) -> Vec<LogEntry> {
        let (lines, number) = (self.lines(table), seat.to_string());
        let likely = lines.iter().rev().filter(|line| line.contains(&number)).filter_map(|line| read_line(line));
        likely.filter(|entry| entry.seat == Some(seat)).take(most).collect()
    }

    /// For a file, oldest first. A line that cannot be read goes as text.
    pub(crate) fn as_json(&self, id: RecordId) -> Vec<Value> {
        let as_json = |line: String| read_line(&line).map_or_else(|| line.as_str().into(), |entry| entry.as_line());
        self.lines(id).into_iter().map(as_json).collect()
    }

    /// Stores them all, or else leaves the stored log as it is and holds the new lines.
    fn save(&mut self, id: RecordId, mut lines: Vec<String>) {
        let past_its_length: Vec<String> = lines.drain(..lines.len().saturating_sub(LOG_LENGTH)).collect();
        lines.splice(..0, past_its_length.into_iter().filter(|line| read_line(line).is_none()));
        if self.store.set(&Slot::Log.key_for(id), &lines.join("\n")).is_ok() {
            self.waiting.remove(&id);
        } else {
            let stored = self.stored_lines(id);
            lines.retain(|line| !stored.contains(line));
            self.waiting.insert(id, lines);
        }
    }

    pub(super) fn add(&mut self, id: RecordId, entry: &LogEntry) {
        let mut lines = self.lines(id);
        lines.push(entry.as_line().to_string());
        self.save(id, lines);
    }

    pub(super) fn mark_undone(&mut self, id: RecordId, roll: RowId, undone: bool) {
        let mut lines = self.lines(id);
        let found = lines.iter_mut().rev().find_map(|line| Some((read_line(line).filter(|it| it.id == roll)?, line)));
        if let Some((entry, line)) = found {
            *line = LogEntry { undone, ..entry }.as_line().to_string();
            self.save(id, lines);
        }
    }

    /// Takes in lines from a file, among those that are here.
    pub(crate) fn take_in(&mut self, id: RecordId, arriving: Vec<String>) {
        let here = self.lines(id);
        let count = here.len();
        let lines = interleave(here, arriving);
        if lines.len() > count {
            self.save(id, lines);
        }
    }

    pub(super) fn remove(&mut self, id: RecordId) {
        self.removed.push((id, self.lines(id)));
        self.waiting.remove(&id);
        self.store.remove(&Slot::Log.key_for(id));
    }

    /// Takes back the last [`Logs::remove`] of this log.
    pub(super) fn put_back(&mut self, id: RecordId) {
        if let Some(at) = self.removed.iter().rposition(|(whose, _)| *whose == id) {
            let (_, lines) = self.removed.remove(at);
            self.take_in(id, lines);
        }
    }

    pub(super) fn is_all_saved(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn retry(&mut self) {
        for id in self.waiting.keys().copied().collect::<Vec<_>>() {
            self.save(id, self.lines(id));
        }
    }
}

fn read_line(line: &str) -> Option<LogEntry> {
    read_log_entry(&parse_json(line).ok()?).ok()
}

/// Both sets of lines in order of time. Where both have one roll, that of `winning` is taken.
fn interleave(winning: Vec<String>, others: Vec<String>) -> Vec<String> {
    let stamp = |line: &str| read_line(line).map(|entry| (entry.at, entry.id));
    let mut lines: Vec<(Option<(Millis, RowId)>, String)> = winning.into_iter().map(|it| (stamp(&it), it)).collect();
    let mut after = 0;
    for line in others {
        let new = stamp(&line);
        let is_same = |(known, text): &(_, String)| if new.is_some() { *known == new } else { *text == line };
        if let Some(at) = lines.iter().position(is_same) {
            after = after.max(at + 1);
            continue;
        }
        let is_later = |known: Option<(Millis, _)>| known.zip(new).is_none_or(|(known, new)| known.0 > new.0);
        let at = (after..lines.len()).find(|&at| lines[at].0.is_some() && is_later(lines[at].0)).unwrap_or(lines.len());
        lines.insert(at, (new, line));
        after = at + 1;
    }
    lines.into_iter().map(|(_, line)| line).collect()
}
