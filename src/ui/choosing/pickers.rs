//! The builder's questions in a dialog, for a sheet that is finished, typed or imported.

use std::sync::Arc;

use super::{Chooser, credit, with_content};
use crate::ui::prelude::*;
use crate::woin::StepKind;
use crate::woin::build::{self, ExploitList, ExploitPlace, Question};

/// What a dialog is choosing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Picker {
    #[default]
    Skill,
    Exploit,
    Shop,
    NewStep,
    /// The step at this position in the life path.
    Step(usize),
    /// Whatever the exploit at this place asks.
    Gifts(ExploitPlace),
}

pub fn picker(id: RecordId, first: Picker) -> View {
    with_content(move |content| {
        let (chooser, stage) = (Chooser::new(id, content), Local::new(first));
        stack(views![switch(move || *stage.get(), move |&now| chooser.pick(now, stage)), credit(), done_button()])
    })
}

pub(super) fn done_button() -> View {
    block("actions commit", views![button("Done", || app().close_dialog()).primary()])
}

impl Chooser {
    fn pick(self, now: Picker, stage: Local<Picker>) -> View {
        match now {
            Picker::Skill => self.question(Question::AddSkill, Some(Arc::new(|| app().offer_undo()))),
            Picker::Exploit => {
                let then = move || {
                    app().offer_undo();
                    let place =
                        ExploitPlace(ExploitList::Sheet, self.character.peek().exploits.len().saturating_sub(1));
                    if self.has_questions(place) {
                        stage.set(Picker::Gifts(place));
                    }
                };
                group(views![
                    self.left_open(move |place| stage.set(Picker::Gifts(place))),
                    self.question(Question::AddExploit, Some(Arc::new(then)))
                ])
            }
            Picker::Shop => self.shop(),
            Picker::NewStep => self.new_step(stage),
            Picker::Step(at) => self.step_on_a_sheet(at),
            Picker::Gifts(place) => self.gifts(place),
        }
    }

    pub fn has_questions(self, place: ExploitPlace) -> bool {
        !build::questions_from(&self.character.peek(), &self.content.peek(), place).is_empty()
    }

    pub(super) fn gifts(self, place: ExploitPlace) -> View {
        self.questions(self.read(move |it, content| build::questions_from(it, content, place)))
    }

    pub(super) fn step_on_a_sheet(self, at: usize) -> View {
        let is_counted = self.character.map(move |it| it.life_path.get(at).is_some_and(|step| step.counted));
        let words = "This is taken to be part of the typed scores already, so it adds nothing to them. Its row in Edit can change that.";
        let note = draw(move || hint(if *is_counted.get() { words } else { "" }));
        let left = self.character.map(move |it| it.life_path.get(at)?.still_to_choose());
        let reminder = draw(move || {
            left.get().map_or_else(nothing, |what| paragraph("warning", &format!("Still to choose below: {what}.")))
        });
        group(views![
            note,
            reminder,
            self.step(at, self.read(move |it, content| build::questions_of_step(it, content, at)))
        ])
    }

    fn new_step(self, stage: Local<Picker>) -> View {
        let kind = Local::new(self.character.peek().next_step_kind().index());
        let list = move |&kind: &usize| {
            let kind = StepKind::ALL[kind];
            let then = move || stage.set(Picker::Step(self.character.peek().last_recorded(kind)));
            self.question(Question::AddStep(kind), Some(Arc::new(then)))
        };
        stack(views![tabs(StepKind::LABELS, *kind), switch(move || *kind.get(), list)])
    }

    /// A way back to each exploit whose own choice was never made.
    pub(super) fn left_open(self, open: impl Fn(ExploitPlace) + Copy + Send + Sync + 'static) -> View {
        let (character, content) = (self.character.peek(), self.content.peek());
        let way = |question: Question| {
            let label = format!("Still to choose: {}", question.ask(&character, &content).title);
            button(&label, move || question.place().into_iter().for_each(open)).class("button gold").into()
        };
        actions(each(build::open_questions(&character, &content), way))
    }
}
