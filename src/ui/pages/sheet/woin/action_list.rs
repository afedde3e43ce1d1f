//! What the character can do now.

use super::roller::Roller;
use crate::ui::prelude::*;
use crate::woin::{ActionOffer, Holder, Usualness};

const MOST: i32 = 99_999;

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
            let pick = button("", move || roller.pick(&offer.peek())).pressed(*is_loaded.get());
            let figure = if it.closed.is_empty() { or_else(&it.pool, "Use") } else { "Why not?" };
            list_button(&it.name, &it.about, figure, pick)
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

/// Charges or ammunition, if they are counted.
pub fn supply(what: &'static str, whose: &str, place: Place<Option<Int<0, MOST>>>) -> View {
    let label = format!("{what} of {whose}");
    let count = place.via(|left| left.map_or(0, Int::get), |left, count| *left = Some(count.into()));
    when(
        move || place.get().is_some(),
        move || block("counted", views![span("hint", what), counter(&label, count, MOST)]),
    )
}

/// What is wanted in most turns, but for the powers, which stand with their points.
pub fn usual_actions(roller: Roller) -> View {
    action_lines(roller, |it| it.usualness < Usualness::Rare && !it.is_a_power)
}

/// Nothing, for most.
pub fn reactions(roller: Roller) -> View {
    let is_one = |offer: &ActionOffer| offer.usualness == Usualness::Reaction;
    let has_any = roller.offers.map(move |all| all.iter().any(is_one));
    when(move || *has_any.get(), move || group(views![subheading("Reactions"), action_lines(roller, is_one)]))
}

pub fn other_actions(roller: Roller) -> View {
    folded(
        "Other actions",
        move || views![action_lines(roller, |it| it.usualness == Usualness::Rare && !it.is_a_power)],
    )
}
