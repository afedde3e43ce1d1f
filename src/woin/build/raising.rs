//! The exploits that keep one item a step of quality higher, such as a bowyer's care of a bow.

use crate::basics::Refusal;
use crate::woin::character::{Change, Character, Feature, ItemKey, ItemKind, LooseItem, Perk, Quality};

/// An exploit that could look after an item.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QualityOffer {
    pub exploit: String,
    /// It looks after this one now.
    pub is_taken: bool,
}

fn carers(character: &Character) -> Vec<(String, Perk)> {
    Feature::Quality.all_perks(character).into_iter().map(|(name, perk)| (name.into(), perk.clone())).collect()
}

fn is_raised_by(item: &LooseItem, (exploit, perk): &(String, Perk)) -> bool {
    item.improved().raised_by.contains(exploit) && item.words().satisfy(&perk.of)
}

/// "At least" is for the exploits that make only a standard item high quality.
fn could_raise(item: &LooseItem, (_, perk): &(String, Perk)) -> bool {
    let has_room = if perk.change == Change::AtLeast {
        item.quality() == Quality::Standard
    } else {
        item.quality() < Quality::Legendary
    };
    has_room && item.count() > 0 && item.words().satisfy(&perk.of)
}

fn raise(character: &mut Character, at: usize, exploit: &str) {
    character.change_one_item(at, &|item| {
        let parts = item.parts();
        *parts.quality = parts.quality.shifted(1);
        parts.improved.raised_by.push(exploit.into());
    });
}

/// Takes back the step that this exploit gave the item at this position.
fn lower(character: &mut Character, at: usize, exploit: &str) {
    let mut item = character.belongings().swap_remove(at).1;
    let parts = item.parts();
    *parts.quality = parts.quality.shifted(-1);
    parts.improved.raised_by.retain(|it| it != exploit);
    character.replace_item(at, Some(item));
}

pub fn quality_offers(character: &Character, item: &LooseItem) -> Vec<QualityOffer> {
    let fitting = carers(character).into_iter().filter(|it| is_raised_by(item, it) || could_raise(item, it));
    fitting.map(|it| QualityOffer { is_taken: is_raised_by(item, &it), exploit: it.0 }).collect()
}

/// Moves an exploit's care to this item, from whichever had it.
pub fn look_after(character: &mut Character, key: ItemKey, exploit: &str) -> Result<(), Refusal> {
    let (at, item) = (character.position_of(key)?, character.belonging(key)?);
    let carer =
        carers(character).into_iter().find(|it| it.0 == exploit && could_raise(&item, it) && !is_raised_by(&item, it));
    let carer = carer.ok_or_else(|| format!("{exploit} can do no more for {}.", item.title()))?;
    if let Some(old) = character.belongings().iter().position(|(_, it)| is_raised_by(it, &carer)) {
        lower(character, old, exploit);
    }
    raise(character, at, exploit);
    Ok(())
}

/// An exploit that has gone takes its step with it, and one with nothing to look after takes the first weapon or armor.
pub(super) fn settle_raises(character: &mut Character) {
    let carers = carers(character);
    let is_gone = |exploit: &&String| carers.iter().all(|(name, _)| name != *exploit);
    let stale = |character: &Character| {
        let all = character.belongings().into_iter().enumerate();
        all.filter_map(|(at, (_, it))| Some((at, it.improved().raised_by.iter().find(is_gone)?.clone()))).next()
    };
    while let Some((at, exploit)) = stale(character) {
        lower(character, at, &exploit);
    }
    for carer in &carers {
        let all = character.belongings();
        let is_worth_it =
            |it: &LooseItem| matches!(it.kind(), ItemKind::Weapon | ItemKind::Armor) && could_raise(it, carer);
        let first = all.iter().position(|(_, it)| is_worth_it(it));
        if let Some(at) = first.filter(|_| !all.iter().any(|(_, it)| is_raised_by(it, carer))) {
            raise(character, at, &carer.0);
        }
    }
}
