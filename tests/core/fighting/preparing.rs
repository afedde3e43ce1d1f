//! An evening that is prepared ahead, and what is shared out after it.

use pipsheet::basics::Decimal;
use pipsheet::exchange::{ImportPreview, adventure_file, read_text};
use pipsheet::table::{Encounter, Forecaster, Hazard, Lineup, Loot, Tactic, Treasure, give_a_milestone, rest};
use pipsheet::woin::{Countdown, Gear, LooseItem, Speed};

use super::*;

pub(super) fn prepare(game: &mut Game, name: &str, foes: &[&str], change: impl Fn(&mut Encounter)) -> RowId {
    game.play(|table, draft| {
        let id = table.prepare_encounter(draft.rng);
        foes.iter().for_each(|name| table.add_to_encounter(id, &creature(name).into(), false, &draft.shelf).unwrap());
        let encounter = table.encounters.row_mut(id).unwrap();
        encounter.name = name.into();
        change(encounter);
        id
    })
}

pub(super) fn run(game: &mut Game, id: RowId) {
    game.play(|table, draft| table.run_encounter(id, &draft.shelf, draft.rng).unwrap());
}

fn treasure(money: u16, names: &[&str]) -> Treasure {
    let items = names.iter().map(|name| Loot { id: 0, item: LooseItem::Gear(Gear::named(name)) }).collect();
    Treasure { money: Decimal::whole(money), items, ..Treasure::default() }
}

#[test]
fn reinforcements_arrive_in_their_round_and_the_forecast_waits_for_them() {
    let mut game = Game::new();
    let ada = game.player(fighter("Ada", 40, 14, 3, [5, 3, 2]));
    let id = prepare(&mut game, "Ford", &["Bandit", "Wolf"], |it| it.groups[1].set_round(3));
    run(&mut game, id);
    let story = Forecaster::new(Lineup::of(game.table(), game.shelf()), 1, 0).finish().story;
    let place = |words: &str| story.iter().position(|line| line.contains(words));
    assert!(place("Wolf") > place("Round 3") && place("Round 3").is_some(), "{story:#?}");

    game.type_initiative(ada, 99);
    game.start();
    (0..3).for_each(|_| _ = game.next());
    game.restart();
    assert_eq!((game.seated().len(), game.turns().next()), (2, NextTurn::NewRound(3)));
    assert_eq!((game.next().as_str(), game.seated().len()), ("3 Ada", 3));
    assert_eq!(game.table().news, ["Arriving: Wolf (round 3)"]);
    let mut others = [game.next(), game.next()];
    others.sort();
    assert_eq!(others, ["3 Bandit", "3 Wolf"]);
}

#[test]
fn a_trap_rolls_at_whoever_is_caught_and_leaves_no_seat_behind() {
    let mut game = Game::new();
    let [ada, bo] = ["Ada", "Bo"].map(|name| game.player(fighter(name, 30, 5, 0, [5, 2, 2])));
    let id = prepare(&mut game, "Hall", &[], |it| it.hazards.push(Hazard { name: "Darts".into(), ..Hazard::trap() }));
    run(&mut game, id);
    let trap = game.table().hazards[0].id;
    let chances = game.table().chances_of_hazard(trap, 0, game.shelf()).unwrap();
    assert_eq!(chances.iter().map(|it| (it.seat, it.to_hit.get())).collect::<Vec<_>>(), [(ada, 1.0), (bo, 1.0)]);

    let spring = |game: &mut Game, caught: &[RowId]| {
        game.attempt(None, |table, draft| {
            table.spring_hazard((trap, 0), caught, &mut draft.shelf, draft.rng, &mut draft.rolls)
        })
    };
    assert_refused(spring(&mut game, &[]), "Tap whoever is caught");
    let hit = spring(&mut game, &[bo]).unwrap();
    game.restart();
    game.apply(&hit).unwrap();
    assert_eq!((game.seated().len(), game.sheet(ada).health_left()), (2, 30));
    assert!(
        game.sheet(bo).health_left() <= 28 && game.log().iter().any(|line| line.starts_with("Darts at Bo")),
        "{:?}",
        game.log()
    );
    game.finish().unwrap();
    assert!(!game.table().has_an_encounter());
}

#[test]
fn the_spoils_are_shared_once_and_a_name_becomes_the_pack_s_item() {
    let mut game = Game::new();
    let party = ["Ada", "Bo", "Cy"].map(|name| game.player(plain(name)));
    let id = prepare(&mut game, "Ford", &["Bandit", "Bandit", "Wolf"], |it| {
        it.treasure = treasure(100, &["LONGSWORD", "Map"])
    });
    run(&mut game, id);
    game.start();
    for seat in game.table().seats.iter().skip(3).map(|it| it.id).collect::<Vec<_>>() {
        game.wound(seat, 99);
    }
    game.finish().unwrap();
    game.restart();
    let spoils = game.table().spoils.clone();
    assert_eq!(spoils.foes_gear.in_words(None), "2 × light crossbow, 2 × scimitar and 2 × leather armor");

    let split = |game: &mut Game| game.attempt(None, |table, draft| table.split_money(&mut draft.shelf));
    split(&mut game).unwrap();
    assert_refused(split(&mut game), "shared already");
    assert_eq!(party.map(|seat| game.sheet(seat).money.hundredths()), [3334, 3333, 3333]);

    let bo = game.combatant(party[1]).saved_id().unwrap();
    let mut give = |loot: &Loot, is_treasure| {
        game.attempt(None, |table, draft| table.give_loot(loot.id, is_treasure, bo, &CONTENT, &mut draft.shelf))
    };
    spoils.treasure.items.iter().for_each(|loot| _ = give(loot, true).unwrap());
    assert_refused(give(&spoils.treasure.items[0], true), "given already");
    give(&spoils.foes_gear.items[2], false).unwrap();
    let sheet = game.sheet(party[1]);
    assert_eq!((&*sheet.weapons[1].name, sheet.weapons[1].damage_dice.get()), ("Longsword", 3));
    assert_eq!((&*sheet.gear[0].name, sheet.gear[1].armor.as_ref().unwrap().soak.get()), ("Map", 4));
    assert_eq!(game.table().spoils.foes_gear.in_words(None), "2 × light crossbow, 2 × scimitar and leather armor");
    assert_eq!(game.table().encounters[0].treasure.in_words(None), "100 in money, LONGSWORD and Map");
}

