use pipsheet::sheet;
use pipsheet::woin::build::{SpellDesign, SpellPart, secrets_for};
use pipsheet::woin::pack::Aspect;
use pipsheet::woin::{ActionKey, Attribute, Critical, OutcomeKind, Stat, Verdict};

use super::*;

fn mage(score: i32) -> Character {
    let mut mage = Character { name: "Mage".into(), grade: 12.into(), ..Character::new() };
    mage.set_score(Attribute::Mag, score);
    mage.other_secrets = "Fire; person, beast, sound".into();
    mage.add_skill("evocation", 3);
    mage
}

/// Each enhancement by its name and step, and the rest by their names in the table.
#[track_caller]
fn design(skill: &str, secret: &str, parts: &[(&str, i32)], rest: &[(Aspect, &str)]) -> SpellDesign {
    let mut design = SpellDesign { skill: skill.into(), secret: secret.into(), ..SpellDesign::default() };
    for (at, &(name, step)) in parts.iter().enumerate() {
        let offered = design.enhancements_to_offer(&CONTENT);
        design.pick_enhancement(at, offered.iter().find(|(_, it)| it.name == name).unwrap().1, &CONTENT);
        design.parts[at].step = step;
    }
    for &(aspect, name) in rest {
        design.steps[aspect as usize] =
            CONTENT.spell_steps(aspect).iter().position(|it| it.name == name).unwrap() as i32;
    }
    design
}

fn fire_bolt(step: i32) -> SpellDesign {
    design("evocation", "fire", &[("Elemental Damage", step)], &[(Aspect::Range, "30 ft")])
}

fn keeping(mut caster: Character, designs: &[SpellDesign]) -> Character {
    for design in designs {
        design.keep(&mut caster, &CONTENT, false).unwrap();
    }
    caster.powers.iter_mut().zip(1..).for_each(|(spell, id)| spell.id = id);
    caster
}

fn cast(caster: &mut Character, check: &Check, total: i32) -> sheet::LogEntry {
    sheet::roll_on_sheet(caster, check, Some(pipsheet::dice::Typed::total(total)), &mut rng(1)).unwrap()
}

#[test]
fn the_reference_s_examples_are_priced_as_printed_or_as_ruled() {
    use Aspect::*;
    let with_option = |mut design: SpellDesign, option: &str| {
        design.parts[0].option = option.into();
        design
    };
    let senses = [("Visual Illusion, Complex", 0), ("Audio Illusion, Average", 0), ("Olfactory Illusion, Simple", 0)];
    let examples = [
        (design("creation", "fire", &[], &[]), 0),
        (design("evocation", "fire", &[("Elemental Damage", 0)], &[]), 1),
        (design("evocation", "fire", &[("Elemental Damage", 1)], &[]), 2),
        (fire_bolt(2), 6),
        (design("creation", "metal", &[("Create Object", 7)], &[]), 7),
        (design("creation", "space", &[("Pocket Dimension", 0)], &[(Area, "250 ft across")]), 18),
        (design("compulsion", "person", &[("Shared Perception", 4)], &[]), 7),
        (design("displacement", "self", &[("Teleport", 0), ("At-Will Teleport", 0)], &[]), 14),
        (design("displacement", "self", &[("Burst of Time", 1)], &[]), 17),
        (design("healing", "person", &[("Resurrection", 1)], &[]), 25),
        (with_option(design("enchantment", "person", &[("Charm", 1)], &[]), "Persistent"), 8),
        (with_option(design("movement", "air", &[("Telekinetic Thrust", 0)], &[]), "Gigantic"), 8),
        (with_option(design("transformation", "earth", &[("De-Animate", 0)], &[]), "Unwilling target"), 14),
        (design("illusion", "", &senses, &[]), 7),
        // Printed as 3, of a day that the table prices at 9 and the example at 6.
        (design("abjuration", "self", &[("Contingency", 0)], &[(Duration, "1 day")]), 5),
        (design("movement", "self", &[("Fly", 0)], &[(CastingTime, "1 hour")]), 6),
        (design("movement", "self", &[("Fly", 0)], &[(CastingTime, "1 month")]), 4),
        (design("movement", "self", &[("Swim", 0)], &[(CastingTime, "1 month")]), 1),
    ];
    for (design, mp) in examples {
        assert_eq!(design.price(&mage(6), &CONTENT).value(), mp, "{design:?}");
    }
}

