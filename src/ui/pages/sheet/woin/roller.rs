use std::sync::Arc;

use crate::dice::MAX_TARGET;
use crate::sheet::LogEntry;
use crate::storage::Setting;
use crate::table::{Participant, Task, TaskKind};
use crate::ui::checks::start_task;
use crate::ui::prelude::*;
use crate::ui::roller::{Dock, DockParts, build_chips};
use crate::ui::woin::{Who, benchmark_field, roll_check};
use crate::woin::{Attribute, Basis, Benchmark, Character, Check, Plan, Trade};

#[derive(Clone, Copy)]
pub struct Roller {
    pub who: Who,
    pub check: Local<Check>,
    dock: Dock,
    three_sixes: Local<bool>,
    /// The last check's target, which comes back after an attack.
    benchmark: Local<Option<i32>>,
}

impl Roller {
    pub fn new(who: Who) -> Self {
        let target = Some(who.character.peek().house_rules.target(Benchmark::Challenging).into());
        Self {
            who,
            check: Local::new(Check { target, ..Check::default() }),
            dock: Dock::new(who.id),
            three_sixes: Local::new(false),
            benchmark: Local::new(None),
        }
    }

    /// A tap on the sheet.
    pub fn tap(self, change: &dyn Fn(&mut Check)) {
        let before = self.check.peek();
        if !before.basis.is_combat() {
            self.benchmark.set(before.target.map(Int::get));
        }
        self.check.update(|check| {
            change(check);
            if before.basis.is_combat() && !check.basis.is_combat() {
                check.target = self.benchmark.peek().map(Int::from);
            }
        });
        self.dock.fresh.set(false);
    }

    /// A button that starts this kind of roll.
    pub fn loader(self, label: &str, basis: Basis, row: Option<RowId>) -> Button {
        let check = self.check.get();
        button(label, move || self.tap(&|check| check.switch_to(basis, row)))
            .pressed(check.basis == basis && check.row == row)
    }

    fn roll(self, check: &Check) {
        if roll_check(self.who, check, &self.dock.typed_result(), *self.three_sixes.peek()).is_some() {
            self.check.update(Check::after_rolling);
            self.three_sixes.set(false);
            self.dock.rolled();
        }
    }

