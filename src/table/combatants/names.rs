//! No two at a table go by one name: those who would are numbered.

use super::combatant::Combatant;
use super::copy::{Occupant, Seat, Seats};
use super::sheet::Sheets;
use crate::basics::{Refusal, RowId, Rows, refuse, same_name};

const HIGHEST: i32 = 999;

impl Seat {
    /// What a field for their name holds: the title, but untrimmed, and blank if they have none.
    pub fn typed_name(&self) -> String {
        match &self.occupant {
            Occupant::Name(name) | Occupant::Saved { name, .. } => name.clone(),
            Occupant::Copy { sheet, .. } => self.numbered(sheet.sheet().name()),
        }
    }

    /// A copy then goes by this alone, with no number. A saved character is renamed on their sheet.
    fn rename(&mut self, typed: String) {
        match &mut self.occupant {
            Occupant::Name(name) => *name = typed,
            Occupant::Saved { .. } => {}
            Occupant::Copy { number, sheet, .. } => {
                *number = 0.into();
                sheet.set(sheet.sheet().clone().named(typed));
            }
        }
    }

    fn set_number(&mut self, to: i32) {
        match &mut self.occupant {
            Occupant::Name(name) => *name = format!("{} {to}", name.trim()),
            Occupant::Saved { .. } => {}
            Occupant::Copy { number, .. } => *number = to.into(),
        }
    }
}

/// The number in a title that is `name` and a number. The name alone counts as the first.
fn number_in(title: &str, name: &str) -> Option<i32> {
    if same_name(title, name) {
        return Some(1);
    }
    let (stem, number) = title.rsplit_once(' ')?;
    number.parse().ok().filter(|_| same_name(stem, name))
}

/// Numbers one seat after all the others of its name, if there are any. A first one that had no number gets 1.
pub(in crate::table) fn number_last(seats: &mut Seats, seat: RowId, sheets: &dyn Sheets) {
    let Some(name) = seats.with(sheets).get(seat).map(|it| it.name().to_owned()) else { return };
    let others: Vec<(RowId, String)> =
        seats.with(sheets).all().filter(|it| it.id != seat).map(|it| (it.id, it.title())).collect();
    let taken: Vec<i32> = others.iter().filter_map(|(_, title)| number_in(title, &name)).collect();
    let Some(&last) = taken.iter().max() else { return };

    let free = (last.clamp(1, HIGHEST) + 1..=HIGHEST).chain(2..).find(|number| !taken.contains(number));
    let first = others.iter().find(|(_, title)| same_name(title, &name)).map(|(id, _)| *id);
    let one_is_free = taken.iter().filter(|&&number| number == 1).count() == 1;
    for it in seats.iter_mut() {
        if it.id == seat {
            it.set_number(free.unwrap_or(HIGHEST));
        } else if Some(it.id) == first
            && one_is_free
            && matches!(it.occupant, Occupant::Copy { number, .. } if number.get() == 0)
        {
            it.set_number(1);
        }
    }
}

/// Numbers whoever has come by a name that others have, as by a template or by typing. One who had it `before` keeps it.
pub(in crate::table) fn number_apart(seats: &mut Seats, before: &Seats, sheets: &dyn Sheets) {
    let keeps_its_name = |it: &Combatant| {
        it.saved_id().is_some() || before.with(sheets).get(it.id).is_some_and(|was| was.title() == it.title())
    };
    let (kept, renamed): (Vec<_>, Vec<_>) = seats.with(sheets).all().partition(keeps_its_name);
    let (mut titles, mut to_number) = (Vec::new(), Vec::new());
    for it in kept.iter().chain(&renamed) {
        let title = it.title().to_lowercase();
        let has_no_number = !keeps_its_name(it) && it.copy().is_some() && it.title() == it.name();
        to_number.extend((has_no_number || titles.contains(&title) && it.saved_id().is_none()).then_some(it.id));
        titles.push(title);
    }
    to_number.into_iter().for_each(|seat| number_last(seats, seat, sheets));
}

impl Seats {
    /// Refuses a name that someone else at the table goes by.
    pub fn rename(&mut self, seat: RowId, typed: String, sheets: &dyn Sheets) -> Result<(), Refusal> {
        let is_taken = self.with(sheets).all().any(|it| it.id != seat && same_name(&it.title(), &typed));
        if is_taken {
            return refuse(format!("{} is at the table already. Give this one another name.", typed.trim()));
        }
        self.row_mut(seat).ok_or("They have left the table.")?.rename(typed);
        Ok(())
    }

    /// How many copies go by this name.
    pub fn copies_of(&self, name: &str) -> usize {
        self.iter().filter_map(Seat::copy).filter(|copy| same_name(copy.sheet().name(), name)).count()
    }
}
