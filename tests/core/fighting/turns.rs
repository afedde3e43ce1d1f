use std::collections::HashMap;

use pipsheet::storage::{Record, Shelf};
use pipsheet::table::{DueRoll, Sheets, Standing};
use pipsheet::woin::{Attribute, Countdown, CreatureSize, QuickFoe, Role, Speed};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

/// Players named by their initiative, with the fight begun.
fn ordered<const N: usize>(numbers: [i32; N]) -> (Game, [RowId; N]) {
    let mut game = Game::new();
    let seats = numbers.map(|number| game.player(plain(&format!("P{number}"))));
    seats.iter().zip(numbers).for_each(|(&seat, number)| game.type_initiative(seat, number));
    game.start();
    (game, seats)
}

fn next_turns(game: &mut Game, count: usize) -> Vec<String> {
    (0..count).map(|_| game.next()).collect()
}

#[test]
fn changing_the_acting_one_s_initiative_costs_nobody_a_turn() {
    let (mut game, seats) = ordered([20, 18, 15, 12, 9]);
    next_turns(&mut game, 2);
    game.type_initiative(seats[2], 1);
    assert_eq!(game.turns().next(), NextTurn::Of(vec![seats[3]]));
    assert_eq!(next_turns(&mut game, 7), ["1 P12", "1 P9", "2 P20", "2 P18", "2 P12", "2 P9", "2 P15"]);
}

#[test]
fn when_the_acting_one_is_deleted_the_next_acts() {
    let (mut game, seats) = ordered([20, 18, 15, 12]);
    game.next();
    let deleted = game.combatant(seats[1]).saved_id().unwrap();
    game.library.work(|draft| draft.shelf.trash(deleted).unwrap());
    assert_eq!((game.acting(), game.turns().next()), ("1 P15".into(), NextTurn::Of(vec![seats[3]])));
    assert_eq!(next_turns(&mut game, 2), ["1 P12", "2 P20"]);
}

#[test]
fn a_tie_goes_to_the_higher_agility_and_then_to_chance() {
    let mut firsts = Vec::new();
    let mut game = Game::new();
    let seats = [("Slow", 2), ("Ada", 7), ("Bo", 7)].map(|(name, agility)| {
        let mut sheet = plain(name);
        sheet.set_score(Attribute::Agi, agility);
        game.player(sheet)
    });
    for _ in 0..20 {
        seats.iter().for_each(|&seat| game.type_initiative(seat, 10));
        game.start();
        firsts.push(game.acting());
        assert_eq!(next_turns(&mut game, 2)[1], "1 Slow");
        game.finish().unwrap();
    }
    firsts.sort();
    firsts.dedup();
    assert_eq!(firsts, ["1 Ada", "1 Bo"]);
}

#[test]
fn one_who_delays_acts_after_the_other_and_keeps_that_place() {
    let (mut game, seats) = ordered([20, 18, 15, 12]);
    game.type_initiative(seats[3], 15);
    let until = game.turns().listed()[2];
    let (first, second) = (game.seated()[2].clone(), game.seated()[3].clone());
    assert_refused(
        game.attempt(None, |table, draft| table.delay(seats[1], until, &draft.shelf, draft.rng)),
        "Only the one",
    );

    game.play(|table, draft| table.delay(seats[0], until, &draft.shelf, draft.rng).unwrap());
    assert_eq!(game.acting(), "1 P18");
    assert_eq!(next_turns(&mut game, 4), [format!("1 {first}"), "1 P20".into(), format!("1 {second}"), "2 P18".into()]);
    assert_eq!(game.seated()[2], "P20");
}

#[test]
fn rolling_again_each_round_keeps_what_was_typed() {
    let mut game = Game::new();
    let (ada, bandit) = (game.player(plain("Ada")), game.foe(&creature("Bandit")));
    game.type_initiative(ada, 11);
    game.play(|table, _| table.rolls_each_round = true);
    game.start();
    let mut rolled = Vec::new();
    for round in 1..=10 {
        let number = |seat| game.table().seats.row(seat).unwrap().initiative.get().unwrap();
        assert_eq!((game.table().round(), number(ada)), (round, 11));
        rolled.push(number(bandit));
        next_turns(&mut game, 2);
    }
    rolled.dedup();
    assert!(rolled.len() > 5, "{rolled:?}");
}

