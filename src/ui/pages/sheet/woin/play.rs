//! What is needed every minute, on one screen. No tap here changes a score.

use super::luck::luck_card;
use super::pockets::pockets;
use super::roller::Roller;
use super::tiles::tiles;
use crate::browser::names::in_name_order;
use crate::ui::checks::in_progress;
use crate::ui::prelude::*;
use crate::ui::woin::{conditions, health_buttons, health_line};
use crate::woin::{Attack, Attribute, Basis, Character, KnownSkill, Stat, dice};

const GUARD: [Stat; 8] = [
    Stat::MeleeDefense,
    Stat::RangedDefense,
    Stat::MentalDefense,
    Stat::VitalDefense,
    Stat::Soak,
    Stat::Initiative,
    Stat::Perception,
    Stat::MaxDicePool,
];
const MOVEMENT: [Stat; 8] = [
    Stat::Speed,
    Stat::Climb,
    Stat::Swim,
    Stat::Encumbrance,
    Stat::JumpHorizontal,
    Stat::JumpVertical,
    Stat::Carry,
    Stat::MaxLift,
];

pub fn play(roller: Roller) -> View {
    let who = roller.who;
    let has_power = who.character.map(|it| it.stat(Stat::PowerPoints) > 0);
    let power = move || {
        let left = who.character.via(Character::power_left, Character::set_power_left);
        let most = who.character.map(|it| (0, it.stat(Stat::PowerPoints)));
        stepper("Power points", text(move || format!("of {}", most.get().1)), left, most)
    };
    stack(views![
        block(
            "pair vitals",
            views![block("card gauge", views![health_line(who), health_buttons(who)]), luck_card(who)]
        ),
        attributes(roller),
        block(
            "pair stats",
            views![
                block("card tiles", tiles(who, &GUARD, Some(roller))),
                block("card tiles", tiles(who, &MOVEMENT, None))
            ]
        ),
        problem(move || who.character.get().load_warning()),
        block(
            "pair lists",
            views![
                card("Skills", views![skills(roller)]),
                card(
                    "Attacks",
                    views![
                        attacks(roller),
                        when(move || *has_power.get(), power),
                        heading("Conditions"),
                        conditions(who)
                    ]
                ),
            ]
        ),
        in_progress(who.actor),
        pockets(roller),
    ])
}

fn attributes(roller: Roller) -> View {
    let chosen = roller.check.map(|check| check.attribute.filter(|_| check.basis == Basis::Attribute));
    let scores = roller.who.character.map(|it| {
        let shown = Attribute::ALL.iter().filter(|&&attribute| attribute != Attribute::Mag || it.score(attribute) > 0);
        shown.map(|&attribute| (attribute, it.attribute_label(attribute), it.score(attribute))).collect::<Vec<_>>()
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

fn skills(roller: Roller) -> View {
    let character = roller.who.character;
    let known = character.map(Character::known_skills).map(|skills| in_name_order(skills, |skill| &skill.name));
    let chosen = roller.check.map(move |check| character.get().skill_of(check).to_owned());
    let line = move |name: &str| {
        let name = name.to_owned();
        let state = Live::new(move || {
            (known.get().iter().find(|skill| skill.name == name).cloned().unwrap_or_default(), *chosen.get() == name)
        });
        draw(move || {
            let (skill, pressed): &(KnownSkill, bool) = &state.get();
            let pick = move || roller.tap(&|check| character.peek().pick_skill_for(check, &state.peek().0.name));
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

fn attacks(roller: Roller) -> View {
    let attacks = roller.who.character.map(Character::attacks);
    let line = move |attack: &Attack| {
        let damage = format!("{} {}", attack.damage(), attack.details);
        list_button(&attack.name, &damage, &attack.pool.show(), roller.loader("", Basis::Attack, attack.weapon))
    };
    draw(move || block("lines", each(attacks.get().iter(), line)))
}
