//! Buying from the packs.

use rand::Rng;

use super::raising::settle_raises;
use super::starting_money::{purchases, settle_purse, starting_money_left};
use super::{Difference, Figures};
use crate::basics::{Choice, Decimal, Int, Refusal, refuse};
use crate::dice::{Pool, Roll};
use crate::woin::character::{
    Attribute, Character, Feature, ItemKind, Kept, LooseItem, Purchase, Quality, Reach, Size, Weapon,
};
use crate::woin::pack::{Content, Item};

/// So many of one item.
#[derive(Clone, Copy, Debug)]
pub struct Order<'a> {
    pub item: &'a Item,
    pub quality: Quality,
    pub count: i32,
}

impl<'a> Order<'a> {
    pub fn one(item: &'a Item, quality: Quality) -> Self {
        Self { item, quality, count: 1 }
    }

    /// A kit is each of its contents, at standard quality.
    fn parts<'b>(self, content: &'b Content) -> Vec<Order<'b>>
    where
        'a: 'b,
    {
        let contents = self.item.contains.iter().filter_map(|key| content.item(key));
        let contents = contents.map(|item| Order { item, quality: Quality::Standard, count: self.count });
        if self.item.contains.is_empty() { vec![self] } else { contents.collect() }
    }

    /// Before any exploit lowers it.
    pub fn price(self, content: &Content) -> Decimal {
        let of_part = |part: &Order| part.item.price(part.quality).hundredths().saturating_mul(part.count.into());
        Decimal::of_hundredths(self.parts(content).iter().map(of_part).fold(0, i64::saturating_add))
    }

    /// What buying it would take from the purse, after any exploit and whatever it replaces.
    fn net_price(self, character: &Character, content: &Content) -> i64 {
        if character.draft.is_none() {
            return self.price(content).hundredths();
        }
        let mut trial = character.clone();
        self.take(&mut trial, content);
        starting_money_left(character) - starting_money_left(&trial)
    }

    /// Why it cannot be bought or used. Blank if it can.
    pub fn bar(self, character: &Character, content: &Content) -> String {
        let short = self.net_price(character, content) - character.money.hundredths();
        match self.item.as_loose(self.quality) {
            LooseItem::Weapon(weapon) if is_too_large(&weapon, character.size) => "Too large to wield".into(),
            _ if short > 0 => format!("Needs {} more", Decimal::of_hundredths(short)),
            _ => String::new(),
        }
    }

    /// Pays for it, and takes it. Returns the percent that haggling took off.
    pub fn buy(self, character: &mut Character, content: &Content, rng: &mut dyn Rng) -> Result<i32, Refusal> {
        let bar = self.bar(character, content);
        if !bar.is_empty() {
            return refuse(format!("{}: {bar}.", self.item.title()));
        }
        let discount = if character.draft.is_none() { pay(character, self.price(content), rng)? } else { 0 };
        self.take(character, content);
        Ok(discount)
    }

    /// Takes it for nothing. In a draft it is still on the bill.
    pub fn take(self, character: &mut Character, content: &Content) {
        for part in self.parts(content) {
            part.put_on_the_bill(character);
            obtain(character, part.item, part.quality, part.count);
        }
        settle_raises(character);
        settle_purse(character);
    }

    /// Armor or a shield takes the place of the last that was bought.
    fn put_on_the_bill(self, character: &mut Character) {
        let Self { item, quality, count } = self;
        let is_replaced = |it: &Purchase| it.kind == item.kind && matches!(it.kind, ItemKind::Armor | ItemKind::Shield);
        while let Some(at) = purchases(character).iter().position(is_replaced) {
            // It has just been found, so it is not refused.
            _ = give_back(character, at);
        }
        let earlier = self.purchase_in(character);
        let Some(draft) = &mut character.draft else { return };
        match earlier {
            Some(at) => draft.bought[at].more.shift(count),
            None => draft.bought.push(Purchase {
                id: 0,
                kind: item.kind,
                name: item.title().into(),
                quality,
                price: item.price(quality),
                more: (count - 1).into(),
                sold_by: item.sold_by,
                skill: item.skill.clone(),
                source: item.key.clone(),
            }),
        }
    }

    /// Its position among what a draft has bought.
    pub fn purchase_in(self, character: &Character) -> Option<usize> {
        let Self { item, quality, .. } = self;
        if !item.contains.is_empty() {
            let places = item.contains.iter().map(|key| purchases(character).iter().position(|it| it.source == *key));
            return places
                .collect::<Option<Vec<usize>>>()?
                .into_iter()
                .min_by_key(|&at| purchases(character)[at].count());
        }
        let is_it = |it: &Purchase| match it.source.as_str() {
            "" => (it.kind, it.name.as_str(), it.price) == (item.kind, item.title(), item.price(quality)),
            source => source == item.key,
        };
        purchases(character).iter().position(|it| it.quality == quality && is_it(it))
    }

    /// What it would do, such as "attack 5d6 for 2d6+3", "SOAK 0 → 5" and "load 3 → 18 lb".
    pub fn changes(self, character: &Character, content: &Content, before: &Figures) -> Vec<Difference> {
        let mut trial = character.clone();
        self.take(&mut trial, content);
        let weapon = trial.weapons.iter().rfind(|it| self.item.kind == ItemKind::Weapon && it.source == self.item.key);
        let attack = weapon.map(|weapon| weapon.attack(&trial, None));
        let attack = attack.map(|it| Difference::new("attack", format!("{} for {}", it.pool.show(), it.damage())));
        let load = (trial.load() != character.load())
            .then(|| Difference::new("load", format!("{} → {} lb", character.load(), trial.load())));
        attack.into_iter().chain(Figures::of(&trial).changes_from(before)).chain(load).collect()
    }
}

