//! What a combatant is offered at the table.

use crate::woin::{ActionOffer, Character, Usualness};

/// A reaction is left out, because a table offers it when it applies. One who is down has only what works even so.
pub fn actions_to_offer(sheet: &Character) -> Vec<ActionOffer> {
    let works_when_down = |it: &ActionOffer| sheet.action(it.check.using.action).is_ok_and(|it| it.action.even_down);
    let mut offers = ActionOffer::all(sheet);
    offers.retain(|it| it.usualness != Usualness::Reaction && (sheet.dying().is_none() || works_when_down(it)));
    offers
}