#[test]
fn a_fight_s_xp_is_forecast_as_its_encounter_was() {
    let mut game = Game::new();
    let ada = game.player(plain("Ada"));
    let id = prepare(&mut game, "Ford", &["Bandit", "Bandit"], |_| {});
    let wins = |lineup| Forecaster::new(lineup, 200, 0).finish().under(Tactic::Sensible);
    let before = wins(Lineup::against(&game.table().encounters[0], Default::default(), game.table(), game.shelf()));
    run(&mut game, id);
    game.start();
    game.wound(ada, 10);
    game.finish().unwrap();
    game.restart();
    assert_eq!(wins(Lineup::of_reward(&game.table().rewards[0], game.table(), game.shelf())), before);
}

#[test]
fn the_party_rests_and_reaches_a_milestone_in_one_step_each() {
    let mut game = Game::new();
    let party = ["Ada", "Bo", "Cy"].map(|name| game.player(plain(name)));
    game.wound(party[0], 10);
    game.wound(party[1], 20);
    let lines = game.play(|table, draft| rest(&mut table.seats, &mut draft.shelf, draft.rng).unwrap().1);
    assert!(
        lines.len() == 2 && lines[0].starts_with("Ada: Health 4 → ") && lines[1].contains("First aid comes first"),
        "{lines:?}"
    );
    assert_eq!(party.map(|seat| game.sheet(seat).state.rested), [true, false, false]);
    game.library.undo_for(None);
    assert_eq!(game.sheet(party[0]).health_left(), 4);

    for (amount, total) in [(None, 5), (Some(3), 8)] {
        game.play(|table, draft| give_a_milestone("", amount, &table.seats, &mut draft.shelf).unwrap());
        assert_eq!(party.map(|seat| game.sheet(seat).xp_left()), [total; 3]);
    }
}

#[test]
fn a_countdown_s_rolls_and_a_typed_initiative_are_logged() {
    let mut game = Game::new();
    let ada = game.player(plain("Ada"));
    let flood = Countdown { each_round: true, ..Countdown::new("The flood", 20, Speed::Slow) };
    let id = prepare(&mut game, "Cave", &[], |it| it.countdowns.push(flood.clone()));
    (0..2).for_each(|_| run(&mut game, id));
    game.type_initiative(ada, 17);
    game.start();
    game.next();
    let [flood] = &game.table().countdowns[..] else { panic!("it started twice") };
    let (log, news) = (game.log(), &game.table().news[0]);
    assert!(log.iter().any(|line| line.contains("Ada at 17 (typed)")), "{log:?}");
    assert!(
        log.iter().any(|line| line.starts_with("The flood, dice removed") && line.contains(&flood.left_in_words())),
        "{log:?}"
    );
    assert_eq!(news.matches(" 6").count() as i32, 20 - flood.dice.get(), "{news}");
}

#[test]
fn encounters_in_no_adventure_are_listed_together_and_last() {
    let mut game = Game::new();
    let [one, named, two] = [("One", ""), ("Named", "The Ford"), ("Two", " ")]
        .map(|(name, adventure)| prepare(&mut game, name, &["Bandit"], |it| it.adventure = adventure.into()));
    assert_eq!(game.table().adventures(), [("The Ford".into(), vec![named]), (String::new(), vec![one, two])]);
}

#[test]
fn an_adventure_travels_in_its_order_and_joins_the_open_table_once() {
    let mut game = Game::new();
    game.player(plain("Ada"));
    let in_it = |it: &mut Encounter| (it.adventure, it.treasure) = ("The Ford".into(), treasure(9, &["Map"]));
    let [first, _, last] = [("One", true), ("Apart", false), ("Two", true)]
        .map(|(name, is_in)| prepare(&mut game, name, &["Bandit"], |it| _ = is_in.then(|| in_it(it))));
    game.play(|table, _| table.move_encounter_up(last));
    let file = adventure_file(&game.library, RecordId::random(&mut rng(9)), game.table().only_adventure_with(first));
    assert!(!file.contains("Ada") && !file.contains("Apart"));

    let mut other = Game::new();
    other.player(plain("Bo"));
    prepare(&mut other, "Mine", &["Wolf"], |_| {});
    for _ in 0..2 {
        let mut preview = ImportPreview::of(read_text(&file).unwrap(), &other.library);
        assert_eq!(
            preview.store(&mut other.library, false).unwrap().in_words(),
            "The Ford is on the Table, under Encounters."
        );
    }
    other.restart();
    let all: Vec<String> =
        other.table().encounters.iter().map(|it| format!("{}: {}", it.title(), it.summary())).collect();
    assert_eq!(
        (all, other.seated()),
        (vec!["Mine: Wolf".into(), "Two: Bandit".into(), "One: Bandit".to_owned()], vec!["Bo".into()])
    );
    assert_eq!(other.shelf().all().count(), 2);
}
