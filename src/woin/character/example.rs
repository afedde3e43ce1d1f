use super::Attribute::{Agi, Cha, End, Int, Log, Luc, Rep, Str, Wil};
use super::StepKind::{Career, Heritage, Origin};
use super::{
    Action, ActionOutcome, Adjustment, Armor, ArmorKind, Attribute, Character, Exploit, Feature, Gear, OutcomeKind,
    Quality, Reach, SkillGain, Stat, Step, StepKind, Takes, Target, Weapon,
};
use crate::basics::Decimal;

/// A finished character to try things on. Her careers and exploits are invented, not from any book.
pub fn example() -> Character {
    let mut life_path = vec![
        step(Heritage, "Human", 0, &[(Agi, 2), (End, 1), (Luc, 2)], &["running", "swimming", "perception"]),
        step(Origin, "Lighthouse child", 14, &[(End, 1), (Int, 1), (Wil, 1), (Luc, 1)], &["climbing", "perception"]),
        step(Career, "Ferry hand", 3, &[(Str, 1), (Agi, 1), (End, 1), (Cha, 1)], &["piloting", "dodging"]),
        step(Career, "Salvage diver", 4, &[(Str, 1), (Int, 1), (Log, 1), (Wil, 1)], &["thievery", "pistols"]),
        step(Career, "Wreck runner", 2, &[(Agi, 1), (Int, 1), (Cha, 1), (Rep, 1)], &["thievery", "dodging", "pistols"]),
        step(Career, "Wreck runner", 3, &[(Agi, 1), (Int, 1), (Cha, 1), (Log, 1)], &["thievery", "dodging", "pistols"]),
    ];
    life_path[2].exploits.push(sure_feet());
    life_path[4].exploits.push(knows_a_back_way());
    let gear = |name: &str, quantity: i32, weight: u16, quality: Quality| Gear {
        quantity: quantity.into(),
        weight: Decimal::whole(weight),
        quality,
        ..Gear::named(name)
    };
    let pistol = Weapon {
        name: "Signal pistol".into(),
        reach: Reach::Ranged,
        skill: "pistols".into(),
        damage_type: "heat".into(),
        range: 8.into(),
        weight: Decimal::whole(2),
        ..Weapon::new()
    };
    let mut character = Character {
        name: "Ione Tarrow".into(),
        heritage: "human".into(),
        career: "wreck runner".into(),
        personal_trait: "restless".into(),
        hook: "maps drowned cities".into(),
        armor: Armor {
            kind: ArmorKind::Light,
            name: "Oilskin coat".into(),
            soak: 2.into(),
            weight: Decimal::whole(6),
            ..Armor::default()
        },
        weapons: vec![pistol],
        gear: vec![
            gear("Lockpicks", 1, 1, Quality::High),
            gear("Rope, 50 feet", 1, 8, Quality::Standard),
            gear("Flares", 4, 1, Quality::Standard),
        ],
        money: Decimal::whole(140),
        currency: "credits".into(),
        notes: "Owes the harbor master one favor, and is owed three.".into(),
        life_path,
        ..Character::new()
    };
    character.add_skill("tactics", 1);
    character.record_xp("The bell under Saltmarket", 25);
    character.set_health(Some(19));
    character
}

fn step(kind: StepKind, name: &str, years: i32, increases: &[(Attribute, i32)], skills: &[&str]) -> Step {
    let skills =
        skills.iter().map(|&name| SkillGain { name: name.into(), ranks: 1.into(), ..SkillGain::default() }).collect();
    let mut step = Step { kind, name: name.into(), years: years.into(), skills, ..Step::default() };
    for &(attribute, increase) in increases {
        step.set_increase(attribute, increase);
    }
    step
}

fn sure_feet() -> Exploit {
    let quick = Adjustment { target: Target::Stat(Stat::Speed), amount: 1.into(), ..Adjustment::default() };
    let spring_up = Action {
        takes: Some(Takes::Free),
        with: "user prone, not user downed".into(),
        outcomes: vec![ActionOutcome::new(OutcomeKind::Stand, "", "")],
        ..Action::default()
    };
    let text = "Wet decks never slow her, and after a fall she is up at once.";
    Exploit { adjustments: vec![quick], actions: vec![spring_up], ..exploit("Sure feet", text, 0) }
}

fn knows_a_back_way() -> Exploit {
    let cover = ActionOutcome { on: Some(Feature::AttacksOnIt), ..ActionOutcome::new(OutcomeKind::Effect, "-2", "") };
    let slip_away =
        Action { outcomes: vec![cover], by_hand: "Name the door, and move through it.".into(), ..Action::default() };
    let text = "Slip through a door that everyone else has overlooked.";
    Exploit { actions: vec![slip_away], ..exploit("Knows a back way", text, 1) }
}

fn exploit(name: &str, text: &str, uses_a_day: i32) -> Exploit {
    Exploit { name: name.into(), text: text.into(), uses_a_day: uses_a_day.into(), ..Exploit::default() }
}
