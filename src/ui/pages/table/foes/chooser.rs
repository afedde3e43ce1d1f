//! The dialog for adding foes.

use super::adding::{Adding, Destination};
use super::{bestiary, lucky, quick_foe, suggesting};
use crate::storage::RecordKind;
use crate::table::{Lineup, Readiness, Table};
use crate::ui::choosing::with_content;
use crate::ui::pages::table::forecast;
use crate::ui::prelude::*;
use crate::ui::records::by_name;
use crate::woin::Template;

/// The tab that it opens on.
#[derive(Clone, Copy)]
pub enum Source {
    Bestiary,
    Suggestions = 2,
}

pub fn open(to: Destination, source: Source, done: impl Fn() + Copy + Send + Sync + 'static) {
    app().open_dialog("Add foes", move || chooser(to, source, done));
}

/// At an empty table, that of a group with no WOIN characters.
fn only_game(table: &Table) -> Option<RecordId> {
    let shelf = app().shelf.peek();
    let is_lucky_alone = table.seats.is_empty()
        && table.encounters.iter().all(|it| it.groups.is_empty())
        && shelf.of_kinds(&[RecordKind::Woin]).is_empty();
    shelf.of_kinds(&[RecordKind::Lucky]).first()?.game().filter(|_| is_lucky_alone)
}

fn chooser(to: Destination, source: Source, done: impl Fn() + Copy + Send + Sync + 'static) -> View {
    let table = **app().table();
    let adding = Adding { to, table, template: Local::new(None), allied: Local::new(false) };
    let games = app().shelf.map(|shelf| by_name(shelf.of_kinds(&[RecordKind::Game])));
    let encounter = to.encounter();
    let game =
        Local::new(table.peek().likely_game(encounter, &*app().shelf.peek()).or_else(|| only_game(&table.peek())));
    let choice = game.via(
        |game| *game,
        move |game, chosen| {
            *game = chosen;
            adding.template.set(None);
        },
    );
    let lineup = table.map(move |table| match encounter {
        None => Lineup::of(table, &*app().shelf.get()),
        Some(id) => {
            let against = |it| Lineup::against(it, Readiness::Rested, table, &*app().shelf.get());
            table.encounters.row(id).map(against).unwrap_or_default()
        }
    });

    let body = switch(
        move || *game.get(),
        move |&game| match game {
            Some(game) => lucky::lucky_foes(adding, game, checkbox("On the party's side", *adding.allied)),
            None => woin_foes(adding, source, done),
        },
    );
    block(
        "stack add-foes",
        views![
            when(
                move || !games.get().is_empty(),
                move || fields(views![optional_id_field("Game", choice, "WOIN", games)])
            ),
            body,
            block("actions commit unbroken", views![forecast::brief(lineup), button("Done", done).primary()])
        ],
    )
}

fn woin_foes(adding: Adding, source: Source, done: impl Fn() + Copy + Send + Sync + 'static) -> View {
    let template =
        adding.template.via(|it| it.map_or("", Choice::key).to_owned(), |it, key| *it = Template::named(&key));
    let templates = Live::new(|| {
        let all = Template::ALL.iter().map(|it| (it.key().into(), it.label().into()));
        [(String::new(), "None".into())].into_iter().chain(all).collect()
    });
    let options = move || {
        group(views![
            fields(views![select("Template", template, templates), checkbox("On the party's side", *adding.allied)]),
            draw(move || hint(adding.template.get().map_or("", Template::summary))),
        ])
    };
    let tab = Local::new(source as usize);
    let body = switch(
        move || *tab.get(),
        move |&tab| match tab {
            0 => with_content(move |content| bestiary::listing(adding, content, options())),
            1 => quick_foe::quick_foe(adding, options()),
            _ => with_content(move |content| suggesting::suggesting(adding, content, done)),
        },
    );
    // A suggestion takes the place of the foes, which a fight under way does not allow.
    let is_in_a_fight = adding.to == Destination::Table && adding.table.peek().is_fighting();
    const TABS: &[&str] = &["Bestiary", "Quick foe", "Suggest foes"];
    group(views![tabs(if is_in_a_fight { &TABS[..2] } else { TABS }, *tab), body])
}
