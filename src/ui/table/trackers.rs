//! Starting tasks and challenges, and showing them: on the Table page, or in a dialog over a sheet.

use super::challenge_card::challenge_card;
use super::task_card::task_card;
use crate::lucky::{Challenge, ChallengeKind, Entrant, Test, Using};
use crate::storage::RecordKind;
use crate::table::{Participant, Seat, Table, Task, TaskKind};
use crate::ui::prelude::*;
use crate::woin::{Attribute, Check};

pub fn trackers(table: Place<Table>) -> View {
    let (tasks, challenges) = (at!(table.tasks), at!(table.challenges));
    let new_task = move |&kind: &TaskKind| {
        option_button(kind.label(), kind.summary(), move || {
            let (shelf, table) = (app().shelf.peek(), table.peek());
            let party = table.seats.iter().filter(|seat| seat.woin(&*shelf).is_some()).filter_map(Seat::actor);
            start_task(kind, party.map(|id| Participant::of(id, Check::of(Attribute::Agi, ""))).collect());
        })
    };
    let buttons = views![
        button("New WOIN check", move || app()
            .open_dialog("New WOIN check", move || block("menu", each(TaskKind::ALL, new_task)))),
        button("New Lucky Number challenge", || choose_challenge(None)),
    ];
    let none = move || tasks.get().is_empty() && challenges.get().is_empty();
    let cards = views![
        rows(tasks, |task, id| block("card", views![task_card(task, id)])),
        rows(challenges, |challenge, id| block("card", views![challenge_card(challenge, id)]))
    ];
    stack(views![
        block("card-head", views![heading("Checks and challenges"), actions(buttons)]),
        when(none, || hint("Group checks, chases, extended tasks and fights, each with its exact odds.")),
        block("pair table-pair", cards),
    ])
}

fn open_task(id: RowId) {
    app().open_dialog("WOIN check", move || {
        let table = app().table();
        let tasks = at!(table.tasks);
        when(move || tasks.get().row(id).is_some(), move || task_card(tasks.row(id), id))
    });
}

fn open_challenge(id: RowId) {
    app().open_dialog("Challenge", move || {
        let table = app().table();
        let challenges = at!(table.challenges);
        when(move || challenges.get().row(id).is_some(), move || challenge_card(challenges.row(id), id))
    });
}

/// On the Table page the new card is already in view. Anywhere else it opens in a dialog.
fn start(label: &str, add: &dyn Fn(&mut Table), newest: fn(&Table) -> Option<RowId>, open: fn(RowId)) {
    let started = app().change_table(label, |table, _| {
        add(table);
        Ok(())
    });
    app().close_dialog();
    let shelf = app().shelf.peek();
    match app().table_id().and_then(|id| shelf.table(id)).and_then(newest).filter(|_| started) {
        Some(id) if *app().route.peek() == Route::Table => {
            crate::browser::focus::focus_soon(format!("#tracker-{id} summary"))
        }
        Some(id) => open(id),
        None => {}
    }
}

pub fn start_task(kind: TaskKind, participants: Vec<Participant>) {
    start(
        "start a check",
        &|table| table.tasks.push(Task::new(kind, participants.clone())),
        |table| table.tasks.last().map(|it| it.id),
        open_task,
    );
}

pub fn start_challenge(challenge: &Challenge) {
    let add = |table: &mut Table| table.start_challenge(challenge.clone());
    start("start a challenge", &add, |table| table.challenges.last().map(|it| it.id), open_challenge);
}

