//! Matching an imported sheet's weapons, gear and armor to the packs' items.

use super::printed_figures::{MOST_WEAPONS, gain_actions, if_nothing_moves};
use super::{Content, Item};
use crate::basics::{Choice, same_name};
use crate::woin::character::{ArmorKind, COMMON, Character, ItemKind, Quality};

impl Content {
    /// Gives the weapon at this position its traits and actions. Most weapons act by their traits.
    pub(crate) fn link_weapon(&self, character: &mut Character, at: usize) -> Option<(String, String)> {
        let name = &character.weapons.get(at)?.name;
        let weapons = self.items().filter(|it| it.kind == ItemKind::Weapon && is_called(&it.name, name));
        let item = weapons.min_by_key(|it| !same_name(&it.name, name))?;
        for known in item.traits.iter().filter(|_| at < MOST_WEAPONS) {
            // A printed "burst 3" stands against the known "burst 2".
            let id = |typed: &str| COMMON.weapon_trait(typed).map(|rule| rule.id);
            let is_the_same = |typed: &str| same_name(typed, known) || (id(known).is_some() && id(typed) == id(known));
            let traits = &character.weapons[at].traits;
            if !traits.split(',').any(is_the_same) {
                let traits = if traits.is_empty() { known.clone() } else { format!("{traits}, {known}") };
                if_nothing_moves(character, |it| it.weapons[at].traits = traits);
            }
        }
        gain_actions(character, &item.actions, &|it| &mut it.weapons[at].actions);
        Some((item.name.clone(), item.traits.join(", "))).filter(|(_, traits)| !traits.is_empty())
    }
}

/// "Knife or dagger" and "Kama (sickle)" each have two names, and a printed one can start with its quality.
fn is_called(listed: &str, printed: &str) -> bool {
    let plain = |name: &str| name.replace([' ', '-'], "");
    let of_a_quality = printed.split_once(' ').filter(|(first, _)| Quality::named(first).is_some());
    let printed = plain(of_a_quality.map_or(printed, |(_, name)| name.trim_start_matches("quality ")));
    let mut names = listed.split(['(', ')']).flat_map(|it| it.split(" or ")).chain([listed]);
    names.any(|name| same_name(&plain(name), &printed))
}

pub fn link_gear(character: &mut Character, content: &Content, matched: &mut Vec<(String, String)>) {
    let named = |name: &str, kind: ItemKind| {
        content.items().filter(|it| same_name(&it.name, name)).min_by_key(|it| it.kind != kind)
    };
    let mut tell = |item: &Item| matched.push((item.name.clone(), item.in_words()));

    for at in 0..character.gear.len() {
        if let Some(item) = named(&character.gear[at].name, ItemKind::Gear) {
            character.gear[at].gist = item.in_words();
            // A weapon that is only listed has no attack for its riders.
            if item.kind != ItemKind::Weapon {
                gain_actions(character, &item.actions, &|it| &mut it.gear[at].actions);
            }
            tell(item);
        }
    }
    if let Some(item) = named(&character.armor.name, ItemKind::Armor)
        .filter(|it| it.kind == ItemKind::Armor && character.armor.kind != ArmorKind::None)
    {
        if_nothing_moves(character, |it| it.armor.kind = item.armor);
        if character.armor.ineffective.is_empty() {
            character.armor.ineffective.clone_from(&item.ineffective);
        }
    }
}
