//! Setting a challenge up, and changing it on the way.

use pipsheet::lucky::ChallengeKind::*;
use pipsheet::table::{Sheets, Table, roll_challenge};

use super::challenges::{between, pair, play, typed};
use super::*;
use crate::support::*;

const ADA: RecordId = RecordId::fixed(0);

#[test]
fn the_weapon_that_was_picked_is_the_one_that_is_used() {
    let spear = |id, ranged, value, damage: i32| Weapon {
        id,
        name: "Spear".into(),
        ranged,
        rolled_with: Some(value),
        damage: damage.into(),
        ..Weapon::default()
    };
    let mut ada = Character {
        weapons: vec![spear(1, false, BOXING, 0), spear(2, true, 13, 2), spear(3, true, QUICKNESS, 5)],
        ..person("Ada", &[])
    };
    let mut challenge = ada.attack(&game(), ADA, Some(3));
    ada.weapons[2].name = "Javelin".into();
    let placings = play(&mut challenge, &shelf(&game(), &[ada]), &[11]);
    assert_eq!((placings[0].rolled, placings[1].damage_taken.get()), (Some(QUICKNESS), 5));
}

#[test]
fn a_typed_opponent_rolls_the_dice_of_whoever_has_picked_a_value() {
    let mut challenge = between(Adversarial, &[1]);
    let dice = |it: &Challenge| {
        it.attempts(&shelf(&game(), &pair())).unwrap().iter().map(|it| it.scale.dice_name()).collect::<Vec<_>>()
    };
    assert_eq!(dice(&challenge), ["2d6", "2d6"]);
    challenge.entrants[1].using.value = Some(BOXING);
    assert_eq!(dice(&challenge), ["2d10", "2d10"]);
}

#[test]
fn a_monitor_value_that_is_out_of_play_breaks_no_tie() {
    let (mut game, mut people) = (Game { tie_break: Some(HEALTH), ..game() }, [person("Ada", &[]), person("Bo", &[])]);
    people[0].set_level(&game.monitors[0], 1);
    let challenge = between(Competitive, &[BOXING, BOXING]);
    assert!(challenge.odds(&shelf(&game, &people)).unwrap()[0].1.get() < 0.45);
    game.monitors[0].retired = true;
    assert_near(challenge.odds(&shelf(&game, &people)).unwrap()[0].1, 0.5);
}

#[test]
fn an_aspect_has_its_name_in_the_log() {
    let (mut shelf, guild) = (shelf(&game(), &pair()), RecordId::fixed(50));
    let mut organisation = Organisation::new(GAME);
    (organisation.aspects[0].name, organisation.aspects[0].abilities[0].id) = ("Carts".into(), 77);
    shelf.put(Record::new(guild, Body::Organisation(organisation.into())));
    shelf.lucky_mut(ADA).unwrap().set_membership(guild, true);
    let mut table = Table { challenges: vec![between(Sustained, &[77])], ..Table::default() };
    table.challenges[0].entrants[0].using.organisation = Some(guild);
    assert_eq!(
        roll_challenge(&mut table.challenges[0], &mut shelf, &mut rng(0)).unwrap()[0].1.title,
        "Sustained: Carts Reach"
    );
}

#[test]
fn namesakes_are_scored_apart_and_nobody_takes_part_twice() {
    let (shelf, mut goblins) = (shelf(&game(), &pair()), typed(FreeForAll, &[2, 2]));
    goblins.entrants.iter_mut().zip(1..).for_each(|(it, id)| (it.id, it.name) = (id, "Goblin".into()));
    play(&mut goblins, &shelf, &[11, 2]);
    assert_eq!(goblins.standing(), "Goblin 1: 1 win. Goblin 2: 0 wins.");

    let mut challenge = between(Competitive, &[BOXING, BOXING]);
    assert_refused(challenge.pick(2, Some(ADA), &shelf), "Ada is in this challenge already");
    challenge.entrants[1].character = Some(ADA);
    assert_refused(challenge.roll(&shelf, &mut rng(0)), "twice");
}

#[test]
fn a_result_stands_and_too_many_passes_have_a_reason() {
    let shelf = shelf(&game(), &pair());
    for kind in [Sustained, Collaborative] {
        let mut challenge = Challenge { passes_needed: 1.into(), ..typed(kind, &[2, 2]) };
        play(&mut challenge, &shelf, &[11, 2]);
        challenge.passes_needed = 3.into();
        assert_eq!((challenge.standing().as_str(), challenge.is_over()), ("Success: 1 of 1 passes.", true));
    }
    let too_many = Challenge { passes_needed: 3.into(), ..typed(Collaborative, &[2, 2]) };
    assert_refused(too_many.odds(&shelf), "needs 3 passes, and only 2 take part");
}

