//! Spending XP, through the builder's own questions.

use std::sync::Arc;

use super::pickers::done_button;
use super::{Chooser, credit, with_content};
use crate::ui::prelude::*;
use crate::ui::woin::health_reroll;
use crate::woin::build::{self, ExploitList, ExploitPlace, Payment, Question};

/// What the last purchase has left to choose.
#[derive(Clone, Copy, Default, PartialEq)]
enum Bought {
    #[default]
    Nothing,
    Grade(usize),
    Exploit(ExploitPlace),
}

/// `first_tab` is 0 for a grade, then an attribute, a skill and an exploit.
pub fn advancing(id: RecordId, first_tab: usize) -> View {
    with_content(move |content| {
        let (chooser, bought, tab) = (Chooser::new(id, content), Local::new(Bought::Nothing), Local::new(first_tab));
        // Undo can take the purchase away from under its questions.
        let stage = chooser.character.map(move |it| match *bought.get() {
            Bought::Grade(at) if at >= it.life_path.len() => Bought::Nothing,
            Bought::Exploit(ExploitPlace(ExploitList::Line(at), _)) if at >= it.xp.len() => Bought::Nothing,
            bought => bought,
        });
        let standing = chooser
            .character
            .map(|it| format!("{} XP to spend, at grade {}.", it.xp_left(), it.explain_grade().value()));
        let body = switch(
            move || *stage.get(),
            move |&stage| match stage {
                Bought::Nothing => chooser.purchases(tab, bought),
                Bought::Grade(at) => chooser.step_on_a_sheet(at),
                Bought::Exploit(place) => chooser.gifts(place),
            },
        );
        stack(views![
            draw(move || paragraph("name", &standing.get())),
            chooser.ageing(),
            health_reroll(*chooser.character),
            body,
            credit(),
            done_button()
        ])
    })
}

impl Chooser {
    fn purchases(self, tab: Local<usize>, bought: Local<Bought>) -> View {
        let after_exploit = move || {
            self.tell_of_purchase();
            let place = ExploitPlace(ExploitList::Line(self.character.peek().xp.len().saturating_sub(1)), 0);
            bought.set(if self.has_questions(place) { Bought::Exploit(place) } else { Bought::Nothing });
        };
        let list = move |tab: &usize| match tab {
            0 => self.grades(bought),
            1 => self.question(Question::BuyAttribute, Some(Arc::new(move || self.tell_of_purchase()))),
            2 => self.question(Question::BuySkill, Some(Arc::new(move || self.tell_of_purchase()))),
            _ => self.question(Question::BuyExploit, Some(Arc::new(after_exploit))),
        };
        stack(views![
            self.left_open(move |place| bought.set(Bought::Exploit(place))),
            tabs(&["Grade", "Attribute", "Skill", "Exploit"], *tab),
            switch(move || *tab.get(), list),
        ])
    }

    fn grades(self, bought: Local<Bought>) -> View {
        let payment = Local::new(Payment::Xp);
        let way = move |(way, label): (Payment, String)| {
            button(&label, move || payment.set(way)).pressed(*payment.get() == way).into()
        };
        let cost = self.character.map(|it| it.next_grade_cost());
        let ways = draw(move || {
            actions(each(
                [(Payment::Xp, format!("Pay {} XP", cost.get())), (Payment::Years, "Pay in years".into())],
                way,
            ))
        });
        let then = move || {
            self.tell_of_purchase();
            bought.set(Bought::Grade(self.character.peek().life_path.len().saturating_sub(1)));
            crate::browser::focus::bring_to_top(".chosen-step h2");
        };
        stack(views![
            ways,
            switch(
                move || *payment.get(),
                move |&payment| self.question(Question::BuyGrade(payment), Some(Arc::new(then)))
            )
        ])
    }

    fn tell_of_purchase(self) {
        let it = self.character.peek();
        let line = it.xp.last().map(|line| line.in_words(&it)).unwrap_or_default();
        app().say_with_undo(&format!(
            "{} gains {line}. {} XP left.",
            or_else(&it.name, "This character"),
            it.xp_left()
        ));
    }

    /// Years that were paid can carry a character into another band, which is the player's to accept.
    fn ageing(self) -> View {
        let due = self.read(build::band_reached);
        draw(move || {
            let Some(band) = *due.get() else { return nothing() };
            let accept = move || self.character.edit("grow older", |it| build::grow_into(it, band));
            let words = format!(
                "By their years they are now {}. Any age exploit of the last band is lost, and Edit offers the new ones.",
                band.key()
            );
            banner("banner", &words, views![button(&format!("Become {}", band.key()), accept)])
        })
    }
}
