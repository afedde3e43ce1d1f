//! Changing a game, and moving between games.

use pipsheet::basics::{Choice, Rows};
use pipsheet::exchange::read_text;
use pipsheet::table::Sheets;
use serde_json::json;

use super::*;
use crate::support::*;

const ODO: RecordId = RecordId::fixed(0);
const BRAWLING: RowId = 11;

/// Odo plays Open Road, and `GAME` is a changed copy of it.
fn with_a_copy(change: impl Fn(&mut Game)) -> Shelf {
    let mut copy = ready_made_game(READY_MADE[0]).unwrap();
    change(&mut copy);
    let mut shelf = shelf(&copy, &[example()]);
    shelf.provide_game(READY_MADE[0]).unwrap();
    shelf
}

fn odo(shelf: &Shelf) -> (Character, Game) {
    let odo = shelf.lucky(ODO).unwrap();
    (odo.clone(), shelf.game(odo.game).unwrap().clone())
}

fn raise_brawling(shelf: &mut Shelf) {
    let game = odo(shelf).1;
    let odo = shelf.lucky_mut(ODO).unwrap();
    odo.award(Points::Experience, 20, "");
    odo.raise(&game, BRAWLING).unwrap();
    odo.ledger.iter_mut().zip(1..).for_each(|(line, id)| line.id = id);
}

fn values(shelf: &Shelf) -> (i32, i32, i32) {
    let (odo, game) = odo(shelf);
    (odo.value(&game, BRAWLING), odo.value(&game, 12), odo.level(&game.monitors[0]))
}

#[test]
fn a_copy_of_a_game_shares_no_value_with_its_original() {
    let mut shelf = with_a_copy(|game| {
        (game.monitors[0].top, game.monitors[0].start) = (10.into(), 10.into());
        game.skills[0].name = "Piloting".into();
    });
    let health = odo(&shelf).1.monitors.remove(0);
    shelf.lucky_mut(ODO).unwrap().take_damage(&health, 2);
    shelf.move_to_game(ODO, GAME).unwrap();
    assert_eq!(values(&shelf), (0, 2, 8));

    raise_brawling(&mut shelf);
    raise_brawling(&mut shelf);
    shelf.move_to_game(ODO, READY_MADE[0]).unwrap();
    assert_eq!(values(&shelf), (1, 2, 5));
    shelf.move_to_game(ODO, READY_MADE[1]).unwrap();
    shelf.move_to_game(ODO, GAME).unwrap();
    assert_eq!(values(&shelf), (2, 2, 8));
}

#[test]
fn a_raise_goes_with_its_ledger_line_in_every_game_that_it_was_carried_to() {
    let mut shelf = with_a_copy(|_| {});
    raise_brawling(&mut shelf);
    raise_brawling(&mut shelf);
    shelf.move_to_game(ODO, GAME).unwrap();
    let (mut character, game) = odo(&shelf);
    let balance = character.balance(Points::Experience);
    assert_refused(character.remove_award(3), "Remove “Brawling to 3” first");
    character.remove_award(5).unwrap();
    assert_eq!((character.value(&game, BRAWLING), character.balance(Points::Experience)), (2, balance + 5));

    *shelf.lucky_mut(ODO).unwrap() = character;
    shelf.move_to_game(ODO, READY_MADE[0]).unwrap();
    assert_eq!(values(&shelf).0, 2);
}

#[test]
fn a_raise_from_format_1_is_known_by_its_note() {
    let mut shelf = with_a_copy(|_| {});
    raise_brawling(&mut shelf);
    let (mut character, game) = odo(&shelf);
    (character.ledger[2].raised, character.ledger[2].raised_in) = (None, Vec::new());
    let file = json!({ "app": "pipsheet", "format": 1, "records": [
        { "format": 1, "id": ODO, "kind": "lucky-character", "data": character },
        { "format": 1, "id": character.game, "kind": "lucky-game", "data": game },
    ] });
    let mut library = Device::default().tab();
    library.take(&read_text(&file.to_string()).unwrap(), None).unwrap();

    let (mut character, game) = odo(library.shelf());
    character.remove_award(3).unwrap();
    assert_eq!(character.value(&game, BRAWLING), 1);
}

#[test]
fn a_new_monitor_value_is_on_the_game_s_scale_and_follows_it() {
    let mut game = ready_made_game(READY_MADE[2]).unwrap();
    game.add_monitor();
    assert_eq!(game.monitors[3].scale.base, Base::Thirteen);
    game.set_scale(Group::Abilities, Base::Eleven.rules());
    assert_eq!([0, 3].map(|at| game.monitors[at].scale.base), [Base::Seven, Base::Eleven]);
}

