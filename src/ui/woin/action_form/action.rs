//! An action's fields. Only those that its `when` and its roll read are shown.

use super::outcome::outcome_fields;
use crate::ui::prelude::*;
use crate::ui::woin::defense_field;
use crate::woin::{Action, ActionOutcome, ActionRoll, OutcomeKind, When};

/// The usual words of a `with`. A skill, a trait, a damage type or an attack's name will do too.
const WITH: [&str; 19] = [
    "melee",
    "ranged",
    "mental",
    "vital",
    "weapon",
    "unarmed",
    "power",
    "area",
    "not area",
    "damage",
    "called-shot",
    "grab",
    "push",
    "trip",
    "prone",
    "held",
    "smaller",
    "no-larger",
    "in stance",
];

pub fn action_fields(action: Place<Action>) -> Vec<View> {
    let parts = action.map(|it| (it.when, it.own_roll()));
    let outcomes = row_list(
        at!(action.outcomes),
        "outcome",
        || ActionOutcome::usual(OutcomeKind::Damage),
        |it, _| outcome_fields(it),
    );
    views![
        fields(views![
            choice_field("When", action.via(|it| it.when, Action::set_when)),
            when(
                move || !parts.get().0.is_rider(),
                move || choice_field("Roll", action.via(Action::own_roll, Action::set_roll))
            ),
            switch(move || *parts.get(), move |&(when, roll)| group(usual_fields(action, when, roll))),
        ]),
        outcomes,
        folded("More", move || views![switch(
            move || *parts.get(),
            move |&(when, roll)| rare_fields(action, when, roll)
        )]),
        suggestions("attack-words", WITH.iter().map(|&word| (word.into(), String::new())).collect()),
    ]
}

fn with_field(action: Place<Action>) -> View {
    text_field("Only with", at!(action.with)).placeholder("any attack").suggest("attack-words").into()
}

fn targets_field(action: Place<Action>) -> View {
    optional_choice_field("Targets", at!(action.targets), "As usual")
}

fn usual_fields(action: Place<Action>, when: When, roll: ActionRoll) -> Vec<View> {
    let mut shown = Vec::new();
    if roll != ActionRoll::None {
        shown.push(optional_choice_field("Attribute", at!(action.attribute), "As usual"));
    }
    if roll == ActionRoll::Check {
        let difficulty = action.via(|it| it.check.unwrap_or_default(), |it, number| it.check = Some(number));
        shown.push(int_field("Difficulty", difficulty).into());
    }
    if when.has_own_targets() {
        shown.push(targets_field(action));
    }
    if when.is_rider() || when.is_reaction() {
        shown.push(with_field(action));
    }
    if when.is_rider() {
        shown.push(int_field("Costs, d6", at!(action.dice)).into());
    }
    shown
}

fn rare_fields(action: Place<Action>, when: When, roll: ActionRoll) -> View {
    let mut about = views![
        text_field("Name of the action", at!(action.name)).placeholder("its owner's"),
        optional_choice_field("Takes", at!(action.takes), "As usual"),
        text_field("Range", at!(action.range)).placeholder("30 ft"),
        text_field("Needs", at!(action.needs)).placeholder("from hiding"),
    ];
    if !when.is_rider() && !when.is_reaction() {
        about.push(text_field("Only with", at!(action.with)).placeholder("in stance").suggest("attack-words").into());
    }
    let limits = views![
        int_field("Points", at!(action.points)),
        int_field("Points for each step", at!(action.points_a_step)).class("medium"),
        int_field("Luck dice", at!(action.luck)),
        checkbox("Spends no daily use", at!(action.at_will)),
        checkbox("Once a round", at!(action.once_a_round)),
        checkbox("Once a day on each target", at!(action.once_each)),
        checkbox("Works at 0 health", at!(action.even_down)),
    ];
    stack(views![
        fields(about),
        fields(if when.is_rider() { rider_fields(action) } else { roll_fields(action, roll) }),
        fields(limits),
        text_field("By hand", at!(action.by_hand)).placeholder("what the players apply"),
    ])
}

fn rider_fields(action: Place<Action>) -> Vec<View> {
    views![
        optional_choice_field("Makes it a", at!(action.makes), "Plain attack"),
        optional_choice_field("Attribute", at!(action.attribute), "The attack's"),
        defense_field(at!(action.attack), "The attack's"),
        targets_field(action),
        int_field("d6 for each use", at!(action.dice_each_time)).class("medium"),
        int_field("Least score", at!(action.least_score)).class("medium"),
        checkbox("Allows no other exploit", at!(action.alone)),
    ]
}

fn roll_fields(action: Place<Action>, roll: ActionRoll) -> Vec<View> {
    if roll == ActionRoll::None {
        return Vec::new();
    }
    let mut shown = views![
        text_field("Skill", at!(action.skill)).suggest("skill-names"),
        optional_int_field("Fixed pool", at!(action.pool)).placeholder("no"),
    ];
    if roll != ActionRoll::Check {
        shown.extend(views![
            optional_choice_field("Reach", at!(action.reach), "As usual"),
            optional_int_field("Must also beat", at!(action.check)).class("medium").placeholder("no"),
            int_field("Least score", at!(action.least_score)).class("medium"),
            int_field("Costs, d6", at!(action.dice)),
            int_field("d6 for each use", at!(action.dice_each_time)).class("medium"),
        ]);
    }
    shown
}
