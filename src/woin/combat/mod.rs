//! What one character does to another, and the foes that they do it to.

mod attack_odds;
mod creature_tables;
mod critical;
mod critical_table;
mod damage;
mod difficulty;
mod quick_foe;
mod soak;
mod templates;
mod threats;
mod turn;

pub use attack_odds::AttackOdds;
pub use critical::Critical;
pub use damage::{Damage, IncomingDamage, suffer_condition};
pub use difficulty::Difficulty;
pub use quick_foe::{CreatureSize, QuickFoe, Role};
pub use turn::later_actions;
