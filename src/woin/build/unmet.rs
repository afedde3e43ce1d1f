//! What the rules have against a finished sheet's choices. It is stored, so that a sheet shows it with no packs.

use super::Page;
use super::shop::is_too_large;
use crate::woin::character::{Character, Exploit, Stat};
use crate::woin::pack::Content;

/// Such as "Halberd: Too large to wield."
pub(super) fn unwieldy_weapons(character: &Character) -> Vec<String> {
    let too_large = character.weapons.iter().filter(|it| is_too_large(it, character.size));
    too_large.map(|it| format!("{}: Too large to wield.", it.title())).collect()
}

pub(super) fn too_heavy_a_load(character: &Character) -> Vec<String> {
    let (load, carry, dice) = (character.load(), character.stat(Stat::Carry), character.stat(Stat::Encumbrance));
    let words = format!("A load of {load} lb is over {carry}, and takes {dice}d6 from attacks and physical checks.");
    Vec::from_iter((dice > 0).then_some(words))
}

/// Those that a later change can bring about. A trait is for good, whatever becomes of its attribute.
fn lasting_faults(character: &Character, content: &Content) -> Vec<String> {
    let pages = (0..character.life_path.len()).map(Page::Step).chain([Page::FreeExploits]);
    let of_pages = pages.flat_map(|page| page.unlawful_answers(character, content));
    let lacks = |exploit: &Exploit| {
        let lacked = content.needs_in_words(&content.exploit(&exploit.source)?.needs, Some(character));
        (!lacked.is_empty()).then(|| format!("{}: Needs {lacked}.", exploit.title()))
    };
    let bought = character.xp.iter().flat_map(|line| &line.exploits);
    let gained = bought.chain(character.exploits.iter().filter(|it| it.slot.is_none()));
    let gained = gained.filter(|it| !it.overruled && it.granted_by.is_empty()).filter_map(lacks);
    of_pages.chain(gained).chain(unwieldy_weapons(character)).collect()
}

pub(super) fn all_faults(character: &Character, content: &Content) -> Vec<String> {
    [lasting_faults(character, content), Page::TraitAndAge.unlawful_answers(character, content)].concat()
}

pub(super) fn forget_what_is_mended(character: &mut Character, content: &Content) {
    if !character.unmet.is_empty() {
        let faults = all_faults(character, content);
        character.unmet.retain(|it| faults.contains(it));
    }
}

/// As they stand before a change. What is among them and not on the sheet has been overruled.
pub(super) struct Faults(Vec<String>);

impl Faults {
    /// A draft's pages show its own.
    pub(super) fn of(character: &Character, content: &Content) -> Self {
        Self(if character.draft.is_none() { lasting_faults(character, content) } else { Vec::new() })
    }

    /// Puts on the sheet those that the change has brought about, and takes off those that it has mended.
    pub(super) fn follow(&self, character: &mut Character, content: &Content) {
        forget_what_is_mended(character, content);
        for fault in Self::of(character, content).0 {
            if !self.0.contains(&fault) && !character.unmet.contains(&fault) {
                character.unmet.push(fault);
            }
        }
    }
}
