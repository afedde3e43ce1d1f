use pipsheet::basics::{Decimal, read_whole_number};
use pipsheet::dice::*;
use proptest::prelude::*;
use serde_json::Value;

use crate::support::*;

fn pool_of(case: &Value) -> Pool {
    Pool::d6(whole(&case["plain"]), whole(&case["exploding"])).unwrap()
}

fn odds(notation: &str, target: i32) -> Odds {
    Odds::of(&read_notation(notation).unwrap(), Some(target))
}

#[test]
fn odds_match_the_cases() {
    for case in cases("woin-odds") {
        let odds = Odds::of(&pool_of(&case), Some(whole(&case["target"])));
        assert_near(odds.success, case["success"].as_f64().unwrap());
        assert_near(odds.critical.unwrap(), case["critical"].as_f64().unwrap());
        assert_near(odds.success_or_sixes, case["attack-hits"].as_f64().unwrap());
    }
}

#[test]
fn one_more_exploding_die_is_priced_only_for_d6() {
    let with_more = |notation| chance_with_one_more_exploding(&read_notation(notation).unwrap(), 16);
    assert_near(with_more("4d6").unwrap(), odds("4d6+1d6!", 16).success.get());
    assert_eq!(["1d20", "100d6"].map(with_more), [None, None]);
}

#[test]
fn opposed_odds_match_the_cases() {
    for case in cases("woin-opposed") {
        let odds = Opposed::of(&pool_of(&case["ours"]), &pool_of(&case["theirs"]));
        let (win, tie) = (case["win"].as_f64().unwrap(), case["tie"].as_f64().unwrap());
        assert_near(odds.win, win);
        assert_near(odds.tie, tie);
        assert_near(odds.loss, 1.0 - win - tie);
    }
}

/// Throws one die at a time, and adds up the chance of the ends that `wanted` accepts.
fn brute_force(dice: &[Term], total: i32, sixes: i32, weight: f64, wanted: &dyn Fn(i32, i32) -> bool) -> f64 {
    let Some(die) = dice.first().filter(|_| weight > 1e-14) else {
        return if wanted(total, sixes) { weight } else { 0.0 };
    };
    let after = |face: i32| {
        let rest = if die.explodes && face == die.sides { dice } else { &dice[1..] };
        let total = if die.subtracted { total - face } else { total + face };
        // Of the pairs of throws: the first stands whatever the second, or the first is low and the second is this.
        let ways = f64::from(if face > die.rerolls { die.sides } else { 0 } + die.rerolls);
        brute_force(rest, total, sixes + i32::from(face == 6), weight * ways / f64::from(die.sides.pow(2)), wanted)
    };
    (1..=die.sides).map(after).sum()
}

fn rerolling(rerolls: i32) -> Pool {
    let terms = [Term::plain(3, 6), Term::exploding(1, 6)].map(|term| Term { rerolls, ..term });
    terms.into_iter().try_fold(Pool::default(), Pool::with).unwrap()
}

#[test]
fn dice_that_are_rerolled_fall_as_their_odds_say() {
    let (pool, rng) = (rerolling(2), &mut rng(5));
    let exact: f64 = Distribution::whole(&pool).totals().map(|(total, chance)| f64::from(total) * chance).sum();
    let thrown = (0..20_000).map(|_| f64::from(Roll::of(&pool, rng).total)).sum::<f64>() / 20_000.0;
    assert!((exact - pool.mean()).abs() < 1e-9 && (thrown - exact).abs() < 0.15, "{exact} {thrown}");
    assert!((exact - (12.5 + 25.0 / 6.0 * 9.0 / 7.0)).abs() < 1e-9);
}

#[test]
fn odds_match_brute_force() {
    let typed = ["4d6", "2d6+1d6!", "2d6!", "1d6+2d6!-2", "2d10+3", "1d8-1d4", "1d4!+1d12", "1d2!", "3d1"];
    for pool in typed.map(|it| read_notation(it).unwrap()).into_iter().chain([1, 2].map(rerolling)) {
        let dice: Vec<Term> = pool.terms().iter().flat_map(|&term| vec![term; term.count as usize]).collect();
        for target in [-4, 0, 3, 4, 7, 12, 13, 18, 19, 25, 31] {
            let chance = |wanted: &dyn Fn(i32, i32) -> bool| brute_force(&dice, pool.modifier(), 0, 1.0, wanted);
            let odds = Odds::of(&pool, Some(target));
            assert_near(odds.success, chance(&|total, _| total >= target));
            assert_eq!(odds.critical.is_some(), pool.is_all_d6());
            if let Some(critical) = odds.critical {
                assert_near(critical, chance(&|total, sixes| total >= target && sixes >= 3));
                assert_near(odds.success_or_sixes, chance(&|total, sixes| total >= target || sixes >= 3));
            }
        }
    }
}

#[test]
fn only_the_certain_and_the_impossible_show_as_such() {
    for (notation, target, shown) in [
        ("3d6", 3, "100.0%"),
        ("3d6", 19, "0.0%"),
        ("100d6", 101, ">99.9%"),
        ("100d6", 600, "<0.1%"),
        ("1d6!", 100_000, "<0.1%"),
        ("100d1000!", 101, ">99.9%"),
        ("100d1000", 100_000, "<0.1%"),
        ("4d2", 8, "6.3%"),
        ("4d6+1d6!", 16, "70.8%"),
    ] {
        assert_eq!(odds(notation, target).success.to_string(), shown, "{notation} against {target}");
    }
    assert_eq!(odds("2d6", 2).critical, Some(Chance::NEVER));
    assert_eq!(odds("100d6", 100).critical.unwrap().to_string(), ">99.9%");
}

