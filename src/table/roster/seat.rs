use serde::{Deserialize, Serialize};

use crate::basics::{Int, RecordId, Row, RowId, choice};

choice! {
    /// Whom a seat fights for.
    Side {
        Party = "party" "In the party",
        Ally = "ally" "An ally, for this fight",
        #[default]
        Foe = "foe" "A foe",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Occupant<S> {
    /// Only a place in the turn order.
    Name(String),
    /// A character's own sheet, so that their wounds last.
    Saved {
        id: RecordId,
        /// For when the sheet has been deleted.
        #[serde(default)]
        name: String,
    },
    /// It lives in its seat. Whatever it was copied from is never touched.
    Copy {
        /// What it goes by in an address or a check.
        id: RecordId,
        /// It follows the name, unless it is 0.
        number: Int<0, 999>,
        sheet: S,
    },
}

impl<S> Default for Occupant<S> {
    fn default() -> Self {
        Self::Name(String::new())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Initiative {
    /// The total rolled, or whatever else the game orders its turns by.
    pub number: Option<Int<-9999, 9999>>,
    /// It stands when the others roll again.
    pub typed: bool,
    /// Of two with one number, the higher goes first. Those with the same act together.
    pub tie_break: Option<Int<-99_999_999, 99_999_999>>,
}

impl Initiative {
    /// A number from real dice, or with `None` one that is still to be rolled.
    pub fn type_in(&mut self, number: Option<i32>) {
        (self.number, self.typed) = (number.map(Int::from), number.is_some());
    }

    pub fn get(&self) -> Option<i32> {
        self.number.map(Int::get)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Seat<S> {
    pub id: RowId,
    pub occupant: Occupant<S>,
    pub side: Side,
    /// One of the party, whichever side they take in this fight.
    pub member: bool,
    /// At no health they are dying, as the party would be, and not simply defeated.
    pub counts_down: bool,
    pub initiative: Initiative,
    /// At the table, but out of this fight.
    pub sitting_out: bool,
}

/// By hand, because a derive would ask for a blank `S`.
impl<S> Default for Seat<S> {
    fn default() -> Self {
        Self {
            id: 0,
            occupant: Occupant::default(),
            side: Side::default(),
            member: false,
            counts_down: false,
            initiative: Initiative::default(),
            sitting_out: false,
        }
    }
}

impl<S> Row for Seat<S> {
    fn id(&self) -> RowId {
        self.id
    }
}

impl<S> Seat<S> {
    pub fn saved_id(&self) -> Option<RecordId> {
        if let Occupant::Saved { id, .. } = self.occupant { Some(id) } else { None }
    }

    pub fn copy_id(&self) -> Option<RecordId> {
        if let Occupant::Copy { id, .. } = self.occupant { Some(id) } else { None }
    }

    /// Whoever has a sheet here: a copy, or the character themselves.
    pub fn actor(&self) -> Option<RecordId> {
        self.copy_id().or(self.saved_id())
    }

    pub fn copy(&self) -> Option<&S> {
        if let Occupant::Copy { sheet, .. } = &self.occupant { Some(sheet) } else { None }
    }

    pub fn copy_mut(&mut self) -> Option<&mut S> {
        if let Occupant::Copy { sheet, .. } = &mut self.occupant { Some(sheet) } else { None }
    }

    /// Whether they are still at the table when the fight ends.
    pub fn stays(&self) -> bool {
        self.member || self.side == Side::Party
    }

    pub fn has_countdown(&self) -> bool {
        self.counts_down || self.stays()
    }
}
