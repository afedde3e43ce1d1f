use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pending::PendingHit;
use crate::basics::{RecordId, Refusal, RowId, Rows, from_json, or_else};
use crate::lucky::Challenge;
use crate::table::combatants::{Originals, Seat, Seats, Sheet, SheetCopy};
use crate::table::encounters::Encounter;
use crate::table::fight::Fight;
use crate::table::woin::{Reward, Rolled, Task};
use crate::woin::{Character, Countdown};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    pub name: String,
    pub seats: Seats,
    /// From the roll for initiative until its end.
    pub fight: Option<Fight>,
    /// The name of the encounter whose foes are at the table.
    pub encounter_name: String,
    /// Initiative that was not typed is rolled again for each round.
    pub rolls_each_round: bool,
    /// `None` until it is chosen. With real dice, a new round asks for its countdowns, and does not roll them.
    pub real_dice: Option<bool>,
    /// Oldest first. They outlast a turn and a fight.
    pub pending: Vec<PendingHit>,
    /// What has been due in this round, and is done.
    pub rolled: Vec<Rolled>,
    /// The seats whose turn has started in this round, so that a delay does not start it twice.
    pub turns_started: Vec<RowId>,
    /// What has run out since this turn began, such as "Kessa: Mind shield ends".
    pub news: Vec<String>,
    pub rewards: Vec<Reward>,
    pub encounters: Vec<Encounter>,
    pub originals: Originals,
    pub countdowns: Vec<Countdown>,
    /// Those that this round has asked for.
    pub owed_countdowns: Vec<RowId>,
    pub tasks: Vec<Task>,
    pub challenges: Vec<Challenge>,
}

impl Table {
    /// The one way to read a table, because a copy has its sheet only once its original is known.
    pub fn read(data: &Value) -> Result<Self, Refusal> {
        let mut table: Self = from_json(data)?;
        for copy in copies_mut(&mut table.seats, &mut table.encounters) {
            table.originals.fill_in(copy)?;
        }
        Ok(table)
    }

    /// The encounter's name, or else the table's.
    pub fn title(&self) -> &str {
        or_else(&self.encounter_name, or_else(&self.name, "Table"))
    }

    /// Whether initiative has been rolled.
    pub fn is_fighting(&self) -> bool {
        self.fight.is_some()
    }

    /// 0 outside a fight, and in its ambush turn.
    pub fn round(&self) -> i32 {
        self.fight.as_ref().map_or(0, Fight::round_number)
    }

    pub fn is_ambush_turn(&self) -> bool {
        self.fight.as_ref().is_some_and(Fight::is_ambush_turn)
    }

    /// Such as "Round 2". `None` outside a fight.
    pub fn round_in_words(&self) -> Option<String> {
        let words = || if self.is_ambush_turn() { "Ambush turn".into() } else { format!("Round {}", self.round()) };
        self.is_fighting().then(words)
    }

    /// The Lucky Number games that its foes need.
    pub(crate) fn games_of_foes(&self) -> impl Iterator<Item = RecordId> {
        copies(&self.seats, &self.encounters).filter_map(|copy| Some(copy.sheet().lucky()?.game))
    }

    pub(crate) fn woin_foes(&self) -> impl Iterator<Item = &Character> {
        copies(&self.seats, &self.encounters).filter_map(|copy| copy.sheet().woin())
    }

    pub(crate) fn revise_woin_foes(&mut self, change: &dyn Fn(&mut Character)) {
        self.originals.revise(copies_mut(&mut self.seats, &mut self.encounters), &|sheet| {
            if let Sheet::Woin(sheet) = sheet {
                change(sheet);
            }
        });
    }

    /// It takes the place of one that is just the same, and was abandoned.
    pub fn start_challenge(&mut self, challenge: Challenge) {
        self.challenges.retain(|old| !old.repeats(&challenge));
        self.challenges.push(challenge);
    }

    pub fn challenge_mut(&mut self, id: RowId) -> Result<&mut Challenge, Refusal> {
        self.challenges.row_mut(id).ok_or_else(|| "That challenge is no longer on the table.".into())
    }

    /// Removes a task or a challenge.
    pub fn remove_tracker(&mut self, id: RowId) {
        self.tasks.retain(|task| task.id != id);
        self.challenges.retain(|challenge| challenge.id != id);
    }
}

/// Those in seats, and those in encounters.
pub(super) fn copies<'a>(seats: &'a Seats, encounters: &'a [Encounter]) -> impl Iterator<Item = &'a SheetCopy> {
    seats.iter().filter_map(Seat::copy).chain(encounters.iter().flat_map(|it| &it.groups).map(|group| &group.foe))
}

fn copies_mut<'a>(seats: &'a mut Seats, encounters: &'a mut [Encounter]) -> impl Iterator<Item = &'a mut SheetCopy> {
    let prepared = encounters.iter_mut().flat_map(|it| &mut it.groups).map(|group| &mut group.foe);
    seats.iter_mut().filter_map(Seat::copy_mut).chain(prepared)
}
