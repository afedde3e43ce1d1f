//! Log entries from what has happened in either game.

use super::log::{EntryKind, LogEntry, LoggedRoll, Mark, Repeat};
use crate::basics::{Choice, Tally};
use crate::dice::Roll;
use crate::lucky::{self, Attempt, Monitor, Test, Throw};
use crate::woin::{Check, Damage, HouseRules, IncomingDamage, Outcome, Verdict};

impl LoggedRoll {
    pub fn of(dice: Option<Roll>, verdict: Verdict) -> Self {
        let mark = match verdict.succeeded() {
            Some(false) => Mark::Failed,
            _ if verdict.is_critical() => Mark::Critical,
            _ => Mark::Plain,
        };
        Self { dice, verdict: verdict.label().into(), mark, ..Self::default() }
    }
}

impl LogEntry {
    pub fn of_roll(title: &str, roll: Roll, verdict: Verdict) -> Self {
        Self::of_logged(title, LoggedRoll::of(Some(roll), verdict))
    }

    pub fn of_logged(title: &str, roll: LoggedRoll) -> Self {
        Self { title: title.into(), kind: EntryKind::Roll(roll), ..Self::default() }
    }

    pub fn of_outcome(outcome: Outcome, check: Option<Check>) -> Self {
        let Outcome { plan, roll, verdict, detail } = outcome;
        let pool = if plan.basis.takes_luck() { plan.sources() } else { String::new() };
        let roll = LoggedRoll { pool, ..LoggedRoll::of(Some(roll), verdict) };
        Self { detail, again: check.map(Repeat::Check), ..Self::of_logged(&plan.title, roll) }
    }

    /// A roll from the sheet. With no target, it says which benchmarks it beats.
    pub fn of_check(outcome: Outcome, check: Check, rules: &HouseRules) -> Self {
        let is_open = outcome.plan.target.is_none() && check.basis.takes_hook() && !check.recovers_power;
        let beaten = rules.beaten_by(outcome.roll.total);
        let mut entry = Self::of_outcome(outcome, check.basis.takes_luck().then_some(check));
        match &mut entry.kind {
            EntryKind::Roll(roll) if is_open && roll.mark != Mark::Failed => {
                roll.verdict = beaten.map_or("Beats no benchmark".into(), |it| format!("Beats {it}"));
            }
            _ => {}
        }
        entry
    }

    /// For a roll whose critical is rewarded in another way, so that the sheet offers no Luck die for it.
    pub fn with_luck_taken(mut self) -> Self {
        if let EntryKind::Roll(roll) = &mut self.kind {
            roll.luck_taken = true;
        }
        self
    }

    /// Such as damage, healing or a spent Luck die.
    pub fn of_event(title: &str, changes: String) -> Self {
        Self { title: title.into(), changes, ..Self::default() }
    }

    /// Such as a turn's bleeding.
    pub fn of_rolled_event(title: &str, roll: Roll) -> Self {
        Self { title: title.into(), kind: EntryKind::Event(Some(roll)), ..Self::default() }
    }

    /// A hit that was taken, with its sum.
    pub fn of_damage(blow: &IncomingDamage, damage: &Damage, taken: &Tally) -> Self {
        let steps =
            taken.parts().iter().skip(1).map(|part| format!("{} {}; ", part.label, part.change()).replace(" ;", ";"));
        let detail = format!("{}{} taken", steps.collect::<String>(), taken.value());
        let title =
            if blow.types.is_empty() { "Incoming damage".into() } else { format!("Incoming damage ({})", blow.types) };
        Self { detail, ..Self::of_rolled_event(&title, damage.all_dice()) }
    }

    pub fn of_throw(title: &str, throw: Throw, test: Option<Test>) -> Self {
        let (detail, again) = (throw.ranks(), test.map(Repeat::Test));
        Self { title: title.into(), detail, kind: EntryKind::Throw(throw), again, ..Self::default() }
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
}
