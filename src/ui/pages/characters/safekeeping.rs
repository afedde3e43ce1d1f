//! Keeping characters safe: the trash, unreadable records and reminders.

use crate::browser::device;
use crate::storage::{Setting, Unreadable, backups};
use crate::ui::prelude::*;
use crate::ui::records::{by_name, restore};
use crate::ui::sharing;

pub fn trash() -> View {
    let trashed = app().shelf.map(|shelf| by_name(shelf.all().filter(|it| it.trashed)));
    let empty = move || {
        let seen = app().shelf.peek();
        app().change("empty the trash", |draft| {
            draft.shelf.empty_trash_of(&seen);
            Ok(())
        });
        app().say_with_undo(match app().shelf.peek().all().any(|record| record.trashed) {
            true => "Another tab has put more in the trash since. That is still there.",
            false => "The trash is empty. Undo brings it back until you close this tab.",
        });
    };
    let line = |(id, name): &(RecordId, String)| {
        let id = *id;
        actions(views![span("grow", name), button("Restore", move || restore(id)).name(&format!("Restore {name}"))])
    };
    when(
        move || !trashed.get().is_empty(),
        move || {
            let list = draw(move || group(each(trashed.get().iter(), line)));
            block(
                "card",
                views![disclosure(
                    "Trash",
                    false,
                    views![list, actions(views![button("Empty the trash", empty).class("button danger")])]
                )],
            )
        },
    )
}

pub fn unreadable() -> View {
    let kept = app().watch_library(|library| library.unreadable().to_vec());
    // One is discarded only once it has been downloaded, because that cannot be undone.
    let downloaded = Local::new(Vec::<String>::new());
    let line = move |(index, record): (usize, &Unreadable)| {
        let (to_save, to_discard) = (record.clone(), record.clone());
        let download = move || {
            device::download(&format!("pipsheet-unreadable-{}.txt", index + 1), &to_save.text);
            downloaded.update(|keys| keys.push(to_save.key.clone()));
        };
        let discard = button("Discard", move || app().update(|library| library.discard_unreadable(&to_discard)))
            .class("button danger");
        actions(views![
            span("grow", &format!("Record {}: {}", index + 1, record.reason)),
            button("Download", download).name(&format!("Download record {}", index + 1)),
            if downloaded.get().contains(&record.key) { discard.into() } else { nothing() },
        ])
    };
    when(
        move || !kept.get().is_empty(),
        move || {
            let words = "These could not be read. They are kept exactly as they are, and go into every backup.";
            card(
                "Unreadable records",
                views![hint(words), draw(move || group(each(kept.get().iter().enumerate(), line)))],
            )
        },
    )
}

pub fn reminders() -> View {
    let backup_due = app().watch_library(backups::is_due);
    draw(move || {
        let mut banners = Vec::new();
        if *backup_due.get() {
            let later = button("Not this week", || app().update(backups::put_off_reminder)).quiet();
            let words = "You have changes that are in no backup. A browser can clear its storage without asking.";
            banners.push(banner("banner", words, views![group(sharing::backup_buttons()), later]));
        }
        if let Some(how) = how_to_install().filter(|_| app().setting(Setting::InstallHintSeen).is_empty()) {
            let words = &format!(
                "Safari clears sites that go unvisited for a week. To be safe, {how}. The installed app starts empty, so do it early or bring a backup."
            );
            banners.push(banner(
                "banner",
                words,
                views![button("Got it", || app().set_setting(Setting::InstallHintSeen, "yes"))],
            ));
        }
        block("banners", banners)
    })
}

/// `None` in a browser that does not clear an unvisited site.
fn how_to_install() -> Option<&'static str> {
    let ways = [
        ("add-to-home-screen", "tap Share and then Add to Home Screen"),
        ("add-to-dock", "back up after each session or, from macOS 14, choose File and then Add to Dock"),
    ];
    ways.into_iter().find(|(feature, _)| device::can(feature)).map(|(_, how)| how)
}

pub fn offline_note() -> View {
    draw(|| hint(if *app().works_offline.get() { "Ready to work offline." } else { "" }))
}
