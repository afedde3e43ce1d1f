use pipsheet::storage::read_envelope;
use pipsheet::table::{Bestiary, Quarry, Sheets};
use pipsheet::woin::pack::Era;
use pipsheet::woin::{Difficulty, Exploit, Kind};

use super::*;

fn saved_guard(game: &mut Game) -> (RecordId, Character) {
    let rally = Exploit { name: "Rally".into(), uses_a_day: 1.into(), ..Exploit::default() };
    let id = game.library.add_woin(Character { kind: Kind::Npc, exploits: vec![rally], ..plain("Guard") });
    (id, game.library.woin(id))
}

#[test]
fn foes_are_numbered_once_there_are_two_and_can_be_renamed() {
    let mut game = Game::new();
    let first = game.foe(&creature("Bandit"));
    game.foe(&creature("Bandit Lord"));
    assert_eq!(game.seated(), ["Bandit", "Bandit Lord"]);
    (0..2).for_each(|_| _ = game.foe(&creature("Bandit")));
    game.play(|table, _| table.seats.row_mut(first).unwrap().rename("One-Eye".into()));
    game.foe(&creature("Bandit"));
    assert_eq!(game.seated(), ["One-Eye", "Bandit Lord", "Bandit 2", "Bandit 3", "Bandit 4"]);
}

#[test]
fn what_happens_to_one_copy_reaches_no_other_nor_the_saved_npc() {
    let mut game = Game::new();
    let (id, guard) = saved_guard(&mut game);
    let seats = [(); 3].map(|()| game.foe(&guard));
    game.wound(seats[0], 20);
    game.change(seats[1], |sheet| sheet.set_override(Stat::HealthMax, Some(40)));
    game.change(seats[2], |sheet| sheet.exploits[0].use_once());
    let figures = seats.map(|seat| game.sheet(seat)).map(|it| (it.health_left(), it.exploits[0].uses_left()));
    assert_eq!((figures, game.library.woin(id)), ([(-6, 1), (40, 1), (14, 0)], guard.clone()));

    game.play(|table, draft| table.finish_fight(&draft.shelf));
    game.library.edit(id, |sheet| sheet.state.wounds = 9.into());
    let wounded = game.library.woin(id);
    let seats = [(); 3].map(|()| game.foe(&wounded));
    assert_eq!(seats.map(|seat| game.sheet(seat).health_left()), [14; 3]);
}

#[test]
fn each_copy_has_its_own_part_of_the_one_log() {
    let mut game = Game::new();
    let (ada, guards) = (game.player(plain("Ada")), [(); 2].map(|()| game.foe(&plain("Guard"))));
    for attacker in [guards[1], ada] {
        game.strike(&Aim { real: real("5", ""), ..game.aim(attacker, &[guards[0]]) }).unwrap();
    }
    assert_eq!(guards.map(|seat| game.library.logs.latest_of_seat(game.id, seat, 9).len()), [0, 1]);
    assert_eq!(game.log()[0], "Guard 2: Sword at Guard 1: 5 [real dice] against 12. Miss");
    assert_eq!(
        game.library.log(game.table().characters()[0], 9)[0].as_text(),
        "Sword at Guard 1: 5 [real dice] against 12. Miss"
    );
    assert_eq!(game.library.records().len(), 2);
}

#[test]
fn the_end_of_a_fight_clears_foes_keeps_wounds_offers_xp_and_can_be_undone() {
    let mut game = Game::new();
    let ada = game.player(plain("Ada"));
    let slow = pipsheet::woin::HouseRules { slow_xp: true, ..Default::default() };
    let bo = game.player(Character { house_rules: slow, ..plain("Bo") });
    game.player(Character { kind: Kind::Npc, ..plain("Mule") });
    game.foe(&plain("Guard"));
    game.play(|table, draft| table.add_copy(&plain("Hound"), Side::Ally, &draft.shelf, draft.rng).unwrap());
    game.start();
    game.wound(ada, 5);
    let during = game.table().clone();

    game.play(|table, draft| table.finish_fight(&draft.shelf));
    assert_eq!((game.seated(), game.sheet(ada).health_left()), (vec!["Ada".into(), "Bo".into(), "Mule".into()], 9));
    let xp =
        |difficulty| game.table().awards(difficulty, game.shelf()).into_iter().map(|(.., xp)| xp).collect::<Vec<_>>();
    let all: Vec<_> = <Difficulty as pipsheet::basics::Choice>::ALL.iter().map(|&it| xp(it)).collect();
    assert_eq!(all, [[0, 0], [2, 2], [5, 5], [10, 10], [15, 15]]);
    assert_eq!([9, 5].map(|grade| Difficulty::Easy.xp_for(&Character { grade: grade.into(), ..plain("") })), [4, 2]);
    assert_eq!(Difficulty::Hard.xp_for(&Character { grade: 9.into(), ..game.sheet(bo) }), 10);

    game.play(|table, draft| draft.rolls = table.reward(Difficulty::Hard, &mut draft.shelf).unwrap());
    assert_eq!((game.sheet(ada).xp_left(), game.sheet(ada).xp[0].note.as_str()), (10, "A fight (hard)"));
    assert_refused(game.attempt(None, |table, draft| table.reward(Difficulty::Hard, &mut draft.shelf)), "already");
    (0..2).for_each(|_| _ = game.library.undo());
    assert_eq!((game.table(), game.sheet(ada).xp_left()), (&during, 0));
}

