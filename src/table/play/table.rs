use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pending::PendingHit;
use super::spoils::Spoils;
use crate::basics::{
    CopyOnWrite, RecordId, Refusal, RowId, Rows, from_json, is_default, or_else, unused_id, yes_or_no,
};
use crate::lucky::{Challenge, Game};
use crate::table::combatants::{Originals, Seat, Seats, Sheet, SheetCopy};
use crate::table::encounters::{Encounter, FoeGroup, Hazard, Treasure};
use crate::table::fight::Fight;
use crate::table::lucky::PendingPrize;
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
    /// These four come with it, and go when its foes do.
    pub encounter_notes: String,
    pub reinforcements: Vec<FoeGroup>,
    pub hazards: Vec<Hazard>,
    #[serde(skip_serializing_if = "is_default")]
    pub treasure: Treasure,
    /// Initiative that was not typed is rolled again for each round.
    pub rolls_each_round: bool,
    /// `None` until it is chosen. With real dice, a new round asks for its countdowns, and does not roll them.
    #[serde(with = "yes_or_no")]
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
    pub prizes: Vec<PendingPrize>,
    #[serde(skip_serializing_if = "is_default")]
    pub spoils: Spoils,
    pub encounters: CopyOnWrite<Vec<Encounter>>,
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
        let mut originals = Originals::default();
        originals.take_in(std::mem::take(&mut table.originals));
        table.copies_mut().try_for_each(|copy| originals.fill_in(copy))?;
        table.originals = originals;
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
        self.copies().filter_map(|copy| Some(copy.sheet().lucky()?.game))
    }

    /// The copies in its seats follow a change to their game. Those of an encounter start afresh when it is run.
    pub(crate) fn follow_game(&mut self, id: RecordId, old: &Game, new: &Game) {
        for copy in self.seats.iter_mut().filter_map(Seat::copy_mut) {
            if let Some(mut sheet) = copy.sheet().lucky().filter(|it| it.game == id).cloned() {
                sheet.follow(old, new);
                copy.set(sheet.into());
            }
        }
    }

    /// Whether XP or a Lucky Number prize waits to be given.
    pub fn has_rewards(&self) -> bool {
        !self.rewards.is_empty() || !self.prizes.is_empty()
    }

    pub(crate) fn woin_foes(&self) -> impl Iterator<Item = &Character> {
        self.copies().filter_map(|copy| copy.sheet().woin())
    }

    pub(crate) fn revise_woin_foes(&mut self, change: &dyn Fn(&mut Character)) {
        let mut originals = std::mem::take(&mut self.originals);
        originals.revise(self.copies_mut(), &|sheet| {
            if let Sheet::Woin(sheet) = sheet {
                change(sheet);
            }
        });
        self.originals = originals;
    }

    /// It takes the place of one that is just the same, and was abandoned. Returns its id.
    pub fn start_challenge(&mut self, challenge: Challenge, rng: &mut dyn Rng) -> RowId {
        self.challenges.retain(|old| !old.repeats(&challenge));
        let id = unused_id(&self.challenges, rng);
        self.challenges.push(Challenge { id, ..challenge });
        id
    }

    pub fn challenge_mut(&mut self, id: RowId) -> Result<&mut Challenge, Refusal> {
        self.challenges.row_mut(id).ok_or_else(|| "That challenge is no longer on the table.".into())
    }

    /// Removes a task or a challenge.
    pub fn remove_tracker(&mut self, id: RowId) {
        self.tasks.retain(|task| task.id != id);
        self.challenges.retain(|challenge| challenge.id != id);
    }

    /// Whether there is anything for ending the fight to clear away.
    pub fn has_an_encounter(&self) -> bool {
        let has_a_threat = self.seats.has_foes() || !self.reinforcements.is_empty() || !self.hazards.is_empty();
        has_a_threat || !self.treasure.is_empty() || !self.encounter_notes.is_empty()
    }

    pub(super) fn forget_unused_originals(&mut self) {
        let mut originals = std::mem::take(&mut self.originals);
        originals.keep_those_of(self.copies());
        self.originals = originals;
    }

    /// Those in seats, in encounters, and still to come.
    pub(super) fn copies(&self) -> impl Iterator<Item = &SheetCopy> {
        let groups = self.encounters.iter().flat_map(|it| &it.groups).chain(&self.reinforcements);
        let rewarded = self.rewards.iter().flat_map(|it| &it.foes);
        self.seats.iter().filter_map(Seat::copy).chain(groups.chain(rewarded).map(|group| &group.foe))
    }

    fn copies_mut(&mut self) -> impl Iterator<Item = &mut SheetCopy> {
        let groups = self.encounters.iter_mut().flat_map(|it| &mut it.groups).chain(&mut self.reinforcements);
        let rewarded = self.rewards.iter_mut().flat_map(|it| &mut it.foes);
        self.seats.iter_mut().filter_map(Seat::copy_mut).chain(groups.chain(rewarded).map(|group| &mut group.foe))
    }
}
