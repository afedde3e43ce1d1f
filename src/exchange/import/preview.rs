//! An import from the moment that it is read until it is stored, with what the player has chosen for each record.

use super::comparison::Comparison;
use super::contents::Contents;
use super::offer::{Keep, Offer, offer, offer_with_update};
use super::reading::{read_file, read_text};
use super::receipt::Receipt;
use super::storing::{pick_what_fits, store};
use crate::basics::{RecordId, Refusal, counted, refuse};
use crate::exchange::handover::Update;
use crate::exchange::item::Item;
use crate::exchange::pasted::Meaning;
use crate::storage::{Body, Library, NewActions, Record, Shelf};
use crate::woin::Character;
use crate::woin::pack::Content;

const LOST_LETTERS: &str = "Some letters are lost, and show as �. A file that was saved as Windows-1252 (ANSI) does that: \
                            save it as UTF-8, and import it again.";

/// What has been read, and not yet stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportPreview {
    contents: Contents,
    /// The items from other tools, before any correction.
    as_read: Vec<Item>,
    /// The positions of those that the player has corrected.
    corrected: Vec<usize>,
    /// One for each of the items.
    pub offers: Vec<Offer>,
    /// What was wrong with any of the files.
    pub problems: Vec<String>,
    /// Not everything fits, so the player is asked to pick.
    pub short_of_room: bool,
}

impl ImportPreview {
    /// Reads a paste or a link.
    pub fn of_text(text: &str, library: &Library) -> Result<Self, Refusal> {
        Ok(Self::of(read_text(text)?, library))
    }

    /// Reads files, each with its name, as one. A file that cannot be read blocks no other.
    pub fn of_files(files: &[(String, Result<String, Refusal>)], library: &Library) -> Result<Self, Refusal> {
        let (mut read, mut problems) = (Vec::new(), Vec::new());
        for (name, text) in files {
            let about_it = |words: &str| if files.len() == 1 { words.to_owned() } else { format!("{name}: {words}") };
            match text.as_ref().map_err(Refusal::clone).and_then(|text| Ok((text, read_file(text)?))) {
                Ok((text, contents)) => {
                    problems.extend(text.contains(char::REPLACEMENT_CHARACTER).then(|| about_it(LOST_LETTERS)));
                    read.push(contents);
                }
                Err(refusal) => problems.push(about_it(&refusal.0)),
            }
        }
        match read.into_iter().reduce(Contents::join) {
            Some(contents) => {
                let preview = Self::of(contents, library);
                Ok(Self { problems: [problems, preview.problems].concat(), ..preview })
            }
            None => refuse(problems.join(" ")),
        }
    }

