mod duels;
mod playing;
mod sizing;

use pipsheet::basics::from_json;
use pipsheet::table::{FIGHTS, Forecast, Forecaster, Lineup, Results, Tactic};
use pipsheet::woin::{Attribute, Protection, ProtectionKind, build};
use serde_json::{Value, json};

use super::*;
use crate::building::surprise;

fn forecast(game: &Game, fights: u32) -> Forecast {
    Forecaster::new(Lineup::of(game.table(), game.shelf()), fights, 0).finish()
}

fn sensibly(game: &Game) -> Results {
    forecast(game, FIGHTS).under(Tactic::Sensible)
}

/// Over 100 seeds, the margin holds about 19 times in 20, and the 80,000 fights together are within 0.006.
#[track_caller]
pub fn assert_forecasts(game: &Game, tactic: Tactic, exact: f64) {
    let lineup = Lineup::of(game.table(), game.shelf());
    let all: Vec<_> =
        (0..100).map(|seed| Forecaster::new(lineup.clone(), FIGHTS, seed).finish().under(tactic)).collect();
    let held = all.iter().filter(|it| (it.party_wins - exact).abs() <= it.margin && it.margin < 0.035).count();
    let mean = all.iter().map(|it| it.party_wins).sum::<f64>() / 100.0;
    assert!(held >= 88 && (mean - exact).abs() < 0.006, "{held} held, and {mean} is not {exact}");
}

fn finished_surprise(seed: u64) -> Character {
    let mut sheet = surprise(seed);
    build::finish(&mut sheet, &CONTENT).unwrap();
    sheet
}

/// Four surprises, the same for each seed.
fn party(seed: u64) -> Game {
    let mut game = Game::new();
    (0..4).for_each(|member| _ = game.player(finished_surprise(4 * seed + member)));
    game
}

fn with_exploit(mut sheet: Character, name: &str, action: Value) -> Character {
    sheet.exploits.push(from_json(&json!({ "name": name, "actions": [action] })).unwrap());
    sheet
}

fn immune_to(against: &str, sheet: Character) -> Character {
    let immune = Protection { id: 0, kind: ProtectionKind::Immune, amount: 0.into(), against: against.into() };
    Character { protections: vec![immune], ..sheet }
}

/// With no Luck, and an attack whose criticals inflict nothing.
fn duellist(name: &str, health: i32, defense: i32, soak: i32, attack: [i32; 3]) -> Character {
    let mut sheet = fighter(name, health, defense, soak, attack);
    sheet.set_score(Attribute::Luc, 0);
    sheet.weapons[0].damage_type = "force".into();
    sheet
}
