//! This device's preferences, and the reminder to back up.

use super::{Library, Slot};
use crate::basics::{Choice, Millis, choice};

const DAY: Millis = 24 * 60 * 60 * 1000;

choice! {
    /// Each has a key of its own and a plain string for a value.
    Setting {
        #[default]
        Theme = "theme" "Theme",
        KeepAwake = "keep-awake" "Keep the screen awake",
        RealDice = "real-dice" "Real dice",
        Table = "table" "The open table",
        Game = "game" "The game for new characters",
        InstallHintSeen = "install-hint-seen" "Install hint seen",
        LastBackup = "last-backup" "Last backup",
        RemindFrom = "remind-from" "Next backup reminder",
    }
}

impl Library {
    pub fn setting(&self, setting: Setting) -> String {
        self.store.get(&Slot::Setting.key_for(setting.key())).unwrap_or_default()
    }

    pub fn set_setting(&mut self, setting: Setting, value: &str) {
        // A preference that cannot be stored is not worth a warning of its own.
        let _ = self.store.set(&Slot::Setting.key_for(setting.key()), value);
    }

    pub fn last_backup(&self) -> Option<Millis> {
        self.setting(Setting::LastBackup).parse().ok()
    }

    pub fn note_backup(&mut self) {
        self.set_setting(Setting::LastBackup, &self.now().to_string());
        self.put_off_backup_reminder();
    }

    pub fn put_off_backup_reminder(&mut self) {
        self.set_setting(Setting::RemindFrom, &(self.now() + 7 * DAY).to_string());
    }

    pub fn changed_since_backup(&self) -> usize {
        let since = self.last_backup().unwrap_or(0);
        self.shelf.all().filter(|record| record.modified > since).count()
    }

    /// From the day after the first change, and then at most once a week.
    pub fn backup_is_due(&mut self) -> bool {
        if self.changed_since_backup() == 0 {
            return false;
        }
        let from = self.setting(Setting::RemindFrom).parse::<Millis>();
        if from.is_err() {
            let first_change = self.shelf.all().map(|record| record.modified).min().unwrap_or(0);
            self.set_setting(Setting::RemindFrom, &(first_change + DAY).to_string());
            return self.now() >= first_change + DAY;
        }
        from.is_ok_and(|from| self.now() >= from)
    }
}
