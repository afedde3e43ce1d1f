use std::collections::{BTreeMap, BTreeSet};

use pipsheet::basics::without_row_ids;
use pipsheet::basics::{Choice, Saved};
use pipsheet::exchange::{code_texts, read_link};
use pipsheet::storage::Body;
use pipsheet::woin::build::Page;
use pipsheet::woin::{
    ActionOffer, Attribute, ChosenAction, Holder, KnownPower, OutcomeKind, Size, Slot, Stat, StepKind, Targets,
};

use super::referee::{Totals, check, dice};
use super::*;
use crate::support::*;

static THOUSAND: LazyLock<Vec<Character>> = LazyLock::new(|| {
    let quarters =
        [0, 250, 500, 750].map(|first| std::thread::spawn(move || Vec::from_iter((first..first + 250).map(surprise))));
    quarters.into_iter().flat_map(|it| it.join().unwrap()).collect()
});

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

fn finished(draft: &Character) -> Character {
    let mut sheet = draft.clone();
    build::finish(&mut sheet, &CONTENT).unwrap();
    sheet
}

fn median(mut numbers: Vec<i32>) -> i32 {
    numbers.sort();
    numbers[(numbers.len() - 1) / 2]
}

#[test]
fn each_is_ready_to_play() {
    for character in THOUSAND.iter() {
        let who = character.descriptor();
        assert!(!character.name.is_empty() && !character.hook.is_empty());
        assert!(character.armor.soak.get() > 0, "{who}");
        assert!(
            character.weapons.is_empty()
                || character.weapons.iter().any(|it| character.skill(&it.skill).ranks > 0)
                || character.score(Attribute::Mag) > 0
                || !character.unarmed_skill.is_empty(),
            "{who}"
        );
        assert_eq!(character.stat(Stat::Encumbrance), 0);
        assert_eq!(build::useless_exploits(character, &CONTENT), [""; 0], "{who}");
        let foreign =
            character.known_skills().into_iter().find(|it| !CONTENT.belongs_in(character.setting(), &it.name));
        assert_eq!(foreign, None, "{who}");
        for page in Page::all(character) {
            assert_eq!(page.standing(character, &CONTENT), (true, vec![]), "{who} {page:?}");
        }
    }
}

#[test]
fn no_human_starts_a_career_as_a_child_and_a_sniper_has_a_rifle() {
    for character in THOUSAND.iter() {
        let (who, path) = (character.descriptor(), &character.life_path);
        assert!(path[0].name != "Human" || path[1].years.get() >= 15, "{who}");
        assert!(path[5].name != "Sniper" || character.weapons.iter().any(|it| it.skill == "rifles"), "{who}");
    }
}

#[test]
fn a_skill_or_an_exploit_that_does_not_belong_is_noticed() {
    assert_eq!([Era::Fantasy, Era::Modern].map(|it| CONTENT.belongs_in(it, "photography")), [false, true]);
    let mut soldier =
        with_exploits(&["fantasy/man-at-arms/shield-bearer", "fantasy/archer/careful-aim", "universal/j-turn"]);
    assert_eq!(build::useless_exploits(&soldier, &CONTENT), ["Shield-bearer", "Careful aim", "J-turn"]);
    for key in ["armor/fantasy/wooden-buckler", "weapon/fantasy/longbow"] {
        Order::one(CONTENT.item(key).unwrap(), Quality::Standard).take(&mut soldier, &CONTENT);
    }
    assert_eq!(build::useless_exploits(&soldier, &CONTENT), ["J-turn"]);
}

