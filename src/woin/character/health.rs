//! Wounds, healing and dying.

use rand::Rng;

use super::adjustment::adjust_for_conditions;
use super::{
    Action, Attribute, Character, Condition, Countdown, Effect, Feature, OutcomeKind, Speed, Stat, State, Target, When,
};
use crate::basics::{Refusal, RowId, Rows, Tally, refuse};
use crate::dice::Roll;

impl Character {
    /// What wounds come off. A condition that halves the maximum holds health down to that, and is no wound itself.
    pub(crate) fn unhalved_health(&self) -> i32 {
        let mut tally = self.derive_at_rest(Stat::HealthMax).tally;
        adjust_for_conditions(self, &mut tally, Target::Stat(Stat::HealthMax));
        tally.value().max(0)
    }

    pub fn health_left(&self) -> i32 {
        let left = self.unhalved_health() - self.state.wounds.get();
        if self.state.is_halved() {
            left.min(self.stat(Stat::HealthMax) - self.state.wounds_while_halved.get())
        } else {
            left
        }
    }

    /// What healing could restore.
    pub(crate) fn health_missing(&self) -> i32 {
        self.stat(Stat::HealthMax) - self.health_left()
    }

    fn shift_wounds(&mut self, by: i32) {
        let while_halved =
            if self.state.is_halved() { self.state.wounds_while_halved.get().saturating_add(by) } else { 0 };
        self.state.wounds.shift(by);
        self.state.wounds_while_halved = while_halved.into();
        self.state.wounds_before_templates = None;
    }

    pub(crate) fn wound(&mut self, damage: i32) {
        if damage == 0 {
            return;
        }
        let already_down = self.dying();
        self.shift_wounds(damage);
        self.state.stunned = false;
        self.state.dying = match already_down {
            Some(countdown) if self.heals_while_down() => Some(countdown),
            Some(countdown) => Some(Countdown { dice: (countdown.dice.get() - 1).into(), halted: false, ..countdown }),
            None => (self.health_left() <= 0).then(|| self.next_dying_countdown()),
        };
    }

    pub(crate) fn can_heal(&self) -> Result<(), Refusal> {
        if self.is_dead() {
            return refuse("Healing does not help the dead. Bring them back first.");
        }
        self.what_stops_healing().map_or(Ok(()), |cause| refuse(format!("{cause} allows no healing.")))
    }

    fn what_stops_healing(&self) -> Option<String> {
        self.state.under(Effect::NoHealing).or_else(|| Feature::NoHealing.cause_in_force(self))
    }

    /// In a word or two, such as "unhurt".
    pub(crate) fn why_not_healed(&self) -> Option<String> {
        let cause = self.is_dead().then(|| "dead".into()).or(self.what_stops_healing());
        cause.or((self.health_missing() == 0).then(|| "unhurt".into()))
    }

    /// Restores health, or says why it cannot.
    pub fn receive_healing(&mut self, health: i32) -> Result<(), Refusal> {
        self.can_heal()?;
        self.restore_health(health);
        Ok(())
    }

    fn restore_health(&mut self, health: i32) {
        let countdown = self.dying();
        self.shift_wounds(-health.clamp(0, self.health_missing()));
        if self.health_left() > 0 {
            if let Some(countdown) = countdown {
                self.state.dying_dice_lost = (full_dying_dice(self) - countdown.dice.get()).into();
            }
            (self.state.dying, self.state.stunned) = (None, false);
        }
    }

    /// Only a night's rest does this.
    pub(super) fn refill_dying_countdown(&mut self) {
        self.state.dying_dice_lost = 0.into();
        let full = full_dying_dice(self);
        self.state.dying.iter_mut().filter(|it| it.dice.get() > 0).for_each(|countdown| countdown.set_dice(full));
    }

    /// One who has just fallen is unconscious, and not dying.
    pub(crate) fn stun(&mut self) {
        self.stabilise();
        self.state.stunned = self.state.dying.is_some();
    }

    /// With 1 health, once five minutes have passed.
    pub(crate) fn wake_if_stunned(&mut self) {
        if std::mem::take(&mut self.state.stunned) && !self.is_dead() {
            self.restore_health(1 - self.health_left());
        }
    }

