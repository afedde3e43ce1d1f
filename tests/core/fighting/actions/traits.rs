use pipsheet::table::Standing;
use pipsheet::woin::Attribute::{Agi, Str};
use pipsheet::woin::pack::TermKind;
use pipsheet::woin::{COMMON, Defense, Shield, ShieldKind, Size, Targets, Verdict};

use super::*;

fn with_traits(traits: &str) -> Character {
    let mut sheet = plain("Kessa");
    sheet.weapons[0].traits = traits.into();
    sheet
}

#[test]
fn every_trait_that_the_rules_define_is_known_however_it_is_typed() {
    let undefined = ["disarm", "hold-out", "push", "revolver", "shotgun", "stun-setting"];
    let terms = CONTENT.terms(TermKind::WeaponTrait).filter(|term| !undefined.contains(&term.name.as_str()));
    let rules: Vec<_> = terms.map(|term| COMMON.weapon_trait(&term.name).expect(&term.name)).collect();
    assert_eq!(rules.iter().filter(|rule| rule.name != "Area").count(), 32);
    for (typed, name) in
        [(" HEAVY", "Heavy"), ("Long-Reach", "Long reach"), ("min (8)", "Min"), ("20' radius burst", "Area")]
    {
        assert_eq!(COMMON.weapon_trait(typed).unwrap().name, name);
    }
}

#[test]
fn a_heavy_weapon_takes_str_and_a_die_from_the_weak() {
    let pool = |traits: &str, strength: i32, size: Size| {
        let mut dwarf = wielding(Character { size, ..named("Dwarf") }, "Dwarven axe");
        dwarf.weapons[0].attribute = None;
        if !traits.is_empty() {
            dwarf.weapons[0].traits = traits.into();
        }
        [(Str, strength), (Agi, 10)].into_iter().for_each(|(it, score)| dwarf.set_score(it, score));
        offer(&dwarf, "Dwarven axe").check.plan(&dwarf).unwrap().sources()
    };
    assert_eq!(pool("", 3, Size::Medium), "STR 2 − heavy, below STR 8 1");
    assert_eq!(pool("", 8, Size::Medium), "STR 3");
    assert_eq!(pool("heavy, huge", 3, Size::Medium), "STR 2 − huge, below STR 10 1");
    assert_eq!(pool("heavy, huge", 9, Size::Large), "STR 3");
    assert_eq!(pool("agile", 15, Size::Medium), "AGI 4");
}

#[test]
fn a_stun_weapon_leaves_its_target_unconscious_until_the_fight_ends() {
    let (mut game, wren, guard) = Game::duel(fighter("Wren", 5, 10, 0, [1, 1, 0]), &with_traits("stun"));
    game.land(game.aim(guard, &[wren]), "15", "12");
    assert_eq!((game.sheet(wren).health_left(), game.combatant(wren).standing()), (-7, Standing::Stable));
    game.finish().unwrap();
    assert_eq!((game.sheet(wren).health_left(), game.sheet(wren).dying()), (1, None));
}

#[test]
fn every_area_weapon_catches_several_against_vital_defense() {
    let area: Vec<_> = CONTENT.items().filter(|item| item.area).collect();
    for item in &area {
        let sheet = wielding(named("Sapper"), &item.name);
        let chosen = Check::attack_with(Some(1)).chosen(&sheet).unwrap();
        assert_eq!((chosen.targets(), chosen.defense()), (Targets::Several, Some(Defense::Vital)), "{}", item.name);
    }
    assert_eq!(area.len(), 26);
}

