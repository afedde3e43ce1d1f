//! What release 2 stored gains the actions of its entries.

use std::sync::LazyLock;

use pipsheet::basics::{RecordId, Saved, without_row_ids};
use pipsheet::exchange::{Comparison, ImportPreview};
use pipsheet::storage::{Body, Library, NewActions, read_envelope};
use pipsheet::woin::pack::Pack;
use pipsheet::woin::{Character, Exploit, Size, Stat};
use serde_json::{Value, json};

use crate::building::{CONTENT, pack_json};
use crate::support::*;

static CHANGED: LazyLock<Value> = LazyLock::new(|| pack_json("release-2"));
static NEW: LazyLock<NewActions> = LazyLock::new(|| NewActions::new(CONTENT.clone(), Pack::read(&CHANGED).unwrap()));

const FENNA: &str = "504e281f-537f-4ffe-9e43-dbd9d2f648f8";
const TABLE: &str = "0777480d-b7c0-4abe-aa26-e09bfabf2ca9";

fn rows(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn like<'a>(list: &'a Value, row: &Value, field: &str) -> Option<&'a Value> {
    rows(list).iter().find(|it| it[field] == row[field])
}

fn without(row: &Value, fields: &[&str]) -> Value {
    row.as_object().unwrap().clone().into_iter().filter(|(name, _)| !fields.contains(&name.as_str())).collect()
}

/// The sheet of one of today's creatures, as release 2 had it.
fn as_it_was(creature: &Value) -> Value {
    let (now, changed) = (&creature["sheet"], like(&CHANGED["creatures"], creature, "key").map(|it| &it["sheet"]));
    let mut sheet = without(now, &["armor", "exploits"]);
    let ability =
        |it| without(changed.and_then(|old| like(&old["exploits"], it, "name")).unwrap_or(it), &["actions", "by_hand"]);
    sheet["exploits"] = rows(&now["exploits"]).iter().map(ability).filter(|it| it["off"] != true).collect();
    if let Some(old) = changed {
        let weapons = rows(&now["weapons"]).iter().map(|it| like(&old["weapons"], it, "name").unwrap_or(it));
        let dropped = rows(&old["weapons"]).iter().filter(|it| like(&now["weapons"], it, "name").is_none());
        sheet["weapons"] = weapons.chain(dropped).cloned().collect();
        sheet["protections"] = rows(&old["protections"]).into();
    }
    sheet
}

fn old_creature(name: &str) -> Value {
    as_it_was(rows(&pack_json("creatures")["creatures"]).iter().find(|it| it["sheet"]["name"] == name).unwrap())
}

fn upgraded(sheet: &Value) -> Character {
    let envelope = json!({ "format": 2, "kind": "woin-character", "id": FENNA, "data": sheet });
    let record = read_envelope(envelope, &|_| None).unwrap().record.with_actions(&NEW).unwrap();
    assert!(record.with_actions(&NEW).is_none());
    let Body::Woin(sheet) = record.body else { panic!() };
    *sheet
}

fn plain(thing: &impl Saved) -> Value {
    let mut json = thing.to_json();
    without_row_ids(&mut json);
    json
}

fn perks(exploit: &Exploit) -> Vec<String> {
    exploit.perks.iter().map(|it| it.in_words()).collect()
}

fn release_2_s_device() -> Device {
    Device::of_fixture("release-2/local-storage.json")
}

fn id(text: &str) -> RecordId {
    text.parse().unwrap()
}

fn feints(library: &Library) -> bool {
    library.woin(id(FENNA)).all_exploits().any(|it| it.name == "Feint" && it.actions.len() == 1)
}

