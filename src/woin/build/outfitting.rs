//! Spending a surprise's starting money on what its concept calls for.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::best_buys::{best_buys, starting_kit};
use super::intent::Intent;
use super::shop::Order;
use super::starting_money::{complete_money_roll, purchases};
use crate::basics::{Decimal, Refusal};
use crate::woin::character::{ArmorKind, Character, ItemKind, Kept, Quality, ShieldKind, Stat, Weapon};
use crate::woin::pack::{Content, Item};

/// What leather armor costs, which is kept back from the price of a weapon or a shield.
const FOR_ARMOR: u16 = 40;

/// What is kept back from a luxury.
const POCKET_MONEY: u16 = 20;

/// The ranks in a second weapon skill for which one is bought.
const WORTH_A_WEAPON: i32 = 2;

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
    complete_money_roll(character, rng)?;
    let has_bought_armor = purchases(character).iter().any(|it| it.kind == ItemKind::Armor);
    let (concept, kit) = (intent.concept, starting_kit(character, content));
    let listed = |keys: &[String]| keys.iter().filter_map(|key| content.item(key)).collect::<Vec<_>>();
    let mut shopper = Shopper { character, content };

    if !concept.fights {
        // A medic's pouch comes before a better gun.
        shopper.buy_first_of(&listed(&concept.gear[..concept.gear.len().min(1)]), 3 * FOR_ARMOR);
    }
    shopper.arm(intent, rng);
    let needs_both_hands = shopper
        .character
        .weapons
        .iter()
        .any(|it| it.size > Some(shopper.character.size) && it.skill == intent.fighting_skill());
    if shopper.character.shield.kind == ShieldKind::None && !needs_both_hands {
        shopper.buy_first_of(&listed(&concept.shields), 2 * FOR_ARMOR);
    }
    let wants_armor = shopper.character.armor.kind == ArmorKind::None;
    if wants_armor && !shopper.buy_first_of(&listed(&concept.armor), 0) {
        shopper.buy_first_of(&best_buys(shopper.character, content, ItemKind::Armor, shopper.character.money), 0);
    }
    let kit = kit.filter(|kit| Order::one(kit, Quality::Standard).purchase_in(shopper.character).is_none());
    kit.into_iter().chain(listed(&concept.gear)).for_each(|item| _ = shopper.buy_first_of(&[item], 0));
    shopper.arm_other_skills();
    if wants_armor && !has_bought_armor {
        shopper.improve_armor();
    }
    shopper.put_spare_weapons_away(intent);
    Ok(())
}

/// Twice the mean, in a turn of two actions.
fn damage_in_a_turn(item: &Item) -> i32 {
    let shots = if item.traits.iter().any(|it| it == "single") { 3 } else { 4 };
    (7 * item.damage_dice.get() + 2 * item.damage_bonus.get()) * shots / 2
}

impl Shopper<'_> {
    /// The character with it, if they can pay for it with so much to spare, and carry it.
    fn with(&self, order: Order, to_spare: u16) -> Option<Character> {
        let has_one = self
            .character
            .belongings()
            .iter()
            .any(|(_, it)| (it.title(), it.quality() >= order.quality) == (order.item.title(), true));
        let mut after = Some(self.character.clone()).filter(|it| !has_one && order.bar(it, self.content).is_empty())?;
        order.take(&mut after, self.content);
        (after.money >= Decimal::whole(to_spare) && after.stat(Stat::Encumbrance) == 0).then_some(after)
    }

    fn buy_first_of(&mut self, items: &[&Item], to_spare: u16) -> bool {
        let after = items.iter().find_map(|item| self.with(Order::one(item, Quality::Standard), to_spare));
        after.map(|after| *self.character = after).is_some()
    }

    /// Of its skill: one that was bought, or one that was given and is no mere keepsake.
    fn has_the_like_of(&self, meant: &Item) -> bool {
        let is_bought = |it: &Weapon| purchases(self.character).iter().any(|bought| bought.source == it.source);
        self.character.weapons.iter().any(|it| it.skill == meant.skill && (it.damage_dice.get() > 1 || is_bought(it)))
    }

    /// So that no skill with a weapon is left with none.
    fn arm_other_skills(&mut self) {
        for skill in self.character.known_skills().into_iter().filter(|it| it.ranks >= WORTH_A_WEAPON) {
            let needs_none = self.content.is_in(&skill.name, "unarmed fighting");
            if !needs_none && self.character.weapons.iter().all(|it| it.skill != skill.name) {
                let mut suited = best_buys(self.character, self.content, ItemKind::Weapon, self.character.money);
                suited.retain(|it| it.skill == skill.name);
                self.buy_first_of(&suited, 0);
            }
        }
    }

    /// The hardest-hitting of the skill that they fight with stays in hand.
    fn put_spare_weapons_away(&mut self, intent: Intent) {
        let mut spares: Vec<usize> = (0..self.character.weapons.len()).collect();
        let worth = |it: &Weapon| (intent.weapon.is_some_and(|meant| meant.skill == it.skill), it.damage_dice);
        spares.sort_by_key(|&at| Reverse(worth(&self.character.weapons[at])));
        for at in spares.into_iter().skip(1).rev() {
            if self.character.has_too_much_in_hand() {
                self.character.weapons[at].kept = Kept::Carried;
            }
        }
    }

    /// The same in high quality, with money that would otherwise lie idle.
    fn improve_armor(&mut self) {
        let better = self.content.item(&self.character.armor.source).map(|it| Order::one(it, Quality::High));
        let after = better.and_then(|order| self.with(order, POCKET_MONEY));
        after
            .filter(|it| it.stat(Stat::Soak) > self.character.stat(Stat::Soak))
            .into_iter()
            .for_each(|it| *self.character = it);
    }

    /// One of the concept's hardest-hitting weapons of the skill that was learned, in high quality if that is worth a die.
    fn arm(&mut self, intent: Intent, rng: &mut dyn Rng) {
        let Some(meant) = intent.weapon.filter(|meant| !self.has_the_like_of(meant)) else { return };
        let own =
            intent.concept.weapons.iter().filter_map(|key| self.content.item(key)).filter(|it| it.skill == meant.skill);
        let any = best_buys(self.character, self.content, ItemKind::Weapon, self.character.money);
        for choices in [own.chain([meant]).collect(), any.into_iter().take(1).collect::<Vec<&Item>>()] {
            let orders =
                [Quality::Standard, Quality::High].map(|quality| choices.iter().map(move |it| Order::one(it, quality)));
            let armed: Vec<(Order, Character)> =
                orders.into_iter().flatten().filter_map(|it| Some((it, self.with(it, FOR_ARMOR)?))).collect();
            let worth = |(order, after): &(Order, Character)| {
                let pool = after.weapons.last().map(|it| it.attack(after, None).pool.value());
                (pool, damage_in_a_turn(order.item), order.quality == Quality::Standard)
            };
            let best = armed.iter().map(worth).max();
            let among: Vec<_> = armed.iter().filter(|it| Some(worth(it)) == best).take(2).collect();
            if let Some((_, after)) = among.choose(rng) {
                return self.character.clone_from(after);
            }
        }
    }
}
