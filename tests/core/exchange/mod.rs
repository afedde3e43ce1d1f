mod bad_input;
mod files;
mod other_tools;
mod receiving;

use pipsheet::exchange::{Item, read_text};
use pipsheet::storage::Body;
use pipsheet::woin::Character;

fn sheet_of(item: &Item) -> &Character {
    let Body::Woin(character) = &item.arrival.record.body else { panic!("not a WOIN character") };
    character
}

fn read_one(text: &str) -> Character {
    let items = read_text(text).unwrap().items;
    assert_eq!(items.len(), 1);
    sheet_of(&items[0]).clone()
}
