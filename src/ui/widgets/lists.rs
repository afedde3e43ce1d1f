//! Lists of rows that can be edited.

use std::sync::Arc;

use super::*;
use crate::basics::Row;
use crate::browser::focus::focus_soon;

/// A longer list is edited a page at a time, which keeps typing quick and what lies below it in reach.
const PAGE: usize = 25;

pub fn row_ids<R: Data + Row>(list: Place<Vec<R>>) -> Live<Vec<RowId>> {
    list.map(|rows| rows.iter().map(Row::id).collect())
}

/// A view for each row, kept while the row is there so that typing holds its focus.
pub fn rows<R: Data + Row>(
    list: Place<Vec<R>>,
    view: impl Fn(Place<R>, RowId) -> View + Send + Sync + 'static,
) -> View {
    for_ids(row_ids(list), move |id| view(list.row(id), id))
}

pub fn remove_row<R: Data + Row>(list: Place<Vec<R>>, id: RowId, label: &str) {
    list.edit(label, |rows| rows.retain(|row| row.id() != id));
}

/// The parts of an editable list that do not depend on the type of its rows.
pub struct ListParts {
    pub noun: &'static str,
    pub ids: Live<Vec<RowId>>,
    pub fields: Box<dyn Fn(RowId) -> Vec<View> + Send + Sync>,
    /// Both are given the label for Undo.
    pub add: Box<dyn Fn(&str) + Send + Sync>,
    pub remove: Remove,
    /// Makes two rows change places, in a list whose order matters.
    pub swap: Option<Swap>,
}

type Remove = Arc<dyn Fn(RowId, &str) + Send + Sync>;

type Swap = Arc<dyn Fn([RowId; 2]) + Send + Sync>;

pub fn swap_in<R: Data + Row>(list: Place<Vec<R>>) -> Option<Swap> {
    Some(Arc::new(move |pair| {
        list.edit("reorder", |rows| {
            if let [Some(one), Some(other)] = pair.map(|id| rows.iter().position(|row| row.id() == id)) {
                rows.swap(one, other);
            }
        })
    }))
}

/// Rows of fields, each with a way to remove it, over a button that adds one.
pub fn row_list<R: Data + Row>(
    list: Place<Vec<R>>,
    noun: &'static str,
    new_row: impl Fn() -> R + Send + Sync + 'static,
    fields: impl Fn(Place<R>, RowId) -> Vec<View> + Send + Sync + 'static,
) -> View {
    editable_list(ListParts {
        noun,
        ids: row_ids(list),
        fields: Box::new(move |id| fields(list.row(id), id)),
        add: Box::new(move |label| list.edit(label, |rows| rows.push(new_row()))),
        remove: Arc::new(move |id, label| remove_row(list, id, label)),
        swap: swap_in(list),
    })
}

#[inline(never)]
pub fn editable_list(ListParts { noun, ids, fields: fields_of, add, remove, swap }: ListParts) -> View {
    let list = format!("list-{}", serial());
    let (last_row, add_button) =
        (format!("#{list} > .row:has(+ .actions) :is(input, select)"), format!("#{list} > .actions > .add"));
    let (page, count) = (Local::new(0), ids.map(Vec::len));
    let shown =
        ids.map(move |ids| ids.chunks(PAGE).nth(page_within(*page.get(), ids.len())).unwrap_or_default().to_vec());
    let (reordering, can_reorder) = (Local::new(false), swap.is_some());
    let within = list.clone();
    let row = move |id: RowId| {
        let (remove, add_button, swap, within) = (remove.clone(), add_button.clone(), swap.clone(), within.clone());
        let position = ids.map(move |ids| ids.iter().position(|other| *other == id).unwrap_or(0) + 1);
        let removal = draw(move || {
            if let Some(swap) = swap.as_ref().filter(|_| *reordering.get() && *count.get() > 1) {
                return movers(noun, &within, &ids.get(), *position.get() - 1, swap, page);
            }
            let (remove, add_button) = (remove.clone(), add_button.clone());
            let action = move || {
                remove(id, &format!("remove {noun}"));
                app().offer_undo();
                crate::browser::focus::keep_near(&add_button);
            };
            icon_button(Icon::Trash, &format!("Remove {noun} {}", position.get()), action).quiet().into()
        });
        block("row", views![fields(fields_of(id)), removal])
    };
    let add = button(&format!("Add {noun}"), move || {
        add(&format!("add {noun}"));
        page.set(usize::MAX);
        focus_soon(last_row.clone());
    });
    let reorder = draw(move || {
        let toggle =
            button("Reorder", move || reordering.set(!*reordering.peek())).name(&format!("Reorder {noun} rows"));
        if can_reorder && *count.get() > 1 { toggle.quiet().pressed(*reordering.get()).into() } else { nothing() }
    });
    let parts =
        views![pager(noun, count, page), for_ids(shown, row), actions(views![add.class("button add"), reorder])];
    view! { <div class="rows" id=list>{group(parts)}</div> }.erase()
}

/// Up and Down, for the row at `at`. The focus and the page follow the row.
fn movers(noun: &str, list: &str, ids: &[RowId], at: usize, swap: &Swap, page: Local<usize>) -> View {
    let mover = |(picture, way, to): (Icon, &str, usize)| {
        let (pair, swap) = (ids.get(at).zip(ids.get(to)).map(|(&one, &other)| [one, other]), swap.clone());
        let name_at = |at: usize| format!("Move {noun} {} {way}", at.wrapping_add(1));
        let moved = format!("#{list} > .row > .movers > [aria-label='{}']", name_at(to));
        let action = move || {
            pair.into_iter().for_each(&*swap);
            page.set(to / PAGE);
            focus_soon(moved.clone());
        };
        icon_button(picture, &name_at(at), action).disabled(pair.is_none()).into()
    };
    block("movers", each([(Icon::Up, "up", at.wrapping_sub(1)), (Icon::Down, "down", at + 1)], mover))
}

fn page_within(page: usize, rows: usize) -> usize {
    page.min(rows.saturating_sub(1) / PAGE)
}

fn pager(noun: &'static str, count: Live<usize>, page: Local<usize>) -> View {
    draw(move || {
        let rows = *count.get();
        if rows <= PAGE {
            return nothing();
        }
        let turn_to = |to: usize| {
            let span = format!("{}–{}", to * PAGE + 1, rows.min((to + 1) * PAGE));
            let pressed = to == page_within(*page.get(), rows);
            button(&span, move || page.set(to)).name(&format!("{span}: {noun} rows")).pressed(pressed).into()
        };
        block("pager", each(0..rows.div_ceil(PAGE), turn_to))
    })
}
