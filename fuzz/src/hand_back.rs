//! Any bytes as a hand-back, and as one player's changes in a hand-back that is otherwise sound.

use pipsheet::basics::RecordId;
use pipsheet::exchange::{ImportPreview, version_to_send};
use pipsheet::storage::{Body, Library, MemoryStore, Moment, Record, parse_json};
use pipsheet::woin;

use crate::{dice, link_to};

const ID: RecordId = RecordId::fixed(1);

pub fn use_up(bytes: &[u8]) {
    let mut library = Library::open(Box::new(MemoryStore::default()), Box::new(Moment::default), dice());
    let put = |library: &mut Library, sheet: woin::Character| {
        let mut put = |draft: &mut pipsheet::storage::Draft| {
            draft.shelf.put(Record::new(ID, Body::Woin(sheet.clone().into())));
            Ok(())
        };
        library.change("edit".into(), &mut put).expect("the example can be stored");
    };
    put(&mut library, woin::example());
    let sent = version_to_send(&mut library, ID);
    let mut played = woin::example();
    (played.state.wounds, played.gear[2].quantity) = (4.into(), 1.into());
    put(&mut library, played);

    let mut links = vec![link_to(bytes, '5')];
    // A sheet with those fields, under a version that follows the one that was sent, so that it reaches the merge.
    if let Some(changes) = str::from_utf8(bytes).ok().and_then(|text| parse_json(text).ok()) {
        let mut envelope = Record::new(ID, Body::Woin(woin::example().into())).envelope();
        for (name, value) in changes.as_object().into_iter().flatten() {
            envelope["data"][name] = value.clone();
        }
        envelope["version"] = sent.to_json();
        envelope["version"]["table"] = 2.into();
        links.push(link_to(format!("[{envelope}]").as_bytes(), '1'));
    }
    for link in links {
        if let Ok(mut preview) = ImportPreview::of_text(&format!("#/shared/{link}"), &library) {
            _ = preview.store(&mut library, false);
        }
    }
    assert!(library.is_all_saved() && library.unreadable().is_empty());
}
