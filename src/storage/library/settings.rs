//! This device's preferences.

use litemap::LiteMap;

use super::budget::BudgetedStore;
use crate::basics::{Choice, Saved, choice, from_json};
use crate::storage::format::{Slot, parse_json};
use crate::woin::HouseRules;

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

/// The key of the house rules that a new WOIN character starts with, which are stored as JSON.
const HOUSE_RULES: &str = "house-rules";

/// The keys of the player's own choices, which go in a backup. The other settings are notes about this device.
pub(crate) fn preferences() -> impl Iterator<Item = &'static str> {
    use Setting::{Game, KeepAwake, RealDice, Table, Theme};
    [Theme, KeepAwake, RealDice, Table, Game].into_iter().map(Setting::key).chain([HOUSE_RULES])
}

pub struct Settings {
    store: BudgetedStore,
    /// Those that storage refused. They hold in this tab until it takes them.
    waiting: LiteMap<&'static str, String>,
}

impl Settings {
    pub(super) fn new(store: BudgetedStore) -> Self {
        Self { store, waiting: LiteMap::new() }
    }

    pub fn get(&self, setting: Setting) -> String {
        self.get_at(setting.key())
    }

    pub fn set(&mut self, setting: Setting, value: &str) {
        self.set_at(setting.key(), value);
    }

    pub(crate) fn get_at(&self, key: &str) -> String {
        let waiting = self.waiting.get(key).cloned();
        waiting.or_else(|| self.store.get(&Slot::Setting.key_for(key))).unwrap_or_default()
    }

    pub(crate) fn set_at(&mut self, key: &'static str, value: &str) {
        self.waiting.insert(key, value.into());
        self.retry();
    }

    pub(crate) fn has_unsaved_preferences(&self) -> bool {
        preferences().any(|key| self.waiting.contains_key(key))
    }

    pub(super) fn retry(&mut self) {
        self.waiting.retain(|key, value| self.store.set(&Slot::Setting.key_for(key), value).is_err());
    }

    /// What a new WOIN character starts with.
    pub fn house_rules(&self) -> HouseRules {
        parse_json(&self.get_at(HOUSE_RULES)).and_then(|json| from_json(&json)).unwrap_or_default()
    }

    /// It changes no character that is there already.
    pub fn set_house_rules(&mut self, rules: &HouseRules) {
        self.set_at(HOUSE_RULES, &rules.to_json().to_string());
    }
}
