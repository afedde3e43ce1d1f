//! Spending a surprise's starting money on what its concept calls for.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::best_buys::{best_buys, starting_kit};
use super::intent::Intent;
use super::shop::Order;
use super::starting_money::{money_rolled, purchases, roll_money};
use crate::basics::{Decimal, Refusal};
use crate::woin::character::{ArmorKind, Character, ItemKind, Quality, ShieldKind, Stat};
use crate::woin::pack::{Content, Item};

/// What leather armor costs, which is kept back from the price of a weapon or a shield.
const FOR_ARMOR: u16 = 40;

struct Shopper<'a> {
    character: &'a mut Character,
    content: &'a Content,
}

/// Whatever has been bought or given stays, and is not bought again.
pub(super) fn go_shopping(
    character: &mut Character,
    content: &Content,
    intent: Intent,
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    if money_rolled(character).is_none() {
        roll_money(character, rng)?;
    }
    let has_bought_gear = purchases(character).iter().any(|it| it.kind == ItemKind::Gear);
    let (concept, kit) = (intent.concept, starting_kit(character, content));
    let listed = |keys: &[String]| keys.iter().filter_map(|key| content.item(key)).collect::<Vec<_>>();
    let mut shopper = Shopper { character, content };

    shopper.arm(intent, rng);
    if shopper.character.shield.kind == ShieldKind::None {
        shopper.buy_first_of(&listed(&concept.shields), 2 * FOR_ARMOR);
    }
    if shopper.character.armor.kind == ArmorKind::None && !shopper.buy_first_of(&listed(&concept.armor), 0) {
        shopper.buy_first_of(&best_buys(shopper.character, content, ItemKind::Armor, shopper.character.money), 0);
    }
    if !has_bought_gear {
        kit.into_iter().chain(listed(&concept.gear)).for_each(|item| _ = shopper.buy_first_of(&[item], 0));
    }
    Ok(())
}

impl Shopper<'_> {
    /// The character with it, if they can pay for it with so much to spare, and carry it.
    fn with(&self, order: Order, to_spare: u16) -> Option<Character> {
        let has_one = self.character.belongings().iter().any(|(_, it)| it.title() == order.item.title());
        let mut after = Some(self.character.clone()).filter(|it| !has_one && order.bar(it, self.content).is_empty())?;
        order.take(&mut after, self.content);
        (after.money >= Decimal::whole(to_spare) && after.stat(Stat::Encumbrance) == 0).then_some(after)
    }

    fn buy_first_of(&mut self, items: &[&Item], to_spare: u16) -> bool {
        let after = items.iter().find_map(|item| self.with(Order::one(item, Quality::Standard), to_spare));
        after.map(|after| *self.character = after).is_some()
    }

    /// One of the concept's weapons of the skill that was learned, in high quality if that is worth a die.
    fn arm(&mut self, intent: Intent, rng: &mut dyn Rng) {
        let Some(meant) = intent.weapon.filter(|meant| self.character.weapons.iter().all(|it| it.skill != meant.skill))
        else {
            return;
        };
        let own =
            intent.concept.weapons.iter().filter_map(|key| self.content.item(key)).filter(|it| it.skill == meant.skill);
        let any = best_buys(self.character, self.content, ItemKind::Weapon, self.character.money);
        for choices in [own.chain([meant]).collect(), any.into_iter().take(1).collect::<Vec<&Item>>()] {
            let orders =
                [Quality::Standard, Quality::High].map(|quality| choices.iter().map(move |it| Order::one(it, quality)));
            let armed: Vec<(Quality, Character)> =
                orders.into_iter().flatten().filter_map(|it| Some((it.quality, self.with(it, FOR_ARMOR)?))).collect();
            let worth = |(quality, after): &(Quality, Character)| {
                (after.weapons.last().map(|it| it.attack(after, None).pool.value()), *quality == Quality::Standard)
            };
            let best = armed.iter().map(worth).max();
            let among: Vec<_> = armed.iter().filter(|it| Some(worth(it)) == best).take(2).collect();
            if let Some((_, after)) = among.choose(rng) {
                return self.character.clone_from(after);
            }
        }
    }
}