/// For one character and the test that they have set up, or with `None` for the party.
pub fn choose_challenge(starter: Option<(RecordId, Test)>) {
    let Test { difficulty, shift, .. } = starter.as_ref().map(|(_, test)| test.clone()).unwrap_or_default();
    let shelf = app().shelf.peek();
    let party = || {
        app()
            .table_id()
            .and_then(|id| shelf.table(id))
            .map(Table::characters)
            .unwrap_or_default()
            .into_iter()
            .map(|id| (id, Using::default()))
            .collect()
    };
    let mut starters: Vec<(RecordId, Using)> = starter.map_or_else(party, |(id, test)| vec![(id, test.using)]);
    let game = starters
        .iter()
        .find_map(|(id, _)| shelf.lucky(*id))
        .map(|it| it.game)
        .or_else(|| shelf.of_kinds(&[RecordKind::Game]).first().map(|it| it.id));
    let Some(game) = game else { return app().say("Make a Lucky Number character or game first.") };
    starters.retain(|(id, _)| shelf.lucky(*id).is_some_and(|it| it.game == game));
    let entrants: Vec<Entrant> =
        starters.into_iter().map(|(id, using)| Entrant { character: Some(id), using, ..Entrant::default() }).collect();
    app().open_dialog("New challenge", move || {
        block(
            "menu",
            each(ChallengeKind::ALL, |&kind| {
                let challenge = Challenge { difficulty, shift, ..Challenge::new(game, kind, entrants.clone()) };
                option_button(kind.label(), kind.summary(), move || start_challenge(&challenge))
            }),
        )
    });
}

/// On a sheet: the tasks and challenges that this character is in.
pub fn in_progress(character: RecordId) -> View {
    let involved = app().table().map(move |table| {
        let tasks =
            table.tasks.iter().filter(|task| task.participants.iter().any(|it| it.character == Some(character)));
        let challenges = table
            .challenges
            .iter()
            .filter(|challenge| challenge.entrants.iter().any(|it| it.character == Some(character)));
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

/// Who takes part. Rows can come and go only where the kind allows more than one number of them.
pub fn taking_part((fewest, most): (usize, usize), list: ListParts) -> View {
    if fewest < most {
        return editable_list(list);
    }
    block("rows", views![for_ids(list.ids, move |row| block("row", views![fields((list.fields)(row))]))])
}

/// What a task's card and a challenge's have in common.
pub struct Tracker {
    pub id: RowId,
    /// The title, the rule in a line, where it stands, whether it has begun and whether it is over.
    pub state: Live<(String, &'static str, String, bool, bool)>,
    pub setup: Vec<View>,
    pub odds: View,
    pub chart: View,
    pub roll: fn(RowId),
    pub restart: fn(&mut Table, RowId),
}

pub fn tracker(Tracker { id, state, setup, odds, chart, roll, restart }: Tracker) -> View {
    let remove = move || {
        app().close_dialog();
        app().change_table("remove a check or challenge", |table, _| {
            table.remove_tracker(id);
            Ok(())
        });
    };
    let start_again = move || {
        app().change_table("start again", |table, _| {
            restart(table, id);
            Ok(())
        });
    };
    let head = draw(move || {
        let (title, rule, ..) = &*state.get();
        let removal = icon_button(Icon::Trash, &format!("Remove {title}"), remove).quiet();
        block("actions unbroken", views![block("grow", views![subheading(title), hint(rule)]), removal])
    });
    let roll = move |id| {
        roll(id);
        crate::browser::focus::reveal(format!("#tracker-{id} .standing"));
    };
    let buttons = draw(move || {
        let (.., begun, over) = &*state.get();
        let go = if *over {
            nothing()
        } else {
            button(if *begun { "Roll the next round" } else { "Roll it" }, move || roll(id)).primary().into()
        };
        let again = if *begun { button("Start again", start_again).into() } else { nothing() };
        actions(views![go, again])
    });
    let standing = view! { <p class="standing" role="status">{text(move || state.get().2.clone())}</p> }.erase();
    let parts = views![
        head,
        disclosure("Who takes part, and real dice", !state.peek().3, setup),
        odds,
        buttons,
        standing,
        chart
    ];
    view! { <div class="stack tracker" id=format!("tracker-{id}")>{group(parts)}</div> }.erase()
}