#[test]
fn the_dead_roll_no_initiative_and_the_defeated_are_passed_over() {
    let mut game = Game::new();
    let ada = game.player(plain("Ada"));
    let guards = [(); 3].map(|()| game.foe(&plain("Guard")));
    game.wound(guards[0], 99);
    game.type_initiative(ada, 99);
    game.start();
    assert_eq!(game.table().seats.row(guards[0]).unwrap().initiative.get(), None);
    assert_eq!(game.turns().order().len(), 3);

    game.wound(guards[1], 14);
    assert_eq!(next_turns(&mut game, 2), ["1 Guard 3", "2 Ada"]);
    game.play(|table, _| table.seats.row_mut(guards[1]).unwrap().counts_down = true);
    assert_eq!(game.combatant(guards[1]).standing(), Standing::Dying(2));
    assert!(next_turns(&mut game, 2).contains(&"2 Guard 2".into()));
}

#[test]
fn a_reinforcement_rolls_at_once_and_acts_if_its_count_is_still_to_come() {
    let (mut game, _) = ordered([20, 10]);
    let [early, late] = ["Early", "Late"].map(|name| game.foe(&plain(name)));
    assert!(game.at().all().all(|it| it.initiative.get().is_some()));
    game.type_initiative(early, 30);
    game.type_initiative(late, 5);
    assert_eq!(next_turns(&mut game, 4), ["1 P10", "1 Late", "2 Early", "2 P20"]);
}

#[test]
fn a_large_creature_s_other_actions_come_at_later_counts() {
    for (size, note, expected) in [
        (CreatureSize::Enormous, "one more at 12.", vec!["1 P18", "1 P14", "1 Beast", "1 P3", "2 Beast"]),
        (CreatureSize::Gigantic, "one more at 17 and 12.", vec!["1 P18", "1 Beast", "1 P14", "1 Beast", "1 P3"]),
    ] {
        let mut game = Game::new();
        let beast = game
            .foe(&Character { name: "Beast".into(), ..QuickFoe { pool: 8.into(), role: Role::Brute, size }.sheet() });
        game.type_initiative(beast, 22);
        for number in [18, 14, 3] {
            let seat = game.player(plain(&format!("P{number}")));
            game.type_initiative(seat, number);
        }
        game.start();
        assert!(game.turns().actions_in_words(beast).ends_with(note));
        assert_eq!(next_turns(&mut game, 5), expected);
    }
}

#[test]
fn a_countdown_s_end_is_logged_however_the_round_ends() {
    let (mut game, seats) = ordered([20, 10]);
    game.play(|table, _| {
        table.countdowns.push(Countdown { each_round: true, ..Countdown::new("Flood", 1, Speed::Fast) })
    });
    while game.table().countdowns[0].dice.get() > 0 {
        assert_eq!(game.next(), format!("{} P10", game.table().round()));
        game.play(|table, draft| table.sit_out(seats[1], true, &draft.shelf, draft.rng));
        game.play(|table, draft| table.sit_out(seats[1], false, &draft.shelf, draft.rng));
    }
    assert_eq!(game.log().iter().filter(|line| *line == "Time is up: Flood").count(), 1);
}

#[test]
fn what_is_due_is_rolled_once_a_round() {
    let (mut game, [ada, _]) = ordered([20, 10]);
    game.change(ada, |sheet| sheet.inflict("Bleeding").unwrap());
    let labels = |game: &Game| -> Vec<String> {
        game.turns().due(ada).into_iter().flat_map(|due| due.rolls).map(|(_, label)| label).collect()
    };
    let settle = |game: &mut Game, roll, typed: &str| {
        game.attempt(None, |table, draft| {
            table.roll_due(ada, roll, typed, &mut draft.shelf, draft.rng, &mut draft.rolls)
        })
    };
    assert_eq!(labels(&game), ["Take 1d6", "Shake off"]);

    let bleeding = game.sheet(ada).state.conditions[0].id;
    assert_eq!(game.turns().left_undone(), ["the roll for P20 (Bleeding)"]);
    assert_refused(settle(&mut game, DueRoll::Damage(bleeding), "9"), "1d6 cannot show 9");
    settle(&mut game, DueRoll::Damage(bleeding), "5").unwrap();
    assert_eq!((game.sheet(ada).health_left(), labels(&game)), (9, vec!["Shake off".into()]));
    assert_refused(settle(&mut game, DueRoll::Damage(bleeding), ""), "already");
    settle(&mut game, DueRoll::ShakeOff(bleeding), "5").unwrap();

    game.wound(ada, 9);
    assert_eq!(next_turns(&mut game, 2)[1], "2 P20");
    assert_eq!(labels(&game), ["Countdown 2d6"]);
    settle(&mut game, DueRoll::Dying, "2").unwrap();
    assert_eq!(next_turns(&mut game, 2), ["2 P10", "3 P10"]);
}