#[test]
fn a_challenge_that_has_been_set_up_outlives_the_next_one() {
    let mut table = Table::default();
    table.start_challenge(Challenge { difficulty: Difficulty::Serious, ..between(Sustained, &[BOXING]) }, &mut rng(0));
    table.start_challenge(between(Sustained, &[BOXING]), &mut rng(0));
    table.start_challenge(between(Sustained, &[QUICKNESS]), &mut rng(0));
    assert_eq!(table.challenges.len(), 3);
}

#[test]
fn a_party_of_more_than_30_is_refused_by_the_limit() {
    let (shelf, ids) = (shelf(&game(), &vec![person("", &[]); 31]), (0..31).map(RecordId::fixed).collect::<Vec<_>>());
    assert_refused(shelf.new_challenge(Collaborative, &ids, &Test::default()), "At most 30");
    assert_eq!(shelf.new_challenge(Collaborative, &ids[1..], &Test::default()).unwrap().entrants.len(), 30);
}

#[test]
fn any_character_can_be_picked_and_the_game_can_be_chosen() {
    let mut shelf = shelf(&game(), &[person("Ada", &[]), example()]);
    shelf.provide_game(READY_MADE[0]).unwrap();
    let (odo, mut challenge) = (RecordId::fixed(1), between(Competitive, &[BOXING]));
    assert_refused(challenge.pick(0, Some(odo), &shelf), "plays another game");
    challenge.pick(1, Some(odo), &shelf).unwrap();
    assert_eq!((challenge.game, challenge.entrants[0].using.value), (READY_MADE[0], None));
    challenge.change_game(GAME, &[ADA], &shelf).unwrap();
    assert_eq!(challenge.entrants.iter().map(|it| it.character).collect::<Vec<_>>(), [Some(ADA), None]);
}

#[test]
fn those_who_join_a_fight_by_a_change_of_game_come_armed() {
    let bow = Weapon { id: 7, name: "Bow".into(), ranged: true, rolled_with: Some(QUICKNESS), ..Weapon::default() };
    let shelf = shelf(&game(), &[Character { weapons: vec![bow], ..person("Ada", &[]) }]);
    let mut challenge = Challenge::new(READY_MADE[0], Ranged, Vec::new());
    challenge.change_game(GAME, &[ADA], &shelf).unwrap();
    assert_eq!((challenge.entrants[0].weapon_row, challenge.entrants[0].using.value), (Some(7), Some(QUICKNESS)));
}

#[test]
fn a_long_free_for_all_keeps_every_round_up_to_its_limit() {
    let (shelf, mut challenge) = (shelf(&game(), &pair()), between(FreeForAll, &[BOXING, BOXING]));
    for round in 0..500 {
        play(&mut challenge, &shelf, if round % 3 == 0 { &[2, 11] } else { &[11, 2] });
    }
    assert_eq!((challenge.rounds.len(), challenge.standing()), (MOST_ROUNDS, "Ada: 333 wins. Bo: 167 wins.".into()));
    assert_refused(challenge.roll(&shelf, &mut rng(0)), "holds 500 rounds");
    challenge.restart();
    play(&mut challenge, &shelf, &[11, 2]);
    assert_eq!(challenge.standing(), "Ada: 1 win. Bo: 0 wins.");
}

#[test]
fn a_tie_and_a_roll_off_the_scale_are_worded_plainly() {
    let shelf = shelf(&game(), &pair());
    let placings = play(&mut typed(Competitive, &[3, 2]), &shelf, &[12, 11]);
    assert_eq!(placings[0].outcome(), "Place 1: wins the tie on the higher value");
    assert_eq!(Attempt::plain(&Base::Seven.rules(), -2).throw("12", &mut rng(0)).unwrap().ranks(), "rank F → past F");
}

#[test]
fn a_weapon_that_names_no_value_is_rolled_with_its_namesake() {
    let game = game();
    let weapon = Weapon { id: 1, name: game.name_of(QUICKNESS).to_uppercase(), ..Weapon::default() };
    assert_ne!(game.attack_value(false), Some(QUICKNESS));
    assert_eq!(person("Ada", &[]).armed(&game, Some(&weapon)).using.value, Some(QUICKNESS));
}

#[test]
fn a_start_at_the_top_of_a_track_moves_with_it_and_a_lower_one_stays() {
    let (mut full, mut hurt) = (Monitor::health(), Monitor { start: 5.into(), ..Monitor::health() });
    for top in [1, 10] {
        full.set_top(top);
        hurt.set_top(top);
    }
    assert_eq!([full.start.get(), hurt.start.get()], [10, 5]);
}
