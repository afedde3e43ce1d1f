//! What the last backup held, and the reminder to make another.

use super::{Library, Setting};
use crate::basics::Millis;
use crate::storage::format::{Record, Slot};

const DAY: Millis = 24 * 60 * 60 * 1000;

/// Dates alone would miss a record that was last edited before the backup, and imported after it.
fn contents_key() -> String {
    Slot::Setting.key_for("backed-up")
}

/// Names one version of a record: the end of its id, and its date.
fn version_mark(record: &Record) -> String {
    format!("{}{:x}", &record.id.to_string()[30..], record.modified)
}

impl Library {
    pub fn last_backup(&self) -> Option<Millis> {
        self.setting(Setting::LastBackup).parse().ok()
    }

    pub fn note_backup(&mut self) {
        self.flush();
        let now = self.now().to_string();
        let marks: Vec<String> = self.shelf.all().map(|record| version_mark(record)).collect();
        // With no room for the list, the dates have to do.
        let _ = self.store.set(&contents_key(), &format!("{now} {}", marks.join(" ")));
        self.set_setting(Setting::LastBackup, &now);
        self.put_off_backup_reminder();
    }

    pub fn put_off_backup_reminder(&mut self) {
        self.set_setting(Setting::RemindFrom, &(self.now() + 7 * DAY).to_string());
    }

    pub fn changed_since_backup(&self) -> usize {
        let (since, contents) = (self.last_backup().unwrap_or(0), self.store.get(&contents_key()).unwrap_or_default());
        let lists_the_last = contents.starts_with(&format!("{since} "));
        let is_missing = |record: &Record| {
            if lists_the_last { !contents.contains(&version_mark(record)) } else { record.modified > since }
        };
        self.shelf.all().filter(|record| is_missing(record)).count()
    }

    fn remind_from(&self) -> Millis {
        let first_change = || self.shelf.all().map(|record| record.modified).min().unwrap_or(0);
        self.setting(Setting::RemindFrom).parse().unwrap_or_else(|_| first_change() + DAY)
    }

    /// From the day after the first change, and then at most once a week.
    pub fn needs_backup(&self) -> bool {
        self.now() >= self.remind_from() && self.changed_since_backup() > 0
    }

    /// As [`Library::needs_backup`]. It also notes the day of the first change, which later edits would hide.
    pub fn backup_is_due(&mut self) -> bool {
        if self.setting(Setting::RemindFrom).is_empty() && self.changed_since_backup() > 0 {
            self.set_setting(Setting::RemindFrom, &self.remind_from().to_string());
        }
        self.needs_backup()
    }
}
