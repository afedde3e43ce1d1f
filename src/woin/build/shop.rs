//! Starting money, and buying from the packs.

use rand::Rng;

use super::grants::money_from_exploits;
use super::{Difference, Figures};
use crate::basics::{Choice, Decimal, Refusal, Tally, refuse};
use crate::dice::{Pool, Roll, Typed};
use crate::woin::character::{
    Armor, Attribute, Character, Era, Feature, Gear, ItemKind, Purchase, Quality, Reach, Shield, Weapon,
};
use crate::woin::pack::{Content, Item};

fn pennies(hundredths: i64) -> Decimal {
    Decimal::new(hundredths as f64 / 100.0).unwrap_or_default()
}

/// What a draft has bought.
pub fn purchases(character: &Character) -> &[Purchase] {
    character.draft.as_ref().map_or(&[], |draft| &draft.bought)
}

/// The position of the purchase that choosing this item again gives back. Gear is bought again instead.
pub fn purchase_of(character: &Character, item: &Item, quality: Quality) -> Option<usize> {
    let is_it = |it: &Purchase| match it.source.as_str() {
        "" => (it.kind, it.name.as_str(), it.price) == (item.kind, item.title(), item.price(quality)),
        source => source == item.key,
    };
    purchases(character).iter().position(|it| it.kind != ItemKind::Gear && it.quality == quality && is_it(it))
}

pub(crate) fn money_dice(character: &Character) -> i32 {
    character.attribute_dice(Attribute::Rep) + character.attribute_dice(Attribute::Luc)
}

/// Rolls a draft's starting money, or rolls it again.
pub fn roll_money(character: &mut Character, rng: &mut dyn Rng) -> Result<(), Refusal> {
    set_money_rolled(character, Some(Roll::of(&Pool::d6(money_dice(character), 0)?, rng).total));
    Ok(())
}

/// Takes what real dice showed, if they can show it.
pub fn type_money_rolled(character: &mut Character, total: Option<i32>) -> Result<(), Refusal> {
    let pool = Pool::d6(money_dice(character), 0)?;
    total.map(|total| Roll::typed(Typed::total(total), &pool)).transpose()?;
    set_money_rolled(character, total);
    Ok(())
}

pub fn set_money_rolled(character: &mut Character, total: Option<i32>) {
    let dice = money_dice(character).into();
    character.draft.iter_mut().for_each(|draft| (draft.money_rolled, draft.money_dice) = (total.map(Into::into), dice));
    settle_purse(character);
}

pub(crate) fn money_rolled(character: &Character) -> Option<i32> {
    character.draft.as_ref()?.money_rolled.map(|total| total.get())
}

/// Before anything is bought.
pub fn explain_starting_money(character: &Character) -> Tally {
    let mut tally = Tally::default();
    tally
        .add("REP and LUC dice", money_rolled(character).unwrap_or(0))
        .times("20 a point", 20)
        .at_least("at least 100", 100);
    tally.add_any("exploits", money_from_exploits(character));
    tally
}

/// In hundredths. It is negative once a changed choice has taken away money that was spent.
fn starting_money_left(character: &Character) -> i64 {
    let is_free = |it: &&Purchase| {
        let grants = Feature::FreeWeapon.perks_in_force(character);
        it.quality == Quality::Standard
            && grants.iter().any(|(_, perk)| perk.of.split(',').any(|of| of.trim() == it.skill))
    };
    let free = purchases(character).iter().filter(is_free).map(|it| it.price.hundredths()).max().unwrap_or(0);
    let listed: i64 = purchases(character).iter().map(|it| it.price.hundredths()).sum();
    let spent = (listed - free) * i64::from(Feature::StartingPrices.total(character, 100).clamp(0, 1000)) / 100;
    i64::from(explain_starting_money(character).value()) * 100 - spent
}

pub(super) fn settle_purse(character: &mut Character) {
    if character.draft.is_some() {
        character.money = pennies(starting_money_left(character));
    }
}

pub(super) fn money_flags(character: &Character) -> Vec<String> {
    let (left, now) = (starting_money_left(character), money_dice(character));
    let then = character.draft.as_ref().filter(|it| it.money_rolled.is_some()).map(|it| it.money_dice.get());
    let stale = then
        .filter(|&then| then != now)
        .map(|then| format!("Money was rolled on {then}d6, and the pool is now {now}d6."));
    (left < 0)
        .then(|| format!("The gear costs {} more than there is.", pennies(-left)))
        .into_iter()
        .chain(stale)
        .collect()
}

/// What buying it would take from the purse, after any exploit and whatever it replaces.
fn net_price(character: &Character, item: &Item, quality: Quality) -> i64 {
    if character.draft.is_none() {
        return item.price(quality).hundredths();
    }
    let mut trial = character.clone();
    receive_item(&mut trial, item, quality);
    starting_money_left(character) - starting_money_left(&trial)
}

/// Why it cannot be bought or used. Blank if it can.
pub fn bar_to_item(character: &Character, item: &Item, quality: Quality) -> String {
    let short = net_price(character, item, quality) - character.money.hundredths();
    match item.kind {
        ItemKind::Weapon if item.reach == Reach::Melee && item.size.index() > character.size.index() + 1 => {
            "Too large to wield".into()
        }
        _ if short > 0 => format!("Needs {} more", pennies(short)),
        _ => String::new(),
    }
}

