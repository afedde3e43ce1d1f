//! What an import gains from the packs.

use pipsheet::basics::Choice;
use pipsheet::exchange::{ImportPreview, write_stat_block};
use pipsheet::woin::{Attribute, Character, Stat};

use super::{SCORES, read_one};
use crate::building::{CONTENT, surprise};
use crate::support::*;

pub fn figures(sheet: &Character) -> impl PartialEq + std::fmt::Debug + use<> {
    let stats: Vec<_> = Stat::ALL.iter().map(|&stat| (stat, sheet.stat(stat))).collect();
    let scores: Vec<_> = Attribute::ALL.iter().map(|&it| sheet.score(it)).collect();
    let attacks: Vec<_> =
        sheet.weapons.iter().map(|it| it.attack(sheet, None)).map(|it| (it.pool.value(), it.damage())).collect();
    (stats, scores, attacks)
}

#[test]
fn names_that_the_packs_know_gain_their_gists_and_links() {
    let mut sheet = read_one(&format!(
        "Pell\nA young human burglar who hums (5d6)\n{SCORES}\nCareers: Burglar\nSkills Stealth 3\nGear BACKPACK\nExploits: aim, Whistling"
    ));
    let matched: Vec<String> = CONTENT.link(&mut sheet).into_iter().map(|(name, _)| name.to_lowercase()).collect();
    assert_eq!(matched, ["stealth", "burglar", "aim", "backpack"]);
    let (aim, whistling) = (&sheet.exploits[0], &sheet.exploits[1]);
    assert_eq!((aim.source.as_str(), &aim.text), ("universal/aim", &CONTENT.exploit("universal/aim").unwrap().gist));
    assert!(whistling.source.is_empty() && !sheet.life_path[0].source.is_empty() && !sheet.gear[0].gist.is_empty());
}

#[test]
fn no_effect_is_counted_twice_in_a_built_character_s_block() {
    for seed in 0..40 {
        let built = surprise(seed);
        let mut read = read_one(&write_stat_block(&built));
        assert!(!CONTENT.link(&mut read).is_empty());
        assert_eq!(read.life_path.last().map(|it| &it.name), built.life_path.last().map(|it| &it.name));
        assert_eq!(figures(&read), figures(&built), "{}", write_stat_block(&built));
    }
}

#[test]
fn a_creature_can_be_corrected_or_left_out_before_it_is_stored() {
    let (text, mut library) = (fixture("imports/three-without-size-lines.txt"), Device::default().tab());
    let mut preview = ImportPreview::of_text(&text, &library).unwrap();
    preview.link_to(&CONTENT, library.shelf());
    preview.offers[0].declined = true;
    preview.sheet_mut(1).unwrap().name = "Grak".into();
    let earlier = std::mem::replace(&mut preview, ImportPreview::of_text(&format!("{text}\n"), &library).unwrap());
    assert!(preview.keep_corrections(&earlier));
    assert!(
        !ImportPreview::of_text(&text.replace("HEALTH 25", "HEALTH 26"), &library).unwrap().keep_corrections(&preview)
    );
    assert_eq!(preview.creatures().unwrap().len(), 2);
    preview.store(&mut library, false).unwrap();
    assert_eq!(library.names(), ["Goblin Shaman", "Grak"]);
}
