//! Notices that stay: storage trouble, a clash between tabs, a waiting update.

use crate::browser::{address, device, focus};
use crate::ui::menus::free_room_button;
use crate::ui::prelude::*;
use crate::ui::sharing;

pub fn banners() -> View {
    let put_off = Local::new(false);
    draw(move || {
        let (mut banners, unsaved) = (Vec::new(), *app().unsaved.get());
        if device::can("framed") {
            banners.push(in_a_frame());
        } else if app().storage_blocked {
            let words = "This browser blocks storage, so nothing is saved. Everything works until you close the tab: download a backup before you do.";
            banners.push(banner("banner urgent", words, sharing::backup_buttons()));
        } else if unsaved {
            let words = "Storage is full, so your latest changes or rolls are not saved. They last until this tab closes, which a phone or tablet can do without warning. The earlier version is whole. Free some room, or download a backup.";
            let mut buttons = sharing::backup_buttons();
            buttons.push(free_room_button().into());
            buttons.push(button("Try saving again", || app().update(|library| library.refresh())).into());
            banners.push(banner("banner urgent", words, buttons));
        }
        for notice in app().notices.cloned() {
            let words = notice.clone();
            let dismiss = move || app().notices.update(|notices| notices.retain(|other| *other != notice));
            banners.push(banner("banner urgent", &words, views![button("Dismiss", dismiss)]));
        }
        // An update reloads the page, so it waits while there is anything that a reload would lose.
        if *app().update_is_waiting.get() && !*put_off.get() && !is_unsaved() {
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

fn in_a_frame() -> View {
    let words = "Pipsheet saves nothing inside another site's page, where storage can be lost or read by others. Open it in its own tab. To bring along what is here, import a backup there.";
    // Its own tab may have other storage, and so none of these records.
    let href = || {
        let route = Some(app().visit.get().route.clone()).filter(|route| route.record().is_none());
        format!("{}{}", address::site(), route.unwrap_or(Route::Home).href())
    };
    let own_tab =
        view! { <a class="button primary" href=href target="_blank" rel="noopener">"Open in its own tab"</a> };
    banner("banner urgent", words, views![own_tab.erase(), group(sharing::backup_buttons())])
}

pub fn is_unsaved() -> bool {
    app().storage_blocked || *app().unsaved.get()
}

/// Trouble stays in view as the page scrolls, and leads back to its banner.
pub fn save_status() -> View {
    let trouble = |words| block("saved not", views![button(words, || focus::scroll_back_to(0.0)).class("trouble")]);
    if is_unsaved() {
        trouble("Not saved")
    } else if !app().notices.get().is_empty() {
        trouble("Saved, with a notice")
    } else {
        block("saved", views![span("", "Saved"), span("roomy", " on this device")])
    }
}