/// Watches the turns that are taken, with no knowledge of how the table keeps them.
#[derive(Default)]
struct Onlooker {
    round: i32,
    turns: HashMap<RowId, usize>,
    /// Those who have been in the fight since the round began.
    owed: Vec<RowId>,
    acting: Option<RowId>,
    rounds_checked: usize,
}

impl Onlooker {
    fn look(&mut self, table: &Table, shelf: &Shelf, was_next_turn: bool) {
        let present = table.turns(shelf).order().concat();
        self.owed.retain(|seat| present.contains(seat));
        let is_new_round = table.round() != self.round;
        if is_new_round {
            assert_eq!(table.round(), self.round + 1);
            self.owed.iter().for_each(|seat| assert_eq!(self.turns.get(seat), Some(&1), "a turn was lost"));
            (self.round, self.turns, self.owed) = (table.round(), HashMap::new(), present);
            self.rounds_checked += 1;
        }

        let acting = table.turns(shelf).acting();
        assert_eq!(acting.len(), 1);
        if was_next_turn || is_new_round || Some(acting[0]) != self.acting {
            assert_eq!(self.turns.insert(acting[0], 1), None, "someone acts twice");
        }
        self.acting = Some(acting[0]);
    }
}

#[test]
fn whatever_is_added_removed_delayed_or_rolled_again_everyone_has_one_turn_a_round() {
    let mut rounds = 0;
    for seed in 0..150 {
        let (rng, mut shelf, mut table) = (&mut rng(seed), Shelf::default(), Table::default());
        for number in 1..=4 {
            shelf.put(Record::new(RecordId::fixed(number), Body::Woin(plain("Player").into())));
            table.join_party(RecordId::fixed(number), &shelf, rng).unwrap();
        }
        table.rolls_each_round = seed % 3 == 0;
        table.start_fight(&shelf, rng).unwrap();
        let mut onlooker = Onlooker::default();
        onlooker.look(&table, &shelf, true);

        for _ in 0..120 {
            let (before, acting) = (table.clone(), table.turns(&shelf).acting()[0]);
            let (someone, action) = (table.seats.choose(rng).unwrap().clone(), rng.random_range(0..16));
            let can_spare_one = table.turns(&shelf).order().len() > 2;
            let foreseen = table.turns(&shelf).next();
            table.catch_up(&shelf, rng);
            match action {
                0 => _ = table.add_copy(&plain("Guard").into(), Side::Foe, &shelf, rng).unwrap(),
                1 if can_spare_one => table.unseat(someone.id, &shelf, rng),
                2 if can_spare_one || someone.sitting_out => {
                    table.sit_out(someone.id, !someone.sitting_out, &shelf, rng)
                }
                3 => table.seats.row_mut(someone.id).unwrap().initiative.type_in(Some(rng.random_range(0..12))),
                4 => _ = table.roll_initiative_again(&shelf, rng).unwrap(),
                5 | 6 => {
                    if let Some(&until) = table.turns(&shelf).may_delay_until(acting).choose(rng) {
                        table.delay(acting, until, &shelf, rng).unwrap();
                        onlooker.turns.remove(&acting);
                    }
                }
                7 if can_spare_one => someone
                    .saved_id()
                    .filter(|&id| shelf.woin(id).is_some())
                    .into_iter()
                    .for_each(|id| shelf.trash(id).unwrap()),
                8.. => table.next_turn(&shelf, rng).unwrap(),
                _ => {}
            }
            table.follow_up(RecordId::default(), &before, Vec::new(), &mut shelf, rng).unwrap();
            let came = [NextTurn::Of(table.turns(&shelf).acting()), NextTurn::NewRound(table.round())];
            assert!(action < 8 || came.contains(&foreseen), "seed {seed}");
            onlooker.look(&table, &shelf, action >= 8);
        }
        rounds += onlooker.rounds_checked;
    }
    assert!(rounds > 1500, "only {rounds} rounds");
}
