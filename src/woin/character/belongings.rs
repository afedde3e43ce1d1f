//! Every item on a sheet as one list, and moving an item into use, out of it, and off the sheet.

use serde::{Deserialize, Serialize};

use super::{
    Action, Armor, ArmorKind, Character, Gear, Improvements, ItemKind, Kept, Perk, Quality, Shield, ShieldKind, Stat,
    Weapon, Words,
};
use crate::basics::{Choice, Decimal, Refusal, RowId, Rows, refuse, same_name};

const GONE: &str = "That item is no longer on the sheet.";

/// Where on a sheet an item is. Armor and a shield that are not in use are rows of gear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ItemKey {
    Weapon(RowId),
    #[default]
    Armor,
    Shield,
    Gear(RowId),
}

/// A copy of an item, or of a stack, in the shape that it has on no sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LooseItem {
    Weapon(Weapon),
    Gear(Gear),
}

impl Default for LooseItem {
    fn default() -> Self {
        Self::Gear(Gear::default())
    }
}

/// The parts that every kind of item has.
pub(crate) struct ItemParts<'a> {
    pub quality: &'a mut Quality,
    pub weight: &'a mut Decimal,
    pub perks: &'a mut Vec<Perk>,
    pub actions: &'a mut Vec<Action>,
    pub improved: &'a mut Improvements,
}

/// The same field of either shape.
macro_rules! either {
    ($item:expr, $it:ident => $field:expr) => {
        match $item {
            LooseItem::Weapon($it) => $field,
            LooseItem::Gear($it) => $field,
        }
    };
}

impl LooseItem {
    pub fn title(&self) -> &str {
        either!(self, it => it.title())
    }

    pub fn name(&self) -> &str {
        either!(self, it => &it.name)
    }

    pub fn rename(&mut self, name: String) {
        either!(self, it => it.name = name);
    }

    pub fn kind(&self) -> ItemKind {
        if let Self::Gear(gear) = self { gear.kind } else { ItemKind::Weapon }
    }

    pub fn source(&self) -> &str {
        either!(self, it => &it.source)
    }

    pub fn kept(&self) -> Kept {
        either!(self, it => it.kept)
    }

    pub fn count(&self) -> i32 {
        either!(self, it => it.count())
    }

    pub fn quality(&self) -> Quality {
        either!(self, it => it.quality)
    }

    pub fn improved(&self) -> &Improvements {
        either!(self, it => &it.improved)
    }

    /// Without what its owner's exploits add.
    pub fn own_quality(&self) -> Quality {
        self.quality().shifted(-(self.improved().raised_by.len() as i32))
    }

    /// What is true of it, for telling what it can be given.
    pub(crate) fn words(&self) -> Words {
        either!(self, it => it.words().and(&Words::of(&[it.title()])))
    }

    pub fn with_count(mut self, count: i32) -> Self {
        either!(&mut self, it => it.set_count(count));
        self
    }

    pub(crate) fn kept_as(mut self, kept: Kept) -> Self {
        either!(&mut self, it => it.kept = kept);
        self
    }

    pub(crate) fn parts(&mut self) -> ItemParts<'_> {
        either!(self, it => ItemParts {
            quality: &mut it.quality,
            weight: &mut it.weight,
            perks: &mut it.perks,
            actions: &mut it.actions,
            improved: &mut it.improved,
        })
    }

    /// One of it, with no row of its own yet.
    pub(crate) fn as_new(&self) -> Self {
        let mut one = self.clone().with_count(1);
        either!(&mut one, it => it.id = 0);
        let parts = one.parts();
        parts.perks.iter_mut().for_each(|perk| perk.id = 0);
        *parts.actions = parts.actions.iter().map(Action::copied).collect();
        one
    }

    /// Such as "high quality, medium armor, SOAK 6, Spikes".
    pub fn in_words(&self) -> String {
        let mut words =
            Vec::from_iter((self.quality() != Quality::Standard).then(|| format!("{} quality", self.quality().key())));
        if let Self::Gear(gear) = self {
            words.extend(gear.armor.as_ref().map(|it| format!("{} armor, SOAK {}", it.kind.key(), it.soak.get())));
            let useless = gear.armor.as_ref().map(|it| it.ineffective.trim()).filter(|it| !it.is_empty());
            words.extend(useless.map(|against| format!("no help against {against}")));
            words.extend((gear.shield != ShieldKind::None).then(|| format!("{} shield", gear.shield.key())));
            let perks = gear.perks.iter().filter(|_| gear.gist.is_empty() && gear.improved.customizations.is_empty());
            words.extend(perks.map(Perk::in_words).chain([gear.gist.clone()]));
        }
        words.extend(self.improved().customizations.iter().cloned());
        words.retain(|it| !it.is_empty());
        words.join(", ")
    }

    /// Such as "3 × Torch".
    pub fn counted_title(&self) -> String {
        if self.count() == 1 { self.title().into() } else { format!("{} × {}", self.count(), self.title()) }
    }
}

