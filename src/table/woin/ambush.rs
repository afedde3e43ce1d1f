//! The group check for an ambush turn: one side's rolls against the other's lookout.

use super::applying::Scene;
use crate::basics::{Refusal, RowId, refuse};
use crate::dice::{Chance, Distribution, Pool, Typed};
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatant, Combatants, Standing};
use crate::table::roster::Side;
use crate::woin::{Attribute, Basis, Character, Check, Plan, group_chance_to_beat, group_needs};

/// What has been tapped or typed for one who rolls.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AmbushRoll {
    pub seat: RowId,
    /// The names of the exploits' chips that apply.
    pub situations: Vec<String>,
    /// Of real dice. Blank is rolled in the page.
    pub total: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ambush {
    /// Allies go with the party.
    pub by: Side,
    pub attribute: Attribute,
    pub skill: String,
    pub rolls: Vec<AmbushRoll>,
}

impl Default for Ambush {
    fn default() -> Self {
        Self { by: Side::Party, attribute: Attribute::Agi, skill: "stealth".into(), rolls: Vec::new() }
    }
}

fn is_ready(it: &Combatant) -> bool {
    it.can_be_attacked() && it.standing() == Standing::Fighting
}

impl Ambush {
    /// Whether each side has a WOIN sheet on its feet.
    pub fn is_possible(at: Combatants) -> bool {
        let has_someone =
            |foes| at.all().any(|it| (it.side == Side::Foe) == foes && is_ready(&it) && it.woin().is_some());
        has_someone(true) && has_someone(false)
    }

    fn is_by(&self, it: &Combatant) -> bool {
        (it.side == Side::Foe) == (self.by == Side::Foe)
    }

    /// Those who would have the turn.
    pub fn ambushers(&self, at: Combatants) -> Vec<RowId> {
        at.all().filter(|it| self.is_by(it) && is_ready(it)).map(|it| it.id).collect()
    }

    /// The same, with any of the other side who always act in an ambush turn.
    pub(in crate::table) fn all_who_act(&self, at: Combatants) -> Vec<RowId> {
        let is_never_caught = |it: &Combatant| it.woin().is_some_and(Character::acts_in_any_ambush);
        at.all().filter(|it| is_ready(it) && (self.is_by(it) || is_never_caught(it))).map(|it| it.id).collect()
    }

    /// The ambushers who have a sheet to roll from.
    pub fn rollers(&self, at: Combatants) -> Vec<RowId> {
        self.ambushers(at).into_iter().filter(|&seat| at.woin(seat).is_ok()).collect()
    }

    /// The first of the other side's most perceptive.
    pub fn lookout(&self, at: Combatants) -> Option<RowId> {
        let watching = at.all().filter(|it| !self.is_by(it) && is_ready(it));
        let pools = watching.filter_map(|it| Some((it.id, perception().plan(it.woin()?).ok()?.pool.dice())));
        pools.min_by_key(|&(_, dice)| -dice).map(|(seat, _)| seat)
    }

    pub fn roll_of(&self, seat: RowId) -> AmbushRoll {
        self.rolls.iter().find(|it| it.seat == seat).cloned().unwrap_or(AmbushRoll { seat, ..AmbushRoll::default() })
    }

    pub fn set_roll(&mut self, roll: AmbushRoll) {
        self.rolls.retain(|it| it.seat != roll.seat);
        self.rolls.push(roll);
    }

    /// An ambusher's check, or the lookout's.
    pub fn check_of(&self, seat: RowId, at: Combatants) -> Check {
        let is_an_ambusher = at.get(seat).is_some_and(|it| self.is_by(&it));
        let check = if is_an_ambusher { Check::of(self.attribute, &self.skill) } else { perception() };
        Check { situations: self.roll_of(seat).situations, ..check }
    }

    pub fn plan_of(&self, seat: RowId, at: Combatants) -> Result<Plan, Refusal> {
        self.check_of(seat, at).plan(at.woin(seat)?)
    }

    fn lookout_or_why_not(&self, at: Combatants) -> Result<RowId, Refusal> {
        if self.rollers(at).is_empty() {
            return refuse("Nobody on that side has a sheet to roll from. You can grant the ambush with no roll.");
        }
        self.lookout(at).ok_or_else(|| "Nobody on the other side can keep watch. Grant the ambush with no roll.".into())
    }

    /// Before any dice are thrown.
    pub fn chance(&self, at: Combatants) -> Result<Chance, Refusal> {
        let lookout = self.plan_of(self.lookout_or_why_not(at)?, at)?.pool;
        let totals = |seat| Distribution::whole(&self.plan_of(seat, at).map_or_else(|_| Pool::default(), |it| it.pool));
        let members: Vec<Distribution> = self.rollers(at).into_iter().map(totals).collect();
        Ok(group_chance_to_beat(&members, &Distribution::whole(&lookout)))
    }

    /// Whether the group has won, and how it went in words.
    pub(in crate::table) fn roll(&self, scene: &mut Scene) -> Result<(bool, String), Refusal> {
        let at = scene.seats.with(scene.sheets);
        let (lookout, rollers) = (self.lookout_or_why_not(at)?, self.rollers(at));
        let name = at.title(lookout);
        // One who has no dice fails.
        let able: Vec<RowId> = rollers.iter().copied().filter(|&seat| self.plan_of(seat, at).is_ok()).collect();

        let to_beat = self.roll_for(lookout, None, scene)?;
        let mut passed = 0;
        for seat in able {
            passed += usize::from(self.roll_for(seat, Some(to_beat + 1), scene)? > to_beat);
        }
        let told = format!("{passed} of {} beat {name}’s {to_beat}", rollers.len());
        Ok((passed >= group_needs(rollers.len()), told))
    }

    fn roll_for(&self, seat: RowId, target: Option<i32>, scene: &mut Scene) -> Result<i32, Refusal> {
        let at = scene.seats.with(scene.sheets);
        let (check, name) = (Check { target: target.map(Into::into), ..self.check_of(seat, at) }, at.title(seat));
        let mut total = 0;
        let rolled = scene.change(seat, &mut |sheet, rng| {
            let outcome = check.roll(sheet, Typed::read(&self.roll_of(seat).total, false)?, rng)?;
            total = outcome.roll.total;
            let entry = LogEntry::of_outcome(outcome, None);
            Ok(LogEntry { title: format!("Ambush: {}", entry.title), ..entry })
        });
        rolled.map(|_| total).map_err(|refusal| format!("{name}: {refusal}").into())
    }
}

fn perception() -> Check {
    Check { basis: Basis::Perception, ..Check::default() }
}
