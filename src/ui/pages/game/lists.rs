//! A game's abilities, skills and monitor values. Removing one only retires it, so characters keep their values.

use std::sync::Arc;

use crate::lucky::{Game, Group, Magic, Monitor, MonitorKind, Trait};
use crate::ui::lucky::{monitor_options, scale_editor};
use crate::ui::prelude::*;

fn bring_back(retired: Live<Vec<(RowId, String)>>, restore: impl Fn(RowId) + Copy + Send + Sync + 'static) -> View {
    let one = move |(id, name): &(RowId, String)| {
        let id = *id;
        button(&format!("Bring back {}", or_else(name, "unnamed")), move || restore(id)).quiet().into()
    };
    draw(move || actions(each(retired.get().iter(), one)))
}

pub fn traits(game: Place<Game>, is_played: Live<bool>, group: Group) -> View {
    let list = game
        .via(move |game| game.list(group).to_vec(), move |game, list| game.set_list(group, list, *is_played.peek()));
    let scale = game.via(move |game| game.scale_of(group).clone(), move |game, rules| game.set_scale(group, rules));
    let (name_label, scale_label) =
        if group == Group::Abilities { ("Ability name", "Ability scale") } else { ("Skill name", "Skill scale") };
    let retire = move |id: RowId, label: &str, retired: bool| {
        list.edit(label, |list| list.row_mut(id).into_iter().for_each(|it| it.retired = retired))
    };
    let editor = editable_list(ListParts {
        noun: group.singular(),
        ids: list.map(|list| list.iter().filter(|it| !it.retired).map(|it| it.id).collect()),
        fields: Box::new(move |id| {
            let it = list.row(id);
            views![text_field(name_label, at!(it.name)).hide_label(), checkbox("Magic", at!(it.magic))]
        }),
        add: Box::new(move |label| list.edit(label, |list| list.push(Trait::default()))),
        remove: Arc::new(move |id, label| retire(id, label, true)),
        swap: swap_in(list),
    });
    let retired = list.map(|list| {
        list.iter().filter(|it| it.retired && !it.name.is_empty()).map(|it| (it.id, it.name.clone())).collect()
    });
    let starting = optional_int_field("Highest starting value", at!(scale.highest_starting_value))
        .class("medium")
        .placeholder("usual");
    let budget = draw(move || {
        let game = game.get();
        let (points, starting, highest) =
            (game.points(group).value(), game.highest_starting_value(group), game.highest_value(game.scale_of(group)));
        hint(&format!(
            "A new character has {points} points for these, with at most {starting} in each. The scale goes up to {highest}."
        ))
    });
    card(
        group.label(),
        views![
            block("two-up", views![editor]),
            problem(move || game.get().list_problem(group)),
            bring_back(retired, move |id| retire(id, "bring back", false)),
            budget,
            scale_editor(
                scale_label,
                scale,
                game.map(|game| game.positive_negative),
                stack(views![starting, problem(move || game.get().starting_value_problem(group))])
            ),
        ],
    )
}

pub fn monitors(game: Place<Game>) -> View {
    let (list, positive_negative) = (at!(game.monitors), game.map(|game| game.positive_negative));
    let retire = move |id: RowId, label: &str, retired: bool| {
        list.edit(label, |list| list.row_mut(id).into_iter().for_each(|it| it.retired = retired))
    };
    let editor = editable_list(ListParts {
        noun: "monitor value",
        ids: game.map(|game| game.monitor_ids()),
        fields: Box::new(move |id| monitor_fields(list.row(id), *game, positive_negative)),
        add: Box::new(move |label| game.edit(label, Game::add_monitor)),
        remove: Arc::new(move |id, label| retire(id, label, true)),
        swap: swap_in(list),
    });
    let retired = list.map(|list| {
        list.iter().filter(|it| it.retired && !it.name.is_empty()).map(|it| (it.id, it.name.clone())).collect()
    });
    let words = "General is a track such as Health. Focus is what the game is about, such as Sanity. A record, such as Wealth, has no top.";
    let damage_track = game.via(|game| game.health().map(|it| it.id), |game, id| game.damage_track = id);
    card(
        "Monitor values",
        views![
            hint(words),
            editor,
            bring_back(retired, move |id| retire(id, "bring back", false)),
            fields(views![optional_id_field(
                "Damage comes off",
                damage_track,
                "The first general track",
                monitor_options(*game)
            )]),
            draw(move || hint(&attacks_in_words(&game.get())))
        ],
    )
}

fn attacks_in_words(game: &Game) -> String {
    let [melee, ranged] = [false, true].map(|ranged| game.attack_in_words(ranged));
    if melee.is_empty() {
        return String::new();
    }
    format!("Melee is rolled with {melee}, and ranged attacks with {ranged}. Change that under Options, in Combat.")
}

fn monitor_fields(monitor: Place<Monitor>, game: Live<Game>, positive_negative: Live<bool>) -> Vec<View> {
    let is = move |kind: MonitorKind| move || monitor.get().kind == kind;
    let shape = monitor.via(Monitor::clone, |it, new: Monitor| {
        it.reshape(|it| (it.kind, it.rating, it.multiple) = (new.kind, new.rating, new.multiple))
    });
    let multiple = move || int_field("Multiple", at!(shape.multiple));
    let armored = monitor.via(move |it| game.get().armor_covers(it), |it, covers| it.armored = Some(covers));
    let schools = move || {
        let list = row_list(at!(monitor.schools), "school", Trait::default, |school, _| {
            views![text_field("School name", at!(school.name))]
        });
        block("nested", views![hint("Schools all roll this one value, and can form a trump ring."), list])
    };
    let rare = move || {
        views![
            fields(views![
                choice_field("Supernatural", at!(monitor.magic)),
                checkbox("Can be exchanged for points", at!(monitor.tradable)),
                checkbox("Armor covers it", armored)
            ]),
            when(move || monitor.get().magic == Magic::Magic, schools),
            when(is(MonitorKind::Record), move || fields(views![
                checkbox("Can be rolled, as a focus value", at!(monitor.rolled)),
                multiple()
            ])),
            when(is(MonitorKind::General), move || text_area(
                "Labels, one a line, from level 0 up",
                monitor.via(Monitor::shown_labels, Monitor::set_labels)
            )
            .into()),
            scale_editor("Monitor scale", at!(monitor.scale), positive_negative, nothing()),
        ]
    };
    views![
        text_field("Monitor name", at!(monitor.name)),
        choice_field("Kind", at!(shape.kind)),
        when(is(MonitorKind::General), move || number_field(
            "Top level",
            monitor.via(|it| it.top.get(), Monitor::set_top),
            1,
            60
        )
        .into()),
        when(is(MonitorKind::Focus), move || group(views![int_field("Rating", at!(shape.rating)), multiple()])),
        int_field("Starts at", at!(monitor.start)),
        problem(move || monitor.get().start_problem()),
        when(
            move || monitor.get().can_roll(),
            move || draw(move || span("hint wide", &format!("It rolls on {}.", monitor.get().scale.name())))
        ),
        folded("Labels, scale and magic", rare),
    ]
}
