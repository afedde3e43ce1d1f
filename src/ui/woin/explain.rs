//! Why a derived stat is what it is, and the ways to change it.

use super::adjustments::stat_adjustments;
use super::{Actor, damage_button, heal_button, protections};
use crate::browser::names::in_name_order;
use crate::dice::{Pool, Roll};
use crate::ui::prelude::*;
use crate::woin::{Character, LEAST_HEALTH, Power, Stat};

/// A stat's label, which opens its explanation.
pub fn why(actor: Actor, stat: Stat, label: &str) -> View {
    button(label, move || explain(actor, stat)).class("why").name(&format!("{label}: explain {}", stat.label())).into()
}

fn explain(actor: Actor, stat: Stat) {
    let character = *actor.character;
    app().open_dialog(stat.label(), move || {
        let working = draw(move || {
            let character = character.get();
            let derived = character.derive(stat);
            let note = match (derived.overridden, stat) {
                (Some(formula), _) => format!("Overridden. The formula gives {}.", derived.tally.unit().show(formula)),
                (_, Stat::JumpHorizontal | Stat::JumpVertical) => {
                    format!("From standing: {} feet.", character.standing_jump(stat))
                }
                (_, Stat::Encumbrance | Stat::MaxLift | Stat::Carry) => character.load_warning().unwrap_or_default(),
                _ => String::new(),
            };
            group(views![tally_table(&derived.tally), paragraph("warning", &note)])
        });
        group(views![
            when(
                move || stat == Stat::HealthMax && app().editing.get().is_none(),
                move || group(views![
                    actions(views![damage_button(actor), heal_button(actor)]),
                    subheading("The most that it can be")
                ])
            ),
            hint(stat.rule()),
            working,
            later!(ways_to_change, character: Place<Character>, stat: Stat),
        ])
    });
}

fn ways_to_change(character: Place<Character>, stat: Stat) -> View {
    let typed = character
        .via(move |it| it.overrides.get(&stat).map(|typed| typed.get()), move |it, typed| it.set_override(stat, typed));
    group(views![
        choices(character, stat),
        subheading("Adjustments"),
        stat_adjustments(character, stat),
        fields(views![optional_number_field("Override", typed, 0, 999_999).placeholder("none")]),
    ])
}

fn choices(character: Place<Character>, stat: Stat) -> View {
    match stat {
        Stat::HealthMax => health_choices(character),
        Stat::PowerPoints => when(move || character.get().power == Power::Psi, move || psi_choices(character)),
        Stat::Soak => protections(character),
        Stat::Climb => checkbox("Natural climber", at!(character.natural_climber)),
        Stat::Swim => checkbox("Natural swimmer", at!(character.natural_swimmer)),
        _ if stat.takes_any_skill() => {
            let picked = character.via(
                move |it| it.picked_skills.get(&stat).cloned().unwrap_or_default(),
                move |it, name| it.pick_skill(stat, &name),
            );
            fields(views![select("Skill to use", picked, skill_options(*character, "The best of the usual ones"))])
        }
        _ => nothing(),
    }
}

pub fn skill_options(character: Live<Character>, none: &'static str) -> Live<Options> {
    character.map(move |character| {
        let skills = in_name_order(&character.known_skills(), |skill| &skill.name)
            .into_iter()
            .map(|skill| (skill.name.clone(), format!("{} ({}d6)", skill.name, skill.dice())));
        [(String::new(), none.into())].into_iter().chain(skills).collect()
    })
}

/// A roll that is stored on the sheet. It is shown first, so that the player can keep it or discard it.
fn stored_roll(
    label: &'static str,
    dice: Live<i32>,
    least: i32,
    keep: fn(&mut Character, Option<i32>),
    character: Place<Character>,
) -> View {
    let offered = Local::new(None::<Roll>);
    let roll = move || {
        let rolled = Pool::d6(*dice.peek(), 0).map(|pool| app().with_dice(|rng| Roll::of(&pool, rng)));
        app().report(rolled.map(|roll| {
            app().announce(&format!("{label}: {}", roll.total));
            offered.set(Some(roll));
        }));
    };
    let settle = move |total: Option<i32>| {
        character.edit(&format!("roll {label}"), |character| keep(character, total));
        offered.set(None);
    };
    draw(move || match offered.cloned() {
        None => actions(views![button(&format!("Roll {}d6 for {label}", dice.get()), roll)]),
        Some(Roll { total, .. }) => actions(views![
            button(&format!("Keep {}", total.max(least)), move || settle(Some(total))).primary(),
            hint(&if total < least { format!("Rolled {total}; it is at least {least}.") } else { String::new() }),
            button("Discard", move || settle(None)),
            offered.get().as_ref().as_ref().map_or_else(nothing, rolled_dice),
        ]),
    })
}

fn health_roll(character: Place<Character>) -> View {
    let pool = character.map(|it| it.stat(Stat::HealthPool));
    stored_roll("health", pool, LEAST_HEALTH, Character::settle_health_roll, character)
}

fn pool_has_grown(character: Place<Character>, roll: fn(Place<Character>) -> View) -> View {
    let offer = move || {
        let now = character.peek().stat(Stat::HealthMax);
        let words = format!("The health pool has grown. You may roll again, and keep either result. It is {now} now.");
        let decline = button("Keep it as it is", move || character.edit("keep health", Character::settle_health_pool));
        actions(views![paragraph("warning grow", &words), roll(character), decline])
    };
    when(move || character.get().may_reroll_health(), offer)
}

/// Nothing, unless the pool has grown since health was rolled.
pub fn health_reroll(character: Place<Character>) -> View {
    pool_has_grown(character, health_roll)
}

pub fn health_choices(character: Place<Character>) -> View {
    let typed = character.via(|it| it.health.map(Int::get), Character::set_health);
    stack(views![
        pool_has_grown(character, |_| nothing()),
        fields(views![
            optional_number_field("Rolled or typed health", typed, LEAST_HEALTH, 99_999)
                .class("")
                .placeholder("Blank takes the average"),
            health_roll(character),
        ]),
    ])
}

fn psi_choices(character: Place<Character>) -> View {
    fields(views![
        optional_int_field("Rolled or typed points", at!(character.psi_points))
            .class("")
            .placeholder("Blank takes the average"),
        stored_roll("power points", character.map(Character::psi_dice), 0, Character::settle_psi_roll, character),
    ])
}
