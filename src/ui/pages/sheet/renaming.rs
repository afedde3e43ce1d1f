use crate::storage::{Named, Renaming};
use crate::ui::prelude::*;

/// The field for a name that other fields hold. They follow it as it is typed.
pub fn name_field(label: &str, sheet: RecordId, row: Named, name: Live<String>) -> Field {
    let renaming = Local::new(None::<Renaming>);
    // A name that was cleared, and left for a moment, is still the same renaming.
    let begin = move || {
        if renaming.peek().is_none() || !name.peek().trim().is_empty() {
            renaming.set(Some(Renaming::begin(&app().shelf.peek(), sheet, row)));
        }
    };
    let place = app().across_records(name, move |draft, typed| {
        Option::as_ref(&renaming.peek())
            .ok_or("That is no longer there, so nothing was changed.")?
            .apply(&mut draft.shelf, typed)
    });
    text_field(label, *place).on_start(begin)
}
