use std::sync::Arc;

use crate::dice::Odds;
use crate::ui::prelude::*;
use crate::ui::roller::{Dock, DockParts, build_chips};
use crate::ui::woin::{Actor, real_dice_fields, roll_check};
use crate::woin::{ActionOffer, Attribute, Basis, Character, Check, Plan};

#[derive(Clone, Copy)]
pub struct Roller {
    pub actor: Actor,
    pub check: Local<Check>,
    pub(super) dock: Dock,
    pub(super) offers: Live<Vec<ActionOffer>>,
    three_sixes: Local<bool>,
}

impl Roller {
    pub fn new(actor: Actor) -> Self {
        let offers = actor.character.map(|it| [ActionOffer::at_turn_start(it), ActionOffer::all(it)].concat());
        Self {
            actor,
            offers,
            check: Local::new(Check::default()),
            dock: Dock::new(actor.id),
            three_sixes: Local::new(false),
        }
    }

    /// A tap on the sheet.
    pub fn tap(self, change: &dyn Fn(&mut Check)) {
        self.check.update(change);
        self.dock.fresh.set(false);
    }

    /// A button that starts this kind of roll.
    pub fn loader(self, label: &str, basis: Basis, row: Option<RowId>) -> Button {
        let check = self.check.get();
        button(label, move || self.tap(&|check| check.switch_to(basis, row)))
            .pressed(check.basis == basis && check.row == row)
    }

    fn roll(self) {
        if roll_check(self.actor, &self.check.peek(), &self.dock.typed_result(), *self.three_sixes.peek()).is_some() {
            self.check.update(Check::after_rolling);
            self.three_sixes.set(false);
            self.dock.rolled();
        }
    }

    pub(super) fn again(self, logged: &Check) {
        if logged.basis == Basis::Use {
            return self.start(logged);
        }
        self.check.set(logged.repeated(&self.actor.character.peek()));
        self.dock.roll_again(&|| self.roll());
    }

    pub fn view(self) -> View {
        let (character, check, dock) = (self.actor.character, self.check, self.dock);
        let plan = Live::new(move || check.get().plan(&character.get()).ok());
        let odds = plan.map(|plan| plan.as_ref().map(Plan::odds).unwrap_or_default());
        let basis = check.map(|check| check.basis);
        let summary = Live::new(move || summary(&character.get(), &check.get(), &odds.get()));
        let chances = draw(move || {
            let (Some(plan), odds) = (&*plan.get(), odds.get()) else { return nothing() };
            let what = if plan.basis == Basis::Attack { "to hit" } else { "to succeed" };
            group(views![
                plan.target.map_or_else(nothing, |_| chance_line(plan.chance(&odds), what, odds.critical)),
                chart(&odds)
            ])
        });
        let one_more = text(move || {
            let more = plan
                .get()
                .as_ref()
                .as_ref()
                .filter(|plan| plan.luck < character.get().luck_to_spend())
                .and_then(Plan::chance_with_more_luck);
            more.map(|chance| format!("one more: {chance}")).unwrap_or_default()
        });
        let clear = button("Clear", move || self.tap(&|check| *check = Check::default())).quiet();
        let setup = views![
            block("card-head", views![draw(move || heading(basis.get().label())), clear]),
            draw(move || pool_so_far(&character.get(), &check.get())),
            when(move || basis.get().is_check(), move || int_stepper("Complications", at!(check.complications))),
            stepper("Luck dice", one_more, plain(at!(check.luck)), character.map(|it| (0, it.luck_to_spend()))),
            switch(move || *basis.get(), move |&basis| self.options(basis)),
            chances,
        ];
        dock.view(DockParts {
            setup,
            summary,
            dice: plan.map(|plan| plan.as_ref().map(Plan::pool_in_words)),
            typed_fields: Box::new(move || {
                real_dice_fields(
                    dock,
                    self.three_sixes,
                    move || self.roll(),
                    move || plan.cloned().map(|plan| plan.pool),
                )
            }),
            roll: Arc::new(move || self.roll()),
            again: Arc::new(move |entry| entry.check().into_iter().for_each(|check| self.again(check))),
            follow_up: self.follow_ups(),
        })
    }

    pub fn tap_attribute(self, attribute: Attribute) {
        self.tap(&|check| check.pick_attribute(attribute));
    }
}

/// The closed bar's two lines: every die in the pool, and then its chance or why it cannot be rolled.
fn summary(character: &Character, check: &Check, odds: &Odds) -> (String, String) {
    let named = |plan: &Plan| match check.is_of_attribute() && !check.recovers_power {
        true => plan.sources(),
        false => format!("{}: {}", plan.title, plan.sources()),
    };
    match (check.plan(character), check.gather(character)) {
        (Ok(plan), _) => {
            let chance = plan.target.map(|target| format!("{} against {target}", plan.chance(odds)));
            let chance = chance.unwrap_or(if check.basis.takes_target() { "no target".into() } else { String::new() });
            let notes = [
                Some(chance),
                Some(Check { luck: 0.into(), ..check.clone() }.cost_in_words(character)),
                check.caution(character),
            ];
            (named(&plan), notes.into_iter().flatten().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", "))
        }
        (Err(refusal), Ok(plan)) => (named(&plan), refusal.0),
        _ if check.is_of_attribute() => ("Tap an attribute".into(), "or an attack".into()),
        (Err(refusal), _) => ("Nothing to roll".into(), refusal.0),
    }
}

fn pool_so_far(character: &Character, check: &Check) -> View {
    let flat = |plan: &Plan| if plan.flat.parts().is_empty() { nothing() } else { build_chips(&plan.flat) };
    match (check.gather(character), check.plan(character)) {
        (Ok(plan), rollable) => {
            let caution = check.caution(character).map(|it| format!("This is rolled {it}.")).unwrap_or_default();
            let refusal = rollable.err().unwrap_or_default();
            group(views![build_chips(&plan.dice), flat(&plan), alert(&refusal.0), paragraph("warning", &caution)])
        }
        (Err(refusal), _) => hint(&refusal.0),
    }
}
