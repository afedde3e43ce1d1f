//! What a character would do well to buy.

use super::shop::explain_starting_money;
use crate::basics::{Choice, Decimal};
use crate::woin::character::Attribute::{Agi, Str};
use crate::woin::character::{Character, ItemKind, Quality, Reach, Stat};
use crate::woin::pack::{Content, Item};

/// Those of one kind that suit this character and cost no more than `budget`, the best first.
pub(crate) fn best_buys<'a>(
    character: &Character,
    content: &'a Content,
    kind: ItemKind,
    budget: Decimal,
) -> Vec<&'a Item> {
    let spare_load = i64::from(character.stat(Stat::Carry)) * 100 - character.load().hundredths();
    let suits = |it: &&Item| {
        it.kind == kind
            && it.era.exists_in(character.setting())
            && it.cost <= budget
            && it.weight.hundredths() <= spare_load
    };
    let mut rated: Vec<(i32, &Item)> =
        content.items().filter(suits).filter_map(|it| Some((worth_of(character, it)?, it))).collect();
    rated.sort_by_key(|&(worth, item)| (-worth, item.cost));
    rated.into_iter().map(|(_, item)| item).collect()
}

/// `None` for what they could not use well.
fn worth_of(character: &Character, item: &Item) -> Option<i32> {
    let in_keeping = 8 * i32::from(item.era.suits(character.setting()));
    let has = |name: &str| item.traits.iter().any(|it| it == name);
    match item.kind {
        ItemKind::Weapon => {
            let is_unwieldy = item.size.index() > character.size.index() + 1
                || (has("heavy") && character.score(Str) < 8)
                || (has("agile") && character.score(Agi) < 8)
                || ["mounted", "huge", "min"].into_iter().any(has)
                || item.area;
            let mut weapon = item.as_weapon(Quality::Standard);
            weapon.attribute = (item.reach == Reach::Melee && item.size > character.size).then_some(Str);
            let damage = 7 * item.damage_dice.get() + 2 * item.damage_bonus.get() - 8 * i32::from(has("single"));
            let ranks = character.skill(&item.skill).ranks;
            let skill = 200 * ranks.min(1) + 8 * ranks;
            (!is_unwieldy && item.damage_dice.get() > 0)
                .then(|| skill + 40 * weapon.attack(character, None).pool.value() + damage + in_keeping)
        }
        ItemKind::Armor => Some(2 * item.soak.get() + 3 * item.armor.defense() + in_keeping),
        _ => item.era.suits(character.setting()).then_some(item.shield.defense()),
    }
}

/// A weapon, armor and a shield or two, for the top of the shop.
pub fn suggested_wares<'a>(character: &Character, content: &'a Content) -> Vec<&'a Item> {
    let budget =
        Decimal::new(f64::from(explain_starting_money(character).value())).filter(|_| character.draft.is_some());
    let bare = Character {
        weapons: Vec::new(),
        gear: Vec::new(),
        armor: Default::default(),
        shield: Default::default(),
        ..character.clone()
    };
    let best =
        |(kind, count)| best_buys(&bare, content, kind, budget.unwrap_or(character.money)).into_iter().take(count);
    [(ItemKind::Weapon, 3), (ItemKind::Armor, 2), (ItemKind::Shield, 1)].into_iter().flat_map(best).collect()
}
