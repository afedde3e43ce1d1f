use super::*;
use crate::building::surprise;

#[test]
fn a_player_reads_what_has_come_and_one_undo_takes_it_back() {
    let (mut player, mut master, id) = both_have_wren();
    master.edit(id, |it| {
        it.record_xp("The ford", 10);
        pay(it, 50);
        give(it, POTION, 1);
        it.state.wounds = 9.into();
    });
    let (before, handed) = (player.woin(id), hand_back(&mut master, &[id]));
    for _ in 0..2 {
        let words = update_from(&handed, &player).in_words();
        assert_eq!(words, "From the table: 10 XP, 50 gold, Healing potion, health 28 → 19.");
        assert_eq!(player.receive(&handed).in_words(), "Updated: Wren.");
        assert_eq!(update_from(&handed, &player).in_words(), "Nothing new from the table.");
        player.receive(&handed);
        assert_eq!((player.woin(id).xp_left(), count(&player.woin(id), POTION)), (35, 3));
        // Even once it has been shown to someone.
        player.link(id);
        assert_eq!(player.undo().unwrap(), "update (Wren)");
        assert_eq!(player.woin(id), before);
    }
    master.receive(&player.link(id));
    assert_eq!((master.woin(id).xp_left(), master.woin(id).money), (35, Decimal::whole(150)));
}

#[test]
fn six_players_take_their_own_parts_of_one_code() {
    let mut master = Device::default().tab();
    let mut phones: Vec<(Library, RecordId)> = (0..6)
        .map(|seed| {
            let mut phone = Device::default().tab();
            let id = phone.add_woin(Character { draft: None, ..surprise(seed) });
            master.receive(&phone.link(id));
            (phone, id)
        })
        .collect();
    let party: Vec<RecordId> = phones.iter().map(|(_, id)| *id).collect();
    for (wounds, &id) in (3..).zip(&party) {
        master.edit(id, |it| {
            it.record_xp("Bandits at the ford", 10);
            pay(it, 50);
            (it.state.wounds, it.state.luck_spent) = (wounds.into(), 1.into());
        });
    }
    let HandBack { data, party: told } = HandBack::of(&mut master, &party).unwrap();
    assert_eq!(code_texts("https://a-group.example/games/pipsheet/", &data).len(), 1, "{}", data.len());
    println!("Six players' hand-back has {} characters.", data.len());
    assert!(told.iter().all(|it| it.news.as_ref().unwrap()[0] == "10 XP"));
    for (wounds, (phone, id)) in (3..).zip(&mut phones) {
        phone.receive(&format!("#/shared/{data}"));
        assert_eq!((phone.records().len(), phone.woin(*id).state.wounds.get()), (1, wounds));
    }
}

#[test]
fn private_notes_go_only_into_a_backup_and_a_hand_back_has_no_notes_at_all() {
    const SECRET: &str = "She is the reeve's daughter";
    let (mut player, mut master, id) = both_have_wren();
    master.work(|draft| draft.shelf.get_mut(id).unwrap().private_notes = SECRET.into());
    master.edit(id, |it| pay(it, 1));
    for sent in [master.link(id), master.file(id)] {
        assert!(!format!("{:?}", read_text(&sent).unwrap()).contains(SECRET));
    }
    master.edit(id, |it| it.notes += SECRET);
    // Looking at Share first must not let it into the hand-back.
    master.link(id);
    let handed = hand_back(&mut master, &[id]);
    assert!(!format!("{:?}", read_text(&handed).unwrap()).contains(SECRET));
    player.receive(&handed);
    assert_eq!((player.woin(id).notes, player.woin(id).money), (wren().notes, Decimal::whole(101)));

    master.receive(&player.link(id));
    assert!(master.woin(id).notes.ends_with(SECRET));
    player.edit(id, |it| it.hook = "is someone else".into());
    master.take(&read_text(&player.file(id)).unwrap(), Some(Keep::Theirs)).unwrap();
    let mut restored = Device::default().tab();
    restored.receive(&backup_file(&master));
    assert_eq!(restored.records()[0].private_notes, SECRET);
}

#[test]
fn a_character_that_the_game_master_made_goes_back_whole_until_its_player_has_sent_it() {
    let (mut master, mut player) = (Device::default().tab(), Device::default().tab());
    let id = master.add_woin(wren());
    let npc = master.add_woin(Character { kind: woin::Kind::Npc, ..named("The traitor") });
    player.receive(&master.link(id));
    master.edit(id, |it| pay(it, 5));
    player.edit(id, |it| pay(it, 2));
    let handed = HandBack::of(&mut master, &[id, npc]).unwrap();
    assert_eq!(handed.party, [HandedBack { name: "Wren".into(), news: None }]);
    player.receive(&format!("#/shared/{}", handed.data));
    assert_eq!((player.woin(id).money, player.woin(id).notes), (Decimal::whole(107), wren().notes));
    assert_refused(HandBack::of(&mut master, &[npc]), "No player's character");
}

#[test]
fn a_hand_back_that_cannot_be_used_says_why_and_changes_nothing() {
    let (mut player, mut master, id) = both_have_wren();
    let mut laptop = Device::default().tab();
    laptop.receive(&player.link(id));
    player.edit(id, |it| pay(it, 1));
    master.receive(&player.link(id));
    master.edit(id, |it| pay(it, 50));
    let handed = hand_back(&mut master, &[id]);
    let problem = |library: &Library| {
        let preview = ImportPreview::of_text(&handed, library).unwrap();
        assert!(preview.offers.is_empty());
        preview.problems.join(" ")
    };
    assert!(problem(&Device::default().tab()).contains("not in this browser"));
    assert!(problem(&laptop).contains("Show the game master your code"));
    assert_refused(ImportPreview::of_text(&handed[..handed.len() - 9], &player), "damaged or cut short");

    master.receive(&laptop.link(id));
    laptop.receive(&hand_back(&mut master, &[id]));
    assert_eq!(laptop.woin(id).money, Decimal::whole(151));
}