#[test]
fn every_enhancement_can_be_cast_at_the_table_and_acts_or_says_what_is_left() {
    assert_eq!(CONTENT.enhancements().count(), 139);
    let caster = mage(40);
    for listed in CONTENT.enhancements() {
        let skill = if listed.skill.is_empty() { "evocation" } else { &listed.skill };
        let mut parts = vec![SpellPart::of(listed)];
        parts.extend(CONTENT.enhancements().filter(|it| listed.needs.first() == Some(&it.name)).map(SpellPart::of));
        let with = |secret: &str| {
            let mut design =
                SpellDesign { name: "It".into(), skill: skill.into(), parts: parts.clone(), ..Default::default() };
            design.pick_secret(secret, &CONTENT);
            design
        };
        let mut secrets = secrets_for(skill, &caster, &CONTENT).into_iter().chain([""]).map(with);
        let design = secrets.find(|it| it.spell(&caster, &CONTENT).is_ok()).unwrap_or_else(|| panic!("{listed:?}"));
        let preview = design.preview(&caster, &CONTENT);
        assert!(
            preview.roll.is_some() && !format!("{}{:?}", preview.does, preview.by_hand).contains('{'),
            "{preview:?}"
        );

        let mut hurt = mage(0);
        if listed.outcomes.iter().any(|it| it.kind == OutcomeKind::EndCondition) {
            ["Sick", "Slowed", "Poisoned"].iter().for_each(|it| hurt.inflict(it).unwrap());
        }
        let (mut game, player, foe) = Game::duel(keeping(caster.clone(), &[design]), &mage(0));
        game.change(foe, |it| it.state.conditions.clone_from(&hurt.state.conditions));
        game.wound(foe, 5);
        let mut aim = game.pick(player, "It", &[]);
        aim.targets.is_empty().then(|| aim.tap(foe));
        let (target, before) = (aim.targets[0], game.sheet(aim.targets[0]).state);
        game.land(aim, "48", "");
        let after = game.sheet(target).state;
        let has_acted = (after.wounds, after.effects, after.conditions, after.prone)
            != (before.wounds, before.effects, before.conditions, before.prone);
        let should_act = listed.outcomes.iter().any(|it| !it.kind.changes_an_attack());
        assert!(if should_act { has_acted } else { !listed.by_hand.is_empty() }, "{}", listed.name);
        assert_eq!(game.sheet(player).power_left(), 120 - preview.price.value(), "{}", listed.name);
    }
}

#[test]
fn a_kept_spell_grows_with_its_points_and_so_does_its_target() {
    let caster = keeping(mage(8), &[fire_bolt(0), design("healing", "person", &[("Cure Wounds", 2)], &[])]);
    assert_eq!(offer(&caster, "Heal person").about, "heals 3d6, target 14, touch, 4 MP");
    let (mut check, mut seen) = (offer(&caster, "Evoke fire").check, Vec::new());
    for _ in 0..5 {
        seen.push((check.does_in_words(&check.chosen(&caster).unwrap()), check.plan(&caster).unwrap().target.unwrap()));
        check.using.step_points(&caster);
    }
    let expected = [(1, 3), (2, 4), (3, 6), (4, 8), (1, 3)];
    assert_eq!(
        seen,
        expected.map(|(dice, mp)| (format!("{dice}d6 heat, target {}, 30 ft, {mp} MP", 10 + mp), 10 + mp))
    );
}

