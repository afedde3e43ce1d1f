//! Immunities, vulnerabilities and SOAK that go by more than a damage type.

use pipsheet::sheet::take_hit;
use pipsheet::woin::ProtectionKind::{Immune, Natural, Vulnerable};
use pipsheet::woin::*;
use proptest::prelude::*;

use crate::building::CONTENT;
use crate::support::*;

const FIST: &[&str] = &["melee", "unarmed"];
const SWORD: &[&str] = &["melee", "weapon", "standard"];
const BOW: &[&str] = &["ranged", "weapon", "standard"];
const GRENADE: &[&str] = &["ranged", "weapon", "area", "standard"];
const SPELL: &[&str] = &["ranged", "power"];

fn creature(name: &str) -> Character {
    CONTENT.creatures().find(|it| it.sheet.name == name).unwrap().sheet.clone()
}

fn protected(kind: ProtectionKind, amount: i32, against: &str) -> Character {
    let protection = Protection { id: 0, kind, amount: amount.into(), against: against.into() };
    Character { protections: vec![protection], ..Character::new() }
}

fn hit(types: &str, words: &[&str]) -> IncomingDamage {
    IncomingDamage { amount: "12".into(), types: types.into(), words: Words::of(words), ..IncomingDamage::default() }
}

fn taken(target: &Character, hit: &IncomingDamage) -> i32 {
    hit.explain(target, &hit.roll(target, &mut rng(0)).unwrap()).value()
}

fn is_vulnerable(target: &Character, hit: &IncomingDamage) -> bool {
    let sum = hit.explain(target, &hit.roll(target, &mut rng(0)).unwrap());
    sum.parts().iter().any(|part| part.label == "vulnerable")
}

fn perk(on: Feature, amount: i32, of: &str) -> Perk {
    Perk { on, amount: amount.into(), of: of.into(), ..Perk::default() }
}

fn with_perks(mut character: Character, perks: Vec<Perk>) -> Character {
    character.exploits.push(Exploit { name: "Gift".into(), perks, ..Exploit::default() });
    character
}

#[test]
fn only_an_area_attack_harms_a_swarm() {
    let swarm = creature("Swarm");
    let hits = [hit("piercing", BOW), hit("heat", SPELL), hit("heat", GRENADE), hit("piercing", &[])];
    assert_eq!(hits.map(|it| taken(&swarm, &it)), [0, 0, 8, 8]);
}

#[test]
fn each_creature_is_harmed_only_by_what_its_page_says() {
    let cases: [(&str, &str, &[&str]); 8] = [
        ("Reaper", "slashing/holy", SWORD),
        ("Ghost", "piercing/holy", BOW),
        ("Cloaked Rider", "slashing/fire", SWORD),
        ("Living Nightmare", "light", BOW),
        ("Gremlin", "slashing", &["melee", "weapon", "Cold-Iron"]),
        ("Xenobian", "heat", BOW),
        ("Sphinx", "slashing", &["melee", "weapon", "legendary"]),
        ("Nanobot Swarm", "blunt", GRENADE),
    ];
    for (name, types, words) in cases {
        let target = creature(name);
        for useless in [hit("blunt", FIST), hit("", FIST), hit("piercing", BOW), hit("piercing/poison", FIST)] {
            assert_eq!(taken(&target, &useless), 0, "{name}: {useless:?}");
        }
        assert!(taken(&target, &hit(types, words)) > 0, "{name}");
    }
}

#[test]
fn a_phrase_stops_one_hit_and_not_another() {
    let on_the_mind = IncomingDamage { on_the_mind: true, ..hit("psionic", SPELL) };
    let cases = [
        ("all physical damage and conditions", hit("blunt", FIST), hit("slashing/holy", SWORD)),
        ("Physical", hit("heat", BOW), hit("heat", SPELL)),
        ("physical", hit("blunt", SPELL), on_the_mind.clone()),
        ("energy", hit("Sound", BOW), hit("heat/blunt", BOW)),
        ("ranged weapons", hit("piercing", BOW), hit("piercing", SWORD)),
        ("melee", hit("", FIST), hit("", BOW)),
        ("area", hit("heat", GRENADE), hit("heat", BOW)),
        ("mental attacks", on_the_mind.clone(), hit("psionic", BOW)),
        ("mental effects", on_the_mind, hit("blunt", FIST)),
        ("magic", hit("heat", SPELL), hit("heat", BOW)),
        ("non-magical attacks", hit("heat", BOW), hit("heat", SPELL)),
        ("everything except area", hit("heat", SPELL), hit("heat", GRENADE)),
        ("weapons except silver or holy", hit("blunt", FIST), hit("slashing", &["weapon", "Silvered"])),
        ("weapons except silver or holy", hit("slashing", SWORD), hit("slashing/good", SWORD)),
        ("weapons except silver or holy", hit("slashing", SWORD), hit("slashing/silver", SWORD)),
        ("weapons except mastercraft", hit("slashing", &["high"]), hit("slashing", &["weapon", "legendary"])),
        ("weapons except obsidian", hit("slashing", SWORD), hit("slashing", &["weapon", "Obsidian"])),
        ("blunt attacks", hit("blunt", FIST), hit("blunt/heat", &["weapon", "blunt", "heat"])),
        ("all poisons and diseases", hit("poison", &[]), hit("acid", &[])),
        ("mundane poison other than alcohol", hit("poison", &[]), hit("poison", SPELL)),
        ("FIRE / ice", hit("heat, cold", &[]), hit("cold iron", &[])),
    ];
    for (phrase, stopped, other) in cases {
        let target = protected(Immune, 0, phrase);
        assert_eq!([taken(&target, &stopped), taken(&target, &other)], [0, 12], "{phrase}");
    }
}

