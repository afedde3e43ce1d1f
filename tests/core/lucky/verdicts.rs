//! The same throw gives the same verdict, and what has been scored, spent or suffered stands.

use pipsheet::basics::Choice;
use pipsheet::lucky::ChallengeKind::*;
use pipsheet::sheet::take_harm;
use pipsheet::table::{Sheets, apply_challenge_damage, roll_challenge};

use super::challenges::{between, pair, play};
use super::*;
use crate::support::*;

const ADA: RecordId = RecordId::fixed(0);
const BO: RecordId = RecordId::fixed(1);

#[test]
fn a_total_that_could_be_the_lucky_number_asks_which_faces() {
    let (mut game, odo) = (ready_made_game(READY_MADE[0]).unwrap(), example());
    let talking = Test { using: Using::value(16), difficulty: Difficulty::Extreme, ..Test::default() };
    let attempt = talking.attempt(&game, Some(&odo), &Shelf::default()).unwrap();
    let verdict = |typed: &str| attempt.throw(typed, &mut rng(0)).map(|throw| throw.verdict());
    assert_refused(verdict("11"), "Say which faces");
    let answers: Vec<_> =
        attempt.faces_to_ask(" 11").into_iter().map(|(label, typed)| (label, verdict(&typed).unwrap())).collect();
    let lucky = ("6 red, 5 blue".to_owned(), verdict("6 5").unwrap());
    assert_eq!(answers, [lucky, ("Other faces".into(), verdict("10 1").unwrap())]);
    assert_eq!((answers[0].1.as_str(), verdict("12").unwrap().as_str()), ("Lucky Number! Critical pass", "Fail"));

    let mut challenge = between(Adversarial, &[16]);
    challenge.entrants[0].typed_dice = "11".into();
    assert_refused(
        challenge.roll(&shelf(&game, &[Character { game: GAME, ..odo.clone() }]), &mut rng(0)),
        "which faces",
    );
    for (meaning, asks) in [(Meaning::Omen, true), (Meaning::Nothing, false)] {
        game.lucky.meaning = meaning;
        assert_eq!(talking.attempt(&game, Some(&odo), &Shelf::default()).unwrap().faces_to_ask("11").is_empty(), !asks);
    }
}

#[test]
fn a_witch_attacks_with_her_best_magic() {
    let game = ready_made_game(READY_MADE[1]).unwrap();
    let attack_of = |values: &[(RowId, i32)]| {
        let witch = person("Agnes", values);
        assert_eq!(witch.on_guard(&game).using, witch.attack(&game, ADA, None).entrants[0].using);
        game.name_of(witch.on_guard(&game).using.value.unwrap()).to_owned()
    };
    assert_eq!(
        [attack_of(&[(111, 1), (112, 4), (115, 5)]), attack_of(&[(113, 2)]), attack_of(&[])],
        ["Thorn", "Rain", "Ember"]
    );
}

#[test]
fn the_ledger_s_balances_and_raises_stay_in_step() {
    let (game, mut ada) = (Game { growth: true, ..game() }, person("Ada", &[(BOXING, 1)]));
    ada.award(Points::Experience, 5, "The mill");
    ada.raise(&game, BOXING).unwrap();
    (ada.ledger[0].id, ada.ledger[1].id) = (1, 2);
    let (before, [award, raise]) = (ada.clone(), [0, 1].map(|at| ada.ledger[at].clone()));
    assert_refused(ada.remove_award(1), "would leave -3 experience");
    assert_refused(ada.correct_award(Award { points: Points::Success, ..award.clone() }), "would leave -3 experience");
    assert_refused(ada.correct_award(Award { amount: 2.into(), ..award.clone() }), "would leave -1 experience");
    assert_refused(ada.correct_award(Award { points: Points::Success, ..raise.clone() }), "what a raise cost");
    assert_refused(ada.correct_award(Award { amount: 0.into(), ..raise }), "what a raise cost");
    assert_eq!(ada, before);
    ada.correct_award(Award { amount: 3.into(), ..award }).unwrap();
    ada.remove_award(2).unwrap();
    assert_eq!((ada.value(&game, BOXING), ada.balance(Points::Experience)), (1, 3));
    ada.remove_award(1).unwrap();
    assert!(Points::ALL.iter().all(|&it| ada.balance(it) == 0));
}

const SANITY: RowId = 42;

/// Bo wears a coat of 2.
fn coat_and_sanity() -> (Game, [Character; 2]) {
    let (mut game, mut people) = (game(), pair());
    game.monitors.push(Monitor { id: SANITY, ..Monitor::new("Sanity", MonitorKind::Focus, 8) });
    people[1].armor.push(Armor { value: 2.into(), ..Armor::default() });
    (game, people)
}

#[test]
fn armor_covers_only_the_tracks_that_the_game_names() {
    let (mut game, people) = coat_and_sanity();
    let taken = |game: &Game, track| take_harm(&mut people[1].clone(), game, Some(track), "3", false).unwrap().0;
    assert_eq!([taken(&game, HEALTH), taken(&game, SANITY)], [1, 3]);

    let (shelf, mut shot) = (shelf(&game, &people), between(Ranged, &[BOXING, QUICKNESS]));
    shot.entrants[0].weapon_value = 2.into();
    assert_eq!(play(&mut shot, &shelf, &[11])[1].damage_taken.get(), 0);
    assert!(shot.has_damage_to_place());
    shot.set_track(Some(SANITY), &shelf);
    assert_eq!(shot.rounds[0].placings[1].damage_taken.get(), 2);

    (game.monitors[0].armored, game.monitors[1].armored) = (Some(false), Some(true));
    assert_eq!([taken(&game, HEALTH), taken(&game, SANITY)], [3, 1]);
}