#[test]
fn what_is_taken_out_of_a_game_is_out_of_play_and_is_listed() {
    let (mut game, mut ada) = (game(), person("Ada", &[(BOXING, 2)]));
    ada.join(GAME, &game);
    game.monitors[0].set_top(5);
    assert!(ada.problems(&game).contains(&"Health now ends at 5, so 7 counts as 5.".into()));

    (game.skills[0].retired, game.monitors[0].retired, game.initiative_value) = (true, true, Some(HEALTH));
    for id in [BOXING, HEALTH] {
        let test = Test { using: Using::value(id), ..Test::default() };
        assert_refused(test.attempt(&game, Some(&ada), &Shelf::default()), "no longer in the game");
    }
    assert_eq!(ada.initiative_value(&game), 0);
    assert!(ada.problems(&game).contains(&"Health 7 is kept, out of play.".into()));
}

#[test]
fn the_top_label_moves_with_the_top_and_none_is_lost() {
    for labels in [Monitor::health().labels, "Gone\na\nb\nc\nd\ne\nf\nWell".into()] {
        let mut track = Monitor { labels: labels.clone(), ..Monitor::health() };
        [1, 10].into_iter().for_each(|top| track.set_top(top));
        assert_eq!((0..=10).filter(|&level| track.label(level) == "Well").collect::<Vec<_>>(), [10]);
        assert_eq!((track.label(0), track.shown_labels().lines().count()), ("Gone", 11));
        track.set_top(7);
        assert_eq!(track.shown_labels(), labels);
    }
}

#[test]
fn a_game_names_the_track_that_damage_comes_off() {
    let mut game = game();
    game.monitors.push(Monitor { id: 42, ..Monitor::new("Wounds", MonitorKind::General, 7) });
    game.damage_track = Some(42);
    assert_eq!(game.health().unwrap().id, 42);
    game.monitors.row_mut(42).unwrap().retired = true;
    assert_eq!(game.health().unwrap().id, HEALTH);
}

#[test]
fn the_editor_s_chart_agrees_with_a_sheet_s_odds() {
    for positive_negative in [false, true] {
        let game = Game { positive_negative, ..game() };
        for (value, row) in (0..).zip(game.skill_scale.pass_chart(positive_negative)) {
            for (&difficulty, chance) in Difficulty::ALL.iter().zip(row) {
                let test = Test { using: Using::value(BOXING), difficulty, ..Test::default() };
                let attempt = test.attempt(&game, Some(&person("", &[(BOXING, value)])), &Shelf::default()).unwrap();
                assert_near(attempt.chance(), chance.get());
            }
        }
    }
}

#[test]
fn a_surprise_spends_every_point_legally_in_any_game() {
    let invented = (0..60).map(|n| Game {
        abilities: traits(1, 1 + n % 7),
        skills: traits(11, 1 + n % 13),
        uses: [Uses::Both, Uses::Abilities, Uses::Skills][n as usize % 3],
        growth: n % 2 == 0,
        zero_rule: n % 4 == 0,
        ability_scale: [Base::Seven, Base::Eleven, Base::Thirteen][n as usize % 5 % 3].rules(),
        ..game()
    });
    for (game, seed) in READY_MADE.into_iter().filter_map(ready_made_game).chain(invented).zip(0..) {
        let mut character = Character::new(GAME, &game);
        character.surprise(&game, &mut rng(seed)).unwrap();
        assert_eq!(character.problems(&game), [""; 0]);
        for &group in game.groups() {
            let values: Vec<i32> = game.traits(group).iter().map(|it| character.value(&game, it.id)).collect();
            assert_eq!(character.budget(&game, group).left(), 0);
            assert!(values.len() < 4 || values.contains(&game.highest_starting_value(group)), "{values:?}");
        }
    }
}

#[test]
fn a_surprise_keeps_a_typed_name_and_refuses_a_character_who_has_grown() {
    let mut shelf = with_a_copy(|_| {});
    let (mut character, game) = odo(&shelf);
    character.surprise(&game, &mut rng(0)).unwrap();
    assert_eq!(character.name, "Odo Fenwick");
    raise_brawling(&mut shelf);
    assert_refused(odo(&shelf).0.surprise(&game, &mut rng(0)), "has grown");
}

#[test]
fn success_points_are_worded_for_one_and_for_the_nameless() {
    let (health, mut ada, mut nameless) = (game().monitors.remove(0), person("Ada", &[]), person("", &[]));
    assert_refused(ada.spend_success(&health, 1, None), "needs 1 success point,");
    ada.award(Points::Success, 1, "");
    ada.spend_success(&health, 1, Some(&mut nameless)).unwrap();
    assert_eq!(ada.ledger[1].note, "Lowered an adversary's Health");
}

#[test]
fn surprises_differ_in_what_they_are_best_at() {
    let game = Game { abilities: traits(1, 3), ..Game::new() };
    let best_at = |seed| {
        let mut character = Character::new(GAME, &game);
        character.surprise(&game, &mut rng(seed)).unwrap();
        (1..=3).max_by_key(|&id| character.value(&game, id))
    };
    assert_eq!((0..20).map(best_at).collect::<std::collections::BTreeSet<_>>().len(), 3);
}
