//! Spells, psionic powers and chi stances, in Edit.

use crate::ui::prelude::*;
use crate::ui::woin::{adjustments::effects, defense_field};
use crate::woin::{Character, Enhancement, KnownPower, Power};

/// Nothing, on a sheet with no supernatural score.
pub fn power_list(character: Place<Character>) -> View {
    let list = move |kind: Power| {
        let list = row_list(at!(character.powers), kind.noun(), KnownPower::default, move |row, _| {
            power(character, kind, row)
        });
        let secrets = || text_field("Secrets known besides those of exploits", at!(character.other_secrets));
        let for_spells = || group(views![hint("Invent a spell in Play, and it is priced for you."), secrets()]);
        card(kind.heading(), views![list, if kind == Power::Mag { for_spells() } else { nothing() }])
    };
    switch(
        move || character.get().has_powers().then(|| character.get().power),
        move |kind| kind.map_or_else(nothing, list),
    )
}

fn power(character: Place<Character>, kind: Power, row: Place<KnownPower>) -> Vec<View> {
    let mut parts = views![text_field(&format!("Name of {}", kind.noun()), at!(row.name))];
    let is_typed = row.peek().action.is_none();
    parts.extend(match kind {
        Power::Mag if !is_typed => Vec::new(),
        Power::Mag => views![
            text_field("Magical skill", at!(row.skill)).suggest("skill-names"),
            text_field("Secret", at!(row.secret)),
            enhancements(row),
            int_field("MP for range, area and duration", at!(row.points)).class(""),
        ],
        Power::Psi => {
            views![int_field("PP", at!(row.points)), text_field("Psionic skill", at!(row.skill)).suggest("skill-names")]
        }
        Power::Chi => views![effects(at!(row.adjustments), 1)],
    });
    let damage = move || {
        group(views![
            int_field("Damage d6", at!(row.damage_dice)),
            text_field("Damage type", at!(row.damage_type)).suggest("damage-types")
        ])
    };
    if kind != Power::Chi && is_typed {
        parts.extend([defense_field(at!(row.against), "No attack"), when(move || row.get().against.is_some(), damage)]);
    }
    let cost = draw(move || {
        let (character, row) = (character.get(), row.get());
        let too_dear = row.within_score(&character).err().unwrap_or_default();
        let unknown = character.unknown_secret_in_words(&row).map(|it| format!("{it}.")).unwrap_or_default();
        let warnings = format!("{} {unknown}", too_dear.0);
        group(views![paragraph("name wide", &row.in_words(&character)), paragraph("warning wide", warnings.trim())])
    });
    let may_be_signature = move || row.get().signature || character.get().spare_signatures() > 0;
    parts.push(when(may_be_signature, move || checkbox("Signature spell", at!(row.signature))));
    parts.extend(views![cost, text_area("What it does", at!(row.text)).class("wide short")]);
    parts
}

fn enhancements(spell: Place<KnownPower>) -> View {
    let rows = row_list(at!(spell.enhancements), "enhancement", Enhancement::default, |row, _| {
        views![text_field("Enhancement", at!(row.name)), int_field("MP", at!(row.mp))]
    });
    block("nested stack", views![rows])
}
