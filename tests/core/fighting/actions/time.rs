use pipsheet::table::Standing;
use pipsheet::table::actions_to_offer;
use pipsheet::woin::{Attribute, Reach};
use serde_json::json;

use super::*;

fn able_to(actions: serde_json::Value) -> Character {
    let exploit = pipsheet::basics::from_json(&json!({ "name": "Ward", "actions": actions })).unwrap();
    Character { exploits: vec![exploit], ..plain("Mage") }
}

fn ward(targets: &str, lasts: &str) -> Character {
    able_to(
        json!([{ "targets": targets, "outcomes": [{ "kind": "effect", "on": "melee-defense", "amount": "4", "lasts": lasts }] }]),
    )
}

fn archer(traits: &str) -> Character {
    let mut archer = plain("Archer");
    (archer.weapons[0].reach, archer.weapons[0].traits) = (Reach::Ranged, traits.into());
    archer
}

#[test]
fn pips_count_and_warn_and_never_forbid() {
    let (mut game, kessa, post) = Game::duel(plain("Kessa"), &fighter("Post", 900, 10, 0, [1, 1, 0]));
    let warnings = |game: &Game| game.aim(kessa, &[post]).check.chosen(&game.sheet(kessa)).unwrap().warnings();
    for expected in [vec![], vec![], vec!["No actions left"]] {
        assert_eq!(warnings(&game), expected);
        game.land(game.aim(kessa, &[post]), "15", "5");
    }
    assert!(game.sheet(kessa).turn_pips()[2].is_one_too_many);
    game.next();
    game.next();
    assert!(game.sheet(kessa).turn_pips().iter().all(|pip| !pip.is_used));
}

#[test]
fn a_luck_die_buys_an_action_for_this_turn_only_and_nothing_is_done_thrice() {
    let (mut game, kessa, post) = Game::duel(plain("Kessa"), &fighter("Post", 900, 10, 0, [1, 1, 0]));
    game.land(game.pick(kessa, "Bonus action", &[]), "", "");
    (0..2).for_each(|_| _ = game.land(game.aim(kessa, &[post]), "15", "5"));
    let sheet = game.sheet(kessa);
    assert_eq!((sheet.actions_left(), sheet.luck_left()), (1, 1));
    assert_eq!(
        game.aim(kessa, &[]).check.chosen(&sheet).unwrap().warnings(),
        ["No action is taken more than twice in a turn"]
    );
    assert_eq!([game.next(), game.next()], ["1 Post", "2 Kessa"]);
    assert_eq!(game.sheet(kessa).actions_left(), 2);
}

#[test]
fn an_effect_ends_when_its_time_is_up_and_the_table_says_so() {
    for (lasts, turns) in [("turn", 1), ("round", 2), ("minute", 20)] {
        let (mut game, mage, _) = Game::duel(ward("oneself", lasts), &plain("Bandit"));
        game.land(game.pick(mage, "Ward", &[]), "", "");
        for turn in 0..turns {
            assert_eq!(game.sheet(mage).stat(Stat::MeleeDefense), 16, "{lasts} {turn}");
            game.next();
        }
        assert_eq!(
            (game.sheet(mage).stat(Stat::MeleeDefense), &game.table().news[..]),
            (12, &["Mage: Ward ends".to_owned()][..])
        );
    }
}

#[test]
fn longer_effects_end_with_the_fight_or_the_day_and_none_is_doubled() {
    for (lasts, after_the_fight) in [("minute", 12), ("fight", 12), ("day", 16)] {
        let (mut game, mage, _) = Game::duel(ward("oneself", lasts), &plain("Bandit"));
        (0..2).for_each(|_| _ = game.land(game.pick(mage, "Ward", &[]), "", ""));
        assert_eq!(game.sheet(mage).stat(Stat::MeleeDefense), 16);
        game.finish().unwrap();
        assert_eq!(game.sheet(mage).stat(Stat::MeleeDefense), after_the_fight);
        game.change(mage, Character::new_day);
        assert_eq!(game.sheet(mage).stat(Stat::MeleeDefense), 12);
    }
}

