//! Moving, jumping, and the load that slows both.

use super::Attribute::{Agi, End, Str};
use super::house_rules::BY_THE_REFERENCE;
use super::{ArmorKind, Character, ShieldKind, Size, Stat};
use crate::basics::{Decimal, Tally};

impl Character {
    pub(super) fn movement(&self, stat: Stat) -> Tally {
        let mut tally = Tally::of_dice();
        self.add_attribute(&mut tally, Str);
        self.add_attribute(&mut tally, Agi);
        self.add_best_skill(&mut tally, stat.skills());
        let dice = tally.value();
        let natural = (stat == Stat::Climb && self.natural_climber) || (stat == Stat::Swim && self.natural_swimmer);
        if stat == Stat::Speed {
            tally.scores("a square for each die", dice).add_any("small or tiny", -i32::from(self.size <= Size::Small));
        } else if natural {
            tally.scores("a natural: not halved", dice);
        } else {
            tally.scores("halved, rounded up", (dice + 1) / 2);
        }
        tally.add_any("encumbrance", -self.stat(Stat::Encumbrance)).at_least("never below 0", 0);
        tally
    }

    pub(super) fn jump(&self, stat: Stat) -> Tally {
        let mut tally = Tally::default();
        if stat == Stat::JumpHorizontal {
            tally.add("AGI", self.score(Agi)).times("2 feet a point", 2);
        } else {
            tally
                .add("STR", self.score(Str))
                .at_most("no more than horizontal", self.derive_at_rest(Stat::JumpHorizontal).tally.value());
        }
        tally
    }

    pub fn standing_jump(&self, stat: Stat) -> i32 {
        self.stat(stat) / 2
    }

    fn carry_ranks(&self) -> i32 {
        Stat::Carry.skills().iter().map(|name| self.skill(name).ranks).max().unwrap_or(0)
    }

    pub(super) fn carry_increment(&self) -> Tally {
        let mut tally = Tally::default();
        tally.add("STR", self.score(Str)).add("END", self.score(End)).add_any("ranks in carry", self.carry_ranks());
        tally.times("10 lb a point", 10);
        if self.house_rules.follow_reference && self.size == Size::Large {
            tally.add(&format!("large: half as much again, {BY_THE_REFERENCE}"), tally.value() / 2);
        }
        tally
    }

    pub(super) fn max_lift(&self) -> Tally {
        let mut tally = Tally::default();
        let ranks = if self.house_rules.follow_reference { self.carry_ranks() } else { 0 };
        tally.add("STR", self.score(Str)).add_any(&format!("ranks in carry, {BY_THE_REFERENCE}"), ranks);
        tally.times("50 lb a point", 50);
        tally
    }

    /// In pounds.
    pub fn load(&self) -> Decimal {
        let pounds = |weight: Decimal, count: i32| weight.hundredths() as f64 * f64::from(count) / 100.0;
        let gear =
            self.gear.iter().filter(|gear| !gear.left_behind).map(|gear| pounds(gear.weight, gear.quantity.get()));
        let weapons = self.weapons.iter().map(|weapon| pounds(weapon.weight, 1));
        let armor = pounds(self.armor.weight, (self.armor.kind != ArmorKind::None).into());
        let shield = pounds(self.shield.weight, (self.shield.kind != ShieldKind::None).into());
        Decimal::new((gear.chain(weapons).sum::<f64>() + armor + shield).min(1e9)).unwrap_or_default()
    }

    pub(super) fn encumbrance(&self) -> Tally {
        let (load, increment) = (self.load(), self.stat(Stat::Carry));
        let mut tally = Tally::default();
        if load.hundredths() == 0 || increment == 0 {
            tally.add(&format!("carrying {load} lb"), 0);
        } else {
            let increments = (load.hundredths() - 1) / (i64::from(increment) * 100) + 1;
            tally.add(&format!("{load} lb, in increments of {increment} lb"), increments as i32);
            tally.add("the first is free", -1);
        }
        tally
    }

    pub fn load_warning(&self) -> Option<String> {
        let (load, lift) = (self.load(), self.stat(Stat::MaxLift));
        if load.hundredths() > i64::from(lift) * 100 {
            Some(format!("The load of {load} lb is over the maximum lift of {lift} lb."))
        } else if load.hundredths() > 0 && self.stat(Stat::Carry) == 0 {
            Some(format!("With a carry increment of 0, even {load} lb is too much."))
        } else {
            None
        }
    }
}
