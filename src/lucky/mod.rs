//! Tom Ayers's Lucky Number System: scales, games, characters, challenges, combat and rewards.

mod attempt;
mod challenge;
mod challenge_odds;
mod character;
mod combat;
mod footing;
mod game;
mod initiative;
mod lucky_number;
mod monitor;
mod organisation;
mod points;
mod problems;
mod ready_made;
mod rewards;
mod round;
mod rulings;
mod scale;
mod scale_rules;

pub use attempt::{Attempt, Test, Throw};
pub use challenge::{Challenge, ChallengeKind, Entrant};
pub use character::{Armor, Background, Character, Rating, Weapon};
pub use combat::{Grade, Graded, ShieldRule, graded_damage};
pub use footing::{Footing, Roster, Using};
pub use game::{Cost, Game, Group, Ring, Trait, TrumpPair, Uses};
pub use initiative::{InitiativeRule, places};
pub use lucky_number::{DIE_COLOURS, LuckyNumber, LuckyRules, Meaning};
pub use monitor::{Magic, Monitor, MonitorKind, Track};
pub use organisation::{Aspect, AspectAbility, AspectMonitor, Organisation};
pub use points::Budget;
pub use ready_made::{READY_MADE, example, ready_made_game};
pub use rewards::{Award, Points};
pub use round::{Placing, Round};
pub use rulings::{CREDIT, RULINGS};
pub use scale::{Rank, Scale, rank_letter};
pub use scale_rules::{Base, Dice, Difficulty, ScaleRules, defaulting_chart};
