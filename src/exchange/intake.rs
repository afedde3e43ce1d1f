//! An import from the moment that it is read until it is stored, with what the player has chosen for each record.

use std::cmp::Reverse;

use litemap::LiteMap;

use super::offer::offer;
use super::parcel::{Contents, unpack, unpack_bytes};
use super::play_state::combine;
use super::review::{arrivals, substance};
use super::{Decision, Item, Keep, Offer, Parcel, Receipt};
use crate::basics::{Refusal, counted, refuse};
use crate::storage::{Arrival, Body, DICE_LOG, Delivery, Library, Record, RecordKind, Shelf};
use crate::woin::Character;
use crate::woin::pack::Content;

/// What has been read, and not yet stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Intake {
    contents: Contents,
    /// The items from other tools, before any correction.
    as_read: Vec<Item>,
    /// The positions of those that the player has corrected.
    corrected: Vec<usize>,
    /// One for each of the parcel's items.
    pub offers: Vec<Offer>,
    /// Why any of several files could not be read.
    pub refusals: Vec<String>,
    /// Not everything fits, so the player is asked to pick.
    pub short_of_room: bool,
}

impl Intake {
    /// Reads a paste or a link.
    pub fn of_text(text: &str, library: &Library) -> Result<Self, Refusal> {
        Ok(Self::of(unpack(text)?, library))
    }

    /// Reads files, each with its name, as one. A file that cannot be read blocks no other.
    pub fn of_files(files: &[(String, Result<Vec<u8>, Refusal>)], library: &Library) -> Result<Self, Refusal> {
        let (mut all, mut refusals) = (Contents::default(), Vec::new());
        for (name, bytes) in files {
            match bytes.as_ref().map_err(Refusal::clone).and_then(|bytes| unpack_bytes(bytes)) {
                Ok(contents) => join(&mut all, contents),
                Err(refusal) if files.len() == 1 => refusals.push(refusal.0),
                Err(refusal) => refusals.push(format!("{name}: {refusal}")),
            }
        }
        if refusals.len() == files.len() {
            refuse(refusals.join(" "))
        } else {
            Ok(Self { refusals, ..Self::of(all, library) })
        }
    }

    fn of(contents: Contents, library: &Library) -> Self {
        let offers = contents.parcel.items.iter().map(|item| offer(&contents, item, library.shelf())).collect();
        let as_read =
            contents.parcel.items.iter().map(|it| if it.foreign { it.clone() } else { Item::default() }).collect();
        let mut intake = Self { contents, as_read, offers, ..Self::default() };
        intake.pick_what_fits(library);
        intake
    }

    /// The records that were read.
    pub fn parcel(&self) -> &Parcel {
        &self.contents.parcel
    }

    /// Whether it brings settings or rolls that belong to no record.
    pub(crate) fn has_extras(&self) -> bool {
        let extras = &self.contents.extras;
        !extras.settings.is_empty() || extras.log_lines.iter().any(|(id, lines)| *id == DICE_LOG && !lines.is_empty())
    }

    pub(crate) fn drop_printed(&mut self, index: usize) {
        self.contents.parcel.items.get_mut(index).into_iter().for_each(Item::drop_printed);
    }

    /// The WOIN character at this position, to be corrected before it is stored.
    pub fn sheet_mut(&mut self, index: usize) -> Option<&mut Character> {
        self.corrected.extend((!self.corrected.contains(&index)).then_some(index));
        self.foreign_sheet(index)
    }

    fn foreign_sheet(&mut self, index: usize) -> Option<&mut Character> {
        let item = self.contents.parcel.items.get_mut(index).filter(|item| item.foreign)?;
        if let Body::Woin(sheet) = &mut item.arrival.record.body { Some(sheet) } else { None }
    }