    /// Whether they regenerate at 0 health or less, so that wounds alone never finish them.
    pub fn heals_while_down(&self) -> bool {
        let heals = |it: &Action| it.when == When::TurnStart && it.even_down && it.has(OutcomeKind::Healing);
        self.all_exploits().filter(|exploit| !exploit.off).flat_map(|exploit| &exploit.actions).any(heals)
    }

    /// Whether the dying countdown has run out.
    pub fn is_dead(&self) -> bool {
        self.dying().is_some_and(|countdown| countdown.dice.get() == 0)
    }

    /// Returns the dead to life, with 1 health.
    pub fn bring_back(&mut self) {
        if self.is_dead() {
            self.shift_wounds(self.health_left() - 1);
            self.state.dying = None;
        }
    }

    /// The countdown of a character at 0 health or less, even one brought there by an edit. One that has run out stays.
    pub fn dying(&self) -> Option<Countdown> {
        let has_run_out = self.state.dying.as_ref().is_some_and(|countdown| countdown.dice.get() == 0);
        (has_run_out || self.health_left() <= 0)
            .then(|| self.state.dying.clone().unwrap_or_else(|| self.next_dying_countdown()))
    }

    /// The one that they would start if they fell now.
    pub(crate) fn next_dying_countdown(&self) -> Countdown {
        let full = full_dying_dice(self);
        Countdown::new("Dying", (full - self.state.dying_dice_lost.get()).max(full.min(1)), Speed::Slow)
    }

    /// Rolls a turn of a condition's own countdown. When it ends they are dead. `typed` is how many sixes real dice showed.
    pub fn roll_bleeding_out(
        &mut self,
        condition: RowId,
        typed: Option<i32>,
        rng: &mut dyn Rng,
    ) -> Result<Roll, Refusal> {
        let dice = self.state.conditions.row(condition).filter(|it| !it.off).and_then(|it| it.bleeding_out(self));
        let mut countdown = Countdown::new("Dying", dice.ok_or("That condition has no countdown.")?, Speed::Slow);
        let roll = countdown.play_turn(typed, rng)?;
        self.state.conditions.row_mut(condition).into_iter().for_each(|it| it.dice_lost.shift(roll.total));
        if countdown.dice.get() == 0 {
            self.state.dying = Some(countdown);
        }
        Ok(roll)
    }

    /// Such as "Dying: 2 dice left", for a character who is down.
    pub fn dying_status(&self) -> Option<String> {
        self.dying().map(|countdown| match countdown.dice.get() {
            0 => "Dead: the countdown has run out".into(),
            _ if self.heals_while_down() => "Down, and regenerating".into(),
            _ if self.state.stunned => "Stunned: unconscious, and not dying".into(),
            _ if countdown.halted => "Unconscious and stable".into(),
            dice => format!("Dying: {} left", crate::basics::counted(dice, "die", "dice")),
        })
    }

    /// Whether they are dying, and neither dead nor stable.
    pub(crate) fn needs_first_aid(&self) -> bool {
        self.dying().is_some_and(|countdown| countdown.pool().is_ok())
    }

    /// What someone's LOG check must reach.
    pub fn first_aid_target(&self) -> i32 {
        (-self.health_left()).max(10)
    }

    pub fn stabilise(&mut self) {
        self.state.dying = self.dying().map(|countdown| Countdown { halted: true, ..countdown });
    }

    pub(crate) fn health_after(&self, taken: &Tally) -> i32 {
        self.health_left() - taken.value()
    }
}

impl State {
    fn is_halved(&self) -> bool {
        self.under(Effect::HalfHealth).is_some()
    }
}

impl Condition {
    /// The dice left of a condition's own dying countdown, if it has one.
    pub fn bleeding_out(&self, character: &Character) -> Option<i32> {
        let dice = character.attribute_dice(Attribute::End) - self.dice_lost.get();
        (self.effects().contains(&Effect::DyingCountdown) && !character.is_dead()).then_some(dice.max(1))
    }
}

fn full_dying_dice(character: &Character) -> i32 {
    Feature::Dying.total(character, character.attribute_dice(Attribute::End))
}
