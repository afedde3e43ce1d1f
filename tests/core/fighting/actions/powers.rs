//! Psionic powers, chi stances and healing.

use pipsheet::dice::Typed;
use pipsheet::sheet::roll_on_sheet;
use pipsheet::woin::Attribute::{self, Agi, Mag, Wil};
use pipsheet::woin::pack::ExploitKind;
use pipsheet::woin::{Basis, Power, Verdict};

use super::*;

fn adept(power: Power, score: i32, keys: &[&str]) -> Character {
    let mut sheet = taking(named("Adept"), keys);
    (sheet.power, sheet.psi_points, sheet.health) = (power, Some(40.into()), Some(30.into()));
    sheet.set_score(Mag, score);
    sheet
}

#[track_caller]
fn tap(sheet: &mut Character, name: &str) {
    let check = offer(sheet, name).check;
    roll_on_sheet(sheet, &check, None, &mut rng(0)).unwrap();
}

fn in_stance(key: &str) -> Character {
    let mut monk = adept(Power::Chi, 10, &[key]);
    let name = monk.exploits[0].name.clone();
    tap(&mut monk, &name);
    monk
}

#[test]
fn all_39_powers_and_10_stances_act() {
    let acting = |kind| {
        CONTENT.exploits().filter(|it| it.kind == kind && !(it.actions.is_empty() && it.perks.is_empty())).count()
    };
    assert_eq!([ExploitKind::Psionic, ExploitKind::Stance].map(acting), [39, 10]);
}

#[test]
fn a_blast_deals_more_for_more_points_within_psi() {
    let psychic = adept(Power::Psi, 12, &["psionic/psi-blast", "psionic/pyrokinetic-blast"]);
    for (name, expected) in [
        ("Psi-blast", vec![(4, "2d6"), (8, "3d6"), (12, "4d6"), (4, "2d6")]),
        ("Pyrokinetic blast", vec![(6, "3d6"), (8, "4d6"), (10, "5d6"), (12, "6d6"), (6, "3d6")]),
    ] {
        assert_eq!(ActionOffer::all(&psychic).iter().filter(|it| it.name == name).count(), 1);
        let mut check = offer(&psychic, name).check;
        for (points, damage) in expected {
            let dice = check.damage_roll().plan(&psychic).unwrap().pool.to_string();
            assert_eq!((check.chosen(&psychic).unwrap().cost().points, dice.as_str()), (points, damage));
            check.using.step_points(&psychic);
        }
    }
}

#[test]
fn a_psychic_cone_attacks_each_target_and_a_second_power_past_psi_is_warned_of() {
    let (mut game, psychic, one) = Game::duel(adept(Power::Psi, 10, &["psionic/psychic-cone"]), &plain("One"));
    let other = game.foe(&fighter("Other", 14, 20, 4, [1, 1, 0]));
    game.land(game.pick(psychic, "Psychic cone", &[one, other]), "15", "9");
    assert_eq!([one, other].map(|seat| game.sheet(seat).health_left()), [5, 14]);
    let sheet = game.sheet(psychic);
    assert_eq!(sheet.power_left(), 32);
    assert_eq!(
        offer(&sheet, "Psychic cone").check.chosen(&sheet).unwrap().warnings(),
        ["PSI 10 allows 10 PP in a turn"]
    );
}

#[test]
fn powers_change_defense_soak_initiative_and_recovery() {
    let keys = ["psionic/mind-shield", "psionic/biofeedback", "psionic/precognition", "psionic/fast-recovery"];
    let mut psychic = adept(Power::Psi, 10, &keys);
    let figures = |it: &Character| [Stat::MentalDefense, Stat::Soak, Stat::Initiative].map(|stat| it.stat(stat));
    assert_eq!(figures(&psychic), [10, 0, 2]);
    ["Mind shield", "Biofeedback", "Precognition"].into_iter().for_each(|name| tap(&mut psychic, name));
    assert_eq!((figures(&psychic), psychic.power_left()), ([15, 5, 3], 26));

    psychic.set_score(Wil, 3);
    let recovery = Check::to_recover_power(&psychic).unwrap();
    recovery.roll(&mut psychic, Some(Typed::total(6)), &mut rng(0)).unwrap();
    assert_eq!(psychic.power_left(), 38);
}

#[test]
fn precognition_is_in_the_table_s_initiative_and_is_used_by_it() {
    let mut psychic = adept(Power::Psi, 10, &["psionic/precognition"]);
    tap(&mut psychic, "Precognition");
    let mut game = Game::new();
    let seat = game.player(psychic);
    game.start();
    let id = game.combatant(seat).saved_id().unwrap();
    assert!(game.library.log(id, 9).iter().any(|entry| entry.roll().is_some_and(|roll| roll.dice.len() == 3)));
    assert_eq!(game.sheet(seat).stat(Stat::Initiative), 2);
}

#[test]
fn a_power_leads_the_next_turn_s_list_with_its_points_to_be_kept_up() {
    let mut psychic = adept(Power::Psi, 10, &["psionic/mind-shield"]);
    let mut stronger = offer(&psychic, "Mind shield").check;
    stronger.using.step_points(&psychic);
    roll_on_sheet(&mut psychic, &stronger, None, &mut rng(0)).unwrap();
    psychic.end_turn_alone();
    assert_eq!(psychic.stat(Stat::MentalDefense), 10);

    assert!(ActionOffer::all(&psychic)[0].about.starts_with("keep it up"));
    tap(&mut psychic, "Mind shield");
    assert_eq!((psychic.stat(Stat::MentalDefense), psychic.power_left()), (16, 20));
    (0..2).for_each(|_| psychic.end_turn_alone());
    assert!(!offer(&psychic, "Mind shield").about.starts_with("keep it up"));
}

