//! A `woinfoundry` actor's weapons, armor and gear.

use serde_json::Value;

use super::Conversion;
use super::values::{attribute_named, decimal, number, system, whole, word_list, words};
use crate::basics::{Choice, Decimal, same_name};
use crate::exchange::stat_block::natural_protections;
use crate::woin::{Armor, ArmorKind, Attribute, Gear, Kept, Quality, Reach, Shield, ShieldKind, Weapon, dice};

/// These have a range because they can be thrown.
const HAND_WEAPONS: [&str; 14] = [
    "knife", "knives", "dagger", "spear", "axe", "hatchet", "sword", "club", "hammer", "mace", "trident", "polearm",
    "stave", "whip",
];
const THROWN: [&str; 3] = ["throw", "gun", "launcher"];

/// What every item has.
struct Thing<'a> {
    name: String,
    data: &'a Value,
    quality: Quality,
    weight: Decimal,
    is_equipped: bool,
}

impl Thing<'_> {
    fn is_called(&self, any: &[&str]) -> bool {
        let text = format!("{} {}", self.name, words(&self.data["skill"])).to_lowercase();
        any.iter().any(|word| text.contains(word))
    }

    fn quantity(&self) -> i32 {
        number(&self.data["quantity"]).unwrap_or(1)
    }

    fn as_gear(&self, quantity: i32) -> Gear {
        Gear {
            quantity: quantity.into(),
            weight: self.weight,
            quality: self.quality,
            kept: if self.is_carried() { Kept::Ready } else { Kept::Stowed },
            ..Gear::named(&self.name)
        }
    }

    fn is_carried(&self) -> bool {
        self.data["carried"] != false
    }

    fn soak(&self) -> i32 {
        whole(&self.data["armor"]["soak"])
    }

    /// Shields and helmets are of the type `armor` too.
    fn is_shield(&self) -> bool {
        self.data["type"] == "shield"
            || (self.data["type"] == "armor" && self.soak() == 0 && self.is_called(&["shield", "buckler"]))
    }

    fn is_body_armor(&self) -> bool {
        let has_a_kind = ArmorKind::named(&words(&self.data["armor"]["type"])).is_some_and(|it| it != ArmorKind::None);
        self.data["type"] == "armor"
            && !self.is_shield()
            && !self.is_called(&["helm"])
            && (has_a_kind || self.soak() > 0)
    }
}

impl Conversion {
    pub(super) fn read_equipment(&mut self, items: &[Value], soak: &Value) {
        let thing = |item| {
            let data = system(item);
            let quality = Quality::named(&words(&data["quality"])).unwrap_or_default();
            let weight = decimal(&data["weight"]).and_then(Decimal::new).unwrap_or_default();
            Thing { name: words(&item["name"]), data, quality, weight, is_equipped: data["equipped"] != false }
        };
        let things: Vec<Thing> = items.iter().filter(|item| item["type"] == "item").map(thing).collect();
        let worn = things.iter().filter(|it| it.is_equipped && it.is_body_armor()).rev().max_by_key(|it| it.soak());

        for thing in &things {
            if thing.data["type"] == "weapon" {
                self.read_weapon(thing, items);
            } else if worn.is_some_and(|worn| std::ptr::eq(worn, thing)) {
                self.read_armor(thing);
                self.read_spares(thing);
            } else if thing.is_shield() && thing.is_equipped && self.sheet.shield.kind == ShieldKind::None {
                self.read_shield(thing);
                self.read_spares(thing);
            } else {
                self.read_gear(thing);
            }
            for remark in
                [&thing.data["description"], &thing.data["weapon"]["special"], &thing.data["armor"]["special"]]
                    .map(words)
            {
                self.unplaced.extend((!remark.is_empty()).then(|| format!("{}: {remark}", thing.name)));
            }
        }
        self.read_soak(soak);
    }

