use std::sync::Arc;

use super::pickers::{open_picker, picker_button};
use crate::storage::Named;
use crate::ui::choosing::{Picker, run_with_content};
use crate::ui::pages::sheet::renaming::name_field;
use crate::ui::prelude::*;
use crate::ui::woin::{Actor, adjustments::exploit_list};
use crate::woin::build::{self, Page};
use crate::woin::{Attribute, Character, SkillGain, Step};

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

/// A way back to each step that still has something to choose, and what the rules have against the sheet.
pub fn unfinished(actor: Actor) -> View {
    let left = actor.character.map(|character| {
        let in_words = |at: usize| match character.life_path[at].still_to_choose() {
            Some(what) => format!("{what} for {}", character.life_path[at].title()),
            None => Page::Step(at).title(character).to_lowercase(),
        };
        character.unfinished_steps().into_iter().map(|at| (at, in_words(at))).collect::<Vec<_>>()
    });
    let way = move |(at, what): &(usize, String)| {
        let picker = Picker::Step(*at);
        button(&format!("Still to choose: {what}"), move || open_picker("Life path", actor.id, picker))
            .class("button gold")
            .into()
    };
    if actor.is_saved() {
        group(views![draw(move || actions(each(left.get().iter(), way))), flags(actor)])
    } else {
        nothing()
    }
}

fn flags(actor: Actor) -> View {
    let all = actor.character.map(Character::flags);
    let flag = move |words: &String| {
        let overruled = words.clone();
        let allow = move || {
            actor.character.edit("overrule a flag", |it| it.overrule(&overruled));
            app().offer_undo();
        };
        banner("banner", words, views![button("Allow it", allow).name(&format!("Allow it: {words}"))])
    };
    draw(move || group(each(all.get().iter(), flag)))
}

pub fn life_path(actor: Actor) -> View {
    let character = *actor.character;
    let steps = at!(character.life_path);
    let list = editable_list(ListParts {
        noun: "step",
        ids: row_ids(steps),
        fields: Box::new(move |id| step_fields(actor, steps.row(id), id)),
        add: Box::new(move |label| {
            character.edit(label, |it| _ = it.record_step(Step { kind: it.next_step_kind(), ..Step::default() }))
        }),
        remove: Arc::new(move |id, label| {
            run_with_content(actor.id, label, move |it, content| build::remove_step(it, content, position_of(it, id)))
        }),
        swap: swap_in(steps),
    });
    let reuse = button("Take a step entered before", move || {
        app().open_dialog("Steps entered before", move || known_steps(character))
    });
    let words = "Optional. Each step's gains add to the scores above, and the grade rises once the origin and career steps outnumber it.";
    card(
        "Life path",
        views![
            hint(words),
            list,
            actions(views![picker_button("Choose a step", actor.id, Picker::NewStep), reuse, totals(character)])
        ],
    )
}

fn position_of(character: &Character, step: RowId) -> usize {
    character.life_path.iter().position(|it| it.id == step).unwrap_or(usize::MAX)
}

fn step_fields(actor: Actor, step: Place<Step>, step_id: RowId) -> Vec<View> {
    let power = actor.character.map(|it| it.power);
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
        || SkillGain { ranks: 1.into(), ..SkillGain::default() },
        move |gain, id| {
            views![
                name_field("Skill gained", actor.id, Named::Gain(step_id, id), *at!(gain.name)).suggest("skill-names"),
                int_field("Ranks gained", at!(gain.ranks))
            ]
        },
    );
    let details = views![
        switch(move || *power.get(), move |_| block("increases", each(Attribute::ALL, increase))),
        block("nested", views![gains]),
        block("nested", views![exploit_list(at!(step.exploits))]),
        checkbox("Already counted in the typed scores", at!(step.counted)),
    ];
    views![
        choice_field("Kind of step", at!(step.kind)),
        text_field(
            "Step name",
            step.via(|it| it.name.clone(), |it, name| (it.name, it.called) = (name, String::new()))
        ),
        int_field("Years it took", at!(step.years)),
        button("Choose…", move || open_picker(
            "Life path",
            actor.id,
            Picker::Step(position_of(&actor.character.peek(), step_id))
        )),
        draw(move || paragraph("hint wide", &step.get().summary_for(*power.get()))),
        disclosure("Gains", step.peek().name.is_empty(), details),
    ]
}

fn known_steps(character: Place<Character>) -> View {
    let power = character.peek().power;
    let known = app().shelf.peek().known_steps();
    let option = |step: &Step| {
        let copy = step.clone();
        option_button(&format!("{}: {}", step.kind.label(), step.name), &step.summary_for(power), move || {
            character.edit("add step", |it| build::record_known_step(it, &copy));
            app().close_dialog();
        })
    };
    if known.is_empty() {
        hint("Once a step has a name on any sheet, it is offered here.")
    } else {
        block("menu", each(&known, option))
    }
}
