//! Make it easy, medium or hard.

use super::outlook::in_slices;
use crate::table::{Encounter, Lineup, Readiness, SizedFoes, Sizer};
use crate::ui::prelude::*;
use crate::woin::Difficulty;

/// Any more would be a chore to run, and slow to work out.
const MOST_FOES: i32 = 30;

/// For a prepared encounter or, with `None`, for the foes who wait at the table.
pub fn make_it(encounter: Option<RowId>, readiness: Live<Readiness>) -> View {
    let wanted = Local::new(None::<Difficulty>);
    let foes = app().table().map(move |table| match encounter {
        Some(id) => table.encounters.row(id).cloned().unwrap_or_default(),
        None => table.foes_as_encounter(&*app().shelf.get()).unwrap_or_default(),
    });
    // It starts again if the foes change under it.
    let work = switch(
        move || wanted.get().map(|it| (it, foes.cloned())),
        move |job: &Option<(Difficulty, Encounter)>| {
            let Some((difficulty, foes)) = job.clone() else { return nothing() };
            let lineup = Lineup::against(&foes, *readiness.peek(), &app().table().peek(), &*app().shelf.peek());
            let mut sizer = Sizer::new(lineup, foes, difficulty, MOST_FOES);
            in_slices(move || sizer.step().map(|sized| apply(encounter, wanted, difficulty, &sized)).is_none())
        },
    );
    let option = move |difficulty: Difficulty| {
        let name = format!("Make it {}", difficulty.key());
        let option = button(difficulty.label(), move || wanted.set(Some(difficulty))).name(&name);
        option.pressed(*wanted.get() == Some(difficulty)).into()
    };
    let options = draw(move || group(each([Difficulty::Easy, Difficulty::Medium, Difficulty::Hard], option)));
    let lead = draw(move || span("hint", if wanted.get().is_some() { "Trying…" } else { "Make it" }));
    block("actions make-it", views![work, lead, options])
}

fn apply(encounter: Option<RowId>, wanted: Local<Option<Difficulty>>, difficulty: Difficulty, sized: &SizedFoes) {
    wanted.set(None);
    let (word, foes) = (difficulty.key(), sized.encounter.foes_in_words());
    let changed = app().change_table(&format!("make it {word}"), |table, draft| {
        table.replace_foes(encounter, &sized.encounter, &draft.shelf, draft.rng)
    });
    if changed && sized.is_as_wanted {
        app().say_with_undo(&format!("{}: {foes}.", difficulty.label()));
    } else if changed {
        app().say_with_undo(&format!("No number of these foes is {word}. The nearest is {foes}."));
    }
}
