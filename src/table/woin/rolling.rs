//! Rolling an attack that has been aimed.

use rand::{Rng, RngExt, SeedableRng};

use super::aim::WoinAim;
use super::attack::{Target, TargetHit, WoinAttack};
use crate::basics::{Refusal, listed, refuse};
use crate::dice::{Generator, Roll, Typed, can_show_three};
use crate::sheet::{LogEntry, LoggedRoll};
use crate::table::combatants::{Combatants, Rolls, Seats, Sheets};
use crate::woin::{Check, Outcome, Verdict};

impl WoinAim {
    /// Rolls to hit and, on a hit, the damage and a critical's condition. Only the attack's own costs are paid yet.
    pub(in crate::table) fn roll(
        &self,
        seats: &mut Seats,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
        rolls: &mut Rolls,
    ) -> Result<WoinAttack, Refusal> {
        let at = seats.with(sheets);
        self.plan(at)?;
        let (total, damage) = (self.real.typed_total()?, self.real.typed_damage()?);
        let before = at.woin(self.attacker)?.clone();
        let defense_of = |&seat| self.check.defense_to_beat(&before, at.woin(seat)?);
        let defenses: Vec<i32> = self.targets.iter().map(defense_of).collect::<Result<_, _>>()?;
        let (&lowest, &highest) =
            defenses.iter().min().zip(defenses.iter().max()).ok_or("Tap a target in the turn order.")?;

        let typed = total.map(|total| Typed { total, three_sixes: self.real.three_sixes });
        let check = Check { target: Some(lowest.into()), ..self.check.settled(&before) };
        let mut outcome = seats.change_woin(self.attacker, sheets, |attacker| check.roll(attacker, typed, rng))?;
        let is_called_a_hit = total.is_none() && damage.is_some();
        if is_called_a_hit {
            if self.real.three_sixes && !can_show_three(&outcome.plan.pool) {
                return refuse(format!("{} cannot show three sixes.", outcome.plan.pool));
            }
            outcome.roll = Roll::without_dice(highest, self.real.three_sixes);
        }
        if let [only] = self.targets[..] {
            seats.change_woin(only, sheets, |target| target.spend_luck(check.opposing_luck.get()))?;
        }

        let target = |(&id, &defense): (_, &i32)| Target {
            id,
            defense: defense.into(),
            verdict: Verdict::of_attack(&outcome.roll, Some(defense)),
            ..Target::default()
        };
        let mut attack = WoinAttack {
            attacker: self.attacker,
            weapon: check.weapon(&before)?,
            to_hit: (!is_called_a_hit).then(|| outcome.roll.clone()),
            seed: rng.random(),
            targets: self.targets.iter().zip(&defenses).map(target).collect(),
            ..WoinAttack::default()
        };
        if !attack.hit_seats().is_empty() {
            self.roll_damage(&mut attack, seats, sheets, rng)?;
        }

        let at = seats.with(sheets);
        let outcomes = attack.outcomes(at);
        // Real damage can still change the dice that come before a critical's, so its condition is settled now.
        for (target, hit) in attack.targets.iter_mut().zip(&outcomes) {
            target.condition = hit.chosen.into();
        }
        let changes = at.woin(self.attacker)?.changes_since(&before);
        rolls
            .push((seats.actor(self.attacker)?, LogEntry { changes, ..log_entry(&attack, &outcomes, outcome, check) }));
        Ok(attack)
    }

    fn roll_damage(
        &self,
        attack: &mut WoinAttack,
        seats: &mut Seats,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let attacker = seats.with(sheets).woin(self.attacker)?;
        let (check, typed) = (self.damage_check(attacker), self.real.typed_damage()?.map(Typed::total));
        // Penalties can leave an attack with no damage to roll.
        if typed.is_some() || check.plan(attacker).is_ok() {
            let outcome = seats.change_woin(self.attacker, sheets, |attacker| check.roll(attacker, typed, rng))?;
            attack.sixes = self.real.sixes_among(&outcome.plan.pool).into();
            (attack.damage_dice, attack.damage) = (outcome.plan.pool.to_string(), Some(outcome.roll));
        }
        Ok(())
    }

    /// What typed damage would do, if that leaves nothing to roll or to choose. Nothing changes.
    pub fn foresee<S: Sheets + Clone>(&self, seats: &Seats, sheets: &S) -> Option<WoinAttack> {
        self.real.typed_damage().ok()??;
        let rng = &mut Generator::seed_from_u64(0);
        let attack = self.roll(&mut seats.clone(), &mut sheets.clone(), rng, &mut Rolls::new()).ok()?;
        let is_certain = attack.outcomes(Combatants { seats, sheets }).iter().all(TargetHit::is_certain);
        (is_certain && !attack.hit_seats().is_empty()).then_some(attack)
    }
}

fn log_entry(attack: &WoinAttack, outcomes: &[TargetHit], outcome: Outcome, check: Check) -> LogEntry {
    let names: Vec<String> = outcomes.iter().map(|it| it.name.clone()).collect();
    let title = format!("{} at {}", outcome.plan.title, listed(&names, 3));
    let best = outcomes.iter().map(|it| it.verdict).max_by_key(|it| (it.succeeded(), it.is_critical()));
    let outcome = Outcome { verdict: best.unwrap_or_default(), ..outcome };
    let mut entry = match attack.to_hit {
        Some(_) => LogEntry::of_outcome(outcome, Some(check)),
        None => {
            LogEntry { detail: "real dice".into(), ..LogEntry::of_logged("", LoggedRoll::of(None, outcome.verdict)) }
        }
    };
    // After a real roll to hit, real damage may yet take the place of the page's.
    let may_be_replaced = attack.to_hit.as_ref().is_some_and(Roll::is_typed);
    let damage = attack.damage.as_ref().filter(|damage| damage.is_typed() || !may_be_replaced);
    entry.detail.extend(damage.map(|damage| format!(", for {} damage", damage.total)));
    // Applying a critical gives its condition or its Luck die, so the sheet offers none.
    LogEntry { title, ..entry.with_luck_taken() }
}
