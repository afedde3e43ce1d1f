use pipsheet::dice::Typed;
use pipsheet::sheet::{FollowUp, HitReactions, LogEntry, confirm_hit, roll_on_sheet, take_hit};
use pipsheet::woin::Attribute::{End, Log};
use pipsheet::woin::{IncomingDamage, LuckUse, NamedRule};
use serde_json::json;

use super::*;
use crate::woin::wound;

fn rolled(sheet: &mut Character, check: &Check, id: RowId, total: i32) -> LogEntry {
    LogEntry { id, ..roll_on_sheet(sheet, check, Some(Typed::total(total)), &mut rng(0)).unwrap() }
}

fn with_action(action: serde_json::Value) -> Character {
    let exploit = json!({ "id": 9, "name": "Mend", "uses_a_day": 2, "actions": [action] });
    Character { exploits: vec![pipsheet::basics::from_json(&exploit).unwrap()], ..plain("Medic") }
}

#[test]
fn the_list_shows_the_pool_that_would_be_rolled() {
    let mut sheet = plain("Kessa");
    (0..2).for_each(|_| sheet.inflict("Sick").unwrap());
    assert_eq!(offer(&sheet, "Sword").pool, "3d6");
}

#[test]
fn a_hit_s_damage_can_be_rolled_after_anything_else_and_once() {
    let mut sheet = plain("Kessa");
    let attack = Check { target: Some(12.into()), ..offer(&sheet, "Sword").check };
    let mut log = vec![
        rolled(&mut sheet, &attack, 1, 15),
        rolled(&mut sheet, &attack, 2, 8),
        rolled(&mut sheet, &Check::of(Log, ""), 3, 7),
    ];
    log.reverse();
    let [(entry, damage)] = &FollowUp::damage_still_owed(&log, &sheet)[..] else { panic!() };
    assert_eq!(entry.id, 1);

    let damage = damage.clone();
    log.insert(0, rolled(&mut sheet, &damage, 4, 9));
    assert!(FollowUp::damage_still_owed(&log, &sheet).is_empty());
}

#[test]
fn damage_that_is_not_rolled_is_dropped_with_its_turn() {
    let mut sheet = plain("Kessa");
    let attack = offer(&sheet, "Sword").check;
    let first = rolled(&mut sheet, &attack, 1, 15);
    sheet.end_turn_alone();
    let log = [rolled(&mut sheet, &attack, 2, 15), first];
    let owed: Vec<RowId> = FollowUp::damage_still_owed(&log, &sheet).iter().map(|(entry, _)| entry.id).collect();
    assert_eq!(owed, [2]);
}

/// A critical for 16 slashing, answered with the reaction of this name. Returns what was taken, as it was shown.
fn answer_a_hit(sheet: &mut Character, reaction: &str) -> i32 {
    let hit = IncomingDamage { amount: "16".into(), types: "slashing".into(), ..IncomingDamage::default() };
    let (damage, mut reactions) = (hit.roll(sheet, &mut rng(0)).unwrap(), HitReactions::default());
    reactions.switch(reactions.offers(sheet, &hit).iter().find(|it| it.name == reaction).unwrap().key);
    let shown = reactions.answer(sheet, &hit, &damage).explain(sheet, &damage).value();

    let before = sheet.health_left();
    let taken = take_hit(sheet, &hit, &damage, Some("Bleeding"), &reactions, &mut rng(1)).unwrap();
    assert_eq!((taken.taken, before - sheet.health_left(), taken.told[0].as_str()), (shown, shown, reaction));
    shown
}

#[test]
fn a_reaction_to_a_hit_is_paid_for_as_the_hit_is_taken() {
    let hit = IncomingDamage::default();
    assert!(HitReactions::default().offers(&plain("Kessa"), &hit).is_empty());

    let mut lucky = taking(plain("Wren"), &["universal/lucky-escape"]);
    assert_eq!((answer_a_hit(&mut lucky, "Lucky Escape"), conditions(&lucky)), (0, vec![]));
    assert!(lucky.state.turn.reaction && HitReactions::default().offers(&lucky, &hit).is_empty());

    let mut nimble = taking(plain("Wren"), &["universal/roll-with-it"]);
    assert!((0..=10).contains(&answer_a_hit(&mut nimble, "Roll with it")));
    assert!(nimble.state.prone && nimble.state.turn.reaction);
}

#[test]
fn a_reaction_before_the_roll_says_what_to_tell_the_game_master() {
    let mut archer = taking(plain("Archer"), &["universal/dodge"]);
    let dodge = offer(&archer, "Dodge").check.using.action;
    let entry = use_action(&mut archer, dodge).unwrap();
    assert!(entry.detail.contains("tell the game master: −2d6") && archer.state.turn.reaction, "{}", entry.detail);
}

#[test]
fn escape_and_stand_up_lead_the_list_of_one_who_is_grabbed_and_prone() {
    let mut sheet = plain("Kessa");
    sheet.be_grabbed().unwrap();
    sheet.state.prone = true;
    let names: Vec<String> = ActionOffer::all(&sheet).into_iter().map(|it| it.name).take(2).collect();
    assert_eq!(names, ["Stand up", "Escape with Sword"]);
    assert!(!sheet.state.restraint().unwrap().can_be_shaken_off());
}

#[test]
fn luck_s_bonus_action_adds_an_action() {
    let mut sheet = pipsheet::woin::example().fresh_copy();
    let luck = sheet.luck_left();
    use_action(&mut sheet, LuckUse::BonusAction.action().unwrap()).unwrap();
    assert_eq!((sheet.luck_left(), sheet.actions_left()), (luck - 1, 3));
}

