use pipsheet::table::Sheets;
use pipsheet::woin::build::{Payment, Question};
use pipsheet::woin::{Armor, ArmorKind, ItemKey, Kept, Quality};

use super::*;
use crate::building::{CONTENT, pick};

#[test]
fn what_the_game_master_gave_stays_when_the_player_sends_again() {
    for as_file in [false, true] {
        let (mut player, mut master, id) = both_have_wren();
        master.edit(id, |it| {
            it.record_xp("The ford", 10);
            pay(it, 50);
            it.notes += "\nThe reeve knows her face.";
        });
        player.edit(id, |it| it.record_xp("INT 6", -12));
        let sent = if as_file { player.file(id) } else { player.link(id) };
        assert_eq!(update_from(&sent, &master).in_words(), "New in this one: 12 XP spent.");
        master.receive(&sent);
        let sheet = master.woin(id);
        assert_eq!((sheet.xp_left(), sheet.money), (23, Decimal::whole(150)));
        assert_eq!(sheet.notes, wren().notes + "\nThe reeve knows her face.");
    }
}

#[test]
fn lucky_number_awards_raises_wounds_and_notes_all_stand() {
    let (mut player, mut master, id) = both_have(Body::Lucky(lucky::example().into()));
    let game = lucky::ready_made_game(READY_MADE[0]).unwrap();
    let (health, skill) = (game.health().unwrap(), game.skills[0].id);
    let sheet = |library: &Library| library.shelf().lucky(id).unwrap().clone();
    player.work(|draft| draft.shelf.lucky_mut(id).unwrap().award(Points::Experience, 25, "So far"));
    master.receive(&player.link(id));
    let before = sheet(&player);
    master.work(|draft| {
        let it = draft.shelf.lucky_mut(id).unwrap();
        it.award(Points::Experience, 10, "The flood");
        it.set_level(health, 4);
        it.notes += "\nA note";
    });
    player.work(|draft| draft.shelf.lucky_mut(id).unwrap().raise(&game, skill).unwrap());
    master.receive(&player.link(id));
    let handed = hand_back(&mut master, &[id]);
    assert_eq!(update_from(&handed, &player).in_words(), "From the table: 10 experience, Health 7 → 4.");
    player.receive(&handed);
    let balance = before.balance(Points::Experience) + 10 - before.cost_to_raise(&game, skill);
    for it in [sheet(&player), sheet(&master)] {
        let figures = (it.balance(Points::Experience), it.value(&game, skill), it.level(health));
        assert_eq!(figures, (balance, before.value(&game, skill) + 1, 4));
    }
    assert!(sheet(&master).notes.ends_with("A note"));
}

#[test]
fn the_table_s_wounds_and_xp_arrive_and_the_player_s_changes_stay() {
    for by_share in [false, true] {
        let (mut player, mut master, id) = both_have_wren();
        master.edit(id, |it| it.record_xp("The ford", 10));
        master.hurt(id, 9);
        player.edit(id, |it| {
            Question::BuySkill.choose(it, &CONTENT, "swimming", &mut rng(0)).unwrap();
            give(it, POTION, -1);
            it.notes = "Never trust a ferryman.".into();
        });
        let (before, sent) = (player.woin(id), if by_share { master.link(id) } else { hand_back(&mut master, &[id]) });
        assert_eq!(questions(&update_from(&sent, &player)), [""; 0]);
        player.receive(&sent);
        let it = player.woin(id);
        assert_eq!((it.health_left(), it.xp_left()), (19, before.xp_left() + 10));
        assert_eq!((it.skill("swimming").ranks, count(&it, POTION), &*it.notes), (2, 1, "Never trust a ferryman."));
        // A log's "roll again" finds a weapon by its id.
        assert_eq!(it.weapons, before.weapons);
    }
}

#[test]
fn only_a_true_clash_asks_and_wounds_are_never_added() {
    let (mut player, mut master, id) = both_have_wren();
    master.edit(id, |it| {
        (it.state.wounds, it.state.luck_spent) = (9.into(), 1.into());
        it.inflict("dazed").unwrap();
    });
    player.edit(id, |it| {
        (it.state.wounds, it.state.luck_spent) = (6.into(), 1.into());
        it.inflict("bleeding").unwrap();
    });
    let handed = hand_back(&mut master, &[id]);
    assert_eq!(questions(&update_from(&handed, &player)), ["Health: 19 there, 22 here"]);
    for (take_theirs, health) in [(None, 19), (Some(false), 22), (Some(true), 19)] {
        let mut preview = ImportPreview::of_text(&handed, &player).unwrap();
        take_theirs.into_iter().for_each(|answer| preview.answer(0, 0, answer, &player));
        preview.store(&mut player, false).unwrap();
        let it = player.woin(id);
        assert_eq!((it.health_left(), it.state.luck_spent.get(), it.state.active_conditions().count()), (health, 1, 2));
        player.undo();
    }
}

