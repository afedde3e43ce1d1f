use pipsheet::woin::Attribute::*;
use pipsheet::woin::*;

use crate::support::*;

fn sums(character: &Character) -> [i32; 4] {
    let grade = character.explain_grade().value();
    [character.score(Agi), character.skill("thievery").ranks, grade, character.explain_years().value()]
}

#[test]
fn scores_ranks_grade_and_age_add_up_and_leave_with_their_step() {
    let mut character = example();
    assert_eq!(sums(&character), [8, 3, 5, 26]);
    assert_eq!(character.all_exploits().count(), 2);
    character.life_path.remove(4);
    assert_eq!(sums(&character), [7, 2, 4, 24]);
    assert_eq!(character.all_exploits().count(), 1);
    let sources: Vec<String> = character.explain_score(Agi).parts().iter().map(|part| part.label.clone()).collect();
    assert_eq!(sources, ["base", "Human", "Ferry hand", "Wreck runner"]);
}

#[test]
fn final_numbers_can_be_typed_over_a_life_path() {
    let mut character = example();
    character.skills.push(Skill { id: 9, name: "Thievery".into(), ranks: 0.into() });
    character.set_score(Agi, 2);
    character.set_row_ranks(9, 6);
    character.set_grade(9);
    character.set_years(40);
    assert_eq!(sums(&character), [2, 6, 9, 40]);
}

fn gain_grade(character: &mut Character) -> Result<(), pipsheet::basics::Refusal> {
    build::Question::BuyGrade(build::Payment::Xp).choose(character, &pack::Content::default(), "Smith", &mut rng(0))
}

#[test]
fn the_next_grade_costs_ten_times_itself() {
    for mut character in [Character::new(), example()] {
        character.xp.clear();
        character.record_xp("", 59);
        assert_refused(gain_grade(&mut character), "costs 60");
        character.record_xp("", 6);
        gain_grade(&mut character).unwrap();
        assert_eq!((character.explain_grade().value(), character.xp_left(), character.next_grade_cost()), (6, 5, 70));
    }
}

#[test]
fn a_step_entered_on_any_sheet_is_offered_once() {
    let mut library = Device::default().tab();
    library.add_woin(example());
    library.add_woin(example());
    let offered = library.shelf().known_steps();
    assert_eq!(offered.len(), example().life_path.len());
    assert!(offered.iter().all(|step| step.id == 0));
}
