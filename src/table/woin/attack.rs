//! An attack that has been rolled, and what it does to each of its targets.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::aim::{RealDice, WoinAim};
use crate::basics::{Int, Refusal, RowId, Rows, Tally, listed, or_else, rows};
use crate::dice::{Generator, Roll, Typed, read_notation, stored_roll};
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatants, Rolls, Seats, Sheets};
use crate::table::roster::LEFT;
use crate::woin::{Character, Critical, Damage, Defense, IncomingDamage, Verdict, Weapon};

/// One who was attacked, and what has been chosen for the hit on them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Target {
    /// Their seat.
    pub id: RowId,
    pub defense: Int<0, 999_999>,
    pub verdict: Verdict,
    /// Their Luck dice that are to absorb damage.
    pub luck: Int<0, 99>,
    /// A critical's condition. Blank leaves it to the dice.
    pub condition: String,
    /// The weapon's conditions that have been tapped off or, for one who is immune to it, on.
    pub toggled: Vec<String>,
}

rows!(Target);

/// It needs nothing more of the attacker, who may have left by the time that it is applied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WoinAttack {
    pub attacker: RowId,
    pub(super) weapon: Weapon,
    /// `None` if only the damage was typed.
    #[serde(with = "stored_roll")]
    pub to_hit: Option<Roll>,
    /// `None` for a miss, or for an attack that deals none.
    #[serde(with = "stored_roll")]
    pub damage: Option<Roll>,
    /// Such as `2d6+3`, for real damage that is typed later.
    pub(super) damage_dice: String,
    /// Among real damage dice.
    pub(super) sixes: Int<0, 9999>,
    /// For the dice that depend on the target, so that they fall the same each time that they are shown.
    pub(super) seed: u32,
    pub(super) targets: Vec<Target>,
}

/// What an attack would do to one target, as they are now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TargetHit {
    pub seat: RowId,
    pub name: String,
    pub defense: i32,
    pub verdict: Verdict,
    pub incoming: IncomingDamage,
    damage: Option<Damage>,
    /// From the damage rolled to what comes off health.
    pub taken: Tally,
    /// Before, and after.
    health: (i32, i32),
    /// The most Luck dice that they could spend to absorb it. They do nothing to real dice.
    pub may_absorb: i32,
    /// Blank unless the hit is a critical.
    pub critical: Critical,
    /// Of the critical's choices.
    pub chosen: &'static str,
    /// What the weapon inflicts on any hit, and whether it is to.
    pub riders: Vec<(&'static str, bool)>,
}

impl TargetHit {
    /// Critical or not.
    pub fn is_hit(&self) -> bool {
        self.verdict.succeeded() == Some(true)
    }

    /// Whether nothing about it has been left to the page's dice.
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

    /// How the damage comes to what is taken, such as "SOAK −4".
    pub fn steps_in_words(&self) -> Vec<String> {
        self.taken.parts().iter().skip(1).map(|it| format!("{} {}", it.label, it.change()).trim().into()).collect()
    }

    /// Such as "8 to Kessa: 14 → 6, Bleeding".
    pub fn in_words(&self) -> String {
        let (conditions, (before, after)) = (self.conditions().join(", "), self.health);
        if self.damage.is_none() {
            return format!("{} to {}", or_else(&conditions, "the hit"), self.name);
        }
        let words = format!("{} to {}: {before} → {after}", self.taken.value(), self.name);
        if conditions.is_empty() { words } else { format!("{words}, {conditions}") }
    }

    fn land_on(&self, target: &mut Character) -> Result<LogEntry, Refusal> {
        let before = target.clone();
        let entry = match &self.damage {
            Some(damage) => LogEntry::of_damage(&self.incoming, damage, &self.incoming.deal_to(target, damage)?),
            None => LogEntry::of_event("Hit", String::new()),
        };
        target.inflict_unless_immune(&self.conditions())?;
        Ok(LogEntry { changes: target.changes_since(&before), ..entry })
    }
}

impl WoinAttack {
    /// The seats that it hit.
    pub fn hit_seats(&self) -> Vec<RowId> {
        self.targets.iter().filter(|it| it.verdict.succeeded() == Some(true)).map(|it| it.id).collect()
    }

    pub(super) fn incoming(&self) -> IncomingDamage {
        let total = self.damage.as_ref().map_or(0, |roll| roll.total);
        IncomingDamage {
            amount: total.to_string(),
            sixes: self.sixes.get().min(total / 6),
            types: self.weapon.damage_type.clone(),
            on_the_mind: self.weapon.defense() == Defense::Mental,
            ..IncomingDamage::default()
        }
    }

    /// What it would do to each target, those that it missed too.
    pub fn outcomes(&self, at: Combatants) -> Vec<TargetHit> {
        let dice = &mut Generator::seed_from_u64(self.seed.into());
        let outcome = |target: &Target| {
            let (seat, defense, verdict) = (target.id, target.defense.get(), target.verdict);
            let bare = TargetHit { seat, name: at.title(seat), defense, verdict, ..TargetHit::default() };
            let sheet = at.woin(seat).ok().filter(|_| bare.is_hit());
            sheet.and_then(|sheet| self.work_out(bare.clone(), target, sheet, dice).ok()).unwrap_or(bare)
        };
        self.targets.iter().map(outcome).collect()
    }

