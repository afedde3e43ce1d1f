//! The game master's table: the party, the turn order, and whatever is being tracked.

mod challenges;
mod first_aid;
mod lucky_commands;
mod seat;
mod task;
mod task_odds;
mod task_round;
mod turn_order;

pub use first_aid::give_first_aid;
pub use lucky_commands::{roll_test, spend_success_points};
pub use seat::Seat;
pub use task::{Participant, Task, TaskKind};
pub use task_round::{TaskRoll, TaskRound};

use serde::{Deserialize, Serialize};

use crate::basics::{Int, RecordId, RowId};
use crate::lucky::{Challenge, Roster};
use crate::sheet::LogEntry;
use crate::woin::{Character, Countdown};

/// The sheets that a table refers to.
pub trait Sheets: Roster {
    fn woin(&self, id: RecordId) -> Option<&Character>;
    fn woin_mut(&mut self, id: RecordId) -> Option<&mut Character>;
    fn lucky_mut(&mut self, id: RecordId) -> Option<&mut crate::lucky::Character>;
}

/// Rolls, each with the record whose log it belongs in.
pub type Rolls = Vec<(RecordId, LogEntry)>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    pub name: String,
    pub seats: Vec<Seat>,
    /// 0 outside a fight.
    pub round: Int<0, 99_999>,
    /// The seat whose turn it is.
    pub turn: Option<RowId>,
    pub countdowns: Vec<Countdown>,
    pub tasks: Vec<Task>,
    pub challenges: Vec<Challenge>,
    /// With this, the record is a group's pack and no table. A new variant of `Body` would break other programs' matches.
    #[serde(skip)]
    pub pack: Option<Box<crate::woin::pack::Pack>>,
}

impl Table {
    /// Removes a task or a challenge.
    pub fn remove_tracker(&mut self, id: RowId) {
        self.tasks.retain(|task| task.id != id);
        self.challenges.retain(|challenge| challenge.id != id);
    }
}