/// Pays for an item, and takes it. Armor or a shield takes the place of the last.
pub fn buy(character: &mut Character, content: &Content, key: &str, quality: Quality) -> Result<(), Refusal> {
    let item = content.item(key).ok_or("That item is no longer in the packs.")?;
    match bar_to_item(character, item, quality).as_str() {
        "" if character.draft.is_none() => character.spend_money(item.price(quality))?,
        "" => {}
        bar => return refuse(format!("{}: {bar}.", item.title())),
    }
    receive_item(character, item, quality);
    Ok(())
}

/// Takes an item for nothing. In a draft it is still on the bill.
pub fn receive_item(character: &mut Character, item: &Item, quality: Quality) {
    let (name, source) = (item.title().to_owned(), item.key.clone());
    let (weight, perks) = (item.weight, item.copied_perks());
    let is_replaced = |it: &Purchase| it.kind == item.kind && matches!(it.kind, ItemKind::Armor | ItemKind::Shield);
    if let Some(draft) = &mut character.draft {
        draft.bought.retain(|it| !is_replaced(it));
        let (kind, price, skill) = (item.kind, item.price(quality), item.skill.clone());
        draft.bought.push(Purchase { id: 0, kind, name: name.clone(), quality, price, skill, source: source.clone() });
    }
    match item.kind {
        ItemKind::Weapon => character.weapons.push(wielded(character, item, quality)),
        ItemKind::Armor => {
            stow_replaced(character, character.armor.name.clone(), character.armor.weight, character.armor.quality);
            let (kind, soak, ineffective) = (item.armor, item.soak, item.ineffective.clone());
            character.armor = Armor { kind, name, soak, ineffective, quality, weight, perks, source };
        }
        ItemKind::Shield => {
            stow_replaced(character, character.shield.name.clone(), character.shield.weight, character.shield.quality);
            character.shield = Shield { kind: item.shield, name, quality, weight, perks, source };
        }
        ItemKind::Worn | ItemKind::Gear => {
            let (actions, stored_mp) = (item.copied_actions(), item.stored_mp);
            let gear = Gear { weight, quality, perks, actions, stored_mp, source, ..Gear::named(&name) };
            match character.gear.iter_mut().find(|it| it.stacks_with(&gear)) {
                Some(known) => known.quantity.shift(1),
                None => character.gear.push(gear),
            }
        }
    }
    settle_purse(character);
}

/// A finished sheet keeps its old armor among its gear. A draft has had its money back.
fn stow_replaced(character: &mut Character, name: String, weight: Decimal, quality: Quality) {
    if character.draft.is_none() && !name.trim().is_empty() {
        character.gear.push(Gear { weight, quality, left_behind: true, ..Gear::named(&name) });
    }
}

/// A melee weapon that is larger than its wielder is swung with STR.
fn wielded(character: &Character, item: &Item, quality: Quality) -> Weapon {
    let is_two_handed = item.reach == Reach::Melee && item.size > character.size;
    Weapon { attribute: is_two_handed.then_some(Attribute::Str), ..item.as_weapon(quality) }
}

/// Gives back the purchase at this position, for its price.
pub fn give_back(character: &mut Character, at: usize) -> Result<(), Refusal> {
    let draft =
        character.draft.as_mut().filter(|draft| at < draft.bought.len()).ok_or("That has been given back already.")?;
    let Purchase { kind, name, quality, source, .. } = draft.bought.remove(at);
    // What a player typed has no source, and only its name to go by.
    let bought = (&source, &name, quality);
    match kind {
        ItemKind::Weapon => {
            let at = character.weapons.iter().rposition(|it| (&it.source, &it.name, it.quality) == bought);
            at.into_iter().for_each(|at| _ = character.weapons.remove(at));
        }
        ItemKind::Armor => character.armor = Armor::default(),
        ItemKind::Shield => character.shield = Shield::default(),
        ItemKind::Worn | ItemKind::Gear => {
            if let Some(gear) = character.gear.iter_mut().rfind(|it| (&it.source, &it.name, it.quality) == bought) {
                gear.quantity.shift(-1);
            }
            character.gear.retain(|it| it.quantity.get() > 0);
        }
    }
    settle_purse(character);
    Ok(())
}

/// What it would do, such as "attack 5d6 for 2d6+3", "SOAK 0 → 5" and "load 3 → 18 lb".
pub fn changes_with_item(character: &Character, before: &Figures, item: &Item, quality: Quality) -> Vec<Difference> {
    let mut trial = character.clone();
    receive_item(&mut trial, item, quality);
    let weapon = trial.weapons.last().filter(|_| item.kind == ItemKind::Weapon);
    let attack = weapon.map(|weapon| weapon.attack(&trial, None));
    let attack = attack.map(|it| Difference::new("attack", format!("{} for {}", it.pool.show(), it.damage())));
    let load = (trial.load() != character.load())
        .then(|| Difference::new("load", format!("{} → {} lb", character.load(), trial.load())));
    attack.into_iter().chain(Figures::of(&trial).changes_from(before)).chain(load).collect()
}

/// The items of these kinds in a setting. Modern lists no blades and fantasy no gear, so older things stay on sale.
pub fn wares<'a>(character: &Character, content: &'a Content, kinds: &[ItemKind], setting: Era) -> Vec<&'a Item> {
    let mut wares: Vec<&Item> =
        content.items().filter(|it| kinds.contains(&it.kind) && it.era.exists_in(setting)).collect();
    let known = character.known_skills();
    let ranks = |item: &Item| known.iter().find(|it| it.name == item.skill).map_or(0, |it| it.ranks);
    wares.sort_by_cached_key(|it| (it.cost > character.money, -ranks(it), !it.era.suits(setting), it.name.clone()));
    wares
}
