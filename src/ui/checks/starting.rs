//! Starting tasks and challenges, and opening them in a dialog over a sheet.

use std::sync::Arc;

use super::challenge_card::{challenge_card, unstored_challenge_card};
use super::task_card;
use crate::browser::focus;
use crate::dice::Generator;
use crate::lucky::{Challenge, ChallengeKind, Test};
use crate::table::{Table, Task, roll_challenge};
use crate::ui::prelude::*;

fn open_task(id: RowId) {
    app().open_dialog("WOIN check", move || later!(stored_task, id: RowId));
}

fn stored_task(id: RowId) -> View {
    let table = app().table();
    let tasks = at!(table.tasks);
    when(move || tasks.get().row(id).is_some(), move || task_card(tasks.row(id), id))
}

fn open_challenge(id: RowId) {
    app().open_dialog("Challenge", move || later!(stored_challenge, id: RowId));
}

fn stored_challenge(id: RowId) -> View {
    let table = app().table();
    let challenges = at!(table.challenges);
    when(move || challenges.get().row(id).is_some(), move || challenge_card(challenges.row(id), id))
}

/// A saved character's or a copy's attack, with a weapon or bare hands.
pub fn open_attack(attacker: RecordId, weapon: Option<RowId>) {
    app().open_dialog("Challenge", move || later!(attack, attacker: RecordId, weapon: Option<RowId>));
}

/// It goes on the table with its first roll, so that a look at the odds leaves nothing behind.
fn attack(attacker: RecordId, weapon: Option<RowId>) -> View {
    let cast = app().cast().peek();
    let armed = cast.lucky(attacker).and_then(|it| Some(it.attack(cast.game(it.game)?, attacker, weapon)));
    let (unrolled, stored) = (Local::new(armed.unwrap_or_default()), Local::new(None::<RowId>));
    let roll = move || {
        let mut id = 0;
        let rolled = app().change_table("roll a challenge", |table, draft| {
            draft.with_copies(table, &mut |table, draft| {
                id = table.start_challenge(Challenge::clone(&unrolled.peek()), draft.rng);
                roll_challenge(table.challenge_mut(id)?, &mut draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
            })
        });
        if rolled {
            unrolled.update(Challenge::clear_real_dice);
            stored.set(Some(id));
            focus::reveal(".tracker .standing".into());
        }
    };
    // Undo takes it off the table again.
    let table = app().table_to_read();
    switch(
        move || stored.get().filter(|&id| table.get().challenges.row(id).is_some()),
        move |id| id.map_or_else(|| unstored_challenge_card(*unrolled, Arc::new(roll)), stored_challenge),
    )
}

/// On the Table page between fights, the new card is already in view. Anywhere else, and on a phone, it opens in a dialog.
fn start(label: &str, add: &dyn Fn(&mut Table, &mut Generator), newest: fn(&Table) -> Option<RowId>, open: fn(RowId)) {
    let started = app().change_table(label, |table, draft| {
        add(table, draft.rng);
        Ok(())
    });
    app().close_dialog();
    let shelf = app().shelf.peek();
    match app().table_id().and_then(|id| shelf.table(id)).and_then(newest).filter(|_| started) {
        Some(id) if app().route() == Route::Table && !app().table().peek().is_fighting() && !*app().narrow.peek() => {
            focus::focus_soon(format!("#tracker-{id} summary"));
            focus::reveal(format!("#tracker-{id}"));
        }
        Some(id) => open(id),
        None => {}
    }
}

pub fn start_task(task: &Task) {
    // A sheet's roller has buttons for this, and the table's commands are not in the first download.
    #[wasm_split_helpers::wasm_split(later, fallible)]
    fn once_loaded(task: Task) -> Result<(), wasm_split_helpers::SplitLoaderError> {
        let add = |table: &mut Table, _: &mut Generator| table.tasks.push(task.clone());
        start("start a check", &add, |table| table.tasks.last().map(|it| it.id), open_task);
        Ok(())
    }
    let started = once_loaded(task.clone());
    leptos::task::spawn_local(async {
        app().report(started.await.or(Err("This part of Pipsheet could not be loaded. Check the connection.".into())));
    });
}

fn start_challenge(challenge: &Challenge) {
    let add = |table: &mut Table, rng: &mut Generator| _ = table.start_challenge(challenge.clone(), rng);
    start("start a challenge", &add, |table| table.challenges.last().map(|it| it.id), open_challenge);
}

/// Asks which kind. Each starter is set up as `test` is.
pub fn choose_challenge(starters: Vec<RecordId>, test: Test) {
    app().open_dialog("New challenge", move || {
        let (starters, test) = (starters.clone(), test.clone());
        later!(kinds, starters: Vec<RecordId>, test: Test)
    });
}

fn kinds(starters: Vec<RecordId>, test: Test) -> View {
    let start = Arc::new(move |kind| match app().cast().peek().new_challenge(kind, &starters, &test) {
        Ok(challenge) => start_challenge(&challenge),
        Err(refusal) => app().say(&refusal.0),
    });
    let option = move |&kind: &ChallengeKind| {
        let start = start.clone();
        option_button(kind.label(), kind.summary(), move || start(kind))
    };
    block("menu", each(ChallengeKind::ALL, option))
}

/// On a sheet: the tasks and challenges that this character is in.
pub fn in_progress(character: RecordId) -> View {
    list_in_progress(Some(character))
}

/// With `None`, all that are on the table.
pub fn list_in_progress(character: Option<RecordId>) -> View {
    let involved = app().table_to_read().map(move |table| {
        let tasks = table
            .tasks
            .iter()
            .filter(|task| task.participants.iter().any(|it| character.is_none() || it.character == character));
        let challenges = table
            .challenges
            .iter()
            .filter(|challenge| challenge.entrants.iter().any(|it| character.is_none() || it.character == character));
        let tasks = tasks.map(|it| (true, it.id, it.title().to_owned(), it.standing()));
        tasks.chain(challenges.map(|it| (false, it.id, it.title().to_owned(), it.standing()))).collect::<Vec<_>>()
    });
    let line = |(is_task, id, title, standing): &(bool, RowId, String, String)| {
        let (open, id) = (if *is_task { open_task } else { open_challenge }, *id);
        option_button(title, or_else(standing, "Not rolled yet."), move || open(id))
    };
    when(
        move || !involved.get().is_empty(),
        move || card("Checks and challenges", views![draw(move || block("menu", each(involved.get().iter(), line)))]),
    )
}
