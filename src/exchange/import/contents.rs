//! What a file, a link or a paste turned out to hold.

use crate::basics::{RecordId, choice};
use crate::exchange::handover::Part;
use crate::exchange::item::Item;
use crate::exchange::link::substance;
use crate::storage::{DICE_LOG, Library, Unreadable};

const NOBODY_HERE: &str = "This hand-back is for characters that are not in this browser. If yours is in an installed \
                           Pipsheet, open that and tap Scan. If the game master made yours, ask them to Share it first.";

choice! {
    Source {
        #[default]
        File = "file" "Pipsheet file",
        Link = "link" "Share link",
        HandBack = "hand-back" "Hand-back",
        StatBlock = "stat-block" "WOIN stat block",
        Foundry = "foundry" "Foundry VTT actor",
        Several = "several" "Several files",
    }
}

/// Whatever was read, before anything is stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub source: Source,
    pub items: Vec<Item>,
    pub unreadable: Vec<Unreadable>,
    /// Some of it carries no portraits, logs or row ids.
    pub(super) from_link: bool,
    /// They become items once they are laid over the versions that are here.
    pub(super) handed_back: Vec<Part>,
    pub(super) extras: Extras,
}

/// What a file holds beside its records.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Extras {
    pub is_backup: bool,
    /// Its table is only a holder for some encounters.
    pub is_adventure: bool,
    pub settings: Vec<(&'static str, String)>,
    /// As they are stored: the Dice page's log, and the lines of any other that could not be read.
    pub log_lines: Vec<(RecordId, Vec<String>)>,
}

impl Contents {
    pub fn is_an_adventure(&self) -> bool {
        self.extras.is_adventure
    }

    pub(super) fn of(source: Source, items: Vec<Item>) -> Self {
        Self { source, items, from_link: matches!(source, Source::Link | Source::HandBack), ..Self::default() }
    }

    pub fn is_a_hand_back(&self) -> bool {
        self.source == Source::HandBack
    }

    /// Finds this device's characters in a hand-back. Returns what was wrong.
    pub(super) fn open_hand_back(&mut self, library: &Library) -> Vec<String> {
        let (parts, mut problems) = (std::mem::take(&mut self.handed_back), Vec::new());
        for opened in parts.iter().filter_map(|part| part.open(library)) {
            match opened {
                Ok((record, _)) if self.items.iter().any(|item| item.record.id == record.id) => {}
                Ok((record, sent)) => self.items.push(Item { record, sent, ..Item::default() }),
                Err(refusal) => problems.push(refusal.0),
            }
        }
        if !parts.is_empty() && self.items.is_empty() && problems.is_empty() {
            problems.push(NOBODY_HERE.into());
        }
        problems
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty() && self.unreadable.is_empty() && !self.has_extras()
    }

    /// Whether it brings settings or rolls that belong to no record.
    pub(crate) fn has_extras(&self) -> bool {
        let has_dice_log = self.extras.log_lines.iter().any(|(id, lines)| *id == DICE_LOG && !lines.is_empty());
        has_dice_log || !self.extras.settings.is_empty()
    }

    /// Takes in another file's.
    pub(super) fn join(mut self, other: Self) -> Self {
        let earlier = self.items.len();
        for mut item in other.items {
            let same_id = self.items[..earlier].iter().find(|known| known.record.id == item.record.id && !item.foreign);
            // Two characters bring the one game. A second version of a record comes in beside the first.
            if same_id.is_none_or(|known| substance(&known.record, true) != substance(&item.record, true)) {
                item.foreign |= same_id.is_some();
                self.items.push(item);
            }
        }
        self.source = Source::Several;
        self.unreadable.extend(other.unreadable);
        self.handed_back.extend(other.handed_back);
        self.from_link |= other.from_link;
        self.extras.is_backup |= other.extras.is_backup;
        self.extras.settings.extend(other.extras.settings);
        self.extras.log_lines.extend(other.extras.log_lines);
        self
    }
}