#[test]
fn the_same_award_on_both_sides_is_two_awards() {
    let (mut player, mut master, id) = both_have_wren();
    for side in [&mut player, &mut master] {
        side.edit(id, |it| {
            it.record_xp("", 5);
            pay(it, 10);
            give(it, "Torch", 1);
        });
    }
    master.receive(&player.link(id));
    let it = master.woin(id);
    assert_eq!((it.xp_left(), it.money, count(&it, "Torch")), (35, Decimal::whole(120), 2));
}

#[test]
fn a_purse_that_both_have_spent_is_in_debt_and_a_potion_is_drunk_only_once() {
    let (mut player, mut master, id) = both_have_wren();
    for side in [&mut player, &mut master] {
        side.edit(id, |it| {
            it.spend_money(Decimal::whole(70)).unwrap();
            give(it, POTION, -2);
        });
    }
    let (up, down) = (player.link(id), hand_back(&mut master, &[id]));
    master.receive(&up);
    player.receive(&down);
    master.receive(&player.link(id));
    for it in [player.woin(id), master.woin(id)] {
        assert_eq!((it.money, it.owed, count(&it, POTION)), (Decimal::default(), Decimal::whole(40), 0));
    }
}

#[test]
fn each_side_s_new_armor_is_kept_and_the_old_is_not_doubled() {
    let (mut player, mut master, id) = both_have_wren();
    for (side, name) in [(&mut player, "Chain"), (&mut master, "Plate")] {
        side.edit(id, |it| {
            it.keep_item(ItemKey::Armor, Kept::Carried).unwrap();
            it.armor = Armor { kind: ArmorKind::Heavy, name: name.into(), ..Armor::default() };
        });
    }
    player.receive(&hand_back(&mut master, &[id]));
    let it = player.woin(id);
    assert_eq!(["Oilskin coat", "Chain", "Plate"].map(|name| count(&it, name)), [1; 3]);
    assert_eq!(it.armor.kind, ArmorKind::Heavy);
}

#[test]
fn a_row_that_one_removed_and_the_other_changed_is_asked_about_and_kept() {
    let (mut player, mut master, id) = both_have_wren();
    master.edit(id, |it| it.weapons.clear());
    player.edit(id, |it| it.weapons[0].quality = Quality::High);
    let handed = hand_back(&mut master, &[id]);
    assert_eq!(questions(&update_from(&handed, &player)), ["Signal pistol: removed there, changed here"]);
    player.receive(&handed);
    assert_eq!(player.woin(id).weapons[0].quality, Quality::High);
}

#[test]
fn a_grade_that_each_side_bought_is_taken_back_by_its_own_line() {
    let (mut player, mut master, id) = both_have(Body::Woin(named("Ada").into()));
    player.edit(id, |it| {
        it.record_xp("", 500);
        it.add_skill("stealth", 1);
    });
    master.receive(&player.link(id));
    player.edit(id, |it| pick(it, Question::BuyGrade(Payment::Xp), &["Burglar"]));
    master.edit(id, |it| pick(it, Question::BuyGrade(Payment::Xp), &["Squire"]));
    player.receive(&hand_back(&mut master, &[id]));
    let it = player.woin(id);
    let bought: Vec<String> = it.xp[1..].iter().map(|line| line.in_words(&it)).collect();
    assert_eq!(bought, ["Grade 6: Burglar", "Grade 6: Squire"]);
}

#[test]
fn copies_from_before_this_release_keep_both_sides_additions_and_then_have_a_common_version() {
    let (mut player, mut master) = (Device::default().tab(), Device::default().tab());
    let id = player.add_woin(wren());
    master.receive(&old_link(&player, id));
    // Those releases gave the lines of a ledger new ids on each device.
    master.edit(id, |it| it.xp[0].id = 0);
    master.edit(id, |it| {
        it.record_xp("The ford", 10);
        pay(it, 50);
        give(it, "Silver key", 1);
        it.notes += "\nThe reeve knows her face.";
    });
    player.edit(id, |it| {
        it.record_xp("INT 6", -12);
        it.add_skill("knots", 1);
    });
    let sent = player.link(id);
    let update = update_from(&sent, &master);
    assert!(!update.has_common_version);
    assert_eq!(questions(&update), ["Money: 100 gold there, 150 gold here"]);
    master.receive(&sent);
    assert!(master.woin(id).notes.ends_with("her face."));

    let handed = hand_back(&mut master, &[id]);
    assert_eq!(update_from(&handed, &player).in_words(), "From the table: 10 XP, 50 gold, Silver key.");
    player.receive(&handed);
    for it in [player.woin(id), master.woin(id)] {
        assert_eq!((it.xp_left(), it.money, count(&it, POTION)), (23, Decimal::whole(150), 2));
        assert_eq!(it.skill("knots").ranks, 1);
    }
}

#[test]
fn a_backup_on_a_new_phone_goes_on_where_the_old_one_was() {
    let (mut player, mut master, id) = both_have_wren();
    player.edit(id, |it| pay(it, 7));
    let backup = backup_file(&player);
    master.receive(&player.link(id));
    master.edit(id, |it| pay(it, 50));

    let mut new_phone = Device::default().tab();
    new_phone.receive(&backup);
    let sent = master.link(id);
    assert_eq!(questions(&update_from(&sent, &new_phone)), [""; 0]);
    new_phone.receive(&sent);
    assert_eq!(new_phone.woin(id).money, Decimal::whole(157));
}

