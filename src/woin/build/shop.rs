//! Starting money, and buying from the packs.

use rand::Rng;

use super::{Bought, Figures};
use crate::basics::{Choice, Decimal, Refusal, Tally, refuse};
use crate::dice::{Pool, Roll};
use crate::woin::pack::{Content, Item, ItemKind};
use crate::woin::{Armor, Attribute, Character, Feature, Gear, Quality, Reach, Shield, Weapon};

fn pennies(hundredths: i64) -> Decimal {
    Decimal::new(hundredths as f64 / 100.0).unwrap_or_default()
}

impl Character {
    /// What a draft has bought.
    pub fn bought(&self) -> &[Bought] {
        self.draft.as_ref().map_or(&[], |draft| &draft.bought)
    }

    /// The position of the purchase that choosing this item again gives back. Gear is bought again instead.
    pub fn purchase_of(&self, item: &Item, quality: Quality) -> Option<usize> {
        let is_it = |it: &Bought| match it.source.as_str() {
            "" => (it.kind, it.name.as_str(), it.price) == (item.kind, item.title(), item.price(quality)),
            source => source == item.key,
        };
        self.bought().iter().position(|it| it.kind != ItemKind::Gear && it.quality == quality && is_it(it))
    }

    pub(crate) fn money_dice(&self) -> i32 {
        self.attribute_dice(Attribute::Rep) + self.attribute_dice(Attribute::Luc)
    }

    /// Rolls a draft's starting money, or rolls it again.
    pub fn roll_money(&mut self, rng: &mut dyn Rng) -> Result<(), Refusal> {
        self.set_money_rolled(Some(Roll::of(&Pool::d6(self.money_dice(), 0)?, rng).total));
        Ok(())
    }

    /// Takes what real dice showed.
    pub fn set_money_rolled(&mut self, total: Option<i32>) {
        let dice = self.money_dice().into();
        self.draft.iter_mut().for_each(|draft| (draft.money_rolled, draft.money_dice) = (total.map(Into::into), dice));
        self.settle_purse();
    }

    pub(crate) fn money_rolled(&self) -> Option<i32> {
        self.draft.as_ref()?.money_rolled.map(|total| total.get())
    }

    /// Before anything is bought.
    pub fn explain_starting_money(&self) -> Tally {
        let mut tally = Tally::default();
        tally
            .add("REP and LUC dice", self.money_rolled().unwrap_or(0))
            .times("20 a point", 20)
            .at_least("at least 100", 100);
        tally.add_any("exploits", self.money_from_exploits());
        tally
    }

    /// In hundredths. It is negative once a changed choice has taken away money that was spent.
    fn starting_money_left(&self) -> i64 {
        let is_free = |it: &&Bought| {
            let gifts = self.perks(Feature::FreeWeapon);
            it.quality == Quality::Standard
                && gifts.iter().any(|(_, perk)| perk.of.split(',').any(|of| of.trim() == it.skill))
        };
        let free = self.bought().iter().filter(is_free).map(|it| it.price.hundredths()).max().unwrap_or(0);
        let listed: i64 = self.bought().iter().map(|it| it.price.hundredths()).sum();
        let spent = (listed - free) * i64::from(self.perk_total(Feature::StartingPrices, 100).clamp(0, 1000)) / 100;
        i64::from(self.explain_starting_money().value()) * 100 - spent
    }

    pub(super) fn settle_purse(&mut self) {
        if self.draft.is_some() {
            self.money = pennies(self.starting_money_left());
        }
    }

