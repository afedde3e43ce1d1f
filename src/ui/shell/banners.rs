//! Notices that stay: storage trouble, a clash between tabs, a waiting update.

use crate::browser::device;
use crate::ui::prelude::*;
use crate::ui::sharing;
use crate::ui::state::Offline;

pub fn banner(class: &'static str, words: &str, buttons: Vec<View>) -> View {
    let role = if class.contains("urgent") { "alert" } else { "status" };
    view! { <div class=class role=role>{paragraph("", words)} {actions(buttons)}</div> }.erase()
}

pub fn banners() -> View {
    let unsaved = app().status.map(|status| status.unsaved);
    let put_off = Place::local(false);
    let download = || button("Download a backup", sharing::download_backup);
    draw(move || {
        let mut banners = Vec::new();
        if app().storage_blocked {
            let words = "This browser blocks storage, so nothing is saved. Everything works until you close the tab: download a backup before you do.";
            banners.push(banner("banner urgent", words, views![download()]));
        } else if *unsaved.get() {
            let words = "Storage is full, so your latest changes are not saved. They are safe while this tab is open, and the earlier version is whole. Empty the trash or download a backup.";
            banners.push(banner(
                "banner urgent",
                words,
                views![download(), button("Try saving again", || app().update(|library| library.refresh()))],
            ));
        }
        for notice in app().notices.cloned() {
            let words = notice.clone();
            let dismiss = move || app().notices.edit("", |notices| notices.retain(|other| *other != notice));
            banners.push(banner("banner urgent", &words, views![button("Dismiss", dismiss)]));
        }
        // An update reloads the page, so it waits while there is anything that a reload would lose.
        if *app().offline.get() == Offline::UpdateWaiting
            && !*put_off.get()
            && !*unsaved.get()
            && !app().storage_blocked
        {
            let buttons =
                views![button("Update now", device::apply_update), button("Later", move || put_off.set(true)).quiet()];
            banners.push(banner(
                "banner",
                "A new version of Pipsheet is ready. Your characters stay as they are.",
                buttons,
            ));
        }
        block("banners", banners)
    })
}
