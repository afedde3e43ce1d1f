//! What is added to one roll, as chips.

use super::rule::rule_buttons;
use crate::ui::prelude::*;
use crate::woin::{Character, Check, ChosenAction, Maneuver, PositionOffer, RiderOffer};

pub fn chip(name: &str, figure: &str, on: bool, button: Button) -> Button {
    let face = views![span("", name), span("hint", figure)];
    button.content(face).name(format!("{name} {figure}").trim()).pressed(on)
}

/// A rider or a reaction. One that has served looks it, and can be taken all the same.
pub fn rider_chip(name: &str, offer: &RiderOffer, button: Button) -> View {
    let class = if offer.is_used && !offer.is_taken { "button used" } else { "button" };
    chip(name, &offer.figure, offer.is_taken, button).class(class).disabled(offer.is_closed && !offer.is_taken).into()
}

/// The chips of one character's check.
#[derive(Clone, Copy)]
pub struct Chips {
    pub character: Live<Character>,
    pub check: Place<Check>,
}

impl Chips {
    pub fn button(self, change: impl Fn(&mut Check) + Send + Sync + 'static) -> Button {
        button("", move || self.check.edit("", &change))
    }

    /// The exploits that could apply.
    pub fn situations(self) -> View {
        draw(move || {
            let check = self.check.get();
            group(each(check.situations_to_offer(&self.character.get()), |situation| {
                let (on, name) = (check.situations.contains(&situation.name), situation.name.clone());
                let toggle = self.button(move |check| check.switch_situation(&name));
                chip(&situation.name, &situation.gives, on, toggle).class("button pick").into()
            }))
        })
    }

    /// The `common` positions of this attack, or the others.
    pub fn positions(self, common: bool) -> View {
        draw(move || {
            let (character, check) = (self.character.get(), self.check.get());
            let one = |PositionOffer { position, name, dice, .. }| {
                let step = self.button(|check| check.step_position(position));
                chip(
                    name,
                    &signed(dice),
                    check.times(position) > 0,
                    if position.most > 1 { step.repeats() } else { step },
                )
                .into()
            };
            group(each(check.positions_to_offer(&character).into_iter().filter(|it| it.is_common == common), one))
        })
    }

    /// Follows the action that has been picked, if one has.
    fn of_action<T: Data>(self, read: fn(&ChosenAction) -> T) -> Live<T> {
        Live::new(move || {
            let (character, check) = (self.character.get(), self.check.get());
            let chosen = check.basis.uses_an_action().then(|| check.chosen(&character).ok()).flatten();
            chosen.as_ref().map(read).unwrap_or_default()
        })
    }

    /// What the attack can do in place of damage.
    pub fn maneuvers(self) -> View {
        let offers = self.of_action(|chosen| (chosen.maneuvers_to_offer(), chosen.maneuver));
        draw(move || {
            let (offers, picked) = &*offers.get();
            group(each(offers, |&maneuver: &Maneuver| {
                let pick = self.button(move |check| check.using.switch_maneuver(maneuver, &self.character.peek()));
                pick.content(views![span("", maneuver.label())]).pressed(*picked == Some(maneuver)).into()
            }))
        })
    }

    pub fn riders(self) -> View {
        let offers = self.of_action(|chosen| chosen.riders_to_offer());
        draw(move || {
            group(each(offers.get().iter(), |offer| {
                let key = offer.key;
                rider_chip(
                    &offer.name,
                    offer,
                    self.button(move |check| check.using.switch_rider(key, &self.character.peek())),
                )
            }))
        })
    }

    /// Each tap spends enough more to make the action stronger.
    pub fn more_points(self) -> View {
        let points =
            self.of_action(|it| it.step_in_points().map(|_| format!("{} {}", it.points, it.user.power.points())));
        draw(move || {
            let Some(points) = &*points.get() else { return nothing() };
            let step = self.button(move |check| check.using.step_points(&self.character.peek())).repeats();
            chip("Stronger", points, self.check.get().using.more_points.get() > 0, step).into()
        })
    }

    /// Its maneuver, riders, traits and conditions, each of which opens its rule, and why the turn may have no room for it.
    pub fn remarks(self) -> View {
        let remarks = self.of_action(|chosen| (chosen.rules(), chosen.warnings().join(". ")));
        draw(move || {
            let (rules, warnings) = &*remarks.get();
            group(views![rule_buttons(rules), paragraph("warning", warnings)])
        })
    }

    /// Each tap counts one more, up to `most`, and the next clears it.
    pub fn counting(self, name: &str, sign: i32, most: i32, count: fn(&mut Check) -> &mut Int<0, 99>) -> View {
        let now = count(&mut self.check.cloned()).get();
        let step = self.button(move |check| {
            *count(check) = if count(check).get() < most { count(check).get() + 1 } else { 0 }.into()
        });
        let figure = if now > 0 { signed(sign * now) } else { String::new() };
        chip(name, &figure, now > 0, step.repeats().disabled(most + now <= 0)).into()
    }
}
