use pipsheet::table::{FIGHTS, Forecast, Forecaster, Lineup};
use pipsheet::woin::{Protection, ProtectionKind};

use super::*;
use crate::building::surprise;

fn forecast(game: &Game, fights: u32) -> Forecast {
    Forecaster::new(Lineup::of(game.table(), game.shelf()), fights, 0).finish()
}

/// Over 200 seeds, the margin holds about 19 times in 20, and the 400,000 fights together are within 0.003.
pub fn assert_forecasts(game: &Game, exact: f64) {
    let lineup = Lineup::of(game.table(), game.shelf());
    let all: Vec<_> = (0..200).map(|seed| Forecaster::new(lineup.clone(), FIGHTS, seed).finish()).collect();
    let held = all.iter().filter(|it| (it.party_wins - exact).abs() <= it.margin && it.margin < 0.022).count();
    let mean = all.iter().map(|it| it.party_wins).sum::<f64>() / 200.0;
    assert!(held >= 180 && (mean - exact).abs() < 0.003, "{held} held, and {mean} is not {exact}");
}

/// The chance of each loss of health from one attack, by listing every throw.
fn by_brute_force([pool, dice, flat]: [i32; 3], defense: i32, soak: i32) -> Vec<f64> {
    let sum_and_sixes =
        |faces: &Vec<i32>| (faces.iter().sum::<i32>(), faces.iter().filter(|&&it| it == 6).count() as i32);
    let (attacks, damages) = (every_throw(&vec![6; pool as usize]), every_throw(&vec![6; dice as usize]));
    let hit = attacks.iter().map(sum_and_sixes).filter(|&(total, sixes)| total >= defense || sixes >= 3).count() as f64
        / attacks.len() as f64;
    let mut taken = vec![0.0; 40];
    taken[0] = 1.0 - hit;
    damages
        .iter()
        .map(sum_and_sixes)
        .for_each(|(total, sixes)| taken[(total + flat - soak).max(sixes) as usize] += hit / damages.len() as f64);
    taken
}

/// The chance that a foe is still standing after each number of turns, of two attacks each.
fn survival(health: usize, taken: &[f64]) -> Vec<f64> {
    let mut wounds = vec![0.0; health];
    wounds[0] = 1.0;
    let mut standing = vec![1.0];
    for attack in 1..=400 {
        wounds = (0..health)
            .map(|now| (0..=now).map(|before| wounds[before] * taken.get(now - before).unwrap_or(&0.0)).sum())
            .collect();
        standing.extend((attack % 2 == 0).then(|| wounds.iter().sum::<f64>()));
    }
    standing
}

#[test]
fn a_duel_comes_out_as_its_exact_odds_say_whoever_goes_first() {
    let (hers, his) = ([4, 2, 2], [5, 2, 0]);
    let guard_stands = survival(20, &by_brute_force(hers, 13, 3));
    let ada_stands = survival(16, &by_brute_force(his, 17, 2));
    for (ada_s_initiative, turns_against_her) in [(20, 0), (1, 1)] {
        let falls_in = |turn: usize| guard_stands[turn] - guard_stands[turn + 1];
        let exact: f64 = (0..199).map(|turn| falls_in(turn) * ada_stands[turn + turns_against_her]).sum();
        assert!((0.2..0.8).contains(&exact));

        let mut game = Game::new();
        let (ada, guard) = (game.player(fighter("Ada", 16, 17, 2, hers)), game.foe(&fighter("Guard", 20, 13, 3, his)));
        game.type_initiative(ada, ada_s_initiative);
        game.type_initiative(guard, 10);
        assert_forecasts(&game, exact);
        let it = forecast(&game, FIGHTS);
        assert!((it.player_drops - (1.0 - it.party_wins)).abs() < 1e-9);
        assert_eq!(it.most_at_risk, Some(("Ada".into(), it.player_drops)));
    }
}

#[test]
fn one_more_foe_never_helps_the_party_beyond_the_margin() {
    let creatures: Vec<_> =
        CONTENT.creatures().map(|it| &it.sheet).filter(|it| it.stat(Stat::MaxDicePool) <= 6).collect();
    let mut worst_fall: f64 = 0.0;
    for seed in 0..8 {
        let (mut game, rng) = (Game::new(), &mut rng(seed));
        (0..4).for_each(|member| _ = game.player(Character { draft: None, ..surprise(4 * seed + member) }));
        let mut before = Forecast { party_wins: 1.0, ..Forecast::default() };
        for _ in 0..7 {
            game.foe(rand::seq::IndexedRandom::choose(&creatures[..], rng).unwrap());
            let after = forecast(&game, FIGHTS);
            assert!(after.party_wins <= before.party_wins + before.margin + after.margin, "{before:?} {after:?}");
            worst_fall = worst_fall.max(before.party_wins - after.party_wins);
            before = after;
        }
    }
    assert!(worst_fall > 0.3);
}

#[test]
fn a_fight_in_which_nobody_can_be_hurt_is_a_stalemate() {
    let immune = Protection { id: 0, kind: ProtectionKind::Immune, amount: 0.into(), against: "slashing".into() };
    for sheet in [Character { protections: vec![immune], ..plain("Ghost") }, fighter("Wall", 99_999, 10, 0, [3, 1, 0])]
    {
        let mut game = Game::new();
        game.player(sheet.clone());
        game.foe(&sheet);
        let it = forecast(&game, 50);
        assert_eq!((it.stalemate, it.party_wins, it.rounds, it.most_at_risk), (1.0, 0.0, None, None));
    }
}

#[test]
fn it_goes_by_wounds_and_sides_and_is_the_same_for_a_prepared_encounter() {
    let mut game = Game::new();
    let [ada, _] = ["Ada", "Bo"].map(|name| game.player(plain(name)));
    assert!(!Lineup::of(game.table(), game.shelf()).is_a_fight());
    let guards = [(); 2].map(|()| game.foe(&plain("Guard")));
    let even = forecast(&game, FIGHTS);
    assert!(
        (even.party_wins - 0.5).abs() < even.margin && even.rounds.is_some_and(|[few, _, many]| few >= 1 && many <= 6),
        "{even:?}"
    );

    game.play(|table, draft| table.keep_as_encounter(&draft.shelf, draft.rng).unwrap());
    let prepared = Lineup::against(&game.table().encounters[0], game.table(), game.shelf());
    assert_eq!(Forecaster::new(prepared, FIGHTS, 0).finish(), even);

    game.wound(ada, 12);
    let wounded = forecast(&game, FIGHTS);
    assert!(wounded.party_wins < 0.4 && wounded.most_at_risk.is_some_and(|(name, _)| name == "Ada"));
    game.play(|table, _| table.seats.row_mut(guards[0]).unwrap().side = Side::Ally);
    assert!(forecast(&game, FIGHTS).party_wins > 0.95);
}