impl Armor {
    fn as_gear(&self) -> Gear {
        let Self { kind, name, soak, ineffective, quality, weight, perks, actions, improved, source } = self.clone();
        let armor = Some(Self { kind, soak, ineffective, ..Self::default() });
        let gear = Gear { kind: ItemKind::Armor, armor, ..Gear::named(&name) };
        Gear { quality, weight, perks, actions, improved, source, ..gear }
    }
}

impl Shield {
    fn as_gear(&self) -> Gear {
        let Self { kind, name, quality, weight, perks, actions, improved, source } = self.clone();
        let gear = Gear { kind: ItemKind::Shield, shield: kind, ..Gear::named(&name) };
        Gear { quality, weight, perks, actions, improved, source, ..gear }
    }
}

impl Character {
    /// The weapons, the armor and shield in use, and then the gear.
    pub fn belongings(&self) -> Vec<(ItemKey, LooseItem)> {
        let weapons = self.weapons.iter().map(|it| (ItemKey::Weapon(it.id), LooseItem::Weapon(it.clone())));
        let armor = (self.armor.kind != ArmorKind::None).then(|| (ItemKey::Armor, self.armor.as_gear()));
        let shield = (self.shield.kind != ShieldKind::None).then(|| (ItemKey::Shield, self.shield.as_gear()));
        let gear = armor.into_iter().chain(shield).chain(self.gear.iter().map(|it| (ItemKey::Gear(it.id), it.clone())));
        weapons.chain(gear.map(|(key, gear)| (key, LooseItem::Gear(gear)))).collect()
    }

    /// Makes the armor and the shield in use the first rows of gear, so that every item is in a list.
    pub(crate) fn list_armor_as_gear(&mut self) {
        let armor = (self.armor.kind != ArmorKind::None).then(|| std::mem::take(&mut self.armor).as_gear());
        let shield = (self.shield.kind != ShieldKind::None).then(|| std::mem::take(&mut self.shield).as_gear());
        self.gear.splice(..0, armor.into_iter().chain(shield));
    }

    /// Undoes that. Of two that are ready, the later is used and the other carried.
    pub(crate) fn put_on_listed_armor(&mut self) {
        let is_in_use = |it: &mut Gear| it.kept == Kept::Ready && it.count() > 0 && it.is_armor_or_a_shield();
        for gear in self.gear.extract_if(.., is_in_use).collect::<Vec<_>>() {
            self.add_item(LooseItem::Gear(gear), Kept::Carried);
        }
    }

    /// Its position among [`Self::belongings`], which serves for rows that have no ids yet.
    pub fn position_of(&self, key: ItemKey) -> Result<usize, Refusal> {
        self.belongings().iter().position(|(known, _)| *known == key).ok_or_else(|| GONE.into())
    }

    pub fn belonging(&self, key: ItemKey) -> Result<LooseItem, Refusal> {
        self.belongings().into_iter().find(|(known, _)| *known == key).map(|(_, item)| item).ok_or_else(|| GONE.into())
    }

    /// Puts an item in the place of the one at this position, or with `None` leaves the place empty.
    pub(crate) fn replace_item(&mut self, at: usize, item: Option<LooseItem>) {
        let Some((key, _)) = self.belongings().into_iter().nth(at) else { return };
        let first_gear = self.belongings().len() - self.gear.len();
        match (key, item) {
            (ItemKey::Weapon(_), Some(LooseItem::Weapon(weapon))) => self.weapons[at] = weapon,
            (ItemKey::Weapon(_), _) => _ = self.weapons.remove(at),
            (ItemKey::Gear(_), Some(LooseItem::Gear(gear))) => self.gear[at - first_gear] = gear,
            (ItemKey::Gear(_), _) => _ = self.gear.remove(at - first_gear),
            (_, Some(LooseItem::Gear(gear))) => self.put_on(gear),
            (ItemKey::Armor, _) => self.armor = Armor::default(),
            (ItemKey::Shield, _) => self.shield = Shield::default(),
        }
    }

    fn put_on(&mut self, gear: Gear) {
        let Gear { name, quality, weight, perks, actions, improved, source, armor, shield: kind, .. } = gear;
        match armor {
            Some(armor) => self.armor = Armor { name, quality, weight, perks, actions, improved, source, ..armor },
            None => self.shield = Shield { kind, name, quality, weight, perks, actions, improved, source },
        }
    }

    /// Changes one of the stack at this position, and leaves the rest as a stack of their own.
    pub(crate) fn change_one_item(&mut self, at: usize, change: &dyn Fn(&mut LooseItem)) {
        let Some((_, stack)) = self.belongings().into_iter().nth(at) else { return };
        let mut one = stack.clone().with_count(stack.count().min(1));
        change(&mut one);
        self.replace_item(at, Some(one));
        if stack.count() > 1 {
            self.add_item(stack.as_new().with_count(stack.count() - 1), Kept::Carried);
        }
    }

