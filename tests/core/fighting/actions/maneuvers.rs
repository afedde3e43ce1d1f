use pipsheet::woin::{Attribute, Size};

use super::*;

fn tough(name: &str) -> Character {
    let mut sheet = fighter(name, 30, 10, 0, [8, 2, 2]);
    sheet.set_override(Stat::VitalDefense, Some(15));
    sheet
}

#[test]
fn a_called_shot_costs_two_dice_must_beat_vital_defense_and_deals_no_damage() {
    for (maneuver, expected, is_prone) in [
        (Maneuver::Injure, vec!["Slowed"], false),
        (Maneuver::Disarm, vec!["Disarmed"], false),
        (Maneuver::Trip, vec![], true),
        (Maneuver::Push, vec![], false),
    ] {
        let (mut game, knight, bandit) = Game::duel(tough("Knight"), &tough("Bandit"));
        let aim = game.maneuver(game.pick(knight, "Sword", &[bandit]), maneuver);
        assert_eq!(game.pool(&aim), "Pool 8 − called shot 2");
        assert!(game.attack(&WoinAim { real: real("14", ""), ..aim.clone() }).unwrap().hit_seats().is_empty());

        let hit = game.attack(&WoinAim { real: real("15", ""), ..aim }).unwrap();
        assert_eq!(hit.woin().unwrap().rolled.action.by_hand.len(), usize::from(maneuver == Maneuver::Push));
        game.apply(&hit).unwrap();
        let bandit = game.sheet(bandit);
        assert_eq!((bandit.health_left(), bandit.is_prone()), (30, is_prone));
        assert_eq!(conditions(&bandit), expected);
    }
}

#[test]
fn a_grab_a_push_and_a_trip_cost_a_die_for_each_size() {
    let (game, knight, troll) = Game::duel(tough("Knight"), &Character { size: Size::Enormous, ..tough("Troll") });
    let dice =
        |maneuver| game.maneuver(game.pick(knight, "Sword", &[troll]), maneuver).plan(game.at()).unwrap().dice.value();
    assert_eq!([Maneuver::Grab, Maneuver::Push, Maneuver::Trip, Maneuver::Injure].map(dice), [6, 4, 4, 6]);
}

#[test]
fn on_a_sheet_the_sizes_are_tapped() {
    let (knight, mut check) = (tough("Knight"), Check::attack_with(Some(1)));
    check.positions.insert("grab-push-or-trip-a-larger-target".into(), 2.into());
    let plain = check.gather(&knight).unwrap().dice.value();
    check.using.switch_maneuver(Maneuver::Grab, &knight);
    assert_eq!([plain, check.gather(&knight).unwrap().dice.value()], [8, 6]);
}

#[test]
fn a_grab_is_made_unarmed() {
    let knight = wielding(named("Knight"), "Longsword");
    let mut check = offer(&knight, "Longsword").check;
    check.using.switch_maneuver(Maneuver::Grab, &knight);
    assert_eq!(check.plan(&knight).unwrap().title, "Grab");
}

#[test]
fn knockdown_comes_with_a_trip_once_a_round_and_the_fallen_are_easier_to_hit() {
    let (mut game, knight, bandit) = Game::duel(taking(tough("Knight"), &["universal/knockdown"]), &tough("Bandit"));
    let trip = |game: &Game| game.maneuver(game.pick(knight, "Sword", &[bandit]), Maneuver::Trip);
    assert_eq!(trip(&game).plan(game.at()).unwrap().dice.value(), 8);
    assert_eq!(game.riding(game.pick(knight, "Sword", &[bandit]), "Knockdown").check, trip(&game).check);

    assert_eq!(game.land(trip(&game), "15", ""), "Bandit is Prone and Downed");
    assert_eq!(game.pool(&game.pick(knight, "Sword", &[bandit])), "Pool 8 + Prone target 2");
    assert_eq!(game.pool(&trip(&game)), "Pool 8 + Prone target 2 − called shot 2");
    let (sheet, again) = (game.sheet(knight), game.riding(trip(&game), "Knockdown"));
    assert_eq!(again.check.chosen(&sheet).unwrap().warnings(), ["Knockdown has served this round"]);

    game.next();
    assert!(ActionOffer::all(&game.sheet(bandit)).iter().all(|it| it.name != "Stand up"));
    game.settle(bandit, "Downed", "5");
    game.land(game.pick(bandit, "Stand up", &[]), "", "");
    assert_eq!((game.sheet(bandit).is_prone(), game.sheet(bandit).actions_left()), (false, 0));
    game.next();
    assert_eq!(trip(&game).plan(game.at()).unwrap().dice.value(), 8);
}

