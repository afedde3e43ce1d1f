//! Rolling an action that has been aimed.

use rand::SeedableRng;

use super::aim::{RealDice, WoinAim};
use super::applying::Scene;
use super::attack::WoinAttack;
use crate::basics::{Int, Refusal, listed, refuse};
use crate::dice::{Generator, Roll, Typed, can_show_three};
use crate::sheet::{LogEntry, LoggedRoll};
use crate::table::combatants::{Combatants, Rolls, Seats, Sheets};
use crate::woin::{Basis, Check, Outcome, Reaction, Recipient, RolledAction, TargetHit, User, Verdict};

impl WoinAim {
    /// Rolls to hit and, on a hit, the damage and a critical's condition. Only what comes before a hit is paid yet.
    pub(in crate::table) fn roll(&self, scene: &mut Scene) -> Result<WoinAttack, Refusal> {
        let at = scene.seats.with(scene.sheets);
        self.plan(at)?;
        let before = at.woin(self.attacker)?.clone();
        let (reactions, check) = (self.reactions_taken(at), self.aimed(at)?.settled(&before));
        let defense_of =
            |&seat| Ok(self.check.aimed_at(&before, at.woin(seat)?, &reactions)?.target.map_or(0, Int::get));
        let defenses: Vec<i32> = self.targets.iter().map(defense_of).collect::<Result<_, Refusal>>()?;
        let (&lowest, &highest) =
            defenses.iter().min().zip(defenses.iter().max()).ok_or("Tap a target in the turn order.")?;

        let check = Check { target: Some(lowest.into()), ..check };
        let user = User { id: scene.seats.actor(self.attacker).ok(), name: at.title(self.attacker) };
        let (rolled, outcome) = self.roll_to_hit(&check, user, highest, scene)?;
        let target = |(&id, &defense): (_, &i32)| {
            let verdict = match &outcome {
                _ if check.against.is_ignored => Verdict::Miss,
                Some(outcome) if check.basis == Basis::Attack => Verdict::of_attack(&outcome.roll, Some(defense)),
                outcome => outcome.as_ref().map_or(Verdict::Success, |outcome| outcome.verdict),
            };
            Recipient { id, defense: defense.into(), verdict, ..Recipient::default() }
        };
        let targets = self.targets.iter().zip(&defenses).map(target).collect();
        let mut attack = WoinAttack { attacker: self.attacker, rolled, targets };
        self.roll_what_follows(&mut attack, &check, scene)?;

        let at = scene.seats.with(scene.sheets);
        let outcomes = attack.outcomes(at);
        if let [only] = &outcomes[..]
            && outcome.is_none()
            && !before.action(check.using.action)?.action.when.is_reaction()
        {
            attack.rolled.check_that_it_helps(only)?;
        }
        // Each critical has a roll of its own, which nothing that is chosen later may change.
        for (target, hit) in attack.targets.iter_mut().zip(&outcomes).filter(|(_, hit)| !hit.chosen.is_empty()) {
            target.condition = hit.critical.roll(scene.rng).unwrap_or_default().into();
        }
        let changes = at.woin(self.attacker)?.changes_since(&before);
        let entry = LogEntry { changes, ..log_entry(&attack, &outcomes, outcome, check.clone()) };
        scene.rolls.push((scene.seats.actor(self.attacker)?, entry));

        if let [only] = self.targets[..] {
            scene.seats.change_woin(only, scene.sheets, |target| target.spend_luck(check.opposing_luck.get()))?;
            for action in reactions {
                scene.use_at_once(Reaction { id: 0, seat: only, action }, self.attacker, RealDice::default())?;
            }
        }
        Ok(attack)
    }

