use pipsheet::woin::{Check, Defense, IncomingDamage, Maneuver, Protection, ProtectionKind, Reach, Verdict};

use super::*;

fn duel(attacker: Character, target: Character) -> (Game, RowId, RowId) {
    let mut game = Game::new();
    let (attacker, target) = (game.foe(&attacker), game.player(target));
    (game, attacker, target)
}

fn protected(kind: ProtectionKind, amount: i32, against: &str) -> Character {
    Character {
        protections: vec![Protection { id: 0, kind, amount: amount.into(), against: against.into() }],
        ..plain("Kessa")
    }
}

#[test]
fn the_button_says_what_it_will_do_and_one_undo_takes_back_the_hit_and_its_luck() {
    let (mut game, bandit, kessa) = duel(plain("Bandit"), plain("Kessa"));
    let mut aim = WoinAim { real: real("19", "12"), ..game.aim(bandit, &[kessa]) };
    aim.check.luck = 1.into();
    let hit = game.attack(&aim).unwrap();
    assert_eq!(hit.in_words(game.at()), "8 to Kessa: 14 → 6");
    assert_eq!(game.sheet(kessa).health_left(), 14);

    game.apply(&hit).unwrap();
    assert_eq!((game.sheet(kessa).health_left(), game.sheet(bandit).luck_left()), (6, 1));
    assert_refused(game.apply(&hit), "applied already");
    game.library.undo().unwrap();
    assert_eq!((game.sheet(kessa).health_left(), game.sheet(bandit).luck_left()), (14, 2));
    assert!(game.log().len() == 2 && game.log().iter().all(|line| line.ends_with("(undone)")), "{:?}", game.log());
    assert_refused(game.apply(&hit), "taken back");
}

#[test]
fn each_row_has_the_exact_chance_against_the_right_defense() {
    let mut target = plain("Kessa");
    Stat::DEFENSES.into_iter().zip([14, 17, 20, 23]).for_each(|(stat, it)| target.set_override(stat, Some(it)));
    let throws = every_throw(&[6; 4]);
    for (reach, against, defense) in [
        (Reach::Melee, None, 14),
        (Reach::Ranged, None, 17),
        (Reach::Ranged, Some(Defense::Mental), 20),
        (Reach::Melee, Some(Defense::Vital), 23),
    ] {
        let mut attacker = fighter("Bandit", 10, 10, 0, [4, 2, 0]);
        (attacker.weapons[0].reach, attacker.weapons[0].against) = (reach, against);
        let (game, bandit, _) = duel(attacker, target.clone());
        let [chance] = game.aim(bandit, &[]).chances(game.at()).unwrap()[..] else { panic!() };
        let hits = throws
            .iter()
            .filter(|faces| faces.iter().sum::<i32>() >= defense || faces.iter().filter(|&&it| it == 6).count() >= 3);
        assert_eq!(chance.defense, defense);
        assert_near(chance.to_hit, hits.count() as f64 / throws.len() as f64);
    }

    let (game, bandit, _) = duel(plain("Bandit"), target);
    let mut called = game.aim(bandit, &[]);
    called.check.using.maneuver = Some(Maneuver::Injure);
    assert_eq!(called.chances(game.at()).unwrap()[0].defense, 23);
}

#[test]
fn a_prospect_agrees_with_the_sheet_s_own_damage_for_every_throw() {
    for (flat, soak) in [(2, 4), (0, 30), (-9, 1), (3, 0)] {
        let (attacker, target) = (fighter("", 10, 10, 0, [5, 3, flat]), fighter("", 99, 14, soak, [1, 1, 0]));
        let prospect = Check::attacks_of(&attacker)[0].odds_against(&attacker, &target).unwrap();
        let mut expected = vec![0.0; prospect.taken.len()];
        expected[0] = 1.0 - prospect.to_hit.get();
        for faces in every_throw(&[6; 3]) {
            let total = (faces.iter().sum::<i32>() + flat).max(0);
            let sixes = faces.iter().filter(|&&it| it == 6).count() as i32;
            let damage = IncomingDamage { amount: format!("{}", 6 * sixes), sixes, ..IncomingDamage::default() }
                .roll(&target, &mut rng(0));
            let mut damage = damage.unwrap();
            damage.roll.total = total;
            expected[IncomingDamage::default().explain(&target, &damage).value() as usize] +=
                prospect.to_hit.get() / 216.0;
        }
        assert!(expected.iter().zip(&prospect.taken).all(|(a, b)| (a - b).abs() < 1e-12), "{flat} {soak}");
    }
}

