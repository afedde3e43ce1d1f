//! Parting with an item: selling it, dropping it, or giving it to someone.

use super::shop::attribute_by_size;
use super::unmet::forget_what_is_mended;
use crate::basics::{Decimal, Refusal};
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
    let of_all = listed.price(item.own_quality()).hundredths().saturating_mul(count.into()) / i64::from(listed.count());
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
