use std::sync::Arc;

use super::trackers::{Tracker, taking_part, tracker};
use crate::storage::{RecordKind, Shelf};
use crate::table::{Participant, Task, TaskKind, TaskRound};
use crate::ui::prelude::*;
use crate::ui::woin::{benchmark_field, skill_options};
use crate::woin::{Attribute, Basis, Check, Plan};

pub fn task_card(task: Place<Task>, id: RowId) -> View {
    let (kind, participants, cast) = (task.peek().kind, at!(task.participants), app().cast());
    let mut settings = views![text_field("What for", at!(task.name)).placeholder(kind.label())];
    if kind.has_target() {
        let target = task
            .via(|task| Some(task.target.get()), |task, target| task.target = target.map_or(task.target, Int::from));
        let rules = participants.map(move |all| {
            all.iter().find_map(|it| Some(cast.get().woin(it.character?)?.house_rules.clone())).unwrap_or_default()
        });
        settings.extend(views![benchmark_field(target, rules), int_field("Target", at!(task.target))]);
    }
    settings.extend(kind.has_rounds().then(|| int_field("Needed", at!(task.needed)).into()));
    let plans = task.map(move |task| task.plans(&*cast.get(), false).unwrap_or_default());
    let one = move |row: RowId| participant(task, cast, plans, participants.row(row), row);
    let who = taking_part(
        kind.participants(),
        ListParts {
            noun: "participant",
            ids: row_ids(participants),
            fields: Box::new(one),
            add: Box::new(move |label| _ = task.try_edit(label, Task::add_participant)),
            remove: Arc::new(move |row, label| remove_row(participants, row, label)),
        },
    );
    tracker(Tracker {
        id,
        state: task
            .map(|it| (it.title().into(), it.kind.summary(), it.standing(), !it.rounds.is_empty(), it.is_over())),
        setup: views![fields(settings), who],
        odds: draw(move || if task.get().is_over() { nothing() } else { chances(task.get().odds(&*cast.get())) }),
        chart: draw(move || chart(&task.get().rounds)),
        roll: |id| {
            app().change_cast("roll a check", &mut |table, draft| {
                table
                    .tasks
                    .row_mut(id)
                    .ok_or("That check is gone.")?
                    .roll(&mut draft.shelf, draft.rng)
                    .map(|rolls| draft.rolls = rolls)
            });
        },
        restart: |table, id| table.tasks.row_mut(id).into_iter().for_each(|task| task.rounds.clear()),
    })
}

fn participant(
    task: Place<Task>,
    cast: Live<Shelf>,
    plans: Live<Vec<Plan>>,
    row: Place<Participant>,
    id: RowId,
) -> Vec<View> {
    let aiding = task.peek().kind == TaskKind::Aiding;
    let index = task.map(move |task| task.participants.iter().position(|it| it.id == id).unwrap_or(0));
    let rolls = move || *index.get() < task.get().rollers();
    let perceives = move || row.get().check.basis == Basis::Perception;
    let has_sheet = move || row.get().character.is_some();
    let characters =
        cast.map(|shelf| shelf.of_kinds(&[RecordKind::Woin]).iter().map(|it| (it.id, it.name().to_owned())).collect());
    let sheet = row.map(move |row| row.character.and_then(|id| cast.get().woin(id).cloned()).unwrap_or_default());
    let character = row.via(
        |it| it.character,
        |it, character| (it.character, it.check) = (character, Check::of(it.check.attribute.unwrap_or_default(), "")),
    );
    let attribute = row.via(
        |it| it.check.attribute.unwrap_or_default(),
        |it, attribute: Attribute| (it.check.basis, it.check.attribute) = (Basis::Attribute, Some(attribute)),
    );
    let typed = move || {
        group(views![
            text_field("Called", at!(row.name)),
            int_field(if aiding { "Score" } else { "Pool, d6" }, at!(row.dice))
        ])
    };
    let pool = move || {
        group(views![
            choice_field("Attribute", attribute),
            select("Skill", at!(row.check.skill), skill_options(sheet, "None"))
        ])
    };
    let extras = move || {
        let modifiers = move || {
            group(views![
                int_field("Luck", at!(row.check.luck)),
                int_field("Bonus", at!(row.check.bonus)),
                int_field("Helpers", at!(row.check.helpers)),
                int_field("Complic.", at!(row.check.complications)),
                checkbox("Hook", at!(row.check.hook))
            ])
        };
        let real = views![
            when(has_sheet, modifiers),
            optional_int_field("Real total", at!(row.typed_total)),
            checkbox("Three sixes", at!(row.typed_sixes))
        ];
        let pool = move || plans.get().get(*index.get()).map(Plan::pool_in_words).unwrap_or_default();
        group(views![
            draw(move || span("pool", &pool())),
            disclosure("Luck, modifiers, real dice", false, views![fields(real)])
        ])
    };
    views![
        optional_id_field("Who", character, "A typed pool", characters),
        when(move || !has_sheet(), typed),
        when(move || has_sheet() && rolls() && !perceives(), pool),
        when(perceives, || span("chip", "Perception")),
        when(rolls, extras)
    ]
}

fn chart(rounds: &[TaskRound]) -> View {
    let lines = |(round, number): (&TaskRound, i32)| {
        let result = |roll| round.verdict(roll).label();
        let line =
            |roll: &crate::table::TaskRoll| cells![format!("{number}. {}", roll.name), roll.total.get(), roll.dice];
        round
            .rolls
            .iter()
            .map(|roll| {
                [line(roll), cells![or_else(result(roll), if roll.three_sixes { "Three sixes" } else { "" })]].concat()
            })
            .collect::<Vec<_>>()
    };
    if rounds.is_empty() {
        nothing()
    } else {
        data_table(
            "Rolls",
            &["Round", "Total", "Dice", "Result"],
            rounds.iter().zip(1..).flat_map(lines).collect(),
            None,
        )
    }
}
