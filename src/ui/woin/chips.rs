//! What is added to one roll, as chips.

use crate::ui::prelude::*;
use crate::woin::Position;
use crate::woin::{Character, Check};

pub fn chip(name: &str, figure: &str, on: bool, button: Button) -> Button {
    let face = views![span("", name), span("hint", figure)];
    button.content(face).name(format!("{name} {figure}").trim()).pressed(on)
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
            let one = |(position, _): (&'static Position, bool)| {
                let (times, step) = (check.times(position), self.button(|check| check.step_position(position)));
                let (name, dice) = (
                    position.name_for(&character, &check),
                    signed(position.dice_for(&character, &check) * times.max(1)),
                );
                chip(name, &dice, times > 0, if position.most > 1 { step.repeats() } else { step }).into()
            };
            group(each(check.positions_to_offer(&character).into_iter().filter(|(_, is)| *is == common), one))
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