    fn work_out(
        &self,
        mut hit: TargetHit,
        target: &Target,
        sheet: &Character,
        dice: &mut Generator,
    ) -> Result<TargetHit, Refusal> {
        hit.incoming = self.incoming();
        if let Some(roll) = &self.damage {
            let rolled = Some(roll).filter(|it| !it.dice.is_empty());
            let unabsorbed = hit.incoming.meet(sheet, rolled, dice)?;
            hit.may_absorb = (roll.dice.len() as i32).min(sheet.luck_to_spend());
            hit.incoming.luck = target.luck.get().min(hit.may_absorb);
            // Luck has dice of its own, so that spending it changes no other roll.
            let luck_dice = &mut Generator::seed_from_u64(u64::from(self.seed) << 32 | u64::from(target.id));
            let damage = hit.incoming.meet(sheet, rolled, luck_dice)?.with_vulnerability_of(&unabsorbed);
            hit.taken = hit.incoming.explain(sheet, &damage);
            hit.health = (sheet.health_left(), sheet.health_after(&hit.taken));
            hit.damage = Some(damage);
        }

        let is_toggled = |name: &str| target.toggled.iter().any(|it| it == name);
        let rider = |name| (name, hit.incoming.is_harmless_to(sheet) == is_toggled(name));
        hit.riders = self.weapon.conditions().into_iter().map(rider).collect();
        if hit.verdict.is_critical() && hit.incoming.is_never_critical_on(sheet) {
            hit.verdict = Verdict::Hit;
        } else if hit.verdict.is_critical() {
            hit.critical = Critical::of(&hit.incoming.types);
            let rolled = hit.critical.roll(dice).unwrap_or_default();
            hit.chosen = hit.critical.choices().into_iter().find(|it| *it == target.condition).unwrap_or(rolled);
        }
        Ok(hit)
    }

    /// Whether it is a critical whose damage type has no condition, which gives the attacker a Luck die instead.
    pub fn earns_luck(&self, at: Combatants) -> bool {
        Critical::of(&self.weapon.damage_type) == Critical::default()
            && self.outcomes(at).iter().any(|it| it.verdict.is_critical())
    }

    /// What applying it will do, for its button. Several targets are only named.
    pub fn in_words(&self, at: Combatants) -> String {
        match &self.outcomes(at).into_iter().filter(TargetHit::is_hit).collect::<Vec<_>>()[..] {
            [only] => only.in_words(),
            hits => format!("to {}", listed(&hits.iter().map(|it| it.name.clone()).collect::<Vec<_>>(), 3)),
        }
    }

    fn target_mut(&mut self, seat: RowId) -> Result<&mut Target, Refusal> {
        self.targets.row_mut(seat).ok_or_else(|| LEFT.into())
    }

    pub fn choose_condition(&mut self, seat: RowId, condition: &str) -> Result<(), Refusal> {
        self.target_mut(seat).map(|target| target.condition = condition.into())
    }

    pub fn toggle_rider(&mut self, seat: RowId, condition: &str) -> Result<(), Refusal> {
        let toggled = &mut self.target_mut(seat)?.toggled;
        match toggled.iter().position(|it| it == condition) {
            Some(at) => _ = toggled.remove(at),
            None => toggled.push(condition.into()),
        }
        Ok(())
    }

    /// The target is to spend one more Luck die on it or, past the most, none.
    pub fn absorb(&mut self, seat: RowId, at: Combatants) -> Result<(), Refusal> {
        let now = self.outcomes(at).into_iter().find(|it| it.seat == seat).unwrap_or_default();
        self.target_mut(seat).map(|target| target.luck = ((now.incoming.luck + 1) % (now.may_absorb + 1)).into())
    }

    /// Whether what has been typed is the real damage for this hit, and not for another attack.
    pub fn is_finished_by(&self, aim: &WoinAim, at: Combatants) -> bool {
        let weapon = at.woin(aim.attacker).and_then(|attacker| aim.check.weapon(attacker));
        aim.attacker == self.attacker
            && aim.real.total.trim().is_empty()
            && !aim.real.damage.trim().is_empty()
            && !self.damage_dice.is_empty()
            && self.targets.iter().map(|it| &it.id).eq(&aim.targets)
            && weapon.is_ok_and(|it| (it.id, &it.name) == (self.weapon.id, &self.weapon.name))
    }

    /// Real damage takes the place of what the page rolled.
    pub fn take_real_damage(&mut self, real: &RealDice) -> Result<(), Refusal> {
        let Some(total) = real.typed_damage()? else { return Ok(()) };
        let pool = read_notation(&self.damage_dice).map_err(|error| error.to_string())?;
        (self.damage, self.sixes) = (Some(Roll::typed(Typed::total(total), &pool)?), real.sixes_among(&pool).into());
        Ok(())
    }

    pub(in crate::table) fn forget(&mut self, has_gone: &dyn Fn(RowId) -> bool) {
        self.targets.retain(|target| !has_gone(target.id));
    }

    /// Deals its damage and inflicts its conditions. Returns what came of it, in words.
    pub(in crate::table) fn apply(
        &self,
        seats: &mut Seats,
        sheets: &mut dyn Sheets,
        rolls: &mut Rolls,
    ) -> Result<String, Refusal> {
        let (outcomes, earns_luck) = (self.outcomes(seats.with(sheets)), self.earns_luck(seats.with(sheets)));
        let mut told = Vec::new();
        for hit in outcomes.into_iter().filter(TargetHit::is_hit) {
            rolls.push((seats.actor(hit.seat)?, seats.change_woin(hit.seat, sheets, |target| hit.land_on(target))?));
            let standing = seats.with(sheets).get(hit.seat).map(|it| it.standing().in_words()).unwrap_or_default();
            told.push(if standing.is_empty() { hit.in_words() } else { format!("{}. {standing}", hit.in_words()) });
        }
        if earns_luck && seats.with(sheets).woin(self.attacker).is_ok() {
            seats.change_woin(self.attacker, sheets, |attacker| {
                attacker.gain_luck();
                Ok(())
            })?;
        }
        Ok(told.join("; "))
    }
}
