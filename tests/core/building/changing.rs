//! Changing one's mind: what stays, what is named as lost, and what is flagged.

use std::panic::catch_unwind;

use pipsheet::basics::{Decimal, RecordId, Saved};
use pipsheet::woin::build::{Page, Payment};
use pipsheet::woin::pack::{Compendium, Subject};
use pipsheet::woin::{Attack, Attribute, Size, Stat, StepKind};
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::support::*;

fn flags(character: &Character) -> Vec<String> {
    Page::all(character).into_iter().flat_map(|page| page.standing(character, &CONTENT).1).collect()
}

/// Returns the picks that are named as lost.
fn change(character: &mut Character, at: usize, name: &str) -> Vec<String> {
    let before = character.clone();
    pick(character, Question::Step(at), &[name]);
    Question::Step(at).picks_lost(&before, character, &CONTENT)
}

#[test]
fn whatever_is_still_legal_stays() {
    let mut elf = draft(Era::Fantasy);
    take_step(&mut elf, 0, "Grand Elf", &["evocation", "illusion", "law"], &[]);
    take_step(&mut elf, 1, "Urchin", &["stealth"], &[]);
    take_step(&mut elf, 2, "Burglar", &["dodging", "thievery"], &["Fleet"]);
    assert_eq!(change(&mut elf, 2, "Gladiator"), ["thievery"]);
    assert_eq!((elf.skill("dodging").ranks, &*elf.life_path[2].exploits[0].name), (1, "Fleet"));
    assert_eq!(change(&mut elf, 0, "Sylvan Elf"), ["law"]);
    assert_eq!(["evocation", "illusion"].map(|it| elf.skill(it).ranks), [1, 1]);
}

#[test]
fn what_a_heritage_gave_is_named_as_it_goes_and_its_weapons_follow_the_new_size() {
    let mut human = draft(Era::Fantasy);
    take_step(&mut human, 0, "Human", &[], &[]);
    pick(&mut human, Question::Increases(0, 2), &["AGI"]);
    let learners = asked_by(&human, "Learners");
    learners.overrule(&mut human, &CONTENT, "universal/crippling-strike", &mut rng(0)).unwrap();
    for weapon in ["weapon/fantasy/halberd", "weapon/fantasy/longsword"] {
        buy_one(&mut human, &CONTENT, weapon, Quality::Standard).unwrap();
    }
    assert_eq!(human.weapons[1].attribute, None);
    assert_eq!(change(&mut human, 0, "Goblin"), ["Crippling strike", "+2 AGI"]);
    assert_eq!(
        (flags(&human), Attack::all(&human)[1].attribute),
        (vec!["Halberd: Too large to wield.".into()], Attribute::Str)
    );
    change(&mut human, 0, "Orc");
    assert_eq!((flags(&human).len(), human.weapons[1].attribute), (0, None));
}

#[test]
fn a_debt_and_an_unmet_prerequisite_outlast_finish_until_they_are_overruled_or_mended() {
    let mut elf = draft(Era::Fantasy);
    take_step(&mut elf, 0, "Sylvan Elf", &[], &[]);
    take_step(&mut elf, 1, "Noble", &[], &[]);
    take_step(&mut elf, 2, "Musketeer", &[], &[]);
    buy_one(&mut elf, &CONTENT, "armor/fantasy/chainmail", Quality::Standard).unwrap();
    buy_one(&mut elf, &CONTENT, "armor/fantasy/medium-wooden-shield", Quality::Standard).unwrap();
    change(&mut elf, 0, "Ogre");
    elf.life_path[1].exploits.clear();
    change(&mut elf, 1, "Farmhand");
    build::finish(&mut elf, &CONTENT).unwrap();
    assert_eq!(elf.flags(), ["Musketeer: Needs AGI 5 or INT 5.", "190 gold owed."]);

    let mut mended = elf.clone();
    mended.receive_money(Decimal::whole(200)).unwrap();
    pick(&mut mended, Question::Step(2), &["Squire"]);
    assert_eq!((mended.flags(), mended.money), (vec![], Decimal::whole(10)));

    elf.flags().iter().for_each(|flag| elf.overrule(flag));
    pick(&mut elf, Question::AddSkill, &["law"]);
    assert_eq!(elf.flags(), [""; 0]);
}

