//! Picking a condition, seeing what it does, and ending it.

use super::Actor;
use super::adjustments::effects;
use super::each_turn::each_turn_buttons;
use super::rolling::{quick_roll, roll_check};
use super::rule::rule_text;
use crate::sheet::LogEntry;
use crate::ui::prelude::*;
use crate::ui::roller::uses_real_dice;
use crate::woin::listed_condition;
use crate::woin::{Basis, Character, Check, Condition, Hold, NamedRule, Stage};

fn active(actor: Actor) -> Live<Vec<Condition>> {
    actor.character.map(|it| it.state.active_conditions().cloned().collect())
}

fn open_condition(actor: Actor, id: RowId) {
    app().open_dialog("Condition", move || later!(condition, actor: Actor, id: RowId));
}

fn opener(actor: Actor, shown: &Condition) -> Button {
    let id = shown.id;
    button(&shown.title(), move || open_condition(actor, id)).class("button condition")
}

pub fn add_condition_button(actor: Actor, label: &str) -> Button {
    button(label, move || app().open_dialog("Add a condition", move || later!(chooser, actor: Actor)))
}

fn change(actor: Actor, id: RowId, label: &str, change: &dyn Fn(&mut Condition)) -> Option<LogEntry> {
    actor.play_quietly(label, &|it| it.state.conditions.row_mut(id).map(change).ok_or("That condition is gone.".into()))
}

fn shaking_off(id: RowId) -> Check {
    Check { basis: Basis::ShakeOff, row: Some(id), ..Check::default() }
}

/// Each condition with its gist, and what a turn can do about it.
pub fn condition_cards(actor: Actor) -> View {
    let active = active(actor);
    let card = move |shown: &Condition| {
        let (id, title) = (shown.id, shown.title());
        let tell = move |entry: Option<LogEntry>| entry.iter().for_each(|entry| actor.tell(entry));
        let shake_off = move || match uses_real_dice() {
            true => open_condition(actor, id),
            false => tell(roll_check(actor, &shaking_off(id), "", false)),
        };
        let worsen = move || tell(change(actor, id, "worsen a condition", &Condition::worsen));
        let named = |label: &str, button: Button| View::from(button.name(&format!("{label}: {title}")));
        let mut buttons = Vec::new();
        let is_tried = actor.character.get().state.turn.shaken.contains(&id);
        let shake_off = button("Shake off", shake_off).class(if is_tried { "button used" } else { "button" });
        buttons.extend(shown.can_be_shaken_off().then(|| named("Shake off", shake_off)));
        buttons.push(named("Worse", button("Worse", worsen).disabled(shown.stage == Stage::Extreme)));
        buttons.extend(each_turn_buttons(actor, shown));
        buttons.extend(is_tried.then(|| span("hint", "Tried in this turn")));
        let gist = format!("{}{}", shown.gist(), if shown.persists() { " (until a night's rest)" } else { "" });
        block("affliction", views![actions(views![opener(actor, shown), span("hint grow", &gist)]), actions(buttons)])
    };
    draw(move || stack(each(active.get().iter(), card)))
}

fn chooser(actor: Actor) -> View {
    let inflict = move |name: &str| actor.play(&format!("add {name}"), &|character| character.inflict(name));
    let option = |next: Condition| {
        let name = next.name.clone();
        option_button(&next.title(), &next.gist(), move || inflict(&name))
    };
    let other = Local::new(String::new());
    let add_other = move || inflict(&other.peek());
    let ignore = move || actor.play("spend Luck to ignore a condition", &|character| character.spend_luck(1));
    let grabbed = move || actor.play("be grabbed", &Character::be_grabbed);
    let prone = move || actor.play("fall prone", &super::always(|character| character.state.prone = true));
    let mut options = views![
        option_button("Grabbed", "Restrained, until an escape", grabbed),
        option_button("Prone", "On the ground, until an action is spent to stand", prone),
    ];
    options.extend(each(actor.character.peek().state.conditions_to_offer(), option));
    group(views![
        block("menu options", options),
        fields(views![text_field("Another condition", *other).on_enter(add_other), button("Add", add_other)]),
        actions(views![button("Ignore it for 1 Luck", ignore)]),
    ])
}

fn condition(actor: Actor, id: RowId) -> View {
    let character = actor.character;
    let row: Place<Condition> = at!(character.state.conditions).row(id);
    let end = move || {
        if let Some(entry) = change(actor, id, "end a condition", &|condition| condition.off = true) {
            app().close_dialog();
            actor.tell(&entry);
        }
    };
    let stages = draw(move || {
        let stage = |&stage: &Stage| {
            let set = move || _ = change(actor, id, "change a condition's stage", &|condition| condition.stage = stage);
            button(stage.label(), set).pressed(row.get().stage == stage).into()
        };
        group(views![actions(each(Stage::ALL, stage)), paragraph("lead", &row.get().gist())])
    });
    let rule = draw(move || NamedRule::of_condition(&row.get().name).map_or_else(nothing, |it| rule_text(&it.text)));
    let shake_off =
        move || group(views![subheading("Shake it off"), quick_roll(actor, shaking_off(id), "Face rolled")]);
    group(views![
        text_field("Condition name", at!(row.name)),
        stages,
        block("stages", views![rule]),
        switch(move || row.get().hold.is_some(), move |&is_held| if is_held { grab(row) } else { shake_off() }),
        fields(views![
            button("End it without a roll", end),
            when(move || row.get().can_persist(), move || checkbox("Persistent", at!(row.persistent))),
        ]),
        subheading("Effects"),
        when(
            move || listed_condition(&row.get().name).is_some(),
            move || checkbox("As the rules give them", at!(row.by_the_rules))
        ),
        hint("Effects that you add apply while it lasts, and are remembered for the next time."),
        effects(at!(row.adjustments), -1),
    ])
}

/// What the grabber deals as each turn starts, which only the game master knows.
fn grab(condition: Place<Condition>) -> View {
    let hold: Place<Hold> = condition.via(|it| it.hold.clone().unwrap_or_default(), |it, hold| it.hold = Some(hold));
    fields(views![
        text_field("Grabbed by", at!(hold.name)),
        text_field("Damage each turn", at!(hold.damage)).placeholder("none, or 2d6")
    ])
}