#[test]
fn an_attack_spell_has_a_verdict_on_a_sheet_and_sound_s_critical_is_sonic_s() {
    let mut caster = keeping(mage(6), &[design("evocation", "sound", &[("Elemental Damage", 0)], &[])]);
    let check = offer(&caster, "Evoke sound").check;
    let hit = cast(&mut caster, &check, 12).as_text();
    assert!(
        hit.contains("against 11, unless ranged defense is over 12") && hit.to_lowercase().contains("hit"),
        "{hit}"
    );
    assert!(cast(&mut caster, &check, 10).as_text().to_lowercase().contains("miss"));
    assert_eq!(Critical::of(&check.chosen(&caster).unwrap().damage_type()), Critical::of("sonic"));
    assert_ne!(Critical::of("sound"), Critical::default());
}

#[test]
fn an_invented_spell_waits_for_apply_is_not_kept_and_is_forgotten_overnight() {
    let (mut game, player, foe) = Game::duel(mage(6), &mage(0));
    let spell = fire_bolt(2).spell(&game.sheet(player), &CONTENT).unwrap();
    game.change(player, |it| _ = it.invent_spell(spell.clone(), &mut rng(3)));
    let hit = game.attack(&WoinAim { real: real("20", "9"), ..game.pick(player, "Evoke fire", &[foe]) }).unwrap();
    assert_eq!((game.outcome(&hit).verdict, game.sheet(player).power_left()), (Verdict::Hit, 12));
    game.change(player, Character::new_day);
    game.restart();
    game.apply(&hit).unwrap();
    assert_eq!(game.sheet(foe).state.wounds.get(), 9);
    assert!(ActionOffer::all(&game.sheet(player)).iter().all(|it| !it.is_a_power));
}

#[test]
fn a_summoning_must_beat_its_creature_and_seats_it() {
    let mut summoning = design("summoning", "beast", &[("Summoning", 0)], &[]);
    let wolf = CONTENT.creatures_of("beast").into_iter().find(|it| it.sheet.name == "Wolf").unwrap();
    summoning.parts[0].choice = wolf.key.clone();
    assert_eq!(summoning.price(&mage(6), &CONTENT).value(), wolf.sheet.stat(Stat::MaxDicePool));
    let mut caster = keeping(mage(28), &[summoning]);
    let highest = Stat::DEFENSES.iter().map(|&it| wolf.sheet.stat(it)).max().unwrap();

    let (mut game, player, _) = Game::duel(caster.clone(), &mage(0));
    let aim = game.pick(player, "Summon beast", &[]);
    let failed = game.attack(&WoinAim { real: real(&(highest - 1).to_string(), ""), ..aim.clone() }).unwrap();
    assert!(failed.hit_seats().is_empty());
    assert_eq!(game.land(aim, "40", ""), "Summon beast: Wolf joins the fight");
    assert_eq!(game.table().seats.last().map(|it| (it.side, it.initiative.get().is_some())), Some((Side::Ally, true)));
    let wolf = game.table().seats.last().unwrap().id;
    assert_eq!(game.sheet(wolf).state.effects.len(), 1);
    let says_so = |game: &Game| game.table().news.iter().any(|it| it.starts_with("Wolf") && it.contains("Summoning"));
    let told = (0..3).filter(|_| {
        game.next();
        says_so(&game)
    });
    assert_eq!(told.count(), 1);

    let check = offer(&caster, "Summon beast").check;
    assert!(cast(&mut caster, &check, 40).as_text().contains("summons Wolf, for the game master to add"));
}

