//! Classes on `<html>`, for styles that depend on what the page holds. A `:has()` that high up would have the browser
//! restyle much of the page after every change.

use leptos::prelude::Owner;

use super::*;

/// `<html>` has the class for as long as this view is on the page.
#[inline(never)]
pub fn page_class(class: &'static str) -> View {
    let classes = app().page_classes;
    classes.update(|all| all.push(class));
    // A page is built before the one that it replaces is dropped, so both may have asked for it.
    Owner::on_cleanup(move || {
        classes.update(|all| _ = all.iter().position(|&it| it == class).map(|at| all.remove(at)))
    });
    nothing()
}

/// The same, while something holds.
pub fn page_class_when(holds: impl Fn() -> bool + Send + Sync + 'static, class: &'static str) -> View {
    when(holds, move || page_class(class))
}
