//! What a roll means, and what it does to the sheet.

use rand::Rng;

use super::{Basis, Check, Plan};
use crate::basics::{Choice, Refusal, Rows, Tally, choice, counted};
use crate::dice::{Roll, Typed};
use crate::woin::actions::ChosenAction;
use crate::woin::character::{Character, Feature, OutcomeKind, Takes};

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

    pub fn of_attack(roll: &Roll, defense: Option<i32>) -> Self {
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

impl Check {
    /// Rolls the check, or takes the typed result, and spends its Luck and whatever its action costs.
    /// A typed result that the dice cannot show is refused, and nothing is spent.
    pub fn roll(&self, character: &mut Character, typed: Option<Typed>, rng: &mut dyn Rng) -> Result<Outcome, Refusal> {
        let (plan, caution) = (self.plan(character)?, self.caution(character));
        let roll = match self.basis {
            Basis::Dying => character.dying().unwrap_or_default().roll_turn(typed.map(|sixes| sixes.total), rng)?,
            _ => Roll::typed_or_rolled(typed, &plan.pool, rng)?,
        };
        let detail = against_what(character, self, &plan, &roll);
        pay_for(character, self, &plan)?;
        let verdict = match self.basis {
            Basis::Attack => Verdict::of_attack(&roll, plan.target),
            _ => Verdict::of_check(&roll, plan.target),
        };
        let mut outcome = Outcome { detail, plan, roll, verdict };
        follow_through(character, self, &mut outcome)?;
        if let Some(remark) = caution {
            outcome.detail = format!("{} ({remark})", outcome.detail).trim().into();
        }
        Ok(outcome)
    }

    /// The hour passes for them even where it can heal nothing, which the refusal explains.
    pub fn rest_for_an_hour(character: &mut Character, rng: &mut dyn Rng) -> Result<Outcome, Refusal> {
        Self { basis: Basis::Rest, ..Self::default() }
            .roll(character, None, rng)
            .inspect_err(|_| character.let_an_hour_pass())
    }
}

fn pay_for(character: &mut Character, check: &Check, plan: &Plan) -> Result<(), Refusal> {
    let chosen = check.its_action(character);
    let words = chosen.as_ref().map(ChosenAction::words).unwrap_or_default();
    let cost = chosen.filter(|_| check.basis.uses_an_action()).map(|it| it.cost());
    let attribute = check.attribute.map_or("", |it| character.attribute_label(it));

    character.spend_luck(plan.luck)?;
    cost.map_or(Ok(()), |cost| cost.pay(character))?;
    character.state.use_up_effects(&|name, perk| check.has_used(name, perk, &words, attribute));
    Ok(())
}

fn against_what(character: &Character, check: &Check, plan: &Plan, roll: &Roll) -> String {
    let chosen = check.its_action(character).filter(|_| check.basis == Basis::Attack);
    let (mut words, defense) = (Vec::new(), chosen.as_ref().and_then(ChosenAction::defense));
    match (plan.target, check.basis) {
        // A spell has a number of its own, even where its target's defense is not known.
        (Some(target), Basis::Attack) if check.target.is_none() && roll.total >= target => {
            let defense = defense.unwrap_or_default().key();
            words.push(format!("against {target}, unless {defense} defense is over {}", roll.total));
        }
        (Some(target), _) => words.push(format!("against {target}")),
        (None, Basis::Attack) => {
            words.extend(defense.map(|it| format!("against {} defense", it.key())));
        }
        _ => {}
    }
    words.extend(
        (plan.target.is_none() && roll.three_sixes && check.basis.takes_target()).then(|| "three sixes".into()),
    );
    if chosen.is_some_and(|it| it.has(OutcomeKind::CalledShot)) && check.against.words.is_none() {
        words.push("must beat vital defense too".into());
    }
    words.join(", ")
}

/// What the roll does to the sheet.
fn follow_through(character: &mut Character, check: &Check, outcome: &mut Outcome) -> Result<(), Refusal> {
    let Outcome { roll, verdict, detail, .. } = outcome;
    match check.basis {
        Basis::Damage => {
            roll.total = roll.total.max(0);
            let chosen = check.chosen(character)?;
            let sixes = roll.faces().filter(|&face| face == 6).count() as i32;
            let sixes = (sixes > 0 && chosen.deals_damage()).then(|| counted(sixes, "six", "sixes"));
            let damage_type = Some(chosen.damage_type()).filter(|it| !it.is_empty());
            *detail = damage_type.into_iter().chain(sixes).collect::<Vec<_>>().join(", ");
        }
        Basis::Rest => {
            *detail = format!("{} health restored", roll.total.clamp(0, character.health_missing()));
            character.receive_healing(roll.total)?;
            character.state.rested = true;
            character.let_an_hour_pass();
        }
        Basis::ShakeOff => {
            *verdict = if *verdict == Verdict::Failure { *verdict } else { Verdict::Success };
            character.spend_time(Takes::Action);
            character.state.turn.shaken.retain(|&row| Some(row) != check.row);
            character.state.turn.shaken.extend(check.row.filter(|_| *verdict == Verdict::Failure));
            if let Some(condition) = check.row.and_then(|row| character.state.conditions.row_mut(row)) {
                condition.off = *verdict == Verdict::Success;
            }
        }
        Basis::Dying => {
            let mut countdown = character.dying().unwrap_or_default();
            countdown.take_turn(roll);
            *detail = format!("removed; {} left", counted(countdown.dice.get(), "die", "dice"));
            character.state.dying = Some(countdown);
        }
        Basis::Attribute if check.recovers_power => {
            let mut points = Tally::default();
            Feature::PowerPoints.apply_about(character, points.add("", roll.total), &|of| of.trim() == "recovery");
            *detail = format!("{} PP", points.value());
            character.regain_power(points.value());
        }
        Basis::Attribute | Basis::Initiative | Basis::Perception | Basis::Attack | Basis::Action | Basis::Use => {}
    }
    Ok(())
}
