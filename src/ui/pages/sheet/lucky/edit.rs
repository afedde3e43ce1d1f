use std::sync::Arc;

use super::game_field::game_field;
use super::points::point_buy;
use crate::lucky::{Award, Background, DIE_COLOURS, Group, LuckyNumber, ScaleRules};
use crate::storage::{Named, Record};
use crate::ui::lucky::{Player, equipment, track_stepper};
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
                surprise(player),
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
        card(
            "Weapons and armor",
            equipment(*character, game, move |row, name| name_field("Weapon name", id, Named::Weapon(row), *name))
        ),
        memberships(player),
        block(
            "card",
            views![
                text_area("Notes", at!(character.notes)),
                disclosure("Correct the ledger", false, views![ledger(player)])
            ]
        ),
    ])
}

fn ledger(Player { character, .. }: Player) -> View {
    let lines = at!(character.ledger);
    editable_list(ListParts {
        noun: "ledger entry",
        ids: row_ids(lines),
        fields: Box::new(move |id| {
            let line = lines.row(id);
            let award = character
                .through(move |it| it.ledger.row(id).cloned().unwrap_or_default(), |it, line| it.correct_award(line));
            let note = text_field("For", at!(line.note));
            match line.peek().raised {
                Some(_) => views![
                    note,
                    draw(move || span("hint", &format!("A raise, for {} experience", -line.get().amount.get())))
                ],
                None => views![note, choice_field("Kind", at!(award.points)), int_field("Points", at!(award.amount))],
            }
        }),
        add: Box::new(move |label| lines.edit(label, |lines| lines.push(Award::default()))),
        remove: Arc::new(move |id, label| _ = character.try_edit(label, |it| it.remove_award(id))),
        swap: None,
    })
}

fn surprise(Player { character, game, .. }: Player) -> View {
    // Only a name that it gave is its to change.
    let given = Local::new(None::<String>);
    let spend = move || {
        let name = character.peek().name.clone();
        let is_typed = !name.trim().is_empty() && Option::as_ref(&given.peek()) != Some(&name);
        let surprised = character.roll("Surprise me", |it, tray| {
            if !is_typed {
                it.name.clear();
            }
            it.surprise(&game.peek(), tray.rng)
        });
        if surprised {
            given.set((!is_typed).then(|| character.peek().name.clone()));
            app().say_with_undo(&format!("{}'s points are spent.", character.peek().name));
        }
    };
    let offer = move || {
        block(
            "actions unbroken",
            views![span("hint grow", "Spend the points below, or let chance do it."), button("Surprise me", spend)],
        )
    };
    when(move || character.get().is_new(), offer)
}

fn lucky_numbers(player: Player) -> View {
    let Player { character, game, .. } = player;
    let numbers = at!(character.lucky_numbers);
    let for_dice = move |rules: &ScaleRules| {
        let rules = Local::new(rules.clone());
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
            parts.push(problem(move || character.get().lucky_number_problem(&game.get(), &rules.get(), id)));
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
    let sets = switch(
        move || game.get().dice_sets().into_iter().cloned().collect::<Vec<_>>(),
        move |sets| group(each(sets, for_dice)),
    );
    card("Lucky Number", views![meaning, sets])
}

fn memberships(player: Player) -> View {
    let character = player.character;
    let organisations = app().shelf.map(move |shelf| {
        let character = character.get();
        let suits = |record: &&Arc<Record>| {
            record.game() == Some(character.game) || character.organisations.contains(&record.id)
        };
        let open = shelf.all().filter(|it| shelf.organisation(it.id).is_some()).filter(suits);
        by_name(open).into_iter().map(|(id, _)| id).collect::<Vec<_>>()
    });
    let membership = move |id: RecordId| {
        let belongs =
            character.via(move |it| it.organisations.contains(&id), move |it, belongs| it.set_membership(id, belongs));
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