#[test]
fn a_cantrip_deals_or_heals_one_point_for_nothing_and_heals_once_a_day() {
    let cantrips = [("evocation", "fire"), ("healing", "person"), ("hexes", "person"), ("healing", "self")];
    let mut caster = keeping(mage(6), &cantrips.map(|(skill, secret)| design(skill, secret, &[], &[])));
    let (mut game, player, foe) = Game::duel(caster.clone(), &mage(0));
    game.wound(foe, 5);
    for (name, wounds) in [("Evoke fire", 6), ("Heal person", 5), ("Heal person", 5)] {
        game.land(game.pick(player, name, &[foe]), "18", "");
        assert_eq!(game.sheet(foe).state.wounds.get(), wounds, "{name}");
    }
    let (healing, before) = (game.pick(player, "Heal person", &[foe]), game.sheet(foe).stat(Stat::VitalDefense));
    assert!(healing.waste_in_words(game.at()).unwrap().contains("has had that today"));
    game.land(game.pick(player, "Hex person", &[foe]), "18", "");
    assert_eq!((game.sheet(foe).stat(Stat::VitalDefense), game.sheet(player).power_left()), (before - 1, 18));

    caster.state.wounds = 3.into();
    let check = offer(&caster, "Heal self").check;
    cast(&mut caster, &check, 12);
    let typed = Some(pipsheet::dice::Typed::total(12));
    assert_refused(sheet::roll_on_sheet(&mut caster, &check, typed, &mut rng(1)), "once a day");
    assert_eq!(caster.state.wounds.get(), 2);
}

#[test]
fn wards_last_their_duration_and_every_cure_wounds_is_one_source() {
    let ward = |secret, name| design("abjuration", secret, &[(name, 1)], &[(Aspect::Duration, "1 minute")]);
    let cure = design("healing", "self", &[("Cure Wounds", 0)], &[]);
    let designs = [ward("self", "Shielding"), ward("fire", "Withstanding"), cure.clone(), cure];
    let mut caster = keeping(mage(21), &designs);
    let before = caster.stat(Stat::RangedDefense);
    caster.state.wounds = 9.into();
    for name in ["Abjure self", "Abjure fire", "Heal self"] {
        let check = offer(&caster, name).check;
        cast(&mut caster, &check, 20);
    }
    assert_eq!(caster.stat(Stat::RangedDefense), before + 2);
    assert_eq!(caster.state.effects[1].in_words(), "+4 special SOAK (heat), for a minute");
    assert!(caster.state.wounds.get() < 9);
    let again = offer(&caster, "Heal self (Cure Wounds)").check;
    let typed = Some(pipsheet::dice::Typed::total(20));
    assert_refused(sheet::roll_on_sheet(&mut caster, &again, typed, &mut rng(1)), "once a day");
}

#[test]
fn the_cheaper_remove_condition_ends_no_severe_one() {
    let removing = |step| design("healing", "person", &[("Remove Condition", step)], &[]);
    for (step, left) in [(0, 1), (1, 0)] {
        let (mut game, player, foe) = Game::duel(keeping(mage(6), &[removing(step)]), &mage(0));
        game.change(foe, |it| it.inflict("Deaf").unwrap());
        game.change(foe, |it| it.state.conditions[0].stage = pipsheet::woin::Stage::Severe);
        game.land(game.pick(player, "Heal person", &[foe]), "15", "");
        assert_eq!(conditions(&game.sheet(foe)).len(), left);
    }
}

#[test]
fn one_attuned_implement_gives_its_die_and_its_mp_until_dawn() {
    let mut caster = keeping(mage(6), &[fire_bolt(2)]);
    for (name, quality) in [("Wand", Quality::High), ("Staff", Quality::Standard)] {
        let item = CONTENT.items().find(|it| it.name == name && it.category == "implement").unwrap();
        build::Order::one(item, quality).take(&mut caster, &CONTENT);
    }
    caster.gear.iter_mut().zip(1..).for_each(|(gear, id)| gear.id = id);
    let sources = |caster: &Character| offer(caster, "Evoke fire").check.plan(caster).unwrap().sources();
    assert_eq!(sources(&caster), "MAG 3 + evocation 2 + Wand 1");

    let mut loaded = offer(&caster, "Evoke fire").check;
    loaded.tap_gear(1, &caster);
    assert_eq!(loaded, offer(&caster, "Evoke fire").check);

    caster.set_power_left(2);
    (0..2).for_each(|_| _ = use_action(&mut caster, ActionKey::power(1)).unwrap());
    assert_eq!((caster.power_left(), caster.gear[0].mp_left(), caster.gear[1].mp_left()), (0, 2, 36));
    assert_refused(use_action(&mut caster, ActionKey::power(1)), "2 are left");
    caster.attune(2);
    assert_eq!(sources(&caster), "MAG 3 + evocation 2");
    caster.new_day();
    assert_eq!(caster.gear[0].mp_left(), 12);
}

