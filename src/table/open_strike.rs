//! What is kept of a hit between its roll and its Apply, so that a restart does not lose it.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::strike::typed_number;
use super::{Aim, Landing, Sheets, Strike, Table};
use crate::basics::{Int, RowId};
use crate::dice::{Generator, Roll, Typed};
use crate::woin::{Check, IncomingDamage, Verdict};

/// A target, by its seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mark {
    pub id: RowId,
    pub defense: Int<0, 999_999>,
    pub verdict: Verdict,
}

/// The totals of a [`Strike`]. Its dice are in the log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OpenStrike {
    pub id: RowId,
    pub attacker: RowId,
    pub check: Check,
    pub total: Option<Int<0, 99_999>>,
    pub damage: Option<Int<0, 99_999>>,
    pub sixes: Int<0, 9999>,
    pub marks: Vec<Mark>,
}

/// For a vulnerability's dice and a critical's condition. The id is random, and gives the same ones after a restart.
pub(super) fn landing_dice(strike: RowId) -> Generator {
    Generator::seed_from_u64(strike.into())
}

impl Strike {
    pub(super) fn kept(&self, check: &Check, typed_sixes: i32) -> OpenStrike {
        let sixes = |roll: &Roll| {
            if roll.is_typed() { typed_sixes } else { roll.faces().filter(|&face| face == 6).count() as i32 }
        };
        let mark = |it: &Landing| Mark { id: it.target, defense: it.defense.into(), verdict: it.verdict };
        OpenStrike {
            id: self.id,
            attacker: self.attacker,
            check: check.clone(),
            total: self.attack.as_ref().map(|roll| roll.total.into()),
            damage: self.damage.as_ref().map(|roll| roll.total.into()),
            sixes: self.damage.as_ref().map_or(0, sixes).into(),
            marks: self.landings.iter().map(mark).collect(),
        }
    }
}

impl Table {
    /// Whether this is the strike that waits to be applied.
    pub fn is_open(&self, strike: &Strike) -> bool {
        self.open_strike.as_ref().is_some_and(|open| open.id == strike.id)
    }

    /// The hit that waits, with the damage that has since been typed for it in the place of its own.
    pub fn with_typed_damage(&self, strike: &Strike, aim: &Aim, sheets: &dyn Sheets) -> Option<Strike> {
        let is_the_same_attack = aim.real.total.trim().is_empty()
            && strike.landings.iter().map(|it| &it.target).eq(&aim.targets)
            && self.is_open(strike);
        let total = typed_number(&aim.real.damage, "damage").ok()??;
        let open = self.open_strike.clone().filter(|_| is_the_same_attack)?;
        let attacker = self.sheet_at(open.attacker, sheets).ok()?;
        let damage = Roll::typed(Typed::total(total), &aim.damage_check(&attacker).plan(&attacker).ok()?.pool).ok()?;
        let typed =
            self.strike_from(&OpenStrike { damage: Some(total.into()), sixes: aim.real.sixes.into(), ..open }, sheets)?;
        let as_chosen =
            |(new, old): (Landing, &Landing)| Landing { chosen: old.chosen, riders: old.riders.clone(), ..new };
        let landings = typed.landings.into_iter().zip(&strike.landings).map(as_chosen).collect();
        Some(Strike { damage: Some(damage), landings, ..strike.clone() })
    }

    /// The strike that waits to be applied.
    pub fn resume_strike(&self, sheets: &dyn Sheets) -> Option<Strike> {
        self.strike_from(self.open_strike.as_ref()?, sheets)
    }

    fn strike_from(&self, open: &OpenStrike, sheets: &dyn Sheets) -> Option<Strike> {
        let (attacker, rng) = (self.sheet_at(open.attacker, sheets).ok()?, &mut landing_dice(open.id));
        let as_roll = |total: Int<0, 99_999>| Roll::without_dice(total.get(), false);
        let (damage, total) = (open.damage.map(as_roll), open.damage.map_or(0, Int::get));
        let blow = IncomingDamage {
            amount: total.to_string(),
            sixes: open.sixes.get().min(total / 6),
            ..open.check.incoming_damage(&attacker).ok()?
        };

        let mut landings = Vec::new();
        for mark in &open.marks {
            let mut landing = Landing::on(mark.id, mark.defense.get());
            landing.verdict = mark.verdict;
            if landing.is_hit() {
                let (target, weapon) = (self.sheet_at(mark.id, sheets).ok()?, open.check.weapon(&attacker).ok()?);
                landing.land(&target, &weapon, &blow, damage.as_ref(), rng).ok()?;
            }
            landings.push(landing);
        }
        Some(Strike { id: open.id, attacker: open.attacker, attack: open.total.map(as_roll), damage, landings })
    }
}