#[test]
fn a_file_that_was_edited_by_hand_is_not_taken_for_the_version_that_it_names() {
    let (mut player, _, id) = both_have_wren();
    let edited = player.file(id).replace("\"money\": 100", "\"money\": 300");
    (0..2).for_each(|_| _ = player.receive(&edited));
    assert_eq!(player.woin(id).money, Decimal::whole(300));
}

#[test]
fn a_long_campaign_keeps_its_versions_small_and_its_sums_right() {
    let device = Device::default();
    let (mut player, mut master) = (device.tab(), Device::default().tab());
    let id = player.add_woin(wren());
    master.receive(&player.link(id));
    // The player never sends again.
    for _ in 0..60 {
        master.edit(id, |it| pay(it, 3));
        player.edit(id, |it| it.set_score(Attribute::Str, it.score(Attribute::Str) % 9 + 1));
        player.receive(&hand_back(&mut master, &[id]));
    }
    assert_eq!(player.woin(id).money, Decimal::whole(280));
    assert!(device.get(&Slot::Versions.key_for(id)).unwrap().len() < 3000);
}

#[test]
fn versions_that_cannot_be_read_or_stored_are_left_alone_and_the_character_still_travels() {
    let mut device = Device::default();
    let id = device.tab().add_woin(wren());
    device.fill();
    let mut master = Device::default().tab();
    master.receive(&device.tab().link(id));
    device.quota.set(None);
    device.set(&Slot::Versions.key_for(id), "5from a later release").unwrap();
    let mut player = device.tab();
    player.edit(id, |it| it.record_xp("", 4));
    master.receive(&player.link(id));
    player.receive(&master.link(id));
    assert_eq!([player.woin(id).xp_left(), master.woin(id).xp_left()], [29; 2]);
    assert_eq!(device.get(&Slot::Versions.key_for(id)).unwrap(), "5from a later release");
}

#[test]
fn a_lucky_number_purse_adds_up_and_one_raise_on_both_sides_is_one_raise() {
    let (mut player, mut master, id) = both_have(Body::Lucky(lucky::example().into()));
    let game = lucky::ready_made_game(READY_MADE[0]).unwrap();
    let (purse, brawling) = (&game.monitors[1], game.skills[0].id);
    for (side, by) in [(&mut player, -1), (&mut master, 5)] {
        side.work(|draft| {
            let it = draft.shelf.lucky_mut(id).unwrap();
            it.shift_level(purse, by).unwrap();
            it.raise(&game, brawling).unwrap();
        });
    }
    let (up, down) = (player.link(id), hand_back(&mut master, &[id]));
    assert_eq!(update_from(&down, &player).in_words(), "From the table: Purse 2 → 7.");
    master.receive(&up);
    player.receive(&down);
    master.receive(&player.link(id));
    for it in [&player, &master].map(|side| side.shelf().lucky(id).unwrap()) {
        assert_eq!((it.level(purse), it.value(&game, brawling), it.balance(Points::Experience)), (7, 2, 3));
    }
}

#[test]
fn what_both_sides_bought_counts_once_and_what_both_sold_or_overspent_is_told() {
    let (mut player, mut master, id) = both_have_wren();
    for (side, skill) in [(&mut player, "pistols"), (&mut master, "dodging")] {
        side.edit(id, |it| {
            pick(it, Question::BuySkill, &["swimming"]);
            pick(it, Question::BuySkill, &[skill]);
            give(it, "Lockpicks", -1);
            pay(it, 8);
            it.gear.iter_mut().filter(|it| it.name == POTION).for_each(|it| it.quantity = 0.into());
        });
    }
    let handed = hand_back(&mut master, &[id]);
    let update = update_from(&handed, &player);
    assert_eq!(update.news, ["12 XP spent", "8 gold", "skill dodging 3 → 4"]);
    assert!(update.warnings.iter().any(|it| it.starts_with("Lockpicks has gone on both")));
    assert_eq!(update.warnings.last().unwrap(), "The two devices have spent 5 XP more than there was.");
    player.receive(&handed);
    assert_eq!(player.woin(id).skill("swimming").ranks, 2);
}

#[test]
fn money_for_the_party_reaches_a_phone_and_items_are_told_by_what_became_of_them() {
    let (player, mut master, id) = both_have_wren();
    let mut table = pipsheet::table::Table::default();
    table.join_party(id, master.shelf(), &mut rng(0)).unwrap();
    master.work(|draft| _ = pipsheet::table::give_money(Decimal::whole(5), &table.seats, &mut draft.shelf).unwrap());
    master.edit(id, |it| {
        give(it, "Flares", -1);
        give(it, "Torch", 1);
        give(it, "Lockpicks", -1);
        it.weapons[0].kept = Kept::Stowed;
    });
    let news = update_from(&hand_back(&mut master, &[id]), &player).news;
    assert_eq!(news, ["5 gold", "Torch", "Flares 4 → 3", "Signal pistol stowed", "Lockpicks gone"]);
}