#[test]
fn damage_of_which_nothing_is_known_goes_by_its_types_or_gets_through() {
    for (name, types, is_stopped) in [
        ("Ghost", "piercing", true),
        ("Ghost", "heat", false),
        ("Ghost", "", false),
        ("Xenobian", "blunt", true),
        ("Xenobian", "", false),
        ("Gremlin", "slashing", false),
        ("Sphinx", "slashing", false),
    ] {
        assert_eq!(hit(types, &[]).is_harmless_to(&creature(name)), is_stopped, "{name} {types}");
    }
}

#[test]
fn cold_iron_is_not_cold() {
    let (pixie, crocodile) = (creature("Pixie"), creature("Crocodile"));
    let hits = [hit("cold", SPELL), hit("slashing", &["weapon", "cold iron"]), hit("Cold Iron", &[])];
    assert_eq!(hits.each_ref().map(|it| is_vulnerable(&pixie, it)), [false, true, true]);
    assert_eq!(hits.each_ref().map(|it| is_vulnerable(&crocodile, it)), [true, false, false]);
    assert!(is_vulnerable(&protected(Vulnerable, 1, "silver weapons"), &hit("", &["weapon", "silver"])));
}

#[test]
fn a_printed_soak_is_armor_where_the_gear_lists_armor() {
    let knight = creature("Knight");
    assert_eq!(["sonic", "sound", "acid", "slashing"].map(|types| taken(&knight, &hit(types, &[]))), [12, 12, 12, 0]);
    assert_eq!(taken(&creature("Black Bear"), &hit("sonic", &[])), 2);
    for sheet in CONTENT.creatures().map(|it| &it.sheet) {
        let is_armor = |name: &str| name.contains("armo") || name.ends_with("mail");
        let wears_some = sheet.armor.kind != ArmorKind::None;
        assert!(wears_some || !sheet.gear.iter().any(|it| is_armor(&it.name)), "{}", sheet.name);
        assert!(!wears_some || Stat::DEFENSES.iter().all(|it| sheet.overrides.contains_key(it)), "{}", sheet.name);
    }
}

#[test]
fn soak_against_a_kind_of_attack_competes_and_a_plain_perk_adds() {
    let perks = vec![perk(Feature::NaturalSoak, 20, "ranged"), perk(Feature::Soak, 2, "physical")];
    let bear = with_perks(creature("Black Bear"), perks);
    let on_the_mind = IncomingDamage { on_the_mind: true, ..hit("", SPELL) };
    let hits = [hit("piercing", BOW), hit("heat", SPELL), hit("blunt", FIST), hit("", &[]), on_the_mind];
    assert_eq!(hits.map(|it| it.soak_of(&bear).value()), [22, 20, 12, 10, 0]);

    let suit = vec![perk(Feature::ArmorSoak, 9, "explosives"), perk(Feature::ArmorSoak, 5, "acid")];
    let suited = with_perks(Character::new(), suit);
    assert_eq!(["heat", "sonic", "acid"].map(|types| hit(types, GRENADE).soak_of(&suited).value()), [9, 0, 5]);
}

#[test]
fn a_printed_soak_competes_with_what_comes_and_goes() {
    let soaks = |perks: Vec<Perk>| {
        let mut knight = creature("Knight");
        knight.state.effects.push(TimedEffect { name: "Stone".into(), perks, ..TimedEffect::default() });
        let against = |types| hit(types, SWORD).soak_of(&knight).value();
        [knight.stat(Stat::Soak), against("slashing"), against("sonic")]
    };
    assert_eq!(soaks(vec![perk(Feature::SpecialSoak, 6, "")]), [14, 14, 6]);
    assert_eq!(soaks(vec![perk(Feature::SpecialSoak, 20, "")]), [20, 20, 20]);
    assert_eq!(soaks(vec![perk(Feature::SpecialSoak, 20, ""), perk(Feature::Soak, 2, "")]), [22, 22, 22]);
    let standing = with_perks(creature("Knight"), vec![perk(Feature::SpecialSoak, 20, ""), perk(Feature::Soak, 2, "")]);
    assert_eq!([standing.stat(Stat::Soak), hit("blunt", FIST).soak_of(&standing).value()], [14, 14]);
}

