//! What the player is offered for each arriving record, and which of it is chosen for them.

use super::differences::differences;
use super::parcel::Contents;
use super::play_state::{advancement, combine, is_unplayed};
use super::review::substance;
use super::{Decision, Item, Review, Standing, review};
use crate::basics::{Choice, choice};
use crate::storage::{Record, Shelf};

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
    /// What [`Keep::TheirBuild`] would change, where it is a choice.
    pub build_differences: Vec<String>,
    /// The one that is chosen.
    pub keep: Keep,
    /// It is to be stored. Only a shortage of room leaves any unpicked at first.
    pub picked: bool,
    /// The player has left it out.
    pub declined: bool,
    /// The names on it that the packs know, each with its gist.
    pub matched: Vec<(String, String)>,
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
    let combined = combine(theirs, mine);
    let differs_from =
        |record: &Record| combined.as_ref().is_some_and(|it| substance(it, false) != substance(record, false));
    let (new_build, other_play_state) = (differs_from(mine), differs_from(theirs));
    let was_sent = combined.is_some() && !mine.trashed && !theirs.trashed && !contents.extras.is_backup;
    // A wound taken here makes mine the later one, so an earlier build that has advanced further still counts as news.
    let is_news = theirs.modified > mine.modified || advancement(theirs) > advancement(mine);
    let keeps_my_play = was_sent && other_play_state && (!is_unplayed(mine, shelf) || mine.modified >= theirs.modified);
    let keep = match suggested {
        _ if keeps_my_play && !new_build => Keep::Mine,
        _ if keeps_my_play && is_news => Keep::TheirBuild,
        _ if was_sent && is_news && contents.parcel.from_link => Keep::Theirs,
        Decision::Replace => Keep::Theirs,
        Decision::KeepBoth => Keep::Both,
        Decision::Skip => Keep::Mine,
    };
    let combined = combined.filter(|_| new_build && other_play_state);
    let choices = if combined.is_some() { Keep::ALL } else { &Keep::ALL[1..] };
    let build_differences =
        combined.map(|it| differences(mine, &it, !contents.parcel.from_link, shelf)).unwrap_or_default();
    Offer { standing, choices, build_differences, keep, picked: true, ..Offer::default() }
}
