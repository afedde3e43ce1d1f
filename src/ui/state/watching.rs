//! Leptos can miss a redraw. When a view reads `b` and then `a`, and `b` is derived from `a`, checking `b` brings `a` up
//! to date without telling the view; if `b` then turns out the same, nothing is redrawn. A memo is always told, so
//! each view that reads several values also reads one memo over them all.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::{ArcMemo, Get, Owner};
use leptos::reactive::graph::{AnySubscriber, Observer, Subscriber, ToAnySubscriber};

use super::live::Source;

thread_local! {
    /// The view that is being drawn, and what it has read so far.
    static DRAWING: RefCell<(Option<AnySubscriber>, Vec<Arc<Source>>)> = RefCell::default();
}

pub(super) fn note_read(reader: &AnySubscriber, source: &Arc<Source>) {
    DRAWING.with_borrow_mut(|(view, read)| {
        if view.as_ref() == Some(reader) && !read.iter().any(|known| Arc::ptr_eq(known, source)) {
            read.push(source.clone());
        }
    });
}

/// Draws a view, and makes sure that it is drawn again when anything that it has read changes.
pub fn watching<T>(draw: impl FnOnce() -> T) -> T {
    let outer = DRAWING.replace((Observer::get(), Vec::new()));
    let drawn = draw();
    let (_, read) = DRAWING.replace(outer);
    if read.len() > 1 {
        watch(read);
    }
    drawn
}

fn watch(read: Vec<Arc<Source>>) {
    let changes = AtomicU32::new(0);
    let all = ArcMemo::new(move |_| {
        read.iter().for_each(|source| _ = source.holder.get());
        changes.fetch_add(1, Ordering::Relaxed)
    });
    all.try_get();
    Owner::on_cleanup(move || all.clear_sources(&all.to_any_subscriber()));
}
