mod checks;
mod combat;
mod conditions;
mod damage;
mod house_rules;
mod life_path;
mod one_roll;
mod powers;
mod stats;

use pipsheet::dice::Typed;
use pipsheet::woin::{Attribute, Character, Check, Outcome};

use crate::support::rng;

/// A new human, but for these.
pub fn sheet(scores: &[(Attribute, i32)], skills: &[(&str, i32)]) -> Character {
    let mut character = Character::new();
    scores.iter().for_each(|&(attribute, score)| character.set_score(attribute, score));
    skills.iter().for_each(|&(name, ranks)| character.add_skill(name, ranks));
    character
}

fn pool(character: &Character, check: &Check) -> String {
    character.plan(check).unwrap().pool.to_string()
}

fn typed(character: &mut Character, check: &Check, total: i32, three_sixes: bool) -> Outcome {
    character.roll(check, Some(Typed { total, three_sixes }), &mut rng(0)).unwrap()
}
