//! What is tapped to build a roll, on a screen of any width.

use super::roller::Roller;
use crate::browser::names::in_name_order;
use crate::ui::prelude::*;
use crate::woin::{Attribute, Character, KnownSkill, dice};

pub fn attributes(roller: Roller) -> View {
    let chosen = roller.check.map(|check| check.attribute.filter(|_| check.is_of_attribute()));
    let scores = roller.actor.character.map(|it| {
        it.attributes_in_use()
            .map(|attribute| (attribute, it.attribute_label(attribute), it.score(attribute)))
            .collect::<Vec<_>>()
    });
    draw(move || {
        let tile = |&(attribute, label, score): &(Attribute, &str, i32)| {
            let face = views![
                span("label", label),
                span("figure", &format!("{}d6", dice(score))),
                span("hint", &score.to_string())
            ];
            let tile = button("", move || roller.tap_attribute(attribute))
                .class("attribute")
                .content(face)
                .pressed(*chosen.get() == Some(attribute));
            tile.name(&format!("{label} {}d6 {score}", dice(score))).into()
        };
        block("attributes", each(scores.get().iter(), tile))
    })
}

pub fn skills(roller: Roller) -> View {
    let character = roller.actor.character;
    let known = character.map(Character::known_skills).map(|skills| in_name_order(skills, |skill| &skill.name));
    let chosen = roller.check.map(move |check| check.skill_name(&character.get()).to_owned());
    let line = move |name: &str| {
        let name = name.to_owned();
        let state = Live::new(move || {
            (known.get().iter().find(|skill| skill.name == name).cloned().unwrap_or_default(), *chosen.get() == name)
        });
        draw(move || {
            let (skill, pressed): &(KnownSkill, bool) = &state.get();
            let pick = move || roller.tap(&|check| check.pick_known_skill(&character.peek(), &state.peek().0.name));
            list_button(
                &skill.name,
                &skill.ranks.to_string(),
                &format!("{}d6", skill.dice()),
                button("", pick).pressed(*pressed),
            )
        })
    };
    let empty = when(move || known.get().is_empty(), || hint("No check needs a skill. Add some in Edit."));
    group(views![
        block(
            "columns",
            views![keyed(known.map(|known| known.iter().map(|skill| skill.name.clone()).collect()), line)]
        ),
        empty
    ])
}