    /// Matches whatever came from another tool to the packs, and compares it afresh with what is here.
    pub fn link_to(&mut self, content: &Content, shelf: &Shelf) {
        for index in 0..self.offers.len() {
            if let Some(matched) = self.foreign_sheet(index).map(|sheet| sheet.link_to(content)) {
                let picked = self.offers[index].picked;
                self.offers[index] =
                    Offer { matched, picked, ..offer(&self.contents, &self.parcel().items[index], shelf) };
            }
        }
    }

    /// After a paste has been edited: a creature that reads as it did is still corrected, or left out.
    /// Says whether that is all of them: one whose own text has changed is read afresh.
    pub fn keep_corrections(&mut self, earlier: &Self) -> bool {
        let mut unclaimed: Vec<usize> = (0..earlier.as_read.len()).collect();
        for (index, item) in self.as_read.iter().enumerate().filter(|(_, item)| item.foreign) {
            if let Some(at) =
                unclaimed.iter().position(|&old| earlier.as_read[old] == *item).map(|at| unclaimed.remove(at))
            {
                self.contents.parcel.items[index].clone_from(&earlier.parcel().items[at]);
                self.corrected.extend(earlier.corrected.contains(&at).then_some(index));
                self.offers[index].declined = earlier.offers[at].declined;
            }
        }
        unclaimed.iter().all(|old| !earlier.corrected.contains(old))
    }

    /// Those that are wanted, if every one is a WOIN sheet from another tool, which can be a foe or a pack's creature.
    pub fn creatures(&self) -> Option<Vec<&Character>> {
        let wanted = self.parcel().items.iter().zip(&self.offers).filter(|(_, offer)| !offer.declined);
        let sheets = wanted.map(|(item, _)| match &item.arrival.record.body {
            Body::Woin(sheet) if item.foreign => Some(&**sheet),
            _ => None,
        });
        sheets.collect::<Option<Vec<_>>>().filter(|sheets| !sheets.is_empty())
    }

    fn pick_what_fits(&mut self, library: &Library) {
        let (items, mut room) = (&self.contents.parcel.items, library.space_used().room());
        for index in by_claim_on_room(items) {
            if !self.offers[index].adds_anything() {
                continue;
            }
            let (record, offer) = (&items[index].arrival.record, &mut self.offers[index]);
            let replaced = library.shelf().get(record.id).filter(|_| offer.keep != Keep::Both);
            let needed = record.weight().saturating_sub(replaced.map_or(0, |old| old.weight()));
            offer.picked = needed <= room;
            room -= if offer.picked { needed } else { 0 };
            self.short_of_room |= !offer.picked;
        }
    }

    /// Stores what is picked, as one undo step. Whatever is left out stays in the intake, to be picked again.
    pub fn store(&mut self, library: &mut Library, old_copies_downloaded: bool) -> Result<Receipt, Refusal> {
        if !self.offers.is_empty() && self.offers.iter().all(|offer| offer.declined) {
            return refuse("Everything is left out, so there is nothing to add.");
        }
        library.refresh();
        let shelf = library.shelf().clone();
        let (picked, decisions) = self.as_chosen(&shelf);
        let arriving = arrivals(&picked, &decisions, &shelf, library.rng())?;
        let no_room = library.import_what_fits(&Delivery {
            arrivals: arriving.iter().map(|(_, arrival)| arrival.clone()).collect(),
            unreadable: picked.unreadable.clone(),
            old_copies_downloaded,
        })?;

        let mut receipt = Receipt { restored_extras: self.restore_extras(library), ..Receipt::default() };
        let mut rest = Parcel { items: Vec::new(), unreadable: no_room.unreadable, ..picked };
        for (item, Arrival { record, .. }) in arriving {
            match no_room.records.contains(&record.id) {
                true => rest.items.push(item.clone()),
                false => receipt.stored.push(record),
            }
        }
        for (item, offer) in self.parcel().items.iter().zip(&self.offers) {
            match shelf.get(item.arrival.record.id) {
                Some(mine) if offer.keep == Keep::Mine => receipt.kept_mine.push(mine.name().into()),
                _ if !offer.picked && !offer.declined => rest.items.push(item.clone()),
                _ => {}
            }
        }
        receipt.left_out = rest.items.iter().map(|item| item.arrival.record.name().into()).collect();
        if !rest.unreadable.is_empty() {
            receipt.left_out.push(counted(rest.unreadable.len() as i32, "unreadable record", "unreadable records"));
        }
        let rest = Contents { parcel: rest, extras: self.contents.extras.clone() };
        *self = Self { short_of_room: true, ..Self::of(rest, library) };
        Ok(receipt)
    }