#[test]
fn a_round_on_another_is_counted_by_its_giver_and_a_delay_does_not_count_twice() {
    let (mut game, mage, bandit) = Game::duel(ward("another", "round"), &plain("Bandit"));
    game.land(game.pick(mage, "Ward", &[bandit]), "", "");
    game.play(|table, draft| table.delay(mage, bandit, &draft.shelf, draft.rng).unwrap());
    let mut seen = vec![game.sheet(bandit).stat(Stat::MeleeDefense)];
    for _ in 0..3 {
        game.next();
        seen.push(game.sheet(bandit).stat(Stat::MeleeDefense));
    }
    assert_eq!((game.acting(), seen), ("2 Mage".into(), vec![16, 16, 16, 12]));
}

#[test]
fn an_effect_for_the_next_roll_is_used_by_it() {
    let mut mage =
        able_to(json!([{ "outcomes": [{ "kind": "effect", "on": "checks", "amount": "2", "lasts": "next-roll" }] }]));
    let ward = offer(&mage, "Ward").check.using.action;
    use_action(&mut mage, ward).unwrap();
    let check = Check::of(Attribute::Log, "");
    let dice = [(); 2].map(|()| check.roll(&mut mage, None, &mut rng(0)).unwrap().plan.dice.value());
    assert_eq!(dice, [4, 2]);
}

#[test]
fn a_cave_troll_regenerates_from_below_0_however_often_it_is_hit() {
    let (mut game, _, troll) = Game::duel(plain("Kessa"), &creature("Cave Troll"));
    assert!(game.turns().due(troll).is_empty());
    game.wound(troll, 115);
    (0..8).for_each(|_| game.wound(troll, 1));
    assert_eq!((game.combatant(troll).standing(), game.at().result()), (Standing::Regenerating, None));

    assert_eq!(game.next(), "1 Cave Troll");
    assert_eq!(game.turns().left_undone(), ["the roll for Cave Troll (Regeneration)"]);
    game.settle(troll, "Regeneration", "2");
    assert!(game.sheet(troll).health_left() == -1 && game.turns().left_undone().is_empty());
    game.restart();
    assert_eq!([game.next(), game.next()], ["2 Kessa", "2 Cave Troll"]);
    game.settle(troll, "Regeneration", "4");
    assert_eq!((game.sheet(troll).health_left(), game.combatant(troll).standing()), (3, Standing::Fighting));
}

#[test]
fn an_aura_is_offered_to_its_foes_once_a_turn_and_is_never_owed() {
    let wraith = able_to(
        json!([{ "when": "aura", "range": "10 ft", "attack": "mental", "pool": 4, "outcomes": [{ "kind": "condition", "of": "Afraid" }] }]),
    );
    let (mut game, kessa, _) = Game::duel(plain("Kessa"), &wraith);
    let minion = game.foe(&plain("Minion"));
    assert!(game.turns().due(minion).is_empty() && game.turns().left_undone().is_empty());
    assert_eq!(game.settle(kessa, "Mage’s Ward", "12"), "Mage’s Ward: Kessa is Afraid");
    assert_eq!(game.turns().due(kessa).iter().map(|it| it.title.as_str()).collect::<Vec<_>>(), ["Afraid"]);
}

#[test]
fn a_pack_attack_is_felt_once_by_each_victim_however_many_wolves_there_are() {
    let (mut game, kessa, _) = Game::duel(plain("Kessa"), &creature("Wolf"));
    let orrin = game.player(plain("Orrin"));
    (0..2).for_each(|_| _ = game.foe(&creature("Wolf")));
    for victim in [kessa, orrin] {
        game.settle(victim, "Wolf 1’s Pack attack", "");
        assert_eq!(game.turns().due(victim).iter().map(|it| it.title.as_str()).collect::<Vec<_>>(), ["Fatigued"]);
    }
}

#[test]
fn each_condition_gets_one_try_a_turn_before_or_after_attacking() {
    let (mut game, kessa, bandit) = Game::duel(plain("Kessa"), &plain("Bandit"));
    game.change(kessa, |sheet| ["Deaf", "Afraid"].into_iter().for_each(|it| sheet.inflict(it).unwrap()));
    let tries = |game: &Game| game.turns().due(kessa).iter().map(|it| it.rolls.len()).collect::<Vec<_>>();
    game.land(game.aim(kessa, &[bandit]), "15", "5");
    game.settle(kessa, "Deaf", "4");
    assert_eq!((tries(&game), game.sheet(kessa).actions_left()), (vec![0, 1], 0));
    game.next();
    game.next();
    assert_eq!(tries(&game), [1, 1]);
}

