//! From the player's choices to the library, as far as there is room.

use std::cmp::Reverse;

use litemap::LiteMap;
use rand::{Rng, RngExt};

use super::comparison::{Comparison, IMPORTED, compare, has_copy_of};
use super::contents::{Contents, Extras};
use super::offer::{Keep, Offer};
use super::receipt::Receipt;
use crate::basics::{RecordId, Refusal, counted, each_text};
use crate::exchange::handover::{Update, note_received, restore_versions};
use crate::exchange::item::Item;
use crate::storage::{
    Body, DICE_LOG, Import, Library, Record, RecordKind, Setting, Shelf, backups, room_to_import, space,
};

pub fn pick_what_fits(contents: &Contents, offers: &mut [Offer], library: &Library) {
    let mut room = space::room(library);
    for index in by_claim_on_room(&contents.items) {
        let (item, offer) = (&contents.items[index], &mut offers[index]);
        if offer.adds_anything() {
            let needed = room_to_import(library, &item.record, &item.log, offer.keep != Keep::Both);
            offer.picked = needed <= room;
            room -= if offer.picked { needed } else { 0 };
        }
    }
}

/// The items' positions: first the games that sheets need, then what was changed most lately, and the trash last.
fn by_claim_on_room(items: &[Item]) -> Vec<usize> {
    let mut order: LiteMap<_, usize> = LiteMap::new();
    for (index, Item { record, .. }) in items.iter().enumerate() {
        order.insert((record.trashed, record.kind() != RecordKind::Game, Reverse(record.modified), index), index);
    }
    order.values().copied().collect()
}

/// Also returns what there was no room for.
pub fn store(
    contents: &Contents,
    offers: &[Offer],
    library: &mut Library,
    old_copies_downloaded: bool,
) -> Result<(Receipt, Contents), Refusal> {
    library.refresh();
    let shelf = library.shelf().clone();
    let open_table = shelf.open_table(&library.settings.get(Setting::Table)).and_then(|id| shelf.get(id));
    let mut chosen = chosen_records(contents, offers, library)?;
    let adventure = chosen.iter_mut().find(|(_, it)| contents.extras.is_adventure && it.kind() == RecordKind::Table);
    let adventure = adventure.map(|(item, record)| {
        *record = onto_the_table(record, open_table.map(|it| &**it), library.rng());
        (record.id, item.record.name().to_owned())
    });
    let mut records: Vec<_> = chosen.iter().map(|(item, record)| (record.clone(), &item.log[..])).collect();
    records.extend(followers(&chosen, contents, &shelf).into_iter().map(|record| (record, &[][..])));
    let label = if offers.iter().any(|offer| offer.chosen_update().is_some()) { "update" } else { "import" };
    let no_room = Import { label, records, unreadable: &contents.unreadable, old_copies_downloaded }.store(library)?;

    let mut receipt = Receipt { restored_extras: restore_extras(&contents.extras, library), ..Receipt::default() };
    if contents.extras.is_backup {
        backups::note_restored(library, &same_as_here(contents, library.shelf()));
    }

    for (item, offer) in contents.items.iter().zip(offers).filter(|(_, offer)| offer.picked && !offer.declined) {
        let stored = chosen.iter().find(|(from, _)| std::ptr::eq(*from, item)).map(|(_, record)| record);
        let id = stored.map_or(item.record.id, |record| record.id);
        if no_room.records.contains(&id) || !item.record.is_a_character() {
            continue;
        }
        receipt.characters.extend(library.shelf().in_use(id).map(|record| record.id));
        receipt.updated.extend(stored.filter(|_| offer.chosen_update().is_some()).map(|record| record.name().into()));
        if id == item.record.id && (stored.is_some() || offer.chosen_update().is_some()) {
            keep_versions(item, stored.is_some() && offer.chosen_update().is_none(), &shelf, library);
        }
    }

    let mut rest = Vec::new();
    for (item, record) in chosen {
        match no_room.records.contains(&record.id) {
            true => rest.push(item.clone()),
            false => receipt.stored.push(record),
        }
    }
    for (item, offer) in contents.items.iter().zip(offers) {
        match shelf.get(item.record.id) {
            Some(mine) if offer.keep == Keep::Mine => receipt.kept_mine.push(mine.name().into()),
            _ if !offer.picked && !offer.declined => rest.push(item.clone()),
            _ => {}
        }
    }

    receipt.adventure = adventure.filter(|(id, _)| !no_room.records.contains(id)).map(|(_, name)| name);
    receipt.left_out = rest.iter().map(|item| item.record.name().into()).collect();
    if !no_room.unreadable.is_empty() {
        receipt.left_out.push(counted(no_room.unreadable.len() as i32, "unreadable record", "unreadable records"));
    }
    Ok((
        receipt,
        Contents {
            items: rest,
            unreadable: no_room.unreadable,
            extras: contents.extras.clone(),
            handed_back: Vec::new(),
            ..*contents
        },
    ))
}

