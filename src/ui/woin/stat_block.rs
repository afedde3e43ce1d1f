//! The fields of a creature, in a pack or at the table. A stat that is left blank follows the formulas.

use super::adjustments::exploit_list;
use super::{action_list, damage_type_suggestions, defense_field, protections};
use crate::ui::prelude::*;
use crate::woin::{Attribute, Character, Skill, Stat, Weapon};

/// Those that every stat block has.
pub const PRINTED_STATS: [Stat; 10] = [
    Stat::MaxDicePool,
    Stat::HealthMax,
    Stat::MeleeDefense,
    Stat::RangedDefense,
    Stat::MentalDefense,
    Stat::VitalDefense,
    Stat::Soak,
    Stat::Initiative,
    Stat::Perception,
    Stat::Speed,
];

pub fn stat_block_fields(sheet: Place<Character>) -> Vec<View> {
    let score = move |&attribute: &Attribute| {
        let place = sheet.via(move |it| it.score(attribute), move |it, score| it.set_score(attribute, score));
        number_field(sheet.peek().attribute_label(attribute), place, 0, 999).into()
    };
    let printed = move |stat: Stat| {
        let place = sheet.via(
            move |it| it.overrides.get(&stat).map(|it| it.get()),
            move |it: &mut Character, value| it.set_override(stat, value),
        );
        switch(
            move || sheet.get().by_formula(stat),
            move |figure| {
                optional_number_field(stat.label(), place, 0, 9999)
                    .class("printed")
                    .placeholder(&figure.to_string())
                    .into()
            },
        )
    };
    let skills = row_list(
        at!(sheet.skills),
        "skill",
        || Skill { ranks: 1.into(), ..Skill::default() },
        |skill, _| {
            views![
                text_field("Skill name", at!(skill.name)),
                number_field("Skill ranks", plain(at!(skill.ranks)), 0, 999)
            ]
        },
    );
    let attacks = row_list(
        at!(sheet.weapons),
        "attack",
        || Weapon { fixed_damage: true, ..Weapon::new() },
        |attack, _| {
            views![
                text_field("Attack name", at!(attack.name)),
                choice_field("Reach", at!(attack.reach)),
                defense_field(at!(attack.against), "By its reach"),
                optional_int_field("Attack d6", at!(attack.pool_override)),
                int_field("Damage d6", at!(attack.damage_dice)),
                int_field("Flat damage", at!(attack.damage_bonus)),
                text_field("Damage type", at!(attack.damage_type)).suggest("damage-types"),
                int_field("Range", at!(attack.range)),
                action_list(at!(attack.actions)),
            ]
        },
    );
    views![
        hint("A stat that is left blank is worked out, and shown in grey."),
        fields(views![group(each(PRINTED_STATS, printed)), int_field("Extra actions", at!(sheet.extra_actions))]),
        fields(each(Attribute::ALL, score)),
        subheading("Attacks"),
        attacks,
        subheading("Skills"),
        skills,
        subheading("Exploits"),
        exploit_list(at!(sheet.exploits)),
        protections(sheet),
        text_area("Notes", at!(sheet.notes)),
        damage_type_suggestions(),
    ]
}
