//! Roll logs: a key for each record, a line of JSON for each roll, so that a roll parses none of the others.

use rand::RngExt;
use serde_json::Value;

use super::json::compact;
use super::limits::{check_sizes, parse_json};
use super::{Library, Slot};
use crate::basics::{RecordId, Refusal, RowId, Saved, from_json};
use crate::sheet::{LOG_LENGTH, LogEntry};

pub fn read_log_entry(entry: &Value) -> Result<LogEntry, Refusal> {
    check_sizes(entry)?;
    from_json(entry)
}

fn read_line(line: &str) -> Option<LogEntry> {
    read_log_entry(&parse_json(line).ok()?).ok()
}

impl LogEntry {
    pub fn compact_json(&self) -> Value {
        let mut value = self.to_json();
        compact(&mut value);
        value
    }
}

impl Library {
    fn log_text(&self, id: RecordId) -> String {
        self.held_logs.get(&id).cloned().or_else(|| self.store.get(&Slot::Log.key_for(id))).unwrap_or_default()
    }

    /// The latest rolls, newest first.
    pub fn log(&self, id: RecordId, most: usize) -> Vec<LogEntry> {
        self.log_text(id).lines().rev().filter_map(read_line).take(most).collect()
    }

    fn write_log(&mut self, id: RecordId, lines: &[&str]) {
        let text = lines[lines.len().saturating_sub(LOG_LENGTH)..].join("\n");
        match self.store.set_within_share(Slot::Log, &Slot::Log.key_for(id), &text) {
            Ok(()) => self.held_logs.remove(&id),
            Err(_) => self.held_logs.insert(id, text),
        };
    }

    /// Adds a roll to a log without making an undo step of it, and returns its id.
    pub fn log_roll(&mut self, id: RecordId, mut entry: LogEntry) -> RowId {
        (entry.id, entry.at) = (self.rng.random_range(1..1_000_000_000), self.now());
        entry.title = entry.title.chars().take(200).collect();
        let (text, line) = (self.log_text(id), entry.compact_json().to_string());
        self.write_log(id, &text.lines().chain([line.as_str()]).collect::<Vec<_>>());
        entry.id
    }

    pub fn amend_roll(&mut self, id: RecordId, roll: RowId, amend: &dyn Fn(&mut LogEntry)) {
        let text = self.log_text(id);
        let mut lines: Vec<&str> = text.lines().collect();
        let found = lines
            .iter()
            .enumerate()
            .rev()
            .find_map(|(at, line)| Some((at, read_line(line).filter(|it| it.id == roll)?)));
        if let Some((at, mut entry)) = found {
            amend(&mut entry);
            let line = entry.compact_json().to_string();
            lines[at] = &line;
            self.write_log(id, &lines);
        }
    }

    /// Takes in rolls from a file, oldest first, among those that are here.
    pub(super) fn merge_log(&mut self, id: RecordId, arriving: &[LogEntry]) {
        let text = self.log_text(id);
        let mut rolls: Vec<(Option<LogEntry>, String)> =
            text.lines().map(|line| (read_line(line), line.into())).collect();
        let count = rolls.len();
        for entry in arriving {
            if !rolls
                .iter()
                .filter_map(|(known, _)| known.as_ref())
                .any(|known| (known.id, known.at) == (entry.id, entry.at))
            {
                let at = rolls.iter().rposition(|(known, _)| known.as_ref().is_none_or(|known| known.at <= entry.at));
                rolls.insert(at.map_or(0, |at| at + 1), (Some(entry.clone()), entry.compact_json().to_string()));
            }
        }
        if rolls.len() > count {
            self.write_log(id, &rolls.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>());
        }
    }

    pub(super) fn shelve_log(&mut self, id: RecordId) {
        let text = self.log_text(id);
        self.store.remove(&Slot::Log.key_for(id));
        if !text.is_empty() {
            self.held_logs.insert(id, text);
        }
    }

    pub(super) fn retry_log(&mut self, id: RecordId) {
        if let Some(text) = self.held_logs.get(&id).cloned() {
            self.write_log(id, &text.lines().collect::<Vec<_>>());
        }
    }
}
