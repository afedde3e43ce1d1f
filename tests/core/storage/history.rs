//! Each record's History has a length of its own.

use pipsheet::basics::RecordId;
use pipsheet::exchange::{Keep, export_file, read_text};
use pipsheet::storage::{HISTORY_LENGTH, Library, Reason, RestorePoint, Store};
use pipsheet::woin::{Character, Exploit};

use super::keeping::wordy;
use crate::support::*;

/// Each record is changed on each of that many new days, and its `player` is the day's number.
fn play(device: &Device, library: &mut Library, ids: &[RecordId], days: usize) {
    for day in 1..=days {
        device.wait(DAY);
        ids.iter().for_each(|&id| {
            library.edit(id, |it| (it.player, it.hook) = (day.to_string(), device.now.get().to_string()))
        });
    }
}

fn of_size(characters: usize) -> Character {
    Character {
        exploits: vec![Exploit { text: "t".repeat(10_000), ..Exploit::default() }; characters / 10_000],
        ..named("Large")
    }
}

#[test]
fn a_history_has_the_latest_ten_points() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("Ada"));
    let old_file = read_text(&export_file(&library, id, &Default::default())).unwrap();
    play(&device, &mut library, &[id], 15);
    let days = |library: &Library| -> Vec<String> {
        let day =
            |point| library.restore_points.read(point).unwrap().content()["data"]["player"].as_str().unwrap().into();
        library.restore_points.of(id).iter().map(day).collect()
    };
    assert_eq!(days(&library).join(" "), "14 13 12 11 10 9 8 7 6 5");
    library.take(&old_file, Some(Keep::Theirs)).unwrap();
    assert_eq!(days(&library).join(" "), "15 14 13 12 11 10 9 8 7 6");
}

#[test]
fn a_large_record_shortens_only_its_own_history() {
    for (size, kept) in [(60_000, 3), (170_000, 1), (410_000, 1)] {
        let device = Device::default();
        let mut library = device.tab();
        let party = [(); 6].map(|()| library.add_woin(wordy(6000)));
        play(&device, &mut library, &party, 7);
        let before = party.map(|id| library.restore_points.of(id));
        let large = library.add_woin(of_size(size));
        play(&device, &mut library, &[large], 5);
        assert_eq!((before[0].len(), library.restore_points.of(large).len()), (7, kept));
        assert_eq!(party.map(|id| library.restore_points.of(id)), before);
    }
}

#[test]
fn where_room_is_short_no_point_is_taken_and_none_is_lost() {
    let shortages: [fn(&Device, &mut Library); 2] = [
        |_, library| _ = library.add_woin(of_size(2_100_000)),
        |device, _| device.quota.set(Some(device.used() + 100_000)),
    ];
    for shorten in shortages {
        let device = Device::default();
        let mut library = device.tab();
        let id = library.add_woin(wordy(6000));
        play(&device, &mut library, &[id], 2);
        let before = library.restore_points.of(id);
        assert_eq!((before.len(), library.restore_points.is_paused()), (2, false));
        shorten(&device, &mut library);
        play(&device, &mut library, &[id], 3);
        assert_eq!(library.restore_points.of(id), before);
        assert!(library.is_all_saved() && library.restore_points.is_paused());
    }
}

#[test]
fn a_longer_history_from_an_earlier_release_is_not_cut_back() {
    let mut device = Device::default();
    let record = device.tab().add_woin(named("Ada"));
    let text = device.dump().into_values().next().unwrap();
    for at in 0..3 * HISTORY_LENGTH as i64 {
        device.set(&RestorePoint { record, at, reason: Reason::Day }.key(), &text).unwrap();
    }
    let mut library = device.tab();
    play(&device, &mut library, &[record], 1);
    assert_eq!(library.restore_points.of(record).len(), 3 * HISTORY_LENGTH);
}
