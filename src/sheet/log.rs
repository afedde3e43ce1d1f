//! One entry of a roll log, and how it reads.

use serde::{Deserialize, Serialize};

use crate::basics::{Millis, RowId, choice};
use crate::dice::Roll;
use crate::lucky::{Meaning, Test, Throw};
use crate::woin::Check;

pub const LOG_LENGTH: usize = 200;

/// A roll of either game, as it fell, or something else that happened in play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LogEntry {
    pub id: RowId,
    pub at: Millis,
    /// In a table's log: whose it is, by name and by seat.
    pub who: String,
    pub seat: Option<RowId>,
    pub title: String,
    pub detail: String,
    /// What it did to the sheet, such as "Luck 2 → 1".
    pub changes: String,
    pub undone: bool,
    pub kind: EntryKind,
    pub again: Option<Repeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    /// Something that happened to the character, and not a roll of their own, with any dice that settled it.
    Event(Option<Roll>),
    Roll(LoggedRoll),
    /// A Lucky Number roll, which has its verdict in it.
    Throw(Throw),
}

impl Default for EntryKind {
    fn default() -> Self {
        Self::Event(None)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LoggedRoll {
    /// `None` where the table was only told whether it hit.
    pub dice: Option<Roll>,
    pub verdict: String,
    pub mark: Mark,
    /// Where every die came from.
    pub pool: String,
    /// A critical offers no Luck die.
    pub luck_taken: bool,
}

choice! {
    /// How a verdict stands out.
    Mark { #[default] Plain = "plain" "Plain", Failed = "failed" "Failed", Critical = "critical" "Critical" }
}

/// What "Roll again" rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Repeat {
    Check(Check),
    Test(Test),
    /// The Dice page's address, after its `?`.
    Query(String),
}

impl LogEntry {
    pub fn is_event(&self) -> bool {
        matches!(self.kind, EntryKind::Event(_))
    }

    pub fn roll(&self) -> Option<&Roll> {
        match &self.kind {
            EntryKind::Event(dice) | EntryKind::Roll(LoggedRoll { dice, .. }) => dice.as_ref(),
            EntryKind::Throw(_) => None,
        }
    }

    pub fn throw(&self) -> Option<&Throw> {
        if let EntryKind::Throw(throw) = &self.kind { Some(throw) } else { None }
    }

    pub fn check(&self) -> Option<&Check> {
        if let Some(Repeat::Check(check)) = &self.again { Some(check) } else { None }
    }

    pub fn pool(&self) -> &str {
        if let EntryKind::Roll(roll) = &self.kind { &roll.pool } else { "" }
    }

    pub fn verdict(&self) -> String {
        match &self.kind {
            EntryKind::Event(_) => String::new(),
            EntryKind::Roll(roll) => roll.verdict.clone(),
            EntryKind::Throw(throw) => throw.verdict(),
        }
    }

    pub fn mark(&self) -> Mark {
        match &self.kind {
            EntryKind::Roll(roll) => roll.mark,
            EntryKind::Throw(throw) if throw.lucky == Some(Meaning::Critical) => Mark::Critical,
            EntryKind::Throw(throw) if !throw.passed => Mark::Failed,
            _ => Mark::Plain,
        }
    }

    /// Whether it was a critical or, with no target to go by, may have been.
    pub(crate) fn may_be_critical(&self) -> bool {
        let untargeted = self.check().is_some_and(|check| check.basis.takes_target() && check.target.is_none());
        match self.mark() {
            Mark::Plain => untargeted && self.roll().is_some_and(|roll| roll.three_sixes),
            mark => mark == Mark::Critical,
        }
    }

    pub fn is_luck_taken(&self) -> bool {
        matches!(&self.kind, EntryKind::Roll(roll) if roll.luck_taken)
    }

    pub(crate) fn has_total(&self) -> bool {
        self.roll().is_some() || self.throw().is_some()
    }

    pub fn total(&self) -> i32 {
        self.roll().map(|roll| roll.total).or(self.throw().map(|throw| throw.total)).unwrap_or(0)
    }

    /// One line, for a screen reader.
    pub fn as_text(&self) -> String {
        self.text_with("", if self.is_event() { &self.changes } else { "" })
    }

    /// The same with its pool and what it changed, for a chat window.
    pub fn in_full(&self) -> String {
        self.text_with(self.pool(), &self.changes)
    }

    fn text_with(&self, pool: &str, changes: &str) -> String {
        let faces = |throw: &Throw| throw.faces.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
        let dice = self.roll().map(Roll::spelled_out).or(self.throw().map(faces)).unwrap_or_default();
        let mut text = if self.has_total() { format!("{}: {}", self.title, self.total()) } else { self.title.clone() };
        if !self.who.is_empty() {
            text = format!("{}: {text}", self.who);
        }
        let parts = [
            (" [", dice.as_str(), "]"),
            (" ", &self.detail, ""),
            (". ", &self.verdict(), ""),
            (". Pool: ", pool, ""),
            (". ", changes, ""),
        ];
        for (before, part, after) in parts {
            if !part.is_empty() {
                text.extend([before, part, after]);
            }
        }
        text + if self.undone { " (undone)" } else { "" }
    }
}