#[test]
fn a_melee_ends_when_it_empties_a_track_whether_or_not_the_damage_is_applied_yet() {
    let (game, mut people) = coat_and_sanity();
    people[1].set_level(&game.monitors[0], 2);
    let (mut shelf, mut melee) = (shelf(&game, &people), between(Melee, &[BOXING, QUICKNESS]));
    (melee.entrants[0].typed_dice, melee.entrants[1].typed_dice) = ("11".into(), "14".into());
    roll_challenge(&mut melee, &mut shelf, &mut rng(0)).unwrap();
    assert_eq!(
        (melee.is_over(), melee.standing()),
        (true, "That damage puts Bo out of Health. The fight is over.".into())
    );
    melee.set_track(Some(SANITY), &shelf);
    assert!(!melee.is_over());
    melee.set_track(Some(HEALTH), &shelf);

    melee.rounds[0].placings[1].id = 7;
    apply_challenge_damage(&mut melee, [0, 7], HEALTH, &mut shelf).unwrap();
    assert!(melee.is_over() && shelf.lucky(BO).unwrap().level(&game.monitors[0]) == 0);
    melee.restart();
    assert_refused(roll_challenge(&mut melee, &mut shelf, &mut rng(0)), "Bo is out of Health");
}

#[test]
fn a_free_for_all_s_scores_stand_when_a_side_is_renamed_or_its_rule_changes() {
    let people = [person("Ada", &[]), person("Bo", &[]), person("Cy", &[])];
    let (shelf, mut all) = (shelf(&game(), &people), between(FreeForAll, &[BOXING; 3]));
    all.entrants.iter_mut().zip(["Red", "Red", "Blue"]).for_each(|(it, side)| it.side = side.into());
    for totals in [[11, 2, 3], [2, 12, 3], [2, 3, 18]] {
        play(&mut all, &shelf, &totals);
    }
    assert_eq!(all.standing(), "Red: 2 wins. Blue: 1 win.");
    all.entrants[..2].iter_mut().for_each(|it| it.side = "Crimson".into());
    play(&mut all, &shelf, &[11, 2, 3]);
    assert_eq!(all.standing(), "Crimson: 3 wins. Blue: 1 win.");
    all.adversarial = true;
    assert_eq!(all.standing(), "Crimson: 3 wins. Blue: 1 win.");
    play(&mut all, &shelf, &[2, 2, 11]);
    assert_eq!(all.standing(), "Crimson: 3 wins, 0 passes. Blue: 1 win, 1 pass.");
}

#[test]
fn a_tie_on_real_dice_is_the_players_to_roll_off() {
    let people = [person("Ada", &[]), person("Bo", &[]), person("Cy", &[])];
    let (shelf, mut race) = (shelf(&game(), &people), between(Competitive, &[BOXING; 3]));
    play(&mut race, &shelf, &[10, 12, 2]);
    assert_eq!(race.standing(), "Ada and Bo are tied. They roll again, and the nearest to the median wins.");
    assert_eq!([0, 1, 2].map(|at| race.throws_dice(at, &game())), [true, true, false]);
    play(&mut race, &shelf, &[9, 13]);
    assert!(!race.is_over());
    play(&mut race, &shelf, &[5, 12]);
    let outcomes: Vec<String> = race.rounds[0].placings.iter().map(Placing::outcome).collect();
    assert_eq!(outcomes, ["Place 2: tied; re-rolled 9, 5", "Place 1: tied; re-rolled 13, 12", "Place 3"]);
    assert_eq!((race.rounds.len(), race.is_over(), race.standing()), (1, true, "Bo wins.".into()));

    // The app's own dice leave no tie.
    for seed in 0..40 {
        race.restart();
        race.roll(&shelf, &mut rng(seed)).unwrap();
        assert!(race.is_over());
    }
}

#[test]
fn neither_an_aspect_nor_a_run_carries_over() {
    let (mut shelf, guild) = (shelf(&game(), &pair()), RecordId::fixed(9));
    let mut organisation = Organisation::new(GAME);
    organisation.aspects[0].abilities[0].id = 70;
    shelf.put(Record::new(guild, Body::Organisation(organisation.into())));
    shelf.lucky_mut(ADA).unwrap().set_membership(guild, true);
    let test = Test { using: shelf.lucky(ADA).unwrap().aspect_values(&shelf).remove(0).0, ..Test::default() };
    assert_eq!(test.attempt(&game(), shelf.lucky(ADA), &shelf).unwrap().name, "Reach");
    shelf.lucky_mut(ADA).unwrap().set_membership(guild, false);
    assert_refused(test.attempt(&game(), shelf.lucky(ADA), &shelf), "no longer belong");

    let mut run = between(Sustained, &[BOXING]);
    play(&mut run, &shelf, &[11]);
    run.pick(1, Some(ADA), &shelf).unwrap();
    assert_eq!(run.standing(), "1 of 3 passes so far.");
    run.pick(1, Some(BO), &shelf).unwrap();
    assert!(run.rounds.is_empty());
}
