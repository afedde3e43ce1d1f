use std::sync::Arc;

use crate::storage::Named;
use crate::ui::forms::{AwardForm, award_form};
use crate::ui::pages::sheet::renaming::name_field;
use crate::ui::prelude::*;
use crate::ui::woin::{Who, adjustments::exploit_list};
use crate::woin::{Attribute, Character, Gain, Power, Step, XpEntry};

fn totals(character: Place<Character>) -> View {
    let tallies = character.map(|it| (it.explain_grade(), it.explain_years()));
    draw(move || {
        let (grade, years) = tallies.cloned();
        actions(views![
            explained(&format!("Grade {}", grade.value()), "the grade", grade),
            explained(&format!("{} years old", years.value()), "the age", years)
        ])
    })
}

pub fn path_summary(character: Place<Character>) -> View {
    let (steps, power) = (at!(character.life_path), at!(character.power));
    let line = move |step: &Step| {
        block(
            "path-step",
            views![
                span("label", step.kind.label()),
                span("name", &step.name),
                span("hint", &step.summary_for(*power.get()))
            ],
        )
    };
    group(views![draw(move || group(each(steps.get().iter(), line))), totals(character)])
}

pub fn life_path(who: Who) -> View {
    let character = *who.character;
    let steps = at!(character.life_path);
    let list = editable_list(ListParts {
        noun: "step",
        ids: row_ids(steps),
        fields: Box::new(move |id| step_fields(who, steps.row(id), id)),
        add: Box::new(move |label| {
            character.edit(label, |it| it.life_path.push(Step { kind: it.next_step_kind(), ..Step::default() }))
        }),
        remove: Arc::new(move |id, label| remove_row(steps, id, label)),
        swap: swap_in(steps),
    });
    let reuse = button("Take a step entered before", move || {
        app().open_dialog("Steps entered before", move || known_steps(steps, character.peek().power))
    });
    let words = "Optional. Each step's gains add to the scores above, and the grade becomes the number of origin and career steps.";
    card("Life path", views![hint(words), list, actions(views![reuse, totals(character)])])
}

fn step_fields(who: Who, step: Place<Step>, step_id: RowId) -> Vec<View> {
    let power = who.character.map(|it| it.power);
    let increase = move |&attribute: &Attribute| {
        let place = step.via(
            move |it| Some(it.increase(attribute)).filter(|by| *by != 0),
            move |it, by| it.set_increase(attribute, by.unwrap_or(0)),
        );
        let label = power.peek().label_of(attribute);
        optional_number_field(&format!("Increase to {label}"), place, -99, 99).caption(label).into()
    };
    let gains = row_list(
        at!(step.skills),
        "rank",
        || Gain { ranks: 1.into(), ..Gain::default() },
        move |gain, id| {
            views![
                name_field("Skill gained", who.id, Named::Gain(step_id, id), *at!(gain.name)).suggest("skill-names"),
                int_field("Ranks gained", at!(gain.ranks))
            ]
        },
    );
    let details = views![
        switch(move || *power.get(), move |_| block("increases", each(Attribute::ALL, increase))),
        block("nested", views![gains]),
        block("nested", views![exploit_list(at!(step.exploits))])
    ];
    views![
        choice_field("Kind of step", at!(step.kind)),
        text_field("Step name", at!(step.name)),
        int_field("Years it took", at!(step.years)),
        draw(move || paragraph("hint wide", &step.get().summary_for(*power.get()))),
        disclosure("Gains", step.peek().name.is_empty(), details),
    ]
}

fn known_steps(steps: Place<Vec<Step>>, power: Power) -> View {
    let known = app().shelf.peek().known_steps();
    let option = |step: &Step| {
        let copy = step.clone();
        option_button(&format!("{}: {}", step.kind.label(), step.name), &step.summary_for(power), move || {
            steps.edit("add step", |steps| steps.push(copy.clone()));
            app().close_dialog();
        })
    };
    if known.is_empty() {
        hint("Once a step has a name on any sheet, it is offered here.")
    } else {
        block("menu", each(&known, option))
    }
}

/// Awarding XP and buying the next grade.
pub fn xp_controls(character: Place<Character>) -> View {
    let gain = move || {
        if character.try_edit("gain a grade", Character::gain_grade) {
            let next = if character.peek().life_path.is_empty() {
                "Raise the scores in Edit."
            } else {
                "Fill in the new career step in Edit."
            };
            let it = character.peek();
            app().say_with_undo(&format!(
                "{} is now grade {}. {next}",
                or_else(&it.name, "This character"),
                it.explain_grade().value()
            ));
        }
    };
    let standing = draw(move || {
        let it = character.get();
        let words = format!("{} XP. Grade {} costs {}.", it.xp_left(), it.next_grade(), it.next_grade_cost());
        actions(views![span("name grow", &words), button("Gain a grade", gain)])
    });
    let form = AwardForm {
        amount_label: "XP to award",
        button_label: "Award",
        reminder: "Enter how much XP to award.",
        before: nothing(),
    };
    let award = move |xp: i32, note: &str| character.edit("award XP", |character| character.record_xp(note, xp));
    stack(views![standing, award_form(form, award)])
}

pub fn xp_ledger(character: Place<Character>) -> View {
    let ledger = row_list(at!(character.xp), "XP entry", XpEntry::default, |entry, _| {
        views![text_field("For", at!(entry.note)), int_field("XP", at!(entry.amount))]
    });
    let standing = character.map(|it| {
        format!(
            "{} XP left. Grade {} costs {}: gain it in Play, under Life path.",
            it.xp_left(),
            it.next_grade(),
            it.next_grade_cost()
        )
    });
    card("Experience", views![ledger, draw(move || hint(&standing.get()))])
}
