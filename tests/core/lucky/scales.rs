use pipsheet::basics::Choice;
use pipsheet::lucky::*;

use crate::support::*;

#[test]
fn scales_match_the_cases() {
    for case in cases("lucky-scales") {
        let numbers = |list: &serde_json::Value| list.as_array().unwrap().iter().map(whole).collect::<Vec<_>>();
        let scale = Scale::new(&numbers(&case["sides"]), case["upside-down"] == true);
        assert_eq!(rank_letter(scale.pass_line).to_string(), case["last-passing-rank"].as_str().unwrap());
        let ranks = case["ranks"].as_array().unwrap();
        assert_eq!(scale.ranks.len(), ranks.len());
        for (rank, expected) in (0..).zip(ranks) {
            assert_eq!(rank_letter(rank).to_string(), expected["rank"].as_str().unwrap());
            assert_eq!(scale.ranks[rank as usize].totals, numbers(&expected["totals"]));
            assert_near(scale.cumulative(rank), expected["cumulative"].as_f64().unwrap());
        }
        for (shift, chance) in case["pass-by-net-shift"].as_object().unwrap() {
            assert_near(scale.pass_chance(shift.parse().unwrap()), chance.as_f64().unwrap());
        }
    }
}

#[test]
fn each_base_has_its_dice_limits_and_difficulties() {
    let expected = [
        ("2d6", "3d4", "44.4%", [4, 5, 3, 3], [1, 0, -1, -2, -3, -4]),
        ("2d10", "3d6", "44.0%", [6, 6, 5, 3], [1, 0, -1, -3, -5, -7]),
        ("2d12", "3d8", "50.0%", [7, 8, 6, 4], [1, 0, -2, -3, -6, -8]),
    ];
    for (&base, (dice, bell, chance, limits, shifts)) in Base::ALL.iter().zip(expected) {
        let (scale, curved) = (base.rules().scale(), ScaleRules { dice: Dice::Bell, ..base.rules() }.scale());
        assert_eq!([scale.dice_name(), curved.dice_name(), scale.pass_chance(0).to_string()], [dice, bell, chance]);
        assert_eq!(
            [[false, true].map(|it| base.highest_value(it)), [false, true].map(|it| base.highest_starting_value(it))]
                .concat(),
            limits
        );
        assert_eq!(Difficulty::ALL.iter().map(|&it| base.rules().shift(it)).collect::<Vec<_>>(), shifts);
    }
    assert_eq!(Base::Thirteen.rules().scale().cumulative(2).to_string(), "37.5%");
}

#[test]
fn a_game_can_move_the_line_and_the_difficulties() {
    let mut rules = ScaleRules { pass_line: Some(2.into()), ..Base::Seven.rules() };
    rules.set_shift(Difficulty::Easy, 3);
    assert_near(rules.scale().pass_chance(0), 24.0 / 36.0);
    assert_eq!([Difficulty::Easy, Difficulty::Slight].map(|it| rules.shift(it)), [3, -1]);
    assert_eq!([-3, -2, 0, 9].map(|shift| rules.scale().last_to_pass(shift)), [None, Some(0), Some(2), Some(5)]);
}

#[test]
fn mixed_dice_have_at_most_12_sides_and_a_tie_puts_the_line_nearer_a() {
    let mut rules = ScaleRules { dice: Dice::Mixed, ..ScaleRules::default() };
    rules.set_mixed_die(2, Some(20));
    assert_eq!(rules.scale().dice_name(), "d6 + d8 + d12");
    // d2 + d4: rank A has 2 ways of 8 and B has 6, each 25 points from a half.
    assert_eq!(Scale::new(&[2, 4], false).pass_line, 0);
}

#[test]
fn the_defaulting_chart_lines_up_the_last_ranks() {
    let chart = defaulting_chart();
    assert_eq!(
        [&chart[2], &chart[6], &chart[11]],
        [&[None, Some('A'), Some('C')], &[Some('A'), Some('E'), Some('G')], &[Some('F'), Some('J'), Some('L')]]
    );
}
