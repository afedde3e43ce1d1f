//! What exploits and a heritage put into fields that the player can also change.

use super::raising::settle_raises;
use super::shop::{attribute_by_size, obtain, take_away};
use crate::basics::Choice;
use crate::woin::character::{Change, Character, Feature, Quality, Size};
use crate::woin::pack::{Content, Item};

/// As they stand before a change.
pub(super) struct Grants {
    money: i32,
    size: Option<Size>,
    items: Vec<(String, Quality)>,
}

/// Less the price of any items that they give at a price.
pub(super) fn money_from_exploits(character: &Character) -> i32 {
    let perks = character.adding_exploits().flat_map(|exploit| &exploit.perks);
    let given = perks.filter(|it| it.on == Feature::Money && it.change == Change::Add).map(|it| it.amount.get());
    let prices = character.adding_exploits().flat_map(|it| &it.items).map(|it| -(it.price.hundredths() / 100) as i32);
    given.chain(prices).fold(0, i32::saturating_add)
}

/// Those of the first list that the second does not match, one for one.
pub(super) fn unmatched<T: Clone + PartialEq>(all: &[T], others: &[T]) -> Vec<T> {
    let mut others = others.to_vec();
    let is_unmatched =
        |it: &&T| others.iter().position(|other| other == *it).map(|at| others.swap_remove(at)).is_none();
    all.iter().filter(is_unmatched).cloned().collect()
}

impl Grants {
    pub(crate) fn of(character: &Character) -> Self {
        let changed = Feature::Size.perks_in_force(character).last().and_then(|(_, perk)| Size::named(&perk.of));
        let items = character.adding_exploits().flat_map(|it| &it.items);
        Self {
            money: money_from_exploits(character),
            size: changed.or(character.adding_steps().find_map(|step| step.size)),
            items: items.map(|it| (it.item.clone(), it.quality)).collect(),
        }
    }

    /// After exploits have come or gone: the purse, the size, the gear and the powers follow.
    pub(super) fn follow(&self, character: &mut Character, content: &Content) {
        let now = Self::of(character);
        if character.draft.is_none() {
            // A purse that is past its limit stays as it is.
            let _ = character.shift_money((i64::from(now.money) - i64::from(self.money)) * 100);
        }
        if now.size != self.size {
            resize(character, now.size.unwrap_or_default());
        }
        for (key, quality) in unmatched(&self.items, &now.items) {
            take_away(character, content.item(&key).map_or("", |it| &it.key), &key, quality, 1);
        }
        for (key, quality) in unmatched(&now.items, &self.items) {
            let plain = Item { name: key.clone(), ..Item::default() };
            obtain(character, content.item(&key).unwrap_or(&plain), quality, 1);
        }
        settle_raises(character);
        let sources: Vec<String> = character.all_exploits().map(|exploit| exploit.source.clone()).collect();
        character.powers.retain(|power| power.source.is_empty() || sources.contains(&power.source));
    }
}

/// A weapon whose attribute went by the old size goes by the new one.
fn resize(character: &mut Character, size: Size) {
    for weapon in character.weapons.iter_mut().filter(|it| it.attribute == attribute_by_size(it, character.size)) {
        weapon.attribute = attribute_by_size(weapon, size);
    }
    character.size = size;
}
