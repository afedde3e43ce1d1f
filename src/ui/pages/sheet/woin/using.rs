//! Picking an action. An attack or a check loads the roller, and anything else is done at once if it has nothing to ask.

use super::roller::Roller;
use crate::ui::prelude::*;
use crate::ui::roller::uses_real_dice;
use crate::ui::woin::{Chips, by_hand, use_at_once};
use crate::woin::{ActionOffer, Basis, Check, Targets};

impl Roller {
    /// One that is closed says why.
    pub(super) fn pick(self, offer: &ActionOffer) {
        if offer.closed.is_empty() { self.start(&offer.check) } else { app().say(&offer.closed) }
    }

    pub(super) fn start(self, action: &Check) {
        if action.basis != Basis::Use {
            self.tap(&|check| check.switch_to_action(action));
            // On a phone a long list can push its chips off the screen.
            return crate::browser::focus::reveal(".phone .roll-chips > :first-child".into());
        }
        let character = self.actor.character.peek();
        let has_dice = action.damage_roll().plan(&character).is_ok();
        let has_a_choice =
            action.chosen(&character).is_ok_and(|it| it.targets() == Targets::Anyone || it.step_in_points().is_some());
        if has_a_choice || (has_dice && uses_real_dice()) {
            let title = action.gather(&character).map(|plan| plan.title).unwrap_or_default();
            let (roller, action) = (self, action.clone());
            app().open_dialog(&title, move || {
                let action = action.clone();
                later!(use_form, roller: Roller, action: Check)
            });
        } else {
            self.use_now(action, "");
        }
    }

    fn use_now(self, action: &Check, typed: &str) {
        if use_at_once(self.actor, action, typed) {
            self.dock.rolled();
        }
    }
}

fn use_form(roller: Roller, action: Check) -> View {
    let (character, check, typed) = (roller.actor.character, Local::new(action), Local::new(String::new()));
    let about = draw(move || {
        let (character, check) = (character.get(), check.get());
        let Ok(chosen) = check.chosen(&character) else { return nothing() };
        group(views![paragraph("lead", &check.does_in_words(&chosen)), by_hand(&chosen.by_hand())])
    });
    let go = move |label: &str, on_another: bool| {
        button(label, move || {
            check.update(|check| check.using.on_another = on_another);
            roller.use_now(&check.peek(), &typed.peek());
        })
        .primary()
    };
    let is_for_anyone = check.peek().chosen(&character.peek()).is_ok_and(|it| it.targets() == Targets::Anyone);
    let has_dice = move || uses_real_dice() && check.get().damage_roll().plan(&character.get()).is_ok();
    group(views![
        about,
        block("roll-chips", views![Chips { character: **character, check: *check }.more_points()]),
        when(has_dice, move || text_field("Total rolled", *typed).number_pad().into()),
        actions(if is_for_anyone {
            views![go("On myself", false), go("On someone else", true)]
        } else {
            views![go("Use", false)]
        }),
    ])
}