    pub fn of(mut contents: Contents, library: &Library) -> Self {
        let problems = contents.open_hand_back(library);
        let mut offers: Vec<Offer> =
            contents.items.iter().map(|item| offer_with_update(&contents, item, library)).collect();
        pick_what_fits(&contents, &mut offers, library);
        Self {
            as_read: contents.items.iter().map(|it| if it.foreign { it.clone() } else { Item::default() }).collect(),
            short_of_room: offers.iter().any(|offer| !offer.picked),
            contents,
            offers,
            problems,
            ..Self::default()
        }
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    /// Answers one clash of the character at this position.
    pub fn answer(&mut self, index: usize, clash: usize, take_theirs: bool, library: &Library) {
        let Some((item, offer)) = self.contents.items.get(index).zip(self.offers.get_mut(index)) else { return };
        let Some((update, mine)) = offer.update.as_mut().zip(library.shelf().get(item.record.id)) else { return };
        update.clashes.get_mut(clash).into_iter().for_each(|clash| clash.takes_theirs = take_theirs);
        if let Ok(answered) = Update::of(library, mine, &item.record, &item.sent, &update.clashes) {
            *update = answered;
        }
    }

    /// Whether it only brings characters that are here up to date.
    pub fn is_an_update(&self) -> bool {
        let characters =
            || self.contents.items.iter().zip(&self.offers).filter(|(item, _)| item.record.is_a_character());
        let is_updated = |offer: &Offer| {
            offer.chosen_update().is_some() && (self.contents.from_link || offer.comparison != Comparison::Identical)
        };
        characters().next().is_some() && characters().all(|(_, offer)| is_updated(offer))
    }

    /// The one character that it holds, if storing it leaves nothing to decide or to be warned of.
    pub fn plain_arrival(&self) -> Option<RecordId> {
        let is_plain = |offer: &Offer| match (offer.chosen_update(), &offer.comparison) {
            (Some(update), _) => update.clashes.is_empty() && update.warnings.is_empty(),
            (None, Comparison::Differs { .. }) => offer.keep == Keep::Mine,
            (None, _) => true,
        };
        let mut characters = self.contents.items.iter().filter(|item| item.record.is_a_character());
        let only = characters.next().filter(|_| characters.next().is_none())?;
        (self.problems.is_empty() && !self.short_of_room && self.offers.iter().all(is_plain)).then_some(only.record.id)
    }

    pub(crate) fn drop_printed(&mut self, index: usize) {
        self.contents.items.get_mut(index).into_iter().for_each(Item::drop_printed);
    }

    /// The WOIN character at this position, to be corrected before it is stored.
    pub fn sheet_mut(&mut self, index: usize) -> Option<&mut Character> {
        self.corrected.extend((!self.corrected.contains(&index)).then_some(index));
        self.foreign_sheet(index)
    }

    /// Puts a form's version of that character in its place.
    pub fn correct(&mut self, index: usize, sheet: Character) {
        if self.sheet_mut(index).map(|old| *old = sheet).is_some() {
            self.contents.items[index].name_new_rows();
        }
    }

    /// Says what one of an item's unread pieces is.
    pub fn give_meaning(&mut self, index: usize, at: usize, meaning: Meaning) {
        if self.foreign_sheet(index).is_some() {
            self.contents.items[index].give_meaning(at, meaning);
        }
    }

    /// Matches the attack or the exploit that it has become to the packs.
    pub fn link_meaning(&mut self, index: usize, at: usize, content: &Content) {
        self.contents.items.get_mut(index).into_iter().for_each(|item| item.link_meaning(at, content));
    }

    fn foreign_sheet(&mut self, index: usize) -> Option<&mut Character> {
        let item = self.contents.items.get_mut(index).filter(|item| item.foreign)?;
        if let Body::Woin(sheet) = &mut item.record.body { Some(sheet) } else { None }
    }

    /// Whether it holds another version of a record that is here, and either of the two is from before actions.
    /// They would seem to differ in what nobody has changed.
    pub fn waits_for_actions(&self, shelf: &Shelf) -> bool {
        let waits = |theirs: &Record| {
            shelf.get(theirs.id).is_some_and(|mine| mine.is_from_before_actions() || theirs.is_from_before_actions())
        };
        self.contents.items.iter().any(|item| !item.foreign && waits(&item.record))
    }

    /// Compares everything afresh. The library has gained its own already.
    pub fn gain_actions(&mut self, new: &NewActions, library: &Library) {
        let Self { mut contents, problems, .. } = std::mem::take(self);
        for item in &mut contents.items {
            item.record.with_actions(new).into_iter().for_each(|record| item.record = record);
        }
        *self = Self { problems, ..Self::of(contents, library) };
    }

    /// Matches whatever came from another tool to the packs, and compares it afresh with what is here.
    pub fn link_to(&mut self, content: &Content, shelf: &Shelf) {
        for index in 0..self.offers.len() {
            if let Some(matched) = self.foreign_sheet(index).map(|sheet| content.link(sheet)) {
                self.contents.items[index].name_new_rows();
                let picked = self.offers[index].picked;
                self.offers[index] =
                    Offer { matched, picked, ..offer(&self.contents, &self.contents.items[index], shelf) };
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
                self.contents.items[index].clone_from(&earlier.contents.items[at]);
                self.corrected.extend(earlier.corrected.contains(&at).then_some(index));
                self.offers[index].declined = earlier.offers[at].declined;
            }
        }
        unclaimed.iter().all(|old| !earlier.corrected.contains(old))
    }

    /// After a paste has been edited: in a creature that is read afresh, the lines that are still there keep their meanings.
    pub fn keep_meanings(&mut self, earlier: &Self, content: Option<&Content>) {
        let changed = |of: &Self, beside: &Self| -> Vec<usize> {
            (0..of.as_read.len()).filter(|&at| !beside.as_read.contains(&of.as_read[at])).collect()
        };
        let (olds, news) = (changed(earlier, self), changed(self, earlier));
        for (place, &index) in news.iter().enumerate() {
            let has_its_name = |old: &&usize| earlier.as_read[**old].record.name() == self.as_read[index].record.name();
            // Its name may be what was edited.
            let in_its_place = olds.get(place).filter(|_| olds.len() == news.len());
            let old = in_its_place.filter(has_its_name).or(olds.iter().find(has_its_name)).or(in_its_place);
            if let Some((item, old)) =
                self.contents.items.get_mut(index).zip(old.and_then(|&at| earlier.contents.items.get(at)))
            {
                item.keep_meanings(old, content);
            }
        }
    }

    /// Such as "2 lines not understood", of the creatures that are wanted. Blank for none.
    pub fn unread_in_words(&self) -> String {
        let wanted = self.contents.items.iter().zip(&self.offers).filter(|(_, offer)| !offer.declined);
        match wanted.map(|(item, _)| item.pasted.lines_not_understood()).sum::<usize>() {
            0 => String::new(),
            lines => format!("{} not understood", counted(lines as i32, "line", "lines")),
        }
    }

    /// Those that are wanted, if every one is a WOIN sheet from another tool, which can be a foe or a pack's creature.
    pub fn creatures(&self) -> Option<Vec<&Character>> {
        let wanted = self.contents.items.iter().zip(&self.offers).filter(|(_, offer)| !offer.declined);
        let sheets = wanted.map(|(item, _)| match &item.record.body {
            Body::Woin(sheet) if item.foreign => Some(&**sheet),
            _ => None,
        });
        sheets.collect::<Option<Vec<_>>>().filter(|sheets| !sheets.is_empty())
    }

    /// Stores what is picked, as one undo step. Whatever is left out stays in the preview, to be picked again.
    pub fn store(&mut self, library: &mut Library, old_copies_downloaded: bool) -> Result<Receipt, Refusal> {
        if !self.offers.is_empty() && self.offers.iter().all(|offer| offer.declined) {
            return refuse("Everything is left out, so there is nothing to add.");
        }
        let (receipt, rest) = store(&self.contents, &self.offers, library, old_copies_downloaded)?;
        *self = Self { short_of_room: true, ..Self::of(rest, library) };
        Ok(receipt)
    }
}