#[test]
fn a_signature_spell_gains_a_die_for_each_taking_once_a_round() {
    let named = |name: &str| SpellDesign { name: name.into(), ..fire_bolt(0) };
    let mut caster = keeping(taking(mage(6), &["universal/signature-spell"]), &[named("My bolt"), named("My other")]);
    caster.powers.iter_mut().for_each(|it| it.signature = true);
    assert_eq!(["My bolt", "My other"].map(|it| offer(&caster, it).pool), ["6d6", "5d6"]);
    use_action(&mut caster, ActionKey::power(1)).unwrap();
    assert_eq!(offer(&caster, "My bolt").check.chosen(&caster).unwrap().warnings(), ["My bolt has served this round"]);
}

#[test]
fn an_unknown_secret_is_flagged_and_one_with_no_damage_is_refused() {
    let mut caster = keeping(mage(6), &[design("evocation", "ice", &[("Elemental Damage", 0)], &[])]);
    let warnings = |caster: &Character| offer(caster, "Evoke ice").check.chosen(caster).unwrap().warnings();
    assert_eq!(warnings(&caster), ["The secret of ice is not known"]);
    caster.learn_secret("ICE");
    assert!(warnings(&caster).is_empty());
    assert_refused(
        design("evocation", "life", &[("Elemental Damage", 0)], &[]).spell(&caster, &CONTENT),
        "life has none",
    );
    assert_refused(
        design("displacement", "self", &[("At-Will Teleport", 0)], &[]).spell(&caster, &CONTENT),
        "Teleport",
    );
}

#[test]
fn a_new_caster_has_spells_that_they_can_cast_and_an_attack_if_their_secrets_allow() {
    let all = (0..100).map(crate::building::surprise).filter(Character::is_a_caster).collect::<Vec<_>>();
    assert!(all.len() > 5);
    for mut caster in all {
        build::finish(&mut caster, &CONTENT).unwrap();
        let caster = keeping(caster, &[]);
        if caster.attribute_dice(Attribute::Mag) == 1 {
            // One die reaches no spell's target, unless a skill adds another.
            assert!(caster.powers.iter().all(|it| caster.skill(&it.skill).dice() > 0), "{:?}", caster.powers);
            continue;
        }
        assert!((3..=5).contains(&caster.powers.len()), "{:?}", caster.powers);
        for spell in &caster.powers {
            assert_eq!(
                (offer(&caster, &spell.name).closed, caster.unknown_secret_in_words(spell)),
                (String::new(), None)
            );
        }
        let attacks = caster.powers.iter().any(|it| it.action.as_ref().unwrap().attack.is_some());
        let could =
            secrets_for("evocation", &caster, &CONTENT).iter().any(|it| caster.knows_secret(it) && *it != "life");
        assert!(attacks || !could, "{:?}", caster.secrets());
    }
}