#[test]
fn every_fighting_concept_can_fight() {
    for concept in CONTENT.concepts() {
        let is_one = |it: &&Character| it.draft.as_ref().unwrap().concept == concept.key;
        let all: Vec<Character> = THOUSAND.iter().filter(is_one).map(finished).collect();
        let figures = |figure: fn(&Character) -> i32| all.iter().map(figure).collect::<Vec<_>>();
        let least_dice = figures(build::best_attack_pool).into_iter().min().unwrap();
        let health = median(figures(|it| it.stat(Stat::HealthMax)));
        let defense = median(figures(|it| it.stat(Stat::MeleeDefense).max(it.stat(Stat::RangedDefense))));
        println!("{}: {}, {least_dice}d6, health {health}, defense {defense}", concept.key, all.len());
        assert!(least_dice >= if concept.fights { 5 } else { 4 }, "{}", concept.key);
        assert!(!concept.fights || (health >= 21 && defense >= 14), "{}", concept.key);
    }
}

#[test]
fn a_mage_can_attack_with_a_spell() {
    for mage in THOUSAND.iter().filter(|it| it.draft.as_ref().unwrap().concept == "fantasy/mage").map(finished) {
        let deals_damage = |it: &KnownPower| it.action.as_ref().is_some_and(|it| it.has(OutcomeKind::Damage));
        assert!(mage.powers.len() >= 3 && mage.powers.iter().any(deals_damage), "{:?}", mage.secrets());
    }
}

#[test]
fn a_healer_can_heal_another_and_nobody_holds_more_than_two_hands_can() {
    let healers = ["fantasy/cleric", "fantasy/druid", "fantasy/healer", "modern/medic", "future/medic"];
    for draft in THOUSAND.iter() {
        let sheet = finished(draft).fresh_copy();
        let heals = |offer: &ActionOffer| {
            let is_for_others = |it: ChosenAction| it.has(OutcomeKind::Healing) && it.targets() != Targets::Oneself;
            offer.check.using.action.holder != Holder::Gear && offer.check.chosen(&sheet).is_ok_and(is_for_others)
        };
        let is_a_healer = healers.contains(&draft.draft.as_ref().unwrap().concept.as_str());
        assert!(!is_a_healer || ActionOffer::all(&sheet).iter().any(heals), "{}", sheet.descriptor());
        assert!(!sheet.has_too_much_in_hand(), "{}", sheet.descriptor());
    }
}

#[test]
fn finishing_arms_a_skill_and_rolls_only_the_money_dice_that_are_new() {
    let mut elf = draft(Era::Fantasy);
    build::set_concept(&mut elf, &CONTENT, "fantasy/soldier");
    build::type_money_rolled(&mut elf, Some(24)).unwrap();
    Order::one(CONTENT.item("weapon/fantasy/knife-or-dagger").unwrap(), Quality::Standard).take(&mut elf, &CONTENT);
    build::surprise(&mut elf, &CONTENT, &mut rng(4)).unwrap();
    assert!(elf.draft.as_ref().unwrap().money_rolled.unwrap().get() > 24);
    assert_eq!(Page::Gear.standing(&elf, &CONTENT), (true, vec![]));
    let is_armed = |name: &str| elf.weapons.iter().any(|it| it.skill == name);
    let with_weapons = elf.known_skills().into_iter().filter(|it| CONTENT.items().any(|item| item.skill == it.name));
    assert!(with_weapons.filter(|it| it.ranks > 1).all(|it| is_armed(&it.name)), "{:?}", elf.known_skills());
}

#[test]
fn a_song_and_a_portfolio_keep_only_what_was_chosen() {
    let actions = |key: &str, option: &str| {
        let mut sheet = with_exploits(&[key]);
        let question = build::questions_from(&sheet, &CONTENT, build::ExploitPlace(build::ExploitList::Sheet, 0))[0];
        question.choose(&mut sheet, &CONTENT, option, &mut rng(0)).unwrap();
        sheet.exploits[0]
            .actions
            .iter()
            .map(|it| format!("{}; {}", it.name, it.outcomes[0].in_words()))
            .collect::<Vec<_>>()
    };
    assert_eq!(actions("fantasy/cleric/portfolio", "Good"), ["Healing touch; heals 1d6"]);
    assert_eq!(
        actions("fantasy/minstrel/song", "Dazed"),
        ["Song to inflict: Dazed; Dazed", "Song to lift: Dazed; ends Dazed"]
    );
}

