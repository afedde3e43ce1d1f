mod actions;
mod bad_input;
mod files;
mod forum_posts;
mod foundry;
mod foundry_fields;
mod handing_over;
mod known_names;
mod layouts;
mod linking;
mod meanings;
mod other_tools;
mod receiving;
mod samples;
mod stat_blocks;
mod typos;
mod unread;
mod weapon_tables;

use pipsheet::exchange::{Item, read_text};
use pipsheet::storage::Body;
use pipsheet::woin::Character;

fn sheet_of(item: &Item) -> &Character {
    let Body::Woin(character) = &item.record.body else { panic!("not a WOIN character") };
    character
}

const SCORES: &str = "STR 4 AGI 5 END 6 INT 7 LOG 3 WIL 2 CHA 8 LUC 1 REP 9";

fn only_item(text: &str) -> Item {
    let mut items = read_text(text).unwrap().items;
    assert_eq!(items.len(), 1);
    items.remove(0)
}

fn read_one(text: &str) -> Character {
    sheet_of(&only_item(text)).clone()
}

/// An ordinary block that ends with these lines.
fn raider(lines: &str) -> Item {
    only_item(&format!("Raider\nMedium sentient humanoid (5d6)\n{SCORES}\n{lines}"))
}