#[test]
fn what_release_2_gave_is_still_known() {
    let (characters, creatures) = (pack_json("characters"), pack_json("creatures"));
    let exploit = |now| json!([Value::get(now, "key"), like(&CHANGED["exploits"], now, "key").unwrap_or(now)["perks"]]);
    let mut given: Vec<Value> = rows(&characters["exploits"]).iter().map(exploit).collect();
    for sheet in rows(&creatures["creatures"]).iter().map(as_it_was) {
        given.extend(
            rows(&sheet["exploits"]).iter().map(|it| json!([sheet["name"], it["name"], it["text"], it["perks"]])),
        );
    }
    let sum = json!(given).to_string().bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(
        sum, 5_108_107_134_775_699_411,
        "An entry's perks or an ability has changed. Add the old one to packs/release-2.json."
    );
}

#[test]
fn every_creature_of_release_2_becomes_today_s() {
    for (json, now) in rows(&pack_json("creatures")["creatures"]).iter().zip(CONTENT.creatures()) {
        let [mut foe, mut now] = [upgraded(&as_it_was(json)), now.sheet.clone()];
        for exploit in foe.exploits.iter_mut().chain(&mut now.exploits) {
            exploit.perks.sort_by_key(|it| (it.in_words(), it.when.clone()));
        }
        assert_eq!(plain(&foe), plain(&now), "{}", json["key"]);
    }
}

#[test]
fn a_foe_keeps_what_its_game_master_typed() {
    let mut knight = old_creature("Knight");
    (knight["name"], knight["exploits"][2]["text"]) = (json!("Sir Aldous"), json!("Rides a mule."));
    let foe = upgraded(&knight);
    assert_eq!((foe.name.as_str(), foe.armor.name.as_str(), foe.stat(Stat::Soak)), ("Sir Aldous", "platemail", 14));
    assert_eq!((foe.exploits[1].actions.len(), foe.exploits[2].by_hand.as_str()), (1, ""));

    knight["overrides"]["soak"] = json!(5);
    assert_eq!(upgraded(&knight).armor.name, "");
}

#[test]
fn what_only_shares_a_name_with_an_entry_gains_nothing() {
    let mut knight = old_creature("Knight");
    knight["exploits"] = json!([
        { "name": "Lancer", "text": "In the group's own words." },
        { "name": "Charge", "source": "5eed0000-0000-4000-8000-0000000000aa/universal/charge" },
    ]);
    assert_eq!(plain(&upgraded(&knight)), plain(&pipsheet::basics::from_json::<Character>(&knight).unwrap()));
}

#[test]
fn a_rider_replaces_the_perks_that_release_2_gave_and_no_others() {
    let old = like(&CHANGED["exploits"], &json!({ "key": "universal/charge" }), "key").unwrap();
    let charge = json!({ "name": "Charge", "source": old["key"], "text": old["gist"], "perks": old["perks"] });
    let mut edited = charge.clone();
    (edited["text"], edited["perks"][0]["amount"]) = (json!("Our table pays 1d6."), json!(-1));

    let [charge, edited] = &upgraded(&json!({ "exploits": [charge, edited] })).exploits[..] else { panic!() };
    let listed = CONTENT.exploit("universal/charge").unwrap();
    assert_eq!((&charge.text, perks(charge).len(), plain(&charge.actions)), (&listed.gist, 0, plain(&listed.actions)));
    assert_eq!((edited.text.as_str(), perks(edited)), ("Our table pays 1d6.", vec!["−1d6 attacks".into()]));
}

#[test]
fn a_new_perk_is_not_added_to_its_owner_s_own() {
    let source = "mutant/major/energy-absorption";
    let sheet = upgraded(&json!({ "exploits": [{ "source": source, "perks": [{ "on": "soak", "amount": 7 }] }] }));
    assert_eq!(perks(&sheet.exploits[0]), ["+7 SOAK"]);
}

#[test]
fn only_the_first_step_of_a_ladder_gains() {
    let taking = json!({ "source": "mutant/major/regeneration" });
    let sheet = upgraded(&json!({ "exploits": [taking, taking] }));
    assert_eq!([0, 1].map(|at| sheet.exploits[at].actions.is_empty()), [false, true]);
}

