//! Money and items that nobody owns yet.

use serde::{Deserialize, Serialize};

use crate::basics::{Decimal, Refusal, RowId, Rows, is_default, listed, rows, same_name};
use crate::lucky::{Game, Prize};
use crate::woin::{Character, ItemKey, LooseItem};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Treasure {
    pub money: Decimal,
    pub items: Vec<Loot>,
    /// For each Lucky Number character.
    #[serde(skip_serializing_if = "is_default")]
    pub prize: Prize,
}

/// One that is only a name takes the figures of the pack's item of that name, as it is given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Loot {
    pub id: RowId,
    pub item: LooseItem,
}

rows!(Loot);

impl Treasure {
    pub fn is_empty(&self) -> bool {
        self.money.hundredths() == 0 && self.items.is_empty() && self.prize.is_empty()
    }

    /// Such as "120 in money, and 2 × Healing potion".
    pub fn in_words(&self, game: Option<&Game>) -> String {
        let prize = (!self.prize.is_empty()).then(|| format!("{} each", self.prize.in_words(game)));
        let money = (self.money.hundredths() > 0).then(|| format!("{} in money", self.money));
        let all: Vec<String> =
            money.into_iter().chain(self.items.iter().map(|it| it.item.counted_title())).chain(prize).collect();
        listed(&all, usize::MAX)
    }

    /// It joins a stack of its like.
    fn add_item(&mut self, item: &LooseItem) {
        match self.items.iter_mut().find(|it| it.item.as_new() == item.as_new()) {
            Some(stack) => stack.item = stack.item.clone().with_count(stack.item.count() + item.count()),
            None => self.items.push(Loot { id: 0, item: item.as_new().with_count(item.count()) }),
        }
    }

    fn add_money(&mut self, money: Decimal) {
        self.money = Decimal::of_hundredths(self.money.hundredths() + money.hundredths());
    }

    pub(in crate::table) fn add(&mut self, more: &Self) {
        self.add_money(more.money);
        self.prize.add(&more.prize);
        more.items.iter().filter(|it| it.item.count() > 0).for_each(|it| self.add_item(&it.item));
    }

    /// A stat block's attacks are not things, and its gear lists its armor again.
    pub(in crate::table) fn add_all_that_is_on(&mut self, foe: &Character) {
        let is_a_thing = |(key, item): &(ItemKey, LooseItem)| match (key, item) {
            (_, LooseItem::Weapon(weapon)) => weapon.pool_override.is_none(),
            (ItemKey::Armor | ItemKey::Shield, _) => !foe.gear.iter().any(|it| same_name(&it.name, item.title())),
            _ => true,
        };
        foe.belongings().iter().filter(|it| it.1.count() > 0 && is_a_thing(it)).for_each(|(_, it)| self.add_item(it));
        self.add_money(foe.money);
    }

    /// One of a stack.
    pub(in crate::table) fn take(&mut self, id: RowId) -> Result<LooseItem, Refusal> {
        let stack = self.items.row_mut(id).ok_or("That has been given already.")?;
        let (one, left) = (stack.item.clone().with_count(1), stack.item.count() - 1);
        stack.item = stack.item.clone().with_count(left);
        self.items.retain(|it| it.id != id || left > 0);
        Ok(one)
    }
}
