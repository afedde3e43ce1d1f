//! What is added to one roll, as chips. They clear once it is rolled.

use super::roller::Roller;
use crate::ui::prelude::*;
use crate::woin::content::positions::Position;
use crate::woin::{Basis, Check};

/// More would push the sheet off the screen. The rest are under More, and in Gear.
const GEAR_CHIPS: usize = 4;

fn chip(name: &str, figure: &str, on: bool, button: Button) -> Button {
    let face = views![span("", name), span("hint", figure)];
    button.content(face).name(format!("{name} {figure}").trim()).pressed(on)
}

impl Roller {
    fn chip_for(self, change: impl Fn(&mut Check) + Send + Sync + 'static) -> Button {
        button("", move || self.tap(&change))
    }

    /// Carried equipment whose quality changes a pool, and exploits that could apply.
    pub(super) fn gear_chips(self) -> View {
        let useful = self.who.character.map(|it| {
            let useful = it.gear.iter().filter(|gear| !gear.left_behind && gear.quality.dice() != 0);
            useful.take(GEAR_CHIPS).cloned().collect::<Vec<_>>()
        });
        draw(move || {
            let check = self.check.get();
            let mut chips = Vec::new();
            for gear in useful.get().iter().filter(|_| check.basis == Basis::Attribute && check.power.is_none()) {
                let (id, dice) = (gear.id, signed(gear.quality.dice()));
                let pick = self.chip_for(move |check| check.pick_gear(id));
                chips.push(chip(or_else(&gear.name, "equipment"), &dice, check.row == Some(id), pick).into());
            }
            for situation in self.who.character.get().situations_for(&check) {
                let (on, name) = (check.situations.contains(&situation.name), situation.name.clone());
                let toggle = self.chip_for(move |check| check.switch_situation(&name));
                chips.push(chip(&situation.name, &situation.gives, on, toggle).class("button pick").into());
            }
            if check.basis.takes_hook() && self.who.character.get().is_blinded() {
                let toggle = self.chip_for(|check| check.by_sight = !check.by_sight);
                chips.push(chip("Needs sight", "", check.by_sight, toggle).into());
            }
            group(chips)
        })
    }

    /// The `common` positions of this attack, or the others.
    pub(super) fn position_chips(self, common: bool) -> View {
        draw(move || {
            let (character, check) = (self.who.character.get(), self.check.get());
            let one = |(position, _): (&'static Position, bool)| {
                let (times, step) = (check.times(position), self.chip_for(|check| check.step_position(position)));
                let (name, dice) = (character.position_name(position, &check), signed(position.dice * times.max(1)));
                chip(name, &dice, times > 0, if position.most > 1 { step.repeats() } else { step }).into()
            };
            group(each(character.positions_for(&check).into_iter().filter(|(_, is)| *is == common), one))
        })
    }

    /// Each tap counts one more, up to `most`, and the next clears it.
    fn counting_chip(self, name: &str, sign: i32, most: i32, count: fn(&mut Check) -> &mut Int<0, 99>) -> View {
        let now = count(&mut self.check.cloned()).get();
        let step = self.chip_for(move |check| {
            *count(check) = if count(check).get() < most { count(check).get() + 1 } else { 0 }.into()
        });
        chip(
            name,
            &if now > 0 { signed(sign * now) } else { String::new() },
            now > 0,
            step.repeats().disabled(most + now == 0),
        )
        .into()
    }

    /// On a phone, so that an ordinary roll never needs the roller opened.
    pub(super) fn phone_chips(self) -> View {
        let counted = draw(move || {
            let (check, luck) = (self.check.get(), self.who.character.get().luck_to_spend());
            let mut chips = Vec::new();
            chips
                .extend(check.basis.takes_luck().then(|| self.counting_chip("Luck", 1, luck, |check| &mut check.luck)));
            if check.basis.takes_hook() {
                chips.extend([
                    chip("Hook", "", check.hook, self.chip_for(|check| check.hook = !check.hook)).into(),
                    self.counting_chip("Bonus", 1, 3, |check| &mut check.bonus),
                    self.counting_chip("Helpers", 1, 3, |check| &mut check.helpers),
                    self.counting_chip("Complications", -1, 5, |check| &mut check.complications),
                ]);
            }
            group(chips)
        });
        let more = button("More…", move || self.dock.open.set(true));
        block("roll-chips", views![self.gear_chips(), self.position_chips(true), counted, more])
    }
}