#[test]
fn rolled_attacks_average_what_the_prospect_says() {
    let target = protected(ProtectionKind::Vulnerable, 1, "slashing");
    let (game, bandit, kessa) = duel(fighter("Bandit", 10, 10, 0, [6, 2, 1]), target.clone());
    let mut aim = game.aim(bandit, &[kessa]);
    aim.check.traded = 2.into();
    let (mut table, mut shelf, rng) = (game.table().clone(), game.shelf().clone(), &mut rng(1));
    let mut taken = || {
        let hit = table.roll_attack(&Aim::Woin(aim.clone()), &mut shelf, rng, &mut Vec::new()).unwrap();
        table.pending.clear();
        hit.woin().unwrap().outcomes(table.seats.with(&shelf))[0].taken.value()
    };
    let total: i32 = (0..4000).map(|_| taken()).sum();
    let expected = aim.check.odds_against(&game.sheet(bandit), &target).unwrap().expected_damage();
    assert!((f64::from(total) / 4000.0 - expected).abs() < 0.4 && expected > 13.0, "{total} {expected}");
}

#[test]
fn a_critical_inflicts_its_condition_unless_the_target_is_immune() {
    let critical = RealDice { three_sixes: true, ..real("22", "9") };
    let (mut game, bandit, kessa) = duel(plain("Bandit"), plain("Kessa"));
    let hit = game.attack(&WoinAim { real: critical.clone(), ..game.aim(bandit, &[kessa]) }).unwrap();
    assert_eq!(game.outcome(&hit).critical.choices(), ["Bleeding", "Blind", "Slowed"]);
    assert_eq!(game.outcome(&hit).besides_damage().len(), 1);
    game.amend(&hit, |attack, _| attack.choose_condition(kessa, "Slowed"));
    game.apply(&hit).unwrap();
    assert!(game.log()[1].ends_with("Health 14 → 9, now Slowed"), "{:?}", game.log());

    for (immunity, health) in [("slashing", 14), ("critical hits", 9)] {
        let (mut game, bandit, kessa) = duel(plain("Bandit"), protected(ProtectionKind::Immune, 0, immunity));
        let hit = game.attack(&WoinAim { real: critical.clone(), ..game.aim(bandit, &[kessa]) }).unwrap();
        let verdict = game.outcome(&hit).verdict;
        game.apply(&hit).unwrap();
        let kessa = game.sheet(kessa);
        assert_eq!((verdict, kessa.health_left(), kessa.state.conditions.len()), (Verdict::Hit, health, 0));
    }
}

#[test]
fn an_area_attack_is_one_roll_against_each_defense() {
    let mut dragon = plain("Dragon");
    dragon.weapons[0].traits = "cone 6, afraid".into();
    let (mut game, dragon, kessa) = duel(dragon, plain("Kessa"));
    let [bo, cy] = [("Bo", 25, 0), ("Cy", 10, 9)]
        .map(|(name, defense, soak)| game.player(fighter(name, 14, defense, soak, [1, 1, 0])));
    let mut aim = WoinAim { real: real("19", "10"), ..game.aim(dragon, &[]) };
    [kessa, bo, cy, cy, cy].into_iter().for_each(|seat| aim.tap(seat));
    let hit = game.attack(&aim).unwrap();
    assert_eq!(hit.in_words(game.at()), "to Kessa and Cy");
    game.apply(&hit).unwrap();
    let after = [kessa, bo, cy].map(|seat| game.sheet(seat)).map(|it| (it.health_left(), it.state.conditions.len()));
    assert_eq!(after, [(8, 1), (14, 0), (13, 1)]);
}

#[test]
fn typed_damage_alone_is_a_hit_and_its_sixes_pass_soak() {
    let (mut game, bandit, kessa) = duel(plain("Bandit"), fighter("Kessa", 14, 40, 20, [1, 1, 0]));
    let aim = WoinAim { real: RealDice { sixes: 2, ..real("", " 14 ") }, ..game.aim(bandit, &[kessa]) };
    let foreseen = aim.foresee(&game.table().seats, game.shelf()).unwrap();
    assert_eq!(foreseen.in_words(game.at()), "2 to Kessa: 14 → 12");
    // 13 on 2d6+2 is a six and a five.
    let too_many = WoinAim { real: RealDice { sixes: 2, ..real("", "13") }, ..aim.clone() };
    let foreseen = too_many.foresee(&game.table().seats, game.shelf()).unwrap();
    assert_eq!((too_many.most_sixes(game.at()), foreseen.in_words(game.at())), (1, "1 to Kessa: 14 → 13".into()));

    for (typed, words) in [(real("high", ""), "total as a whole number"), (real("", "-3"), "damage as a whole number")]
    {
        assert_refused(game.attack(&WoinAim { real: typed, ..aim.clone() }), words);
    }
    assert_refused(game.attack(&game.aim(bandit, &[])), "Tap a target");
    assert_refused(game.attack(&WoinAim { real: real("99", ""), ..aim.clone() }), "5d6 cannot show 99");
    assert_refused(game.attack(&WoinAim { real: real("", "15"), ..aim.clone() }), "2d6+2 cannot show 15");
    assert!(game.table().pending.is_empty());
}