    /// Takes so many off the sheet. What an exploit added to their quality stays behind.
    pub fn remove_items(&mut self, at: usize, count: i32) -> Result<LooseItem, Refusal> {
        let (_, stack) = self.belongings().into_iter().nth(at).ok_or(GONE)?;
        let left = stack.count() - count;
        if left < 0 || count < 0 {
            return refuse(format!("{}: only {} left.", stack.title(), stack.count()));
        }
        let mut gone = stack.as_new().with_count(count);
        *gone.parts().quality = stack.own_quality();
        gone.parts().improved.raised_by.clear();
        self.replace_item(at, (left > 0).then(|| stack.with_count(left)));
        Ok(gone)
    }

    /// It joins a stack of its like. If it is ready, whatever it takes the place of is kept as `displaced`.
    pub(crate) fn add_item(&mut self, item: LooseItem, displaced: Kept) {
        if let LooseItem::Gear(gear) = &item
            && gear.kept == Kept::Ready
        {
            self.make_room_for(gear, displaced);
            if gear.is_armor_or_a_shield() {
                self.put_on(Gear { quantity: 1.into(), ..gear.clone() });
                let spares = (item.count() > 1).then(|| item.clone().with_count(item.count() - 1).kept_as(displaced));
                return spares.into_iter().for_each(|spares| self.add_item(spares, displaced));
            }
        }
        let (all, one) = (self.belongings(), item.as_new());
        match (all.iter().position(|(_, known)| known.as_new() == one), item) {
            (Some(at), item) => {
                self.replace_item(at, Some(all[at].1.clone().with_count(all[at].1.count() + item.count())))
            }
            (None, LooseItem::Weapon(weapon)) => self.weapons.push(weapon),
            (None, LooseItem::Gear(gear)) => self.gear.push(gear),
        }
    }

    /// One suit of armor is worn, one shield, one helmet and so on.
    fn make_room_for(&mut self, gear: &Gear, displaced: Kept) {
        let old = match gear.kind {
            ItemKind::Armor if self.armor.kind != ArmorKind::None => Some(std::mem::take(&mut self.armor).as_gear()),
            ItemKind::Shield if self.shield.kind != ShieldKind::None => {
                Some(std::mem::take(&mut self.shield).as_gear())
            }
            _ => None,
        };
        old.into_iter().for_each(|old| self.add_item(LooseItem::Gear(old).kept_as(displaced), displaced));
        let rivals = self.gear.iter_mut().filter(|it| it.kept == Kept::Ready && same_name(&it.slot, &gear.slot));
        rivals.for_each(|rival| rival.kept = Kept::Carried);
    }

    /// A weapon that is larger than its wielder takes two. A stat block's attacks take none.
    pub fn has_too_much_in_hand(&self) -> bool {
        let wielded = self.weapons.iter().filter(|it| it.is_wielded() && it.pool_override.is_none());
        let hands: i32 = wielded.map(|it| 1 + i32::from(it.size > Some(self.size))).sum();
        hands + i32::from(self.shield.kind != ShieldKind::None) > 2
    }

    /// What a change of gear has done, to follow a sentence, such as ". SOAK 6 → 0". Blank for nothing.
    pub fn guard_changes_since(&self, before: &Self) -> String {
        let stats = [Stat::Soak, Stat::MeleeDefense, Stat::RangedDefense, Stat::Speed];
        let moved = stats.into_iter().filter(|&it| self.stat(it) != before.stat(it));
        let moved: Vec<String> =
            moved.map(|it| format!("{} {} → {}", it.label(), before.stat(it), self.stat(it))).collect();
        if moved.is_empty() { String::new() } else { format!(". {}", moved.join(", ")) }
    }

    /// Wields or wears an item, carries it, or stows it.
    pub fn keep_item(&mut self, key: ItemKey, kept: Kept) -> Result<(), Refusal> {
        let (at, item) = (self.position_of(key)?, self.belonging(key)?);
        match (key, &item) {
            _ if item.kept() == kept => {}
            (ItemKey::Weapon(_), _) => self.replace_item(at, Some(item.kept_as(kept))),
            (ItemKey::Gear(row), LooseItem::Gear(gear)) if kept != Kept::Ready || !gear.is_armor_or_a_shield() => {
                if kept == Kept::Ready {
                    self.make_room_for(gear, Kept::Carried);
                }
                self.gear.row_mut(row).into_iter().for_each(|gear| gear.kept = kept);
            }
            _ if item.count() == 0 => return refuse(format!("{}: there are none left.", item.title())),
            _ => {
                self.replace_item(at, (item.count() > 1).then(|| item.clone().with_count(item.count() - 1)));
                self.add_item(item.as_new().kept_as(kept), Kept::Carried);
            }
        }
        Ok(())
    }
}