#[test]
fn they_differ_as_people_do() {
    let mut holders: BTreeMap<&str, usize> = BTreeMap::new();
    for character in THOUSAND.iter() {
        let of_heritage = character.life_path[0].exploits.iter().filter(|it| !it.granted_by.is_empty());
        let of_careers = character.life_path[1..].iter().flat_map(|step| &step.exploits);
        // Everyone has to take Aim, Feint or Focus.
        let own = character.exploits.iter().filter(|it| it.slot != Some(Slot::Opening));
        let names: BTreeSet<&str> = of_heritage.chain(of_careers).chain(own).map(|it| it.name.as_str()).collect();
        names.into_iter().for_each(|name| *holders.entry(name).or_default() += 1);
    }
    let (commonest, count) = holders.iter().max_by_key(|(_, count)| **count).unwrap();
    println!("{} exploits, of which {commonest} is on {count}", holders.len());
    assert!(*count <= 250 && holders.len() > 500, "{commonest} {count}");

    let humans = THOUSAND.iter().filter(|it| it.life_path[0].name == "Human").count();
    println!("{humans} Humans");
    assert!(humans < 500, "{humans}");

    let lives: BTreeSet<Vec<&str>> =
        THOUSAND.iter().map(|it| it.life_path.iter().map(|step| &*step.name).collect()).collect();
    println!("{} life paths", lives.len());
    assert!(lives.len() > 900, "{}", lives.len());
}

#[test]
fn a_concept_that_is_picked_is_served_and_brings_its_setting() {
    let mut knight = build::start_draft(HouseRules::default());
    build::set_concept(&mut knight, &CONTENT, "fantasy/knight");
    build::surprise(&mut knight, &CONTENT, &mut rng(1)).unwrap();
    assert_eq!(
        (knight.era, knight.shown_career(), &*knight.weapons[0].skill),
        (Some(Era::Fantasy), "Knight", "swords")
    );
}

#[test]
fn suggestions_and_the_rest_follow_what_has_been_chosen() {
    let mut elf = draft(Era::Fantasy);
    assert_eq!(Question::Step(0).suggested(&elf, &CONTENT), [""; 0]);
    take_step(&mut elf, 0, "Sylvan Elf", &["bows", "stealth", "running"], &[]);
    take_step(&mut elf, 1, "Urchin", &["stealth", "perception"], &[]);
    take_step(&mut elf, 2, "Archer", &[], &[]);
    assert_eq!(Question::Skills(2).suggested(&elf, &CONTENT)[0], "bows");
    assert_eq!(Question::Slot(Slot::Opening).suggested(&elf, &CONTENT), ["universal/aim"]);
    assert!(Question::Step(3).suggested(&elf, &CONTENT).contains(&"fantasy/archer".into()));

    build::surprise(&mut elf, &CONTENT, &mut rng(2)).unwrap();
    assert_eq!((&*elf.weapons[0].skill, build::best_attack_pool(&elf)), ("bows", 5));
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
        let data = library.link(id).replace("#/shared/", "");
        longest = longest.max(site.len() + data.len());
        let codes = code_texts(site.trim_end_matches("#/shared/"), &data);
        assert!((1..=5).contains(&codes.len()) && codes.iter().all(|text| text.len() <= 858));

        let Body::Woin(opened) = &read_link(&data).unwrap().items[0].record.body else { panic!() };
        let [mut sent, mut opened] = [library.woin(id).to_json(), opened.to_json()];
        [&mut sent, &mut opened].into_iter().for_each(without_row_ids);
        assert_eq!(opened, sent);
    }
    assert!(longest < 2000, "{longest}");
}
