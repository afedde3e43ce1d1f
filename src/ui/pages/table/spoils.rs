//! The treasure and the fallen foes' gear, to be shared out.

use crate::table::{Loot, Spoils, Table, living_players};
use crate::ui::choosing::with_content;
use crate::ui::prelude::*;
use crate::ui::records::name_of;
use crate::woin::pack::Content;

pub fn spoils(table: Saved<Table>) -> View {
    let all = at!(table.spoils);
    let leave = move || {
        all.edit("leave the spoils", |all| *all = Spoils::default());
        app().say_with_undo("The rest is left behind.");
    };
    let card = move || {
        let head = block("card-head", views![paragraph("name", "The spoils"), button("Leave the rest", leave)]);
        let has_items = move || !(all.get().treasure.items.is_empty() && all.get().foes_gear.items.is_empty());
        let items = when(has_items, move || with_content(move |content| items(table, content)));
        named_group("card spoils", "Spoils", views![head, money(**table), items])
    };
    when(move || !all.get().is_empty(), card)
}

fn money(table: Live<Table>) -> View {
    let words = table.map(|table| {
        let (shelf, money) = (app().shelf.get(), table.spoils.treasure.money);
        let shares = table.shares_of_money(&*shelf);
        let last = shares.last().and_then(|&(id, share)| Some((shelf.woin(id)?, share)));
        let (all, each) = last.map_or((money.to_string(), String::new()), |(sheet, share)| {
            (sheet.sum_in_words(money), format!("{} each", sheet.sum_in_words(share)))
        });
        (money.hundredths() > 0).then_some((all, each))
    });
    draw(move || {
        let Some((all, each)) = words.cloned() else { return nothing() };
        let line = block("grow", views![span("name", &all), hint(&each)]);
        let split = move || {
            let split = app().change_table("split the money", |table, draft| {
                table.split_money(&mut draft.shelf).map(|rolls| draft.rolls = rolls)
            });
            split.then(|| app().say_with_undo(&format!("Shared: {each}.")));
        };
        block("actions unbroken", views![line, button("Split evenly", split).primary()])
    })
}

fn items(table: Saved<Table>, content: Live<Content>) -> View {
    let players = table.map(|table| living_players(table.seats.with(&*app().shelf.get())));
    let lines =
        move |list: Place<Vec<Loot>>, is_treasure| rows(list, move |loot, _| line(loot, is_treasure, players, content));
    let gear = at!(table.spoils.foes_gear.items);
    let foes = move || folded("The foes' gear", move || views![lines(gear, false)]);
    group(views![lines(at!(table.spoils.treasure.items), true), when(move || !gear.get().is_empty(), foes)])
}

fn line(loot: Place<Loot>, is_treasure: bool, players: Live<Vec<RecordId>>, content: Live<Content>) -> View {
    let taker = move |&to: &RecordId| {
        let (id, item, name) = (loot.get().id, loot.get().item.title().to_owned(), name_of(to));
        let label = format!("Give {item} to {name}");
        let told = format!("{name} takes {item}.");
        let give = move || {
            let given = app().change_table(&format!("give {item}"), |table, draft| {
                table.give_loot(id, is_treasure, to, &content.peek(), &mut draft.shelf).map(|rolls| draft.rolls = rolls)
            });
            given.then(|| app().say_with_undo(&told));
        };
        button(&name, give).name(&label).into()
    };
    let title = draw(move || span("name grow", &loot.get().item.counted_title()));
    block("actions loot", views![title, draw(move || actions(each(players.get().iter(), taker)))])
}
