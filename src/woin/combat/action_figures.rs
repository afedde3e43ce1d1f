//! An action at one target, as bare numbers. The odds and the forecast are both worked from these.

use super::Critical;
use super::damage::DamageChange;
use crate::basics::Refusal;
use crate::dice::Term;
use crate::woin::character::{Character, Defense, Stat};
use crate::woin::rolls::{Basis, Check};

#[derive(Clone, Debug, Default)]
pub(crate) struct ActionFigures {
    /// `None` if it has no roll to succeed.
    pub roll: Option<Term>,
    /// What its dice must reach, without any flat bonus.
    pub target: i32,
    /// `None` unless it is an attack.
    pub against: Option<Defense>,
    pub vital_defense: i32,
    /// `None` if it has no roll of damage or healing, or its target is immune.
    pub amount: Option<AmountFigures>,
    /// The attack dice that buy a damage die, if any can.
    pub trade_cost: Option<i32>,
    pub damage_type: String,
    pub is_never_critical: bool,
}

/// A roll of damage or healing, and what stands in its way.
#[derive(Clone, Debug, Default)]
pub(crate) struct AmountFigures {
    pub dice: i32,
    pub flat: i32,
    vulnerable: i32,
    changes: Vec<DamageChange>,
    pub soak: i32,
}

impl AmountFigures {
    /// A vulnerability at most doubles them.
    pub fn with_vulnerability(&self, dice: i32) -> i32 {
        dice + self.vulnerable.min(dice)
    }

    /// What riders leave of a total, before SOAK.
    pub fn changed(&self, total: i32) -> i32 {
        self.changes.iter().fold(total.max(0), |total, change| change.of(total))
    }
}

/// Each six deals 1 through any SOAK.
pub(crate) fn taken_through(soak: i32, total: i32, sixes: i32) -> i32 {
    (total - soak).max(sixes.min(total))
}

impl ActionFigures {
    pub fn critical(&self) -> Critical {
        if self.is_never_critical { Critical::default() } else { Critical::of(&self.damage_type) }
    }
}

impl Check {
    /// For one that has been aimed at the target.
    pub(crate) fn figures(&self, user: &Character, target: &Character) -> Result<ActionFigures, Refusal> {
        let (plan, chosen) = (self.plan(user)?, self.chosen(user)?);
        let (hit, deals_damage) = (chosen.incoming_damage(), chosen.deals_damage());
        let rolled = self.settled(user).damage_roll().plan(user).ok();
        let amount = rolled.filter(|_| !deals_damage || !hit.is_harmless_to(target)).map(|plan| {
            let plain = AmountFigures { dice: plan.dice.value(), flat: plan.flat.value(), ..AmountFigures::default() };
            if !deals_damage {
                return plain;
            }
            AmountFigures {
                vulnerable: hit.vulnerability_of(target).unwrap_or(0),
                changes: hit.changes.iter().map(|(_, change)| *change).collect(),
                soak: hit.soak_of(target).value(),
                ..plain
            }
        });
        Ok(ActionFigures {
            roll: plan.pool.terms().first().copied(),
            target: plan.target.unwrap_or(0) - plan.flat.value(),
            against: chosen.defense(),
            vital_defense: target.stat(Stat::VitalDefense) - plan.flat.value(),
            amount,
            trade_cost: (self.basis == Basis::Attack && deals_damage).then(|| user.house_rules.trade_cost()),
            is_never_critical: hit.is_never_critical_on(target),
            damage_type: hit.types,
        })
    }
}