#[test]
fn dual_wielding_costs_two_dice_all_round_and_gives_a_free_attack_with_agi() {
    let mut rogue = wielding(named("Rogue"), "Shortsword");
    [(Attribute::Str, 15), (Attribute::Agi, 10)].into_iter().for_each(|(it, score)| rogue.set_score(it, score));
    let ambidextrous = CONTENT.exploits().find(|it| it.name == "Ambidextrous").unwrap();
    for (rogue, penalty) in [(rogue.clone(), 2), (taking(rogue, &[&ambidextrous.key]), 0)] {
        let (mut game, rogue, post) = Game::duel(rogue, &fighter("Post", 900, 10, 0, [1, 1, 0]));
        game.land(game.pick(rogue, "Dual-wield", &[]), "", "");
        let main_hand = game.pick(rogue, "Shortsword", &[post]);
        let off_hand = game.riding(main_hand.clone(), "Off hand");
        assert_eq!(
            [&main_hand, &off_hand].map(|aim| aim.plan(game.at()).unwrap().dice.value()),
            [5 - penalty, 4 - penalty]
        );
        game.land(off_hand, "10", "");
        assert_eq!((game.sheet(rogue).actions_left(), game.sheet(rogue).state.turn.free_action), (2, true));
    }
}

#[test]
fn overwatch_ends_the_turn_and_each_further_shot_loses_a_die() {
    let (mut game, archer, post) = Game::duel(archer(""), &fighter("Post", 900, 10, 0, [1, 1, 0]));
    game.land(game.pick(archer, "Overwatch", &[]), "", "");
    assert_eq!(game.sheet(archer).actions_left(), 0);
    game.next();
    for dice in [5, 4, 3] {
        let shot = game.riding(game.aim(archer, &[post]), "Overwatch shot");
        assert_eq!(shot.plan(game.at()).unwrap().dice.value(), dice);
        assert!(shot.check.chosen(&game.sheet(archer)).unwrap().warnings().is_empty());
        game.land(shot, "12", "");
    }
    game.next();
    assert!(game.aim(archer, &[post]).check.chosen(&game.sheet(archer)).unwrap().riders_to_offer().is_empty());
}

#[test]
fn suppressive_fire_is_an_ally_s_cover_until_their_turn_ends() {
    assert!(ActionOffer::all(&archer("single")).iter().all(|it| it.name != "Suppressive fire"));
    for (traits, dice) in [("", 3), ("auto", 2)] {
        let (mut game, archer, bandit) = Game::duel(archer(traits), &plain("Bandit"));
        let ally = game.player(plain("Ally"));
        game.type_initiative(ally, 5);
        game.land(game.pick(archer, "Suppressive fire", &[ally]), "", "");
        let mut attack = game.aim(bandit, &[ally]);
        attack.check.positions.insert("cover".into(), 1.into());
        assert_eq!(attack.plan(game.at()).unwrap().dice.value(), dice);
        (0..3).for_each(|_| _ = game.next());
        assert_eq!(game.pool(&game.aim(bandit, &[ally])), "Pool 5");
    }
}

#[test]
fn one_who_is_down_is_offered_only_what_works_even_so() {
    let (mut game, kessa, troll) = Game::duel(plain("Kessa"), &creature("Cave Troll"));
    game.wound(kessa, 16);
    game.change(troll, |sheet| sheet.set_override(Stat::Soak, Some(0)));
    game.wound(troll, 125);
    let offered = |seat| actions_to_offer(&game.sheet(seat)).into_iter().map(|it| it.name).collect::<Vec<_>>();
    assert_eq!((offered(kessa), offered(troll)), (vec![], vec!["Turned to stone".to_owned()]));
    game.land(game.pick(troll, "Turned to stone", &[]), "", "");
    assert_eq!(game.sheet(troll).state.effects.len(), 1);
}
