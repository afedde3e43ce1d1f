//! Fitting a customization to a weapon, armor, a shield, a helmet or gauntlets.

use rand::Rng;

use super::Offer;
use super::shop::pay;
use crate::basics::{Decimal, Refusal, counted, refuse};
use crate::woin::character::{ArmorKind, Change, Character, Feature, ItemKey, ItemKind, LooseItem, ShieldKind, Size};
use crate::woin::pack::{Content, Item};

/// By its size or its weight, and then its quality.
pub fn customization_slots(item: &LooseItem) -> usize {
    let size = match item {
        LooseItem::Weapon(weapon) => weapon.size.unwrap_or_default(),
        LooseItem::Gear(gear) => match (gear.armor.as_ref().map(|it| it.kind), gear.shield) {
            (Some(ArmorKind::Heavy), _) | (_, ShieldKind::Large | ShieldKind::Tower) => Size::Large,
            (Some(ArmorKind::Medium), _) | (_, ShieldKind::Medium) => Size::Medium,
            _ => Size::Small,
        },
    };
    let by_size = match size {
        Size::Tiny | Size::Small => 2,
        Size::Medium => 3,
        _ => 5,
    };
    by_size + [0, 1, 1, 2, 2, 2][item.own_quality().dice().max(0) as usize]
}

/// It is of its item's quality, and priced so.
pub(super) fn price_of(customization: &Item, item: &LooseItem, content: &Content) -> Decimal {
    let of_item = content.item(item.source()).map_or(0, |it| it.cost.hundredths());
    let cost = customization.price_times.map(|times| Decimal::of_hundredths(of_item * i64::from(times.get())));
    Item { cost: cost.unwrap_or(customization.cost), ..Item::default() }.price(item.own_quality())
}

fn bar_to(customization: &Item, item: &LooseItem, owner: &Character, content: &Content) -> String {
    let (fitted, slots) = (&item.improved().customizations, customization_slots(item));
    let short = price_of(customization, item, content).hundredths() - owner.money.hundredths();
    match () {
        () if fitted.contains(&customization.name) => "Fitted already".into(),
        () if fitted.len() >= slots => format!("Its {} are full", counted(slots as i32, "slot", "slots")),
        () if short > 0 => format!("Needs {} more", Decimal::of_hundredths(short)),
        () => String::new(),
    }
}

/// Those of the setting that this item can take, the cheapest first.
pub fn customization_offers(owner: &Character, content: &Content, item: &LooseItem) -> Vec<Offer> {
    let fits = |it: &&Item| it.kind == ItemKind::Customization && item.words().satisfy(&it.fits);
    let mut all: Vec<&Item> = content.items().filter(fits).filter(|it| it.era.suits(owner.setting())).collect();
    all.sort_by_key(|it| price_of(it, item, content));
    let offer = |it: &Item| Offer {
        key: it.key.clone(),
        name: it.title().into(),
        gist: it.gist.clone(),
        remark: owner.sum_in_words(price_of(it, item, content)),
        closed: bar_to(it, item, owner, content),
        ..Offer::default()
    };
    all.into_iter().map(offer).collect()
}

/// Pays for it and fits it. By the group's ruling it is fitted for nothing, and whatever the slots.
pub fn customize(
    owner: &mut Character,
    content: &Content,
    (key, customization): (ItemKey, &str),
    overruled: bool,
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    let (at, item) = (owner.position_of(key)?, owner.belonging(key)?);
    let customization = content.item(customization).ok_or("That customization is no longer in the packs.")?;
    if !overruled {
        let bar = bar_to(customization, &item, owner, content);
        if !bar.is_empty() {
            return refuse(format!("{}: {bar}.", customization.title()));
        }
        pay(owner, price_of(customization, &item, content), rng)?;
    }
    owner.change_one_item(at, &|item| fit(customization, item));
    Ok(())
}

fn fit(customization: &Item, item: &mut LooseItem) {
    // A perk on range would be for every weapon on the sheet, so it goes into this one's figure.
    let (on_range, perks): (Vec<_>, Vec<_>) = customization
        .copied_perks()
        .into_iter()
        .partition(|it| it.on == Feature::Range && it.change == Change::Percent);
    match item {
        LooseItem::Weapon(weapon) => {
            on_range.iter().for_each(|it| weapon.range = (weapon.range.get() * it.amount.get() / 100).into());
        }
        LooseItem::Gear(gear) if customization.weightless => {
            gear.armor.iter_mut().for_each(|it| it.kind = ArmorKind::Light)
        }
        LooseItem::Gear(_) => {}
    }
    let parts = item.parts();
    if customization.weightless {
        *parts.weight = Decimal::default();
    }
    parts.perks.extend(perks);
    parts.actions.extend(customization.copied_actions());
    parts.improved.customizations.push(customization.name.clone());
}