#[test]
fn the_xp_for_a_fight_is_in_its_log() {
    let mut game = Game::new();
    game.player(plain("Ada"));
    game.foe(&plain("Rat"));
    game.start();
    game.play(|table, draft| table.finish_fight(&draft.shelf));
    game.play(|table, draft| draft.rolls = table.reward(Difficulty::Hard, &mut draft.shelf).unwrap());
    assert_eq!(game.log().last().unwrap(), "Ada: 10 XP. A fight (hard)");
}

#[test]
fn an_encounter_runs_fresh_every_time_and_can_reinforce() {
    let mut game = Game::new();
    game.player(plain("Ada"));
    let id = game.play(|table, draft| table.prepare_encounter(draft.rng));
    assert_refused(game.attempt(None, |table, draft| table.run_encounter(id, &draft.shelf, draft.rng)), "no foes yet");
    for name in ["Bandit", "Bandit Lord", "Bandit"] {
        game.play(|table, _| table.encounters.row_mut(id).unwrap().add(&creature(name), false).unwrap());
    }
    game.play(|table, _| table.encounters[0].name = "Ambush".into());
    assert_eq!(game.table().encounters[0].summary(), "Bandit × 2 and Bandit Lord");

    for _ in 0..2 {
        game.play(|table, draft| table.run_encounter(id, &draft.shelf, draft.rng).unwrap());
        assert_eq!(
            (game.table().title(), game.seated().join(", ")),
            ("Ambush", "Ada, Bandit 1, Bandit 2, Bandit Lord".into())
        );
        let first = game.table().seats[1].id;
        assert_eq!(game.sheet(first).health_left(), creature("Bandit").health_left());
        game.wound(first, 5);
    }
    game.start();
    game.play(|table, draft| table.run_encounter(id, &draft.shelf, draft.rng).unwrap());
    game.play(|table, draft| table.keep_as_encounter(&draft.shelf, draft.rng).unwrap());
    assert_eq!(game.table().encounters[1].summary(), "Bandit × 4 and Bandit Lord × 2");
}

#[test]
fn a_table_is_refused_its_hundred_and_first_seat() {
    let (mut table, shelf) = (Table::default(), pipsheet::storage::Shelf::default());
    let mut add = || table.add_copy(&plain("Rat"), Side::Foe, &shelf, &mut rng(0));
    (0..100).for_each(|_| _ = add().unwrap());
    assert_refused(add(), "at most 100");
}

#[test]
fn a_table_of_format_1_keeps_every_seat_s_state_through_its_first_change() {
    let mut game = Game::new();
    let backup: serde_json::Value = serde_json::from_str(&fixture("format-1/backup.json")).unwrap();
    for mut envelope in backup["records"].as_array().unwrap().iter().cloned() {
        envelope.as_object_mut().unwrap().remove("log");
        let record = read_envelope(envelope).unwrap().record;
        game.id = if matches!(record.body, Body::Table(_)) { record.id } else { game.id };
        game.library.work(|draft| draft.shelf.put(record.clone()));
    }
    let seats = |game: &Game| -> Vec<_> {
        let about =
            |it: &pipsheet::table::Seat| (it.title(game.shelf()), it.woin(game.shelf()), it.actor(), it.sitting_out);
        game.table().seats.iter().map(about).collect()
    };
    let (before, npc) = (seats(&game), game.table().seats[0].character.unwrap());
    assert_eq!(game.acting(), "3 Every WOIN field");

    game.play(|table, _| table.name.clear());
    assert_eq!((seats(&game), game.acting()), (before, "3 Every WOIN field".into()));
    game.wound(1047, 9999);
    assert!(matches!(game.table().seats[1].standing(game.shelf()), pipsheet::table::Standing::Dying(_)));
    game.change(1047, |sheet| sheet.set_override(Stat::HealthMax, Some(77)));
    assert_ne!(game.shelf().woin(npc).unwrap().stat(Stat::HealthMax), 77);
}

#[test]
fn the_bestiary_is_searched_by_words_setting_kind_and_pool() {
    let npc = Character { folder: "Docks".into(), ..plain("Bandit queen") };
    let bestiary = Bestiary::of(&CONTENT, &[("id".into(), &npc)], &str::to_lowercase);
    let found = |query: &str, quarry: Quarry| {
        bestiary.search(query, &quarry).iter().map(|it| it.name.clone()).collect::<Vec<_>>()
    };
    assert_eq!(found("", Quarry::default()).len(), 248);
    assert_eq!(found("bandit", Quarry::default()), ["Bandit", "Bandit queen", "Bandit Lord"]);
    assert_eq!(found("bandit", Quarry { setting: Era::Future, ..Quarry::default() }), ["Bandit queen"]);
    assert_eq!(found("", Quarry { kind: "undead".into(), ..Quarry::default() }).len(), 11);
    assert_eq!(found("", Quarry { kind: "Docks".into(), pool: Some(5), ..Quarry::default() }), ["Bandit queen"]);
    assert!(found("", Quarry { kind: "Docks".into(), pool: Some(6), ..Quarry::default() }).is_empty());
}
