//! Fetching the packs for the sheets from before actions, once a page shows one.

use std::cell::OnceCell;
use std::rc::Rc;

use leptos::prelude::Effect;
use leptos::task::spawn_local;

use super::content::{built_in, fetch_pack};
use crate::storage::{NewActions, Record, Shelf};
use crate::ui::prelude::*;

/// Gives them to everything that is stored. `None` if the packs cannot be had, and then the next visit tries again.
pub async fn gain_actions() -> Option<Rc<NewActions>> {
    thread_local!(static FETCHED: OnceCell<Rc<NewActions>> = const { OnceCell::new() });
    let new = match FETCHED.with(|it| it.get().cloned()) {
        Some(new) => new,
        None => Rc::new(NewActions::new(built_in().await.ok()?, fetch_pack("release-2").await?)),
    };
    FETCHED.with(|it| _ = it.set(new.clone()));
    app().update(|library| library.gain_actions(&new));
    Some(new)
}

/// A table, or the page of one of its foes, can draw on any record.
fn waiting_on(route: &Route, shelf: &Shelf) -> Vec<RecordId> {
    let own = route.record().filter(|&id| shelf.get(id).is_some());
    let is_shown = |record: &Record| match own {
        Some(id) => id == record.id,
        None => matches!(route, Route::Table | Route::Sheet(_)) && !record.trashed,
    };
    shelf.all().filter(|it| is_shown(it) && it.is_from_before_actions()).map(|it| it.id).collect()
}

#[wasm_split_helpers::wasm_split(later, fallible)]
fn start_gaining() -> Result<(), wasm_split_helpers::SplitLoaderError> {
    spawn_local(async { drop(gain_actions().await) });
    Ok(())
}

pub fn watch_for_sheets_from_before_actions() {
    let waiting = Live::new(|| waiting_on(&app().visit.get().route, &app().shelf.get()));
    Effect::new(move || {
        if !waiting.get().is_empty() {
            spawn_local(async { drop(start_gaining().await) });
        }
    });
}
