//! Roll logs: a key for each record, a line of JSON for each roll, so that a roll parses none of the others.
//! A line that cannot be read is passed over, and kept.

use rand::RngExt;
use serde_json::Value;

use super::{Library, StoreFull};
use crate::basics::{Millis, RecordId, RowId};
use crate::sheet::{LOG_LENGTH, LogEntry};
use crate::storage::format::{Slot, parse_json, read_log_entry};

/// Whose log the Dice page's rolls go in.
pub(crate) const DICE_LOG: RecordId = RecordId::fixed(0);

/// Rolls older than this many give way to a new one. Sooner than lose any of these, the page says "Not saved".
const RECENT_ROLLS: usize = 25;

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

impl Library {
    fn stored_lines(&self, id: RecordId) -> Vec<String> {
        self.store.get(&Slot::Log.key_for(id)).unwrap_or_default().lines().map(str::to_owned).collect()
    }

    /// Oldest first, with those that storage has not taken.
    fn log_lines(&self, id: RecordId) -> Vec<String> {
        match self.waiting_rolls.get(&id) {
            Some(waiting) => interleave(waiting.clone(), self.stored_lines(id)),
            None => self.stored_lines(id),
        }
    }

    /// The latest rolls, newest first.
    pub fn log(&self, id: RecordId, most: usize) -> Vec<LogEntry> {
        let text = match self.waiting_rolls.contains_key(&id) {
            true => self.log_lines(id).join("\n"),
            false => self.store.get(&Slot::Log.key_for(id)).unwrap_or_default(),
        };
        text.lines().rev().filter_map(read_line).take(most).collect()
    }

    /// The same for one seat, out of its table's log.
    pub fn log_of_seat(&self, table: RecordId, seat: RowId, most: usize) -> Vec<LogEntry> {
        let (lines, number) = (self.log_lines(table), seat.to_string());
        let likely = lines.iter().rev().filter(|line| line.contains(&number)).filter_map(|line| read_line(line));
        likely.filter(|entry| entry.seat == Some(seat)).take(most).collect()
    }

    /// For a file, oldest first. A line that cannot be read goes as text.
    pub(crate) fn log_as_json(&self, id: RecordId) -> Vec<Value> {
        let as_json = |line: String| read_line(&line).map_or_else(|| line.as_str().into(), |entry| entry.as_line());
        self.log_lines(id).into_iter().map(as_json).collect()
    }

    /// With too little room the oldest rolls give way, until only `fewest` are left.
    fn write_log(&mut self, id: RecordId, lines: &[String], fewest: usize) -> Result<(), StoreFull> {
        let mut count = lines.len().min(LOG_LENGTH);
        loop {
            let (old, recent) = lines.split_at(lines.len() - count);
            let kept: Vec<&str> =
                old.iter().filter(|it| read_line(it).is_none()).chain(recent).map(|it| &**it).collect();
            let written = self.store.set_within_share(Slot::Log, &Slot::Log.key_for(id), &kept.join("\n"));
            if written.is_ok() || count <= fewest {
                return written;
            }
            count = fewest.max(count * 3 / 4);
        }
    }

    fn save_log(&mut self, id: RecordId, mut lines: Vec<String>) {
        if self.write_log(id, &lines, RECENT_ROLLS).is_ok() {
            self.waiting_rolls.remove(&id);
        } else {
            let stored = self.stored_lines(id);
            lines.retain(|line| !stored.contains(line));
            self.waiting_rolls.insert(id, lines.split_off(lines.len().saturating_sub(LOG_LENGTH)));
        }
    }

    /// Adds a roll to a log without making an undo step of it, and returns its id.
    pub fn log_roll(&mut self, id: RecordId, mut entry: LogEntry) -> RowId {
        (entry.id, entry.at) = (self.rng.random_range(1..1_000_000_000), self.now());
        entry.title = entry.title.chars().take(200).collect();
        let mut lines = self.log_lines(id);
        lines.push(entry.as_line().to_string());
        self.save_log(id, lines);
        entry.id
    }

    pub fn amend_roll(&mut self, id: RecordId, roll: RowId, amend: &dyn Fn(&mut LogEntry)) {
        let mut lines = self.log_lines(id);
        let found = lines.iter_mut().rev().find_map(|line| Some((read_line(line).filter(|it| it.id == roll)?, line)));
        if let Some((mut entry, line)) = found {
            amend(&mut entry);
            *line = entry.as_line().to_string();
            self.save_log(id, lines);
        }
    }

    /// Takes in lines from a file or the trash, among those that are here, as far as there is room.
    pub(crate) fn take_in_log(&mut self, id: RecordId, arriving: Vec<String>) {
        let here = self.stored_lines(id);
        let count = here.len();
        let lines = interleave(here, arriving);
        if lines.len() > count {
            let _ = self.write_log(id, &lines, count.clamp(1, RECENT_ROLLS));
        }
    }

    pub(super) fn shelve_log(&mut self, id: RecordId) {
        self.shelved.entry(id).or_default().log = self.log_lines(id);
        self.waiting_rolls.remove(&id);
        self.store.remove(&Slot::Log.key_for(id));
    }

    pub(super) fn retry_rolls(&mut self) {
        for id in self.waiting_rolls.keys().copied().collect::<Vec<_>>() {
            self.save_log(id, self.log_lines(id));
        }
    }
}
