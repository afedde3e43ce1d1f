//! Changing a foe's own figures, and keeping it.

use crate::lucky::{self, Monitor, Trait};
use crate::table::Sheet;
use crate::ui::lucky::{equipment, game_of};
use crate::ui::prelude::*;
use crate::woin::{Character, Template};

/// A tap puts one on, and another takes it off.
pub fn templates(sheet: Place<Character>) -> View {
    let one = move |&template: &Template| {
        let has_it = template.is_on(&sheet.get());
        let toggle = move || {
            let label = format!("{} the {} template", if has_it { "take off" } else { "apply" }, template.key());
            let change = |it: &mut Character| if has_it { template.remove(it) } else { template.apply(it) };
            if sheet.try_edit(&label, change) {
                let words =
                    if has_it { &format!("The {} template is off.", template.key()) } else { template.summary() };
                app().say_with_undo(&format!("{}: {words}", sheet.peek().name));
            }
        };
        button(template.label(), toggle).tip(Some(template.summary().into())).pressed(has_it).into()
    };
    draw(move || named_group("actions", "Templates", each(Template::ALL, one)))
}

/// Saves a copy among the characters.
pub fn keep(sheet: Sheet) {
    let (name, mut is_new) = (or_else(sheet.name(), "It"), false);
    if app().change(&format!("keep {name}"), |draft| draft.keep_as_npc(&sheet).map(|added| is_new = added)) {
        app().say_with_undo(&format!("{name} is {} among your NPCs.", if is_new { "kept" } else { "already" }));
    }
}

pub fn lucky_figures(character: Place<lucky::Character>) -> View {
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
