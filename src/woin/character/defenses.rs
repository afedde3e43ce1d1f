use super::Attribute::{Agi, Cha, End, Str, Wil};
use super::scores::{add_attribute, add_best_skill, better_attribute};
use super::skills::skills_for;
use super::stats::cap;
use super::tables::average;
use super::{ArmorKind, BY_THE_REFERENCE, Character, Reach, ShieldKind, Size, Stat};
use crate::basics::{Choice, Tally, or_else};

pub(super) fn defense(character: &Character, stat: Stat) -> Tally {
    let physical = matches!(stat, Stat::MeleeDefense | Stat::RangedDefense);
    let attributes: &[_] = match stat {
        Stat::MeleeDefense => &[Str, Agi],
        Stat::RangedDefense => &[Agi],
        Stat::MentalDefense => &[Wil, Cha],
        _ => &[End],
    };
    let mut tally = Tally::of_dice();
    add_attribute(character, &mut tally, better_attribute(character, attributes));
    let mut skill_dice = add_best_skill(character, &mut tally, &skills_for(character, stat));
    if stat == Stat::MentalDefense
        && character.house_rules.follow_reference
        && !character.picked_skills.contains_key(&stat)
    {
        let gain = (character.skill("leadership").dice() - skill_dice).max(0);
        tally.add_any(&format!("leadership as the skill, {BY_THE_REFERENCE}"), gain);
        skill_dice += gain;
    }
    if let Some((name, dice)) = best_defensive_gear(character, stat).filter(|_| physical) {
        tally.add_any(&format!("{name} quality"), dice.clamp(0, skill_dice));
        let unskilled = if character.house_rules.cinematic { (dice - skill_dice).max(0) } else { 0 };
        tally.add_any("quality past the skill, in cinematic mode", unskilled);
    }
    cap(character, &mut tally);
    let pool = tally.value();
    tally.scores(&format!("{pool}d6 scores"), average(pool));
    if physical {
        let named = |kind: &str, thing: &str| format!("{} {thing}", kind.to_ascii_lowercase());
        tally
            .add_any(&named(character.size.label(), "size"), character.size.defense())
            .add_any(&named(character.shield.kind.label(), "shield"), character.shield.kind.defense())
            .add_any(&named(character.armor.kind.label(), "armor"), character.armor.kind.defense());
    }
    if let Some((name, bonus)) = guarding_weapon(character).filter(|_| stat == Stat::MeleeDefense) {
        tally.add_any(&format!("{name} as a shield"), (bonus - character.shield.kind.defense()).max(0));
    }
    if character.house_rules.follow_reference {
        let (cause, by) = match (stat, character.size, character.shield.kind) {
            (Stat::VitalDefense, Size::Small, _) => ("small size", -2),
            (Stat::VitalDefense, Size::Large, _) => ("large size", 2),
            (Stat::MeleeDefense, _, ShieldKind::Tower) => ("a tower shield in melee", -1),
            _ => ("", 0),
        };
        tally.add_any(&format!("{cause}, {BY_THE_REFERENCE}"), by);
    }
    let ceiling = 4 * character.stat(Stat::MaxDicePool);
    if !character.house_rules.uncapped_defenses {
        tally.at_most("at most 4 × the maximum dice pool", ceiling);
    } else if tally.value() > ceiling {
        tally.becomes(&format!("not held to {ceiling}, by a house rule"), tally.value());
    }
    tally.at_least("at least 10", 10);
    tally
}

/// The best of those that count as a shield of their own size, which is small unless they say.
fn guarding_weapon(character: &Character) -> Option<(&str, i32)> {
    let guards = character.weapons.iter().filter(|it| it.is_wielded() && it.known_traits().any(|rule| rule.guards));
    let bonus = |size: Option<Size>| size.map_or(1, |size| size.index().clamp(1, 3) as i32);
    guards.map(|weapon| (weapon.title(), bonus(weapon.size))).max_by_key(|(_, bonus)| *bonus)
}

fn best_defensive_gear(character: &Character, stat: Stat) -> Option<(&str, i32)> {
    let mut gear = Vec::new();
    if character.armor.kind != ArmorKind::None {
        gear.push((or_else(&character.armor.name, "armor"), character.armor.quality.dice()));
    }
    if character.shield.kind != ShieldKind::None {
        gear.push((or_else(&character.shield.name, "shield"), character.shield.quality.dice()));
    }
    if stat == Stat::MeleeDefense {
        let in_hand = character.weapons.iter().filter(|weapon| weapon.reach == Reach::Melee && weapon.is_wielded());
        gear.extend(in_hand.map(|weapon| (or_else(&weapon.name, "weapon"), weapon.quality.dice())));
    }
    gear.into_iter().max_by_key(|(_, dice)| *dice)
}
