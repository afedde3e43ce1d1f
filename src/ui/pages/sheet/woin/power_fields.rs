//! Spells, psionic powers and chi stances, in Edit.

use crate::ui::prelude::*;
use crate::ui::woin::{adjustments::effects, defense_field};
use crate::woin::{Character, Enhancement, KnownPower, Power};
use crate::woin::{SECRETS, enhancements_of, magical_skills};

/// Nothing, on a sheet with no supernatural score.
pub fn power_list(character: Place<Character>) -> View {
    let list = move |kind: Power| {
        let list = row_list(at!(character.powers), kind.noun(), KnownPower::default, move |row, _| {
            power(character, kind, row)
        });
        let names =
            |id, names: &[&str]| suggestions(id, names.iter().map(|&name| (name.into(), String::new())).collect());
        card(kind.heading(), views![list, names("magical-skills", &magical_skills()), names("secrets", &SECRETS)])
    };
    switch(
        move || character.get().has_powers().then(|| character.get().power),
        move |kind| kind.map_or_else(nothing, list),
    )
}

fn power(character: Place<Character>, kind: Power, row: Place<KnownPower>) -> Vec<View> {
    let mut parts = views![text_field(&format!("Name of {}", kind.noun()), at!(row.name))];
    parts.extend(match kind {
        Power::Mag => views![
            text_field("Magical skill", at!(row.skill)).suggest("magical-skills"),
            text_field("Secret", at!(row.secret)).suggest("secrets"),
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
    if kind != Power::Chi {
        parts.extend([defense_field(at!(row.against), "No attack"), when(move || row.get().against.is_some(), damage)]);
    }
    let cost = draw(move || {
        let (character, row) = (character.get(), row.get());
        let too_dear = row.within_score(&character).err().unwrap_or_default();
        group(views![paragraph("name wide", &row.in_words(&character)), paragraph("warning wide", &too_dear.0)])
    });
    parts.extend(views![cost, text_area("What it does", at!(row.text)).class("wide short")]);
    parts
}

fn enhancements(spell: Place<KnownPower>) -> View {
    let list = at!(spell.enhancements);
    let choose = move || app().open_dialog("Enhancements", move || chooser(spell));
    let rows = row_list(list, "enhancement", Enhancement::default, |row, _| {
        views![text_field("Enhancement", at!(row.name)), int_field("MP", at!(row.mp))]
    });
    block("nested stack", views![actions(views![button("Choose an enhancement", choose)]), rows])
}

fn chooser(spell: Place<KnownPower>) -> View {
    let options = each(enhancements_of(&spell.peek().skill), |listed| {
        let (name, mp) = (listed.name, listed.mp.unwrap_or(0));
        let cost = if listed.cost_rule.is_empty() { mp.to_string() } else { listed.cost_rule.into() };
        option_button(name, &format!("MP: {cost}"), move || {
            spell.edit("add enhancement", |spell| spell.enhance(name, mp));
            app().close_dialog();
        })
    });
    group(views![
        hint("These go with the spell's magical skill. Where the cost grows, type the MP afterwards."),
        block("menu options", options)
    ])
}
