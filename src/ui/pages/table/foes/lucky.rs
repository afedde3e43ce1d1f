//! Lucky Number foes: one made on the spot, or a copy of a saved character.

use super::adding::Adding;
use super::figures::keep;
use super::options::{choices, options};
use crate::lucky::{Character, Game, QuickFoe};
use crate::ui::lucky::game_of;
use crate::ui::prelude::*;
use crate::ui::records::players_by_name;

pub fn lucky_foes(adding: Adding, id: RecordId, side: View) -> View {
    let (game, tab) = (game_of(Live::new(move || id)), Local::new(0));
    let body =
        switch(move || *tab.get(), move |&tab| if tab == 0 { quick(adding, id, game) } else { saved(adding, id) });
    group(views![tabs(&["Quick foe", "Saved"], *tab), body, side])
}

fn quick(adding: Adding, id: RecordId, game: Live<Game>) -> View {
    let rules = game.peek();
    let foe = Local::new(QuickFoe::ordinary(&rules));
    let sheet = foe.map(move |foe| foe.sheet(id, &game.get()));
    let numbers = |all: Vec<i32>| all.into_iter().map(|it| (it, it.to_string())).collect();

    let add = adding.add_button(sheet.map(|it| it.name.clone()), move || Some(Character::clone(&sheet.peek()).into()));
    let words =
        draw(move || group(views![span("name", &sheet.get().name), hint(&sheet.get().fighting_summary(&game.get()))]));
    group(views![
        options("Fighting value", at!(foe.fighting), numbers((1..=rules.highest_fighting_value()).collect())),
        rules.health().map_or_else(nothing, |track| options(
            track.title(),
            at!(foe.level),
            numbers(rules.foe_levels())
        )),
        options("Armor", at!(foe.armor), numbers((0..=3).collect())),
        choices("Weapon", at!(foe.arms)),
        fields(views![text_field("Name", at!(foe.name)).placeholder("by its weapon")]),
        block("card pinned", views![block("actions unbroken", views![block("grow", views![words]), add])]),
        actions(views![button("Keep as an NPC", move || keep(Character::clone(&sheet.peek()).into()))]),
        adding.by_name_alone(foe.map(|it| it.name.clone())),
    ])
}

fn saved(adding: Adding, game: RecordId) -> View {
    let ids = app().table().map(move |table| {
        let (all, seated) = (players_by_name(&app().shelf.get(), game), table.seats.saved());
        all.into_iter().map(|(id, _)| id).filter(|id| !seated.contains(id)).collect::<Vec<_>>()
    });
    let line = move |id: RecordId| {
        let shelf = app().shelf.peek();
        let Some((sheet, game)) = shelf.lucky(id).zip(shelf.game(game)) else { return nothing() };
        let name = or_else(&sheet.name, "Unnamed").to_owned();
        let words = block("grow", views![span("name", &name), hint(&sheet.fighting_summary(game))]);
        let copy = move || Some(app().shelf.peek().lucky(id)?.clone().into());
        block("actions unbroken", views![words, adding.add_button(Live::new(move || name.clone()), copy)])
    };
    let none =
        || hint("Any character of this game who is not in the party can be copied as a foe. There are none yet.");
    block("pick-list", views![for_ids(gradually(ids, 30), line), when(move || ids.get().is_empty(), none)])
}