/// Those here that change with a game that is replaced. Whoever came with it has followed it already.
fn followers(chosen: &[(&Item, Record)], contents: &Contents, shelf: &Shelf) -> Vec<Record> {
    let mut after = shelf.clone();
    for (_, record) in chosen {
        if let Body::Game(design) = &record.body {
            // One that is new here has no players.
            let _ = after.redesign(record.id, design);
        }
    }
    let has_come = |id| contents.items.iter().any(|it| it.record.id == id) || chosen.iter().any(|(_, it)| it.id == id);
    let changed = after.all().filter(|it| !has_come(it.id) && shelf.get(it.id) != Some(it));
    changed.map(|it| Record { modified: 0, ..Record::clone(it) }).collect()
}

/// So that the next update knows what has been here. `is_whole` is for one that was stored as it came.
fn keep_versions(item: &Item, is_whole: bool, before: &Shelf, library: &mut Library) {
    let id = item.record.id;
    if !item.sent.version.is_empty() {
        note_received(library, before.get(id).map(|record| &**record), id, &item.sent);
    } else if is_whole && !item.versions.is_empty() {
        restore_versions(library, &item.record, &item.versions);
    }
}

/// The open table with an adventure's encounters added. With none open, a new one.
fn onto_the_table(adventure: &Record, open: Option<&Record>, rng: &mut dyn Rng) -> Record {
    let mut record = open.cloned().unwrap_or_else(|| Record::new(adventure.id, Body::default()));
    if let (Body::Table(table), Body::Table(adventure)) = (&mut record.body, &adventure.body) {
        table.take_in_encounters(adventure, rng);
    }
    Record { modified: 0, ..record }
}

/// In their order of claim on the room. Each has the item that it came from, since a copy has another id and name.
fn chosen_records<'a>(
    contents: &'a Contents,
    offers: &[Offer],
    library: &mut Library,
) -> Result<Vec<(&'a Item, Record)>, Refusal> {
    let mut chosen = Vec::new();
    for index in by_claim_on_room(&contents.items) {
        let (item, offer) = (&contents.items[index], &offers[index]);
        if offer.picked && !offer.declined {
            chosen.extend(as_chosen(contents, item, offer, library)?.map(|record| (item, record)));
        }
    }
    refer_to_copies(&mut chosen)?;
    Ok(chosen)
}

