use std::sync::Arc;

use super::game_field::game_field;
use super::points::point_buy;
use crate::lucky::{Armor, Award, Background, DIE_COLOURS, Group, LuckyNumber, ScaleRules, Weapon};
use crate::storage::Named;
use crate::ui::lucky::{Player, named, track_stepper};
use crate::ui::pages::sheet::{frame::portrait_controls, renaming::name_field};
use crate::ui::prelude::*;
use crate::ui::records::{by_name, create::new_organisation};

pub fn edit(player: Player) -> View {
    let Player { id, character, game } = player;
    let buy = |group: Group| when(move || game.get().groups().contains(&group), move || point_buy(player, group));
    let monitors = game.map(|game| game.monitor_ids());
    let kept = draw(move || {
        let kept: Vec<String> =
            character.get().kept_values(&game.get()).iter().map(|(name, value)| format!("{name} {value}")).collect();
        paragraph(
            "warning",
            &if kept.is_empty() {
                String::new()
            } else {
                format!("Kept, though the game no longer uses them: {}.", kept.join(", "))
            },
        )
    });
    let ledger = row_list(at!(character.ledger), "ledger entry", Award::default, |award, _| {
        views![
            text_field("For", at!(award.note)),
            choice_field("Kind", at!(award.points)),
            int_field("Points", at!(award.amount))
        ]
    });
    let backgrounds = row_list(at!(character.backgrounds), "background skill", Background::default, |it, _| {
        views![
            text_field("Background skill", at!(it.name)),
            text_field("In a word", at!(it.word)).placeholder("passable")
        ]
    });
    stack(views![
        card(
            "Identity",
            views![
                fields(views![text_field("Name", at!(character.name)), text_field("Player", at!(character.player))]),
                fields(views![text_field("Concept", at!(character.concept)).placeholder("Who are they, in a line?")]),
                game_field(id, character.map(|it| it.game)),
                portrait_controls(id),
            ]
        ),
        buy(Group::Abilities),
        buy(Group::Skills),
        kept,
        card(
            "Monitor values",
            views![block("steppers", views![for_ids(monitors, move |monitor| track_stepper(player, monitor))])]
        ),
        lucky_numbers(player),
        card("Background", views![backgrounds]),
        equipment(player),
        memberships(player),
        block(
            "card",
            views![text_area("Notes", at!(character.notes)), disclosure("Correct the ledger", false, views![ledger])]
        ),
    ])
}

fn lucky_numbers(player: Player) -> View {
    let Player { character, game, .. } = player;
    let numbers = at!(character.lucky_numbers);
    let for_dice = move |name: &str| {
        let name = name.to_owned();
        let rules: Live<ScaleRules> = game
            .map(move |game| game.dice_sets().into_iter().find(|it| it.name() == name).cloned().unwrap_or_default());
        let ids = numbers.map(move |numbers| {
            numbers.iter().filter(|it| it.is_for(&rules.get())).map(|it| it.id).collect::<Vec<_>>()
        });
        let faces = move |id: RowId| {
            let number: Place<LuckyNumber> = numbers.row(id);
            let face = |(index, colour): (usize, &str)| {
                let place = number.via(
                    move |it| it.faces.get(index).map_or(0, |face| face.get()),
                    move |it, face| it.set_face(index, face),
                );
                number_field(&format!("On the {colour} die"), place, 0, 99).class("medium").into()
            };
            let mut parts = each(DIE_COLOURS.into_iter().take(rules.peek().sides().len()).enumerate(), face);
            let surplus = move || {
                (ids.get().first() != Some(&id) && !game.get().lucky.allows_several(&rules.get()))
                    .then(|| "In this game only the first combination counts.".into())
            };
            parts.push(problem(move || number.get().problem(&rules.get()).or_else(surplus)));
            parts
        };
        let list = editable_list(ListParts {
            noun: "combination",
            ids,
            fields: Box::new(faces),
            add: Box::new(move |label| character.edit(label, |character| character.add_lucky_number(&rules.peek()))),
            remove: Arc::new(move |id, label| remove_row(numbers, id, label)),
            swap: None,
        });
        named_group("stack", &rules.peek().name(), views![subheading(&rules.peek().name()), list])
    };
    let meaning = draw(move || {
        hint(&format!(
            "Pick faces that add up to the median. In this game they mean: {}.",
            game.get().lucky.meaning.label().to_lowercase()
        ))
    });
    card(
        "Lucky Number",
        views![meaning, keyed(game.map(|game| game.dice_sets().iter().map(|it| it.name()).collect()), for_dice)],
    )
}

fn equipment(player: Player) -> View {
    let Player { character, game, .. } = player;
    let values = game.map(|game| named(game, &game.trump_candidates()));
    let weapons = row_list(at!(character.weapons), "weapon", Weapon::default, move |weapon, id| {
        let figure = move |&ranged: &bool| {
            if ranged {
                int_field("Fixed damage", at!(weapon.damage))
            } else {
                int_field("Melee bonus", at!(weapon.bonus))
            }
            .into()
        };
        views![
            name_field("Weapon name", player.id, Named::Weapon(id), *at!(weapon.name)),
            optional_id_field("Used with", at!(weapon.rolled_with), "Choose each time", values),
            switch(move || weapon.get().ranged, figure),
            checkbox("Ranged", at!(weapon.ranged)),
        ]
    });
    let armor = row_list(
        at!(character.armor),
        "armor or shield",
        || Armor { value: 1.into(), ..Armor::default() },
        |armor, _| {
            views![
                text_field("Armor name", at!(armor.name)),
                int_field("Protects", at!(armor.value)),
                int_field("Wear", at!(armor.wear)),
                checkbox("A shield", at!(armor.shield)),
                checkbox("In use", inverse(at!(armor.stowed))),
            ]
        },
    );
    card(
        "Weapons and armor",
        views![draw(move || hint(&game.get().ranged_damage_hint().unwrap_or_default())), weapons, armor],
    )
}

fn memberships(player: Player) -> View {
    let character = player.character;
    let organisations = app().shelf.map(move |shelf| {
        let in_game =
            shelf.players_of(character.get().game).into_iter().filter(|it| shelf.organisation(it.id).is_some());
        by_name(in_game).into_iter().map(|(id, _)| id).collect::<Vec<_>>()
    });
    let membership = move |id: RecordId| {
        let belongs = character.via(
            move |it| it.organisations.contains(&id),
            move |it, belongs| {
                it.organisations.retain(|other| *other != id);
                it.organisations.extend(belongs.then_some(id));
            },
        );
        checkbox(&format!("Belongs to {}", app().shelf.peek().get(id).map_or("", |record| record.name())), belongs)
    };
    let found = button("New organisation", move || new_organisation(Some(player.id)));
    card(
        "Organisations",
        views![
            hint("A member can roll with an organisation's aspects."),
            for_ids(organisations, membership),
            actions(views![found])
        ],
    )
}