    fn read_weapon(&mut self, thing: &Thing, items: &[Value]) {
        let (figures, skill) = (&thing.data["weapon"], words(&thing.data["skill"]));
        let is_ranged = whole(&figures["range"]) > 1 && (thing.is_called(&THROWN) || !thing.is_called(&HAND_WEAPONS));
        let its_skill = items.iter().find(|item| item["type"] == "skill" && same_name(&words(&item["name"]), &skill));
        let mut weapon = Weapon {
            name: thing.name.clone(),
            reach: if is_ranged { Reach::Ranged } else { Reach::Melee },
            // An attack rolls its skill's attribute. The weapon's own can give only the damage bonus.
            attribute: its_skill.and_then(|skill| attribute_named(&system(skill)["attribute"])),
            skill,
            damage_dice: whole(&figures["damagedice"]).into(),
            damage_bonus: whole(&figures["bonusdamage"]).into(),
            damage_type: word_list(&figures["damagetype"], "/"),
            range: whole(&figures["range"]).into(),
            kept: if thing.is_equipped {
                Kept::Ready
            } else if thing.is_carried() {
                Kept::Carried
            } else {
                Kept::Stowed
            },
            spares: (thing.quantity() - 1).into(),
            quality: thing.quality,
            weight: thing.weight,
            ..Weapon::default()
        };

        let (by_the_rules, bonus) = (weapon.attack(&self.sheet, None), whole(&figures["bonus_attack"]));
        weapon.pool_override = (bonus != 0).then(|| (by_the_rules.pool.value() + bonus).into());
        let bonus_dice = if figures["damage_bonus_origin"] == "attribute" {
            self.sheet.attribute_dice(attribute_named(&thing.data["attribute"]).unwrap_or(Attribute::Str))
        } else {
            its_skill.map_or(0, |skill| dice(whole(&system(skill)["score"])))
        };
        let flat = weapon.damage_bonus.get() + bonus_dice;
        if flat != by_the_rules.damage_bonus.value() {
            (weapon.damage_bonus, weapon.fixed_damage) = (flat.into(), true);
            let shown = weapon.attack(&self.sheet, None).damage();
            self.warnings.push(format!(
                "{} deals {shown}, as in Foundry. The rules give {}.",
                thing.name,
                by_the_rules.damage()
            ));
        }
        self.sheet.weapons.push(weapon);
    }

    fn read_armor(&mut self, thing: &Thing) {
        let figures = &thing.data["armor"];
        self.sheet.armor = Armor {
            kind: ArmorKind::named(&words(&figures["type"]))
                .filter(|kind| *kind != ArmorKind::None)
                .unwrap_or(ArmorKind::Light),
            name: thing.name.clone(),
            soak: thing.soak().into(),
            ineffective: word_list(&figures["ineffective"], ", "),
            quality: thing.quality,
            weight: thing.weight,
            ..Armor::default()
        };
    }

    fn read_shield(&mut self, thing: &Thing) {
        let sizes = format!("{} {}", thing.name, words(&thing.data["armor"]["type"]));
        let kind =
            sizes.split([' ', ',', '(', ')']).filter_map(ShieldKind::named).find(|kind| *kind != ShieldKind::None);
        if kind.is_none() && !thing.is_called(&["buckler"]) {
            self.warnings.push(format!("{} has no size, so it is a small shield.", thing.name));
        }
        let (name, quality, weight) = (thing.name.clone(), thing.quality, thing.weight);
        self.sheet.shield =
            Shield { kind: kind.unwrap_or(ShieldKind::Small), name, quality, weight, ..Shield::default() };
    }

    fn read_gear(&mut self, thing: &Thing) {
        if thing.is_equipped && thing.soak() > 0 && thing.data["type"] == "armor" {
            self.unplaced.push(format!("{}: SOAK {}", thing.name, thing.soak()));
        }
        self.sheet.gear.push(thing.as_gear(thing.quantity()));
    }

    /// Only one is worn.
    fn read_spares(&mut self, thing: &Thing) {
        self.sheet.gear.extend((thing.quantity() > 1).then(|| thing.as_gear(thing.quantity() - 1)));
    }

    /// These two are typed on Foundry's sheet, and outrank the armor's own figure.
    fn read_soak(&mut self, soak: &Value) {
        let first_figure = |text: String| whole(&text.trim_start_matches(|it: char| !it.is_ascii_digit()).into());
        let armor = first_figure(words(&soak["armor"]));
        if armor > 0 {
            self.sheet.armor.kind = self.sheet.armor.kind.max(ArmorKind::Light);
            self.sheet.armor.soak = armor.into();
        }
        self.sheet.protections.extend(natural_protections(&words(&soak["natural"])));
        for (field, label) in [("armor", "Armor SOAK"), ("natural", "Natural SOAK")] {
            let text = words(&soak[field]);
            self.unplaced.extend(text.contains(char::is_alphabetic).then(|| format!("{label}: {text}")));
        }
    }
}