#[test]
fn a_phrase_stops_one_condition_and_not_another() {
    for (phrase, stopped, other) in [
        ("fear-based effects", "Afraid", "Angry"),
        ("pain conditions", "Pained", "Sick"),
        ("fatigue", "fatigued", "Sick"),
        ("all physical conditions", "Bleeding", "Charmed"),
        ("all physical damage and conditions", "Downed", "Afraid"),
        ("mental effects", "Charmed", "Downed"),
        ("conditions except Burning", "Afraid", "Burning"),
        ("all poisons and diseases", "Poisoned", "Dazed"),
        ("Hexed twice, Sick", "hexed twice", "Hexed"),
    ] {
        let mut target = protected(Immune, 0, phrase);
        assert_refused(target.inflict(stopped), "immune");
        assert!(target.inflict(other).is_ok(), "{phrase}");
    }
    assert_eq!(taken(&protected(Immune, 0, "all physical conditions"), &hit("blunt", FIST)), 12);
}

#[test]
fn a_berserker_ignores_conditions_only_below_half_health() {
    let mut berserker = creature("Spartan Berserker");
    berserker.inflict("Dazed").unwrap();
    let half = berserker.health_left() / 2;
    super::wound(&mut berserker, half + 1);
    assert_refused(berserker.inflict("Sick"), "immune");
}

#[test]
fn only_damage_types_are_offered() {
    let usual = Character::new().damage_types_to_offer();
    let more = |sheet: &Character| sheet.damage_types_to_offer().split_off(usual.len());
    let perks = CONTENT.exploits().flat_map(|it| &it.perks).filter(|it| it.on == Feature::Immunity);
    let sheets = perks.map(|it| protected(Immune, 0, &it.of)).chain(CONTENT.creatures().map(|it| it.sheet.clone()));
    for sheet in sheets {
        let more = more(&sheet);
        assert!(more.iter().all(|it| ["light", "radiation"].contains(&it.as_str())), "{more:?}");
    }
    assert_eq!(more(&protected(Natural, 5, "fire, Void damage")), ["void"]);
    assert!(more(&protected(Immune, 0, "difficult terrain")).is_empty());
}

#[test]
fn words_are_asked_for_only_where_they_matter() {
    let words = |sheet: Character| sheet.attack_words_that_matter().join(", ");
    assert_eq!(
        ["Knight", "Swarm", "Pixie", "Gremlin"].map(|name| words(creature(name))),
        ["", "weapon, area", "cold iron", "cold iron, weapon"]
    );
    assert_eq!(words(protected(Immune, 0, "non legendary weapons")), "weapon, legendary");
    assert_eq!(words(protected(Natural, 9, "ranged")), "ranged");
}

#[test]
fn a_critical_is_rolled_unless_it_is_chosen_and_does_nothing_to_the_immune() {
    let inflicted = |mut target: Character, types: &str, critical, seed| {
        let hit = hit(types, &[]);
        let damage = hit.roll(&target, &mut rng(0)).unwrap();
        take_hit(&mut target, &hit, &damage, critical, &Default::default(), &mut rng(seed)).unwrap();
        target.state.conditions.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")
    };
    for (chosen, expected) in
        [("", vec!["Bleeding", "Pained"]), ("Deaf", vec!["Bleeding", "Pained"]), ("Pained", vec!["Pained"])]
    {
        let all: std::collections::BTreeSet<_> =
            (0..20).map(|seed| inflicted(Character::new(), "piercing", Some(chosen), seed)).collect();
        assert_eq!(Vec::from_iter(all), expected);
    }
    assert_eq!(inflicted(Character::new(), "heat", Some(""), 0), "Burning");
    assert_eq!(inflicted(Character::new(), "heat", None, 0), "");
    assert_eq!(inflicted(protected(Immune, 0, "critical hits"), "blunt", Some("Dazed"), 0), "");
    assert_eq!(inflicted(protected(Immune, 0, "blunt"), "blunt", Some("Dazed"), 0), "");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_phrase_stops_all_of_a_hit_or_none(phrase in "((non|except|and|all|cold|iron|physical|weapons|\\PC{0,3})[ ,-]?){0,6}") {
        prop_assert!([0, 12].contains(&taken(&protected(Immune, 0, &phrase), &hit("blunt", FIST))));
    }
}
