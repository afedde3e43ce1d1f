use pipsheet::exchange::read_text;
use pipsheet::table::{Bestiary, BestiaryFilter, Standing};
use pipsheet::woin::pack::Era;
use pipsheet::woin::{Difficulty, Exploit, Kind, Template};
use serde_json::{Value, json};

use super::*;

impl Game {
    fn give_xp(&mut self, reward: RowId) -> Result<(), Refusal> {
        self.attempt(None, |table, draft| {
            table.give_xp(reward, Some(Difficulty::Hard), &mut draft.shelf).map(|rolls| draft.rolls = rolls)
        })
    }
}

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
    game.play(|table, draft| table.seats.rename(first, "One-Eye".into(), &draft.shelf).unwrap());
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

    game.finish().unwrap();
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
        game.attack(&WoinAim { real: real("5", ""), ..game.aim(attacker, &[guards[0]]) }).unwrap();
    }
    assert_eq!(guards.map(|seat| game.library.logs.latest_of_seat(game.id, seat, 9).len()), [0, 1]);
    assert_eq!(game.log()[0], "Guard 2: Sword at Guard 1: 5 [real dice] against 12. Miss");
    assert_eq!(
        game.library.log(game.table().seats.saved()[0], 9)[0].as_text(),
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
    game.play(|table, draft| table.add_copy(&plain("Hound").into(), Side::Ally, &draft.shelf, draft.rng).unwrap());
    game.start();
    game.wound(ada, 5);
    let during = game.table().clone();

    game.finish().unwrap();
    assert_eq!((game.seated(), game.sheet(ada).health_left()), (vec!["Ada".into(), "Bo".into(), "Mule".into()], 9));
    let xp = |difficulty| {
        game.table().rewards[0].awards(difficulty, game.shelf()).into_iter().map(|it| it.xp).collect::<Vec<_>>()
    };
    let all: Vec<_> = <Difficulty as pipsheet::basics::Choice>::ALL.iter().map(|&it| xp(it)).collect();
    assert_eq!(all, [[0, 0], [2, 2], [5, 5], [10, 10], [15, 15]]);
    assert_eq!([9, 5].map(|grade| Difficulty::Easy.xp_for(&Character { grade: grade.into(), ..plain("") })), [4, 2]);
    assert_eq!(Difficulty::Hard.xp_for(&Character { grade: 9.into(), ..game.sheet(bo) }), 10);

    let reward = game.table().rewards[0].id;
    game.give_xp(reward).unwrap();
    assert_eq!((game.sheet(ada).xp_left(), game.sheet(ada).xp[0].note.as_str()), (10, "A fight (hard)"));
    assert_refused(game.give_xp(reward), "already");
    (0..2).for_each(|_| _ = game.library.undo());
    assert_eq!((game.table(), game.sheet(ada).xp_left()), (&during, 0));
}

#[test]
fn the_xp_for_a_fight_is_in_its_log() {
    let mut game = Game::new();
    game.player(plain("Ada"));
    game.foe(&plain("Rat"));
    game.start();
    game.finish().unwrap();
    game.give_xp(game.table().rewards[0].id).unwrap();
    assert_eq!(game.log().last().unwrap(), "Ada: 10 XP. A fight (hard)");
}

