use pipsheet::basics::{RecordId, without_row_ids};
use pipsheet::exchange::*;
use pipsheet::lucky::{self, READY_MADE, Roster};
use pipsheet::sheet::LogEntry;
use pipsheet::storage::*;
use pipsheet::woin::{self, Exploit, Gear};
use proptest::prelude::*;

use crate::storage::edits::*;
use crate::support::*;

const PORTRAIT: &str = "data:image/jpeg;base64,AAAA";

/// A player's sheet that the game master has too, and that the player has since renamed.
fn newer_elsewhere() -> (Device, Library, Library, RecordId) {
    let device = Device::default();
    let mut here = device.tab();
    let id = here.add_woin(named("Ada"));
    let elsewhere = Device::holding(&device.dump());
    elsewhere.wait(device.now.get() + 1000);
    let mut player = elsewhere.tab();
    player.edit(id, |it| it.name = "Adah".into());
    (device, here, player, id)
}

fn first_offer(contents: &Contents, library: &Library) -> Offer {
    ImportPreview::of(contents.clone(), library).offers.remove(0)
}

fn shared(record: &Record) -> serde_json::Value {
    let mut envelope = Record { portrait: String::new(), ..record.clone() }.envelope();
    without_row_ids(&mut envelope);
    envelope
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn anything_survives_a_backup_a_file_and_a_link(edits in any_edits(20)) {
        let mut library = Device::default().tab();
        furnish(&mut library);
        edits.iter().for_each(|edit| library.work(|draft| edit.on_shelf(draft)));
        let backup = backup_file(&library);
        let mut restored = Device::default().tab();
        for _ in 0..2 {
            restored.take(&read_text(&backup).unwrap(), None).unwrap();
            prop_assert_eq!(restored.records(), library.records());
        }
        prop_assert_eq!(backup_file(&restored), backup);
        for record in library.records() {
            let file = read_text(&export_file(&library, record.id, &Default::default())).unwrap();
            prop_assert_eq!(&file.items.last().unwrap().record, &record);
            let link = read_link(&link_data(library.shelf(), record.id, &Default::default()).unwrap()).unwrap();
            prop_assert_eq!(shared(&link.items.last().unwrap().record), shared(&record));
        }
    }
}

#[test]
fn a_full_grade_5_character_s_link_fits_in_a_chat_message() {
    let mut character = woin::example();
    let exploits = [
        ("Aim", "Spend an action aiming, and the next ranged attack this turn gains a die."),
        ("Harbor cant", "Understands the slang of any port, and can find a fence there within an hour."),
        ("Held breath", "Stays under water for twice as long as anyone else before checks begin."),
        ("Quick draw", "Draws a weapon without using an action, even when ambushed."),
        ("Second wind", "Once a day, recovers 2d6 health by pausing for a full turn."),
    ];
    character.exploits.extend(exploits.map(|(name, text)| Exploit {
        name: name.into(),
        text: text.into(),
        ..Exploit::default()
    }));
    character
        .gear
        .extend(["Compass", "Diving mask", "Waterproof notebook", "Crowbar", "Lantern", "Rations"].map(Gear::named));
    let mut library = Device::default().tab();
    let ids = [library.add_woin(character), library.add(Body::Lucky(lucky::example().into()))];
    library.work(|draft| _ = draft.shelf.provide_game(READY_MADE[0]));
    for id in ids {
        let link = format!("https://a-group.example/games/pipsheet/{}", library.link(id));
        assert!(link.len() < 2000, "{}", link.len());
        assert!(QrCode::of(&link).is_some());
    }
    assert_eq!(QrCode::of(&"a".repeat(2954)), None);
}

#[test]
fn a_newer_sheet_shows_what_differs_and_updates_with_a_restore_point_and_undo() {
    let (_, mut here, player, id) = newer_elsewhere();
    let contents = read_text(&export_file(&player, id, &Default::default())).unwrap();
    let Offer { comparison: Comparison::Differs { differences, .. }, keep, .. } = first_offer(&contents, &here) else {
        panic!("it differs")
    };
    assert_eq!((differences, keep), (vec!["name: Ada → Adah".into()], Keep::Update));
    here.take(&contents, None).unwrap();
    assert_eq!(here.woin(id).name, "Adah");
    assert_eq!(here.restore_points.read(&here.restore_points.of(id)[0]).unwrap().name(), "Ada");
    assert_eq!(first_offer(&contents, &here).comparison, Comparison::Identical);
    here.undo();
    assert_eq!(here.names(), ["Ada"]);
    here.take(&contents, Some(Keep::Both)).unwrap();
    assert_eq!(here.names(), ["Ada", "Adah (imported)"]);
}

#[test]
fn replacing_from_a_link_keeps_the_log_and_portrait() {
    let (_, mut here, player, id) = newer_elsewhere();
    here.work(|draft| draft.shelf.get_mut(id).unwrap().portrait = PORTRAIT.into());
    here.log_roll(id, LogEntry::default());
    here.take(&read_link(&link_data(player.shelf(), id, &Default::default()).unwrap()).unwrap(), Some(Keep::Theirs))
        .unwrap();
    let record = &here.records()[0];
    assert_eq!((record.name(), record.portrait.as_str(), here.log(id, 9).len()), ("Adah", PORTRAIT, 1));
}

