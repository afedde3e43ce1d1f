//! The roller's controls for each kind of roll.

use super::roller::Roller;
use crate::dice::MAX_TARGET;
use crate::storage::Setting;
use crate::table::{Participant, Task, TaskKind};
use crate::ui::checks::start_task;
use crate::ui::prelude::*;
use crate::ui::woin::benchmark_field;
use crate::woin::{Basis, Check, ItemKind, Trade};

impl Roller {
    /// The common controls of this kind of roll, with the rare ones behind More.
    pub(super) fn options(self, basis: Basis) -> View {
        let (character, check, more) = (self.actor.character, self.check, Local::new(false));
        let target = check.via(|check| check.target.map(Int::get), Check::set_target);
        let mut common = Vec::new();
        common.extend(basis.takes_hook().then(|| switch_button("Hook", at!(check.hook))));
        common.push(draw(move || button("More", move || more.set(!*more.peek())).expanded(*more.get()).into()));
        common.extend(match basis {
            Basis::Attack => Some(
                optional_number_field("Defense", target, 0, MAX_TARGET).class("beside").placeholder("to hit").into(),
            ),
            _ => {
                basis.takes_target().then(|| benchmark_field(target, character.map(|it| it.house_rules.clone()), true))
            }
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
                    .filter(|gear| gear.kind == ItemKind::Gear && gear.is_in_use())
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
                    start_task(&Task::new(kind, vec![Participant::of(self.actor.id, check.peek().for_task())]))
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
            rare.insert(0, actions(buttons));
            rare.extend([fields(inputs), block("roll-chips", views![self.chips().positions(false)])]);
            stack(rare)
        };
        let deals_damage = move || check.get().chosen(&character.get()).is_ok_and(|it| it.deals_damage());
        let trade = when(move || basis == Basis::Attack && deals_damage(), move || self.trades());
        let chips = block("roll-chips", views![self.action_chips(), self.gear_chips(), self.chips().positions(true)]);
        group(views![
            chips,
            self.chips().remarks(),
            block("fields compact", common),
            when(move || *more.get(), rare),
            trade
        ])
    }

    fn trades(self) -> View {
        let (character, check) = (self.actor.character, self.check);
        let trades = Live::new(move || check.get().trades(&character.get()));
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
                .pressed(check.get().settled(&character.get()).traded.get() == bought)
                .into()
        };
        let traded =
            check.via(move |it| it.settled(&character.get()).traded.get(), |it, traded| it.traded = traded.into());
        let most = Live::new(move || (0, check.get().most_traded(&character.get())));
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
                true => stepper("Traded for damage", span("", "give a defense to see the best"), traded, most),
                false => choices(),
            },
        )
    }
}