    /// With only its damage typed, it is taken to have reached `highest`.
    fn roll_to_hit(
        &self,
        check: &Check,
        user: User,
        highest: i32,
        scene: &mut Scene,
    ) -> Result<(RolledAction, Option<Outcome>), Refusal> {
        let (total, damage) = (self.real.typed_total()?, self.real.typed_damage()?);
        let typed = total.map(|total| Typed { total, three_sixes: self.real.three_sixes });
        let (mut rolled, mut outcome) = scene.seats.change_woin(self.attacker, scene.sheets, |attacker| {
            RolledAction::roll(attacker, user, check, typed, scene.rng)
        })?;
        rolled.answered_damage = self.answered_damage.into();
        if let Some(outcome) = outcome.as_mut().filter(|_| total.is_none() && damage.is_some()) {
            if self.real.three_sixes && !can_show_three(&outcome.plan.pool) {
                return refuse(format!("{} cannot show three sixes.", outcome.plan.pool));
            }
            outcome.roll = Roll::without_dice(highest, self.real.three_sixes);
            (outcome.verdict, rolled.to_hit) = (Verdict::of_check(&outcome.roll, Some(highest)), None);
        }
        Ok((rolled, outcome))
    }

    /// Its damage or healing if it has hit anyone, and what it does to its own user either way.
    fn roll_what_follows(&self, attack: &mut WoinAttack, check: &Check, scene: &mut Scene) -> Result<(), Refusal> {
        let has_hit = attack.targets.iter().any(|it| it.verdict.succeeded() == Some(true));
        let (damage, typed) = (Check { luck: self.luck_on_damage, ..check.damage_roll() }, self.real.typed_damage()?);
        scene.seats.change_woin(self.attacker, scene.sheets, |attacker| {
            if has_hit && let Some(outcome) = attack.rolled.roll_amount(attacker, &damage, typed, scene.rng)? {
                attack.rolled.sixes = self.real.sixes_among(&outcome.plan.pool).into();
            }
            attack.rolled.land_on_user_at_once(attacker, !has_hit, scene.rng)
        })
    }

    /// What it would do, if that leaves nothing to roll or to choose: its damage is typed, or it has no dice at all.
    /// Nothing changes.
    pub fn foresee<S: Sheets + Clone>(&self, seats: &Seats, sheets: &S) -> Option<WoinAttack> {
        let at = Combatants { seats, sheets };
        let has_no_dice = || self.check.basis == Basis::Use && self.damage_plan(at).is_none();
        (self.real.typed_damage().ok()?.is_some() || has_no_dice()).then_some(())?;

        let (seats, sheets, rng) = (&mut seats.clone(), &mut sheets.clone(), &mut Generator::seed_from_u64(0));
        let attack = self.roll(&mut Scene { seats, sheets, rng, rolls: &mut Rolls::new() }).ok()?;
        let is_certain = attack.outcomes(at).iter().all(TargetHit::is_certain) && !attack.leaves_a_choice(at);
        (is_certain && !attack.hit_seats().is_empty()).then_some(attack)
    }
}

fn log_entry(attack: &WoinAttack, outcomes: &[TargetHit], outcome: Option<Outcome>, check: Check) -> LogEntry {
    let RolledAction { action, to_hit, amount, heals, .. } = &attack.rolled;
    let names: Vec<String> =
        outcomes.iter().filter(|it| it.seat != attack.attacker).map(|it| it.name.clone()).collect();
    let word = if action.against.is_some() { "at" } else { "on" };
    let title =
        if names.is_empty() { action.title.clone() } else { format!("{} {word} {}", action.title, listed(&names, 3)) };

    let verdict =
        outcomes.iter().map(|it| it.verdict).max_by_key(|it| (it.succeeded(), it.is_critical())).unwrap_or_default();
    let mut entry = match outcome {
        Some(outcome) if to_hit.is_some() => LogEntry::of_outcome(Outcome { verdict, ..outcome }, Some(check)),
        Some(_) => LogEntry { detail: "real dice".into(), ..LogEntry::of_logged("", LoggedRoll::of(None, verdict)) },
        None => return LogEntry::of_logged(&title, LoggedRoll { dice: amount.clone(), ..LoggedRoll::default() }),
    };
    // After a real roll to hit, real damage may yet take the place of the page's.
    let may_be_replaced = to_hit.as_ref().is_some_and(Roll::is_typed);
    let amount = amount.as_ref().filter(|amount| amount.is_typed() || !may_be_replaced);
    entry.detail.extend(amount.map(|it| format!(", for {} {}", it.total, if *heals { "healing" } else { "damage" })));
    // Applying a critical gives its condition or its Luck die, so the sheet offers none.
    LogEntry { title, ..entry.with_luck_taken() }
}
