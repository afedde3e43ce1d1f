//! What the character can do now. An attack or a check loads the roller, and anything else is done when it is tapped.

use super::pack::supply;
use super::roller::Roller;
use crate::ui::prelude::*;
use crate::ui::roller::uses_real_dice;
use crate::ui::woin::{Chips, by_hand, roll_check};
use crate::woin::{ActionOffer, Basis, Check, Holder, Targets, Usualness};

/// Those that `picks` takes, each as a line.
pub fn action_lines(roller: Roller, picks: fn(&ActionOffer) -> bool) -> View {
    let offers = roller.offers;
    let key_of = |offer: &ActionOffer| format!("{} {}", offer.check.using.action, offer.name);
    let keys = offers.map(move |offers| offers.iter().filter(|it| picks(it)).map(key_of).collect());
    let line = move |key: &str| {
        let key = key.to_owned();
        let offer = offers.map(move |all| all.iter().find(|it| key_of(it) == key).cloned().unwrap_or_default());
        let is_loaded = roller.check.map(move |check| check.uses(&offer.get().check));
        let row = draw(move || {
            let it = offer.get();
            let pick = button("", move || roller.start(&offer.peek().check)).pressed(*is_loaded.get());
            list_button(&it.name, &it.about, or_else(&it.pool, "Use"), pick)
        });
        group(views![row, ammunition(roller, &offer.peek())])
    };
    block("lines", views![keyed(keys, line)])
}

fn ammunition(roller: Roller, offer: &ActionOffer) -> View {
    let (character, using) = (roller.actor.character, &offer.check.using);
    if using.action.holder != Holder::Weapon || using.action.nth.is_some() || using.maneuver.is_some() {
        return nothing();
    }
    let weapon = at!(character.weapons).row(using.action.row);
    supply("Ammunition", &offer.name, at!(weapon.ammunition))
}

/// All but the powers, which stand with their points.
pub fn action_list(roller: Roller) -> View {
    let has_reactions = roller.offers.map(|all| all.iter().any(|it| it.usualness == Usualness::Reaction));
    let reactions =
        move || group(views![subheading("Reactions"), action_lines(roller, |it| it.usualness == Usualness::Reaction)]);
    group(views![
        action_lines(roller, |it| it.usualness < Usualness::Rare && !it.is_a_power),
        when(move || *has_reactions.get(), reactions),
        folded("Other actions", move || views![
            action_lines(roller, |it| it.usualness == Usualness::Rare && !it.is_a_power)
        ]),
    ])
}

impl Roller {
    pub(super) fn start(self, action: &Check) {
        if action.basis != Basis::Use {
            return self.tap(&|check| check.switch_to_action(action));
        }
        let character = self.actor.character.peek();
        let has_dice = action.damage_roll().plan(&character).is_ok();
        let has_a_choice =
            action.chosen(&character).is_ok_and(|it| it.targets() == Targets::Anyone || it.step_in_points().is_some());
        if has_a_choice || (has_dice && uses_real_dice()) {
            let (title, action) =
                (action.gather(&character).map(|plan| plan.title).unwrap_or_default(), action.clone());
            app().open_dialog(&title, move || self.use_form(action.clone()));
        } else {
            self.use_now(action, "");
        }
    }

    fn use_now(self, action: &Check, typed: &str) {
        if let Some(entry) = roll_check(self.actor, action, typed, false) {
            app().close_dialog();
            self.dock.rolled();
            self.actor.tell(&entry);
        }
    }

    fn use_form(self, action: Check) -> View {
        let (character, check, typed) = (self.actor.character, Local::new(action), Local::new(String::new()));
        let about = draw(move || {
            let (character, check) = (character.get(), check.get());
            let Ok(chosen) = check.chosen(&character) else { return nothing() };
            group(views![paragraph("lead", &check.does_in_words(&chosen)), by_hand(&chosen.by_hand())])
        });
        let go = move |label: &str, on_another: bool| {
            button(label, move || {
                check.update(|check| check.using.on_another = on_another);
                self.use_now(&check.peek(), &typed.peek());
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
}
