//! What one character does to another, and the foes that they do it to.

mod action_figures;
mod aftermath;
mod attack_odds;
mod consequences;
mod creature_tables;
mod critical;
mod critical_table;
mod damage;
mod difficulty;
mod hit;
mod landing;
mod quick_foe;
mod reactions;
mod resolver;
mod soak;
mod templates;
mod threats;
mod turn;
mod turn_start;
mod used_action;

pub(crate) use action_figures::{ActionFigures, AmountFigures, taken_through};
pub(crate) use aftermath::Aftermath;
pub use attack_odds::AttackOdds;
pub use consequences::Consequence;
pub use critical::Critical;
pub use damage::{Damage, DamageChange, IncomingDamage, suffer_condition};
pub use difficulty::Difficulty;
pub use hit::{Reaction, Recipient, TargetHit};
pub use quick_foe::{CreatureSize, QuickFoe, Role};
pub use reactions::Answer;
pub use resolver::RolledAction;
pub use turn::later_actions;
pub use turn_start::suffer_hold;
pub use used_action::{UsedAction, User};