/// Takes a price from the purse, less the roll of their best haggling. Returns that percent.
pub(super) fn pay(character: &mut Character, price: Decimal, rng: &mut dyn Rng) -> Result<i32, Refusal> {
    let perks = Feature::Haggling.perks_in_force(character);
    let applies = perks.iter().filter(|(_, it)| Decimal::read(&it.of).ok().is_none_or(|limit| price < limit));
    let dice = applies.map(|(_, perk)| perk.amount.get()).max().unwrap_or(0);
    let percent = Roll::of(&Pool::d6(dice.clamp(0, 16), 0)?, rng).total;
    character.spend_money(Decimal::of_hundredths(price.hundredths() * i64::from(100 - percent) / 100))?;
    Ok(percent)
}

/// Puts an item on the sheet and into use. Armor or a shield that it replaces is stowed.
pub(super) fn obtain(character: &mut Character, item: &Item, quality: Quality, count: i32) {
    let mut new = item.as_loose(quality).with_count(count.saturating_mul(item.count()));
    if let LooseItem::Weapon(weapon) = &mut new {
        weapon.attribute = attribute_by_size(weapon, character.size);
    }
    character.add_item(new, Kept::Stowed);
}

/// Takes so many of an item off the sheet, if they are there. Spare armor is then put on.
pub(super) fn take_away(character: &mut Character, source: &str, name: &str, quality: Quality, count: i32) {
    // What a player typed has no source, and only its name to go by.
    let is_it = |it: &LooseItem| it.source() == source && (!source.is_empty() || it.title() == name);
    let all = character.belongings();
    let Some(at) = all.iter().rposition(|(_, it)| is_it(it) && it.own_quality() == quality) else { return };
    let item = &all[at].1;
    _ = character.remove_items(at, count.min(item.count()));

    let was_worn = matches!(item.kind(), ItemKind::Armor | ItemKind::Shield) && item.kept() == Kept::Ready;
    let spare = character.belongings().iter().position(|(_, it)| was_worn && it.kind() == item.kind());
    if let Some(spare) = spare.and_then(|at| character.remove_items(at, 1).ok()) {
        character.add_item(spare.kept_as(Kept::Ready), Kept::Stowed);
    }
}

/// A melee weapon that is larger than its wielder is swung with STR.
pub(super) fn attribute_by_size(weapon: &Weapon, wielder: Size) -> Option<Attribute> {
    (weapon.reach == Reach::Melee && weapon.size.is_some_and(|size| size > wielder)).then_some(Attribute::Str)
}

pub(super) fn is_too_large(weapon: &Weapon, wielder: Size) -> bool {
    weapon.reach == Reach::Melee && weapon.size.is_some_and(|size| size.index() > wielder.index() + 1)
}

/// Gives back one of the purchase at this position, for its price.
pub fn give_back(character: &mut Character, at: usize) -> Result<(), Refusal> {
    let draft =
        character.draft.as_mut().filter(|draft| at < draft.bought.len()).ok_or("That has been given back already.")?;
    let Purchase { name, quality, source, more, sold_by, .. } = draft.bought[at].clone();
    match more.get() {
        0 => _ = draft.bought.remove(at),
        _ => draft.bought[at].more.shift(-1),
    }
    take_away(character, &source, &name, quality, sold_by.map_or(1, Int::get));
    settle_raises(character);
    settle_purse(character);
    Ok(())
}
