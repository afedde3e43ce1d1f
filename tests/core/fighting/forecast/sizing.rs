//! Making an encounter as hard as is wanted.

use pipsheet::table::{BestiaryFilter, Encounter, Readiness, Sizer, Suggester, Wish};
use pipsheet::woin::{Difficulty, Era};

use super::*;

fn lineup(game: &Game, encounter: &Encounter) -> Lineup {
    Lineup::against(encounter, Readiness::Rested, game.table(), game.shelf())
}

fn word(game: &Game, encounter: &Encounter) -> Option<Difficulty> {
    Forecaster::new(lineup(game, encounter), FIGHTS, 0).finish().difficulty()
}

fn prepare(game: &mut Game, foes: &[&str]) -> Encounter {
    game.play(|table, draft| {
        let id = table.prepare_encounter(draft.rng);
        foes.iter().for_each(|name| table.add_to_encounter(id, &creature(name).into(), false, &draft.shelf).unwrap());
    });
    game.table().encounters.last().unwrap().clone()
}

#[test]
fn the_numbers_that_are_found_are_forecast_as_was_wanted() {
    let mut game = party(0);
    let encounter = prepare(&mut game, &["Bandit", "Bandit", "Goblin Scrapper"]);
    let mut sizes = Vec::new();
    for wanted in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let sized = Sizer::new(lineup(&game, &encounter), encounter.clone(), wanted, 30).finish();
        game.play(|table, draft| {
            table.replace_foes(Some(encounter.id), &sized.encounter, &draft.shelf, draft.rng).unwrap()
        });
        let stored = &game.table().encounters[0];
        assert_eq!((sized.is_as_wanted, word(&game, stored), stored.groups.len()), (true, Some(wanted), 2));
        sizes.push(stored.size());
    }
    assert!(sizes.is_sorted() && sizes[0] < sizes[2], "{sizes:?}");
}

#[test]
fn where_no_number_will_do_it_says_so() {
    let mut game = party(0);
    for (name, wanted, count) in [("Titanosaur", Difficulty::Easy, 1), ("Domestic Dog", Difficulty::Hard, 3)] {
        let encounter = prepare(&mut game, &[name; 2]);
        let sized = Sizer::new(lineup(&game, &encounter), encounter, wanted, 3).finish();
        assert_eq!((sized.is_as_wanted, sized.encounter.size()), (false, count));
    }
}

#[test]
fn suggestions_are_of_the_setting_the_kind_and_the_difficulty() {
    let game = party(1);
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let filter = BestiaryFilter { setting: Era::Fantasy, kind: "people".into(), pool: None };
        let mut suggester =
            Suggester::new(&Wish { difficulty, filter, ..Wish::default() }, &CONTENT, game.table(), game.shelf());
        while suggester.step() {}
        assert_eq!(suggester.found.len(), 3);
        for found in &suggester.found {
            assert_eq!(word(&game, &found.encounter), Some(difficulty));
            let is_one = |name| {
                CONTENT.creatures().any(|it| (&*it.sheet.name, it.era, &*it.group) == (name, Era::Fantasy, "people"))
            };
            assert!(found.encounter.groups.iter().all(|it| is_one(it.name())), "{}", found.encounter.summary());
        }
    }
}
