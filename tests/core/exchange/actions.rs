//! Actions on their way out of the app, and back in.

use pipsheet::basics::from_json;
use pipsheet::exchange::{backup_file, export_file, link_data, read_link, read_text, write_stat_block};
use pipsheet::woin::pack::{Content, Pack};
use pipsheet::woin::{Action, Character};
use serde_json::{Value, json};

use super::linking::figures;
use super::{SCORES, read_one, sheet_of};
use crate::support::*;

const BOLT: &str = "An action, ranged MAG attack: 2d6 heat.";

fn bolt() -> Value {
    json!({ "attack": "ranged", "attribute": "MAG", "outcomes": [{ "kind": "damage", "amount": "2d6", "of": "heat" }] })
}

fn typed_sheet() -> Character {
    let mut sheet = Character { name: "Wick".into(), ..Character::new() };
    sheet.exploits =
        vec![from_json(&json!({ "name": "Cinder", "actions": [bolt()], "by_hand": "It smokes." })).unwrap()];
    sheet.weapons = vec![from_json(&json!({ "name": "Brand", "damage_dice": 2, "actions": [bolt()] })).unwrap()];
    sheet.gear = vec![from_json(&json!({ "name": "Flask", "quantity": 1, "actions": [bolt()] })).unwrap()];
    sheet
}

fn said(actions: &[Action]) -> Vec<String> {
    actions.iter().map(Action::in_words).collect()
}

#[track_caller]
fn assert_has_its_actions(sheet: &Character) {
    for actions in [&sheet.exploits[0].actions, &sheet.weapons[0].actions, &sheet.gear[0].actions] {
        assert_eq!(said(actions), [BOLT]);
    }
    assert_eq!(sheet.exploits[0].by_hand, "It smokes.");
}

#[test]
fn a_file_a_backup_and_a_link_keep_them() {
    let mut library = Device::default().tab();
    let id = library.add_woin(typed_sheet());
    let link = read_link(&link_data(library.shelf(), id, &Default::default()).unwrap());
    for contents in
        [read_text(&export_file(&library, id, &Default::default())), read_text(&backup_file(&library)), link]
    {
        assert_has_its_actions(sheet_of(&contents.unwrap().items[0]));
    }
}

#[test]
fn a_stat_block_says_a_typed_one_in_words() {
    let block = write_stat_block(&typed_sheet());
    let rules = format!("Exploits:\nCinder. {BOLT} By hand: It smokes.\nBrand. {BOLT}\nFlask. {BOLT}\n");
    assert!(block.ends_with(&rules), "{block}");
    let read = read_one(&block);
    assert_eq!((read.weapons.len(), read.exploits[1].text.as_str()), (1, BOLT));
}

fn embers() -> Content {
    let keen = json!({ "when": "every-attack", "outcomes": [{ "kind": "attack-dice", "amount": "1" }] });
    let pack = json!({
        "exploits": [{ "name": "Cinder", "actions": [bolt()], "by_hand": "It smokes." }, { "name": "Keen", "actions": [keen] }],
        "items": [{ "name": "Brand", "kind": "weapon", "actions": [bolt()] }, { "name": "Flask", "actions": [bolt()] }],
        "creatures": [{ "sheet": {
            "name": "Ashling", "kind": "npc",
            "exploits": [{ "name": "Spit", "text": "It spits embers.", "uses_a_day": 2, "actions": [bolt()] }],
        }}],
    });
    Content::default().with(Pack::read(&pack).unwrap())
}

#[test]
fn an_import_gains_those_of_the_names_that_the_packs_know_and_keeps_its_numbers() {
    let mut sheet = read_one(&format!(
        "Wick\nA young human burglar who hums (5d6)\n{SCORES}\nBrand 4d6 (2d6+2 heat damage)\nGear flask\nExploits: CINDER, Keen"
    ));
    let printed = sheet.clone();
    for _ in 0..2 {
        embers().link(&mut sheet);
        assert_has_its_actions(&sheet);
        assert!(sheet.exploits[1].actions.is_empty(), "Keen's die is in the printed 4d6");
        assert_eq!(figures(&sheet), figures(&printed));
    }
}

#[test]
fn a_creature_that_is_copied_out_gets_its_own_back_with_any_numbers_that_have_changed() {
    let content = embers();
    let creature = &content.creatures().next().unwrap().sheet;
    let linked = |block: &str| {
        let mut read = read_one(block);
        content.link(&mut read);
        read.exploits.remove(0)
    };
    let block = write_stat_block(creature);
    let spit = linked(&block);
    assert_eq!((spit.text.as_str(), spit.uses_a_day.get()), ("It spits embers.", 2));
    assert_eq!(said(&spit.actions), [BOLT]);
    assert_eq!(said(&linked(&block.replace("2d6 heat", "3d6 cold")).actions), [BOLT.replace("2d6 heat", "3d6 cold")]);
}
