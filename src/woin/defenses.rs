use super::Attribute::{Agi, Cha, End, Str, Wil};
use super::house_rules::BY_THE_REFERENCE;
use super::{ArmorKind, Character, Reach, ShieldKind, Size, Stat, average};
use crate::basics::{Choice, Tally, or_else};

impl Character {
    pub(super) fn defense(&self, stat: Stat) -> Tally {
        let physical = matches!(stat, Stat::MeleeDefense | Stat::RangedDefense);
        let attributes: &[_] = match stat {
            Stat::MeleeDefense => &[Str, Agi],
            Stat::RangedDefense => &[Agi],
            Stat::MentalDefense => &[Wil, Cha],
            _ => &[End],
        };
        let mut tally = Tally::of_dice();
        self.add_attribute(&mut tally, self.better_attribute(attributes));
        let mut skill_dice = self.add_best_skill(&mut tally, &self.skills_for(stat));
        if stat == Stat::MentalDefense && self.house_rules.follow_reference && !self.picked_skills.contains_key(&stat) {
            let gain = (self.skill("leadership").dice() - skill_dice).max(0);
            tally.add_any(&format!("leadership as the skill, {BY_THE_REFERENCE}"), gain);
            skill_dice += gain;
        }
        if let Some((name, dice)) = self.best_defensive_gear(stat).filter(|_| physical) {
            tally.add_any(&format!("{name} quality"), dice.clamp(0, skill_dice));
            let unskilled = if self.house_rules.cinematic { (dice - skill_dice).max(0) } else { 0 };
            tally.add_any("quality past the skill, in cinematic mode", unskilled);
        }
        self.cap(&mut tally);
        let pool = tally.value();
        tally.scores(&format!("{pool}d6 scores"), average(pool));
        if physical {
            let named = |kind: &str, thing: &str| format!("{} {thing}", kind.to_ascii_lowercase());
            tally
                .add_any(&named(self.size.label(), "size"), self.size.defense())
                .add_any(&named(self.shield.kind.label(), "shield"), self.shield.kind.defense())
                .add_any(&named(self.armor.kind.label(), "armor"), self.armor.kind.defense());
        }
        if self.house_rules.follow_reference {
            let (cause, by) = match (stat, self.size, self.shield.kind) {
                (Stat::VitalDefense, Size::Small, _) => ("small size", -2),
                (Stat::VitalDefense, Size::Large, _) => ("large size", 2),
                (Stat::MeleeDefense, _, ShieldKind::Tower) => ("a tower shield in melee", -1),
                _ => ("", 0),
            };
            tally.add_any(&format!("{cause}, {BY_THE_REFERENCE}"), by);
        }
        let ceiling = 4 * self.stat(Stat::MaxDicePool);
        if !self.house_rules.uncapped_defenses {
            tally.at_most("at most 4 × the maximum dice pool", ceiling);
        } else if tally.value() > ceiling {
            tally.becomes(&format!("not held to {ceiling}, by a house rule"), tally.value());
        }
        tally.at_least("at least 10", 10);
        tally
    }

    fn best_defensive_gear(&self, stat: Stat) -> Option<(&str, i32)> {
        let mut gear = Vec::new();
        if self.armor.kind != ArmorKind::None {
            gear.push((or_else(&self.armor.name, "armor"), self.armor.quality.dice()));
        }
        if self.shield.kind != ShieldKind::None {
            gear.push((or_else(&self.shield.name, "shield"), self.shield.quality.dice()));
        }
        if stat == Stat::MeleeDefense {
            let in_hand = self.weapons.iter().filter(|weapon| weapon.reach == Reach::Melee && !weapon.stowed);
            gear.extend(in_hand.map(|weapon| (or_else(&weapon.name, "weapon"), weapon.quality.dice())));
        }
        gear.into_iter().max_by_key(|(_, dice)| *dice)
    }
}
