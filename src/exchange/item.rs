use super::handover::Sent;
use super::pasted::PastedText;
use crate::basics::{RecordId, Refusal};
use crate::sheet::LogEntry;
use crate::storage::{Body, Record, read_envelope};
use crate::woin::{Character, Stat};

/// One record that has been read, and not yet stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub record: Record,
    /// Oldest first.
    pub log: Vec<LogEntry>,
    /// What was not understood, or did not add up.
    pub warnings: Vec<String>,
    /// Printed numbers that differ from the formulas, and so became overrides.
    pub printed: Vec<Stat>,
    /// It came from another tool, and gets an id as it is added.
    pub foreign: bool,
    /// Which version of a character it is.
    pub sent: Sent,
    /// In a backup, the versions that were handed over, as they were stored.
    pub versions: String,
    /// The stat block that it was read from.
    pub pasted: PastedText,
}

impl Item {
    /// A character from another tool, held to the same limits as our own.
    pub(super) fn foreign(character: Character, warnings: Vec<String>, printed: Vec<Stat>) -> Result<Self, Refusal> {
        let record = Record::new(RecordId::default(), Body::Woin(character.into()));
        let record = read_envelope(record.envelope(), &|_| None).map_err(|error| error.to_string())?.record;
        Ok(Self { record, warnings, printed, foreign: true, ..Self::default() })
    }

    /// A form tells rows apart by their ids, which they would otherwise get only as they are stored.
    pub(super) fn name_new_rows(&mut self) {
        if let Ok(stored) = read_envelope(self.record.envelope(), &|_| None) {
            self.record = stored.record;
        }
    }

    /// Lets the formulas stand instead of the printed numbers.
    pub fn drop_printed(&mut self) {
        if let Body::Woin(character) = &mut self.record.body {
            self.printed.drain(..).for_each(|stat| character.set_override(stat, None));
        }
    }
}
