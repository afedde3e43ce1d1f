//! One step of the life path: the chosen heritage, origin or career with its questions, over the others.

use std::sync::Arc;

use super::Chooser;
use crate::browser::focus;
use crate::ui::prelude::*;
use crate::woin::build::{self, Question};

impl Chooser {
    /// `questions` are those that follow the step's own.
    pub fn step(self, at: usize, questions: Live<Vec<Question>>) -> View {
        let chosen = self.character.map(move |it| {
            it.life_path.get(at).map(|step| (step.name.clone(), step.source.clone())).unwrap_or_default()
        });
        let card = switch(
            move || chosen.cloned(),
            move |(name, _)| if name.is_empty() { nothing() } else { self.step_card(at, questions) },
        );
        let others = when(move || !chosen.get().0.is_empty(), || heading("Or choose another"));
        let to_the_card = || focus::bring_to_top(".chosen-step h2");
        stack(views![card, others, self.question(Question::Step(at), Some(Arc::new(to_the_card)))])
    }

    fn step_card(self, at: usize, questions: Live<Vec<Question>>) -> View {
        let step = self.character.map(move |it| it.life_path.get(at).cloned().unwrap_or_default());
        let gist = build::listing(&self.character.peek(), &self.content.peek(), at)
            .map(|it| it.gist.clone())
            .unwrap_or_default();
        let increases = draw(move || {
            let (step, power) = (step.get(), self.character.get().power);
            let chip =
                |(&it, by): (_, &Int<-99, 99>)| span("chip", &format!("{} {}", signed(by.get()), power.label_of(it)));
            block("chips", each(step.increases.iter(), chip))
        });
        let title = view! { <h2 tabindex="-1">{phrase(&step.peek().name)}</h2> }.erase();
        let takes_years = self.read(move |it, content| build::takes_years(it, content, at));
        let parts = views![
            block("step-head", views![title, increases, when(move || *takes_years.get(), move || self.years(at))]),
            hint(&gist),
            self.step_flag(at),
            self.questions(questions),
            draw(move || self.gifts_of(&step.get())),
        ];
        block("card chosen-step", parts)
    }

    fn step_flag(self, at: usize) -> View {
        let flagged = self.read(move |it, content| build::step_flag(it, content, at));
        draw(move || {
            let Some(offer) = flagged.cloned() else { return nothing() };
            let words = format!("{}: {}.", offer.name, offer.closed);
            let label = format!("allow {}", offer.name);
            let allow = move || {
                _ = self.run(&label, &|it, content, rng| Question::Step(at).overrule(it, content, &offer.key, rng))
            };
            banner("banner", &words, views![button("Allow it", allow)])
        })
    }

    /// A heritage's exploits, which all come with it.
    fn gifts_of(self, step: &crate::woin::Step) -> View {
        if step.kind != crate::woin::StepKind::Heritage || step.exploits.is_empty() {
            return nothing();
        }
        let line = |it: &crate::woin::Exploit| block("gift", views![span("name", &it.name), span("hint", &it.text)]);
        group(views![
            subheading("Comes with"),
            block("gifts", each(step.exploits.iter().filter(|it| it.granted_by.is_empty()), line))
        ])
    }

    fn years(self, at: usize) -> View {
        let listed = build::listing(&self.character.peek(), &self.content.peek(), at).unwrap_or_default().into_owned();
        let dice = &listed.years;
        let rolled = self.character.through(
            move |it| it.life_path.get(at).and_then(|step| step.years_rolled).map_or(0, Int::get),
            move |it, rolled| build::type_years_rolled(it, &self.content.peek(), at, rolled),
        );
        let years = self.character.map(move |it| it.life_path.get(at).map_or(0, |step| step.years.get()));
        let stretched = text(move || {
            if years.get() == rolled.get() { String::new() } else { format!("{} for this heritage", years.get()) }
        });
        let roll = move || _ = self.run("roll the years", &|it, content, rng| build::roll_years(it, content, at, rng));
        let again = if listed.rolls_its_years() {
            button("Roll", roll).name("Roll the years again").repeats().into()
        } else {
            nothing()
        };
        block(
            "years",
            views![
                span("hint", &format!("{dice} {}", if dice.trim() == "1" { "year" } else { "years" })),
                number_field("Years rolled", rolled, 0, 999).hide_label(),
                block("hint", views![stretched]),
                again
            ],
        )
    }
}
