//! What a character would do well to buy, and the order of the shop's shelves.

use super::intent::{Intent, concepts_for};
use super::starting_money::explain_starting_money;
use crate::basics::{Choice, Decimal};
use crate::woin::character::Attribute::{Agi, Str};
use crate::woin::character::{Character, Era, ItemKind, PHYSICAL_TYPES, Quality, Reach, Stat, damage_types};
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
    let mut rated: Vec<(i32, &Item)> = content
        .items()
        .filter(suits)
        .filter_map(|it| Some((worth_of(character, it)? + 20 * i32::from(is_usual(it, content)), it)))
        .collect();
    rated.sort_by_key(|&(worth, item)| (-worth, item.cost));
    rated.into_iter().map(|(_, item)| item).collect()
}

/// Some concept wants it.
fn is_usual(item: &Item, content: &Content) -> bool {
    !item.contains.is_empty() || content.concepts().any(|it| it.has_item(&item.key))
}

pub(super) fn starting_kit<'a>(character: &Character, content: &'a Content) -> Option<&'a Item> {
    content.items().find(|it| !it.contains.is_empty() && it.era.suits(character.setting()))
}

fn gaps_in(armor: &Item) -> i32 {
    damage_types(&armor.ineffective).iter().filter(|it| PHYSICAL_TYPES.contains(&it.as_str())).count() as i32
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
        // Each common type that it is no help against takes a quarter of its worth.
        ItemKind::Armor => Some(item.soak.get() * (8 - 2 * gaps_in(item)) / 4 + 3 * item.armor.defense() + in_keeping),
        _ => item.era.suits(character.setting()).then_some(item.shield.defense()),
    }
}

/// For the top of the shop: a few weapons, armor, a shield, the setting's kit, and the gear of their concept.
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
    let arms = [(ItemKind::Weapon, 3), (ItemKind::Armor, 2), (ItemKind::Shield, 1)].into_iter().flat_map(best);
    let concepts = Intent::all_likely(character, content).into_iter().map(|it| it.concept);
    let concept = concepts.chain(concepts_for(character, content)).next();
    let gear = concept.into_iter().flat_map(|it| &it.gear).filter_map(|key| content.item(key));

    let mut all: Vec<&Item> = Vec::new();
    for item in arms.chain(starting_kit(character, content)).chain(gear) {
        all.extend(all.iter().all(|known| known.key != item.key).then_some(item));
    }
    all
}

/// The items of these kinds in a setting, with what an adventurer wants first. Modern lists no blades and little gear,
/// so older things stay on sale.
pub fn wares<'a>(character: &Character, content: &'a Content, kinds: &[ItemKind], setting: Era) -> Vec<&'a Item> {
    let is_on_sale = |it: &&Item| kinds.contains(&it.kind) && it.kind != ItemKind::Customization;
    let mut wares: Vec<&Item> = content.items().filter(is_on_sale).filter(|it| it.era.exists_in(setting)).collect();
    let known = character.known_skills();
    let ranks = |item: &Item| known.iter().find(|it| it.name == item.skill).map_or(0, |it| it.ranks);
    wares.sort_by_cached_key(|it| {
        let is_wanted = (it.contains.is_empty(), !is_usual(it, content));
        (it.seldom, it.cost > character.money, -ranks(it), !it.era.suits(setting), is_wanted, it.name.clone())
    });
    wares
}
