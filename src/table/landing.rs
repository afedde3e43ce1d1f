//! What an attack does to each of its targets.

use rand::Rng;

use super::foes::LEFT;
use super::{Rolls, Seat, Sheets, Strike, Table};
use crate::basics::{Refusal, RowId, Rows, Tally, listed, refuse};
use crate::dice::Roll;
use crate::sheet::LogEntry;
use crate::woin::{Character, Critical, Damage, IncomingDamage, Verdict, Weapon};

/// One target's share of a [`Strike`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Landing {
    pub target: RowId,
    pub defense: i32,
    pub verdict: Verdict,
    pub blow: IncomingDamage,
    pub(super) damage: Option<Damage>,
    /// Blank unless the hit is a critical.
    pub critical: Critical,
    /// Of the critical's choices. It starts as the one that was rolled.
    pub chosen: &'static str,
    /// What the weapon inflicts on any hit, and whether it is to.
    pub riders: Vec<(&'static str, bool)>,
}

impl Landing {
    pub(super) fn on(target: RowId, defense: i32) -> Self {
        Self { target, defense, ..Self::default() }
    }

    /// Whether it is a hit, critical or not.
    pub fn is_hit(&self) -> bool {
        self.verdict.succeeded() == Some(true)
    }

    pub(super) fn land(
        &mut self,
        target: &Character,
        weapon: &Weapon,
        blow: &IncomingDamage,
        damage: Option<&Roll>,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        self.blow = blow.clone();
        self.damage =
            damage.map(|roll| blow.meet(target, Some(roll).filter(|it| !it.dice.is_empty()), rng)).transpose()?;
        self.riders = weapon.conditions().into_iter().map(|name| (name, !blow.is_harmless_to(target))).collect();
        if self.verdict.is_critical() && blow.is_never_critical_on(target) {
            self.verdict = Verdict::Hit;
        } else if self.verdict.is_critical() {
            self.critical = Critical::of(&blow.types);
            self.chosen = self.critical.roll(rng).unwrap_or_default();
        }
        Ok(())
    }

    fn has_critical_condition(&self) -> bool {
        self.critical != Critical::default()
    }

    pub(super) fn is_certain(&self) -> bool {
        self.chosen.is_empty() && self.damage.as_ref().is_none_or(|it| it.all_dice().dice.is_empty())
    }

    /// All that it will inflict.
    pub fn conditions(&self) -> Vec<&'static str> {
        let mut all = self.critical.with_choice(self.chosen);
        for &(name, wanted) in &self.riders {
            all.extend((wanted && !all.contains(&name)).then_some(name));
        }
        all
    }

    /// From the damage rolled to what comes off health.
    pub fn explain(&self, target: &Character) -> Tally {
        self.damage.as_ref().map(|damage| self.blow.explain(target, damage)).unwrap_or_default()
    }

    /// The steps of that, such as "SOAK −4".
    pub(crate) fn steps_in_words(&self, target: &Character) -> Vec<String> {
        let tally = self.explain(target);
        tally.parts().iter().skip(1).map(|it| format!("{} {}", it.label, it.change()).trim().into()).collect()
    }
}

impl Strike {
    /// Whether it hit anyone.
    pub fn hits(&self) -> bool {
        self.landings.iter().any(Landing::is_hit)
    }

    /// Whether it is a critical whose damage type has no condition, which gives the attacker a Luck die instead.
    pub fn earns_luck(&self) -> bool {
        self.landings.iter().any(|it| it.verdict.is_critical())
            && !self.landings.iter().any(Landing::has_critical_condition)
    }

    /// The most Luck dice that this target could spend to absorb it. They do nothing to a typed number.
    pub fn may_absorb(&self, target: &Character) -> i32 {
        self.damage.as_ref().map_or(0, |roll| roll.dice.len() as i32).min(target.luck_to_spend())
    }
}

impl Table {
    /// The target is to spend one more Luck die on it or, past the most, none.
    pub fn absorb(
        &self,
        strike: &mut Strike,
        target: RowId,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let sheet = self.sheet_at(target, sheets)?;
        let most = strike.may_absorb(&sheet);
        for landing in strike.landings.iter_mut().filter(|it| it.target == target && most > 0) {
            landing.blow.luck = (landing.blow.luck + 1) % (most + 1);
            let damage = landing.blow.meet(&sheet, strike.damage.as_ref(), rng)?;
            landing.damage = landing.damage.as_ref().map(|before| damage.with_vulnerability_of(before));
        }
        Ok(())
    }

    /// Such as "8 to Kessa: 14 → 6, Bleeding".
    pub fn landing_in_words(&self, landing: &Landing, sheets: &dyn Sheets) -> String {
        let (name, conditions) = (self.name_of(landing.target, sheets), landing.conditions().join(", "));
        let Some(target) = self.sheet_at(landing.target, sheets).ok().filter(|_| landing.damage.is_some()) else {
            return format!("{} to {name}", crate::basics::or_else(&conditions, "the hit"));
        };
        let taken = landing.explain(&target);
        let words = format!("{} to {name}: {} → {}", taken.value(), target.health_left(), target.health_after(&taken));
        if conditions.is_empty() { words } else { format!("{words}, {conditions}") }
    }

    /// What applying it will do, for its button. Several targets are only named.
    pub fn strike_in_words(&self, strike: &Strike, sheets: &dyn Sheets) -> String {
        match &strike.landings.iter().filter(|it| it.is_hit()).collect::<Vec<_>>()[..] {
            [only] => self.landing_in_words(only, sheets),
            hits => {
                format!("to {}", listed(&hits.iter().map(|it| self.name_of(it.target, sheets)).collect::<Vec<_>>(), 3))
            }
        }
    }

    /// Deals its damage and inflicts its conditions, once.
    pub fn apply_strike(&mut self, strike: &Strike, sheets: &mut dyn Sheets) -> Result<Rolls, Refusal> {
        if self.open_strike.take().is_none_or(|open| open.id != strike.id) {
            return refuse("That attack has been applied already, or taken back.");
        }
        let mut rolls = Rolls::new();
        for landing in strike.landings.iter().filter(|it| it.is_hit()) {
            let whose = self.seats.row(landing.target).and_then(Seat::actor).ok_or(LEFT)?;
            let entry = self.change_seat(landing.target, sheets, |target| {
                let (before, mut entry) = (target.clone(), LogEntry::of_event("Hit", String::new()));
                if let Some(damage) = &landing.damage {
                    entry = LogEntry::of_damage(&landing.blow, damage, &landing.blow.deal_to(target, damage)?);
                }
                target.inflict_unless_immune(&landing.conditions())?;
                Ok(LogEntry { changes: target.changes_since(&before), ..entry })
            })?;
            rolls.push((whose, entry));
        }
        if strike.earns_luck() {
            self.change_seat(strike.attacker, sheets, |attacker| {
                attacker.gain_luck();
                Ok(())
            })?;
        }
        Ok(rolls)
    }
}
