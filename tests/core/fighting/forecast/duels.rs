//! Duels whose odds are worked out here exactly, with none of the app's code.

use std::collections::BTreeMap;

use super::*;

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

/// One of the two.
#[derive(Clone, Default)]
struct Side {
    health: i32,
    /// What each of their attacks takes off.
    deals: Vec<f64>,
    /// As each of their turns starts, by a d6.
    regenerates: bool,
    /// Once, with an action, when they are down to half.
    heals: i32,
}

/// The chance that the first wins, if `first` says who starts. It follows every way that the fight can stand.
fn exact_duel(sides: [Side; 2], first: usize) -> f64 {
    let mut ways = BTreeMap::from([((sides.each_ref().map(|it| it.health), false), 1.0)]);
    let mut wins = 0.0;
    for actor in (first..300).map(|turn| turn % 2) {
        let (side, mut next) = (&sides[actor], BTreeMap::new());
        for ((health, has_healed), chance) in std::mem::take(&mut ways) {
            for face in 1..=6 {
                let mut health = health;
                health[actor] = (health[actor] + face * i32::from(side.regenerates)).min(side.health);
                *ways.entry((health, has_healed)).or_insert(0.0) += chance / 6.0;
            }
        }
        for _ in 0..2 {
            for ((mut health, has_healed), chance) in std::mem::take(&mut ways) {
                if side.heals > 0 && !has_healed && 2 * health[actor] <= side.health {
                    health[actor] = (health[actor] + side.heals).min(side.health);
                    *next.entry((health, true)).or_insert(0.0) += chance;
                    continue;
                }
                for &share in &side.deals {
                    match health[1 - actor] {
                        1.. => *next.entry((health, has_healed)).or_insert(0.0) += chance * share,
                        _ if actor == 0 => wins += chance * share,
                        _ => {}
                    }
                    health[1 - actor] -= 1;
                }
            }
            ways = std::mem::take(&mut next);
        }
    }
    wins
}

fn duel(ada: Character, guard: &Character, ada_is_first: bool) -> Game {
    let mut game = Game::new();
    let (ada, guard) = (game.player(ada), game.foe(guard));
    game.type_initiative(ada, if ada_is_first { 20 } else { 1 });
    game.type_initiative(guard, 10);
    game
}

/// Neither has a die to spare for a trade.
const HERS: [i32; 3] = [4, 2, 2];
const HIS: [i32; 3] = [5, 2, 0];

fn ada() -> (Character, Side) {
    let side = Side { health: 16, deals: by_brute_force(HERS, 14, 3), ..Side::default() };
    (duellist("Ada", 16, 18, 2, HERS), side)
}

fn guard() -> (Character, Side) {
    let side = Side { health: 20, deals: by_brute_force(HIS, 18, 2), ..Side::default() };
    (duellist("Guard", 20, 14, 3, HIS), side)
}

#[track_caller]
fn assert_duel(game: &Game, tactic: Tactic, exact: f64) {
    assert!((0.1..0.9).contains(&exact), "{exact}");
    assert_forecasts(game, tactic, exact);
}

#[test]
fn a_duel_comes_out_as_its_exact_odds_say_whoever_goes_first() {
    for first in [0, 1] {
        let game = duel(ada().0, &guard().0, first == 0);
        assert_duel(&game, Tactic::Sensible, exact_duel([ada().1, guard().1], first));
        let it = sensibly(&game);
        assert!((it.player_drops - (1.0 - it.party_wins)).abs() < 1e-9);
        assert_eq!(it.most_at_risk, Some(("Ada".into(), it.player_drops)));
    }
}

#[test]
fn a_healer_heals_once_when_down_to_half_unless_careless() {
    let mend = json!({ "targets": "anyone", "outcomes": [{ "kind": "healing", "amount": "8" }] });
    let game = duel(with_exploit(ada().0, "Mend", mend), &guard().0, true);
    assert_duel(&game, Tactic::Sensible, exact_duel([Side { heals: 8, ..ada().1 }, guard().1], 0));
    assert_duel(&game, Tactic::Careless, exact_duel([ada().1, guard().1], 0));
}

#[test]
fn a_foe_regenerates_as_each_of_its_turns_starts() {
    let heal = json!({ "when": "turn-start", "even_down": true, "outcomes": [{ "kind": "healing", "amount": "1d6" }] });
    let game = duel(ada().0, &with_exploit(guard().0, "Regeneration", heal), true);
    assert_duel(&game, Tactic::Sensible, exact_duel([ada().1, Side { regenerates: true, ..guard().1 }], 0));
}

#[test]
fn against_an_immune_foe_the_lesser_weapon_is_used() {
    let (mut sheet, _) = ada();
    let better = Weapon { id: 2, damage_dice: 6.into(), damage_type: "slashing".into(), ..sheet.weapons[0].clone() };
    sheet.weapons.insert(0, better);
    let game = duel(sheet, &immune_to("slashing", guard().0), true);
    assert_duel(&game, Tactic::Sensible, exact_duel([ada().1, guard().1], 0));
}

#[test]
fn dice_are_traded_against_high_soak_unless_careless() {
    let (sheet, wall) = (duellist("Ada", 30, 18, 2, [6, 2, 0]), duellist("Wall", 40, 4, 11, HIS));
    let exact = |attack| {
        let sides = [(30, by_brute_force(attack, 4, 11)), (40, guard().1.deals)];
        exact_duel(sides.map(|(health, deals)| Side { health, deals, ..Side::default() }), 0)
    };
    let (game, [plain, traded]) = (duel(sheet, &wall, true), [[6, 2, 0], [2, 6, 0]].map(exact));
    assert!(plain < 0.01 && traded > 0.9, "{plain} {traded}");
    let it = forecast(&game, FIGHTS);
    assert!(
        it.under(Tactic::Careless).party_wins < 0.02 && it.under(Tactic::Sensible).party_wins > traded - 0.05,
        "{it:?}"
    );
    assert!(it.story.iter().any(|line| line.starts_with("Ada: Sword, trading 4d6")), "{:?}", it.story);
}
