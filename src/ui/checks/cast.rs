//! Who takes part in a task or a challenge.

use std::sync::Arc;

use crate::basics::Row;
use crate::ui::prelude::*;

/// Rows can come and go only where the kind allows more than one number of them. `add` is given the label for Undo.
pub fn cast_list<R: Data + Row>(
    list: Place<Vec<R>>,
    noun: &'static str,
    (fewest, most): (usize, usize),
    add: impl Fn(&str) + Send + Sync + 'static,
    member: impl Fn(Member<R>) -> Vec<View> + Send + Sync + 'static,
) -> View {
    let ids = row_ids(list);
    let fields_of = move |id: RowId| {
        let index = ids.map(move |ids| ids.iter().position(|other| *other == id).unwrap_or(0));
        member(Member { row: list.row(id), id, index })
    };
    if fewest == most {
        return block("rows", views![for_ids(ids, move |id| block("row", views![fields(fields_of(id))]))]);
    }
    let remove = Arc::new(move |id, label: &str| remove_row(list, id, label));
    editable_list(ListParts { noun, ids, fields: Box::new(fields_of), add: Box::new(add), remove, swap: None })
}

/// One of the cast, and where they stand in it.
pub struct Member<R> {
    pub row: Place<R>,
    pub id: RowId,
    pub index: Live<usize>,
}

/// A saved character, or else someone typed in.
pub struct Identity {
    pub label: &'static str,
    pub character: Place<Option<RecordId>>,
    pub characters: Live<Vec<(RecordId, String)>>,
    /// The option for someone with no sheet, their name, and the field for what they roll.
    pub typed: &'static str,
    pub name: Place<String>,
    pub figure: Box<dyn Thunk<View>>,
}

pub fn identity(Identity { label, character, characters, typed, name, figure }: Identity) -> View {
    group(views![
        block("who", views![optional_id_field(label, character, typed, characters)]),
        when(move || character.get().is_none(), move || group(views![text_field("Called", name), figure.run()]))
    ])
}
