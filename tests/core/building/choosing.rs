use pipsheet::woin::Attribute::*;
use pipsheet::woin::build::{ExploitList, ExploitPlace, Figures, Page};
use pipsheet::woin::{AgeBand, Power, Size, Slot, Stat};

use super::*;
use crate::support::*;

fn elf() -> Character {
    let mut elf = draft(Era::Fantasy);
    take_step(&mut elf, 0, "Sylvan Elf", &["bows", "stealth", "running"], &[]);
    take_step(&mut elf, 1, "Urchin", &["stealth", "thievery"], &[]);
    elf
}

fn changes(character: &Character, question: Question, name: &str) -> Vec<String> {
    let bare = build::without_answers(character, &CONTENT, &[question]);
    let key = offer(&question.ask(character, &CONTENT), name).key;
    question
        .figures_with(&bare, &CONTENT, &key)
        .changes_from(&Figures::of(&bare))
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn closed(character: &Character, question: Question, name: &str) -> String {
    offer(&question.ask(character, &CONTENT), name).closed
}

fn flags(character: &Character, page: Page) -> Vec<String> {
    page.standing(character, &CONTENT).1
}

#[test]
fn an_offer_says_what_it_would_change() {
    let mut elf = elf();
    assert_eq!(changes(&elf, Question::Step(2), "Burglar"), ["AGI 6 → 7", "INT 4 → 5", "LUC 4 → 5", "REP 3 → 4"]);
    pick(&mut elf, Question::Step(2), &["Burglar"]);
    assert_eq!(changes(&elf, Question::Skills(2), "stealth"), ["stealth 2 → 3, a new die"]);
    assert_eq!(
        changes(&elf, Question::Skills(2), "acrobatics"),
        ["acrobatics 0 → 1, a new die", "melee defense 11 → 14", "ranged defense 11 → 14"]
    );
    assert_eq!(changes(&elf, Question::StepExploit(2), "Fleet"), ["speed 6 → 8", "climb 6 → 8"]);
}

#[test]
fn what_was_shown_is_what_happens() {
    let elf = elf();
    for offer in Question::Step(2).ask(&elf, &CONTENT).offers.iter().filter(|offer| offer.closed.is_empty()) {
        let mut taken = elf.clone();
        Question::Step(2).choose(&mut taken, &CONTENT, &offer.key, &mut rng(0)).unwrap();
        assert_eq!(Figures::of(&taken), Question::Step(2).figures_with(&elf, &CONTENT, &offer.key));
    }
}

#[test]
fn a_closed_offer_says_why_and_can_be_overruled() {
    let mut elf = elf();
    assert_eq!(closed(&elf, Question::Step(2), "Battle Mage"), "Needs MAG 6 and tactics");
    assert_refused(Question::Step(2).choose(&mut elf, &CONTENT, "fantasy/battle-mage", &mut rng(0)), "Needs MAG 6");
    Question::Step(2).overrule(&mut elf, &CONTENT, "fantasy/battle-mage", &mut rng(0)).unwrap();
    assert_eq!((elf.life_path[2].name.as_str(), flags(&elf, Page::Step(2))), ("Battle Mage", vec![]));
}

#[test]
fn changing_an_early_step_keeps_the_later_ones_and_flags_what_no_longer_stands() {
    let mut elf = elf();
    take_step(&mut elf, 2, "Musketeer", &["swords", "muskets"], &["Quickdraw"]);
    let (later, years) = (elf.life_path[2].clone(), elf.life_path[2].years_rolled.unwrap().get());
    assert_eq!(later.years.get(), 4 * years);

    pick(&mut elf, Question::Step(0), &["Ogre"]);
    pick(&mut elf, Question::Step(1), &["Noble"]);
    let step = &elf.life_path[2];
    assert_eq!(
        (&step.name, &step.skills, &step.exploits, step.years.get()),
        (&later.name, &later.skills, &later.exploits, years)
    );
    assert_eq!(flags(&elf, Page::Step(2)), ["Musketeer: Needs AGI 5 or INT 5.", "Quickdraw: Needs AGI 6."]);
    assert_eq!(elf.size, Size::Large);

    Question::StepExploit(2).overrule(&mut elf, &CONTENT, "universal/quickdraw", &mut rng(0)).unwrap();
    assert_eq!((flags(&elf, Page::Step(2)).len(), elf.life_path[2].exploits.len()), (1, 1));
}

#[test]
fn a_later_step_meets_no_earlier_one_s_prerequisite() {
    let mut ogre = draft(Era::Fantasy);
    take_step(&mut ogre, 0, "Ogre", &[], &[]);
    (3..6).for_each(|at| take_step(&mut ogre, at, "Squire", &[], &[]));
    assert_eq!((ogre.score(Agi), closed(&ogre, Question::Step(2), "Musketeer").as_str()), (6, "Needs AGI 5 or INT 5"));
}

#[test]
fn two_different_skills_and_a_third_takes_the_place_of_the_first() {
    let mut elf = elf();
    take_step(&mut elf, 2, "Burglar", &["climbing", "jumping", "bravery"], &[]);
    let names = |elf: &Character| elf.life_path[2].skills.iter().map(|gain| gain.name.clone()).collect::<Vec<_>>();
    assert_eq!(names(&elf), ["jumping", "bravery"]);
    pick(&mut elf, Question::Skills(2), &["jumping"]);
    Question::Skills(2).choose(&mut elf, &CONTENT, " Safecracking ", &mut rng(0)).unwrap();
    assert_eq!(names(&elf), ["bravery", "Safecracking"]);
}

#[test]
fn an_exploit_is_taken_once_unless_it_is_repeatable() {
    let mut elf = elf();
    take_step(&mut elf, 2, "Burglar", &[], &["Locksmith"]);
    take_step(&mut elf, 3, "Burglar", &[], &["Grand heist"]);
    pick(&mut elf, Question::Step(4), &["Burglar"]);
    let closed = ["Locksmith", "Grand heist", "Climber"].map(|name| closed(&elf, Question::StepExploit(4), name));
    assert_eq!(closed, ["Already taken", "", "Needs Catburglar"]);
    assert!(build::explain_starting_money(&elf).value() >= 400);
}

#[test]
fn a_human_places_two_increases_and_learns_one_more_exploit() {
    let mut human = draft(Era::Modern);
    pick(&mut human, Question::Step(0), &["Human"]);
    pick(&mut human, Question::Increases(0, 2), &["STR", "AGI"]);
    assert_eq!(closed(&human, Question::Increases(0, 1), "AGI"), "Has the +2");
    pick(&mut human, Question::Increases(0, 1), &["CHI"]);
    assert_eq!([Str, Agi, Luc, Mag].map(|it| human.score(it)), [3, 5, 5, 1]);
    let learners = Question::GivenExploits(ExploitPlace(ExploitList::Step(0), 1));
    assert!(Page::FreeExploits.questions(&human, &CONTENT).contains(&learners));
}

#[test]
fn a_heritage_may_swap_an_increase_and_another_may_not() {
    let mut elf = elf();
    pick(&mut elf, Question::Step(1), &["Noble"]);
    pick(&mut elf, Question::Swap(1), &["AGI for REP"]);
    assert_eq!([elf.score(Agi), elf.score(Rep)], [6, 3]);
    pick(&mut elf, Question::Step(0), &["Orc"]);
    assert_eq!(flags(&elf, Page::Step(1)), ["AGI for REP: The heritage does not allow it."]);
}

#[test]
fn an_exploit_s_gifts_are_asked_for_and_leave_with_it() {
    let mut mutant = draft(Era::Modern);
    pick(&mut mutant, Question::Step(0), &["Mutant"]);
    let (mutation, second) = (ExploitPlace(ExploitList::Step(0), 0), ExploitPlace(ExploitList::Step(0), 2));
    pick(&mut mutant, Question::Option(mutation), &["Two minor"]);
    let minor = |name: &str| CONTENT.exploit(&format!("mutant/minor/{name}")).unwrap().name.clone();
    pick(&mut mutant, Question::GivenExploits(mutation), &[&minor("tiny"), &minor("innate-skill")]);
    pick(&mut mutant, Question::GivenSkills(second), &["piloting"]);
    assert_eq!((mutant.size, mutant.skill("piloting").ranks), (Size::Small, 10));

    pick(&mut mutant, Question::Option(mutation), &["One major"]);
    assert_eq!((mutant.size, mutant.skill("piloting").ranks, mutant.all_exploits().count()), (Size::Medium, 0, 1));
}

#[test]
fn rising_to_a_rank_follows_a_change_to_an_earlier_step() {
    let mut brat = draft(Era::Modern);
    take_step(&mut brat, 1, "Military Brat", &[], &[]);
    assert_eq!(brat.skill("tactics").ranks, 3);
    take_step(&mut brat, 0, "Human", &["tactics"], &[]);
    assert_eq!(brat.skill("tactics").ranks, 3);
}

#[test]
fn a_secret_opens_a_career() {
    let mut mage = draft(Era::Fantasy);
    take_step(&mut mage, 0, "Grand Elf", &["evocation"], &[]);
    take_step(&mut mage, 1, "Noble", &[], &["Arcane secret"]);
    assert_eq!(closed(&mage, Question::Step(2), "Firemage"), "Needs the secret of fire");
    pick(&mut mage, Question::GivenSecrets(ExploitPlace(ExploitList::Step(1), 0)), &["fire"]);
    assert_eq!(closed(&mage, Question::Step(2), "Firemage"), "");
}

#[test]
fn there_is_one_supernatural_attribute() {
    let mut any = draft(Era::Any);
    take_step(&mut any, 0, "Vendalyrian", &[], &[]);
    assert_eq!((any.power, any.score(Mag)), (Power::Psi, 3));
    assert_eq!(closed(&any, Question::Step(1), "Wizard's Apprentice"), "Raises MAG, and this character has PSI");
    let power = Page::FreeExploits.questions(&any, &CONTENT)[2];
    power.overrule(&mut any, &CONTENT, "psionic/adrenalize", &mut rng(0)).unwrap();
    assert_eq!((any.powers[0].name.as_str(), any.powers[0].points.get()), ("Adrenalize", 4));
    pick(&mut any, Question::Step(0), &["Orc"]);
    assert_eq!((any.power, any.powers.len()), (Power::Mag, 0));
}

#[test]
fn the_trait_goes_by_the_extremes_and_the_age_exploit_by_the_years() {
    let mut human = draft(Era::Fantasy);
    take_step(&mut human, 0, "Human", &[], &[]);
    take_step(&mut human, 1, "Urchin", &["stealth"], &[]);
    (2..6).for_each(|at| take_step(&mut human, at, "Burglar", &[], &[]));
    assert_eq!(closed(&human, Question::Slot(Slot::Trait), "Brawny"), "Needs STR to be the highest");
    pick(&mut human, Question::Slot(Slot::Trait), &["Nimble"]);
    (1..6).for_each(|at| build::set_years_rolled(&mut human, &CONTENT, at, 5));
    pick(&mut human, Question::Slot(Slot::Age), &["Brash"]);
    assert_eq!(human.descriptor(), "A young nimble Human Burglar (5d6)");

    build::set_years_rolled(&mut human, &CONTENT, 5, 6);
    assert_eq!((human.age_band, human.age.as_str()), (Some(AgeBand::Adult), ""));
    assert_eq!(flags(&human, Page::TraitAndAge), ["Brash: No longer on offer here."]);
}

#[test]
fn a_step_of_one_s_own_asks_for_its_increases() {
    let mut elf = elf();
    Question::Step(2).choose(&mut elf, &CONTENT, "Rat-catcher", &mut rng(0)).unwrap();
    pick(&mut elf, Question::Increases(2, 1), &["STR", "LOG", "WIL", "CHA"]);
    pick(&mut elf, Question::Skills(2), &["tracking", "knives"]);
    Question::StepExploit(2).choose(&mut elf, &CONTENT, "Knows every sewer", &mut rng(0)).unwrap();
    assert_eq!((elf.score(Str), Page::Step(2).standing(&elf, &CONTENT)), (4, (true, vec![])));
}

#[test]
fn a_draft_is_saved_and_taken_up_where_it_was_left() {
    let device = Device::default();
    let id = device.tab().add_woin(elf());
    assert_eq!(Page::first_open(&device.tab().woin(id), &CONTENT), Page::Step(2));
    let mut blank = build::start_draft(HouseRules::default());
    let id = device.tab().add_woin(blank.clone());
    assert_eq!(Page::first_open(&device.tab().woin(id), &CONTENT), Page::Setting);
    build::finish(&mut blank, &CONTENT).unwrap();
    assert_refused(build::finish(&mut blank, &CONTENT), "finished already");
    assert_eq!(blank.stat(Stat::MaxDicePool), 5);
}

#[test]
fn a_question_about_what_is_gone_is_refused() {
    let far = ExploitPlace(ExploitList::Line(9), 9);
    for question in [
        Question::Step(99),
        Question::Skills(99),
        Question::Swap(4),
        Question::Size(99),
        Question::GivenSkills(far),
        Question::Option(far),
    ] {
        let mut elf = elf();
        assert!(question.overrule(&mut elf, &CONTENT, "x", &mut rng(0)).is_err(), "{question:?}");
        assert_eq!(build::without_answers(&elf, &CONTENT, &[question]), elf);
    }
}

#[test]
fn careers_come_back_when_the_starting_grade_is_raised_again() {
    let mut character = surprise(3);
    let careers =
        |it: &Character| it.life_path.iter().map(|step| (step.name.clone(), step.skills.clone())).collect::<Vec<_>>();
    let before = careers(&character);
    [4, 2, 3, 5].into_iter().for_each(|grade| build::set_starting_grade(&mut character, &CONTENT, grade));
    assert_eq!(careers(&character), before);
}