fn veteran() -> Character {
    let mut veteran = crate::woin::sheet(&[(Attribute::Agi, 6), (Attribute::Str, 6)], &[("running", 1)]);
    veteran.record_xp("", 200);
    veteran
}

#[test]
fn taking_back_what_a_later_purchase_needed_flags_it_and_reprices_it() {
    let mut fighter = veteran();
    pick(&mut fighter, Question::BuyGrade(Payment::Xp), &["Squire"]);
    pick(&mut fighter, Question::StepExploit(0), &["Deadly strike"]);
    pick(&mut fighter, Question::BuyExploit, &["Crippling strike"]);
    assert_eq!((fighter.xp_left(), fighter.flags().len()), (105, 0));
    build::take_back(&mut fighter, &CONTENT, 1).unwrap();
    assert_eq!((fighter.xp_left(), fighter.flags()), (170, vec!["Crippling strike: Needs Deadly strike.".into()]));
    pick(&mut fighter, Question::BuyExploit, &["Deadly strike"]);
    assert_eq!(fighter.flags(), [""; 0]);

    let mut charger = veteran();
    pick(&mut charger, Question::BuyExploit, &["Charge", "Dart In"]);
    build::take_back(&mut charger, &CONTENT, 1).unwrap();
    assert_eq!((charger.xp_left(), charger.flags()), (170, vec!["Dart In: Needs Charge.".into()]));
}

#[test]
fn a_bonus_that_was_spent_is_owed_and_having_it_again_only_pays_that_off() {
    let mut athlete = veteran();
    let sign = |it: &mut Character| {
        Question::BuyGrade(Payment::Xp).choose(it, &CONTENT, "modern/athlete", &mut rng(0)).unwrap();
        pick(it, Question::StepExploit(0), &["Signing bonus"]);
    };
    sign(&mut athlete);
    athlete.spend_money(Decimal::whole(900)).unwrap();
    build::take_back(&mut athlete, &CONTENT, 1).unwrap();
    assert_eq!((athlete.money, athlete.flags()), (Decimal::whole(0), vec!["900 owed.".into()]));
    sign(&mut athlete);
    assert_eq!((athlete.money, athlete.flags().len()), (Decimal::whole(100), 0));
}

#[test]
fn a_heritage_from_the_compendium_replaces_the_old_one_after_saying_so() {
    let mut elf = draft(Era::Fantasy);
    take_step(&mut elf, 0, "Sylvan Elf", &["bows"], &[]);
    build::finish(&mut elf, &CONTENT).unwrap();
    let compendium = Compendium::of(&CONTENT, &str::to_lowercase);
    let ogre = compendium.find(Subject::Heritage, "heritage/ogre").unwrap();
    let outlook = build::outlook_with(&elf, &CONTENT, ogre);
    assert!(outlook.starts_with("Replaces Sylvan Elf · loses bows · STR 3 → 6"), "{outlook}");
    build::take_entry(&mut elf, &CONTENT, ogre, &mut rng(0)).unwrap();
    let heritages: Vec<_> =
        elf.life_path.iter().filter(|it| it.kind == StepKind::Heritage).map(|it| &it.name).collect();
    assert_eq!((heritages, elf.size, elf.score(Attribute::Agi)), (vec![&"Ogre".to_owned()], Size::Large, 3));
}

