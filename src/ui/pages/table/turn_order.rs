use super::party::unseat;
use crate::table::{Seat, Table};
use crate::ui::prelude::*;
use crate::ui::woin::{Who, dying_button};

pub fn turn_order(table: Place<Table>) -> View {
    let seats = at!(table.seats);
    let acting = table.map(|table| table.acting(&*app().shelf.get()));
    // Before the fight starts the list holds still, so that typing a number does not move the field.
    let ids = table.map(|table| table.listed_order(&*app().shelf.get()));
    let typing = Local::new(false);
    let held = Local::new(Vec::<RowId>::new());
    let shown =
        Live::new(
            move || if *typing.get() && held.get().len() == ids.get().len() { held.cloned() } else { ids.cloned() },
        );
    let hold = move |_| {
        held.set(Vec::clone(&shown.peek()));
        typing.set(true);
    };
    let line = move |id: RowId| line(*table, seats.row(id), id, acting);
    let list = view! { <div class="turns" on:input:capture=hold on:focusout=move |_| typing.set(false)>{for_ids(shown, line)}</div> }.erase();
    let name = Local::new(String::new());
    let add_name = move || {
        seats.edit("add to the fight", |seats| {
            seats.push(Seat { name: or_else(&name.peek(), "Someone").into(), ..Seat::default() })
        });
        name.set(String::new());
    };
    let rule = draw(move || {
        hint(
            &table
                .get()
                .lucky_game(&*app().shelf.get())
                .map(|game| format!("Initiative in {}: {}.", game.title(), game.initiative.label().to_lowercase()))
                .unwrap_or_default(),
        )
    });
    block(
        "card",
        views![
            draw(move || heading(&match table.get().round.get() {
                0 => "Turn order".into(),
                round => format!("Turn order · round {round}"),
            })),
            draw(move || controls(&table.get())),
            rule,
            list,
            fields(views![
                text_field("Someone with no sheet", *name).on_enter(add_name),
                button("Add to the fight", add_name)
            ]),
        ],
    )
}

fn controls(table: &Table) -> View {
    let roll = || {
        app().change_table("roll initiative", |table, draft| {
            table.roll_initiative(&draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
        });
    };
    let next = || {
        let (mut words, mut ended) = (String::new(), String::new());
        app().change_table("next turn", |table, draft| {
            let before = table.clone();
            table.next_turn(&draft.shelf, draft.rng)?;
            ended = table.countdowns_ended_since(&before).join(", ");
            let names: Vec<String> = table
                .acting(&draft.shelf)
                .iter()
                .filter_map(|&id| table.seats.row(id))
                .map(|seat| seat.title(&draft.shelf))
                .collect();
            words = format!("Round {}: {}", table.round.get(), names.join(" and "));
            Ok(())
        });
        app().announce(&words);
        if !ended.is_empty() {
            app().say(&format!("Time is up: {ended}."));
        }
    };
    let end = || {
        app().change_table("end the fight", |table, _| {
            table.end_fight();
            Ok(())
        });
        app().say_with_undo("The fight is over.");
    };
    let waiting = table.awaits_initiative();
    actions(match table.round.get() {
        0 if waiting || table.seats.is_empty() => {
            views![button("Roll initiative", roll).primary(), span("hint", "for the party, where no number is typed")]
        }
        0 => views![button("Start the fight", roll).primary()],
        _ => views![
            button("Next turn", next).primary(),
            button("End the fight", end),
            if waiting { button("Roll for newcomers", roll).into() } else { nothing() }
        ],
    })
}

fn line(table: Live<Table>, seat: Place<Seat>, id: RowId, acting: Live<Vec<RowId>>) -> View {
    let title = seat.map(|seat| seat.title(&*app().shelf.get()));
    let name = draw(move || {
        let now = acting.get().contains(&id);
        block(
            if now { "grow turn now" } else { "grow turn" },
            views![span("name", &title.get()), span("hint", if now { " acts now" } else { "" })],
        )
    });
    let leave = draw(move || {
        let out = seat.get().sitting_out;
        let sit_out = move || {
            app().change_table("join or leave the fight", |table, draft| {
                table.sit_out(id, !out, &draft.shelf, draft.rng);
                Ok(())
            });
        };
        match seat.get().character {
            Some(_) => button("Out", sit_out).name(&format!("Out of the fight: {}", title.get())).pressed(out).into(),
            None => icon_button(Icon::Close, &format!("Remove {} from the fight", title.get()), move || {
                unseat(id, &title.peek())
            })
            .quiet()
            .into(),
        }
    });
    let number = seat.via(|seat| seat.initiative.map(Int::get), |seat, number| seat.initiative = number.map(Int::from));
    let field = switch(
        move || title.cloned(),
        move |title| {
            optional_number_field(&format!("Initiative of {title}"), number, 0, 9999)
                .hide_label()
                .placeholder("–")
                .into()
        },
    );
    let dying = when(
        move || seat.get().woin(&*app().shelf.get()).is_some(),
        move || dying_button(Who::seated(table, &seat.peek()), &format!("{}, ", title.peek())),
    );
    group(views![block("actions unbroken", views![name, field, leave]), dying])
}