#[test]
fn a_grab_holds_and_squeezes_until_an_escape_even_across_a_restart() {
    let (mut game, bear, kessa) = Game::duel(taking(tough("Bear"), &["universal/bearhug"]), &tough("Kessa"));
    let grab = game.maneuver(game.pick(bear, "Sword", &[kessa]), Maneuver::Grab);
    assert_eq!(game.land(grab, "12", ""), "Kessa is Grabbed");
    game.restart();
    game.next();
    let labels: Vec<String> = game.turns().due(kessa).into_iter().flat_map(|due| due.rolls).map(|it| it.1).collect();
    assert_eq!(labels, ["Take 1d6"]);
    game.settle(kessa, "Restrained", "4");
    assert_eq!((game.sheet(kessa).health_left(), game.sheet(kessa).stat(Stat::Speed)), (26, 0));

    assert_eq!(ActionOffer::all(&game.sheet(kessa))[0].name, "Escape with Sword");
    let escape = game.pick(kessa, "Escape with Sword", &[]);
    assert_eq!(escape.targets, [bear]);
    assert_eq!(game.land(escape, "10", ""), "Kessa: Restrained ends");
    assert_eq!(game.sheet(bear).health_left(), 30);
}

#[test]
fn a_grabber_who_falls_lets_go() {
    let (mut game, kessa, bear) = Game::duel(tough("Kessa"), &tough("Bear"));
    game.land(game.maneuver(game.pick(bear, "Sword", &[kessa]), Maneuver::Grab), "12", "");
    game.wound(bear, 30);
    assert_eq!(
        (conditions(&game.sheet(kessa)), &game.table().news[..]),
        (vec![], &["Kessa: Restrained ends".to_owned()][..])
    );
}

#[test]
fn riders_add_to_one_attack_and_charge_costs_no_dice() {
    let keys = ["universal/charge", "universal/deadly-strike", "universal/crippling-strike", "universal/cleave"];
    let mut knight = taking(tough("Knight"), &keys);
    knight.weapons[0].attribute = Some(Attribute::Str);
    let (mut game, knight, bandit) = Game::duel(knight, &tough("Bandit"));
    let mut aim = game.pick(knight, "Sword", &[bandit]);
    for name in ["Charge", "Deadly strike", "Crippling strike"] {
        aim = game.riding(aim, name);
    }
    assert_eq!(
        (game.pool(&aim), aim.damage_plan(game.at()).unwrap().pool.to_string()),
        ("Pool 8".into(), "4d6+2".into())
    );
    assert_eq!(game.land(aim, "12", "20"), "20 to Bandit: 30 → 10, Slowed");

    let cleave = game.riding(game.pick(knight, "Sword", &[bandit]), "Cleave");
    assert_eq!(game.pool(&cleave), "Pool 8 − Cleave 1");
    game.land(cleave, "12", "4");
    assert_eq!(game.sheet(knight).actions_left(), 1);

    let trip = game.maneuver(game.pick(knight, "Sword", &[bandit]), Maneuver::Trip);
    let offered: Vec<String> =
        trip.check.chosen(&game.sheet(knight)).unwrap().riders_to_offer().into_iter().map(|it| it.name).collect();
    assert_eq!(offered, ["Cleave"]);
}

#[test]
fn a_firebolt_is_an_attack_to_tap_and_a_greater_one_adds_a_die() {
    let mut mage = taking(named("Mage"), &["fantasy/firemage/firebolt"]);
    mage.set_score(Attribute::Mag, 10);
    assert_eq!((offer(&mage, "Firebolt").pool, &offer(&mage, "Firebolt").about[..8]), ("4d6".into(), "2d6 heat"));
    let mage = taking(mage, &["fantasy/firemage/firebolt-greater"]);
    let (mut game, mage, bandit) = Game::duel(mage, &tough("Bandit"));
    assert_eq!(game.land(game.pick(mage, "Firebolt", &[bandit]), "12", "17"), "17 to Bandit: 30 → 13");
}

#[test]
fn a_called_shot_is_labelled_with_the_defense_that_it_must_reach() {
    for (vital, expected) in [(15, "Vital defense"), (10, "Melee defense"), (9, "Melee defense")] {
        let mut target = tough("Bandit");
        target.set_override(Stat::VitalDefense, Some(vital));
        let (game, knight, bandit) = Game::duel(tough("Knight"), &target);
        let blow = game.pick(knight, "Sword", &[bandit]);
        assert_eq!(blow.defense_in_words(game.at()).unwrap(), "Melee defense");
        let trip = game.maneuver(blow, Maneuver::Trip);
        assert_eq!(trip.defense_in_words(game.at()).unwrap(), expected);
        let at_nobody = WoinAim { targets: Vec::new(), ..trip };
        assert_eq!(at_nobody.defense_in_words(game.at()).unwrap(), "Melee and vital defense");
    }
}
