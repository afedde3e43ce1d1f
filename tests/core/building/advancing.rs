use pipsheet::exchange::{link_data, read_link};
use pipsheet::storage::{Body, Named, Renaming};
use pipsheet::woin::Attribute::*;
use pipsheet::woin::build::{Figures, Payment};
use pipsheet::woin::{Skill, SkillGain, Stat, Step, StepKind};

use super::*;
use crate::support::*;
use crate::woin::sheet;

const BY_XP: Question = Question::BuyGrade(Payment::Xp);

fn typed() -> Character {
    let mut character = sheet(&[(Agi, 10), (Str, 6)], &[("dodging", 6), ("axes", 2)]);
    character.record_xp("", 200);
    character
}

fn grade(character: &Character) -> i32 {
    character.explain_grade().value()
}

#[test]
fn each_purchase_costs_what_the_rules_say_and_is_taken_back_whole_after_a_restart_or_a_link() {
    let purchases = [
        (BY_XP, "Burglar", 60, "Grade 6: Burglar"),
        (Question::BuyGrade(Payment::Years), "Burglar", 0, "Grade 6: Burglar, in"),
        (Question::BuyAttribute, "AGI", 33, "AGI 11"),
        (Question::BuySkill, "axes", 9, "axes 3"),
        (Question::BuySkill, "law", 3, "law 1"),
        (Question::BuyExploit, "Fleet", 30, "Fleet"),
    ];
    for (question, name, cost, line) in purchases {
        let (mut character, device) = (typed(), Device::default());
        character.add_skill("stealth", 1);
        let before = (Figures::of(&character), character.explain_years().value());
        pick(&mut character, question, &[name]);
        assert_eq!(character.xp_left(), 200 - cost);
        assert_ne!(Figures::of(&character), before.0);
        assert_eq!(character.explain_years().value() > 0, cost == 0);
        assert!(character.xp[1].in_words(&character).starts_with(line), "{line}");

        let id = device.tab().add_woin(character);
        let link = read_link(&link_data(device.tab().shelf(), id, &Default::default()).unwrap()).unwrap();
        let Body::Woin(linked) = link.items[0].record.body.clone() else { panic!() };
        for mut later in [device.tab().woin(id), *linked] {
            build::take_back(&mut later, &CONTENT, 1).unwrap();
            assert_eq!((later.xp_left(), (Figures::of(&later), later.explain_years().value())), (200, before.clone()));
        }
    }
}

#[test]
fn too_little_xp_and_old_age_close_a_purchase() {
    let mut character = Character { age: "Old".into(), ..typed() };
    assert_refused(Question::BuyAttribute.choose(&mut character, &CONTENT, "STR", &mut rng(0)), "The old cannot");
    pick(&mut character, BY_XP, &["Squire"]);
    assert_eq!([character.score(Agi), character.score(Cha)], [10, 4]);
    character.xp.remove(0);
    assert_refused(Question::BuyAttribute.choose(&mut character, &CONTENT, "CHA", &mut rng(0)), "Needs 75 more XP");
    assert_refused(Question::BuySkill.choose(&mut character, &CONTENT, "yodelling", &mut rng(0)), "Needs 63 more XP");
}

#[test]
fn a_career_step_after_buying_grade_6_leaves_it_6() {
    let mut character = typed();
    pick(&mut character, BY_XP, &["Squire"]);
    character.record_step(Step::default());
    assert_eq!((grade(&character), character.stat(Stat::RangedDefense)), (6, 21));
    build::take_back(&mut character, &CONTENT, 1).unwrap();
    assert_eq!((grade(&character), character.xp_left()), (5, 200));
}

#[test]
fn past_steps_are_not_counted_twice() {
    let mut character = typed();
    character.life_path.push(Step::default());
    character.set_grade(5);
    let grades = [(); 5].map(|()| {
        character.record_step(Step::default());
        grade(&character)
    });
    assert_eq!(grades, [5, 5, 5, 5, 6]);
}

#[test]
fn nor_are_they_on_a_sheet_whose_grade_format_1_kept_as_an_offset() {
    let mut character = Character { life_path: vec![Step::default()], grades_off_path: 4.into(), ..typed() };
    assert_eq!(grade(&character), 5);
    (0..4).for_each(|_| _ = character.record_step(Step::default()));
    assert_eq!(grade(&character), 5);
}

#[test]
fn a_past_step_from_the_packs_adds_nothing_to_typed_scores_but_does_to_blank_ones() {
    for (mut character, agility) in [(typed(), 10), (Character::new(), 4)] {
        pick(&mut character, Question::AddStep(StepKind::Career), &["Squire"]);
        assert_eq!(
            (character.score(Agi), grade(&character), character.explain_years().value() > 0),
            (agility, 5, agility == 4)
        );
    }
}

#[test]
fn with_only_a_heritage_a_grade_brings_a_career_step() {
    let mut character = typed();
    character.record_step(Step { kind: StepKind::Heritage, ..Step::default() });
    pick(&mut character, BY_XP, &["Squire"]);
    assert_eq!((grade(&character), character.life_path[1].kind), (6, StepKind::Career));
}