    pub(super) fn money_flags(&self) -> Vec<String> {
        let (left, now) = (self.starting_money_left(), self.money_dice());
        let then = self.draft.as_ref().filter(|it| it.money_rolled.is_some()).map(|it| it.money_dice.get());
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
    fn net_price(&self, item: &Item, quality: Quality) -> i64 {
        if self.draft.is_none() {
            return item.price(quality).hundredths();
        }
        let mut trial = self.clone();
        trial.receive_item(item, quality);
        self.starting_money_left() - trial.starting_money_left()
    }

    /// Why it cannot be bought or used. Blank if it can.
    pub fn bar_to_item(&self, item: &Item, quality: Quality) -> String {
        let short = self.net_price(item, quality) - self.money.hundredths();
        match item.kind {
            ItemKind::Weapon if item.reach == Reach::Melee && item.size.index() > self.size.index() + 1 => {
                "Too large to wield".into()
            }
            _ if short > 0 => format!("Needs {} more", pennies(short)),
            _ => String::new(),
        }
    }

    /// Pays for an item, and takes it. Armor or a shield takes the place of the last.
    pub fn buy(&mut self, content: &Content, key: &str, quality: Quality) -> Result<(), Refusal> {
        let item = content.item(key).ok_or("That item is no longer in the packs.")?;
        match self.bar_to_item(item, quality).as_str() {
            "" if self.draft.is_none() => self.spend_money(item.price(quality))?,
            "" => {}
            bar => return refuse(format!("{}: {bar}.", item.title())),
        }
        self.receive_item(item, quality);
        Ok(())
    }

    /// Takes an item for nothing. In a draft it is still on the bill.
    pub fn receive_item(&mut self, item: &Item, quality: Quality) {
        let (name, source) = (item.title().to_owned(), item.key.clone());
        let (weight, perks) = (item.weight, item.copied_perks());
        let is_replaced = |it: &Bought| it.kind == item.kind && matches!(it.kind, ItemKind::Armor | ItemKind::Shield);
        if let Some(draft) = &mut self.draft {
            draft.bought.retain(|it| !is_replaced(it));
            let (kind, price, skill) = (item.kind, item.price(quality), item.skill.clone());
            draft.bought.push(Bought {
                id: 0,
                kind,
                name: name.clone(),
                quality,
                price,
                skill,
                source: source.clone(),
            });
        }
        match item.kind {
            ItemKind::Weapon => self.weapons.push(self.wielded(item, quality)),
            ItemKind::Armor => {
                self.stow_replaced(self.armor.name.clone(), self.armor.weight, self.armor.quality);
                let (kind, soak, ineffective) = (item.armor, item.soak, item.ineffective.clone());
                self.armor = Armor { kind, name, soak, ineffective, quality, weight, perks, source };
            }
            ItemKind::Shield => {
                self.stow_replaced(self.shield.name.clone(), self.shield.weight, self.shield.quality);
                self.shield = Shield { kind: item.shield, name, quality, weight, perks, source };
            }
            ItemKind::Worn | ItemKind::Gear => {
                let gear = Gear { weight, quality, perks, source, ..Gear::named(&name) };
                match self.gear.iter_mut().find(|it| it.stacks_with(&gear)) {
                    Some(known) => known.quantity.shift(1),
                    None => self.gear.push(gear),
                }
            }
        }
        self.settle_purse();
    }

    /// A finished sheet keeps its old armor among its gear. A draft has had its money back.
    fn stow_replaced(&mut self, name: String, weight: Decimal, quality: Quality) {
        if self.draft.is_none() && !name.trim().is_empty() {
            self.gear.push(Gear { weight, quality, left_behind: true, ..Gear::named(&name) });
        }
    }

    /// A melee weapon that is larger than its wielder is swung with STR.
    fn wielded(&self, item: &Item, quality: Quality) -> Weapon {
        let is_two_handed = item.reach == Reach::Melee && item.size > self.size;
        Weapon { attribute: is_two_handed.then_some(Attribute::Str), ..item.as_weapon(quality) }
    }

    /// Gives back the purchase at this position, for its price.
    pub fn give_back(&mut self, at: usize) -> Result<(), Refusal> {
        let draft =
            self.draft.as_mut().filter(|draft| at < draft.bought.len()).ok_or("That has been given back already.")?;
        let Bought { kind, name, quality, source, .. } = draft.bought.remove(at);
        // What a player typed has no source, and only its name to go by.
        let bought = (&source, &name, quality);
        match kind {
            ItemKind::Weapon => {
                let at = self.weapons.iter().rposition(|it| (&it.source, &it.name, it.quality) == bought);
                at.into_iter().for_each(|at| _ = self.weapons.remove(at));
            }
            ItemKind::Armor => self.armor = Armor::default(),
            ItemKind::Shield => self.shield = Shield::default(),
            ItemKind::Worn | ItemKind::Gear => {
                if let Some(gear) = self.gear.iter_mut().rfind(|it| (&it.source, &it.name, it.quality) == bought) {
                    gear.quantity.shift(-1);
                }
                self.gear.retain(|it| it.quantity.get() > 0);
            }
        }
        self.settle_purse();
        Ok(())
    }

    /// What it would do, such as "attack 5d6 for 2d6+3", "SOAK 0 → 5" and "load 3 → 18 lb".
    pub fn changes_with_item(&self, before: &Figures, item: &Item, quality: Quality) -> Vec<String> {
        let mut trial = self.clone();
        trial.receive_item(item, quality);
        let weapon = trial.weapons.last().filter(|_| item.kind == ItemKind::Weapon);
        let attack = weapon.map(|weapon| trial.attack_with(weapon, None));
        let attack = attack.map(|it| format!("attack {} for {}", it.pool.show(), it.damage()));
        let load = (trial.load() != self.load()).then(|| format!("load {} → {} lb", self.load(), trial.load()));
        attack.into_iter().chain(Figures::of(&trial).changes_from(before)).chain(load).collect()
    }

    /// The items of these kinds in a setting. Modern lists no blades and fantasy no gear, so older things stay on sale.
    pub fn wares<'a>(
        &self,
        content: &'a Content,
        kinds: &[ItemKind],
        setting: crate::woin::pack::Era,
    ) -> Vec<&'a Item> {
        let mut wares: Vec<&Item> =
            content.items().filter(|it| kinds.contains(&it.kind) && it.era.exists_in(setting)).collect();
        let known = self.known_skills();
        let ranks = |item: &Item| known.iter().find(|it| it.name == item.skill).map_or(0, |it| it.ranks);
        wares.sort_by_cached_key(|it| (it.cost > self.money, -ranks(it), !it.era.suits(setting), it.name.clone()));
        wares
    }
}
