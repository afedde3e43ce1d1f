//! What Import chooses by itself, and what it then says.

use pipsheet::basics::RecordId;
use pipsheet::exchange::*;
use pipsheet::lucky::{self, READY_MADE, Roster};
use pipsheet::sheet::LogEntry;
use pipsheet::storage::*;
use pipsheet::table::{Sheets, Table};
use pipsheet::woin::{self, Attribute, Character, Exploit};

use crate::support::*;

/// A player and a game master, on one clock, who both have this record.
pub fn both_have(body: Body) -> (Library, Library, RecordId) {
    let device = Device::default();
    let (mut player, mut master) = (device.tab(), Device { now: device.now.clone(), ..Device::default() }.tab());
    player.work(|draft| {
        if body.kind() == RecordKind::Lucky {
            draft.shelf.provide_game(READY_MADE[0]).unwrap();
        }
    });
    let id = player.add(body);
    master.receive(&player.link(id));
    (player, master, id)
}

fn differences(preview: &ImportPreview) -> &[String] {
    let Comparison::Differs { differences, .. } = &preview.offers.last().unwrap().comparison else {
        panic!("it differs")
    };
    differences
}

#[test]
fn a_player_s_new_build_keeps_the_game_master_s_play_state_whoever_changed_last() {
    let exploit = Exploit { name: "Second wind".into(), uses_a_day: 2.into(), ..Exploit::default() };
    for (master_last, as_file) in [(false, false), (true, false), (false, true), (true, true)] {
        let (mut player, mut master, id) =
            both_have(Body::Woin(Character { exploits: vec![exploit.clone()], ..named("Ada") }.into()));
        let mut play = || {
            master.edit(id, |it| {
                (it.state.wounds, it.state.luck_spent, it.exploits[0].used) = (4.into(), 1.into(), 1.into());
                it.inflict("dazed").unwrap();
            });
        };
        (!master_last).then(&mut play);
        player.edit(id, |it| it.set_score(Attribute::Str, 9));
        master_last.then(&mut play);
        let (state, sent) = (master.woin(id).state, if as_file { player.file(id) } else { player.link(id) });

        assert_eq!(master.receive(&sent).in_words(), "Updated: Ada.");
        let sheet = master.woin(id);
        assert_eq!((sheet.score(Attribute::Str), sheet.exploits[0].used.get(), &sheet.state), (9, 1, &state));
        assert_eq!(master.receive(&sent).in_words(), "Nothing new: it was all here already.");
        assert_eq!(master.records().len(), 1);
    }
}

#[test]
fn a_lucky_number_character_keeps_its_tracks_and_wear() {
    let (mut player, mut master, id) = both_have(Body::Lucky(lucky::example().into()));
    let game = lucky::ready_made_game(READY_MADE[0]).unwrap();
    let (health, might) = (game.health().unwrap(), game.abilities[0].id);
    master.work(|draft| {
        let sheet = draft.shelf.lucky_mut(id).unwrap();
        sheet.set_level(health, 3);
        sheet.armor[0].wear = 1.into();
    });
    player.work(|draft| draft.shelf.lucky_mut(id).unwrap().rating_mut(might).bought = Some(3.into()));
    let before = master.shelf().lucky(id).unwrap().value(&game, might);
    let mut preview = ImportPreview::of_text(&player.link(id), &master).unwrap();
    assert_eq!(differences(&preview)[..2], [format!("Might {before} → 3"), "Health 3 → 7".into()]);
    preview.store(&mut master, false).unwrap();
    let sheet = master.shelf().lucky(id).unwrap();
    assert_eq!((sheet.value(&game, might), sheet.level(health), sheet.armor[0].wear.get()), (3, 3, 1));
}

#[test]
fn differences_are_in_the_sheet_s_own_words() {
    let mut sheet = woin::example();
    sheet.set_score(Attribute::Str, 5);
    sheet.life_path[0].set_increase(Attribute::Str, 2);
    sheet.set_score(Attribute::Str, 5);
    let (mut player, mut master, id) = both_have(Body::Woin(sheet.into()));
    player.edit(id, |it| {
        it.set_score(Attribute::Str, 9);
        it.add_skill("knots", 2);
        it.weapons.retain(|weapon| weapon.name != "Signal pistol");
        it.player = "Sam".into();
    });
    master.work(|draft| draft.shelf.trash(id).unwrap());
    assert_eq!(
        differences(&ImportPreview::of_text(&player.link(id), &master).unwrap()),
        [
            "STR 5 → 9",
            "player: none → Sam",
            "weapon Signal pistol: removed",
            "skill knots 0 → 2",
            "Yours is in the trash."
        ]
    );
}

