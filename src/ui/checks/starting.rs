//! Starting tasks and challenges, and opening them in a dialog over a sheet.

use std::sync::Arc;

use super::{challenge_card, task_card};
use crate::browser::focus;
use crate::lucky::{Challenge, ChallengeKind, Test};
use crate::table::{Table, Task};
use crate::ui::prelude::*;

fn open_task(id: RowId) {
    app().open_dialog("WOIN check", move || {
        let table = app().table();
        let tasks = at!(table.tasks);
        let card = move || {
            let task = tasks.row(id);
            later!(task_card, task: Place<Task>, id: RowId)
        };
        when(move || tasks.get().row(id).is_some(), card)
    });
}

fn open_challenge(id: RowId) {
    app().open_dialog("Challenge", move || {
        let table = app().table();
        let challenges = at!(table.challenges);
        let card = move || {
            let challenge = challenges.row(id);
            later!(challenge_card, challenge: Place<Challenge>, id: RowId)
        };
        when(move || challenges.get().row(id).is_some(), card)
    });
}

/// On the Table page between fights, the new card is already in view. Anywhere else, and on a phone, it opens in a dialog.
fn start(label: &str, add: &dyn Fn(&mut Table), newest: fn(&Table) -> Option<RowId>, open: fn(RowId)) {
    let started = app().change_table(label, |table, _| {
        add(table);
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
    start(
        "start a check",
        &|table| table.tasks.push(task.clone()),
        |table| table.tasks.last().map(|it| it.id),
        open_task,
    );
}

pub fn start_challenge(challenge: &Challenge) {
    let add = |table: &mut Table| table.start_challenge(challenge.clone());
    start("start a challenge", &add, |table| table.challenges.last().map(|it| it.id), open_challenge);
}

/// Asks which kind. Each starter is set up as `test` is.
pub fn choose_challenge(starters: Vec<RecordId>, test: Test) {
    let start = Arc::new(move |kind| {
        match app().shelf.peek().with_copies(&app().table().peek()).new_challenge(kind, &starters, &test) {
            Ok(challenge) => start_challenge(&challenge),
            Err(refusal) => app().say(&refusal.0),
        }
    });
    let option = move |&kind: &ChallengeKind| {
        let start = start.clone();
        option_button(kind.label(), kind.summary(), move || start(kind))
    };
    app().open_dialog("New challenge", move || block("menu", each(ChallengeKind::ALL, &option)));
}

/// On a sheet: the tasks and challenges that this character is in.
pub fn in_progress(character: RecordId) -> View {
    list_in_progress(Some(character))
}

/// With `None`, all that are on the table.
pub fn list_in_progress(character: Option<RecordId>) -> View {
    let involved = app().table().map(move |table| {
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
