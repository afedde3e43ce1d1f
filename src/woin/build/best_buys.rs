//! What a character would do well to buy.

use crate::basics::{Choice, Decimal};
use crate::woin::Attribute::{Agi, Str};
use crate::woin::pack::{Content, Item, ItemKind};
use crate::woin::{Character, Quality, Reach, Stat};

impl Character {
    /// Those of one kind that suit this character and cost no more than `budget`, the best first.
    pub(crate) fn best_buys<'a>(&self, content: &'a Content, kind: ItemKind, budget: Decimal) -> Vec<&'a Item> {
        let spare_load = i64::from(self.stat(Stat::Carry)) * 100 - self.load().hundredths();
        let suits = |it: &&Item| {
            it.kind == kind
                && it.era.exists_in(self.setting())
                && it.cost <= budget
                && it.weight.hundredths() <= spare_load
        };
        let mut rated: Vec<(i32, &Item)> =
            content.items().filter(suits).filter_map(|it| Some((self.worth_of(it)?, it))).collect();
        rated.sort_by_key(|&(worth, item)| (-worth, item.cost));
        rated.into_iter().map(|(_, item)| item).collect()
    }

    /// `None` for what they could not use well.
    fn worth_of(&self, item: &Item) -> Option<i32> {
        let in_keeping = 8 * i32::from(item.era.suits(self.setting()));
        let has = |name: &str| item.traits.iter().any(|it| it == name);
        match item.kind {
            ItemKind::Weapon => {
                let is_unwieldy = item.size.index() > self.size.index() + 1
                    || (has("heavy") && self.score(Str) < 8)
                    || (has("agile") && self.score(Agi) < 8)
                    || ["mounted", "huge", "min"].into_iter().any(has)
                    || item.gist.starts_with("Area");
                let mut weapon = item.as_weapon(Quality::Standard);
                weapon.attribute = (item.reach == Reach::Melee && item.size > self.size).then_some(Str);
                let damage = 7 * item.damage_dice.get() + 2 * item.damage_bonus.get() - 8 * i32::from(has("single"));
                let ranks = self.skill(&item.skill).ranks;
                let skill = 200 * ranks.min(1) + 8 * ranks;
                (!is_unwieldy && item.damage_dice.get() > 0)
                    .then(|| skill + 40 * self.attack_with(&weapon, None).pool.value() + damage + in_keeping)
            }
            ItemKind::Armor => Some(2 * item.soak.get() + 3 * item.armor.defense() + in_keeping),
            _ => item.era.suits(self.setting()).then_some(item.shield.defense()),
        }
    }

    /// A weapon, armor and a shield or two, for the top of the shop.
    pub fn suggested_wares<'a>(&self, content: &'a Content) -> Vec<&'a Item> {
        let budget = Decimal::new(f64::from(self.explain_starting_money().value())).filter(|_| self.draft.is_some());
        let bare = Self {
            weapons: Vec::new(),
            gear: Vec::new(),
            armor: Default::default(),
            shield: Default::default(),
            ..self.clone()
        };
        let best = |(kind, count)| bare.best_buys(content, kind, budget.unwrap_or(self.money)).into_iter().take(count);
        [(ItemKind::Weapon, 3), (ItemKind::Armor, 2), (ItemKind::Shield, 1)].into_iter().flat_map(best).collect()
    }
}
