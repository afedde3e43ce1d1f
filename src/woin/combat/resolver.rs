//! The one way that any action is used: paid for, rolled, and carried to its targets.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::consequences::Went;
use super::{Critical, IncomingDamage, Recipient, TargetHit, UsedAction, User};
use crate::basics::{Int, Refusal, is_default, refuse};
use crate::dice::{Roll, Typed, stored_roll};
use crate::woin::character::{ActionOutcome, Character, Only, OutcomeKind, Targets};
use crate::woin::rolls::{Check, Outcome, Verdict};

/// An action that has been paid for and rolled. [`RolledAction::work_out`] says what it does to a target.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RolledAction {
    pub action: UsedAction,
    /// `None` if it has no roll, or if only its damage was typed.
    #[serde(with = "stored_roll")]
    pub to_hit: Option<Roll>,
    /// Its damage or its healing. `None` for a miss, or where it has neither.
    #[serde(with = "stored_roll")]
    pub amount: Option<Roll>,
    pub heals: bool,
    /// Such as `2d6+3`, for a real roll that is typed later.
    pub amount_dice: String,
    /// Among real damage dice.
    pub sixes: Int<0, 9999>,
    /// For a reaction to a hit: what that took off health, which its outcomes go by as if it had dealt it.
    #[serde(skip_serializing_if = "is_default")]
    pub answered_damage: Int<0, 999_999>,
    /// For the dice that depend on the target, so that they fall the same each time that they are shown.
    pub(super) seed: u32,
}

impl RolledAction {
    /// Pays for an action, and makes any roll that it has or takes the typed result.
    pub fn roll(
        character: &mut Character,
        user: User,
        check: &Check,
        typed: Option<Typed>,
        rng: &mut dyn Rng,
    ) -> Result<(Self, Option<Outcome>), Refusal> {
        let chosen = check.chosen(character)?;
        let (action, cost, heals) = (chosen.as_used(user), chosen.cost(), chosen.healing().is_some());
        let outcome = if chosen.is_rolled() {
            Some(check.roll(character, typed, rng)?)
        } else {
            chosen.check_cost(0)?;
            cost.pay(character)?;
            None
        };
        let to_hit = outcome.as_ref().map(|outcome| outcome.roll.clone());
        Ok((Self { action, to_hit, heals, seed: rng.random(), ..Self::default() }, outcome))
    }

    /// Rolls its damage or its healing, or takes the typed total. Penalties can leave it with none.
    pub fn roll_amount(
        &mut self,
        character: &mut Character,
        check: &Check,
        typed: Option<i32>,
        rng: &mut dyn Rng,
    ) -> Result<Option<Outcome>, Refusal> {
        if typed.is_none() && check.plan(character).is_err() {
            return Ok(None);
        }
        let outcome = check.roll(character, typed.map(Typed::total), rng)?;
        (self.amount_dice, self.amount) = (outcome.plan.pool.to_string(), Some(outcome.roll.clone()));
        Ok(Some(outcome))
    }

    pub fn damage(&self) -> Option<&Roll> {
        self.amount.as_ref().filter(|_| !self.heals)
    }

    pub(super) fn incoming_damage(&self, is_critical: bool) -> IncomingDamage {
        let total = self.damage().map_or(0, |roll| roll.total);
        let sixes = self.sixes.get().min(total / 6);
        IncomingDamage { amount: total.to_string(), sixes, ..self.action.incoming_damage(is_critical) }
    }

    /// An escape waits for a hit, and whatever a check gives its user waits for a success.
    pub(super) fn waits_for(&self, outcome: &ActionOutcome) -> Option<Only> {
        let is_attack = self.action.against.is_some();
        let needs_a_hit = outcome.amount().as_settled().percent_of_damage != 0 || outcome.kind == OutcomeKind::Escape;
        outcome.only.or((needs_a_hit || (!is_attack && self.to_hit.is_some())).then_some(Only::Hit))
    }

    /// What it does to its user as soon as it is rolled. `has_missed` is `false` where that is not known.
    pub fn land_on_user_at_once(
        &self,
        user: &mut Character,
        has_missed: bool,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let picks = |it: &ActionOutcome| self.waits_for(it).is_none_or(|only| only == Only::Miss && has_missed);
        self.land_on_user(user, Went::default(), &picks, rng)
    }

