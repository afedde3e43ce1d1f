//! The game master's page.

mod challenge_card;
mod challenge_chart;
mod countdowns;
mod party;
mod task_card;
mod trackers;
mod turn_order;

pub use trackers::{choose_challenge, in_progress, start_challenge, start_task};

use super::prelude::*;
use super::sheet::menu_button;
use super::woin::house_rule_fields;
use crate::storage::{Body, RecordKind, Setting};
use crate::table::Table;

pub fn table_page() -> View {
    let table = app().table();
    let new_day = || {
        app().change_table("new day for the party", |table, draft| {
            table.new_day(&mut draft.shelf);
            Ok(())
        });
        app().say("A new day for the whole party.");
    };
    let has_woin = table.map(|table| {
        table.seats.iter().filter_map(|seat| seat.character).any(|id| app().shelf.get().woin(id).is_some())
    });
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
            block("pair table-pair", views![turn_order::turn_order(table), countdowns::countdowns(table)]),
            trackers::trackers(table),
        ],
    )
}

fn house_rules(table: Live<Table>) -> View {
    let shelf = app().shelf.peek();
    let first = table.peek().seats.iter().find_map(|seat| shelf.woin(seat.character?).map(|it| it.house_rules.clone()));
    let rules = Place::local(first.unwrap_or_default());
    let apply = move || {
        app().change_table("apply house rules", |table, draft| {
            table.apply_house_rules(&rules.peek(), &mut draft.shelf);
            Ok(())
        });
        app().close_dialog();
        app().say("Every WOIN sheet at the table now has these house rules.");
    };
    group(views![
        house_rule_fields(rules),
        block("actions commit", views![button("Apply to the whole party", apply).primary()])
    ])
}

/// A game master with two groups has a table for each.
fn tables() -> View {
    let table = app().table();
    let open = |id: RecordId| app().set_setting(Setting::Table, &id.to_string());
    let list = draw(move || {
        let one = |record: &std::sync::Arc<crate::storage::Record>| {
            let id = record.id;
            button(record.name(), move || open(id)).pressed(app().table_id() == Some(id)).into()
        };
        actions(each(app().shelf.get().of_kinds(&[RecordKind::Table]), one))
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
