use crate::storage::{Record, RecordKind};
use crate::table::{Seat, Table};
use crate::ui::lucky::{Player, damage_button, track_stepper};
use crate::ui::prelude::*;
use crate::ui::records::{by_name, restore, summary};
use crate::ui::woin::{Who, conditions, health_buttons, health_line, short_label};
use crate::woin::Stat;

pub fn party(table: Place<Table>) -> View {
    let seats = at!(table.seats);
    let with_sheets =
        seats.map(|seats| seats.iter().filter(|seat| seat.character.is_some()).map(|seat| seat.id).collect::<Vec<_>>());
    let add = button("Add to the party", move || {
        app().open_dialog("Add to the party", move || draw(move || chooser(&table.get())))
    })
    .primary();
    stack(views![
        block("card-head", views![heading("Party"), add]),
        when(
            move || with_sheets.get().is_empty(),
            || block(
                "card",
                views![hint("The party is empty. Add saved characters and NPCs to see them side by side.")]
            )
        ),
        block("cards party", views![for_ids(with_sheets, move |id| seat_card(*table, seats.row(id), id))]),
    ])
}

fn seat(character: RecordId) {
    app().change_table("add to the party", |table, draft| {
        table.seat(character, &draft.shelf);
        Ok(())
    });
}

pub fn unseat(id: RowId, title: &str) {
    app().change_table(&format!("unseat {title}"), |table, draft| {
        table.unseat(id, &draft.shelf, draft.rng);
        Ok(())
    });
    app().say_with_undo(&format!("{title} has left the table."));
}

fn chooser(table: &Table) -> View {
    let shelf = app().shelf.get();
    let line = |record: &Record| {
        let (id, seats) = (record.id, table.seats.iter().filter(|seat| seat.character == Some(record.id)).count());
        let label = match (seats, record.kind()) {
            (0, _) => "Add",
            (_, RecordKind::Woin) => "Add a copy",
            _ => "Seated",
        };
        let about = if seats == 0 { summary(record, &shelf) } else { format!("{seats} at the table") };
        let add =
            button(label, move || seat(id)).name(&format!("{label}: {}", record.name())).disabled(label == "Seated");
        let add = if label == "Add a copy" { add.repeats() } else { add };
        block("actions unbroken", views![block("grow", views![span("name", record.name()), hint(&about)]), add])
    };
    let characters = by_name(shelf.of_kinds(&[RecordKind::Woin, RecordKind::Lucky]));
    let lines = each(characters.iter().filter_map(|(id, _)| shelf.get(*id)), |record| line(record));
    let done = block("actions commit", views![button("Done", || app().close_dialog()).primary()]);
    if lines.is_empty() {
        hint("There are no characters yet. Make or import some on the Characters page.")
    } else {
        group(views![stack(lines), done])
    }
}

fn seat_card(table: Live<Table>, seat: Place<Seat>, id: RowId) -> View {
    let character = seat.peek().character.unwrap_or_default();
    let sheet = Route::Sheet(seat.peek().actor().unwrap_or_default());
    let title = seat.map(|seat| seat.title(&*app().shelf.get()));
    let kind = app().shelf.map(move |shelf| shelf.in_use(character).map(|record| record.kind()));
    let head = draw(move || {
        let remove = icon_button(Icon::Close, &format!("Remove {} from the table", title.get()), move || {
            unseat(id, &title.peek())
        })
        .quiet();
        block("card-head unbroken", views![link("name seat-name", &sheet, views![span("", &title.get())]), remove])
    });
    let body = switch(
        move || *kind.get(),
        move |kind| match kind {
            Some(RecordKind::Woin) => woin_seat(Who::seated(table, &seat.peek())),
            Some(RecordKind::Lucky) => lucky_seat(Player::new(character)),
            _ => draw(move || match app().shelf.get().get(character) {
                Some(_) => group(views![
                    hint("This character is in the trash. The seat is kept."),
                    actions(views![button("Restore", move || restore(character))])
                ]),
                None => hint("This character has been deleted. Importing them again fills the seat."),
            }),
        },
    );
    view! { <div class="card seat" role="group" aria-label=move || title.cloned()>{head} {body}</div> }.erase()
}

fn woin_seat(who: Who) -> View {
    let figures = draw(move || {
        let character = who.character.get();
        let tile = |stat: Stat| figure_tile(short_label(stat), stat.key(), &character.derive(stat).tally.show());
        block("tiles small", each(Stat::DEFENSES.into_iter().chain([Stat::Soak, Stat::Perception]), tile))
    });
    group(views![
        block("gauge", views![health_line(who), health_buttons(who)]),
        figures,
        who.luck_stepper(),
        conditions(who)
    ])
}

fn lucky_seat(player: Player) -> View {
    let monitors = player.game.map(|game| game.monitor_ids());
    group(views![for_ids(monitors, move |id| track_stepper(player, id)), actions(views![damage_button(player)])])
}
