//! A game on paper: the rules that its group has chosen, for the middle of the table.

use crate::lucky::{
    Cost, Game, Graded, Group, InitiativeRule, Magic, Meaning, Monitor, MonitorKind, ShieldRule, Trait, rank_letter,
};
use crate::ui::forms::paper::{print, print_list};
use crate::ui::lucky::{pass_chart, scale_strip};
use crate::ui::prelude::*;
use crate::ui::state::Paper;

pub fn print_entry(_: RecordId) -> Vec<View> {
    views![button("Print the rules", || print(Paper::Filled))]
}

pub fn paper(game: &Game) -> Vec<View> {
    let title =
        views![span("label", "A Lucky Number game"), span("value", game.title()), prose("hint prose", &game.notes)];
    let mut scales = Vec::new();
    for rules in game.groups().iter().map(|&group| game.scale_of(group)) {
        scales.extend((!scales.contains(&rules)).then_some(rules));
    }
    let mut beside = each(&scales, |rules| pass_chart(rules, game.positive_negative));
    beside.push(rules("Characters", game.groups().iter().map(|&group| values(game, group)).collect()));
    for monitor in game.active_monitors().into_iter().filter(|it| it.can_roll()) {
        let is_new = scales.iter().all(|it| it.scale() != monitor.scale.scale() || it.base != monitor.scale.base);
        scales.extend(is_new.then_some(&monitor.scale));
    }
    let monitors = game.active_monitors().into_iter().map(|it| monitor(it, game)).collect();
    views![
        block("boxes head", views![block("box main", title)]),
        rules("Rolling", rolling(game)),
        group(each(scales, |rules| scale_strip(rules, None))),
        block("halves", beside),
        print_list("Monitor values", &["Name", "Starts at", "Its track"], monitors, 0),
        rules("Trumps", trumps(game)),
        block("halves", views![rules("Combat", combat(game)), rules("Experience", experience(game))]),
    ]
}

/// Nothing, for no lines.
fn rules(title: &str, lines: Vec<String>) -> View {
    if lines.is_empty() {
        return nothing();
    }
    block("whole rules", views![heading(title), group(each(&lines, |line| paragraph("", line)))])
}

fn when_chosen(is_chosen: bool, words: &str) -> Option<String> {
    is_chosen.then(|| words.into())
}

fn rolling(game: &Game) -> Vec<String> {
    let by = if game.positive_negative { "how far the value is above or below average" } else { "the value" };
    let colours = if game.lucky.any_order { "in any order" } else { "each on a die of its own colour" };
    let several = if game.lucky.several { "one or more sets" } else { "one set" };
    let meaning = match game.lucky.meaning {
        Meaning::Critical => "Rolling it is a critical success, whatever the shift.",
        Meaning::Omen => "Rolling it is an omen for the storyteller.",
        Meaning::Nothing => "It has no effect in this game.",
    };
    let tie = game.active_monitor(game.tie_break).map(|it| format!("the higher {}", it.title()));
    let mut lines = vec![
        format!("Roll the dice and find the total's rank. Move it toward A by {by}, and by the difficulty's shift."),
        "With no skill, tools and preparation each give +1.".into(),
        format!("A Lucky Number is {several} of faces that add up to the median, {colours}. {meaning}"),
        format!(
            "In a competition the best rank wins. A tie goes to the higher value, and then to {}.",
            tie.unwrap_or("a re-roll, nearest the median".into())
        ),
    ];
    if game.allows_defaulting() {
        let penalty =
            Some(game.defaulting_penalty.get()).filter(|&it| it > 0).map(|it| format!(", at {}", signed(-it)));
        lines.push(format!(
            "An ability can stand in for a missing skill, on the higher scale{}.",
            penalty.unwrap_or_default()
        ));
    }
    lines
}

fn names(traits: Vec<&Trait>) -> String {
    let name = |it: &Trait| format!("{}{}", or_else(&it.name, "unnamed"), if it.magic { " (magic)" } else { "" });
    traits.into_iter().map(name).collect::<Vec<_>>().join(", ")
}

