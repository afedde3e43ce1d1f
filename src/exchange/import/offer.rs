//! What the player is offered for each arriving record, and which of it is chosen for them.

use super::comparison::{Comparison, compare, has_copy_of, other_players};
use super::contents::Contents;
use crate::basics::{Choice, choice};
use crate::exchange::handover::Update;
use crate::exchange::item::Item;
use crate::lucky::ready_made_game;
use crate::storage::{Body, Library, Record, Shelf};

choice! {
    /// What to keep, where a record is here already in another version.
    Keep {
        Update = "update" "Merge the two",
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
    /// What [`Keep::Update`] would do, for a character that is here.
    pub update: Option<Update>,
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
        let has_no_news = self.chosen_update().is_some_and(|update| update.news.is_empty());
        self.comparison != Comparison::Identical && self.keep != Keep::Mine && !has_no_news
    }

    pub fn chosen_update(&self) -> Option<&Update> {
        self.update.as_ref().filter(|_| self.keep == Keep::Update)
    }
}

pub(super) fn offer(contents: &Contents, item: &Item, shelf: &Shelf) -> Offer {
    let comparison = compare(contents, item, shelf);
    let theirs = &item.record;
    let Some(mine) = shelf.get(theirs.id).filter(|_| matches!(comparison, Comparison::Differs { .. })) else {
        return Offer { comparison, picked: true, ..Offer::default() };
    };
    Offer {
        comparison,
        choices: &Keep::ALL[1..],
        keep: keep_of_wholes(contents, theirs, mine, shelf),
        picked: true,
        ..Offer::default()
    }
}

/// Adds the merge, for a character that is here. It is the default for whatever was sent, and a choice for a backup.
pub(super) fn offer_with_update(contents: &Contents, item: &Item, library: &Library) -> Offer {
    let mut offer = offer(contents, item, library.shelf());
    let (theirs, is_a_hand_back) = (&item.record, item.sent.handed_back_since.is_some());
    let mine = library.shelf().get(theirs.id).filter(|mine| !item.foreign && mine.kind() == theirs.kind());
    let Some(mine) = mine.filter(|mine| mine.is_a_character()) else { return offer };
    if is_a_hand_back {
        (offer.choices, offer.keep) = (&[], Keep::Mine);
    }
    match (Update::of(library, mine, theirs, &item.sent, &[]), &mut offer.comparison) {
        (Ok(update), comparison) => {
            // Both sides can have been given the same, which makes two.
            if *comparison == Comparison::Identical && !update.news.is_empty() {
                *comparison = Comparison::Differs { here_modified: mine.modified, differences: Vec::new() };
            }
            if *comparison != Comparison::Identical && !is_a_hand_back {
                offer.choices = Keep::ALL;
            }
            if !contents.extras.is_backup && !theirs.trashed {
                offer.keep = Keep::Update;
            }
            offer.update = Some(update);
        }
        (Err(refusal), Comparison::Differs { differences, .. }) => differences.insert(0, refusal.0),
        (Err(_), _) => {}
    }
    offer
}

/// Which to keep of two that are not to be merged.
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
