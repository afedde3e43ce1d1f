//! The part of the move to format 3 that needs the built-in packs, and so waits for them: a sheet from before actions
//! gains those of its entries. Whatever is no longer as release 2 gave it is its owner's, and stays.

mod creature;
mod exploit;

use crate::woin::pack::{Content, Item, ListedExploit, Pack};
use crate::woin::{Character, Exploit, Gear, ItemKind, Kept, Weapon};

/// The built-in packs, and what they have changed since release 2.
#[derive(Debug)]
pub struct NewActions {
    built_in: Content,
    /// `packs/release-2.json`, which docs/packs.md describes.
    release_2: Pack,
}

impl NewActions {
    /// A group's own packs are not wanted: what came from those is left alone.
    pub fn new(built_in: Content, release_2: Pack) -> Self {
        Self { built_in, release_2 }
    }

    /// Does nothing to a sheet that has had them.
    pub fn give_to(&self, sheet: &mut Character) {
        if std::mem::take(&mut sheet.from_before_actions) {
            self.give_to_exploits(sheet);
            self.give_to_items(sheet);
            creature::give_to_foe(sheet, self);
        }
    }

    fn give_to_exploits(&self, sheet: &mut Character) {
        let held: Vec<Exploit> = sheet.all_exploits().cloned().collect();
        for (at, own) in sheet.all_exploits_mut().enumerate() {
            let Some(listed) = self.built_in.exploit(&own.source) else { continue };
            if !listed.first_taking_only || first_taking(&held, &own.source) == Some(at) {
                let (then, now) = (self.as_it_was(listed).copy_with(&own.option), listed.copy_with(&own.option));
                exploit::bring_up_to_date(own, &then, &now);
            }
        }
    }

    fn as_it_was(&self, listed: &ListedExploit) -> ListedExploit {
        let then = self.release_2.exploits.iter().find(|it| it.key == listed.key).unwrap_or(listed);
        let ListedExploit { gist, perks, uses_a_day, .. } = then.clone();
        ListedExploit { gist, perks, uses_a_day, ..listed.clone() }
    }

    fn give_to_items(&self, sheet: &mut Character) {
        for weapon in &mut sheet.weapons {
            self.built_in.item(&weapon.source).into_iter().for_each(|item| give_to_weapon(weapon, item));
        }
        // What an implant does may have been typed as an adjustment.
        let (setting, may_gain_perks) = (sheet.setting(), sheet.adjustments.is_empty());
        for gear in &mut sheet.gear {
            let is_its_armor =
                |it: &&Item| matches!(it.kind, ItemKind::Armor | ItemKind::Shield) && it.name == gear.name;
            // Armor that the shop replaced was stowed as plain gear, with only its name and its weight.
            let replaced = self.built_in.items().filter(is_its_armor).filter(|it| it.weight == gear.weight);
            let replaced = replaced.min_by_key(|it| !it.era.suits(setting));
            let replaced = replaced.filter(|_| gear.source.is_empty() && gear.kept == Kept::Stowed);
            self.built_in
                .item(&gear.source)
                .or(replaced)
                .into_iter()
                .for_each(|item| give_to_gear(gear, item, may_gain_perks));
        }
    }
}

/// Later takings have only a name and a gist. Where no taking has more, the one that is listed first stands for it.
fn first_taking(held: &[Exploit], source: &str) -> Option<usize> {
    let takings = || held.iter().enumerate().filter(|(_, it)| it.source == source);
    let has_more = |it: &Exploit| !it.perks.is_empty() || !it.actions.is_empty() || it.uses_a_day.get() > 0;
    takings().find(|(_, it)| has_more(it)).or(takings().next()).map(|(at, _)| at)
}

fn give_to_gear(gear: &mut Gear, item: &Item, may_gain_perks: bool) {
    let now = item.as_gear(gear.quality);
    if gear.actions.is_empty() {
        gear.actions = now.actions;
    }
    if gear.perks.is_empty() && (gear.source.is_empty() || (may_gain_perks && item.kind == ItemKind::Implant)) {
        gear.perks = now.perks;
    }
    (gear.kind, gear.slot, gear.armor, gear.shield) = (now.kind, now.slot, now.armor, now.shield);
}

fn give_to_weapon(weapon: &mut Weapon, item: &Item) {
    weapon.size.get_or_insert(item.size);
    // Release 2 misspelled the Energy net's.
    exploit::follow(&mut weapon.damage_type, &"elecctricity".into(), &item.damage_type);
    if weapon.actions.is_empty() {
        weapon.actions = item.copied_actions();
    }
    let is_a_shape = |it: &&String| Weapon { traits: it.to_string(), ..Weapon::default() }.is_area();
    if let Some(shape) = item.traits.iter().find(is_a_shape).filter(|_| !weapon.is_area()) {
        weapon.traits =
            if weapon.traits.trim().is_empty() { shape.clone() } else { format!("{shape}, {}", weapon.traits) };
    }
}