#[test]
fn a_backup_that_is_restored_again_and_again_adds_one_copy_at_most() {
    let mut library = Device::default().tab();
    let id = library.add_woin(named("Ada"));
    let mut seated = Table::default();
    seated.join_party(id, library.shelf(), &mut rng(0)).unwrap();
    let table = library.add(Body::Table(seated.into()));
    let backup = backup_file(&library);
    library.hurt(id, 3);
    library.work(|draft| draft.shelf.table_mut(table).unwrap().rolls_each_round = true);
    (0..3).for_each(|_| _ = library.receive(&backup));
    library.take(&read_text(&backup).unwrap(), Some(Keep::Both)).unwrap();
    assert_eq!(library.names(), ["Ada", "Ada (imported)", "Table", "Table (imported)"]);
    assert_eq!(library.woin(id).state.wounds.get(), 3);
}

#[test]
fn a_character_from_the_stock_game_joins_the_game_master_s_edited_one() {
    let device = Device::default();
    let (mut master, mut player) = (device.tab(), Device { now: device.now.clone(), ..Device::default() }.tab());
    master.work(|draft| _ = draft.shelf.provide_game(READY_MADE[0]));
    master.work(|draft| draft.shelf.game_mut(READY_MADE[0]).unwrap().notes = "Our way".into());
    player.work(|draft| _ = draft.shelf.provide_game(READY_MADE[0]));
    for _ in 0..2 {
        let id = player.add(Body::Lucky(lucky::example().into()));
        assert_eq!(master.receive(&player.link(id)).in_words(), "Odo Fenwick is imported. Kept yours: Open Road.");
        assert_eq!(master.shelf().game(master.shelf().lucky(id).unwrap().game).unwrap().notes, "Our way");
    }
    assert_eq!(master.shelf().of_kinds(&[RecordKind::Game]).len(), 1);
}

#[test]
fn several_files_are_read_as_one_and_a_bad_one_is_named() {
    let mut player = Device::default().tab();
    player.work(|draft| _ = draft.shelf.provide_game(READY_MADE[0]));
    let mut files: Vec<_> = ["Pell", "Marrow"]
        .map(|name| {
            let id = player.add(Body::Lucky(lucky::Character { name: name.into(), ..lucky::example() }.into()));
            (format!("{name}.json"), Ok(player.file(id)))
        })
        .into();
    files.push(("notes.txt".into(), Ok(String::new())));
    let mut master = Device::default().tab();
    let mut preview = ImportPreview::of_files(&files, &master).unwrap();
    assert_eq!(preview.problems, ["notes.txt: That is empty."]);
    preview.store(&mut master, false).unwrap();
    assert_eq!(master.names(), ["Marrow", "Open Road", "Pell"]);
}

/// Storage is at its budget, with rolls, and the last sheet is unsaved.
fn overfull_backup() -> String {
    let mut library = Device::default().tab();
    for number in 0.. {
        let id = library.add_woin(Character { notes: "n".repeat(49_000), ..named(&format!("Sheet {number}")) });
        library.log_roll(id, LogEntry { detail: "d".repeat(3000), ..LogEntry::default() });
        if !library.unsaved().is_empty() {
            break;
        }
    }
    backup_file(&library)
}

#[test]
fn a_backup_that_does_not_fit_stores_what_does_and_names_the_rest_which_can_be_picked_instead() {
    let (backup, device) = (overfull_backup(), Device::default());
    let mut library = device.tab();
    let mut preview = ImportPreview::of_text(&backup, &library).unwrap();
    let (count, mut repicked) = (preview.offers.len(), preview.clone());
    let receipt = preview.store(&mut library, false).unwrap();
    assert_eq!((receipt.stored.len(), &receipt.left_out[..]), (count - 1, &["Sheet 0".to_owned()][..]));
    assert_eq!((device.tab().records().len(), library.is_all_saved(), preview.offers.len()), (count - 1, true, 1));

    library.undo();
    for (item, offer) in repicked.contents().items.clone().iter().zip(&mut repicked.offers) {
        offer.picked = item.record.name() != "Sheet 7";
    }
    assert_eq!(repicked.store(&mut library, false).unwrap().left_out, ["Sheet 7"]);
    assert!(device.tab().names().contains(&"Sheet 0".into()));
}

