//! What a roll means, and what it does to the sheet.

use rand::Rng;

use super::{Basis, Character, Check, Plan};
use crate::basics::{Refusal, Rows, choice, counted};
use crate::dice::{Roll, Typed};

choice! {
    Verdict {
        #[default]
        Rolled = "rolled" "",
        Success = "success" "Success",
        Critical = "critical" "Critical success",
        Failure = "failure" "Failure",
        Hit = "hit" "Hit",
        CriticalHit = "critical-hit" "Critical hit",
        Miss = "miss" "Miss",
    }
}

impl Verdict {
    pub fn of_check(roll: &Roll, target: Option<i32>) -> Self {
        match target {
            None => Self::Rolled,
            Some(target) if roll.total < target => Self::Failure,
            Some(_) if roll.three_sixes => Self::Critical,
            Some(_) => Self::Success,
        }
    }

    fn of_attack(roll: &Roll, defense: Option<i32>) -> Self {
        match Self::of_check(roll, defense) {
            Self::Critical => Self::CriticalHit,
            Self::Success => Self::Hit,
            _ if roll.three_sixes => Self::Hit,
            Self::Failure => Self::Miss,
            other => other,
        }
    }

    /// `None` when there was nothing to beat.
    pub fn succeeded(self) -> Option<bool> {
        (self != Self::Rolled).then_some(!matches!(self, Self::Failure | Self::Miss))
    }

    pub fn is_critical(self) -> bool {
        matches!(self, Self::Critical | Self::CriticalHit)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub plan: Plan,
    pub roll: Roll,
    pub verdict: Verdict,
    /// Such as "against 16" or "2 dice left".
    pub detail: String,
}

impl Character {
    /// Rolls the check, or takes the typed result, and spends its Luck.
    pub fn roll(&mut self, check: &Check, typed: Option<Typed>, rng: &mut dyn Rng) -> Result<Outcome, Refusal> {
        let plan = self.plan(check)?;
        self.spend_luck(plan.luck)?;
        let mut roll = Roll::typed_or_rolled(typed, &plan.pool, rng);
        let mut verdict = Verdict::of_check(&roll, plan.target);
        let mut detail = match plan.target {
            Some(target) => format!("against {target}"),
            None if roll.three_sixes && check.basis.takes_target() => "three sixes".into(),
            None => String::new(),
        };
        match check.basis {
            Basis::Attack => verdict = Verdict::of_attack(&roll, plan.target),
            Basis::Damage => roll.total = roll.total.max(0),
            Basis::Rest => {
                detail = format!("{} health restored", roll.total.clamp(0, self.state.wounds.get()));
                self.heal(roll.total);
                self.state.rested = true;
            }
            Basis::ShakeOff => {
                verdict = if verdict == Verdict::Failure { verdict } else { Verdict::Success };
                if let Some(condition) = check.row.and_then(|row| self.state.conditions.row_mut(row)) {
                    condition.off = verdict == Verdict::Success;
                }
            }
            Basis::Dying => {
                let mut countdown = self.dying().unwrap_or_default();
                roll.total = countdown.take_turn(&roll)?;
                detail = format!("removed; {} left", counted(countdown.dice.get(), "die", "dice"));
                self.state.dying = Some(countdown);
            }
            Basis::Attribute | Basis::Initiative | Basis::Perception => {}
        }
        // A slip of the finger is pointed out, and not refused: the table may know something that the sheet does not.
        let possible = plan.pool.lowest()..=plan.pool.highest().unwrap_or(i32::MAX);
        if check.basis != Basis::Dying && typed.is_some_and(|typed| !possible.contains(&typed.total)) {
            detail = format!("{detail} (not possible on {})", plan.pool_in_words()).trim().into();
        }
        Ok(Outcome { plan, roll, verdict, detail })
    }
}