/// What to store for one item, if anything. It is compared afresh, because another tab may have written since.
fn as_chosen(
    contents: &Contents,
    item: &Item,
    offer: &Offer,
    library: &mut Library,
) -> Result<Option<Record>, Refusal> {
    let (theirs, shelf) = (&item.record, library.shelf().clone());
    if let Some((shown, mine)) = offer.chosen_update().zip(shelf.get(theirs.id)) {
        return updated(item, shown, mine, library);
    }
    let mine = match (compare(contents, item, &shelf), shelf.get(theirs.id)) {
        (Comparison::Identical, _) => return Ok(None),
        (Comparison::Differs { .. }, Some(mine)) => mine,
        _ if item.foreign => return Ok(Some(Record { id: RecordId::random(library.rng()), ..theirs.clone() })),
        _ => return Ok(Some(theirs.clone())),
    };
    Ok(match offer.keep {
        Keep::Theirs => Some(in_place_of(mine, item, contents.from_link, library)),
        Keep::Mine => None,
        _ if has_copy_of(&shelf, theirs, !contents.from_link) => None,
        _ => Some(theirs.copy_as(RecordId::random(library.rng()), IMPORTED)),
    })
}

fn updated(item: &Item, shown: &Update, mine: &Record, library: &mut Library) -> Result<Option<Record>, Refusal> {
    let Update { merged, is_old, .. } = Update::of(library, mine, &item.record, &item.sent, &shown.clashes)?;
    let mut record = Record { body: merged, trashed: false, ..mine.clone() };
    if !item.record.portrait.is_empty() && (!is_old || mine.portrait.is_empty()) {
        record.portrait.clone_from(&item.record.portrait);
    }
    if record.private_notes.is_empty() {
        record.private_notes.clone_from(&item.record.private_notes);
    }
    if record == *mine {
        return Ok(None);
    }
    if !item.sent.version.is_empty() {
        record.update = library.rng().random_range(1..u32::MAX);
    }
    // Neither device has had this version, so it is dated as it is stored.
    Ok(Some(Record { modified: 0, ..record }))
}

/// Theirs, with what of mine it could not have brought.
fn in_place_of(mine: &Record, item: &Item, from_link: bool, library: &mut Library) -> Record {
    let mut record = item.record.clone();
    if from_link && record.portrait.is_empty() {
        record.portrait.clone_from(&mine.portrait);
    }
    if record.private_notes.is_empty() {
        record.private_notes.clone_from(&mine.private_notes);
    }
    if library.versions.get(mine.id).is_some() || !item.sent.version.is_empty() {
        record.update = library.rng().random_range(1..u32::MAX);
    }
    record
}

/// Whatever came with a record that is now a copy refers to the copy.
fn refer_to_copies(chosen: &mut [(&Item, Record)]) -> Result<(), Refusal> {
    let copies = chosen.iter().filter(|(item, record)| !item.foreign && record.id != item.record.id);
    let moves: Vec<_> = copies.map(|(item, copy)| (item.record.id.to_string(), copy.id.to_string())).collect();
    for (_, record) in chosen.iter_mut().filter(|_| !moves.is_empty()) {
        let mut content = record.content();
        each_text(&mut content, &mut |text| {
            if let Some((_, new)) = moves.iter().find(|(old, _)| old == text) {
                text.clone_from(new);
            }
        });
        *record = Record::from_content(record.id, record.modified, &content)?;
    }
    Ok(())
}

/// The records that are now just as the file has them.
fn same_as_here(contents: &Contents, shelf: &Shelf) -> Vec<RecordId> {
    let same = contents.items.iter().filter(|item| compare(contents, item, shelf) == Comparison::Identical);
    same.filter(|item| !item.foreign).map(|item| item.record.id).collect()
}

/// A setting that this device has already is left as it is. Says whether there was anything new to see.
fn restore_extras(extras: &Extras, library: &mut Library) -> bool {
    let unset: Vec<_> =
        extras.settings.iter().filter(|(setting, _)| library.settings.get_at(setting).is_empty()).collect();
    unset.iter().for_each(|(setting, value)| library.settings.set_at(setting, value));
    let dice_log = library.logs.as_json(DICE_LOG);
    for (id, lines) in extras.log_lines.iter().filter(|(_, lines)| !lines.is_empty()) {
        if *id == DICE_LOG || library.shelf().get(*id).is_some() {
            library.logs.take_in(*id, lines.clone());
        }
    }
    !unset.is_empty() || library.logs.as_json(DICE_LOG) != dice_log
}
