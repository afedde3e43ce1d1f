use pipsheet::basics::RecordId;
use pipsheet::storage::Library;

use crate::support::*;

/// Neither tab is told of the other's writes, as when one sleeps.
fn two_tabs() -> (Device, Library, Library, RecordId) {
    let device = Device::default();
    let mut first = device.tab();
    let id = first.add_woin(named("Ada"));
    let second = device.tab();
    (device, first, second, id)
}

#[test]
fn edits_to_different_fields_and_rows_both_survive() {
    let (device, mut first, mut second, id) = two_tabs();
    first.edit(id, |it| it.name = "Bo".into());
    first.edit(id, |it| it.add_skill("knots", 1));
    second.edit(id, |it| it.state.wounds = 3.into());
    second.edit(id, |it| it.add_skill("oars", 2));
    first.refresh();
    let sheet = device.tab().woin(id);
    assert_eq!((sheet.name.as_str(), sheet.state.wounds.get(), sheet.skills.len()), ("Bo", 3, 2));
    assert_eq!((first.woin(id), second.take_notices().len()), (sheet, 0));
}

#[test]
fn a_clash_keeps_both_versions_and_says_so() {
    let (device, mut first, mut second, id) = two_tabs();
    first.edit(id, |it| it.name = "Bo".into());
    second.edit(id, |it| it.name = "Cy".into());
    assert_eq!(device.tab().names(), ["Bo (other tab's version)", "Cy"]);
    assert!(second.take_notices()[0].contains("Both versions are kept"));
}

#[test]
fn a_deleted_sheet_stays_deleted() {
    for emptied in [false, true] {
        let (device, mut first, mut second, id) = two_tabs();
        first.work(|draft| draft.shelf.trash(id).unwrap());
        if emptied {
            first.work(|draft| draft.shelf.empty_trash());
        }
        second.edit(id, |it| it.name = "Late".into());
        let records = device.tab().records();
        assert_eq!(records.iter().map(|it| (it.name(), it.trashed)).collect::<Vec<_>>(), [("Late", true)]);
    }
}

#[test]
fn a_record_that_a_newer_tab_wrote_is_never_rewritten() {
    let (mut device, mut first, _, id) = two_tabs();
    let (key, text) = device.dump().into_iter().next().unwrap();
    let newer = text.replace("\"format\":1", "\"format\":99");
    pipsheet::storage::Store::set(&mut device, &key, &newer).unwrap();
    first.edit(id, |it| it.notes = "mine".into());
    assert_eq!(device.dump()[&key], newer);
    assert!(first.unreadable()[0].reason.contains("newer Pipsheet"));
    assert_eq!(device.tab().names(), ["Ada (this tab's version)"]);
}
