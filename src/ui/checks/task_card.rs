use std::sync::Arc;

use super::cast::{Identity, Member, cast_list, identity};
use super::tracker::{State, Tracker, tracker};
use crate::storage::{RecordKind, Shelf};
use crate::table::{Participant, Task, TaskKind, TaskRound};
use crate::ui::prelude::*;
use crate::ui::records::by_name;
use crate::ui::woin::{benchmark_field, skill_options};
use crate::woin::{Attribute, Basis, Character, Plan};

pub fn task_card(task: Place<Task>, id: RowId) -> View {
    let (kind, participants, cast) = (task.peek().kind, at!(task.participants), app().cast());
    let mut settings = views![text_field("What for", at!(task.name)).placeholder(kind.label())];
    if kind.has_target() {
        let target = task
            .via(|task| Some(task.target.get()), |task, target| task.target = target.map_or(task.target, Int::from));
        let rules = task.map(move |task| task.house_rules(&*cast.get()));
        settings.extend(views![benchmark_field(target, rules, false), int_field("Target", at!(task.target))]);
    }
    let shared = || choice_field("Attribute", task.via(Task::attribute, Task::set_attribute));
    settings.extend((kind == TaskKind::Aiding).then(shared));
    settings.extend(kind.has_rounds().then(|| int_field("Needed", at!(task.needed)).into()));
    let plans = task.map(move |task| task.plans(&*cast.get(), false).unwrap_or_default());
    let add = move |label: &str| _ = task.try_edit(label, Task::add_participant);
    let who =
        cast_list(participants, "participant", kind.participants(), add, move |it| participant(task, cast, plans, it));
    tracker(Tracker {
        id: Some(id),
        state: task.map(|it| State {
            title: it.title().into(),
            rule: it.kind.summary().into(),
            standing: it.standing(),
            begun: !it.rounds.is_empty(),
            over: it.is_over(),
            is_tied: false,
        }),
        shows_setup: false,
        setup: views![fields(settings), who],
        odds: draw(move || if task.get().is_over() { nothing() } else { chances(task.get().odds(&*cast.get())) }),
        chart: draw(move || chart(&task.get().rounds)),
        roll: Arc::new(move || {
            app().change_cast("roll a check", &mut |table, draft| {
                table
                    .tasks
                    .row_mut(id)
                    .ok_or("That check is gone.")?
                    .roll(&mut draft.shelf, draft.rng)
                    .map(|rolls| draft.rolls = rolls)
            });
        }),
        restart: |table, id| table.tasks.row_mut(id).into_iter().for_each(|task| task.rounds.clear()),
    })
}

fn participant(task: Place<Task>, cast: Live<Shelf>, plans: Live<Vec<Plan>>, member: Member<Participant>) -> Vec<View> {
    let Member { row, index, .. } = member;
    let figure = if task.peek().kind == TaskKind::Aiding { "Score" } else { "Pool, d6" };
    let rolls = move || *index.get() < task.get().rollers();
    let perceives = move || row.get().check.basis == Basis::Perception;
    let who = identity(Identity {
        label: "Who",
        character: row.via(|it| it.character, Participant::hand_to),
        characters: cast.map(|shelf| by_name(shelf.of_kinds(&[RecordKind::Woin]))),
        typed: "A typed pool",
        name: at!(row.name),
        figure: Box::new(move || int_field(figure, at!(row.dice)).into()),
    });
    let sheet = row.map(move |row| row.character.and_then(|id| cast.get().woin(id).cloned()).unwrap_or_default());
    let pool = move || plans.get().get(*index.get()).map(Plan::pool_in_words).unwrap_or_default();
    views![
        who,
        when(
            move || row.get().character.is_some() && rolls() && !perceives(),
            move || pool_fields(row, sheet, task.peek().kind)
        ),
        when(perceives, || span("chip", "Perception")),
        when(rolls, move || group(views![draw(move || span("pool", &pool())), modifiers(row, sheet)]))
    ]
}

fn pool_fields(row: Place<Participant>, sheet: Live<Character>, kind: TaskKind) -> View {
    let attribute = row.via(
        |it| it.check.attribute.unwrap_or_default(),
        |it, attribute: Attribute| (it.check.basis, it.check.attribute) = (Basis::Attribute, Some(attribute)),
    );
    group(views![
        if kind == TaskKind::Aiding { nothing() } else { choice_field("Attribute", attribute) },
        select("Skill", at!(row.check.skill), skill_options(sheet, "None"))
    ])
}

fn modifiers(row: Place<Participant>, sheet: Live<Character>) -> View {
    let luck =
        row.via(move |it| it.check.luck.get().min(sheet.get().luck_to_spend()), |it, luck| it.check.luck = luck.into());
    let with_a_sheet = move || {
        group(views![
            stepper("Luck", nothing(), luck, sheet.map(|it| (0, it.luck_to_spend()))),
            int_field("Bonus", at!(row.check.bonus)),
            int_field("Helpers", at!(row.check.helpers)),
            int_field("Complic.", at!(row.check.complications)),
            checkbox("Hook", at!(row.check.hook))
        ])
    };
    let all = views![
        when(move || row.get().character.is_some(), with_a_sheet),
        optional_int_field("Real total", at!(row.typed_total)),
        checkbox("Three sixes", at!(row.typed_sixes))
    ];
    disclosure("Luck, modifiers, real dice", false, views![fields(all)])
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
