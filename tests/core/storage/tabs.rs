use pipsheet::basics::RecordId;
use pipsheet::storage::{FORMAT, Library};
use pipsheet::table::Sheets;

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
            first.work(|draft| draft.shelf.empty_trash_of(&draft.shelf.clone()));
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
    let newer = text.replace(&format!("\"format\":{FORMAT}"), "\"format\":99");
    pipsheet::storage::Store::set(&mut device, &key, &newer).unwrap();
    first.edit(id, |it| it.notes = "mine".into());
    assert_eq!(device.dump()[&key], newer);
    assert!(first.unreadable()[0].reason.contains("newer Pipsheet"));
    assert_eq!(device.tab().names(), ["Ada (this tab's version)"]);
}

#[test]
fn a_command_runs_on_the_newest_stored_record() {
    let (device, mut first, mut second, id) = two_tabs();
    first.hurt(id, 3);
    second.hurt(id, 3);
    assert_eq!((device.tab().woin(id).state.wounds.get(), device.tab().names().len()), (6, 1));
    second.undo();
    assert_eq!(device.tab().woin(id).state.wounds.get(), 3);
}

#[test]
fn a_command_is_refused_or_allowed_by_the_newest_stored_record() {
    let (_, mut first, mut second, id) = two_tabs();
    let spend =
        |tab: &mut Library| tab.run("spend".into(), &mut |draft| draft.shelf.woin_mut(id).unwrap().spend_luck(2));
    assert_eq!(spend(&mut first), Ok(()));
    assert_refused(spend(&mut second), "no Luck dice left");
    first.edit(id, |it| it.new_day());
    assert_eq!(spend(&mut second), Ok(()));
}

#[test]
fn an_unsaved_hit_and_the_same_hit_in_another_tab_are_not_taken_for_one() {
    let (device, mut first, mut second, id) = two_tabs();
    device.fail_after.set(Some(0));
    first.hurt(id, 3);
    second.hurt(id, 3);
    first.refresh();
    assert!(first.take_notices()[0].contains("Both versions are kept"));
}

#[test]
fn an_edit_to_a_row_that_another_tab_deleted_is_kept_and_reported() {
    let (device, mut first, mut second, id) = two_tabs();
    first.edit(id, |it| it.add_skill("knots", 1));
    second.refresh();
    first.edit(id, |it| it.skills.clear());
    second.edit(id, |it| it.skills[0].ranks = 4.into());
    assert_eq!(device.tab().woin(id).skill("knots").ranks, 4);
    assert!(second.take_notices()[0].contains("Both versions are kept"));
}

#[test]
fn typing_against_an_unsaved_edit_makes_one_other_version() {
    let (device, mut first, mut second, id) = two_tabs();
    device.quota.set(Some(device.used() + 100));
    first.edit(id, |it| it.notes = "mine ".repeat(100));
    for length in 1..=12 {
        second.edit(id, |it| it.notes = "theirs, typed"[..length].into());
        first.refresh();
    }
    device.quota.set(None);
    first.refresh();
    let library = device.tab();
    let other = library.records().into_iter().find(|record| record.id != id).unwrap();
    assert_eq!(library.names(), ["Ada", "Ada (other tab's version)"]);
    assert_eq!((library.woin(id).notes.len(), library.woin(other.id).notes.as_str()), (500, "theirs, type"));
}

#[test]
fn the_other_tab_s_version_is_not_overwritten_until_its_copy_is_stored() {
    let (device, mut first, mut second, id) = two_tabs();
    first.edit(id, |it| it.notes = "a long and saved note".into());
    device.fill();
    second.edit(id, |it| it.notes = "short".into());
    assert_eq!((device.tab().woin(id).notes.as_str(), second.is_all_saved()), ("a long and saved note", false));
}