#[test]
fn a_spell_of_format_2_keeps_its_name_its_mp_and_its_typed_damage() {
    let mut file: serde_json::Value = serde_json::from_str(&fixture("format-2/backup.json")).unwrap();
    let is_it = |record: &&mut serde_json::Value| record["data"]["powers"][0]["damage_dice"] == 2;
    let data = &mut file["records"].as_array_mut().unwrap().iter_mut().find(is_it).unwrap()["data"];
    let stored = data["powers"][0].clone();
    data["gear"] = serde_json::json!([{ "name": "Wand", "quantity": 1, "source": "gear/fantasy/implement/wand" }]);

    let read = pipsheet::exchange::read_text(&file.to_string()).unwrap();
    let sheets = read.items.iter().filter_map(|it| match &it.record.body {
        pipsheet::storage::Body::Woin(sheet) => Some(Character::clone(sheet)),
        _ => None,
    });
    let old = sheets.into_iter().find(|it| it.powers.first().is_some_and(|it| it.damage_dice.get() == 2)).unwrap();
    let caster = Character { powers: old.powers, gear: old.gear, ..mage(10) };
    let mp = stored["points"].as_i64().unwrap() + stored["enhancements"][0]["mp"].as_i64().unwrap();
    let expected =
        format!("2d6 {}, target {}, against vital, {mp} MP", stored["damage_type"].as_str().unwrap(), 10 + mp);
    assert_eq!(offer(&caster, stored["name"].as_str().unwrap()).about, expected);
    assert_eq!(caster.implement().unwrap().mp_left(), 12);
}

#[test]
fn a_battle_mage_pays_half_for_range_and_area_rounded_up() {
    let blast = design("evocation", "fire", &[("Elemental Damage", 1)], &[(Aspect::Range, "30 ft")]);
    let range = blast.step_of(Aspect::Range, &CONTENT).mp.get();
    let gunner = taking(mage(6), &["fantasy/battle-mage/artillery", "fantasy/battle-mage/area-specialist"]);
    assert!(range > 1);
    assert_eq!(blast.price(&gunner, &CONTENT).value(), blast.price(&mage(6), &CONTENT).value() - range / 2);
}

#[test]
fn blood_and_spirits_pay_for_the_next_spell_only() {
    let keys = ["fantasy/diabolist/blood-magic", "fantasy/shaman/spiritual-energy"];
    let caster = keeping(taking(mage(6), &keys), &[fire_bolt(1)]);
    let (bolt, price) = (Check::of_action(&caster, ActionKey::power(1).into()), caster.powers[0].points.get());
    for (name, saved) in [("Blood magic (2d6)", 2), ("Spiritual Energy", price)] {
        let mut caster = Character { health: Some(50.into()), ..caster.clone() };
        let key = offer(&caster, name).check.using.action;
        use_action(&mut caster, key).unwrap();
        (0..2).for_each(|_| drop(cast(&mut caster, &bolt, 20)));
        assert_eq!(caster.power_left(), 18 - 2 * price + saved, "{name}");
    }
}

#[test]
fn a_specialist_s_spell_may_cost_two_more_than_their_mag() {
    let mut caster = taking(mage(3), &["fantasy/mage/specialization"]);
    let bolt = (0..9).map(fire_bolt).find(|it| it.price(&caster, &CONTENT).value() > 3).unwrap();
    assert!(bolt.preview(&caster, &CONTENT).closed.contains("allows 3 at most"));
    let exploit = &mut caster.exploits[0];
    exploit.switch_situation(&exploit.lasting_situations()[0].name);
    assert_eq!(bolt.preview(&caster, &CONTENT).closed, "");
}

#[test]
fn extended_enchantments_make_a_charm_persistent_and_no_other_spell() {
    let is_persistent = |exploits: &[&str], skill: &str, enhancement: &str| {
        let mut design = design(skill, "person", &[(enhancement, 0)], &[]);
        design.parts[0].choice = if skill == "enchantment" { "Charmed".into() } else { String::new() };
        let caster = keeping(taking(mage(10), exploits), &[design]);
        let spell = caster.powers[0].name.clone();
        let (mut game, caster, foe) = Game::duel(caster, &plain("Bandit"));
        game.land(game.pick(caster, &spell, &[foe]), "17", "");
        game.sheet(foe).state.active_conditions().next().unwrap().persistent
    };
    let extended = ["fantasy/enchanter/extended-enchantments"];
    assert!(is_persistent(&extended, "enchantment", "Charm"));
    assert!(!is_persistent(&[], "enchantment", "Charm"));
    assert!(!is_persistent(&extended, "compulsion", "Compulsion"));
}