#[test]
fn whatever_an_attack_names_has_its_rule() {
    let knight = taking(plain("Knight"), &["universal/knockdown"]);
    let trip = with_rider(offer(&knight, "Sword").check, &knight, "Knockdown");
    let rules = trip.chosen(&knight).unwrap().rules();
    assert_eq!(rules.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Trip", "Knockdown", "Downed", "Prone"]);
    assert!(rules.iter().all(|it| !it.text.is_empty()));
    assert_eq!(NamedRule::of_condition("downed").unwrap().text.lines().count(), 3);
}

#[test]
fn a_trip_says_what_a_hit_does_and_offers_no_damage() {
    let mut knight = taking(plain("Knight"), &["universal/knockdown"]);
    let trip = with_rider(offer(&knight, "Sword").check, &knight, "Knockdown");
    let entry = rolled(&mut knight, &trip, 1, 17);
    let follow_up = FollowUp::of(&entry, &knight);
    assert_eq!((follow_up.on_a_hit, follow_up.damage), (vec!["prone".into(), "Downed".into()], None));
    assert!(entry.detail.contains("must beat vital defense too"), "{}", entry.detail);
}

#[test]
fn an_escape_frees_them_on_a_hit_that_is_known_or_confirmed() {
    for (target, total, is_free) in [(Some(12), 12, true), (Some(12), 11, false), (None, 12, false)] {
        let mut sheet = plain("Kessa");
        sheet.inflict("Restrained").unwrap();
        let escape = Check { target: target.map(Into::into), ..offer(&sheet, "Escape with Sword").check };
        let entry = rolled(&mut sheet, &escape, 1, total);
        assert_eq!(
            (conditions(&sheet).is_empty(), FollowUp::of(&entry, &sheet).asks_if_it_hit),
            (is_free, target.is_none())
        );
        if target.is_none() {
            confirm_hit(&mut sheet, &entry, &mut rng(0)).unwrap();
            assert!(conditions(&sheet).is_empty() && !FollowUp::of(&entry, &sheet).asks_if_it_hit);
        }
    }
}

#[test]
fn healing_works_once_a_day_on_each_and_a_refusal_spends_nothing() {
    let mut medic = with_action(json!({ "targets": "anyone", "outcomes": [{ "kind": "healing", "amount": "2d6" }] }));
    let mend = offer(&medic, "Mend").check;
    let attempt = |medic: &mut Character| roll_on_sheet(medic, &mend, Some(Typed::total(5)), &mut rng(0));
    assert_refused(attempt(&mut medic), "unhurt");
    wound(&mut medic, 12);
    attempt(&mut medic).unwrap();
    assert_refused(attempt(&mut medic), "once a day");
    assert_eq!((medic.health_left(), medic.exploits[0].uses_left(), medic.actions_left()), (7, 1, 1));

    let mut on_another = mend.clone();
    on_another.using.on_another = true;
    assert_eq!((rolled(&mut medic, &on_another, 1, 9).total(), medic.health_left()), (9, 7));
    assert_refused(attempt(&mut medic), "no uses left today");
    medic.new_day();
    attempt(&mut medic).unwrap();
    assert_eq!(medic.health_left(), 12);
}

#[test]
fn one_tap_ends_the_turn_and_its_round_s_effects() {
    let mut sheet =
        with_action(json!({ "outcomes": [{ "kind": "effect", "on": "special-soak", "amount": "END + 2" }] }));
    sheet.set_score(End, 6);
    let mend = offer(&sheet, "Mend").check.using.action;
    use_action(&mut sheet, mend).unwrap();
    let soak = |sheet: &Character| pipsheet::woin::IncomingDamage::default().soak_of(sheet).value();
    assert_eq!((soak(&sheet), sheet.actions_left()), (8, 1));

    let before = sheet.clone();
    sheet.end_turn_alone();
    assert_eq!((soak(&sheet), sheet.actions_left(), sheet.changes_since(&before)), (4, 2, "Mend ends".into()));
}

#[test]
fn an_action_that_cannot_be_read_is_listed_with_why_and_is_not_used() {
    let mut sheet = with_action(json!({ "outcomes": [{ "kind": "healing", "amount": "lots" }] }));
    let mend = offer(&sheet, "Mend");
    assert!(mend.closed.contains("“lots” is not an amount"), "{}", mend.closed);
    assert_refused(use_action(&mut sheet, mend.check.using.action), "mended in Edit");
}

#[test]
fn only_a_night_s_rest_refills_the_dying_countdown() {
    let dice = |sheet: &Character| sheet.dying().unwrap().dice.get();
    let fallen = |hits: i32| {
        let mut sheet = fighter("Kessa", 10, 10, 0, [1, 1, 0]);
        sheet.set_score(End, 6);
        wound(&mut sheet, 10);
        (0..hits).for_each(|_| wound(&mut sheet, 1));
        sheet
    };
    let mut stable = fallen(1);
    stable.stabilise();
    stable.new_day();
    wound(&mut stable, 1);
    assert_eq!(dice(&stable), 2);

    let mut healed = fallen(2);
    healed.receive_healing(3).unwrap();
    wound(&mut healed, 1);
    assert_eq!(dice(&healed), 1);
}

#[test]
fn combat_savate_adds_what_a_hit_took_to_the_next_melee_attack() {
    let mut sheet = taking(fighter("Wren", 30, 10, 4, [5, 2, 0]), &["martial-arts/savate/combat-savate"]);
    assert_eq!(answer_a_hit(&mut sheet, "Combat savate"), 12);
    sheet.end_turn_alone();
    let attack = Check::attacks_of(&sheet).remove(0);
    assert_eq!(attack.plan(&sheet).unwrap().flat.value(), 12);
    rolled(&mut sheet, &attack, 1, 30);
    assert_eq!(attack.plan(&sheet).unwrap().flat.value(), 0);
}
