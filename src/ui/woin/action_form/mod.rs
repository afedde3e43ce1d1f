//! A list of actions, each a line in words. The form behind a line loads later.

mod action;
mod editor;
mod outcome;
mod word_field;

use leptos::prelude::Owner;

use crate::browser::focus::keep_near;
use crate::ui::prelude::*;
use crate::woin::Action;

#[derive(Clone, Copy, Default, PartialEq)]
enum Shown {
    #[default]
    Closed,
    InDialog,
    /// There is one dialog, so a list that is in it unfolds its form.
    InPlace,
}

#[derive(Clone, Copy)]
struct Form {
    list: Place<Vec<Action>>,
    shown: Local<Shown>,
    /// `None` while a new one's shape is being picked.
    row: Local<Option<RowId>>,
}

/// It stands among `fields`.
pub fn action_list(list: Place<Vec<Action>>) -> View {
    let form = Form { list, shown: Local::new(Shown::Closed), row: Local::new(None) };
    // The dialog cannot outlast the list, which Undo or another tab can take away.
    Owner::on_cleanup(move || {
        if form.shown.try_peek().is_some_and(|shown| *shown == Shown::InDialog) {
            app().close_dialog();
        }
    });
    let lines = draw(move || group(each(list.get().iter(), |action| form.line(action))));
    let in_place = when(move || *form.shown.get() == Shown::InPlace, move || block("nested", views![form.editor()]));
    group(views![lines, button("Add action", move || form.open(None)).class("button add add-action"), in_place])
}

impl Form {
    fn line(self, action: &Action) -> View {
        let (id, words) = (action.id, action.in_words());
        let title = or_else(&action.name, &words);
        let edit = button("Edit", move || self.open(Some(id))).name(&format!("Edit action: {title}"));
        let remove = move || {
            remove_row(self.list, id, "remove action");
            app().offer_undo();
            keep_near(".add-action");
        };
        let remove = icon_button(Icon::Trash, &format!("Remove action: {title}"), remove).quiet();
        let problem = paragraph("warning", &action.problem().unwrap_or_default());
        let said = block("grow", views![prose("name", action.name.trim()), prose("", &words), problem]);
        block("actions unbroken wide action-line", views![said, edit, remove])
    }

    fn open(self, row: Option<RowId>) {
        self.row.set(row);
        if app().dialog.peek().content.is_some() {
            return self.shown.set(Shown::InPlace);
        }
        self.shown.set(Shown::InDialog);
        app().open_dialog("Action", move || {
            Owner::on_cleanup(move || self.shown.set(Shown::Closed));
            self.editor()
        });
    }

    fn editor(self) -> View {
        let form = self;
        later!(editor::editor, form: Form)
    }
}
