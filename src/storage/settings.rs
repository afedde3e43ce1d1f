//! This device's preferences.

use super::{Library, Slot};
use crate::basics::{Choice, choice};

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

impl Setting {
    /// Whether it is the player's choice, and so goes in a backup. The rest are notes about this device.
    pub(crate) fn is_preference(self) -> bool {
        !matches!(self, Self::InstallHintSeen | Self::LastBackup | Self::RemindFrom)
    }
}

impl Library {
    pub fn setting(&self, setting: Setting) -> String {
        let waiting = self.waiting_settings.get(&setting).cloned();
        waiting.or_else(|| self.store.get(&Slot::Setting.key_for(setting.key()))).unwrap_or_default()
    }

    /// One that cannot be stored holds in this tab until it can, and is not worth a warning of its own.
    pub fn set_setting(&mut self, setting: Setting, value: &str) {
        self.waiting_settings.insert(setting, value.into());
        self.retry_settings();
    }

    pub(super) fn retry_settings(&mut self) {
        let store = &mut self.store;
        self.waiting_settings.retain(|setting, value| store.set(&Slot::Setting.key_for(setting.key()), value).is_err());
    }
}