#[test]
fn hypercognition_gives_an_action_for_a_round_for_each_four_points() {
    let mut psychic = adept(Power::Psi, 10, &["psionic/hypercognition"]);
    tap(&mut psychic, "Hypercognition");
    let actions = [(); 3].map(|()| {
        let actions = psychic.actions_left();
        psychic.end_turn_alone();
        actions
    });
    assert_eq!(actions, [3, 3, 2]);
}

#[test]
fn toka_stance_soaks_by_chi_allows_no_critical_and_ends_with_its_round() {
    let (mut game, monk, bandit) = Game::duel(adept(Power::Chi, 10, &["chi/toka-stone-stance"]), &plain("Bandit"));
    game.land(game.pick(monk, "Toka (Stone) Stance", &[]), "", "");
    game.next();
    let critical = WoinAim { real: RealDice { three_sixes: true, ..real("22", "9") }, ..game.aim(bandit, &[monk]) };
    let hit = game.attack(&critical).unwrap();
    assert_eq!((game.outcome(&hit).verdict, game.apply(&hit).unwrap()), (Verdict::Hit, "0 to Adept: 30 → 30".into()));

    game.next();
    assert_eq!(game.table().news, ["Adept: Toka (Stone) Stance ends"]);
    assert_eq!((game.sheet(monk).stat(Stat::Soak), game.sheet(monk).power_left()), (0, 3));
}

#[test]
fn daichin_matches_the_defenses_to_the_best_and_allows_no_healing() {
    let mut monk = in_stance("chi/daichin-warrior-stance");
    monk.set_score(Wil, 15);
    assert_eq!(Stat::DEFENSES.map(|stat| monk.stat(stat)), [18; 4]);
    assert_refused(monk.receive_healing(1), "allows no healing");
}

#[test]
fn weifeng_rolls_chi_for_agi_and_ignores_an_attack() {
    let monk = in_stance("chi/weifeng-wind-stance");
    let dice = |check: Check| check.plan(&monk).unwrap().sources();
    assert_eq!(
        [dice(Check::of(Agi, "")), dice(Check::attack_with(None)), dice(Check::of(Attribute::Log, ""))],
        ["CHI 4", "CHI 4", "LOG 2"]
    );

    let mut game = Game::new();
    let (monk, bandit) = (game.player(monk), game.foe(&plain("Bandit")));
    let mut aim = WoinAim { real: real("25", ""), ..game.aim(bandit, &[monk]) };
    aim.switch_reaction(aim.reactions_to_offer(game.at())[0].offer.key);
    assert!(game.attack(&aim).unwrap().hit_seats().is_empty());
}

#[test]
fn mp_and_chi_come_back_once_a_day() {
    for power in [Power::Mag, Power::Chi] {
        let mut sheet = adept(power, 6, &[]);
        let pool = sheet.power_left();
        sheet.set_power_left(0);
        sheet.new_day();
        assert_eq!(sheet.power_left(), pool);
        sheet.set_power_left(0);
        assert_refused(sheet.recover_power(), "once today");

        // A night that had nothing to bring back leaves the recovery to be taken.
        sheet.set_power_left(pool);
        sheet.new_day();
        sheet.set_power_left(0);
        sheet.recover_power().unwrap();
    }
}

#[test]
fn psychic_healing_raises_a_dying_friend_once_a_day() {
    let (mut game, psychic, _) = Game::duel(adept(Power::Psi, 10, &["psionic/psychic-healing"]), &plain("Bandit"));
    let friend = game.player(plain("Wren"));
    game.wound(friend, 16);
    let heal = |game: &Game, seat| game.pick(psychic, "Psychic healing", &[seat]);
    assert_eq!(game.land(heal(&game, friend), "", "5"), "Wren heals 5: -2 → 3");
    assert_refused(game.attack(&heal(&game, friend)), "once a day");
    assert_eq!(game.sheet(psychic).power_left(), 34);

    game.wound(psychic, 4);
    game.land(heal(&game, psychic), "", "6");
    game.change(friend, Character::new_day);
    game.land(heal(&game, friend), "", "2");
    assert_eq!([psychic, friend].map(|seat| game.sheet(seat).health_left()), [30, 5]);
}

#[test]
fn first_aid_picks_a_patient_and_must_reach_their_health_below_0() {
    let mut medic = plain("Medic");
    medic.add_skill("medicine", 3);
    let (mut game, medic, _) = Game::duel(medic, &plain("Bandit"));
    let friend = game.player(plain("Wren"));
    game.wound(friend, 29);
    let aim = game.pick(medic, "First aid", &[friend]);
    assert_eq!((aim.check.basis, game.pool(&aim)), (Basis::Action, "LOG 2 + medicine 2".into()));
    assert!(game.attack(&WoinAim { real: real("14", ""), ..aim.clone() }).unwrap().hit_seats().is_empty());
    game.land(aim, "15", "");
    assert_eq!(game.sheet(friend).dying_status().unwrap(), "Unconscious and stable");
}
