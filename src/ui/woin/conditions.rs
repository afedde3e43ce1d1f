use super::Who;
use super::adjustments::effects;
use super::rolling::quick_roll;
use crate::ui::prelude::*;
use crate::woin::{Basis, CONDITION_NAMES, Check, Condition};

/// A button for each condition, and one to add another.
pub fn conditions(who: Who) -> View {
    let active = who.character.map(|it| it.state.active_conditions().map(|it| (it.id, it.title())).collect::<Vec<_>>());
    draw(move || {
        let chip = |(id, title): &(RowId, String)| {
            let id = *id;
            button(title, move || app().open_dialog("Condition", move || condition(who, id)))
                .class("button condition")
                .into()
        };
        let mut chips = each(active.get().iter(), chip);
        let choose = move || app().open_dialog("Add a condition", move || chooser(who));
        chips.push(button("Add a condition", choose).class("button add").into());
        actions(chips)
    })
}

fn chooser(who: Who) -> View {
    let character = who.character;
    let inflict = move |name: &str| {
        if !name.trim().is_empty() {
            character.edit(&format!("add {name}"), |character| character.state.inflict(name));
            app().close_dialog();
            app().offer_undo();
        }
    };
    let had_before = character.peek().state.conditions.iter().map(|it| it.name.to_lowercase()).collect::<Vec<_>>();
    let names = CONDITION_NAMES
        .iter()
        .map(|&name| name.to_owned())
        .chain(had_before.into_iter().filter(|name| !CONDITION_NAMES.contains(&name.as_str())));
    let other = Local::new(String::new());
    let add_other = move || inflict(&other.peek());
    let ignore = move || {
        if character.try_edit("spend Luck to ignore a condition", |character| character.spend_luck(1)) {
            app().close_dialog();
            app().offer_undo();
        }
    };
    group(views![
        actions(each(names, |name| button(&name.clone(), move || inflict(&name)).class("button condition").into())),
        fields(views![text_field("Another condition", *other).on_enter(add_other), button("Add", add_other)]),
        hint("Tap a condition afterwards to make it severe, enter its effects or shake it off."),
        actions(views![button("Ignore it for 1 Luck", ignore)]),
    ])
}

fn condition(who: Who, id: RowId) -> View {
    let character = who.character;
    let row: Place<Condition> = at!(character.state.conditions).row(id);
    let end = move || {
        row.edit("end a condition", |condition| condition.off = true);
        app().close_dialog();
        app().offer_undo();
    };
    let shake_off = quick_roll(who, Check { basis: Basis::ShakeOff, row: Some(id), ..Check::default() }, "Face rolled");
    group(views![
        fields(views![text_field("Condition name", at!(row.name)), checkbox("Severe", at!(row.severe))]),
        hint("Its effects apply while it lasts, and are remembered for the next time."),
        effects(at!(row.adjustments), -1),
        subheading("Shake it off"),
        shake_off,
        actions(views![button("End it without a roll", end)]),
    ])
}
