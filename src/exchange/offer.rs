//! What the player is offered for each arriving record, and which of it is chosen for them.

use super::parcel::Contents;
use super::play_state::combine;
use super::review::substance;
use super::{Decision, Item, Review, Standing, review};
use crate::basics::{Choice, choice};
use crate::storage::{Body, Record, Shelf};

choice! {
    /// What to keep, where a record is here already in another version.
    Keep {
        TheirBuild = "their-build" "Their build, my play state",
        Theirs = "theirs" "Replace mine",
        #[default]
        Both = "both" "Keep both",
        Mine = "mine" "Keep only mine",
    }
}

impl Keep {
    pub(super) fn decision(self) -> Decision {
        match self {
            Self::TheirBuild | Self::Theirs => Decision::Replace,
            Self::Both => Decision::KeepBoth,
            Self::Mine => Decision::Skip,
        }
    }
}

/// How one arriving record stands, and what is to be done with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// Against what is here.
    pub standing: Standing,
    /// Those that make sense for it, if it differs.
    pub choices: &'static [Keep],
    /// The one that is chosen.
    pub keep: Keep,
    /// It is to be stored. Only a shortage of room leaves any unpicked at first.
    pub picked: bool,
}

impl Offer {
    /// Whether storing it would take any room.
    pub(crate) fn adds_anything(&self) -> bool {
        self.standing != Standing::Identical && self.keep != Keep::Mine
    }
}

pub(super) fn offer(contents: &Contents, item: &Item, shelf: &Shelf) -> Offer {
    let Review { standing, suggested } = review(&contents.parcel, item, shelf);
    let theirs = &item.arrival.record;
    let Some(mine) = shelf.get(theirs.id).filter(|_| matches!(standing, Standing::Differs { .. })) else {
        return Offer { standing, picked: true, ..Offer::default() };
    };
    let combined = combine(theirs, mine).map(|combined| substance(&combined, false));
    let differs_from = |record: &Record| combined.as_ref().is_some_and(|it| *it != substance(record, false));
    let (new_build, other_play_state) = (differs_from(mine), differs_from(theirs));
    let was_sent = combined.is_some() && !mine.trashed && !theirs.trashed && !contents.extras.is_backup;
    let keep = match suggested {
        _ if was_sent && other_play_state && has_been_played(mine, theirs) => {
            if new_build {
                Keep::TheirBuild
            } else {
                Keep::Mine
            }
        }
        _ if was_sent && contents.parcel.from_link => Keep::Theirs,
        Decision::Replace => Keep::Theirs,
        Decision::KeepBoth => Keep::Both,
        Decision::Skip => Keep::Mine,
    };
    let choices = if new_build && other_play_state { Keep::ALL } else { &Keep::ALL[1..] };
    Offer { standing, choices, keep, picked: true }
}

/// An untouched WOIN sheet has no play state worth keeping over that of a newer one.
fn has_been_played(mine: &Record, theirs: &Record) -> bool {
    let is_untouched = matches!(&mine.body, Body::Woin(character) if character.state == Default::default());
    !is_untouched || mine.modified >= theirs.modified
}