    pub fn view(self) -> View {
        let (character, check, dock) = (self.who.character, self.check, self.dock);
        let plan = Live::new(move || character.get().plan(&check.get()).ok());
        let odds = plan.map(|plan| plan.as_ref().map(Plan::odds).unwrap_or_default());
        let basis = check.map(|check| check.basis);
        let summary = Live::new(move || match &*plan.get() {
            Some(plan) => (
                plan.title.clone(),
                plan.target
                    .map_or("no target".into(), |target| format!("{} against {target}", plan.chance(&odds.get()))),
            ),
            None => ("Tap an attribute".into(), "or an attack".into()),
        });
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
                .filter(|plan| plan.luck < character.get().luck_left())
                .and_then(Plan::chance_with_more_luck);
            more.map(|chance| format!("one more: {chance}")).unwrap_or_default()
        });
        let clear = button("Clear", move || self.tap(&|check| check.switch_to(Basis::Attribute, None))).quiet();
        let setup = views![
            block("card-head", views![draw(move || heading(basis.get().label())), clear]),
            draw(move || pool_so_far(&character.get(), &check.get())),
            when(move || basis.get().is_check(), move || int_stepper("Complications", at!(check.complications))),
            stepper("Luck dice", one_more, plain(at!(check.luck)), character.map(|it| (0, it.luck_left()))),
            switch(move || *basis.get(), move |&basis| self.options(basis)),
            chances,
        ];
        dock.view(DockParts {
            setup,
            summary,
            dice: plan.map(|plan| plan.as_ref().map(Plan::pool_in_words)),
            typed_fields: Box::new(move || {
                views![
                    text_field("Total rolled", *dock.typed).on_enter(move || self.roll(&check.peek())),
                    switch_button("Three sixes", *self.three_sixes)
                ]
            }),
            roll: Arc::new(move || self.roll(&check.peek())),
            again: Arc::new(move |entry| entry.check.iter().for_each(|check| self.roll(check))),
            follow_up: draw(move || {
                dock.log.get().first().filter(|entry| !entry.undone).map_or_else(nothing, |entry| self.follow_up(entry))
            }),
        })
    }

    /// The common controls of this kind of roll, with the rare ones behind More.
    fn options(self, basis: Basis) -> View {
        let (character, check, more) = (self.who.character, self.check, Local::new(false));
        let target =
            check.via(|check| check.target.map(Int::get), |check, target| check.target = target.map(Int::from));
        let mut common = Vec::new();
        common.extend(basis.takes_hook().then(|| switch_button("Hook", at!(check.hook))));
        common.push(draw(move || button("More", move || more.set(!*more.peek())).expanded(*more.get()).into()));
        common.extend(match basis {
            Basis::Attack => Some(
                optional_number_field("Defense", target, 0, MAX_TARGET).class("beside").placeholder("to hit").into(),
            ),
            _ => basis.takes_target().then(|| benchmark_field(target, character.map(|it| it.house_rules.clone()))),
        });
        let rare = move || {
            let mut rare = Vec::new();
            if basis.is_check() {
                rare.extend([
                    int_stepper("Bonus dice", at!(check.bonus)),
                    int_stepper("Helpers", at!(check.helpers)),
                    int_stepper("Opponent's Luck", at!(check.opposing_luck)),
                ]);
            }
            let gear = character.map(|it| {
                it.gear
                    .iter()
                    .map(|gear| {
                        (gear.id, format!("{} ({})", or_else(&gear.name, "unnamed"), signed(gear.quality.dice())))
                    })
                    .collect()
            });
            let mut inputs = Vec::new();
            inputs.extend(
                (basis == Basis::Attribute).then(|| optional_id_field("Equipment", at!(check.row), "None", gear)),
            );
            inputs.extend(basis.takes_hook().then(|| optional_number_field("Target", target, 0, MAX_TARGET).into()));
            let start = |kind: TaskKind| {
                button(kind.label(), move || {
                    start_task(&Task::new(kind, vec![Participant::of(self.who.actor, check.peek().for_task())]))
                })
                .into()
            };
            let mut buttons = views![setting_switch(Setting::RealDice)];
            buttons.extend(
                [TaskKind::Extended, TaskKind::Opposed, TaskKind::Contest]
                    .into_iter()
                    .filter(|_| basis.takes_hook())
                    .map(start),
            );
            rare.extend([fields(inputs), actions(buttons)]);
            stack(rare)
        };
        let trade = if basis == Basis::Attack { self.trades() } else { nothing() };
        group(views![block("fields compact", common), when(move || *more.get(), rare), trade])
    }

    fn trades(self) -> View {
        let (character, check) = (self.who.character, self.check);
        let trades = Live::new(move || character.get().trades(&check.get()));
        let option = move |trade: &Trade| {
            let (bought, expected) = (trade.damage_dice_bought, tenths(trade.expected_damage));
            let name = format!(
                "Trade for {bought}d6 more damage: {} to hit, {expected} expected{}",
                trade.to_hit,
                if trade.best { ", the best" } else { "" }
            );
            let face = views![span("hint", &format!("+{bought}d6")), span("name", &expected)];
            let pick = button("", move || check.update(|check| check.traded = bought.into())).content(face).name(&name);
            pick.class(if trade.best { "trade best" } else { "trade" })
                .pressed(check.get().traded.get() == bought)
                .into()
        };
        let most = Live::new(move || (0, character.get().most_traded(&check.get())));
        let choices = move || {
            draw(move || {
                group(views![
                    hint("Expected damage if you trade attack dice:"),
                    block("trades", each(trades.get().iter(), option))
                ])
            })
        };
        switch(
            move || trades.get().is_empty(),
            move |no_trades| match no_trades {
                true => stepper(
                    "Traded for damage",
                    span("", "give a defense to see the best"),
                    plain(at!(check.traded)),
                    most,
                ),
                false => choices(),
            },
        )
    }

    fn follow_up(self, entry: &LogEntry) -> View {
        let (id, roll) = (self.who.id, entry.id);
        let mut buttons = Vec::new();
        if let Some(attack) = entry.check.clone().filter(|check| check.basis == Basis::Attack && !entry.failed) {
            buttons.push(button("Now the damage", move || self.tap(&|check| *check = attack.damage_roll())).into());
        }
        if entry.critical && !entry.luck_taken {
            let take = move || {
                self.who.character.edit("take a critical's Luck die", Character::gain_luck);
                app().update(|library| library.amend_roll(id, roll, &|entry| entry.luck_taken = true));
            };
            buttons.push(button("No obvious effect? Take a Luck die", take).class("button gold").into());
        }
        actions(buttons)
    }

    pub fn tap_attribute(self, attribute: Attribute) {
        self.tap(&|check| check.pick_attribute(attribute));
    }
}

fn pool_so_far(character: &Character, check: &Check) -> View {
    let flat = |plan: &Plan| if plan.flat.parts().is_empty() { nothing() } else { build_chips(&plan.flat) };
    match (character.gather(check), character.plan(check)) {
        (Ok(plan), rollable) => {
            group(views![build_chips(&plan.dice), flat(&plan), alert(&rollable.err().unwrap_or_default().0)])
        }
        (Err(refusal), _) => hint(&refusal.0),
    }
}