#[test]
fn a_browser_with_less_room_than_the_budget_stores_what_it_can_too() {
    let device = Device::default();
    device.quota.set(Some(120_000));
    let mut library = device.tab();
    let receipt = library.receive(&overfull_backup());
    assert_eq!((receipt.stored.len(), device.tab().records().len(), library.is_all_saved()), (2, 2, true));
    assert!(receipt.in_words().contains("Left out for lack of room: Sheet"));
}

#[test]
fn a_backup_and_a_rescue_file_bring_the_dice_log_and_the_settings_that_are_not_set_here() {
    let device = Device::default();
    let mut library = device.tab();
    library.log_roll(RecordId::default(), LogEntry { title: "2d6".into(), ..LogEntry::default() });
    library.settings.set(Setting::Theme, "dark");
    library.settings.set(Setting::RealDice, "on");
    backups::note_made(&mut library);
    for file in [backup_file(&library), serde_json::json!({ "app": "pipsheet", "storage": device.dump() }).to_string()]
    {
        let mut restored = Device::default().tab();
        restored.settings.set(Setting::RealDice, "off");
        assert!(restored.receive(&file).restored_extras);
        assert_eq!(restored.receive(&file).in_words(), "Nothing new: it was all here already.");
        assert_eq!(restored.log(RecordId::default(), 9), library.log(RecordId::default(), 9));
        assert_eq!(
            [Setting::Theme, Setting::RealDice, Setting::LastBackup].map(|it| restored.settings.get(it)),
            ["dark", "off", ""]
        );
    }
}

#[test]
fn an_older_link_or_file_never_replaces_a_newer_build_by_default() {
    for (as_file, wounds) in [(false, 0), (false, 7), (true, 0), (true, 7)] {
        let (mut player, _, id) = both_have(Body::Woin(named("Ada").into()));
        let old = if as_file { player.file(id) } else { player.link(id) };
        player.edit(id, |it| {
            it.set_score(Attribute::Str, 9);
            it.state.wounds = wounds.into();
        });
        player.receive(&old);
        assert_eq!(player.woin(id).score(Attribute::Str), 9);
    }
}

#[test]
fn a_lucky_number_sheet_that_was_never_played_here_takes_the_player_s_wounds() {
    let (mut player, mut master, id) = both_have(Body::Lucky(lucky::example().into()));
    let game = lucky::ready_made_game(READY_MADE[0]).unwrap();
    player.work(|draft| draft.shelf.lucky_mut(id).unwrap().set_level(game.health().unwrap(), 3));
    master.receive(&player.link(id));
    assert_eq!(master.shelf().lucky(id).unwrap().level(game.health().unwrap()), 3);
}

#[test]
fn an_update_lists_only_what_it_would_change() {
    let (mut player, mut master, id) = both_have(Body::Woin(named("Ada").into()));
    master.edit(id, |it| it.state.wounds = 4.into());
    player.edit(id, |it| it.set_score(Attribute::Str, 9));
    let preview = ImportPreview::of_text(&player.link(id), &master).unwrap();
    assert_eq!(preview.offers[0].chosen_update().unwrap().news, ["STR 3 → 9"]);
}

#[test]
fn one_sheet_s_undo_does_not_take_back_the_import_of_others() {
    let (mut player, mut master, id) = both_have(Body::Woin(named("Ada").into()));
    let added = ["Bo", "Cy"].map(|name| player.add(Body::Woin(named(name).into())));
    master.receive(&backup_file(&player));
    assert_eq!(master.undo_for(Some(added[0])), Replay::NoStep);
    assert!(matches!(master.undo_for(None), Replay::Done(_)) && master.shelf().get(id).is_some());
}

#[test]
fn the_default_house_rules_travel_in_a_backup() {
    let (mut old, mut new) = (Device::default().tab(), Device::default().tab());
    let rules = woin::HouseRules { cinematic: true, ..Default::default() };
    old.settings.set_house_rules(&rules);
    new.receive(&backup_file(&old));
    assert_eq!(new.settings.house_rules(), rules);
}
