//! Picking a new action's shape, and then its form under its rule in words.

use super::{Form, Shown, action::action_fields};
use crate::browser::focus::{focus_soon, keep_near};
use crate::ui::prelude::*;
use crate::woin::{Action, ActionShape};

pub(super) fn editor(form: Form) -> View {
    let row = form.list.map(move |list| form.row.get().filter(|&id| list.row(id).is_some()));
    switch(move || *row.get(), move |row| row.map_or_else(|| shapes(form), |id| opened(form, form.list.row(id))))
}

fn shapes(form: Form) -> View {
    let offer = |&shape: &ActionShape| {
        option_button(shape.label(), shape.about(), move || {
            let add = |list: &mut Vec<Action>| {
                list.push(shape.action());
                Ok(())
            };
            if form.list.try_edit("add action", add) {
                form.row.set(form.list.peek().last().map(|action| action.id));
                focus_soon(".action-form select".into());
            }
        })
    };
    block("menu", each(ActionShape::ALL, offer))
}

fn opened(form: Form, action: Place<Action>) -> View {
    let done = move || match *form.shown.peek() {
        Shown::InDialog => app().close_dialog(),
        _ => {
            form.shown.set(Shown::Closed);
            keep_near("dialog .add-action");
        }
    };
    let said =
        views![draw(move || prose("action-words", &action.get().in_words())), problem(move || action.get().problem())];
    let foot = block("actions commit", views![block("grow", said), button("Done", done).primary()]);
    block("stack action-form", views![group(action_fields(action)), foot])
}
