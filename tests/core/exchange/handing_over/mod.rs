//! A character goes between a player and a game master, and what each has done stands.

mod at_random;
mod codes;
mod hand_backs;
mod updates;

use pipsheet::basics::{Decimal, RecordId};
use pipsheet::exchange::*;
use pipsheet::lucky::{self, Points, READY_MADE, Roster};
use pipsheet::storage::*;
use pipsheet::woin::{self, Attribute, Character, Gear};

use super::receiving::both_have;
use crate::support::*;

const POTION: &str = "Healing potion";

/// She has 25 XP, 100 gold, 28 health and two potions.
fn wren() -> Character {
    let mut wren = Character { name: "Wren".into(), currency: "gold".into(), ..woin::example() };
    wren.money = Decimal::whole(100);
    wren.set_health(Some(28));
    give(&mut wren, POTION, 2);
    wren
}

fn both_have_wren() -> (Library, Library, RecordId) {
    both_have(Body::Woin(wren().into()))
}

/// As the app does it: a stack grows, and goes when it is used up.
fn give(sheet: &mut Character, name: &str, count: i32) {
    match sheet.gear.iter().position(|it| it.name == name) {
        Some(at) if sheet.gear[at].quantity.get() + count == 0 => _ = sheet.gear.remove(at),
        Some(at) => sheet.gear[at].quantity.shift(count),
        None => sheet.gear.push(Gear { quantity: count.into(), ..Gear::named(name) }),
    }
}

fn count(sheet: &Character, name: &str) -> i32 {
    sheet.belongings().iter().filter(|(_, it)| it.title() == name).map(|(_, it)| it.count()).sum()
}

fn pay(sheet: &mut Character, gold: u16) {
    sheet.receive_money(Decimal::whole(gold)).unwrap();
}

fn hand_back(master: &mut Library, party: &[RecordId]) -> String {
    format!("#/shared/{}", HandBack::of(master, party).unwrap().data)
}

fn update_from(text: &str, library: &Library) -> Update {
    let preview = ImportPreview::of_text(text, library).unwrap();
    assert!(preview.is_an_update(), "{:?}", preview.problems);
    preview.offers.last().unwrap().chosen_update().unwrap().clone()
}

fn questions(update: &Update) -> Vec<String> {
    update.clashes.iter().map(|it| format!("{}: {} there, {} here", it.what, it.there, it.here)).collect()
}

/// As an earlier release sent it, with no word of its version.
fn old_link(library: &Library, id: RecordId) -> String {
    format!("#/shared/{}", link_data(library.shelf(), id, &Ancestry::default()).unwrap())
}
