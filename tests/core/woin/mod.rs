mod action_words;
mod checks;
mod combat;
mod conditions;
mod damage;
mod house_rules;
mod life_path;
mod one_roll;
mod paper;
mod powers;
mod protections;
mod stats;
mod templates;

use pipsheet::basics::{Refusal, Tally};
use pipsheet::dice::{Roll, Typed};
use pipsheet::woin::{Attribute, Character, Check, IncomingDamage, Outcome};

use crate::support::rng;

/// A new human, but for these.
pub fn sheet(scores: &[(Attribute, i32)], skills: &[(&str, i32)]) -> Character {
    let mut character = Character::new();
    scores.iter().for_each(|&(attribute, score)| character.set_score(attribute, score));
    skills.iter().for_each(|&(name, ranks)| character.add_skill(name, ranks));
    character
}

fn pool(character: &Character, check: &Check) -> String {
    check.plan(character).unwrap().pool.to_string()
}

fn typed(character: &mut Character, check: &Check, total: i32, three_sixes: bool) -> Outcome {
    check.roll(character, Some(Typed { total, three_sixes }), &mut rng(0)).unwrap()
}

/// Damage of no type, which SOAK does not stop.
pub fn wound(character: &mut Character, damage: i32) {
    suffer(character, &IncomingDamage { amount: damage.to_string(), past_soak: true, ..IncomingDamage::default() }, 0)
        .unwrap();
}

fn suffer(character: &mut Character, blow: &IncomingDamage, seed: u64) -> Result<(Roll, Tally), Refusal> {
    let damage = blow.roll(character, &mut rng(seed))?;
    blow.deal_to(character, &damage).map(|taken| (damage.roll, taken))
}