#[test]
fn nothing_is_replaced_until_its_old_copy_is_written_or_downloaded() {
    let (device, mut here, player, id) = newer_elsewhere();
    device.quota.set(Some(device.used() + 50));
    let (before, contents) = (device.dump(), read_text(&export_file(&player, id, &Default::default())).unwrap());
    assert_refused(here.take(&contents, None), "restore point");
    assert_eq!(device.dump(), before);
    ImportPreview::of(contents, &here).store(&mut here, true).unwrap();
    assert_eq!(device.tab().names(), ["Adah"]);
}

#[test]
fn a_record_that_does_not_fit_leaves_nothing_behind() {
    let mut source = Device::default().tab();
    let id = source.add_woin(woin::example());
    source.work(|draft| draft.shelf.get_mut(id).unwrap().portrait = PORTRAIT.into());
    source.log_roll(id, long_ago());
    let device = Device::default();
    device.quota.set(Some(1000));
    let mut library = device.tab();
    let receipt = ImportPreview::of_text(&export_file(&source, id, &Default::default()), &library)
        .unwrap()
        .store(&mut library, false);
    assert!(receipt.unwrap().in_words().contains("Left out for lack of room"));
    assert_eq!((device.used(), library.records().len()), (0, 0));
}

#[test]
fn a_character_brings_its_game_and_follows_it_when_both_are_kept() {
    let [mut here, mut player] = [(); 2].map(|()| Device::default().tab());
    here.work(|draft| _ = draft.shelf.provide_game(READY_MADE[0]));
    player.work(|draft| _ = draft.shelf.provide_game(READY_MADE[0]));
    player.work(|draft| draft.shelf.game_mut(READY_MADE[0]).unwrap().growth = false);
    let id = player.add(Body::Lucky(lucky::example().into()));
    here.take(&read_text(&export_file(&player, id, &Default::default())).unwrap(), Some(Keep::Both)).unwrap();
    let shelf = here.shelf();
    assert_eq!(
        [READY_MADE[0], shelf.lucky(id).unwrap().game].map(|game| shelf.game(game).unwrap().growth),
        [true, false]
    );
}

#[test]
fn backups_and_rescue_files_carry_logs_portraits_and_unreadable_records() {
    let mut device = Device::default();
    let [id, broken] = ["Ada", "Bo"].map(|name| device.tab().add_woin(named(name)));
    device.set(&Slot::Record.key_for(broken), "{\"cut").unwrap();
    let mut library = device.tab();
    library.work(|draft| draft.shelf.get_mut(id).unwrap().portrait = PORTRAIT.into());
    library.log_roll(id, long_ago());
    for file in [backup_file(&library), serde_json::json!({ "app": "pipsheet", "storage": device.dump() }).to_string()]
    {
        let mut restored = Device::default().tab();
        (0..2).for_each(|_| restored.take(&read_text(&file).unwrap(), None).unwrap());
        assert_eq!(
            (restored.records(), restored.log(id, 9), restored.unreadable()),
            (library.records(), library.log(id, 9), library.unreadable())
        );
    }
}

fn long_ago() -> LogEntry {
    LogEntry { title: "an old roll".into(), ..LogEntry::default() }
}

#[test]
fn one_bad_record_in_a_backup_blocks_no_other() {
    let mut library = Device::default().tab();
    library.add_woin(named("Ada"));
    library.add_woin(woin::Character { grade: 77.into(), ..named("Bo") });
    let contents = read_text(&backup_file(&library).replace("\"grade\": 77", "\"grade\": \"high\"")).unwrap();
    let mut restored = Device::default().tab();
    restored.take(&contents, None).unwrap();
    assert_eq!(restored.names(), ["Ada"]);
    assert!(restored.unreadable()[0].text.contains("\"high\"") && restored.unreadable()[0].reason.contains("grade"));
}

#[test]
fn a_friend_s_newer_game_does_not_replace_one_that_is_played_here() {
    let game = pipsheet::lucky::READY_MADE[0];
    let [(mut mine, _), (theirs, odo)] = [0, 30_000 * DAY].map(|later| {
        let device = Device::default();
        device.wait(later);
        let mut library = device.tab();
        library.work(|draft| drop(draft.shelf.provide_game(game)));
        let id = library.add(pipsheet::storage::Body::Lucky(pipsheet::lucky::example().into()));
        (library, id)
    });
    let cooking = pipsheet::lucky::Trait { name: "Cooking".into(), ..Default::default() };
    mine.work(|draft| draft.shelf.game_mut(game).unwrap().skills.push(cooking.clone()));
    let contents = read_text(&export_file(&theirs, odo, &Default::default())).unwrap();
    let offer = first_offer(&contents, &mine);
    let Comparison::Differs { differences, .. } = offer.comparison else { panic!("the games differ") };
    let points = "Odo Fenwick: points left for skills 2 → 0";
    assert_eq!(differences, ["Replacing it changes the game for Odo Fenwick.", points, "skill Cooking: removed"]);
    assert_eq!(offer.keep, Keep::Mine);
}
