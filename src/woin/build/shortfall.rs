//! How far a surprise is from a character that a player would keep.

use std::collections::BTreeSet;

use super::intent::Intent;
use super::pages::finish;
use super::preferences::hardens_fists;
use super::usefulness::useless_exploits;
use crate::woin::character::{ArmorKind, Character, Exploit, Holder, Stat, Step};
use crate::woin::pack::{Content, ListedExploit};
use crate::woin::rolls::Check;

/// From this shortfall on, a character cannot do what their concept is for.
pub(super) const USELESS: i32 = 20;

/// Four different ones in four grades tell no story.
const MOST_CAREERS: usize = 3;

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

/// It costs more points than their score allows at once.
fn has_a_power_beyond_reach(sheet: &Character) -> bool {
    let costs = sheet.all_exploits().filter_map(|it| it.actions.iter().map(|action| action.points.get()).min());
    costs.max().is_some_and(|points| points > sheet.most_points_at_once())
}

/// 0 is a character with nothing to hold against them. What makes one useless counts for most.
pub(super) fn shortfall(draft: &Character, content: &Content, intent: Intent) -> i32 {
    let mut sheet = draft.clone();
    if finish(&mut sheet, content).is_err() {
        return 0;
    }
    let (concept, most_dice) = (intent.concept, sheet.stat(Stat::MaxDicePool).min(5));
    let (dice, defense, health) = if concept.fights { (most_dice, 14, 21) } else { (most_dice - 1, 14, 18) };
    let is_foreign = |name: &str| !content.belongs_in(sheet.setting(), name);
    let last = sheet.life_path.last().and_then(|step| content.source_of(step));
    let is_the_last = |step: &Step| last.is_some_and(|last| content.is_source_of(&last.key, step));
    let is_anybody_s = |it: &Exploit| content.exploit(&it.source).is_none_or(ListedExploit::is_universal);
    let of_the_last = last.into_iter().flat_map(|it| &it.exploits).filter_map(|key| content.exploit(key));
    let has_any_to_give =
        of_the_last.filter(|it| it.needs.is_empty()).any(|it| intent.means(&sheet).can_use(it, content));
    let careers: BTreeSet<&str> = sheet.life_path.iter().skip(2).map(|it| it.name.as_str()).collect();
    let trade_rank = if concept.fights { 1 } else { 3 };
    let faults = [
        (50, !sheet.unmet.is_empty() || sheet.owed.hundredths() > 0),
        (40, !useless_exploits(&sheet, content).is_empty()),
        (40, sheet.known_skills().iter().any(|it| is_foreign(&it.name))),
        (30, best_attack_pool(&sheet) < dice),
        (20, intent.casts() && sheet.powers.len() < if sheet.is_a_caster() { 3 } else { 2 }),
        (15, intent.weapon.is_some_and(|meant| sheet.weapons.iter().all(|it| it.skill != meant.skill))),
        (20, has_a_power_beyond_reach(&sheet)),
        (12, intent.hallmark().is_some_and(|key| sheet.all_exploits().all(|it| it.source != key))),
        (25, !intent.secrets_lacked(&sheet, content).is_empty()),
        (
            6,
            has_any_to_give
                && sheet.life_path.iter().filter(|it| is_the_last(it)).flat_map(|it| &it.exploits).all(is_anybody_s),
        ),
        (10, sheet.skill(intent.fighting_skill()).ranks < if concept.fights { 3 } else { 1 }),
        (9, intent.fights_unarmed() && !sheet.all_exploits().any(|it| hardens_fists(&it.perks))),
        (8, sheet.skill(intent.trade()).ranks < trade_rank),
        (8, last.is_none_or(|it| !concept.callings.contains(&it.key))),
        (8, sheet.armor.kind == ArmorKind::None || sheet.stat(Stat::Encumbrance) > 0),
        (5, sheet.stat(Stat::MeleeDefense).max(sheet.stat(Stat::RangedDefense)) < defense),
        (if concept.fights { 11 } else { 7 }, sheet.stat(Stat::HealthMax) < health),
        (3, concept.gear.first().is_some_and(|key| !sheet.belongings().iter().any(|(_, it)| it.source() == key))),
        (3, sheet.gear.len() < 2),
        (3, careers.len() > MOST_CAREERS && sheet.life_path.len() <= 6),
        (
            if intent.casts() { 15 } else { 2 },
            concept.attributes.first().is_some_and(|&it| sheet.attribute_dice(it) < 3),
        ),
    ];
    faults.into_iter().filter(|(_, holds)| *holds).map(|(weight, _)| weight).sum()
}
