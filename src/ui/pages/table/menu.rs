//! What is rare at the table: the day, house rules, initiative's options, and other tables.

use crate::storage::{Body, RecordKind, Setting};
use crate::table::{self, Table, adopt_house_rules};
use crate::ui::menus::menu_button;
use crate::ui::prelude::*;
use crate::ui::records::by_name;
use crate::ui::sharing::{open_hand_back, open_party_scanner};
use crate::ui::woin::house_rule_fields;

pub fn menu() -> View {
    draw(|| app().table_id().map_or_else(nothing, |id| menu_button(id, |_| entries()).into()))
}

fn entries() -> Vec<View> {
    let table = app().table();
    let mut entries = views![checkbox("Roll initiative again each round", at!(table.rolls_each_round))];
    if table.peek().is_fighting() {
        entries.extend(views![
            button("Roll initiative again now", roll_again),
            button("Scan", open_party_scanner),
            button("Hand back", open_hand_back)
        ]);
    }
    if table::house_rules(table.peek().seats.with(&*app().shelf.peek())).is_some() {
        entries.extend(views![
            button("New day", new_day),
            button("House rules", || app().open_dialog("House rules for the party", house_rules))
        ]);
    }
    entries.push(button("Name or change tables", || app().open_dialog("Tables", tables)).into());
    entries
}

fn roll_again() {
    app().close_dialog();
    app().change_table("roll initiative again", |table, draft| {
        table.roll_initiative_again(&draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
    });
    app().say_with_undo("Initiative is rolled again. Typed numbers stand.");
}

fn new_day() {
    app().close_dialog();
    super::overview::new_day();
}

fn house_rules() -> View {
    let rules = Local::new(
        table::house_rules(app().table().peek().seats.with(&*app().shelf.peek())).cloned().unwrap_or_default(),
    );
    let apply = move || {
        app().change_table("apply house rules", |table, draft| {
            adopt_house_rules(&rules.peek(), &mut table.seats, &mut draft.shelf);
            Ok(())
        });
        app().close_dialog();
        app().say_with_undo("Every WOIN sheet at the table now has these house rules.");
    };
    group(views![
        house_rule_fields(*rules),
        block("actions commit", views![button("Apply to the whole party", apply).primary()])
    ])
}

/// A game master with two groups has a table for each.
fn tables() -> View {
    let table = app().table();
    let open = |id: RecordId| app().set_setting(Setting::Table, &id.to_string());
    let list = draw(move || {
        let one = |(id, name): (RecordId, String)| {
            button(&name, move || open(id)).pressed(app().table_id() == Some(id)).into()
        };
        actions(each(by_name(app().shelf.get().of_kinds(&[RecordKind::Table])), one))
    });
    let add = move || {
        let mut added = None;
        app().change("add a table", |draft| {
            added = Some(draft.add(Body::Table(Box::new(Table { name: "Another table".into(), ..Table::default() }))));
            Ok(())
        });
        added.into_iter().for_each(open);
    };
    group(views![list, text_field("Name of this table", at!(table.name)), actions(views![button("Add a table", add)])])
}
