//! The game editor. The basics come first, and every other option is in a section that opens.

mod lists;
mod odds;
mod options;
mod print;
mod proposal;

use crate::lucky::Group;
use crate::ui::forms::paper::print_sheet;
use crate::ui::menus::{menu_button, share_button};
use crate::ui::prelude::*;
use crate::ui::records::{create::new_lucky_in, title};
use lists::{monitors, traits};
use options::options;

pub fn game_page(id: RecordId) -> View {
    let game = *app().design(id);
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
    let editor = stack(views![
        affected(id),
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
    ]);
    let header = page_header(nothing(), title(id), span("", "A Lucky Number game"), buttons);
    let parts = views![header, block("design", views![editor, odds::odds(*game)]), proposal::proposal(id)];
    // The rules that are played by, without any change that still waits.
    let paper = print_sheet(move |_| app().only(id).get().game(id).map(print::paper).unwrap_or_default());
    group(views![block("page designing", parts), paper])
}

/// Who plays this game, and what it now has against each of them.
fn affected(id: RecordId) -> View {
    let players = app().shelf.map(move |shelf| {
        let problems = |player: RecordId| {
            shelf.lucky(player).zip(shelf.game(id)).map(|(it, game)| it.problems(game).join(" ")).unwrap_or_default()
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
                    hint("A change that would alter any of them waits until you apply it.")
                ],
            )
        },
    )
}