#[test]
fn no_column_of_a_chart_straddles_the_target() {
    for (notation, target) in [("5d6", 16), ("40d20", 433), ("9d6!", 30)] {
        let Odds { bars, success, .. } = odds(notation, target);
        assert!(bars.iter().all(|bar| if bar.reaches_target { bar.from >= target } else { bar.to < target }));
        let shown: f64 = bars.iter().filter(|bar| bar.reaches_target).map(|bar| bar.chance).sum();
        assert!((shown - success.get()).abs() < 0.01, "{notation}");
    }
}

#[test]
fn each_die_passes_a_chi_square_test() {
    // The value that a fair die stays under 999 times in 1,000.
    let critical_values = [
        (2, 10.83),
        (3, 13.82),
        (4, 16.27),
        (6, 20.52),
        (8, 24.32),
        (10, 27.88),
        (12, 31.26),
        (20, 43.82),
        (100, 148.23),
        (1000, 1142.85),
    ];
    let mut rng = rng(1);
    for (sides, critical) in critical_values {
        let (pool, mut counts) = (Pool::default().with(Term::plain(100, sides)).unwrap(), vec![0.0; sides as usize]);
        for _ in 0..600 {
            Roll::of(&pool, &mut rng).faces().for_each(|face| counts[face as usize - 1] += 1.0);
        }
        let expected = 60_000.0 / f64::from(sides);
        let statistic: f64 = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
        assert!(statistic < critical, "d{sides}: {statistic}");
    }
}

#[test]
fn a_six_explodes_without_limit_and_every_six_counts() {
    let (pool, mut rng) = (read_notation("1d6+2d6!+3").unwrap(), rng(2));
    let rolls: Vec<Roll> = (0..3000).map(|_| Roll::of(&pool, &mut rng)).collect();
    for roll in &rolls {
        assert_eq!(roll.total, roll.faces().sum::<i32>() + 3);
        assert_eq!(roll.three_sixes, roll.faces().filter(|&face| face == 6).count() >= 3);
        assert_eq!(roll.dice[0].faces.len(), 1);
        for (last, before) in roll.dice[1..].iter().map(|die| die.faces.split_last().unwrap()) {
            assert!(*last < 6 && before.iter().all(|&face| face == 6));
        }
    }
    assert!(rolls.iter().any(|roll| roll.dice[1].faces.len() >= 4));
}

#[test]
fn notation_is_read_as_people_type_it() {
    for (typed, read) in
        [("5d6+2d6!+3", "5d6+2d6!+3"), ("2D10", "2d10"), ("d6 - 1", "1d6-1"), (" 3 + d8 − d4 ", "1d8-1d4+3")]
    {
        assert_eq!(read_notation(typed).unwrap().to_string(), read);
    }
}

#[test]
fn bad_notation_is_refused_at_its_place() {
    for (typed, place, words) in [
        ("", 0, "Expected dice"),
        ("3d", 2, "number of sides"),
        ("3d6+", 4, "Expected dice"),
        ("3d6 x", 4, "+ or -"),
        ("d6−é", 3, "Expected dice"),
        ("7", 1, "Add some dice"),
        ("0d6", 0, "at least one die"),
        ("60d6+41d6", 5, "100 dice"),
        ("99999999999999999999d6", 0, "100 dice"),
        ("d1001", 0, "1,000 sides"),
        ("d0", 0, "at least one side"),
        ("d1!", 0, "one-sided"),
        ("d6-99999999999", 3, "100,000"),
    ] {
        let error = read_notation(typed).unwrap_err();
        assert!(error.place == place && error.reason.contains(words), "{typed}: {error}");
    }
    assert_refused(read_target("100001"), "100,000");
    assert_eq!((read_target("100000"), read_target(" ")), (Ok(Some(100_000)), Ok(None)));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for (typed, read) in [
        ("+3", Some(3)),
        ("007", Some(7)),
        ("−2", Some(-2)),
        ("", None),
        ("-", None),
        ("1e3", None),
        ("2,5", None),
        ("100", None),
    ] {
        assert_eq!(read_whole_number(typed, -9, 99).ok(), read, "{typed}");
    }
    for (typed, read) in [
        ("2,5", Some("2.5")),
        (".25", Some("0.25")),
        ("100", Some("100")),
        ("0", Some("0")),
        ("1,000", None),
        ("-1", None),
        ("", None),
    ] {
        assert_eq!(Decimal::read(typed).ok().map(|number| number.to_string()).as_deref(), read, "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_notation_is_refused_or_reads_back(typed in "([0-9]{0,2}[dD][0-9]{1,2}!?|[0-9]{1,7}|[-+ −]|\\PC){0,6}") {
        match read_notation(&typed) {
            Ok(pool) => prop_assert_eq!(read_notation(&pool.to_string()), Ok(pool)),
            Err(error) => prop_assert!(error.place <= typed.chars().count()),
        }
    }
}

#[test]
fn a_negative_modifier_can_follow_a_sign() {
    for (typed, plain) in [("1d20+-5", "1d20-5"), ("1d20 + −5", "1d20-5"), ("1d20--5", "1d20+5"), ("d8+-d4", "1d8-1d4")]
    {
        assert_eq!(read_notation(typed), Ok(read_notation(plain).unwrap()), "{typed}");
    }
    assert!(read_notation("1d20+--5").is_err() && read_notation("1d20+-").is_err());
}
