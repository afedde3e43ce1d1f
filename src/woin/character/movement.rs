//! Moving, jumping, and the load that slows both.

use super::Attribute::{Agi, End, Str};
use super::scores::{add_attribute, add_best_skill};
use super::{ArmorKind, BY_THE_REFERENCE, Character, Feature, Kept, ShieldKind, Size, Stat};
use crate::basics::{Decimal, Tally};

impl Character {
    pub fn standing_jump(&self, stat: Stat) -> i32 {
        self.stat(stat) / 2
    }

    /// In pounds.
    pub fn load(&self) -> Decimal {
        let pounds = |weight: Decimal, count: i32| weight.hundredths() as f64 * f64::from(count) / 100.0;
        let gear = self
            .gear
            .iter()
            .filter(|gear| gear.kept != Kept::Stowed)
            .map(|gear| pounds(gear.weight, gear.quantity.get()));
        let carried = || self.weapons.iter().filter(|it| it.kept != Kept::Stowed);
        let spared = Feature::Weightless.perks_in_force(self).into_iter().map(|(_, perk)| {
            let suited = carried().filter(|it| it.words().satisfy(&perk.of));
            -suited.map(|it| pounds(it.weight, 1)).fold(0.0, f64::max)
        });
        let weapons = carried().map(|it| pounds(it.weight, it.count())).chain([spared.fold(0.0, f64::min)]);
        let armor = pounds(self.armor.weight, (self.armor.kind != ArmorKind::None).into());
        let shield = pounds(self.shield.weight, (self.shield.kind != ShieldKind::None).into());
        Decimal::new((gear.chain(weapons).sum::<f64>() + armor + shield).min(1e9)).unwrap_or_default()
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

pub(super) fn movement(character: &Character, stat: Stat) -> Tally {
    let mut tally = Tally::of_dice();
    add_attribute(character, &mut tally, Str);
    add_attribute(character, &mut tally, Agi);
    add_best_skill(character, &mut tally, stat.skills());
    let dice = tally.value();
    let natural =
        (stat == Stat::Climb && character.natural_climber) || (stat == Stat::Swim && character.natural_swimmer);
    if stat == Stat::Speed {
        tally.scores("a square for each die", dice).add_any("small or tiny", -i32::from(character.size <= Size::Small));
    } else if natural {
        tally.scores("a natural: not halved", dice);
    } else {
        tally.scores("halved, rounded up", (dice + 1) / 2);
    }
    tally.add_any("encumbrance", -character.stat(Stat::Encumbrance)).at_least("never below 0", 0);
    tally
}

pub(super) fn jump(character: &Character, stat: Stat) -> Tally {
    let mut tally = Tally::default();
    if stat == Stat::JumpHorizontal {
        tally.add("AGI", character.score(Agi)).times("2 feet a point", 2);
    } else {
        tally
            .add("STR", character.score(Str))
            .at_most("no more than horizontal", character.derive_at_rest(Stat::JumpHorizontal).tally.value());
    }
    tally
}

fn carry_ranks(character: &Character) -> i32 {
    Stat::Carry.skills().iter().map(|name| character.skill(name).ranks).max().unwrap_or(0)
}

pub(super) fn carry_increment(character: &Character) -> Tally {
    let mut tally = Tally::default();
    tally
        .add("STR", character.score(Str))
        .add("END", character.score(End))
        .add_any("ranks in carry", carry_ranks(character));
    tally.times("10 lb a point", 10);
    if character.house_rules.follow_reference && character.size == Size::Large {
        tally.add(&format!("large: half as much again, {BY_THE_REFERENCE}"), tally.value() / 2);
    }
    tally
}

pub(super) fn max_lift(character: &Character) -> Tally {
    let mut tally = Tally::default();
    let ranks = if character.house_rules.follow_reference { carry_ranks(character) } else { 0 };
    tally.add("STR", character.score(Str)).add_any(&format!("ranks in carry, {BY_THE_REFERENCE}"), ranks);
    tally.times("50 lb a point", 50);
    tally
}

pub(super) fn encumbrance(character: &Character) -> Tally {
    let (load, increment) = (character.load(), character.stat(Stat::Carry));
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
