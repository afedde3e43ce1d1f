//! Wounds, healing and dying.

use super::content::conditions::Effect;
use super::{Attribute, Character, Countdown, Speed, Stat, Target};
use crate::basics::{Refusal, refuse};

impl Character {
    /// What wounds come off. A condition that halves the maximum holds health down to that, and is no wound itself.
    fn unhalved_health(&self) -> i32 {
        let mut tally = self.derive_at_rest(Stat::HealthMax).tally;
        self.adjust_for_conditions(&mut tally, Target::Stat(Stat::HealthMax));
        tally.value().max(0)
    }

    pub fn health_left(&self) -> i32 {
        (self.unhalved_health() - self.state.wounds.get()).min(self.stat(Stat::HealthMax))
    }

    /// What healing could restore.
    pub(crate) fn health_missing(&self) -> i32 {
        self.stat(Stat::HealthMax) - self.health_left()
    }

    fn set_health_left(&mut self, left: i32) {
        self.state.wounds = (self.unhalved_health() - left).into();
    }

    pub(super) fn wound(&mut self, damage: i32) {
        if damage == 0 {
            return;
        }
        let already_down = self.dying();
        self.set_health_left(self.health_left().saturating_sub(damage));
        self.state.dying = match already_down {
            Some(countdown) => Some(Countdown { dice: (countdown.dice.get() - 1).into(), halted: false, ..countdown }),
            None => (self.health_left() <= 0).then(|| self.fresh_dying_countdown()),
        };
    }

    pub(super) fn can_heal(&self) -> Result<(), Refusal> {
        if self.is_dead() {
            return refuse("Healing does not help the dead. Bring them back first.");
        }
        self.under(Effect::NoHealing).map_or(Ok(()), |cause| refuse(format!("{cause} allows no healing.")))
    }

    /// Restores health, or says why it cannot.
    pub fn receive_healing(&mut self, health: i32) -> Result<(), Refusal> {
        self.can_heal()?;
        self.state.wounds.shift(-health.clamp(0, self.health_missing()));
        if self.health_left() > 0 {
            self.state.dying = None;
        }
        Ok(())
    }

    /// Does nothing for one who cannot be healed.
    pub fn heal(&mut self, health: i32) {
        let _ = self.receive_healing(health);
    }

    /// Whether the dying countdown has run out.
    pub fn is_dead(&self) -> bool {
        self.dying().is_some_and(|countdown| countdown.dice.get() == 0)
    }

    /// Returns the dead to life, with 1 health.
    pub fn bring_back(&mut self) {
        if self.is_dead() {
            self.set_health_left(1);
            self.state.dying = None;
        }
    }

    fn fresh_dying_countdown(&self) -> Countdown {
        Countdown::new("Dying", self.attribute_dice(Attribute::End), Speed::Slow)
    }

    /// The countdown of a character at 0 health or less, even one brought there by an edit.
    pub fn dying(&self) -> Option<Countdown> {
        (self.health_left() <= 0).then(|| self.state.dying.clone().unwrap_or_else(|| self.fresh_dying_countdown()))
    }

    /// Such as "Dying: 2 dice left", for a character who is down.
    pub fn dying_status(&self) -> Option<String> {
        self.dying().map(|countdown| match countdown.dice.get() {
            0 => "Dead: the countdown has run out".into(),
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
}
