//! How far a surprise is from a character that a player would keep.

use super::intent::Intent;
use super::pages::finish;
use super::usefulness::useless_exploits;
use crate::woin::character::{ArmorKind, Character, Holder, Stat};
use crate::woin::pack::Content;
use crate::woin::rolls::Check;

/// The most dice in an attack that deals damage, and that can be made all day or for points.
pub fn best_attack_pool(character: &Character) -> i32 {
    // A draft's rows have no ids until they are saved, and a copy's are numbered.
    let sheet = character.fresh_copy();
    let is_a_mainstay = |check: &&Check| {
        let is_limited = sheet.action(check.using.action).is_ok_and(|it| it.uses_left().is_some());
        let is_spent = check.using.action.holder == Holder::Gear;
        !is_limited && !is_spent && check.chosen(&sheet).is_ok_and(|it| it.deals_damage())
    };
    let attacks = Check::attacks_of(&sheet);
    attacks
        .iter()
        .filter(is_a_mainstay)
        .filter_map(|it| it.plan(&sheet).ok())
        .map(|it| it.dice.value())
        .max()
        .unwrap_or(0)
}

/// 0 is a character with nothing to hold against them. What makes one useless counts for most.
pub(super) fn shortfall(draft: &Character, content: &Content, intent: Intent) -> i32 {
    let mut sheet = draft.clone();
    if finish(&mut sheet, content).is_err() {
        return 0;
    }
    let (concept, most_dice) = (intent.concept, sheet.stat(Stat::MaxDicePool).min(5));
    let (dice, defense, health) = if concept.fights { (most_dice, 14, 21) } else { (most_dice - 1, 11, 18) };
    let is_foreign = |name: &str| !content.belongs_in(sheet.setting(), name);
    let last = sheet.life_path.last().and_then(|step| content.source_of(step));
    let trade_rank = if concept.fights { 1 } else { 3 };
    let faults = [
        (50, !sheet.unmet.is_empty() || sheet.owed.hundredths() > 0),
        (40, !useless_exploits(&sheet, content).is_empty()),
        (40, sheet.known_skills().iter().any(|it| is_foreign(&it.name))),
        (30, best_attack_pool(&sheet) < dice),
        (10, intent.casts() && sheet.powers.len() < 2),
        (10, sheet.skill(intent.fighting_skill()).ranks < if concept.fights { 3 } else { 1 }),
        (8, sheet.skill(intent.trade()).ranks < trade_rank),
        (8, last.is_none_or(|it| !concept.callings.contains(&it.key))),
        (8, sheet.armor.kind == ArmorKind::None || sheet.stat(Stat::Encumbrance) > 0),
        (5, sheet.stat(Stat::MeleeDefense).max(sheet.stat(Stat::RangedDefense)) < defense),
        (5, sheet.stat(Stat::HealthMax) < health),
        (3, concept.gear.first().is_some_and(|key| !sheet.belongings().iter().any(|(_, it)| it.source() == key))),
        (3, sheet.gear.len() < 2),
        (2, concept.attributes.first().is_some_and(|&it| sheet.attribute_dice(it) < 3)),
    ];
    faults.into_iter().filter(|(_, holds)| *holds).map(|(weight, _)| weight).sum()
}
