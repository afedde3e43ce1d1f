use crate::ui::prelude::*;
use crate::woin::{Character, DAMAGE_TYPES, Protection, ProtectionKind};

pub fn protections(character: Place<Character>) -> View {
    let new_row = || Protection { amount: 1.into(), ..Protection::default() };
    let list = row_list(at!(character.protections), "protection", new_row, |row, _| {
        let amount = switch(
            move || row.get().kind,
            move |kind| match kind {
                ProtectionKind::Immune => nothing(),
                ProtectionKind::Vulnerable => int_field("Extra d6", at!(row.amount)).into(),
                _ => int_field("Points", at!(row.amount)).into(),
            },
        );
        let problem = row.map(Protection::problem);
        views![
            choice_field("Kind of protection", at!(row.kind)),
            amount,
            text_field("Damage types", at!(row.against)).suggest("damage-types"),
            draw(move || problem.get().map_or_else(nothing, |words| paragraph("warning wide", words)))
        ]
    });
    group(views![
        hint(
            "Natural or special SOAK, a vulnerability or an immunity. It can name types, conditions, or a phrase such as “physical except silver”."
        ),
        list
    ])
}

pub fn damage_type_suggestions() -> View {
    suggestions("damage-types", DAMAGE_TYPES.iter().map(|&name| (name.into(), String::new())).collect())
}