#[test]
fn a_weapon_gains_its_size_its_shape_and_its_actions() {
    let grenade = json!({ "source": "weapon/future/stun-grenade", "traits": "thrown, lucky", "range": 4 });
    let grenade = &upgraded(&json!({ "weapons": [grenade] })).weapons[0];
    assert_eq!((grenade.traits.as_str(), grenade.range.get()), ("burst 2, thrown, lucky", 4));
    assert_eq!((grenade.size, grenade.actions[0].outcomes[0].of.as_str()), (Some(Size::Medium), "Dazed"));
}

#[test]
fn gaining_them_is_no_edit_and_is_stored_with_the_next() {
    let device = release_2_s_device();
    let (stored, mut library) = (device.dump(), device.tab());
    let dates = |library: &Library| library.records().iter().map(|it| it.modified).collect::<Vec<_>>();
    let dates_before = dates(&library);
    assert!(!feints(&library));

    library.gain_actions(&NEW);
    library.refresh();
    assert!(feints(&library) && library.is_all_saved());
    assert!(library.records().iter().all(|it| !it.is_from_before_actions()));
    assert_eq!((device.dump(), dates(&library), library.undo()), (stored, dates_before, None));

    library.edit(id(FENNA), |it| it.all_exploits_mut().for_each(|exploit| exploit.actions.clear()));
    let mut next_visit = device.tab();
    next_visit.gain_actions(&NEW);
    assert!(!feints(&next_visit));
}

#[test]
fn two_tabs_that_gain_them_do_not_clash() {
    let device = release_2_s_device();
    let (mut one, mut other) = (device.tab(), device.tab());
    [&mut one, &mut other].into_iter().for_each(|tab| tab.gain_actions(&NEW));
    one.edit(id(FENNA), |it| it.hook = "hums".into());
    other.edit(id(FENNA), |it| it.notes = "Owes 3 gold.".into());
    assert_eq!((other.take_notices(), other.woin(id(FENNA)).hook), (vec![], "hums".into()));
}

#[test]
fn a_table_s_foes_gain_them_and_are_still_stored_once() {
    let mut library = release_2_s_device().tab();
    let originals = |library: &Library| rows(&json!(library.shelf().table(id(TABLE)).unwrap().originals)).len();
    let originals_before = originals(&library);
    library.gain_actions(&NEW);

    let table = library.shelf().table(id(TABLE)).unwrap();
    let seated = table.seats.iter().filter_map(|seat| seat.copy()?.sheet().woin());
    let armor: Vec<_> = seated.map(|foe| (foe.name.as_str(), foe.armor.soak.get())).collect();
    assert_eq!(armor, [("Bandit", 3), ("Bandit", 3), ("Greater Bandit", 3), ("Bandit Lord", 7)]);
    let prepared = table.encounters.iter().flat_map(|it| &it.groups).map(|group| &group.foe);
    let wolf = prepared.into_iter().find(|foe| foe.sheet().name() == "Wolf").unwrap();
    assert_eq!(wolf.sheet().woin().unwrap().exploits[1].actions[0].with, "Bite");
    assert_eq!((&json!(wolf)["own"], originals(&library)), (&json!({}), originals_before));
}

#[test]
fn an_old_backup_is_the_same_as_what_has_gained_them() {
    for folder in ["release-2", "format-2"] {
        let (mut library, file) = (Device::default().tab(), fixture(&format!("{folder}/backup.json")));
        ImportPreview::of_text(&file, &library).unwrap().store(&mut library, false).unwrap();
        library.gain_actions(&NEW);

        let mut again = ImportPreview::of_text(&file, &library).unwrap();
        assert!(again.waits_for_actions(library.shelf()));
        again.gain_actions(&NEW, &library);
        assert!(again.offers.iter().all(|it| it.comparison == Comparison::Identical), "{folder}");
        assert!(library.undo().is_some() && library.records().is_empty(), "{folder}");
    }
}
