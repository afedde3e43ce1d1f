//! What WOIN does at the table.

mod aim;
mod ambush;
mod applying;
mod attack;
mod due;
mod first_aid;
mod offers;
mod party;
mod reactions;
mod reward;
mod rolling;
mod task;
mod task_odds;
mod task_round;

pub use aim::{RealDice, WoinAim};
pub use ambush::{Ambush, AmbushRoll};
pub(super) use applying::Scene;
pub use attack::WoinAttack;
pub use due::{Due, DueRoll};
pub(super) use due::{Rolled, actions_in_words, due_rolls};
pub use first_aid::give_first_aid;
pub use offers::actions_to_offer;
pub use party::{
    adopt_house_rules, give_a_milestone, give_money, house_rules, living_players, new_day, party_task, rest,
};
pub use reactions::ReactionOffer;
pub use reward::{Award, Reward};
pub use task::{Participant, Task, TaskKind, TaskRoll, TaskRound};
