//! Selling an item, dropping it, or being given it.

use super::customizing::price_of;
use super::shop::attribute_by_size;
use super::unmet::forget_what_is_mended;
use crate::basics::{Decimal, Refusal, same_name};
use crate::woin::character::{Character, Feature, ItemKey, ItemKind, Kept, LooseItem, Size};
use crate::woin::pack::Content;

/// A trader pays this percent of a new one's price.
const USUAL_SALE_PRICE: i32 = 50;

/// What so many would fetch. It is nothing for an item that no pack prices.
pub fn sale_price(seller: &Character, content: &Content, key: ItemKey, count: i32) -> Decimal {
    let Some((item, listed)) = seller.belonging(key).ok().and_then(|it| Some((it.clone(), content.item(it.source())?)))
    else {
        return Decimal::default();
    };
    let percent = i64::from(Feature::SalePrices.total(seller, USUAL_SALE_PRICE).clamp(0, 1000));
    let is_fitted = |name: &String| content.items().find(|it| it.kind == ItemKind::Customization && it.name == *name);
    let fitted = item.improved().customizations.iter().filter_map(is_fitted).map(|it| price_of(it, &item, content));
    let of_one =
        fitted.fold(listed.price(item.own_quality()).hundredths(), |sum, it| sum.saturating_add(it.hundredths()));
    let of_all = of_one.saturating_mul(count.into()) / i64::from(listed.count());
    Decimal::of_hundredths(of_all.saturating_mul(percent) / 100)
}

/// For a price that the table has agreed. Dropping is selling for nothing.
pub fn sell(
    seller: &mut Character,
    content: &Content,
    key: ItemKey,
    count: i32,
    price: Decimal,
) -> Result<LooseItem, Refusal> {
    let gone = seller.remove_items(seller.position_of(key)?, count)?;
    seller.receive_money(price)?;
    forget_what_is_mended(seller, content);
    Ok(gone)
}

/// Takes what someone else has parted with. It is carried, so that it changes nothing that is worn or wielded.
pub fn receive(receiver: &mut Character, size_of_giver: Size, mut item: LooseItem) {
    if let LooseItem::Weapon(weapon) = &mut item
        && weapon.attribute == attribute_by_size(weapon, size_of_giver)
    {
        weapon.attribute = attribute_by_size(weapon, receiver.size);
    }
    if let LooseItem::Gear(gear) = &mut item {
        gear.attuned = false;
    }
    let kept = if item.kind() == ItemKind::Gear { Kept::Ready } else { Kept::Carried };
    receiver.add_item(item.kept_as(kept), Kept::Carried);
}

/// Takes something that was found. What is little more than a name becomes the pack's item of that name, from their
/// own setting if there is one.
pub fn receive_loot(receiver: &mut Character, item: LooseItem, content: &Content) {
    let is_only_a_name =
        matches!(&item, LooseItem::Gear(it) if it.source.is_empty() && it.perks.is_empty() && it.actions.is_empty());
    let named =
        content.items().filter(|it| is_only_a_name && it.contains.is_empty() && same_name(it.title(), item.title()));
    let listed = named.min_by_key(|it| !it.era.suits(receiver.setting()));
    let mut item = listed.map(|it| it.as_loose(item.quality()).with_count(it.count())).unwrap_or(item);
    if let (LooseItem::Weapon(weapon), Some(_)) = (&mut item, listed) {
        weapon.attribute = attribute_by_size(weapon, Size::Medium);
    }
    receive(receiver, Size::Medium, item);
}
