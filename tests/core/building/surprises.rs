use std::collections::{BTreeMap, BTreeSet};

use pipsheet::basics::without_row_ids;
use pipsheet::basics::{Choice, Saved};
use pipsheet::exchange::{link_data, read_link};
use pipsheet::storage::Body;
use pipsheet::woin::build::Page;
use pipsheet::woin::{Attribute, Size, Stat, StepKind};

use super::referee::{Totals, check, dice};
use super::*;
use crate::support::*;

static THOUSAND: LazyLock<Vec<Character>> = LazyLock::new(|| (0..1000).map(surprise).collect());

fn assert_sums(character: &Character, totals: &Totals) {
    for &attribute in Attribute::ALL {
        assert_eq!(
            i64::from(character.score(attribute)),
            totals.score(character.attribute_label(attribute)),
            "{attribute:?}"
        );
    }
    let ranks: BTreeMap<String, i64> =
        character.known_skills().into_iter().map(|it| (it.name, it.ranks.into())).collect();
    assert_eq!(ranks, totals.ranks);
    assert_eq!(i64::from(character.explain_years().value()), totals.years);
    assert!((character.money.hundredths() as f64 / 100.0 - totals.money).abs() < 0.011);

    let of = |attribute| dice(totals.score(attribute));
    let best = |skills: &[&str]| skills.iter().map(|&it| dice(*totals.ranks.get(it).unwrap_or(&0))).max().unwrap();
    let most = i64::from(character.stat(Stat::MaxDicePool));
    let vital = ((of("END") + best(&["survival", "fortitude", "resistance"])).min(most) as f64 * 3.5).ceil() as i64;
    let expected = [
        (Stat::HealthPool, of("END") + of("WIL") + best(&["hardy"]) + totals.bonus("health-pool")),
        (Stat::LuckPool, of("LUC") + totals.bonus("luck-pool")),
        (Stat::Initiative, (of("INT") + best(&["tactics", "reactions"])).min(most) + totals.bonus("initiative")),
        (Stat::VitalDefense, vital.min(4 * most).max(10) + totals.bonus("vital-defense")),
        (
            Stat::Speed,
            of("STR") + of("AGI") + best(&["running"]) - i64::from(character.size == Size::Small)
                + totals.bonus("speed"),
        ),
    ];
    expected.into_iter().for_each(|(stat, value)| assert_eq!(i64::from(character.stat(stat)), value, "{stat:?}"));
}

#[test]
fn a_thousand_surprises_are_legal_and_their_sums_are_right() {
    for (seed, character) in THOUSAND.iter().enumerate() {
        println!("seed {seed}");
        assert_eq!(character.explain_grade().value(), 5);
        assert!(character.unfinished_steps().is_empty());
        assert_sums(character, &check(&character.to_json()));
    }
}

#[test]
fn between_them_they_use_every_heritage_and_nearly_every_career() {
    let used: BTreeSet<&str> = THOUSAND.iter().flat_map(|it| &it.life_path).map(|step| step.source.as_str()).collect();
    let unused = |kind| {
        CONTENT
            .steps()
            .filter(|it| it.kind == kind && !used.contains(it.key.as_str()))
            .map(|it| &it.key)
            .collect::<Vec<_>>()
    };
    assert_eq!(unused(StepKind::Heritage), [""; 0]);
    assert!(unused(StepKind::Career).len() <= 8, "{:?}", unused(StepKind::Career));
}

#[test]
fn each_is_ready_to_play() {
    for character in THOUSAND.iter() {
        assert!(!character.name.is_empty() && !character.hook.is_empty() && character.health.is_some());
        assert!(character.weapons.len() == 1 && character.armor.soak.get() > 0, "{}", character.descriptor());
        assert_eq!(character.stat(Stat::Encumbrance), 0);
    }
    let skilled = THOUSAND.iter().filter(|it| it.skill(&it.weapons[0].skill).ranks > 0).count();
    assert!(skilled >= 850, "only {skilled} have the skill for their weapon");
    for character in THOUSAND.iter() {
        Page::all(character)
            .into_iter()
            .for_each(|page| assert_eq!(page.standing(character, &CONTENT), (true, vec![]), "{page:?}"));
    }
}

#[test]
fn other_starting_grades_are_legal_too() {
    for grade in [1, 2, 8, 12, 30] {
        let mut character = build::start_draft(HouseRules::default());
        build::set_starting_grade(&mut character, &CONTENT, grade);
        build::surprise(&mut character, &CONTENT, &mut rng(grade as u64)).unwrap();
        assert_eq!(character.explain_grade().value(), grade);
        assert_sums(&character, &check(&character.to_json()));
    }
}

#[test]
fn a_surprise_keeps_what_has_been_chosen() {
    let mut character = draft(Era::Fantasy);
    character.name = "Wren".into();
    take_step(&mut character, 0, "Goblin", &["mining", "stealth"], &[]);
    take_step(&mut character, 3, "Burglar", &[], &["Locksmith"]);
    build::surprise(&mut character, &CONTENT, &mut rng(3)).unwrap();
    let path = &character.life_path;
    assert_eq!(
        [&character.name, &path[0].name, &path[0].skills[0].name, &path[3].exploits[0].name],
        ["Wren", "Goblin", "mining", "Locksmith"]
    );
}

#[test]
fn a_surprise_for_one_step_touches_no_other() {
    let mut character = draft(Era::Future);
    let mut origins = BTreeSet::new();
    for seed in 0..5 {
        build::surprise_on(&mut character, &CONTENT, Page::Step(1), &mut rng(seed)).unwrap();
        assert_eq!(character.life_path.iter().filter(|step| !step.name.is_empty()).count(), 1);
        assert!(Page::Step(1).standing(&character, &CONTENT).0);
        origins.insert(character.life_path[1].name.clone());
    }
    assert!(origins.len() > 1);
}

#[test]
fn a_built_character_s_link_is_short_and_opens_whole_with_no_packs() {
    let site = "https://someone.github.io/our-campaign/pipsheet/#/shared/";
    let mut longest = 0;
    for built in THOUSAND.iter() {
        let (mut library, mut built) = (Device::default().tab(), built.clone());
        build::finish(&mut built, &CONTENT).unwrap();
        let id = library.add_woin(built);
        let data = link_data(library.shelf(), id).unwrap();
        longest = longest.max(site.len() + data.len());

        let Body::Woin(opened) = &read_link(&data).unwrap().items[0].record.body else { panic!() };
        let [mut sent, mut opened] = [library.woin(id).to_json(), opened.to_json()];
        [&mut sent, &mut opened].into_iter().for_each(without_row_ids);
        assert_eq!(opened, sent);
    }
    assert!(longest < 2000, "{longest}");
}
