//! Who is at the table. It knows neither game: `S` is whatever a copy has for a sheet.

mod seat;

pub use seat::{Initiative, Occupant, Seat, Side};

use std::ops::{Deref, DerefMut};

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::basics::{Int, RecordId, Refusal, RowId, Rows, refuse, unused_id};

/// Every tap at a table saves all of its seats.
pub const MOST_SEATS: usize = 100;

pub(super) const LEFT: &str = "They have left the table, so nothing was changed.";

/// The seats, in the order in which they were taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Roster<S>(Vec<Seat<S>>);

impl<S> Deref for Roster<S> {
    type Target = Vec<Seat<S>>;

    fn deref(&self) -> &Vec<Seat<S>> {
        &self.0
    }
}

impl<S> DerefMut for Roster<S> {
    fn deref_mut(&mut self) -> &mut Vec<Seat<S>> {
        &mut self.0
    }
}

impl<S> Roster<S> {
    pub(super) fn add(&mut self, occupant: Occupant<S>, side: Side, rng: &mut dyn Rng) -> Result<RowId, Refusal> {
        if self.len() >= MOST_SEATS {
            return refuse(format!("A table seats at most {MOST_SEATS}. Remove someone first."));
        }
        let id = unused_id(self, rng);
        self.push(Seat { id, occupant, side, member: side == Side::Party, ..Seat::default() });
        Ok(id)
    }

    /// The saved characters who have a seat.
    pub fn saved(&self) -> Vec<RecordId> {
        self.iter().filter_map(Seat::saved_id).collect()
    }

    /// The seat of a saved character, or of a copy.
    pub fn of_actor(&self, actor: RecordId) -> Option<&Seat<S>> {
        self.iter().find(|seat| seat.actor() == Some(actor))
    }

    /// Whether anyone is not on the party's own side.
    pub fn has_foes(&self) -> bool {
        self.iter().any(|seat| seat.side != Side::Party)
    }

    /// The foes and the allies leave, and whoever had changed sides is back in the party.
    pub(super) fn send_foes_away(&mut self) {
        self.retain(Seat::stays);
        for seat in self.iter_mut() {
            (seat.side, seat.member) = (Side::Party, true);
        }
    }

    /// Gives a seat the place in the turn order just after another's.
    pub(super) fn place_after(&mut self, seat: RowId, other: RowId) {
        let Some(ahead) = self.row(other).map(|other| other.initiative) else { return };
        let above = ahead.tie_break.map_or(0, Int::get);
        for Seat { id, initiative, .. } in self.iter_mut() {
            if *id == seat {
                (initiative.number, initiative.tie_break) = (ahead.number, Some((above - 1).into()));
            } else {
                initiative.tie_break.iter_mut().filter(|tie| tie.get() < above).for_each(|tie| tie.shift(-1));
            }
        }
    }
}
