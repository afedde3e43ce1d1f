//! What surrounds every screen: the top bar, notices, the dialog and the keyboard.

mod banners;
mod dialog;
mod listeners;

pub use banners::banner;

use super::prelude::*;
use super::{about, dice_page, home, rules_page, sharing, sheet, table};
use crate::browser::focus;

pub fn shell() -> View {
    listeners::listen();
    view! {
        <header class="top-bar">
            {View::from(button("Skip to the content", || focus::focus("h1")).class("button skip"))}
            {link("brand", &Route::Home, views![block("logo", views![pips(5)]), span("", "Pipsheet")])}
            <nav aria-label="Pages">{draw(navigation)}</nav>
            {draw(save_status)}
        </header>
        <main>{banners::banners()} {switch(|| app().visits.get().to_string(), screen)}</main>
        {dialog::dialog()}
    }
    .erase()
}

fn navigation() -> View {
    let here = match &*app().route.get() {
        Route::Sheet(_) | Route::Game(_) | Route::Shared(_) => Route::Home,
        Route::Dice(_) => Route::Dice(String::new()),
        other => other.clone(),
    };
    let pages = [
        ("Characters", Route::Home),
        ("Table", Route::Table),
        ("Dice", Route::Dice(String::new())),
        ("Rules", Route::Rules),
        ("About", Route::About),
    ];
    group(each(pages, |(name, route)| {
        view! { <a href=route.href() aria-current={(route == here).then_some("page")}>{name}</a> }.erase()
    }))
}

fn save_status() -> View {
    if app().storage_blocked || app().status.get().unsaved {
        block("saved not", views![span("", "Not saved")])
    } else {
        block("saved", views![span("", "Saved"), span("roomy", " on this device")])
    }
}

fn screen() -> View {
    let (title, view) = match Route::clone(&app().route.peek()) {
        Route::Home => ("Characters", home::home()),
        Route::Sheet(id) | Route::Game(id) => return sheet::sheet(id),
        Route::Table => ("Table", table::table_page()),
        Route::Dice(query) => ("Dice", dice_page::dice_page(&query)),
        Route::Rules => ("Rules", rules_page::rules_page()),
        Route::About => ("About", about::about()),
        Route::Shared(data) => ("Shared character", sharing::shared_page(&data)),
        Route::Unknown => ("Not found", sheet::not_here(None)),
    };
    focus::set_title(title);
    view
}
