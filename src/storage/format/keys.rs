use crate::basics::{Choice, RecordId, choice};

choice! {
    /// What a key holds.
    Slot {
        #[default]
        Record = "record" "Characters, games and tables",
        Encounters = "encounters" "Prepared encounters",
        Portrait = "portrait" "Portraits",
        Log = "log" "Roll logs",
        RestorePoint = "restore" "Restore points",
        Versions = "versions" "Versions that were handed over",
        Kept = "kept" "Unreadable records",
        Setting = "setting" "Settings",
    }
}

impl Slot {
    pub fn key_for(self, name: impl std::fmt::Display) -> String {
        format!("pipsheet:{}:{name}", self.key())
    }
}

/// One of our keys, taken apart: `pipsheet:<slot>:<name>`.
pub struct StoreKey<'a> {
    pub slot: Slot,
    pub name: &'a str,
}

impl<'a> StoreKey<'a> {
    pub fn read(key: &'a str) -> Option<Self> {
        let (slot, name) = key.strip_prefix("pipsheet:")?.split_once(':')?;
        Some(Self { slot: Slot::ALL.iter().copied().find(|known| known.key() == slot)?, name })
    }

    pub fn record_id(&self) -> Option<RecordId> {
        self.name.parse().ok().filter(|id: &RecordId| id.to_string() == self.name)
    }
}
