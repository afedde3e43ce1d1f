//! When room is short, nothing stored makes way, and what does not fit waits.

use pipsheet::basics::RecordId;
use pipsheet::exchange::{backup_file, read_text};
use pipsheet::sheet::{LogEntry, Past};
use pipsheet::storage::{BUDGET, Body, Library, Replay, Setting, space};

use super::keeping::wordy;
use crate::support::*;

fn roll(number: usize) -> LogEntry {
    LogEntry { title: number.to_string(), detail: "d".repeat(100), ..LogEntry::default() }
}

#[test]
fn rolls_that_do_not_fit_are_unsaved_until_there_is_room_and_push_out_no_other_tab_s() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("Ada"));
    device.quota.set(Some(device.used() + 250));
    (0..4).for_each(|number| _ = library.log_roll(id, roll(number)));
    assert_eq!((library.is_all_saved(), library.log(id, 9).len(), device.tab().log(id, 9).len()), (false, 4, 1));
    assert_eq!(read_text(&backup_file(&library)).unwrap().items[0].log.len(), 4);

    device.quota.set(None);
    device.tab().log_roll(id, roll(4));
    library.refresh();
    let titles: Vec<String> = device.tab().log(id, 9).into_iter().map(|entry| entry.title).collect();
    assert_eq!((library.is_all_saved(), titles.concat().as_str()), (true, "43210"));
}

/// A full device, with one character who has 100 rolls and a restore point.
fn full_device() -> (Device, Library, RecordId) {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(wordy(5000));
    device.wait(DAY);
    library.edit(id, |it| it.name = "Ada".into());
    (0..100).for_each(|number| _ = library.log_roll(id, roll(number)));
    device.fill();
    (device, library, id)
}

fn give_portrait(library: &mut Library, id: RecordId) {
    library.work(|draft| draft.shelf.get_mut(id).unwrap().portrait = "data:image/png;base64,AAAA".into());
}

#[test]
fn neither_a_log_nor_a_history_makes_way_for_a_longer_note_or_a_new_roll() {
    let changes: [fn(&mut Library, RecordId); 4] = [
        |library, id| library.edit(id, |it| it.notes = "n".repeat(6000)),
        |library, id| library.edit(id, |it| it.notes = "n".repeat(22_000)),
        |library, id| _ = library.log_roll(id, roll(100)),
        give_portrait,
    ];
    for change in changes {
        let (device, mut library, id) = full_device();
        let before = device.changes.get();
        change(&mut library, id);
        assert_eq!((library.is_all_saved(), device.changes.get()), (false, before));
        device.quota.set(None);
        library.refresh();
        assert!(library.is_all_saved());
        assert_eq!((device.tab().records(), device.tab().log(id, 200)), (library.records(), library.log(id, 200)));
    }
}

#[test]
fn two_tabs_that_cannot_save_write_nothing_even_where_a_part_would_fit() {
    let (device, first, id) = full_device();
    device.quota.set(Some(device.used() + 200));
    let (mut tabs, before) = ([first, device.tab()], device.changes.get());
    for (index, tab) in tabs.iter_mut().enumerate() {
        tab.edit(id, |it| it.notes = index.to_string().repeat(49_000));
        give_portrait(tab, id);
    }
    tabs.iter_mut().for_each(Library::refresh);
    assert_eq!((tabs.map(|tab| tab.is_all_saved()), device.changes.get()), ([false; 2], before));
}

#[test]
fn every_character_keeps_200_rolls() {
    let device = Device::default();
    let mut library = device.tab();
    let ids = [(); 6].map(|()| library.add_woin(named("Ada")));
    for number in 0..205 {
        ids.iter().for_each(|&id| _ = library.log_roll(id, LogEntry { changes: "c".repeat(300), ..roll(number) }));
    }
    assert_eq!(ids.map(|id| device.tab().log(id, 999).len()), [200; 6]);
    assert_eq!(library.log(ids[0], 999)[199].title, "5");
}

#[test]
fn the_whole_keeps_to_its_budget() {
    let (device, mut library, id) = full_device();
    device.quota.set(None);
    (0..56).for_each(|_| _ = library.add_woin(wordy(45_000)));
    assert!(device.used() <= BUDGET && !library.unsaved().is_empty());
    assert_eq!(space::usage(&library).total(), device.used());
    assert_eq!((library.log(id, 999).len(), library.restore_points.of(id).len()), (100, 1));
}

#[test]
fn clearing_a_log_or_a_history_saves_what_was_waiting_and_can_be_undone() {
    for (index, words, left) in [(0, "clear Roll log of Ada", (0, 1)), (1, "clear History of Ada", (100, 0))] {
        let (device, mut library, id) = full_device();
        let kept = |library: &Library| (library.log(id, 999).len(), library.restore_points.of(id).len());
        library.edit(id, |it| it.notes = "n".repeat(6000));
        let pasts: Vec<Past> = space::largest_pasts(&library, 9).into_iter().map(|(past, _)| past).collect();
        assert_eq!(pasts, [Past::Log(id), Past::History(id)]);
        library.look_at(Some(id));
        space::clear(&mut library, pasts[index]);
        assert_eq!((library.is_all_saved(), kept(&device.tab())), (true, left));

        // The note has taken the room, so what comes back has to wait in its turn.
        assert_eq!((library.undo_for(Some(id)), library.is_all_saved()), (Replay::Done(words.into()), false));
        device.quota.set(None);
        library.refresh();
        assert_eq!((library.is_all_saved(), kept(&device.tab())), (true, (100, 1)));
        library.redo();
        assert_eq!(kept(&device.tab()), left);
    }
}

#[test]
fn an_imported_log_that_does_not_fit_is_unsaved_and_not_cut_short() {
    let (_, source, id) = full_device();
    let device = Device::default();
    device.quota.set(Some(10_000));
    let mut library = device.tab();
    library.take(&read_text(&backup_file(&source)).unwrap(), None).unwrap();
    assert_eq!((library.is_all_saved(), library.log(id, 999)), (false, source.log(id, 999)));
}

#[test]
fn a_setting_that_does_not_fit_holds_in_the_tab_and_is_stored_later() {
    let device = Device::default();
    let mut library = device.tab();
    device.fill();
    library.settings.set(Setting::Theme, "dark");
    library.refresh();
    assert_eq!(library.settings.get(Setting::Theme), "dark");
    device.quota.set(None);
    library.refresh();
    assert_eq!(device.tab().settings.get(Setting::Theme), "dark");
}

#[test]
fn emptying_ten_times_the_trash_asks_ten_times_as_much_of_the_store() {
    let reads = |count: usize| {
        let device = Device::default();
        let mut library = device.tab();
        library.work(|draft| {
            for _ in 0..count {
                let id = draft.add(Body::Woin(named("Guard").into()));
                draft.shelf.trash(id).unwrap();
            }
        });
        device.reads.set(0);
        library.work(|draft| draft.shelf.empty_trash_of(&draft.shelf.clone()));
        assert!(library.records().is_empty());
        device.reads.get()
    };
    assert!(reads(300) <= 10 * reads(30));
}
