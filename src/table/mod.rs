//! The game master's table: the party, its foes, the turn order, and whatever is being tracked.

mod bestiary;
mod challenges;
mod clash;
mod due;
mod encounter;
mod first_aid;
mod foes;
mod forecast;
mod habits;
mod initiative;
mod landing;
mod lineup;
mod lucky_commands;
mod open_strike;
mod party;
mod seat;
mod strike;
mod task;
mod task_odds;
mod task_round;
mod turn_order;
mod turns;
mod upkeep;

pub use bestiary::{Beast, Bestiary, Quarry};
pub use clash::{Clash, LuckyAim};
pub use due::{Due, Duty};
pub use encounter::{Band, Encounter};
pub use first_aid::give_first_aid;
pub use forecast::{FIGHTS, Forecast, Forecaster, LUCKY_TACTICS, TACTICS};
pub use landing::Landing;
pub use lineup::Lineup;
pub use lucky_commands::{roll_test, spend_success_points};
pub use open_strike::{Mark, OpenStrike};
pub use seat::{Seat, Side, Standing};
pub use strike::{Aim, Exposure, RealDice, Strike};
pub use task::{Participant, Task, TaskKind};
pub use task_round::{TaskRoll, TaskRound};

use serde::{Deserialize, Serialize};

use crate::basics::{Int, RecordId, RowId, or_else};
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
    /// A seat is here once for each of its goes in this round that has begun, or been passed over.
    pub begun: Vec<RowId>,
    /// Those who have joined during this turn. They wait for the next round if their count has gone by.
    pub newcomers: Vec<RowId>,
    /// What has been due in this round, and is done.
    pub settled: Vec<String>,
    /// Initiative that was not typed is rolled again for each round.
    pub rolls_each_round: bool,
    /// The attack that has been rolled and not yet applied.
    pub open_strike: Option<OpenStrike>,
    /// The latest Lucky Number attack of this turn.
    pub clash: Option<Clash>,
    /// The name of the encounter that is on the table.
    pub fight: String,
    /// The name of a fight that has ended, until its XP is given or declined.
    pub unrewarded: Option<String>,
    pub encounters: Vec<Encounter>,
    pub countdowns: Vec<Countdown>,
    pub tasks: Vec<Task>,
    pub challenges: Vec<Challenge>,
}

impl Table {
    /// The encounter's name, or else the table's.
    pub fn title(&self) -> &str {
        or_else(&self.fight, or_else(&self.name, "Table"))
    }

    /// Whether initiative has been rolled.
    pub fn is_fighting(&self) -> bool {
        self.round.get() > 0
    }

    /// Removes a task or a challenge.
    pub fn remove_tracker(&mut self, id: RowId) {
        self.tasks.retain(|task| task.id != id);
        self.challenges.retain(|challenge| challenge.id != id);
    }
}