#[test]
fn a_grenade_hits_three_and_only_it_harms_a_swarm() {
    let mut sapper = wielding(named("Sapper"), "Frag grenade");
    sapper.set_score(Agi, 21);
    sapper.weapons.extend(wielding(named(""), "Longbow").weapons.into_iter().map(|it| Weapon { id: 2, ..it }));
    let (mut game, sapper, swarm) = Game::duel(sapper, &creature("Swarm"));
    let [one, other] = ["One", "Other"].map(|name| game.foe(&plain(name)));
    let health = game.sheet(swarm).health_left();

    let arrow = game.pick(sapper, "Longbow", &[swarm]);
    assert_eq!(arrow.check.odds_against(&game.sheet(sapper), &game.sheet(swarm)).unwrap().expected_damage(), 0.0);
    game.land(arrow, "", "12");
    assert_eq!(game.sheet(swarm).health_left(), health);
    game.land(game.pick(sapper, "Frag grenade", &[swarm, one, other]), "", "11");
    assert_eq!([one, other].map(|seat| game.sheet(seat).health_left()), [7, 7]);
    assert!(game.sheet(swarm).health_left() < health);
    assert_eq!(game.sheet(sapper).weapons[0].ammunition, Some(0.into()));

    let mut aim = WoinAim { real: real("17", ""), ..game.pick(sapper, "Longbow", &[one]) };
    aim.pick(&offer(&game.sheet(sapper), "Frag grenade").check, game.at());
    assert_eq!((aim.targets, aim.real), (vec![], RealDice::default()));
}

#[test]
fn traits_change_a_hit_as_their_rules_say() {
    let after = |traits: &str, three_sixes: bool| {
        let mut attacker = with_traits(traits);
        attacker.weapons[0].damage_type = "heat".into();
        let (mut game, kessa, bandit) = Game::duel(attacker, &plain("Bandit"));
        let hit = game
            .attack(&WoinAim { real: RealDice { three_sixes, ..real("22", "5") }, ..game.aim(kessa, &[bandit]) })
            .unwrap();
        assert_eq!(game.outcome(&hit).verdict == Verdict::CriticalHit, three_sixes);
        game.apply(&hit).unwrap();
        game.sheet(bandit).state.active_conditions().map(|it| (it.title(), it.shaken_off_on())).collect::<Vec<_>>()
    };
    assert_eq!(after("combust", false), []);
    assert_eq!(after("combust", true), [("Burning (severe)".into(), 6)]);
    assert_eq!(after("trap, restrains", false), [("Restrained".into(), 5)]);
    assert_eq!(after("trap; vicious", false), [("Restrained".into(), 6)]);
}

#[test]
fn traits_change_a_pool_or_a_defense_as_their_rules_say() {
    let mut shielded = Character { shield: Shield { kind: ShieldKind::Large, ..Shield::default() }, ..named("Guard") };
    shielded.set_score(Str, 10);
    let defense = |traits| Check::attack_with(Some(1)).defense_to_beat(&with_traits(traits), &shielded).unwrap();
    assert_eq!([defense(""), defense("bypass")], [17, 14]);

    let mut duelist = wielding(named("Duelist"), "Main-gauche (parrying dagger)");
    duelist.set_score(Agi, 10);
    assert_eq!([Stat::MeleeDefense, Stat::RangedDefense].map(|it| duelist.stat(it)), [15, 14]);

    let dice = |traits: &str, rider: &str| {
        let sheet = with_traits(traits);
        let check = with_rider(Check::attack_with(Some(1)), &sheet, rider);
        (check.gather(&sheet).unwrap().dice.value(), check.damage_roll().gather(&sheet).map_or(0, |it| it.dice.value()))
    };
    assert_eq!(dice("seeker", "Heat source"), (7, 2));
    assert_eq!(dice("close-quarters", "Same square"), (6, 2));
    assert_eq!(dice("hook", "Unhorse"), (3, 0));
    assert_eq!(dice("woodbreaker", "At wood"), (5, 3));

    let spear = with_traits("thrown");
    let thrown = with_rider(Check::attack_with(Some(1)), &spear, "Throw it");
    assert_eq!(thrown.chosen(&spear).unwrap().defense(), Some(Defense::Ranged));
    let mut fallen = plain("Bandit");
    fallen.state.prone = true;
    let priest = with_traits("sacrificial");
    assert_eq!(
        Check::attack_with(Some(1)).aimed_at(&priest, &fallen, &[]).unwrap().plan(&priest).unwrap().dice.value(),
        8
    );

    let mut musketeer = with_traits("single");
    use_action(&mut musketeer, Check::attack_with(Some(1)).using.action).unwrap();
    assert_eq!(Check::attack_with(Some(1)).chosen(&musketeer).unwrap().warnings(), ["Sword has served this round"]);
}
