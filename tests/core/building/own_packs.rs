//! A group's own content.

use pipsheet::basics::RecordId;
use pipsheet::exchange::{backup_file, export_file, link_data, read_link, read_text};
use pipsheet::storage::{Body, RecordKind};
use pipsheet::woin::Stat;
use pipsheet::woin::pack::{Compendium, Filter, Subject};
use serde_json::json;

use super::*;
use crate::support::*;

const ID: RecordId = RecordId::fixed(0xabcd << 112);

fn saltmarsh() -> Value {
    json!({
        "name": "Saltmarsh",
        "steps": [{
            "kind": "career", "name": "Eel-catcher", "era": "fantasy", "years": "1D6",
            "increases": { "AGI": 2, "END": 2 }, "skills": ["Swimming", "[Outdoor]"], "exploits": ["slippery", "universal/trip"],
            "needs": [{ "kind": "attribute", "name": "agi", "amount": 4 }],
        }],
        "exploits": [{ "key": "a", "kind": "career", "name": "Slippery", "gist": "<b>Hard</b> to hold", "perks": [{ "on": "melee-defense", "amount": 3 }] }],
    })
}

fn file_with(pack: &Value) -> String {
    json!({ "app": "pipsheet", "format": 2, "records": [{ "format": 2, "id": ID.to_string(), "kind": "woin-pack", "data": pack }] }).to_string()
}

#[test]
fn its_entries_are_offered_under_its_name_and_a_character_keeps_what_it_took() {
    let pack = Pack::read(&saltmarsh()).unwrap();
    assert_eq!(pack.problems(Some(&CONTENT)), [""; 0]);
    let content = CONTENT.clone().with_own(ID, &pack);
    let mut goblin = draft(Era::Fantasy);
    assert_eq!(offer(&Question::Step(2).ask(&goblin, &content), "Eel-catcher").closed, "Needs agi 4");
    take_step(&mut goblin, 0, "Goblin", &[], &[]);
    let before = goblin.stat(Stat::MeleeDefense);
    for (question, name) in [(Question::Step(2), "Eel-catcher"), (Question::StepExploit(2), "Slippery")] {
        let offer = offer(&question.ask(&goblin, &content), name);
        assert_eq!(offer.remark, "Saltmarsh");
        question.choose(&mut goblin, &content, &offer.key, &mut rng(0)).unwrap();
    }

    let found = Compendium::of(&content, &str::to_lowercase)
        .search("", &Filter { pack: "Saltmarsh".into(), ..Filter::default() })
        .len();
    assert_eq!(found, 2);
    // With the pack gone, and more chosen.
    build::surprise(&mut goblin, &CONTENT, &mut rng(0)).unwrap();
    assert_eq!(
        (goblin.life_path[2].summary_for(goblin.power).split(';').next(), goblin.life_path[2].exploits.len()),
        (Some("+2 AGI, +2 END"), 1)
    );
    assert!(goblin.stat(Stat::MeleeDefense) >= before + 3);
}

#[test]
fn it_is_a_record_like_any_other_and_no_table() {
    let (device, pack) = (Device::default(), Pack::read(&saltmarsh()).unwrap());
    let mut library = device.tab();
    let id = library.add(Body::Pack(pack.into()));
    library.work(|draft| draft.shelf.pack_mut(id).unwrap().name = "Renamed".into());
    library.undo();
    let stored = device.tab().shelf().pack(id).unwrap().clone();
    assert_eq!(stored.name, "Saltmarsh");
    assert!(library.shelf().table(id).is_none() && library.shelf().of_kinds(&[RecordKind::Table]).is_empty());

    let link = read_link(&link_data(library.shelf(), id, &Default::default()).unwrap());
    for contents in
        [read_text(&export_file(&library, id, &Default::default())), read_text(&backup_file(&library)), link]
    {
        let mut elsewhere = Device::default().tab();
        elsewhere.take(&contents.unwrap(), None).unwrap();
        assert_eq!(elsewhere.shelf().pack(id), Some(&stored));
    }
    let empty = library.add(Body::Pack(Box::default()));
    assert_eq!(device.tab().shelf().pack(empty), Some(&Pack::default()));
}

#[test]
fn one_that_cannot_be_read_names_the_entry_and_the_field() {
    let mut pack = saltmarsh();
    pack["exploits"][0]["perks"][0]["amount"] = "lots".into();
    assert_refused(read_text(&file_with(&pack)), "“Slippery” (number 1 in exploits), perks.1.amount");
    pack["exploits"] = 3.into();
    assert_refused(read_text(&file_with(&pack)), "exploits: expected a list");
}

