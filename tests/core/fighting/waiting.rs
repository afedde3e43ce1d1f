//! A hit between its roll and its Apply.

use super::*;

/// A bandit who is up, always hits and rolls 4d6 for damage, and two players.
fn ambush() -> (Game, [RowId; 3]) {
    let mut game = Game::new();
    let bandit = game.foe(&fighter("Bandit", 10, 10, 0, [30, 4, 0]));
    let seats = [bandit, game.player(fighter("Kessa", 50, 10, 2, [30, 1, 0])), game.player(plain("Bo"))];
    seats.iter().zip([30, 20, 10]).for_each(|(&seat, number)| game.type_initiative(seat, number));
    game.start();
    (game, seats)
}

#[test]
fn it_outlasts_another_roll_a_delay_the_turn_the_fight_and_its_attacker() {
    let (mut game, [bandit, kessa, bo]) = ambush();
    let hit = game.attack(&game.aim(bandit, &[kessa])).unwrap();
    let (words, taken) = (hit.in_words(game.at()), game.outcome(&hit).taken.value());

    let other = game.attack(&game.aim(bandit, &[bo])).unwrap();
    game.play(|table, draft| table.delay(bandit, bo, &draft.shelf, draft.rng).unwrap());
    (0..4).for_each(|_| _ = game.next());
    game.finish().unwrap();
    game.restart();
    assert_eq!(game.waiting(), [words, other.in_words(game.at())]);

    game.apply(&hit).unwrap();
    game.play(|table, _| table.drop_hit(other.id).unwrap());
    assert_eq!([kessa, bo].map(|seat| game.sheet(seat).health_left()), [50 - taken, 14]);
    assert!(game.waiting().is_empty());
}

#[test]
fn foes_do_not_leave_with_a_hit_that_has_not_been_applied_or_dropped() {
    let (mut game, [bandit, kessa, _]) = ambush();
    let hit = game.attack(&game.aim(kessa, &[bandit])).unwrap();
    assert_refused(game.finish(), "apply or drop the hit on Bandit");
    game.play(|table, _| table.drop_hit(hit.id).unwrap());
    game.finish().unwrap();

    let rat = game.foe(&plain("Rat"));
    let encounter = game.play(|table, draft| table.keep_as_encounter(&draft.shelf, draft.rng).unwrap());
    game.attack(&game.aim(kessa, &[rat])).unwrap();
    let run = |table: &mut Table, draft: &mut Draft| table.run_encounter(encounter, &draft.shelf, draft.rng);
    assert_refused(game.attempt(None, run), "the hit on Rat");
    game.play(|table, draft| table.unseat(rat, &draft.shelf, draft.rng));
    assert!(game.waiting().is_empty());
}

fn critical(game: &mut Game, attacker: RowId, target: RowId) -> PendingHit {
    let real = RealDice { three_sixes: true, ..real("100", "") };
    game.attack(&WoinAim { real, ..game.aim(attacker, &[target]) }).unwrap()
}

#[test]
fn its_dice_and_its_choices_are_the_same_after_a_restart() {
    let (mut game, [bandit, kessa, _]) = ambush();
    let hit = critical(&mut game, bandit, kessa);
    game.amend(&hit, |attack, _| attack.choose_condition(kessa, "Slowed"));
    game.amend(&hit, |attack, at| attack.absorb(kessa, at));
    let chosen = (game.outcome(&hit), game.table().pending.clone());
    game.restart();
    assert_eq!((game.outcome(&hit), game.table().pending.clone()), chosen);

    let damage = game.table().pending[0].woin().unwrap().rolled.amount.clone().unwrap();
    let kept: i32 = damage.faces().take(3).sum();
    assert!(!damage.is_typed() && damage.dice.len() == 4);
    assert_eq!(game.apply(&hit).unwrap(), format!("{} to Kessa: 50 → {}, Slowed", kept - 2, 52 - kept));
    assert_eq!(game.sheet(kessa).luck_left(), 1);
}

#[test]
fn a_critical_s_condition_is_rolled_once() {
    let (mut game, [bandit, kessa, _]) = ambush();
    let hits: Vec<_> = (0..20).map(|_| critical(&mut game, bandit, kessa)).collect();
    let conditions = |game: &Game| hits.iter().map(|hit| game.outcome(hit).chosen).collect::<Vec<_>>();
    let rolled = conditions(&game);
    game.restart();
    assert_eq!(conditions(&game), rolled);
    assert!(rolled.iter().any(|it| *it != rolled[0]), "{rolled:?}");
}

#[test]
fn one_undo_takes_back_the_roll_its_choices_and_its_damage() {
    let (mut game, [bandit, kessa, _]) = ambush();
    for (attacker, target) in [(bandit, kessa), (kessa, bandit)] {
        let before = (game.table().clone(), game.sheet(kessa));
        let mut aim =
            WoinAim { real: RealDice { three_sixes: true, ..real("100", "") }, ..game.aim(attacker, &[target]) };
        (aim.check.luck, aim.check.opposing_luck) = (1.into(), 1.into());
        let hit = game.attack(&aim).unwrap();
        game.amend(&hit, |attack, _| attack.choose_condition(target, "Blind"));
        game.amend(&hit, |attack, at| attack.absorb(target, at));
        game.apply(&hit).unwrap();
        game.library.undo();
        assert_eq!((game.table().clone(), game.sheet(kessa)), before);
    }
}
