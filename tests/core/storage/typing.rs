use pipsheet::basics::RecordId;
use pipsheet::storage::{Draft, Edit, Library, MAX_FIELD};
use pipsheet::table::Sheets;

use crate::support::*;

fn type_name(library: &mut Library, id: RecordId, burst: u32, name: &str) {
    let mut rename = |draft: &mut Draft| {
        draft.shelf.woin_mut(id).unwrap().name = name.into();
        Ok(())
    };
    library.stage(Edit { label: "change Name", burst: Some(burst) }, &mut rename).unwrap();
}

#[test]
fn a_keystroke_touches_no_storage_until_it_is_flushed_and_a_stay_is_one_step() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named(""));
    let before = device.dump();
    device.reads.set(0);
    type_name(&mut library, id, 1, "A");
    type_name(&mut library, id, 1, "Ad");
    assert_eq!((device.reads.get(), library.woin(id).name.as_str(), device.dump()), (0, "Ad", before));
    library.flush();
    assert_eq!(device.tab().names(), ["Ad"]);
    type_name(&mut library, id, 1, "Ada");
    assert_eq!((library.undo().as_deref(), library.woin(id).name.as_str()), (Some("change Name (Ada)"), ""));
}

#[test]
fn whatever_comes_next_saves_the_keystrokes_first() {
    let next: [fn(&mut Library, RecordId); 4] = [
        |library, id| library.hurt(id, 1),
        |library, id| library.edit(id, |it| it.hook = "x".into()),
        |library, _| library.refresh(),
        |library, _| library.look_at(None),
    ];
    for next in next {
        let device = Device::default();
        let mut library = device.tab();
        let id = library.add_woin(named(""));
        type_name(&mut library, id, 1, "Ada");
        next(&mut library, id);
        assert_eq!(device.tab().names(), ["Ada"]);
    }
}

#[test]
fn keystrokes_past_a_limit_are_taken_back_with_a_notice() {
    let mut library = Device::default().tab();
    let id = library.add_woin(named("Ada"));
    type_name(&mut library, id, 1, &"a".repeat(MAX_FIELD + 1));
    library.flush();
    assert_eq!(library.names(), ["Ada"]);
    assert!(library.take_notices()[0].contains("50,000"));
}
