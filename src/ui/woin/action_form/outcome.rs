//! An outcome's fields. Only those that its `kind` reads are shown.

use super::word_field::word_field;
use crate::ui::prelude::*;
use crate::woin::{ActionOutcome, CONDITIONS, DAMAGE_TYPES, Feature, OutcomeKind, POSITIONS};

pub fn outcome_fields(outcome: Place<ActionOutcome>) -> Vec<View> {
    let kind = outcome.via(|it| it.kind, ActionOutcome::set_kind);
    let of_kind = move |&kind: &OutcomeKind| {
        let amount = if kind.takes_amount() && kind != OutcomeKind::Effect { amount_field(outcome) } else { nothing() };
        let more = folded("More about this outcome", move || views![fields(rare_fields(outcome, kind))]);
        group(views![amount, group(usual_fields(outcome, kind)), more])
    };
    views![choice_field("Outcome", kind), switch(move || *kind.get(), of_kind)]
}

fn amount_field(outcome: Place<ActionOutcome>) -> View {
    text_field("Amount", at!(outcome.amount)).placeholder("2d6+3, or STR").into()
}

fn usual_fields(outcome: Place<ActionOutcome>, kind: OutcomeKind) -> Vec<View> {
    let (of, conditions) = (at!(outcome.of), CONDITIONS.iter().map(|it| it.name));
    match kind {
        OutcomeKind::Damage | OutcomeKind::Hold | OutcomeKind::DamageType => {
            views![word_field("Damage type", of, "None", DAMAGE_TYPES.to_vec())]
        }
        OutcomeKind::Condition => {
            views![
                word_field("Condition", of, "Pick one", conditions.collect()),
                choice_field("Stage", at!(outcome.stage))
            ]
        }
        OutcomeKind::EndCondition => {
            views![word_field("Condition", of, "Any one", conditions.chain(["all"]).collect())]
        }
        OutcomeKind::WeaponDamage => views![text_field("Which weapons", of).placeholder("sidearm")],
        OutcomeKind::Touches => views![text_field("The target's ability", of).placeholder("Incorporeal")],
        OutcomeKind::Money => views![optional_int_field("Times", at!(outcome.times)).placeholder("1")],
        OutcomeKind::Soak => views![choice_field("How", at!(outcome.change))],
        OutcomeKind::Position => views![position_field(of)],
        OutcomeKind::Effect => effect_fields(outcome),
        _ => Vec::new(),
    }
}

fn position_field(key: Place<String>) -> View {
    let listed = || POSITIONS.iter().map(|it| (it.key.to_owned(), it.name.to_owned()));
    select(
        "Position",
        key,
        Live::new(move || [(String::new(), "Pick one".into())].into_iter().chain(listed()).collect()),
    )
}

fn effect_fields(outcome: Place<ActionOutcome>) -> Vec<View> {
    let (on, of) = (outcome.via(|it| it.on, ActionOutcome::set_effect_on), at!(outcome.of));
    let about = move |on: &Option<Feature>| match on {
        None => text_field("Called", of).placeholder("Invisible").into(),
        Some(Feature::Position) => group(views![position_field(of), amount_field(outcome)]),
        Some(_) => group(views![amount_field(outcome), text_field("Of", of).placeholder("AGI, or heat")]),
    };
    views![
        optional_choice_field("Changes", on, "No figure"),
        switch(move || *on.get(), about),
        choice_field("Lasts", at!(outcome.lasts))
    ]
}

fn rare_fields(outcome: Place<ActionOutcome>, kind: OutcomeKind) -> Vec<View> {
    let mut shown = views![
        optional_choice_field("Only on", at!(outcome.only), "As usual"),
        optional_choice_field("Largest target", at!(outcome.up_to), "Any size"),
    ];
    let changing_a_figure = move || {
        group(views![
            choice_field("How", at!(outcome.change)),
            text_field("Only when", at!(outcome.only_while)).placeholder("always"),
            checkbox("Does not add to others", at!(outcome.alone)),
        ])
    };
    match kind {
        OutcomeKind::Condition => shown.extend(views![
            checkbox("Persistent", at!(outcome.persistent)),
            checkbox("Ends only on a 6", at!(outcome.stubborn))
        ]),
        OutcomeKind::Effect => shown.extend(views![
            text_field("Lasts, in rounds", at!(outcome.rounds)).placeholder("3, or MAG"),
            when(move || outcome.get().on.is_some(), changing_a_figure)
        ]),
        _ => {}
    }
    if !kind.changes_an_attack() {
        shown.push(checkbox("Falls on its user", at!(outcome.on_self)));
    }
    shown
}
