//! The game master's page.

mod countdowns;
mod party;
mod trackers;
mod turn_order;

use crate::storage::{Body, RecordKind, Setting};
use crate::table::Table;
use crate::ui::menus::menu_button;
use crate::ui::prelude::*;
use crate::ui::records::by_name;
use crate::ui::woin::house_rule_fields;

pub fn table_page() -> View {
    let saved = app().table();
    let table = *saved;
    let new_day = || {
        app().change_table("new day for the party", |table, draft| {
            draft.rolls = table.logged_new_day(&mut draft.shelf);
            Ok(())
        });
        app().say_with_undo("A new day for the whole party.");
    };
    let has_woin = table.map(|table| table.house_rules(&*app().shelf.get()).is_some());
    let for_woin = move || {
        group(views![
            button("New day", new_day),
            button("House rules", move || app().open_dialog("House rules for the party", move || house_rules(*table)))
        ])
    };
    let menu = draw(|| {
        app().table_id().map_or_else(nothing, |id| {
            menu_button(id, |_| views![button("Name or change tables", || app().open_dialog("Tables", tables))]).into()
        })
    });
    let title = text(move || or_else(&table.get().name, "Table").into());
    block(
        "page",
        views![
            page_header(
                nothing(),
                title,
                nothing(),
                views![undo_buttons(), when(move || *has_woin.get(), for_woin), menu]
            ),
            party::party(table),
            block("pair table-pair", views![turn_order::turn_order(table), countdowns::countdowns(saved)]),
            trackers::trackers(table),
        ],
    )
}

fn house_rules(table: Live<Table>) -> View {
    let rules = Local::new(table.peek().house_rules(&*app().shelf.peek()).unwrap_or_default());
    let apply = move || {
        app().change_table("apply house rules", |table, draft| {
            table.apply_house_rules(&rules.peek(), &mut draft.shelf);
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
