use serde::{Deserialize, Serialize};

use crate::basics::{Choice, Millis, RowId, Tally};
use crate::dice::Roll;
use crate::lucky::{self, Attempt, Meaning, Monitor, Test, Throw};
use crate::woin::{Check, Damage, HouseRules, IncomingDamage, Outcome, Verdict};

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
    pub verdict: String,
    pub detail: String,
    /// Where every die came from.
    pub pool: String,
    /// What it did to the sheet, such as "Luck 2 → 1".
    pub changes: String,
    /// Something that happened to the character, and not a roll of their own.
    pub event: bool,
    pub failed: bool,
    pub critical: bool,
    /// A critical offers no Luck die.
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
        let Outcome { plan, roll, verdict, detail } = outcome;
        let pool = if plan.basis.takes_luck() { plan.sources() } else { String::new() };
        Self { detail, pool, check, ..Self::of_roll(&plan.title, roll, verdict) }
    }

    /// A roll from the sheet. With no target, it says which benchmarks it beats.
    pub fn of_check(outcome: Outcome, check: Check, rules: &HouseRules) -> Self {
        let is_open = outcome.plan.target.is_none() && check.basis.takes_hook() && !check.recovers_power;
        let beaten =
            rules.beaten_by(outcome.roll.total).map_or("Beats no benchmark".into(), |it| format!("Beats {it}"));
        let entry = Self::of_outcome(outcome, check.basis.takes_luck().then_some(check));
        if is_open && !entry.failed { Self { verdict: beaten, ..entry } } else { entry }
    }

    /// Such as damage, healing or a spent Luck die.
    pub fn of_event(title: &str, changes: String) -> Self {
        Self { title: title.into(), changes, event: true, ..Self::default() }
    }

    /// A hit that was taken, with its sum.
    pub fn of_damage(blow: &IncomingDamage, damage: &Damage, taken: &Tally) -> Self {
        let steps =
            taken.parts().iter().skip(1).map(|part| format!("{} {}; ", part.label, part.change()).replace(" ;", ";"));
        let detail = format!("{}{} taken", steps.collect::<String>(), taken.value());
        let title =
            if blow.types.is_empty() { "Incoming damage".into() } else { format!("Incoming damage ({})", blow.types) };
        Self { detail, roll: Some(damage.all_dice()), ..Self::of_event(&title, String::new()) }
    }

    /// Whether it was a critical or, with no target to go by, may have been.
    pub(crate) fn may_be_critical(&self) -> bool {
        let untargeted =
            !self.failed && self.check.as_ref().is_some_and(|it| it.basis.takes_target() && it.target.is_none());
        self.critical || (untargeted && self.roll.as_ref().is_some_and(|roll| roll.three_sixes))
    }

    pub(crate) fn has_total(&self) -> bool {
        self.roll.is_some() || self.throw.is_some()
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

    /// A plain Lucky Number challenge, which can be rolled again.
    pub(crate) fn of_test(test: &Test, attempt: &Attempt, throw: Throw) -> Self {
        let mut entry = Self::of_throw(&test.title(&attempt.name), throw, Some(test.clone()));
        entry.detail.extend(attempt.miracle.then_some("; the storyteller decides what it means"));
        entry
    }

    /// Damage that has come off a Lucky Number character's track.
    pub(crate) fn of_harm(track: &Monitor, before: i32, sheet: &lucky::Character) -> Self {
        let after = sheet.level(track);
        let end = if after == 0 && before > 0 { ": it has run out" } else { "" };
        Self::of_event("Incoming damage", format!("{} {before} → {after}{end}", track.title()))
    }

    pub fn total(&self) -> i32 {
        self.roll.as_ref().map(|roll| roll.total).or(self.throw.as_ref().map(|throw| throw.total)).unwrap_or(0)
    }

    /// One line, for a screen reader.
    pub fn as_text(&self) -> String {
        self.text_with("", if self.event { &self.changes } else { "" })
    }

    /// The same with its pool and what it changed, for a chat window.
    pub fn in_full(&self) -> String {
        self.text_with(&self.pool, &self.changes)
    }

    fn text_with(&self, pool: &str, changes: &str) -> String {
        let faces = |throw: &Throw| throw.faces.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
        let dice = self.roll.as_ref().map(Roll::spelled_out).or(self.throw.as_ref().map(faces)).unwrap_or_default();
        let mut text = if self.has_total() { format!("{}: {}", self.title, self.total()) } else { self.title.clone() };
        if !self.who.is_empty() {
            text = format!("{}: {text}", self.who);
        }
        let parts = [
            (" [", dice.as_str(), "]"),
            (" ", &self.detail, ""),
            (". ", &self.verdict, ""),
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