#[test]
fn a_player_who_leaves_the_table_during_a_fight_is_offered_its_xp() {
    let mut game = Game::new();
    let [ada, _] = ["Ada", "Bo"].map(|name| game.player(plain(name)));
    game.start();
    game.play(|table, draft| table.unseat(ada, &draft.shelf, draft.rng));
    game.finish().unwrap();
    let awards = game.table().rewards[0].awards(Difficulty::Hard, game.shelf());
    assert_eq!(awards.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Ada", "Bo"]);
}

#[test]
fn an_encounter_runs_fresh_every_time_and_can_reinforce() {
    let mut game = Game::new();
    game.player(plain("Ada"));
    let id = game.play(|table, draft| table.prepare_encounter(draft.rng));
    assert_refused(game.attempt(None, |table, draft| table.run_encounter(id, &draft.shelf, draft.rng)), "no foes yet");
    for name in ["Bandit", "Bandit Lord", "Bandit"] {
        game.play(|table, draft| table.add_to_encounter(id, &creature(name).into(), false, &draft.shelf).unwrap());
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
    let mut add = || table.add_copy(&plain("Rat").into(), Side::Foe, &shelf, &mut rng(0));
    (0..100).for_each(|_| _ = add().unwrap());
    assert_refused(add(), "at most 100");
}

#[test]
fn a_table_with_more_seats_than_that_is_not_imported() {
    let file = |count: usize, others: &[Value]| {
        let seats: Vec<_> = (0..count).map(|number| json!({ "name": format!("Rat {number}") })).collect();
        let table = json!({ "format": 2, "id": RecordId::fixed(1), "kind": "table", "data": { "seats": seats } });
        json!({ "app": "pipsheet", "format": 2, "records": ([&[table], others].concat()) }).to_string()
    };
    assert!(read_text(&file(100, &[])).is_ok());
    assert_refused(read_text(&file(500, &[])), "at most 100, and this one has 500");

    let ada = json!({ "format": 2, "id": RecordId::fixed(2), "kind": "woin-character", "data": { "name": "Ada" } });
    let device = Device::default();
    device.tab().take(&read_text(&file(500, &[ada])).unwrap(), None).unwrap();
    assert_eq!((device.tab().names(), device.tab().unreadable().len()), (vec!["Ada".into()], 1));
}

#[test]
fn an_encounter_stops_at_a_hundred_however_it_grows() {
    let mut game = Game::new();
    let id = game.play(|table, draft| table.prepare_encounter(draft.rng));
    let add = |game: &mut Game, name| {
        game.attempt(None, |table, draft| table.add_to_encounter(id, &plain(name).into(), false, &draft.shelf))
    };
    ["Rat", "Bat", "Bat", "Bat"].into_iter().for_each(|name| add(&mut game, name).unwrap());
    let rats = game.table().encounters[0].groups[0].id;
    game.play(|table, _| table.encounters[0].set_count(rats, 99));
    assert_eq!(game.table().encounters[0].summary(), "Rat × 97 and Bat × 3");
    assert_refused(add(&mut game, "Bat"), "at most 100");

    let run = |game: &mut Game| game.attempt(None, |table, draft| table.run_encounter(id, &draft.shelf, draft.rng));
    run(&mut game).unwrap();
    assert_eq!(game.seated().len(), 100);
    game.finish().unwrap();
    game.player(plain("Ada"));
    assert_refused(run(&mut game), "It has 1, and this encounter has 100");
}

#[test]
fn a_template_or_a_slip_of_the_keys_never_gives_two_foes_one_name() {
    let mut game = Game::new();
    for _ in 0..3 {
        let bandit = game.foe(&creature("Bandit"));
        game.change(bandit, |sheet| Template::Minion.apply(sheet).unwrap());
    }
    assert_eq!(game.seated(), ["Bandit minion 1", "Bandit minion 2", "Bandit minion 3"]);

    let mut game = Game::new();
    let [first, _, third] = [(); 3].map(|()| game.foe(&creature("Bandit")));
    for typed in ["Bandit 3x", "Bandit 3"] {
        game.play(|table, draft| table.seats.rename(third, typed.into(), &draft.shelf).unwrap());
    }
    game.foe(&creature("Bandit"));
    game.play(|table, draft| table.add_name("bandit", Side::Foe, &draft.shelf, draft.rng).unwrap());
    assert_eq!(game.seated(), ["Bandit 1", "Bandit 2", "Bandit 3", "Bandit 4", "bandit 5"]);
    let taken = game.attempt(None, |table, draft| table.seats.rename(first, "bandit 2 ".into(), &draft.shelf));
    assert_refused(taken, "bandit 2 is at the table already");
    assert_eq!(game.seated()[..2], ["Bandit 1", "Bandit 2"]);
}

#[test]
fn what_copies_have_in_common_is_stored_once_and_each_comes_back_as_it_was() {
    let mut game = Game::new();
    let size = |game: &Game| game.shelf().get(game.id).unwrap().envelope().to_string().len();
    let bandit = Character { notes: "Wanted in three counties.".into(), ..creature("Bandit") };
    let first = game.foe(&bandit);
    let with_one = size(&game);
    let second = game.foe(&bandit);
    for _ in 0..30 {
        game.play(|table, draft| table.keep_as_encounter(&draft.shelf, draft.rng).unwrap());
    }
    assert!(size(&game) - with_one < 31 * 100, "{with_one} grew to {}", size(&game));

    // A field that has been emptied is not stored, and must not come back from the original.
    game.change(first, |sheet| (sheet.notes, sheet.weapons) = Default::default());
    game.wound(second, 4);
    let before = game.table().clone();
    game.restart();
    assert_eq!(game.table(), &before);
    assert_eq!((game.sheet(first).notes, game.sheet(second).notes), (String::new(), bandit.notes));

    game.play(|table, _| table.encounters.clear());
    game.finish().unwrap();
    assert!(size(&game) < 200, "an original outlived its copies");
}

#[test]
fn keeping_a_foe_twice_makes_one_npc() {
    let mut game = Game::new();
    let bandit = game.foe(&creature("Bandit"));
    let keep = |game: &mut Game| {
        let sheet = game.combatant(bandit).sheet().unwrap();
        game.attempt(None, |_, draft| draft.keep_as_npc(&sheet)).unwrap()
    };
    assert!(keep(&mut game));
    game.wound(bandit, 3);
    assert!(!keep(&mut game));
    game.change(bandit, |sheet| sheet.set_override(Stat::Soak, Some(9)));
    assert!(keep(&mut game));
    assert_eq!(game.library.names(), ["Bandit", "Bandit", "Table"]);
}

#[test]
fn xp_goes_to_those_who_fought_and_each_fight_keeps_its_offer() {
    let mut game = Game::new();
    let [ada, bo, absent] = ["Ada", "Bo", "Cy"].map(|name| game.player(plain(name)));
    let sit_out = |game: &mut Game, seat| game.play(|table, draft| table.sit_out(seat, true, &draft.shelf, draft.rng));
    sit_out(&mut game, absent);
    game.foe(&plain("Rat"));
    game.start();
    sit_out(&mut game, bo);
    game.finish().unwrap();
    let newcomer = game.player(plain("Di"));
    game.foe(&plain("Rat"));
    game.start();
    assert_eq!(game.turns().order().len(), 5, "Out lasted into the next fight");
    game.finish().unwrap();
    game.restart();

    let [first, second] = [0, 1].map(|at| game.table().rewards[at].id);
    let xp = |game: &Game| [ada, bo, absent, newcomer].map(|seat| game.sheet(seat).xp_left());
    game.give_xp(first).unwrap();
    assert_eq!(xp(&game), [10, 10, 0, 0]);
    game.give_xp(second).unwrap();
    assert_eq!(xp(&game), [20, 20, 10, 10]);
}

#[test]
fn a_charmed_player_is_back_in_the_party_when_the_fight_ends_and_a_recruit_stays() {
    let mut game = Game::new();
    let (ada, recruit) = (game.player(plain("Ada")), game.foe(&plain("Guard")));
    game.foe(&plain("Witch"));
    game.start();
    for (seat, side) in [(ada, Side::Foe), (recruit, Side::Party)] {
        game.play(|table, _| table.seats.row_mut(seat).unwrap().side = side);
    }
    game.wound(ada, 14);
    assert!(matches!(game.combatant(ada).standing(), Standing::Dying(_)));
    game.finish().unwrap();
    let seats: Vec<_> = game.at().all().map(|it| (it.title(), it.side)).collect();
    assert_eq!(seats, [("Ada".into(), Side::Party), ("Guard".into(), Side::Party)]);
    assert_eq!(game.table().rewards[0].fighters.len(), 1);
}

#[test]
fn the_bestiary_is_searched_by_words_setting_kind_and_pool() {
    let npc = Character { folder: "Docks".into(), ..plain("Bandit queen") };
    let bestiary = Bestiary::of(&CONTENT, &[("id".into(), &npc)], &str::to_lowercase);
    let found = |query: &str, filter: BestiaryFilter| {
        bestiary.search(query, &filter).iter().map(|it| it.name.clone()).collect::<Vec<_>>()
    };
    assert_eq!(found("", BestiaryFilter::default()).len(), 248);
    assert_eq!(found("bandit", BestiaryFilter::default()), ["Bandit", "Bandit queen", "Bandit Lord"]);
    assert_eq!(found("bandit", BestiaryFilter { setting: Era::Future, ..BestiaryFilter::default() }), ["Bandit queen"]);
    assert_eq!(found("", BestiaryFilter { kind: "undead".into(), ..BestiaryFilter::default() }).len(), 11);
    assert_eq!(
        found("", BestiaryFilter { kind: "Docks".into(), pool: Some(5), ..BestiaryFilter::default() }),
        ["Bandit queen"]
    );
    assert!(found("", BestiaryFilter { kind: "Docks".into(), pool: Some(6), ..BestiaryFilter::default() }).is_empty());
}
