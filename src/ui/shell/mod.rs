//! What surrounds every screen: the top bar, notices, the dialog and the keyboard. Only it knows every page.

mod banners;
mod dialog;
mod double_tap;
mod listeners;
mod routing;

use crate::browser::focus;
use crate::ui::prelude::*;

pub fn shell() -> View {
    listeners::listen();
    let shield = double_tap::Shield::new();
    view! {
        <header class="top-bar">
            {View::from(button("Skip to the content", || focus::focus("h1")).class("button skip"))}
            {link("brand", &Route::Home, views![block("logo", views![pips(5)]), span("", "Pipsheet")])}
            <nav aria-label="Pages">{draw(navigation)}</nav>
            {draw(banners::save_status)}
        </header>
        <main>{banners::banners()} {switch(|| app().visit.cloned(), |visit| routing::page(&visit.route))}</main>
        {dialog::dialog(|| shield.view())}
    }
    .erase()
}

fn navigation() -> View {
    let here = match &app().visit.get().route {
        Route::Sheet(_) | Route::Game(_) | Route::Build(_) | Route::Pack(_) | Route::Shared(_) => Route::Home,
        Route::Compendium(_) => Route::Compendium(Query::default()),
        Route::Dice(_) => Route::Dice(Query::default()),
        other => other.clone(),
    };
    let pages = [
        ("Characters", Route::Home),
        ("Table", Route::Table),
        ("Compendium", Route::Compendium(Query::default())),
        ("Dice", Route::Dice(Query::default())),
        ("Rules", Route::Rules),
        ("Settings", Route::Settings),
        ("About", Route::About),
    ];
    group(each(pages, |(name, route)| {
        view! { <a href=route.href() aria-current={(route == here).then_some("page")}>{name}</a> }.erase()
    }))
}