    /// What it does to its user once it has hit, and dealt so much.
    pub fn land_on_user_after_a_hit(
        &self,
        user: &mut Character,
        is_critical: bool,
        dealt: i32,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let went = Went { is_hit: true, is_critical, dealt: dealt.max(self.answered_damage.get()), ..Went::default() };
        self.land_on_user(user, went, &|it| self.waits_for(it).is_some_and(|only| went.meets(only)), rng)
    }

    /// Whether [`Self::land_on_user_after_a_hit`] has anything to do.
    pub fn has_more_for_its_user(&self) -> bool {
        let waits = |it: &ActionOutcome| self.waits_for(it).is_some_and(|only| only != Only::Miss);
        self.action.outcomes().any(|(_, it)| self.action.is_for_its_user(it) && waits(it))
    }

    fn land_on_user(
        &self,
        user: &mut Character,
        went: Went,
        picks: &dyn Fn(&ActionOutcome) -> bool,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let consequences =
            self.action.consequences(user, went, &|it| self.action.is_for_its_user(it) && picks(it), rng);
        self.action.land(&consequences, user, true)
    }

    /// Whether a critical with it has no condition, and so gives its user a Luck die instead.
    pub fn has_no_critical(&self) -> bool {
        let has_its_own = self.action.outcomes().any(|(_, it)| it.only == Some(Only::Critical));
        Critical::of(&self.action.damage_type) == Critical::default() && !has_its_own
    }

    /// Does it to its own user, as its target. It is refused if it would do nothing, such as healing that they have had.
    pub fn land_on_oneself(&self, user: &mut Character, verdict: Verdict, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let recipient = Recipient { verdict, ..Recipient::default() };
        let hit = self.work_out(TargetHit::of(&recipient, 0, String::new()), &recipient, user, &[])?;
        self.check_that_it_helps(&hit)?;
        let dealt = hit.land(&self.action, user, true)?;
        if hit.is_hit() {
            self.land_on_user_after_a_hit(user, verdict.is_critical(), dealt, rng)?;
        }
        Ok(())
    }

    /// So that nobody pays for what was never going to work.
    pub fn check_that_it_helps(&self, hit: &TargetHit) -> Result<(), Refusal> {
        let is_hostile = self.action.against.is_some() || hit.damage.is_some();
        let has_only_endings = self.action.outcomes().all(|(_, it)| it.kind == OutcomeKind::EndCondition);
        match hit.consequences.first() {
            _ if is_hostile || !hit.is_hit() || hit.consequences.iter().any(|it| it.wanted) => Ok(()),
            Some(first) => {
                refuse(format!("{} would do nothing ({}), so nothing was spent.", self.action.title, first.barred))
            }
            None if has_only_endings
                && self.action.has(OutcomeKind::EndCondition)
                && self.action.by_hand.is_empty() =>
            {
                refuse(format!("{} has no condition to end, so nothing was spent.", self.action.title))
            }
            None => Ok(()),
        }
    }

    /// What it does to a target whose sheet is somewhere else, besides any amount that is rolled.
    pub fn told_to_others(&self) -> Vec<String> {
        let theirs = self.action.outcomes().map(|(_, it)| it).filter(|it| !self.action.is_for_its_user(it));
        let is_rolled = |it: &ActionOutcome| self.heals && it.kind == OutcomeKind::Healing;
        let is_told = |it: &&ActionOutcome| match it.kind {
            OutcomeKind::PastSoak | OutcomeKind::Stun | OutcomeKind::DamagePercent | OutcomeKind::Stubborn => true,
            OutcomeKind::Soak | OutcomeKind::Touches | OutcomeKind::Persistent => true,
            kind => !kind.changes_an_attack() && !is_rolled(it) && self.action.targets != Targets::Oneself,
        };
        theirs.filter(is_told).map(ActionOutcome::in_words).collect()
    }
}

impl Check {
    /// The action as it would be carried to its targets, with nothing paid or rolled.
    pub fn unrolled(&self, character: &Character) -> Result<RolledAction, Refusal> {
        let chosen = self.chosen(character)?;
        Ok(RolledAction {
            action: chosen.as_used(User::default()),
            heals: chosen.healing().is_some(),
            ..RolledAction::default()
        })
    }
}
