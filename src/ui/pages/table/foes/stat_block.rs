//! All of a creature's figures and abilities, to read.

use crate::ui::prelude::*;
use crate::ui::woin::digest;
use crate::woin::{Attribute, Character, Exploit, Stat};

pub fn stat_block(sheet: &Character) -> View {
    let exploit = |it: &Exploit| listing(&format!("{}.", it.title()), vec![it.text.clone()]);
    let powers = listing("Powers", sheet.powers.iter().map(|it| it.title().into()).collect());
    let exploits = group(views![group(each(sheet.all_exploits(), exploit)), powers]);
    let attributes = Attribute::ALL.iter().map(|&it| (sheet.attribute_label(it).to_owned(), sheet.attribute_dice(it)));
    let skills = sheet.known_skills().into_iter().map(|it| (it.name.clone(), it.dice()));
    let dice =
        attributes.chain(skills).filter(|(_, dice)| *dice > 0).map(|(name, dice)| format!("{name}\u{a0}{dice}d6"));
    let movement = [Stat::Climb, Stat::Swim, Stat::JumpHorizontal, Stat::JumpVertical, Stat::Carry, Stat::MaxLift];
    let movement = movement.map(|stat| format!("{}\u{a0}{}", stat.label(), sheet.stat(stat)));
    group(views![
        digest(sheet, exploits),
        listing("Dice", dice.collect()),
        listing("Also", movement.into()),
        prose("prose", &sheet.notes)
    ])
}