#[test]
fn removing_the_step_that_xp_bought_gives_the_xp_and_its_money_back() {
    let mut character = typed();
    character.add_skill("stealth", 1);
    pick(&mut character, BY_XP, &["Squire", "Burglar"]);
    pick(&mut character, Question::StepExploit(1), &["Grand heist"]);
    assert!(character.money.hundredths() >= 30_000);
    build::remove_step(&mut character, &CONTENT, 1).unwrap();
    assert_eq!((grade(&character), character.xp_left(), character.money.hundredths()), (6, 140, 0));
}

#[test]
fn a_line_is_repriced_whatever_its_note_says_and_a_note_buys_nothing() {
    let mut character = typed();
    pick(&mut character, Question::BuyAttribute, &["AGI", "AGI"]);
    character.xp[2].note = "Trained all winter".into();
    character.record_xp("Grade 5", -50);
    build::take_back(&mut character, &CONTENT, 3).unwrap();
    build::take_back(&mut character, &CONTENT, 1).unwrap();
    assert_eq!((grade(&character), character.xp[1].amount.get()), (5, -33));
}

#[test]
fn a_row_typed_over_the_path_s_ranks_keeps_them_when_it_is_renamed() {
    let mut character = Character::new();
    character.life_path.push(Step {
        skills: vec![SkillGain { name: "axes".into(), ranks: 5.into(), ..SkillGain::default() }],
        ..Step::default()
    });
    character.skills.push(Skill { id: 7, name: "axes".into(), ranks: 0.into() });
    character.set_row_ranks(7, 2);
    let mut library = Device::default().tab();
    let id = library.add_woin(character);
    let renaming = Renaming::begin(library.shelf(), id, Named::Skill(7));
    library.work(|draft| renaming.apply(&mut draft.shelf, "hatchets").unwrap());
    assert_eq!(["hatchets", "axes"].map(|name| library.woin(id).skill(name).ranks), [2, 5]);
}

#[test]
fn a_typed_total_stands_over_what_xp_and_exploits_gave() {
    let mut character = with_exploits(&["modern/reporter/big-scoop", "modern/military-brat/tactical"]);
    character.record_xp("", 99);
    pick(&mut character, Question::BuyAttribute, &["REP"]);
    pick(&mut character, Question::BuySkill, &["tactics"]);
    pick(&mut character, Question::BuyExploit, &["Fleet"]);
    assert_eq!([character.score(Rep), character.skill("tactics").ranks], [6, 4]);
    character.set_score(Rep, 2);
    assert_eq!(character.score(Rep), 2);
}

#[test]
fn taking_back_an_earlier_line_renames_and_reprices_the_later_ones() {
    let mut character = typed();
    character.add_skill("stealth", 1);
    character.record_xp("", 100);
    for (question, name) in
        [(BY_XP, "Burglar"), (Question::BuyAttribute, "AGI"), (Question::BuyAttribute, "STR"), (BY_XP, "Squire")]
    {
        pick(&mut character, question, &[name]);
    }
    build::take_back(&mut character, &CONTENT, 2).unwrap();
    let lines: Vec<_> = character.xp[2..].iter().map(|line| (line.note.as_str(), line.amount.get())).collect();
    assert_eq!(lines, [("AGI 11", -33), ("STR 7", -21), ("Grade 6", -60)]);
}

#[test]
fn a_past_step_adds_nothing_to_typed_scores_whichever_way_it_is_recorded() {
    let mut by_its_row = typed();
    let at = by_its_row.record_step(Step::default());
    by_its_row.add_skill("stealth", 1);
    pick(&mut by_its_row, Question::Step(at), &["Burglar"]);
    let mut from_another_sheet = typed();
    build::record_known_step(&mut from_another_sheet, &Step { counted: false, ..by_its_row.life_path[0].clone() });
    for character in [by_its_row, from_another_sheet] {
        assert_eq!((character.score(Agi), character.explain_years().value(), grade(&character)), (10, 0, 5));
    }
}

#[test]
fn a_grade_with_no_exploit_or_no_skills_is_unfinished() {
    let mut character = typed();
    pick(&mut character, BY_XP, &["Squire"]);
    let left = |it: &Character| (it.unfinished_steps(), it.life_path[0].still_to_choose());
    assert_eq!(left(&character), (vec![0], Some("skills and an exploit")));
    let mut skills_first = character.clone();
    pick(&mut skills_first, Question::Skills(0), &["dodging", "acrobatics"]);
    assert_eq!(left(&skills_first), (vec![0], Some("an exploit")));
    pick(&mut character, Question::StepExploit(0), &["Etiquette"]);
    assert_eq!(left(&character), (vec![0], Some("skills")));
    pick(&mut character, Question::Skills(0), &["dodging", "acrobatics"]);
    assert_eq!(left(&character), (vec![], None));
}
