//! An encounter's notes, treasure and hazards, in its editor.

use crate::table::{Encounter, Hazard, Loot, Treasure};
use crate::ui::choosing::with_content;
use crate::ui::pages::table::lucky::prize_fields;
use crate::ui::prelude::*;
use crate::ui::woin::action_list;
use crate::woin::{Countdown, Gear, LooseItem, Speed};

pub fn extras(encounter: Place<Encounter>) -> View {
    let it = encounter.peek();
    let has_hazards = !(it.hazards.is_empty() && it.countdowns.is_empty());
    let has_treasure = it.treasure.money.hundredths() > 0 || !it.treasure.items.is_empty();
    let has_a_prize = !it.treasure.prize.is_empty();
    let game = app()
        .table_to_read()
        .map(move |table| encounter.get().lucky_game(table.seats.with(&*app().shelf.get())).cloned());
    let prize = move || {
        let fields = prize_fields(at!(encounter.treasure.prize), game.map(|game| game.clone().unwrap_or_default()));
        disclosure("Rewards", has_a_prize, views![fields])
    };
    // Each game has its own, and whatever has been entered stays in view.
    let is_woin = move || game.get().is_none();
    group(views![
        disclosure("Notes", !it.notes.is_empty(), views![text_area("Notes", at!(encounter.notes)).hide_label()]),
        when(move || has_a_prize || !is_woin(), prize),
        when(
            move || has_treasure || is_woin(),
            move || disclosure("Treasure", has_treasure, treasure(at!(encounter.treasure)))
        ),
        when(
            move || has_hazards || is_woin(),
            move || disclosure("Traps and hazards", has_hazards, hazards(encounter))
        ),
    ])
}

fn treasure(treasure: Place<Treasure>) -> Vec<View> {
    let fresh = || Loot { id: 0, item: LooseItem::Gear(Gear::named("")) };
    let item = |loot: Place<Loot>, _| {
        let name = loot.via(|it| it.item.name().to_owned(), |it, name| it.item.rename(name));
        let count = loot.via(|it| it.item.count(), |it, count| it.item = it.item.clone().with_count(count));
        views![text_field("Item", name).suggest("treasure-items"), number_field("How many", count, 1, 999)]
    };
    let names = || {
        with_content(|content| {
            let mut names: Vec<String> = content.peek().items().map(|it| it.title().to_owned()).collect();
            names.sort_unstable();
            names.dedup();
            suggestions("treasure-items", names.into_iter().map(|name| (name, String::new())).collect())
        })
    };
    views![
        fields(views![decimal_field("Money", at!(treasure.money))]),
        row_list(at!(treasure.items), "item", fresh, item),
        when(move || !treasure.get().items.is_empty(), names),
    ]
}

fn hazards(encounter: Place<Encounter>) -> Vec<View> {
    let trap = |hazard: Place<Hazard>, _| {
        let name = text_field("Trap name", at!(hazard.name)).placeholder("Dart trap");
        views![name, block("stack wide", views![action_list(at!(hazard.actions))])]
    };
    let fresh = || Countdown { each_round: true, ..Countdown::new("", 4, Speed::Slow) };
    let countdown = |it: Place<Countdown>, _| {
        views![
            text_field("Countdown name", at!(it.name)).placeholder("The roof falls"),
            number_field("Dice", it.via(|it| it.dice.get(), Countdown::set_dice), 1, 100),
            choice_field("Speed", at!(it.speed)),
        ]
    };
    views![
        row_list(at!(encounter.hazards), "trap", Hazard::trap, trap),
        row_list(at!(encounter.countdowns), "countdown", fresh, countdown)
    ]
}