#[test]
fn a_draft_is_flagged_when_its_career_changes_in_the_pack_and_can_follow() {
    let id = RecordId::fixed(0x5eed << 112 | 0xac);
    let with = |raises: &str, speed: i32| {
        let steps =
            json!([{ "name": "Ratter", "increases": { raises: 1 }, "skills": ["stealth"], "exploits": ["Scurry"] }]);
        let exploits = json!([{ "kind": "career", "name": "Scurry", "perks": [{ "on": "speed", "amount": speed }] }]);
        CONTENT.clone().with_own(id, &Pack::read(&json!({ "steps": steps, "exploits": exploits })).unwrap())
    };
    let (mut ratter, page) = (draft(Era::Fantasy), Page::Step(2));
    for (question, key) in [(Question::Step(2), "Ratter"), (Question::StepExploit(2), "Scurry")] {
        question.choose(&mut ratter, &with("AGI", 1), &format!("{id}:{key}"), &mut rng(0)).unwrap();
    }
    assert_eq!(page.standing(&ratter, &with("AGI", 1)).1, [""; 0]);
    for changed in [with("END", 1), with("AGI", 3)] {
        assert_eq!(page.standing(&ratter, &changed).1, ["Ratter has changed in its pack."]);
    }
    page.follow_the_pack(&mut ratter, &with("END", 3)).unwrap();
    assert_eq!((ratter.score(Attribute::End), ratter.score(Attribute::Agi), ratter.stat(Stat::Speed)), (4, 3, 7));
    assert_eq!(page.standing(&ratter, &with("END", 3)).1, [""; 0]);
}

#[test]
fn the_secret_of_self_is_not_on_offer() {
    let mage = with_exploits(&["universal/arcane-secret"]);
    let offers = asked_by(&mage, "Arcane secret").ask(&mage, &CONTENT).offers;
    assert!(offers.len() > 30 && offers.iter().all(|it| it.name != "self"));
}

/// Read off the sheet's JSON, and not by the library.
fn picked_names(character: &Character) -> Vec<String> {
    let sheet = character.to_json();
    let rows = |list: &serde_json::Value| list.as_array().cloned().unwrap_or_default();
    let mut names = Vec::new();
    for step in rows(&sheet["life_path"]) {
        let exploits = rows(&step["exploits"]);
        let chosen = exploits.iter().filter(|it| step["kind"] != "heritage" || it["granted_by"] != "").cloned();
        let given = exploits.iter().flat_map(|it| rows(&it["skills"])).filter(|it| it["picked"] == true);
        names.extend(rows(&step["skills"]).into_iter().chain(chosen).chain(given));
    }
    names.into_iter().chain(rows(&sheet["exploits"])).map(|it| it["name"].as_str().unwrap().into()).collect()
}

static DRAFTS: LazyLock<Vec<Character>> = LazyLock::new(|| (0..40).map(surprise).collect());

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn after_any_change_every_pick_is_kept_or_named_and_what_is_illegal_is_flagged(seed in 0..40_u64, at in 0..6_usize, nth: usize) {
        let before = DRAFTS[seed as usize].clone();
        let asked = Question::Step(at).ask(&before, &CONTENT);
        let open: Vec<_> = asked.offers.iter().filter(|it| it.closed.is_empty() && it.group.is_empty()).collect();
        let mut after = before.clone();
        Question::Step(at).choose(&mut after, &CONTENT, &open[nth % open.len()].key, &mut rng(seed)).unwrap();

        let mut accounted = [picked_names(&after), Question::Step(at).picks_lost(&before, &after, &CONTENT)].concat();
        for name in picked_names(&before) {
            let found = accounted.iter().position(|it| *it == name);
            prop_assert!(found.is_some(), "{name} went in silence");
            accounted.swap_remove(found.unwrap());
        }

        build::surprise(&mut after, &CONTENT, &mut rng(seed)).unwrap();
        let sheet = after.to_json();
        let is_legal = catch_unwind(|| drop(referee::check(&sheet))).is_ok();
        prop_assert!(is_legal || !flags(&after).is_empty(), "{} is illegal, and not flagged", after.descriptor());
    }
}
