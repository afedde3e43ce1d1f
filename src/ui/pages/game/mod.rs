//! The game editor. The basics come first, and every other option is in a section that opens.

mod lists;
mod options;
mod print;

use crate::lucky::{Game, Group};
use crate::ui::forms::paper::print_sheet;
use crate::ui::menus::{menu_button, share_button};
use crate::ui::prelude::*;
use crate::ui::records::{create::new_lucky_in, title};
use lists::{monitors, traits};
use options::options;

pub fn game_page(id: RecordId) -> View {
    let game = *app().game(id);
    let growth = game.via(|it| it.growth.to_string(), |it, growth| it.growth = growth == "true");
    let kinds = Live::new(|| vec![("false".into(), "Static, and strong".into()), ("true".into(), "Growing".into())]);
    let is_played = app().shelf.map(move |shelf| !shelf.players_of(id).is_empty());
    let list =
        |group: Group| when(move || game.get().groups().contains(&group), move || traits(game, is_played, group));
    let buttons = views![
        undo_buttons(),
        share_button(id),
        button("Make a character", move || new_lucky_in(id)).primary(),
        menu_button(id, print::print_entry)
    ];
    let page = block(
        "page narrow",
        views![
            page_header(nothing(), title(id), span("", "A Lucky Number game"), buttons),
            affected(id, *game),
            card(
                "The game",
                views![
                    fields(views![text_field("Name", at!(game.name))]),
                    fields(views![
                        choice_field("Characters have", at!(game.uses)),
                        select("Characters are", growth, kinds)
                    ]),
                    text_area("Notes", at!(game.notes)).class("wide short"),
                ]
            ),
            list(Group::Abilities),
            list(Group::Skills),
            monitors(game),
            options(game),
        ],
    );
    group(views![page, print_sheet(move |_| print::paper(&game.get()))])
}

/// Who plays this game, and what it now has against each of them.
fn affected(id: RecordId, game: Live<Game>) -> View {
    let players = app().shelf.map(move |shelf| {
        let problems = |id: RecordId| {
            shelf.lucky(id).map(|character| character.problems(&game.get()).join(" ")).unwrap_or_default()
        };
        shelf
            .players_of(id)
            .iter()
            .map(|it| {
                (it.id, format!("{}{}", it.name(), if it.trashed { " (in the trash)" } else { "" }), problems(it.id))
            })
            .collect::<Vec<_>>()
    });
    let line = |(id, name, problems): &(RecordId, String, String)| {
        actions(views![link("button", &Route::Sheet(*id), views![span("", name)]), paragraph("warning grow", problems)])
    };
    when(
        move || !players.get().is_empty(),
        move || {
            card(
                "Changes here affect",
                views![
                    draw(move || stack(each(players.get().iter(), line))),
                    hint("None of their values is lost, whatever you change.")
                ],
            )
        },
    )
}