    /// The picked items, as the player wants them, in their order of claim on the room.
    fn as_chosen(&self, shelf: &Shelf) -> (Parcel, Vec<Decision>) {
        let (mut parcel, mut decisions) = (Parcel { items: Vec::new(), ..self.parcel().clone() }, Vec::new());
        for index in by_claim_on_room(&self.parcel().items)
            .into_iter()
            .filter(|&index| self.offers[index].picked && !self.offers[index].declined)
        {
            let (mut item, offer) = (self.parcel().items[index].clone(), &self.offers[index]);
            let mine = shelf.get(item.arrival.record.id).filter(|_| offer.keep == Keep::TheirBuild);
            if let Some(combined) = mine.and_then(|mine| combine(&item.arrival.record, mine)) {
                // Neither device has had this version, so it is dated as it is stored.
                item.arrival.record = Record { modified: 0, ..combined };
            }
            parcel.items.push(item);
            decisions.push(offer.keep.decision());
        }
        (parcel, decisions)
    }

    /// A setting that this device has already is left as it is. Says whether there was anything new to see.
    fn restore_extras(&self, library: &mut Library) -> bool {
        let extras = &self.contents.extras;
        let unset: Vec<_> =
            extras.settings.iter().filter(|(setting, _)| library.setting_at(setting).is_empty()).collect();
        unset.iter().for_each(|(setting, value)| library.set_setting_at(setting, value));
        let dice_log = library.log_as_json(DICE_LOG);
        for (id, lines) in extras.log_lines.iter().filter(|(_, lines)| !lines.is_empty()) {
            if *id == DICE_LOG || library.shelf().get(*id).is_some() {
                library.take_in_log(*id, lines.clone());
            }
        }
        !unset.is_empty() || library.log_as_json(DICE_LOG) != dice_log
    }
}

/// The items' positions: first the games that sheets need, then what was changed most lately, and the trash last.
fn by_claim_on_room(items: &[Item]) -> Vec<usize> {
    let mut order: LiteMap<_, usize> = LiteMap::new();
    for (index, Item { arrival: Arrival { record, .. }, .. }) in items.iter().enumerate() {
        order.insert((record.trashed, record.kind() != RecordKind::Game, Reverse(record.modified), index), index);
    }
    order.values().copied().collect()
}

fn join(all: &mut Contents, Contents { parcel, extras }: Contents) {
    all.parcel.source = if all.parcel.source.is_empty() { parcel.source } else { "Several files" };
    all.parcel.from_link |= parcel.from_link;
    all.parcel.unreadable.extend(parcel.unreadable);
    let earlier = all.parcel.items.len();
    for mut item in parcel.items {
        let record = &item.arrival.record;
        let same_id =
            all.parcel.items[..earlier].iter().find(|known| known.arrival.record.id == record.id && !item.foreign);
        // Two characters bring the one game. A second version of a record comes in beside the first.
        if same_id.is_none_or(|known| substance(&known.arrival.record, true) != substance(record, true)) {
            item.foreign |= same_id.is_some();
            all.parcel.items.push(item);
        }
    }
    all.extras.is_backup |= extras.is_backup;
    all.extras.settings.extend(extras.settings);
    all.extras.log_lines.extend(extras.log_lines);
}
