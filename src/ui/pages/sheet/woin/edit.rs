//! The fields. Name, notes and every score are in reach without opening a tab.

use leptos::prelude::Effect;

use super::equipment::{armor_and_shield, gear, weapons};
use super::ledger::xp_ledger;
use super::life_path::life_path;
use super::pickers::picker_button;
use super::power_fields::power_list;
use crate::browser::focus::jump_to_section;
use crate::storage::Named;
use crate::ui::choosing::Picker;
use crate::ui::pages::sheet::{frame::portrait_controls, renaming::name_field};
use crate::ui::prelude::*;
use crate::ui::woin::adjustments::{all_adjustments, exploit_list};
use crate::ui::woin::{Actor, damage_type_suggestions, health_choices, house_rule_fields};
use crate::woin::{Attribute, Character, KnownSkill, SUGGESTED_SKILLS, Skill, Stat, dice, skill_level, stats_fed_by};

type Section = (&'static str, fn(Actor) -> View);

const SECTIONS: [Section; 13] = [
    ("Identity", identity),
    ("Attributes", |actor| attributes(*actor.character)),
    ("Skills", |actor| card("Skills", views![skills(actor), picker_button("Choose a skill", actor.id, Picker::Skill)])),
    ("Health", |actor| card("Health", views![health_choices(*actor.character)])),
    ("Protection", armor_and_shield),
    ("Weapons", weapons),
    (POWERS, |actor| power_list(*actor.character)),
    ("Gear and money", gear),
    ("Exploits", |Actor { character, id, .. }| {
        card(
            "Exploits",
            views![exploit_list(at!(character.exploits)), picker_button("Choose an exploit", id, Picker::Exploit)],
        )
    }),
    ("Life path", life_path),
    ("Experience", xp_ledger),
    ("Notes", |Actor { character, .. }| block("card", views![text_area("Notes", at!(character.notes))])),
    ("Adjustments and house rules", |actor| rare(*actor.character)),
];
const POWERS: &str = "Powers";

pub fn edit(actor: Actor) -> View {
    let mut parts = each(SECTIONS, |(name, content)| section(name, content(actor)));
    parts.extend([skill_suggestions(), damage_type_suggestions()]);
    stack(parts)
}

pub fn section_chooser(actor: Actor) -> View {
    let chosen = Local::new(String::new());
    Effect::new(move || {
        if !chosen.get().is_empty() {
            jump_to_section(&chosen.get());
            chosen.set(String::new());
        }
    });
    let options = actor.character.map(|character| {
        let shown = SECTIONS.iter().filter(|(name, _)| *name != POWERS || character.has_powers());
        [(String::new(), "Jump to…".into())]
            .into_iter()
            .chain(shown.map(|&(name, _)| (name.into(), name.into())))
            .collect()
    });
    select("Jump to", *chosen, options)
}

fn rare(character: Place<Character>) -> View {
    let adjustments = views![hint("Named changes to any stat or check."), all_adjustments(character)];
    let rules = views![house_rule_fields(at!(character.house_rules))];
    block("card", views![disclosure("Adjustments", false, adjustments), disclosure("House rules", false, rules)])
}

fn identity(actor: Actor) -> View {
    let character = *actor.character;
    let grade = character.via(|it| it.explain_grade().value(), Character::set_grade);
    let years = character.via(|it| it.explain_years().value(), Character::set_years);
    let ages = ["young", "old"].map(|word| (word.to_owned(), String::new()));
    card(
        "Identity",
        views![
            fields(views![text_field("Name", at!(character.name)), text_field("Player", at!(character.player))]),
            fields(views![
                text_field("Trait", at!(character.personal_trait)).placeholder("stubborn"),
                text_field("Heritage", at!(character.heritage))
                    .placeholder(or_else(character.peek().shown_heritage(), "human")),
                text_field("Career", at!(character.career))
                    .placeholder(or_else(character.peek().shown_career(), "smuggler")),
            ]),
            fields(views![
                text_field("Hook", at!(character.hook)).placeholder("collects old locks"),
                text_field("Age", character.via(|it| it.age.clone(), Character::set_age))
                    .class("number")
                    .placeholder("adult")
                    .suggest("ages"),
                number_field("Years", years, 0, 9999),
            ]),
            fields(views![
                number_field("Grade", grade, 0, 999),
                choice_field("Size", at!(character.size)),
                choice_field("Role", at!(character.kind))
            ]),
            portrait_controls(actor.id),
            suggestions("ages", ages.into()),
        ],
    )
}

fn attributes(character: Place<Character>) -> View {
    let field = move |&attribute: &Attribute| {
        let tally = character.map(move |it| it.explain_score(attribute));
        let label = character.map(move |it| it.attribute_label(attribute));
        let input = switch(
            move || *label.get(),
            move |label| {
                number_field(
                    label,
                    character.via(move |it| it.score(attribute), move |it, score| it.set_score(attribute, score)),
                    0,
                    999,
                )
                .class("")
                .into()
            },
        );
        block(
            "score",
            views![
                input,
                draw(move || explained(
                    &format!("{}d6", dice(tally.get().value())),
                    &format!("{} score", label.get()),
                    tally.cloned()
                ))
            ],
        )
    };
    card(
        "Attributes",
        views![
            block("scores", each(Attribute::ALL, field)),
            fields(views![
                choice_field("Supernatural attribute", at!(character.power)),
                paragraph("hint grow", "4 is average for a human, and 12 the usual top.")
            ]),
        ],
    )
}

fn feeds(stats: &[Stat]) -> String {
    if stats.is_empty() {
        String::new()
    } else {
        format!("feeds {}", stats.iter().map(|stat| stat.label().to_lowercase()).collect::<Vec<_>>().join(", "))
    }
}

fn skill_suggestions() -> View {
    let mut names: Vec<&str> = Vec::new();
    for name in Stat::ALL.iter().flat_map(|stat| stat.skills()).chain(&SUGGESTED_SKILLS) {
        if let Err(at) = names.binary_search(name) {
            names.insert(at, name);
        }
    }
    suggestions("skill-names", names.into_iter().map(|name| (name.into(), feeds(&stats_fed_by(name)))).collect())
}

fn skills(actor: Actor) -> View {
    let character = *actor.character;
    let new_skill = || Skill { ranks: 1.into(), ..Skill::default() };
    // Typing anything else on the sheet leaves this alone, and so leaves every row alone.
    let basis = character.map(Character::skills_alone);
    let list = row_list(at!(character.skills), "skill", new_skill, move |row, id| {
        let ranks = character.via(move |it| it.row_ranks(id), move |it, ranks| it.set_row_ranks(id, ranks));
        let about = Live::new(move || {
            let (ranks, name) = (*ranks.get(), &row.get().name);
            (
                format!("{}d6", dice(ranks)),
                format!("{} {}", skill_level(ranks), feeds(&basis.get().stats_using(name))),
                name.clone(),
                basis.get().explain_ranks(name),
            )
        });
        views![
            name_field("Skill name", actor.id, Named::Skill(id), *at!(row.name)).suggest("skill-names"),
            number_field("Skill ranks", ranks, 0, 999),
            draw(move || {
                let (dice, words, name, tally) = &*about.get();
                block(
                    "remark",
                    views![explained(dice, &format!("ranks in {name}"), tally.clone()), span("hint", words)],
                )
            }),
        ]
    });
    let gained = basis.map(Character::skills_from_path_alone);
    let chip = move |skill: &KnownSkill| {
        let name = skill.name.clone();
        button(&format!("{} {}", skill.name, skill.ranks), move || {
            character.edit("add skill", |character| character.add_skill(&name, 0))
        })
        .into()
    };
    let from_path = draw(move || match gained.get().is_empty() {
        true => nothing(),
        false => group(views![
            hint("From the life path, exploits and XP. Tap one to change its ranks."),
            actions(each(gained.get().iter(), chip))
        ]),
    });
    group(views![from_path, list])
}
