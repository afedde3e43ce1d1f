//! What a group designs before it makes characters. It knows no character.

mod combat;
mod design;
mod initiative;
mod lucky_rules;
mod monitor;
mod problems;
mod ready_made;
mod scale;
mod scale_rules;

pub use combat::{Grade, Graded, ShieldRule, graded_damage};
pub use design::{Cost, Game, Group, Ring, Trait, TrumpPair, Uses};
pub use initiative::InitiativeRule;
pub use lucky_rules::{DIE_COLOURS, LuckyRules, Meaning};
pub use monitor::{Magic, Monitor, MonitorKind};
pub(crate) use ready_made::open_road;
pub use ready_made::{READY_MADE, ready_made_game};
pub use scale::{Rank, Scale, rank_letter};
pub use scale_rules::{Base, Dice, Difficulty, ScaleRules, defaulting_chart};
