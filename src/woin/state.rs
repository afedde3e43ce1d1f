//! What changes in play: wounds, Luck and conditions.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Attribute, Character, Condition, Countdown, Speed, Stat};
use crate::basics::{Int, Refusal, Tally, choice, read_whole_number, refuse, same_name};
use crate::dice::{Roll, read_notation};

/// Apart from the build, so that copies of an NPC can share one sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    pub wounds: Int<0, 999_999>,
    /// Negative while criticals have lifted the pool over its usual size.
    pub luck_spent: Int<-99, 9999>,
    pub luck_refilled: bool,
    pub power_spent: Int<0, 99_999>,
    pub rested: bool,
    /// Runs while health is 0 or less.
    pub dying: Option<Countdown>,
    pub conditions: Vec<Condition>,
}

impl State {
    pub fn active_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(|condition| !condition.off)
    }

    /// A condition that was had before comes back ordinary, with its adjustments.
    pub fn inflict(&mut self, name: &str) {
        match self.conditions.iter_mut().find(|condition| same_name(&condition.name, name)) {
            Some(known) => (known.severe, known.off) = (known.severe && !known.off, false),
            None => self.conditions.push(Condition { name: name.trim().into(), ..Condition::default() }),
        }
    }
}

choice! {
    /// What a Luck die buys, besides a die on one's own check or damage.
    LuckUse {
        #[default]
        Hinder = "hinder" "Take a die off someone else's check",
        Absorb = "absorb" "Absorb a die of damage",
        BonusAction = "bonus-action" "Take a bonus action (once a turn)",
        Special = "special" "Use a career's or exploit's special action",
        IgnoreCondition = "ignore-condition" "Ignore a condition as it is inflicted",
    }
}

/// Damage on its way in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub damage: i32,
    pub past_soak: bool,
}

impl Character {
    pub fn health_left(&self) -> i32 {
        self.stat(Stat::HealthMax) - self.state.wounds.get()
    }

    pub fn luck_left(&self) -> i32 {
        (self.stat(Stat::LuckPool) - self.state.luck_spent.get()).max(0)
    }

    pub fn power_left(&self) -> i32 {
        (self.stat(Stat::PowerPoints) - self.state.power_spent.get()).max(0)
    }

    pub fn set_power_left(&mut self, left: i32) {
        self.state.power_spent = (self.stat(Stat::PowerPoints) - left).into();
    }

    pub fn set_luck_left(&mut self, left: i32) {
        self.state.luck_spent = (self.stat(Stat::LuckPool) - left).into();
    }

    pub fn spend_luck(&mut self, dice: i32) -> Result<(), Refusal> {
        match self.luck_left() {
            0 if dice > 0 => refuse("There are no Luck dice left."),
            left if left < dice => refuse(format!("That needs {dice} Luck dice, and the pool has {left}.")),
            _ => {
                self.state.luck_spent.shift(dice);
                Ok(())
            }
        }
    }

    /// Returns a spent die, or takes the die that a critical offers.
    pub fn gain_luck(&mut self) {
        self.set_luck_left(self.luck_left() + 1);
    }

    pub fn refill_luck(&mut self) -> Result<(), Refusal> {
        if self.state.luck_refilled {
            return refuse("Luck has been refilled once today. A new day allows it again.");
        }
        if self.state.luck_spent.get() <= 0 {
            return refuse("The Luck pool is full, so today's refill is kept for later.");
        }
        (self.state.luck_spent, self.state.luck_refilled) = (0.into(), true);
        Ok(())
    }

    pub fn new_day(&mut self) {
        let state = &mut self.state;
        (state.luck_spent, state.power_spent, state.luck_refilled, state.rested) = (0.into(), 0.into(), false, false);
        self.all_exploits_mut().for_each(|exploit| exploit.used = 0.into());
    }

    /// What a hit takes off health.
    pub fn explain_hit(&self, hit: Hit) -> Tally {
        let mut tally = Tally::default();
        tally.add("damage", hit.damage);
        tally.add_any("SOAK", if hit.past_soak { 0 } else { -self.stat(Stat::Soak) }).at_least("never below 0", 0);
        tally
    }

    pub fn take_hit(&mut self, hit: Hit) {
        let damage = self.explain_hit(hit).value();
        if damage == 0 {
            return;
        }
        let already_down = self.dying();
        self.state.wounds.shift(damage);
        self.state.dying = match already_down {
            Some(countdown) => Some(Countdown { dice: (countdown.dice.get() - 1).into(), halted: false, ..countdown }),
            None => (self.health_left() <= 0).then(|| self.fresh_dying_countdown()),
        };
    }

    /// Takes damage that is typed as a number, or as dice to roll. Each Luck die absorbs one of the dice
    /// before it is rolled; a typed number is taken to have been rolled without them.
    pub fn suffer(
        &mut self,
        typed: &str,
        past_soak: bool,
        luck: i32,
        rng: &mut dyn Rng,
    ) -> Result<(Roll, Tally), Refusal> {
        let roll = if typed.contains(['d', 'D']) {
            let pool = read_notation(typed).map_err(|error| error.to_string())?;
            if luck > pool.dice() {
                return refuse("That is more Luck than there are dice to absorb.");
            }
            Roll::of(&pool.without(luck), rng)
        } else {
            Roll { total: read_whole_number(typed, 0, 99_999)?, typed: true, ..Roll::default() }
        };
        self.spend_luck(luck)?;
        let hit = Hit { damage: roll.total.max(0), past_soak };
        self.take_hit(hit);
        Ok((roll, self.explain_hit(hit)))
    }

    pub fn heal(&mut self, health: i32) {
        self.state.wounds.shift(-health.max(0));
        if self.health_left() > 0 {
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
