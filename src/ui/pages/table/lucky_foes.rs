//! Lucky Number foes: one made on the spot, a copy of a saved character, and a copy's own figures.

use super::muster::{Foe, Muster};
use super::quick_foe::{choices, options};
use crate::lucky::{Character, Game, Monitor, QuickFoe, Trait};
use crate::storage::Body;
use crate::ui::lucky::{equipment, game_of};
use crate::ui::prelude::*;
use crate::ui::records::{NPC_FOLDER, players_by_name};

pub fn lucky_foes(muster: Muster, id: RecordId, arrival: View) -> View {
    let (game, tab) = (game_of(Live::new(move || id)), Local::new(0));
    let body =
        switch(move || *tab.get(), move |&tab| if tab == 0 { quick(muster, id, game) } else { saved(muster, id) });
    group(views![tabs(&["Quick foe", "Saved"], *tab), body, arrival])
}

fn quick(muster: Muster, id: RecordId, game: Live<Game>) -> View {
    let rules = game.peek();
    let foe = Local::new(QuickFoe::ordinary(&rules));
    let sheet = foe.map(move |foe| foe.sheet(id, &game.get()));
    let numbers = |all: Vec<i32>| all.into_iter().map(|it| (it, it.to_string())).collect();

    let add = muster
        .add_button(sheet.map(|it| it.name.clone()), move || Some(Foe::Lucky(Character::clone(&sheet.peek()).into())));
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
        actions(views![button("Keep as an NPC", move || keep(&sheet.peek()))]),
        muster.by_name_alone(foe.map(|it| it.name.clone())),
    ])
}

fn saved(muster: Muster, game: RecordId) -> View {
    let ids = app().table().map(move |table| {
        let (all, seated) = (players_by_name(&app().shelf.get(), game), table.characters());
        all.into_iter().map(|(id, _)| id).filter(|id| !seated.contains(id)).collect::<Vec<_>>()
    });
    let line = move |id: RecordId| {
        let shelf = app().shelf.peek();
        let Some((sheet, game)) = shelf.lucky(id).zip(shelf.game(game)) else { return nothing() };
        let name = or_else(&sheet.name, "Unnamed").to_owned();
        let words = block("grow", views![span("name", &name), hint(&sheet.fighting_summary(game))]);
        let copy = move || Some(Foe::Lucky(app().shelf.peek().lucky(id)?.clone().into()));
        block("actions unbroken", views![words, muster.add_button(Live::new(move || name.clone()), copy)])
    };
    let none =
        || hint("Any character of this game who is not in the party can be copied as a foe. There are none yet.");
    block("pick-list", views![for_ids(gradually(ids, 30), line), when(move || ids.get().is_empty(), none)])
}

/// Saves a copy among the characters.
pub fn keep(sheet: &Character) {
    super::combatant::keep_as(&sheet.name, &|shelf| {
        let fresh = sheet.fresh_copy(shelf.provide_game(sheet.game)?);
        Ok(Body::Lucky(Character { folder: NPC_FOLDER.into(), ..fresh }.into()))
    });
}

pub fn figures(character: Place<Character>) -> View {
    let game = game_of(character.map(|it| it.game));
    let rules = game.peek();
    let start = |track: &Monitor| {
        let (read, write) = (track.clone(), track.clone());
        let level =
            character.via(move |it| it.starting_level(&read), move |it, level| it.set_starting_level(&write, level));
        number_field(&format!("{} starts at", track.title()), level, 0, track.within_track(i32::MAX)).into()
    };
    let value = |it: &Trait| {
        let id = it.id;
        let bought = character.via(move |it| it.value(&game.get(), id), move |it, value| it.set_value(id, value));
        number_field(or_else(&it.name, "Unnamed"), bought, 0, 99).class("medium").into()
    };
    let mut parts = views![
        fields(each(rules.health(), start)),
        fields(each(rules.groups().iter().flat_map(|&group| rules.traits(group)), value))
    ];
    parts.extend(equipment(character, game, |_, name| text_field("Weapon name", name)));
    stack(parts)
}