#[test]
fn one_that_makes_no_sense_does_too() {
    let mut pack = saltmarsh();
    (pack["steps"][0]["years"], pack["steps"][0]["exploits"][0]) = ("a while".into(), "gone".into());
    let warnings = read_text(&file_with(&pack)).unwrap().items[0].warnings.clone();
    assert!(warnings[0].starts_with("Career “Eel-catcher”, years:"), "{warnings:?}");
    assert_eq!(warnings[1..], ["Career “Eel-catcher”, exploits: there is no exploit “gone”."]);
}

#[test]
fn a_copy_of_an_entry_or_of_the_pack_is_an_entry_of_its_own() {
    let mut pack = Pack::default();
    pack.add_entry(ID, Subject::Career, Some((&CONTENT, "fantasy/musketeer")), &mut rng(0)).unwrap();
    pack.add_entry(ID, Subject::Creature, Some((&CONTENT, "creature/undead/vampire-spawn")), &mut rng(1)).unwrap();
    assert_eq!(pack.problems(Some(&CONTENT)), [""; 0]);
    let content = CONTENT.clone().with_own(ID, &pack).with_own(RecordId::fixed(1), &pack);
    let keys: std::collections::HashSet<_> =
        content.steps().filter(|it| it.name == "Musketeer").map(|it| &it.key).collect();
    assert_eq!(keys.len(), 3);
}

#[test]
fn exploits_that_give_each_other_without_end_hang_nothing() {
    let pack = json!({
        "steps": [{ "key": "h", "kind": "heritage", "name": "Loop", "skills": ["any"], "exploits": ["a"] }],
        "exploits": [{ "key": "a", "name": "Again", "times": 99, "asks": [{ "topic": "exploits", "count": 1, "among": ["a"] }] }],
    });
    let content = CONTENT.clone().with_own(ID, &Pack::read(&pack).unwrap());
    let mut character = draft(Era::Fantasy);
    Question::Step(0).choose(&mut character, &content, &format!("{ID}:h"), &mut rng(0)).unwrap();
    build::surprise(&mut character, &content, &mut rng(0)).unwrap();
    assert!(character.all_exploits().count() < 150);
}

#[test]
fn the_manual_s_example_imports_as_it_stands() {
    let manual = std::fs::read_to_string("docs/packs.md").unwrap();
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let mut library = Device::default().tab();
    library.take(&read_text(example).unwrap(), None).unwrap();
    assert_eq!(library.shelf().pack(library.records()[0].id).unwrap().problems(Some(&CONTENT)), Vec::<String>::new());
}

#[test]
fn a_fault_in_the_file_says_what_would_be_right() {
    let file = file_with(&saltmarsh());
    for (right, wrong, words) in [
        (&*ID.to_string(), "saltmarsh", "must be a UUID, such as"),
        (r#""era":"fantasy""#, r#""era":"medieval""#, "which are fantasy, modern, future, any."),
        (r#""on":"melee-defense""#, r#""on":"armour""#, "grows-when-old, ageless."),
        (r#""name":"Saltmarsh""#, r#""steps":[],"name":"Saltmarsh""#, "“steps” is there twice at line 1"),
        (r#""AGI":2"#, r#""AGI":2,"AGI":1"#, "“AGI” is there twice"),
    ] {
        assert_refused(read_text(&file.replace(right, wrong)), words);
    }
}

#[test]
fn years_can_be_a_plain_number() {
    let pack = json!({ "steps": [{ "kind": "career", "name": "Clerk", "years": 4, "skills": ["law"] }] });
    let content = Content::default().with_own(ID, &Pack::read(&pack).unwrap());
    let mut clerk = draft(Era::Fantasy);
    let key = offer(&Question::Step(2).ask(&clerk, &content), "Clerk").key;
    Question::Step(2).choose(&mut clerk, &content, &key, &mut rng(0)).unwrap();
    assert_eq!(clerk.explain_years().value(), 4);
}

#[test]
fn prerequisites_in_a_circle_and_a_key_that_is_there_twice_are_named() {
    let needs = |name: &str, or: bool| json!({ "kind": "exploit", "name": name, "or": or });
    let mut pack = json!({ "exploits": [
        { "key": "a", "name": "Chick", "needs": [needs("Hen", false)] },
        { "name": "Hen", "needs": [needs("egg", false)] },
        { "key": "a", "name": "Egg", "needs": [needs("Hen", false)] },
        { "name": "Fleet", "needs": [needs("Fleet", false)] },
    ] });
    let problems = |pack: &Value| Pack::read(pack).unwrap().problems(Some(&CONTENT));
    let twice = "Entry “Egg”, key: “a” is there twice: “Chick” has it too. Give each its own.";
    let circle = "Entry “Hen”, prerequisites: they form a circle, which nobody can enter: Hen needs Egg needs Hen.";
    assert_eq!(problems(&pack), [twice, circle]);
    pack["exploits"][2]["needs"] = json!([needs("Hen", false), needs("Fleet", true)]);
    assert_eq!(problems(&pack), [twice]);
}
