use std::sync::Arc;

use super::Player;
use super::ladder::ladder;
use crate::lucky::{Attempt, Difficulty, Footing, Game, Group, Meaning, Test, Using};
use crate::sheet::LogEntry;
use crate::storage::Setting;
use crate::ui::prelude::*;
use crate::ui::roller::{Dock, DockParts, build_chips};
use crate::ui::table::choose_challenge;

/// The ids of a game's values, with their names.
pub fn named(game: &Game, ids: &[RowId]) -> Vec<(RowId, String)> {
    ids.iter().map(|&id| (id, game.name_of(id).to_owned())).collect()
}

/// Tools, preparation and defaulting, each only where it applies.
pub fn aids(using: Place<Using>, footing: Live<Footing>, game: Live<Game>) -> View {
    let abilities = game.map(|game| game.traits(Group::Abilities).iter().map(|it| (it.id, it.name.clone())).collect());
    group(views![
        when(
            move || footing.get().may_default,
            move || optional_id_field("Default to", at!(using.default_to), "Nothing: unskilled", abilities)
        ),
        when(
            move || footing.get().unskilled,
            move || group(views![
                switch_button("Tools", at!(using.tools)),
                switch_button("Preparation", at!(using.preparation))
            ])
        ),
    ])
}

#[derive(Clone, Copy)]
pub struct Roller {
    /// `None` on an organisation's own sheet.
    player: Option<Player>,
    game: Live<Game>,
    test: Place<Test>,
    dock: Dock,
}

impl Roller {
    pub fn new(id: RecordId, player: Option<Player>, game: Live<Game>) -> Self {
        Self { player, game, test: Place::local(Test::default()), dock: Dock::new(id) }
    }

    /// A button that picks this value.
    pub fn loader(self, value: RowId, organisation: Option<RecordId>) -> Button {
        let load = move || {
            self.test.edit("", |test| test.using = Using { organisation, ..Using::value(value) });
            self.dock.fresh.set(false);
        };
        let using = &self.test.get().using;
        button("", load).pressed(using.value == Some(value) && using.organisation == organisation)
    }

    /// The character's own value that was tapped last.
    pub fn picked(self) -> Option<RowId> {
        let using = &self.test.get().using;
        using.value.filter(|_| using.organisation.is_none())
    }

    fn attempt(self, test: &Test) -> Result<Attempt, Refusal> {
        test.attempt(&self.game.get(), self.player.map(|it| it.character.get()).as_deref(), &*app().shelf.get())
    }

    fn roll(self, test: &Test) {
        let (attempt, game, typed) = (self.attempt(test), self.game.peek(), self.dock.typed_result());
        let name = attempt.as_ref().map_or("", |attempt| &attempt.name);
        let rolled = app().change(&format!("roll {name}"), |draft| {
            let attempt = attempt.clone()?;
            let mut entry =
                LogEntry::of_throw(&test.title(&attempt.name), attempt.throw(&typed, draft.rng)?, Some(test.clone()));
            if attempt.miracle {
                entry.detail += "; the storyteller decides what it means";
            }
            draft.rolls.push((self.dock.id, entry));
            if let Some((character, value)) = draft.shelf.lucky_mut(self.dock.id).zip(attempt.rolled) {
                character.mark_used(&game, value);
            }
            Ok(())
        });
        if rolled {
            self.dock.rolled();
        }
    }

    pub fn view(self) -> View {
        let Self { player, game, test, dock } = self;
        let attempt = Live::new(move || self.attempt(&test.get()).ok());
        let footing = Live::new(move || {
            test.get()
                .using
                .footing(&game.get(), player.map(|it| it.character.get()).as_deref(), &*app().shelf.get())
                .unwrap_or_default()
        });
        let so_far = draw(move || match self.attempt(&test.get()) {
            Ok(attempt) => group(views![
                build_chips(&attempt.shift),
                hint(if test.get().using.value.is_none() { "Tap a skill, an ability or a monitor value." } else { "" })
            ]),
            Err(refusal) => alert(&refusal.0),
        });
        let difficulty = test.via(
            |test| test.difficulty.key().to_owned(),
            |test, key| test.difficulty = Difficulty::named(&key).unwrap_or_default(),
        );
        let difficulties = footing.map(|footing| {
            Difficulty::ALL
                .iter()
                .map(|&it| (it.key().into(), format!("{} {}", it.label(), signed(footing.rules.shift(it)))))
                .collect()
        });
        let trumps = Live::new(move || {
            footing.get().rolled.map(|ours| named(&game.get(), &game.get().trumps_of(ours))).unwrap_or_default()
        });
        let picture = draw(move || {
            let (Some(attempt), log) = (&*attempt.get(), dock.log.get()) else { return nothing() };
            let throw = log.first().filter(|_| *dock.fresh.get()).and_then(|entry| entry.throw.as_ref());
            group(views![
                chance_line(attempt.chance(), "to pass", None),
                ladder(attempt, throw),
                hint(&player.map(|_| lucky_numbers(attempt)).unwrap_or_default())
            ])
        });
        let challenge = move || choose_challenge(player.map(|it| (it.id, Test::clone(&test.peek()))));
        let setup = views![
            block(
                "card-head",
                views![
                    draw(move || heading(&footing.get().rules.name())),
                    button("Clear", move || test.set(Test::default())).quiet()
                ]
            ),
            so_far,
            block(
                "fields",
                views![
                    block("wide", views![select("Difficulty", difficulty, difficulties)]),
                    when(
                        move || !trumps.get().is_empty(),
                        move || optional_id_field("Trumped by", at!(test.against), "Nothing", trumps)
                    ),
                    aids(at!(test.using), footing, game),
                ]
            ),
            int_stepper("Other shift", at!(test.shift)),
            actions(views![
                setting_switch(Setting::RealDice),
                player.map_or_else(nothing, |_| button("Start a challenge", challenge).into())
            ]),
            picture,
        ];
        dock.view(DockParts {
            setup,
            summary: attempt.map(move |attempt| {
                attempt
                    .as_ref()
                    .map(|it| (test.get().title(&it.name), format!("{} to pass", it.chance())))
                    .unwrap_or_default()
            }),
            dice: attempt.map(|attempt| attempt.as_ref().map(|it| it.scale.dice_name())),
            typed_fields: Box::new(move || {
                views![
                    text_field("Faces or total rolled", dock.typed)
                        .placeholder("4 3")
                        .on_enter(move || self.roll(&test.peek()))
                ]
            }),
            roll: Arc::new(move || self.roll(&test.peek())),
            again: Arc::new(move |entry| entry.test.iter().for_each(|test| self.roll(test))),
            follow_up: nothing(),
        })
    }
}

fn lucky_numbers(attempt: &Attempt) -> String {
    let numbers: Vec<String> = attempt.lucky_faces.iter().map(|faces| attempt.lucky.describe(faces)).collect();
    let effect = if attempt.lucky.meaning == Meaning::Critical { ", always passes" } else { "" };
    if numbers.is_empty() {
        "No Lucky Number for these dice. Pick one in Edit.".into()
    } else {
        format!("Lucky Number: {} ({}{effect}).", numbers.join(" or "), attempt.lucky_chance())
    }
}
