//! What the combatant on show can do now.

use super::check::check_button;
use crate::table::WoinAim;
use crate::ui::pages::table::hits::Rolling;
use crate::ui::prelude::*;
use crate::ui::woin::Actor;
use crate::woin::{ActionOffer, Basis, ChosenAction, Targets, Usualness};

pub(super) fn action_list(rolling: Rolling, who: Actor, aim: Place<WoinAim>) -> View {
    let (board, more) = (rolling.settling.board, Local::new(false));
    let all = who.character.map(|it| {
        let mut offers = ActionOffer::all(it);
        // A table offers a reaction when it applies.
        offers.retain(|offer| offer.usualness != Usualness::Reaction);
        offers
    });
    let is_armed = board.aim.map(Option::is_some);
    let picked = aim.map(move |aim| all.get().iter().position(|it| *is_armed.get() && aim.check.uses(&it.check)));

    let option = move |(at, offer): (usize, &ActionOffer)| {
        let check = offer.check.clone();
        let pick = move || {
            aim.edit("", |aim| board.peek(|at| aim.pick(&check, at)));
            let character = who.character.peek();
            let is_all_said = |it: ChosenAction| it.targets() == Targets::Oneself && it.step_in_points().is_none();
            let has_no_dice = check.basis == Basis::Use && check.damage_roll().plan(&character).is_err();
            if has_no_dice && check.chosen(&character).is_ok_and(is_all_said) {
                rolling.use_at_once();
            } else {
                board.show_the_targets();
            }
        };
        // Bare hands are seldom used, and say no more than they must.
        let is_spare = offer.usualness >= Usualness::BareHands && offer.usualness != Usualness::Own && at > 0;
        let about = if is_spare { String::new() } else { format!(" {}", offer.about) };
        let face = views![span("", format!("{} {}", offer.name, offer.pool).trim()), span("hint", &about)];
        button("", pick).content(face).class("button attack").pressed(*picked.get() == Some(at)).into()
    };
    let those = move |is_rare: bool| {
        draw(move || {
            group(each(
                all.get().iter().enumerate().filter(|(_, it)| (it.usualness == Usualness::Rare) == is_rare),
                option,
            ))
        })
    };
    let others = draw(move || {
        button("Other…", move || more.set(!*more.peek())).name("Other actions").expanded(*more.get()).into()
    });
    block(
        "roll-chips attacks",
        views![those(false), check_button(who), others, when(move || *more.get(), move || those(true))],
    )
}
