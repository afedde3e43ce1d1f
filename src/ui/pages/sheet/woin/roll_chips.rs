//! The roller's chips. They clear once it is rolled.

use super::roller::Roller;
use crate::ui::prelude::*;
use crate::ui::woin::{Chips, chip};
use crate::woin::Check;

/// More would push the sheet off the screen. The rest are under More, and in Gear.
const GEAR_CHIPS: usize = 4;

impl Roller {
    pub(super) fn chips(self) -> Chips {
        let tapped = move |check: &mut Check, new: Check| {
            *check = new;
            self.dock.fresh.set(false);
        };
        Chips { character: **self.actor.character, check: self.check.via(Check::clone, tapped) }
    }

    pub(super) fn action_chips(self) -> View {
        let chips = self.chips();
        // Riders come and go with the maneuver, so they stand after it and move nothing under the finger.
        group(views![super::powers::whom_chip(self), chips.more_points(), chips.maneuvers(), chips.riders()])
    }

    /// Carried equipment whose quality changes a pool, and exploits that could apply.
    pub(super) fn gear_chips(self) -> View {
        let (character, chips) = (self.actor.character, self.chips());
        let useful = character.map(|it| {
            let useful = it.gear.iter().filter(|gear| gear.dice() != 0);
            useful.take(GEAR_CHIPS).cloned().collect::<Vec<_>>()
        });
        let gear = draw(move || {
            let check = self.check.get();
            group(each(useful.get().iter().filter(|_| check.is_of_attribute()), |gear| {
                let (id, dice) = (gear.id, signed(gear.dice()));
                let pick = chips.button(move |check| check.pick_gear(id));
                chip(or_else(&gear.name, "equipment"), &dice, check.row == Some(id), pick).into()
            }))
        });
        let sight = draw(move || match self.check.get() {
            check if check.basis.takes_hook() && character.get().state.is_blinded() => {
                chip("Needs sight", "", check.by_sight, chips.button(|check| check.by_sight = !check.by_sight)).into()
            }
            _ => nothing(),
        });
        group(views![gear, chips.situations(), sight])
    }

    /// On a phone, so that an ordinary roll never needs the roller opened.
    pub(super) fn phone_chips(self) -> View {
        let chips = self.chips();
        let counted = draw(move || {
            let (check, luck) = (self.check.get(), self.actor.character.get().luck_to_spend());
            let mut all = Vec::new();
            all.extend(check.basis.takes_luck().then(|| chips.counting("Luck", 1, luck, |check| &mut check.luck)));
            if check.basis.takes_hook() {
                all.extend([
                    chip("Hook", "", check.hook, chips.button(|check| check.hook = !check.hook)).into(),
                    chips.counting("Bonus", 1, 3, |check| &mut check.bonus),
                    chips.counting("Helpers", 1, 3, |check| &mut check.helpers),
                    chips.counting("Complications", -1, 5, |check| &mut check.complications),
                ]);
            }
            group(all)
        });
        let more = button("More…", move || self.dock.open.set(true));
        let all = views![self.action_chips(), self.gear_chips(), chips.positions(true), counted, more];
        group(views![block("roll-chips", all), chips.remarks()])
    }
}
