//! A total that the dice cannot show changes nothing.

use std::collections::BTreeSet;

use pipsheet::dice::{Pool, Roll, Typed, read_notation};
use pipsheet::lucky::ScaleRules;
use pipsheet::sheet::LogEntry;
use pipsheet::sheet::{roll_pool, roll_scale};
use pipsheet::woin::Attribute::*;
use pipsheet::woin::{Basis, Character, Check, Condition, Power};

use crate::support::*;
use crate::woin::sheet;

const FAR: i32 = 45;

/// Each total up to `FAR`, with how many sixes it can hold, found by throwing every die every way.
fn every_result(pool: &Pool) -> BTreeSet<(i32, i32)> {
    let mut results = BTreeSet::from([(pool.modifier(), 0)]);
    for term in pool.terms().iter().flat_map(|term| (0..term.count).map(move |_| term)) {
        let mut to_throw: Vec<_> = std::mem::take(&mut results).into_iter().collect();
        while let Some((total, sixes)) = to_throw.pop() {
            for face in 1..=term.sides {
                let result = (total + if term.subtracted { -face } else { face }, sixes + i32::from(face == 6));
                if !term.explodes || face < term.sides {
                    results.insert(result);
                } else if result.0 < 2 * FAR {
                    to_throw.push(result);
                }
            }
        }
    }
    results
}

#[test]
fn a_claim_is_accepted_exactly_if_the_dice_can_show_it() {
    let pools =
        "1d6 2d6 3d6+2 5d6 1d20 2d10-3 2d6-1d4 1d6! 1d6!+3 2d6! 1d6+1d6! 2d6+1d6! 4d6+2d6! 3d2! 1d2!+1d4! 1d8!+1d2";
    for pool in pools.split(' ').map(|notation| read_notation(notation).unwrap()) {
        let results = every_result(&pool);
        for (total, three_sixes) in (-5..FAR).flat_map(|total| [(total, false), (total, true)]) {
            let holds_the_sixes = |sixes| !three_sixes || (pool.is_all_d6() && sixes >= 3);
            let is_possible = results.iter().any(|&(it, sixes)| it == total && holds_the_sixes(sixes));
            let claim = Typed { total, three_sixes };
            assert_eq!(Roll::typed(claim, &pool).is_ok(), is_possible, "{claim:?} on {pool}");
        }
    }
}

#[test]
fn a_total_that_only_three_sixes_can_make_has_them_unasked() {
    for pool in "2d6 3d6+2 5d6 1d20 4d6-1d6 1d6! 2d6+1d6! 4d6+2d6!".split(' ').map(|it| read_notation(it).unwrap()) {
        let results = every_result(&pool);
        for &(total, _) in results.iter().filter(|(total, _)| *total < FAR) {
            let needs_them = pool.is_all_d6() && results.iter().all(|&(it, sixes)| it != total || sixes >= 3);
            assert_eq!(Roll::typed(Typed::total(total), &pool).unwrap().three_sixes, needs_them, "{total} on {pool}");
        }
    }
}

#[test]
fn a_refusal_names_what_the_dice_can_show() {
    for (dice, total, three_sixes, words) in [
        ("3d6+2", 81, false, "3d6+2 cannot show 81. Enter a total from 5 to 20."),
        ("2d6+1d6!", 2, false, "Enter a total of 3 or more."),
        ("1d6!", 12, false, "1d6! cannot show 12, because a top face is rolled again and added."),
        ("5d6", 5, true, "5d6 cannot show 5 with three sixes. They need a total from 20 to 30."),
        ("2d6", 12, true, "2d6 cannot show three sixes."),
    ] {
        assert_refused(Roll::typed(Typed { total, three_sixes }, &read_notation(dice).unwrap()), words);
    }
}

#[test]
fn a_sheet_s_roll_that_cannot_be_changes_nothing() {
    let mut hurt = Character { power: Power::Psi, ..sheet(&[(End, 6), (Wil, 6), (Mag, 6)], &[]) };
    hurt.state.wounds = 12.into();
    hurt.state.conditions.push(Condition { id: 1, ..Condition::default() });
    hurt.set_power_left(1);
    let mut dying = Character::new();
    dying.state.wounds = 99.into();
    let of = |basis| Check { basis, ..Check::default() };

    for (before, check, total, words) in [
        (&hurt, of(Basis::Rest), 81, "3d6 cannot show 81. Enter a total from 3 to 18."),
        (&hurt, Check { row: Some(1), ..of(Basis::ShakeOff) }, 9, "1d6 cannot show 9. Enter a total from 1 to 6."),
        (&hurt, Check::to_recover_power(&hurt).unwrap(), 41, "3d6 cannot show 41"),
        (&hurt, Check { luck: 1.into(), ..Check::of(Str, "") }, 2, "3 or more"),
        (&hurt, of(Basis::Damage), 9, "from 3 to 8"),
        (&dying, of(Basis::Dying), 3, "from 0 to 2"),
    ] {
        let mut character = before.clone();
        assert_refused(check.roll(&mut character, Some(Typed::total(total)), &mut rng(0)), words);
        assert_eq!(&character, before);
    }
}

#[test]
fn the_dice_page_checks_both_games_totals() {
    let pool = |total| roll_pool(&Pool::d6(2, 0).unwrap(), Some(7), Some(Typed::total(total)), &mut rng(0));
    let scale = |typed| roll_scale(&ScaleRules::default(), 1, typed, &mut rng(0));
    assert_eq!(pool(12).unwrap().as_text(), "2d6: 12 [real dice] against 7. Success");
    assert_eq!(scale("4 3").unwrap().title, "Lucky 7 (2d6), shift +1");
    for refused in [pool(13), scale("13")] {
        assert_refused(refused, "2d6 cannot show 13. Enter a total from 2 to 12.");
    }
    assert_refused(scale("7 1"), "or their total, from 2 to 12");
}

#[test]
fn a_log_line_from_before_such_totals_were_refused_still_shows() {
    let stored = r#"{"title":"Rest","verdict":"That cannot be","failed":true,"roll":{"total":81,"typed":true}}"#;
    let entry: LogEntry = pipsheet::storage::read_log_entry(&serde_json::from_str(stored).unwrap()).unwrap();
    assert_eq!(entry.as_text(), "Rest: 81 [real dice]. That cannot be");
}
