//! How a record that has been read compares with what is here.

use super::contents::Contents;
use crate::basics::{Millis, RecordId, each_text};
use crate::exchange::differences::differences;
use crate::exchange::item::Item;
use crate::exchange::link::substance;
use crate::storage::{Body, Record, Shelf};

/// What follows the name of the copy that "Keep both" makes.
pub const IMPORTED: &str = "imported";

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Comparison {
    #[default]
    New,
    Identical,
    Differs {
        here_modified: Millis,
        differences: Vec<String>,
    },
}

pub fn compare(contents: &Contents, item: &Item, shelf: &Shelf) -> Comparison {
    let (theirs, with_portrait) = (&item.record, !contents.from_link && !item.foreign);
    let their_substance = substance(theirs, with_portrait);
    let is_twin = |here: &Record| here.name() == theirs.name() && substance(here, with_portrait) == their_substance;
    let Some(mine) = shelf.get(theirs.id).filter(|_| !item.foreign) else {
        let is_known = item.foreign && shelf.all().any(|here| is_twin(here));
        return if is_known { Comparison::Identical } else { Comparison::New };
    };
    if is_twin(mine) && (theirs.private_notes.is_empty() || theirs.private_notes == mine.private_notes) {
        return Comparison::Identical;
    }

    let mut lines = Vec::new();
    if has_copy_of(shelf, theirs, with_portrait) {
        lines.push(format!("You have this version already, as “{} ({IMPORTED})”.", theirs.name()));
    }
    let affected = other_players(contents, mine.id, shelf);
    if !affected.is_empty() {
        lines.push(format!("Replacing it changes the game for {}.", affected.join(", ")));
    }
    if let Body::Game(design) = &theirs.body {
        let changed = shelf.affected_by(mine.id, design).into_iter();
        lines.extend(changed.map(|it| format!("{}: {}", it.name, it.changes.join(", "))));
    }
    lines.extend(differences(mine, theirs, with_portrait, shelf));
    Comparison::Differs { here_modified: mine.modified, differences: lines }
}

/// The names of those here who play a game, and who have not come with it.
pub fn other_players<'a>(contents: &Contents, game: RecordId, shelf: &'a Shelf) -> Vec<&'a str> {
    let has_come = |id: RecordId| contents.items.iter().any(|item| item.record.id == id);
    shelf.players_of(game).into_iter().filter(|player| !has_come(player.id)).map(|player| player.name()).collect()
}

/// Whether "Keep both" has already brought in this very version. Such copies refer to each other, so ids do not count.
pub fn has_copy_of(shelf: &Shelf, theirs: &Record, with_portrait: bool) -> bool {
    let without_ids = |record: &Record| {
        let mut value = substance(record, with_portrait);
        each_text(&mut value, &mut |text| text.parse::<RecordId>().into_iter().for_each(|_| text.clear()));
        value
    };
    let copy = theirs.copy_as(theirs.id, IMPORTED);
    shelf.all().any(|here| here.name() == copy.name() && without_ids(here) == without_ids(&copy))
}
