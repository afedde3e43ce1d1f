use pipsheet::exchange::{Keep, backup_file, read_text};
use pipsheet::storage::*;
use pipsheet::table::Sheets;
use pipsheet::woin::{Character, Gear};
use proptest::prelude::*;

use super::edits::*;
use crate::support::*;

pub fn wordy(characters: usize) -> Character {
    Character { notes: "n".repeat(characters), ..named("Wordy") }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_is_saved_reads_back(edits in any_edits(20)) {
        let device = Device::default();
        let mut library = device.tab();
        furnish(&mut library);
        edits.iter().for_each(|edit| library.work(|draft| edit.on_shelf(draft)));
        prop_assert_eq!(device.tab().records(), library.records());
    }

    #[test]
    fn when_any_one_write_fails_each_record_is_whole_old_or_new(edits in any_edits(5), importing: bool) {
        let source = Device::default();
        furnish(&mut source.tab());
        let old = without_dates(&source.tab());
        let mut elsewhere = Device::holding(&source.dump()).tab();
        elsewhere.work(|draft| edits.iter().for_each(|edit| edit.on_shelf(draft)));
        let contents = read_text(&backup_file(&elsewhere)).unwrap();
        for write in 0.. {
            let device = Device::holding(&source.dump());
            device.wait(20_002 * DAY);
            let mut library = device.tab();
            device.fail_after.set(Some(write));
            if !importing {
                library.work(|draft| edits.iter().for_each(|edit| edit.on_shelf(draft)));
            } else if library.take(&contents, Some(Keep::Theirs)).is_err() {
                prop_assert_eq!(&without_dates(&device.tab()), &old);
            }
            let (never_failed, reopened, new) = (device.fail_after.take().is_some(), device.tab(), without_dates(&library));
            prop_assert!(reopened.unreadable().is_empty());
            prop_assert!(without_dates(&reopened).iter().all(|record| old.contains(record) || new.contains(record)));
            library.refresh();
            prop_assert_eq!(without_dates(&device.tab()), new);
            if never_failed {
                break;
            }
        }
    }
}

#[test]
fn with_storage_full_the_old_record_stands_and_the_edit_waits() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("Ada"));
    device.fill();
    let before = device.dump();
    library.edit(id, |it| it.notes = "unsaved words".into());
    assert_eq!((device.dump(), library.unsaved()), (before, vec![id]));
    assert!(backup_file(&library).contains("unsaved words"));
    device.quota.set(None);
    library.refresh();
    assert_eq!((device.tab().woin(id).notes.as_str(), library.unsaved()), ("unsaved words", vec![]));
}

#[test]
fn each_day_s_first_change_keeps_a_restore_point() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("first"));
    for (wait, name) in [(0, "Monday"), (DAY, "morning"), (0, "Tuesday"), (DAY, "Wednesday")] {
        device.wait(wait);
        library.edit(id, |it| it.name = name.into());
    }
    let name = |point: &RestorePoint| library.restore_points.read(point).unwrap().name().to_owned();
    assert_eq!(library.restore_points.of(id).iter().map(name).collect::<Vec<_>>(), ["Tuesday", "Monday"]);
}

#[test]
fn an_unreadable_record_is_kept_and_blocks_no_other() {
    let damages: [fn(&str) -> String; 5] = [
        |text| text[..text.len() / 2].into(),
        |text| text.replace(&format!("\"format\":{FORMAT}"), &format!("\"format\":{}", FORMAT + 1)),
        |text| text.replace("\"grade\":5", "\"grade\":-5"),
        |text| text.replace("\"grade\"", "\"grand\""),
        |_| "null".into(),
    ];
    for (damage, reason) in damages.into_iter().zip(["cut off", "newer", "grade: -5", "grand", "no format"]) {
        let mut device = Device::default();
        let [id, other] = ["Ada", "Bo"].map(|name| device.tab().add_woin(named(name)));
        let key = Slot::Record.key_for(id);
        let damaged = damage(&device.get(&key).unwrap());
        device.set(&key, &damaged).unwrap();
        device.set("another-app", "x").unwrap();
        let mut library = device.tab();
        library.edit(other, |it| it.name = "Cy".into());
        assert_eq!(
            (library.names(), device.get(&key), device.get("another-app")),
            (vec!["Cy".into()], Some(damaged), Some("x".into()))
        );
        assert!(library.unreadable()[0].reason.contains(reason), "{}", library.unreadable()[0].reason);
    }
}

#[test]
fn an_edit_past_a_limit_is_refused_whole() {
    let mut library = Device::default().tab();
    let id = library.add_woin(wordy(MAX_FIELD));
    type Edit = fn(&mut Shelf, pipsheet::basics::RecordId);
    let edits: [(Edit, &str); 4] = [
        (|shelf, id| shelf.woin_mut(id).unwrap().notes.push('n'), "50,000 characters"),
        (|shelf, id| shelf.woin_mut(id).unwrap().gear = vec![Gear::default(); 501], "500 rows"),
        (|shelf, id| shelf.get_mut(id).unwrap().portrait = "https://example.invalid/a.png".into(), "embedded"),
        (|shelf, id| shelf.get_mut(id).unwrap().portrait = "data:image/svg+xml;base64,AA".into(), "embedded"),
    ];
    let before = library.records();
    for (edit, words) in edits {
        let mut work = |draft: &mut Draft| {
            edit(&mut draft.shelf, id);
            Ok(())
        };
        assert_refused(library.change("edit".into(), &mut work), words);
        assert_eq!(library.records(), before);
    }
}
