//! A table's encounters are stored apart from what is in play.

use pipsheet::exchange::{backup_file, read_text};
use pipsheet::storage::{Slot, Store};
use serde_json::json;

use super::preparing::{prepare, run};
use super::*;

fn evening() -> (Game, RowId) {
    let mut game = Game::new();
    let ada = game.player(plain("Ada"));
    let ford = prepare(&mut game, "Ford", &["Bandit"], |_| ());
    prepare(&mut game, "Den", &["Wolf", "Bandit"], |_| ());
    run(&mut game, ford);
    game.type_initiative(ada, 99);
    game.start();
    (game, ada)
}

fn stored(game: &Game, slot: Slot) -> Option<String> {
    game.device.get(&slot.key_for(game.id))
}

#[track_caller]
fn assert_another_tab_agrees(game: &Game) {
    assert_eq!(game.device.tab().shelf().table(game.id), Some(game.table()));
}

#[test]
fn a_turn_and_a_hit_need_no_room_for_the_encounters_and_never_write_them() {
    let (mut game, ada) = evening();
    let (key, prepared) = (Slot::Encounters.key_for(game.id), stored(&game, Slot::Encounters).unwrap());
    assert!(prepared.contains("Wolf") && !stored(&game, Slot::Record).unwrap().contains("Wolf"));
    // A space that a new write would not keep.
    game.device.set(&key, &format!("{prepared} ")).unwrap();

    let bandit = game.table().seats[1].id;
    let hit = game.attack(&WoinAim { real: real("30", "9"), ..game.aim(ada, &[bandit]) }).unwrap();
    game.apply(&hit).unwrap();
    game.next();
    assert_another_tab_agrees(&game);
    game.library.undo();
    game.library.undo();
    assert_eq!((game.sheet(bandit).state.wounds.get(), game.table().encounters.len()), (0, 2));
    assert_eq!(stored(&game, Slot::Encounters), Some(format!("{prepared} ")));
}

#[test]
fn each_step_of_an_evening_is_stored_whole_and_undone_whole() {
    let (mut game, _) = evening();
    game.finish().unwrap();
    let mut tables = vec![game.table().clone()];
    let den = game.table().encounters[1].id;
    let steps: [&dyn Fn(&mut Game); 5] = [
        &|game| run(game, den),
        &|game| _ = game.foe(&creature("Rat, Giant")),
        &|game| game.play(|table, _| table.encounters[0].name = "Bridge".into()),
        &|game| game.play(|table, _| _ = table.encounters.remove(1)),
        &|game| game.play(|table, _| table.encounters.clear()),
    ];
    for step in steps {
        step(&mut game);
        assert_another_tab_agrees(&game);
        tables.push(game.table().clone());
    }
    assert_eq!(stored(&game, Slot::Encounters), None);
    for before in tables.iter().rev().skip(1) {
        game.library.undo().unwrap();
        assert_eq!(game.table(), before);
        assert_another_tab_agrees(&game);
    }
}

#[test]
fn one_tab_prepares_while_another_fights() {
    let (mut game, _) = evening();
    let mut other = Game { device: game.device.clone(), library: game.device.tab(), id: game.id };
    prepare(&mut other, "Cave", &["Goblin Archer"], |_| ());
    assert_eq!((game.next().as_str(), game.table().encounters.len()), ("1 Bandit", 3));
    assert_another_tab_agrees(&game);
}

#[test]
fn a_write_that_fails_half_way_leaves_both_keys_as_they_were() {
    let (mut game, _) = evening();
    let before = game.device.dump();
    // The probe for room, and then the encounters.
    game.device.fail_after.set(Some(2));
    prepare(&mut game, "Cave", &["Goblin Archer"], |_| ());
    assert_eq!((game.device.dump(), game.library.unsaved()), (before, vec![game.id]));
    game.library.refresh();
    assert_another_tab_agrees(&game);
}

#[test]
fn history_and_a_rescue_file_have_the_encounters() {
    let (mut game, _) = evening();
    let yesterday = game.table().clone();
    let rescued = read_text(&json!({ "app": "pipsheet", "storage": game.device.dump() }).to_string()).unwrap();
    let body = Body::Table(yesterday.into());
    assert_eq!(rescued.items.iter().find(|it| it.record.id == game.id).unwrap().record.body, body);

    game.device.wait(DAY);
    game.play(|table, _| table.encounters.clear());
    let points = &game.library.restore_points;
    assert_eq!(points.read(&points.of(game.id)[0]).unwrap().body, body);
}

#[test]
fn damaged_encounters_are_kept_with_their_table_until_both_are_discarded() {
    let (mut game, _) = evening();
    game.device.set(&Slot::Encounters.key_for(game.id), r#"{"encounters":[{"name":"Last words"#).unwrap();
    let before = game.device.dump();
    game.restart();
    let backup = backup_file(&game.library);
    assert!(backup.contains("Last words") && backup.contains("seats"));
    assert_eq!(game.device.dump(), before);
    let unreadable = game.library.unreadable()[0].clone();
    game.library.discard_unreadable(&unreadable);
    assert_eq!([Slot::Record, Slot::Encounters].map(|slot| stored(&game, slot)), [None, None]);
}
