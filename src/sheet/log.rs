use serde::{Deserialize, Serialize};

use crate::basics::{Choice, Millis, RowId};
use crate::dice::Roll;
use crate::lucky::{Meaning, Test, Throw};
use crate::woin::{Check, Outcome, Verdict};

pub const LOG_LENGTH: usize = 200;

/// A roll of either game, as it fell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LogEntry {
    pub id: RowId,
    pub at: Millis,
    pub title: String,
    pub verdict: String,
    pub detail: String,
    pub failed: bool,
    pub critical: bool,
    /// A critical's Luck die has been taken.
    pub luck_taken: bool,
    pub undone: bool,
    pub roll: Option<Roll>,
    pub throw: Option<Throw>,
    /// What to roll again.
    pub check: Option<Check>,
    pub test: Option<Test>,
    /// The Dice page's address, after its `?`.
    pub query: String,
}

impl LogEntry {
    pub fn of_roll(title: &str, roll: Roll, verdict: Verdict) -> Self {
        let (failed, critical) = (verdict.succeeded() == Some(false), verdict.is_critical());
        Self {
            title: title.into(),
            verdict: verdict.label().into(),
            failed,
            critical,
            roll: Some(roll),
            ..Self::default()
        }
    }

    pub fn of_outcome(outcome: Outcome, check: Option<Check>) -> Self {
        Self { detail: outcome.detail, check, ..Self::of_roll(&outcome.plan.title, outcome.roll, outcome.verdict) }
    }

    pub fn of_throw(title: &str, throw: Throw, test: Option<Test>) -> Self {
        Self {
            title: title.into(),
            verdict: throw.verdict(),
            detail: throw.ranks(),
            failed: !throw.passed,
            critical: throw.lucky == Some(Meaning::Critical),
            throw: Some(throw),
            test,
            ..Self::default()
        }
    }

    pub fn total(&self) -> i32 {
        self.roll.as_ref().map(|roll| roll.total).or(self.throw.as_ref().map(|throw| throw.total)).unwrap_or(0)
    }

    /// One line, for a chat window or a screen reader.
    pub fn as_text(&self) -> String {
        let faces = |throw: &Throw| throw.faces.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
        let dice = self.roll.as_ref().map(Roll::spelled_out).or(self.throw.as_ref().map(faces)).unwrap_or_default();
        let mut text = format!("{}: {}", self.title, self.total());
        for (before, part, after) in [(" [", dice.as_str(), "]"), (" ", &self.detail, ""), (". ", &self.verdict, "")] {
            if !part.is_empty() {
                text.extend([before, part, after]);
            }
        }
        text + if self.undone { " (undone)" } else { "" }
    }
}
