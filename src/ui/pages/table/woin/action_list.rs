//! What the combatant on show can do now.

use std::sync::Arc;

use super::check::check_button;
use crate::table::{WoinAim, actions_to_offer};
use crate::ui::choosing::invent_spell_button;
use crate::ui::pages::table::hits::Rolling;
use crate::ui::prelude::*;
use crate::ui::woin::Actor;
use crate::woin::{ActionOffer, Basis, Check, ChosenAction, Targets, Usualness};

pub(super) fn action_list(rolling: Rolling, who: Actor, aim: Place<WoinAim>, real_dice: Live<bool>) -> View {
    let (board, more) = (rolling.settling.board, Local::new(false));
    let all = who.character.map(actions_to_offer);
    let is_up = who.character.map(|it| it.dying().is_none());
    let is_armed = board.aim.map(Option::is_some);
    let picked = aim.map(move |aim| all.get().iter().position(|it| *is_armed.get() && aim.check.uses(&it.check)));

    let option = move |(at, offer): (usize, &ActionOffer)| {
        let check = offer.check.clone();
        let pick = move || {
            // The last message has had its moment, and could lie over Roll.
            app().say("");
            aim.edit("", |aim| board.peek(|at| aim.pick(&check, at)));
            let character = who.character.peek();
            let is_all_said = |it: ChosenAction| it.targets() == Targets::Oneself && it.step_in_points().is_none();
            let awaits_real_dice = *real_dice.peek() && check.damage_roll().plan(&character).is_ok();
            if check.basis == Basis::Use && !awaits_real_dice && check.chosen(&character).is_ok_and(is_all_said) {
                rolling.use_at_once();
            } else {
                board.show_the_targets();
            }
        };
        // What is seldom used, or is plain from its name, says no more than it must.
        let is_spare = offer.usualness >= Usualness::BareHands && offer.usualness != Usualness::Own && at > 0;
        let about =
            if is_spare || offer.usualness == Usualness::Urgent { String::new() } else { format!(" {}", offer.about) };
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
    let aim_spell = move |spell: &Check| {
        aim.edit("", |aim| board.peek(|at| aim.pick(spell, at)));
        board.show_the_targets();
    };
    let invent = move || invent_spell_button(who, Arc::new(aim_spell));
    let others = move || {
        draw(move || {
            button("Other…", move || more.set(!*more.peek())).name("Other actions").expanded(*more.get()).into()
        })
    };
    block(
        "roll-chips attacks",
        views![
            those(false),
            when(move || *is_up.get(), move || group(views![invent(), check_button(who), others()])),
            when(move || *more.get() || !*is_up.get(), move || those(true))
        ],
    )
}