#[test]
fn the_target_s_luck_hinders_the_roll_and_absorbs_whole_dice() {
    let (mut game, bandit, kessa) =
        duel(fighter("Bandit", 10, 10, 0, [30, 3, 5]), fighter("Kessa", 50, 10, 0, [1, 1, 0]));
    let mut aim = game.aim(bandit, &[kessa]);
    aim.check.opposing_luck = 1.into();
    let hit = game.attack(&aim).unwrap();
    assert_eq!(
        (hit.woin().unwrap().rolled.to_hit.as_ref().unwrap().dice.len(), game.outcome(&hit).may_absorb),
        (29, 1)
    );

    game.amend(&hit, |attack, at| attack.absorb(kessa, at));
    game.apply(&hit).unwrap();
    let kept: i32 = hit.woin().unwrap().rolled.damage().unwrap().faces().take(2).sum();
    assert_eq!((game.sheet(kessa).health_left(), game.sheet(kessa).luck_left()), (45 - kept, 0));
}

#[test]
fn every_creature_can_be_added_and_each_of_its_attacks_rolled_and_applied() {
    let (mut attacks, mut hits) = (0, 0);
    for creature in CONTENT.creatures() {
        let mut game = Game::new();
        // As printed. `actions/every_action.rs` tries what rides on them.
        let mut printed = creature.sheet.clone();
        printed.exploits.iter_mut().for_each(|exploit| exploit.actions.clear());
        let (target, foe) = (game.player(fighter("Post", 9000, 10, 2, [1, 1, 0])), game.foe(&printed));
        game.start();
        let sheet = game.sheet(foe);
        for (check, weapon) in Check::attacks_of(&sheet).into_iter().zip(&creature.sheet.weapons) {
            let hit = game
                .attack(&WoinAim { check, ..game.aim(foe, &[target]) })
                .unwrap_or_else(|it| panic!("{}: {it}", sheet.name));
            assert_eq!(
                hit.woin().unwrap().rolled.to_hit.as_ref().unwrap().dice.len() as i32,
                weapon.pool_override.unwrap().get()
            );
            if !hit.hit_seats().is_empty() {
                assert_eq!(
                    hit.woin().unwrap().rolled.damage().map_or(0, |it| it.dice.len() as i32),
                    weapon.damage_dice.get()
                );
                game.apply(&hit).unwrap();
                game.change(target, |post| post.state.conditions.clear());
                hits += 1;
            }
            attacks += 1;
        }
    }
    assert!(attacks == 422 && hits > 350, "{attacks} {hits}");
}

#[test]
fn real_damage_after_a_real_hit_takes_the_place_of_the_rolled_damage_and_lands_once() {
    let (mut game, bandit, kessa) =
        duel(fighter("Bandit", 10, 10, 0, [30, 4, 0]), fighter("Kessa", 50, 10, 2, [1, 1, 0]));
    let aim = |total, damage| WoinAim { real: real(total, damage), ..game.aim(bandit, &[kessa]) };
    let (to_hit, damage, another) = (aim("40", ""), aim("", "7"), aim("41", "7"));
    let rolled = game.attack(&to_hit).unwrap();
    assert_eq!([another, damage.clone()].map(|aim| rolled.woin().unwrap().is_finished_by(&aim)), [false, true]);

    assert_refused(rolled.woin().unwrap().clone().take_real_damage(&real("", "25")), "4d6 cannot show 25");
    game.amend(&rolled, |attack, _| attack.take_real_damage(&damage.real));
    game.apply(&rolled).unwrap();
    assert_eq!(game.sheet(kessa).health_left(), 45);
    assert_refused(game.apply(&rolled), "applied already");
}

#[test]
fn cover_stays_for_a_second_shot_at_the_same_target_and_a_critical_with_no_condition_gives_luck() {
    let mut snake = plain("Snake");
    snake.weapons[0].damage_type = "crushing".into();
    let (mut game, snake, kessa) = duel(snake, plain("Kessa"));
    let mut aim = WoinAim { real: RealDice { three_sixes: true, ..real("20", "5") }, ..game.aim(snake, &[kessa]) };
    ["cover", "aim-feint-or-focus"].into_iter().for_each(|key| _ = aim.check.positions.insert(key.into(), 1.into()));
    let hit = game.attack(&aim).unwrap();
    game.apply(&hit).unwrap();
    assert_eq!(game.sheet(snake).luck_left(), 3);

    aim.after_rolling(game.at());
    aim.tap(kessa);
    assert_eq!(aim.check.positions.keys().collect::<Vec<_>>(), ["cover"]);
    aim.tap(snake);
    assert!(aim.check.positions.is_empty());
}
