//! What the player is offered for each arriving record, and which of it is chosen for them.

use super::comparison::{Comparison, compare, has_copy_of, other_players};
use super::contents::Contents;
use super::differences::differences;
use super::play_state::{advancement, combine, is_unplayed};
use crate::basics::{Choice, choice};
use crate::exchange::item::Item;
use crate::exchange::link::substance;
use crate::lucky::ready_made_game;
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

/// How one arriving record stands, and what is to be done with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// Against what is here.
    pub comparison: Comparison,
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
        self.comparison != Comparison::Identical && self.keep != Keep::Mine
    }
}

pub(super) fn offer(contents: &Contents, item: &Item, shelf: &Shelf) -> Offer {
    let comparison = compare(contents, item, shelf);
    let theirs = &item.record;
    let Some(mine) = shelf.get(theirs.id).filter(|_| matches!(comparison, Comparison::Differs { .. })) else {
        return Offer { comparison, picked: true, ..Offer::default() };
    };
    let combined = combine(theirs, mine);
    let differs_from =
        |record: &Record| combined.as_ref().is_some_and(|it| substance(it, false) != substance(record, false));
    let (new_build, other_play_state) = (differs_from(mine), differs_from(theirs));
    let was_sent = combined.is_some() && !mine.trashed && !theirs.trashed && !contents.extras.is_backup;
    // A wound taken here makes mine the later one, so an earlier build that has advanced further still counts as news.
    let is_news = theirs.modified > mine.modified || advancement(theirs) > advancement(mine);
    let keeps_my_play = was_sent && other_play_state && (!is_unplayed(mine, shelf) || mine.modified >= theirs.modified);
    let keep = if keeps_my_play && !new_build {
        Keep::Mine
    } else if keeps_my_play && is_news {
        Keep::TheirBuild
    } else if was_sent && is_news && contents.from_link {
        Keep::Theirs
    } else {
        keep_of_wholes(contents, theirs, mine, shelf)
    };
    let combined = combined.filter(|_| new_build && other_play_state);
    let choices = if combined.is_some() { Keep::ALL } else { &Keep::ALL[1..] };
    let build_differences = combined.map(|it| differences(mine, &it, !contents.from_link, shelf)).unwrap_or_default();
    Offer { comparison, choices, build_differences, keep, picked: true, ..Offer::default() }
}

/// Which to keep, where a build and a play state are not to be told apart.
fn keep_of_wholes(contents: &Contents, theirs: &Record, mine: &Record, shelf: &Shelf) -> Keep {
    if has_copy_of(shelf, theirs, !contents.from_link) {
        Keep::Mine
    } else if supersedes(theirs, mine) && other_players(contents, mine.id, shelf).is_empty() {
        Keep::Theirs
    } else if contents.items.iter().any(|item| item.record.game() == Some(mine.id)) {
        // The game only came along with someone who plays it, and they can join ours.
        Keep::Mine
    } else {
        Keep::Both
    }
}

fn supersedes(theirs: &Record, mine: &Record) -> bool {
    // Every device has the ready-made games under one id, so a newer date says nothing about whose changes count.
    let is_newer = match ready_made_game(mine.id) {
        Some(stock) => mine.body == Body::Game(stock.into()),
        None => theirs.modified > mine.modified,
    };
    (is_newer || mine.trashed) && !theirs.trashed && mine.kind() == theirs.kind()
}