fn values(game: &Game, group: Group) -> String {
    format!(
        "{}, on {}: {}. A new character has {} points for them, with {} to {} in each. They can rise to {}.",
        group.label(),
        game.scale_of(group).name(),
        names(game.traits(group)),
        game.points(group).value(),
        game.lowest_value(group),
        game.highest_starting_value(group),
        game.highest_value(game.scale_of(group)),
    )
}

fn monitor(it: &Monitor, game: &Game) -> Vec<String> {
    let level = |level: i32| format!("{level}\u{a0}{}", it.label(level)).trim().to_owned();
    let mut words = vec![match (it.kind, it.maximum()) {
        (MonitorKind::General, Some(top)) => (0..=top).rev().map(level).collect::<Vec<_>>().join(", "),
        (_, Some(top)) => format!("0 to {top}"),
        (_, None) => "It has no top".into(),
    }];
    let divided = format!("its level divided by {}, rounded up", it.multiple.get());
    let value = if it.kind == MonitorKind::General { "its level" } else { &divided };
    words.extend(it.can_roll().then(|| format!("It rolls as {value}, on {}", it.scale.name())));
    words.extend((it.magic != Magic::None).then(|| it.magic.label().into()));
    let schools = names(it.active_schools().iter().collect());
    words.extend((!schools.is_empty()).then(|| format!("Schools: {schools}")));
    words.extend(when_chosen(game.armor_covers(it), "Armor covers it"));
    words.extend(when_chosen(it.tradable, "It can be exchanged for points at the start"));
    cells![it.title(), it.start.get(), words.join(". ") + "."]
}

fn trumps(game: &Game) -> Vec<String> {
    let against = |ours: RowId| {
        let line = move |theirs| {
            let (trump, trumped, shift) = (game.name_of(theirs), game.name_of(ours), game.trump_shift(ours, theirs));
            format!("{trump} trumps {trumped}, which takes {}.", signed(shift))
        };
        game.trumps_of(ours).into_iter().map(line)
    };
    let all: Vec<String> = game.trump_candidates().into_iter().flat_map(against).collect();
    when_chosen(!all.is_empty(), &all.join(" ")).into_iter().collect()
}

fn combat(game: &Game) -> Vec<String> {
    let first = match game.initiative {
        InitiativeRule::Roll => "whoever rolls nearest the median".into(),
        InitiativeRule::Highest => {
            format!("the highest {}", game.initiative_value.map_or("value", |id| game.name_of(id)))
        }
        InitiativeRule::Fixed => "the first in a fixed order".into(),
    };
    let [melee, ranged] = [false, true].map(|ranged| or_else(&game.attack_in_words(ranged), "no value").to_owned());
    let mut lines = vec![
        format!("The first to act is {first}."),
        format!(
            "Melee is rolled with {melee}, against the other's value. Whoever passes deals their lead in ranks, and at least 1."
        ),
        format!(
            "A ranged attack is rolled with {ranged}, and deals its weapon's damage. {}",
            game.ranged_damage_hint().unwrap_or_default()
        ),
    ];
    if game.graded_damage != Graded::Off {
        let marks = (0..).zip(game.graded_damage.marks(game.main_scale().base));
        let marks: Vec<String> =
            marks.map(|(rank, grade)| format!("{} {}", rank_letter(rank), grade.label())).collect();
        lines.push(format!("Its rank grades it: {}. Light is a quarter, and medium a half.", marks.join(", ")));
    }
    let least = if game.armor_leaves_one { ", but never takes it below 1" } else { "" };
    let shield = if game.shields == ShieldRule::Attack { "attack" } else { "damage" };
    lines.push(format!("Armor comes off the damage{least}. A shield counts against the {shield}."));
    lines.extend(game.health().map(|track| format!("Damage comes off {}.", track.title())));
    lines
}

fn experience(game: &Game) -> Vec<String> {
    let by = if game.cost == Cost::Sum { "plus" } else { "times" };
    let once = game.raise_abilities_once && game.groups().len() > 1;
    let mut lines =
        vec![format!("Raising a value a step costs the present value {by} the new one, in experience points.")];
    lines.extend(when_chosen(game.raise_only_used, "Only what was used in play can be raised."));
    lines.extend(when_chosen(once, "Each ability can be raised only once."));
    lines.push("Success points raise one's own monitor values, or lower an adversary's, point for point.".into());
    lines
}
