use std::sync::Arc;

use crate::lucky::{Attempt, ChosenValue, Difficulty, Game, Meaning, Test, Using};
use crate::sheet::Repeat;
use crate::storage::{Draft, Setting};
use crate::table::roll_test;
use crate::ui::checks::choose_challenge;
use crate::ui::lucky::{Player, aids, difficulty_chips, faces_field, ladder, named};
use crate::ui::prelude::*;
use crate::ui::roller::{Dock, DockParts, build_chips};

#[derive(Clone, Copy)]
pub struct Roller {
    /// `None` on an organisation's own sheet.
    player: Option<Player>,
    game: Live<Game>,
    test: Local<Test>,
    /// The same, without an aspect of an organisation that they have left.
    loaded: Live<Test>,
    pub(super) dock: Dock,
    write: Write,
}

/// Makes one undo step, and says whether it could.
type Write = fn(&str, &mut dyn FnMut(&mut Draft) -> Result<(), Refusal>) -> bool;

impl Roller {
    pub fn new(id: RecordId, player: Option<Player>, game: Live<Game>) -> Self {
        let test = Local::new(Test::default());
        let loaded = test.map(move |test| match test.using.organisation.zip(player) {
            Some((id, player)) if !player.character.get().organisations.contains(&id) => {
                Test { using: Using::default(), ..test.clone() }
            }
            _ => test.clone(),
        });
        Self { player, game, test, loaded, dock: Dock::new(id), write: |label, work| app().change(label, work) }
    }

    /// A copy's rolls go through its table.
    pub fn of_a_copy(player: Player) -> Self {
        let write: Write = |label, work| app().change_cast(label, &mut |_, draft| work(draft));
        Self { write, ..Self::new(player.id, Some(player), player.game) }
    }

    /// A button that picks this value.
    pub fn loader(self, value: RowId, organisation: Option<RecordId>) -> Button {
        let load = move || {
            self.test.update(|test| (test.using, test.against) = (Using { organisation, ..Using::value(value) }, None));
            self.dock.fresh.set(false);
        };
        let using = &self.test.get().using;
        button("", load).pressed(using.value == Some(value) && using.organisation == organisation)
    }

    fn attempt(self, test: &Test) -> Result<Attempt, Refusal> {
        test.attempt(&self.game.get(), self.player.map(|it| it.character.get()).as_deref(), &*app().shelf.get())
    }

    fn chosen_value(self) -> ChosenValue {
        let character = self.player.map(|it| it.character.get());
        self.loaded
            .get()
            .using
            .chosen_value(&self.game.get(), character.as_deref(), &*app().shelf.get())
            .unwrap_or_default()
    }

    fn roll(self, test: &Test) {
        let (id, typed) = (self.dock.id, self.dock.typed_result());
        let rolled = (self.write)(&format!("roll {}", self.attempt(test).unwrap_or_default().name), &mut |draft| {
            let entry = roll_test(&mut draft.shelf, id, test, &typed, draft.rng)?;
            draft.rolls.push((id, entry));
            Ok(())
        });
        if rolled {
            self.dock.rolled();
        }
    }

    pub fn view(self) -> View {
        let Self { loaded: test, dock, .. } = self;
        let attempt = Live::new(move || self.attempt(&test.get()).ok());
        let summary =
            move |attempt: &Attempt| (test.get().title(&attempt.name), format!("{} to pass", attempt.chance()));
        let roll = move || self.roll(&test.peek());
        dock.view(DockParts {
            setup: self.setup(attempt),
            summary: attempt.map(move |attempt| attempt.as_ref().map(summary).unwrap_or_default()),
            dice: attempt.map(|attempt| attempt.as_ref().map(|it| it.scale.dice_name())),
            typed_fields: Box::new(move || {
                let field = move |typed| text_field("Faces or total rolled", typed).on_enter(roll);
                views![faces_field(attempt.map(|it| it.clone().unwrap_or_default()), *dock.typed, field, roll)]
            }),
            roll: Arc::new(roll),
            again: Arc::new(move |entry| {
                if let Some(Repeat::Test(test)) = &entry.again {
                    self.test.set(test.clone());
                    self.dock.roll_again(&|| self.roll(test));
                }
            }),
            follow_up: nothing(),
        })
    }

    fn setup(self, attempt: Live<Option<Attempt>>) -> Vec<View> {
        let (test, chosen) = (self.test, Live::new(move || self.chosen_value()));
        let clear = button("Clear", move || test.set(Test::default())).quiet();
        let challenge = |player: Player| {
            button("Start a challenge", move || choose_challenge(vec![player.id], Test::clone(&self.loaded.peek())))
                .into()
        };
        views![
            block("card-head", views![draw(move || heading(&chosen.get().rules.name())), clear]),
            draw(move || self.shift_so_far()),
            self.circumstances(chosen),
            int_stepper("Other shift", at!(test.shift)),
            actions(views![setting_switch(Setting::RealDice), self.player.map_or_else(nothing, challenge)]),
            draw(move || attempt.get().as_ref().as_ref().map_or_else(nothing, |attempt| self.picture(attempt))),
        ]
    }

    /// On a phone, so that an ordinary roll never needs the roller opened.
    pub fn phone_chips(self) -> View {
        let chosen = self.test.via(
            |test| test.difficulty,
            move |test, difficulty| {
                test.difficulty = difficulty;
                self.dock.fresh.set(false);
            },
        );
        difficulty_chips(chosen, Live::new(move || self.chosen_value().rules))
    }

    fn shift_so_far(self) -> View {
        let test = self.loaded.get();
        let prompt = if test.using.value.is_none() { "Tap a skill, an ability or a monitor value." } else { "" };
        match self.attempt(&test) {
            Ok(attempt) => group(views![build_chips(&attempt.shift), hint(prompt)]),
            Err(refusal) => alert(&refusal.0),
        }
    }

    /// The difficulty, and trumps and aids where they apply.
    fn circumstances(self, chosen: Live<ChosenValue>) -> View {
        let Self { game, test, .. } = self;
        let difficulty = test.via(
            |test| test.difficulty.key().to_owned(),
            |test, key| test.difficulty = Difficulty::named(&key).unwrap_or_default(),
        );
        let difficulties = chosen.map(|chosen| {
            let option =
                |&it: &Difficulty| (it.key().into(), format!("{} {}", it.label(), signed(chosen.rules.shift(it))));
            Difficulty::ALL.iter().map(option).collect()
        });
        let trumps = Live::new(move || {
            chosen.get().rolled.map(|ours| named(&game.get(), &game.get().trumps_of(ours))).unwrap_or_default()
        });
        let against = test.via(
            move |test| test.against.filter(|id| trumps.get().iter().any(|(trump, _)| trump == id)),
            |test, id| test.against = id,
        );
        fields(views![
            block("wide", views![select("Difficulty", difficulty, difficulties)]),
            when(move || !trumps.get().is_empty(), move || optional_id_field("Trumped by", against, "Nothing", trumps)),
            aids(at!(test.using), chosen, game),
        ])
    }

    /// The chance, and the ladder with the latest throw on it.
    fn picture(self, attempt: &Attempt) -> View {
        let log = self.dock.log.get();
        let throw = log.first().filter(|_| *self.dock.fresh.get()).and_then(|entry| entry.throw());
        group(views![
            chance_line(attempt.chance(), "to pass", None),
            ladder(attempt, throw),
            hint(&self.player.map(|_| lucky_numbers(attempt)).unwrap_or_default())
        ])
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
