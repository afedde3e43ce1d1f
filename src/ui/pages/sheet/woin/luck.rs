use crate::ui::prelude::*;
use crate::ui::woin::{Actor, always, use_at_once, why};
use crate::woin::{Character, Check, LuckUse, Stat};

/// More would not fit, and the figure beside them has the count.
const DICE_DRAWN: i32 = 6;

fn spend(actor: Actor, label: &str) {
    actor.play(label, &|character| character.spend_luck(1));
}

fn refill_button(actor: Actor, refilled: bool) -> Button {
    button("Refill", move || actor.play("refill Luck", &Character::refill_luck)).class(if refilled {
        "button used"
    } else {
        "button"
    })
}

fn open_uses(actor: Actor) {
    app().open_dialog("Spend a Luck die", move || later!(uses, actor: Actor));
}

/// For a phone: the pool at a glance, which opens its uses.
pub fn luck_glance(actor: Actor) -> View {
    let luck = actor.character.map(|it| (it.luck_left(), it.stat(Stat::LuckPool)));
    draw(move || {
        let (left, pool) = *luck.get();
        let bead = |index: i32| span(if index < left { "bead" } else { "bead spent" }, "");
        let count = block("value", views![span("label", "Luck"), stat_value("figure", "luck", &left.to_string())]);
        let face = views![count, block("beads", each(0..pool.max(left).min(DICE_DRAWN), bead))];
        button("", move || open_uses(actor))
            .class("glance")
            .content(face)
            .name(&format!("Luck {left} of {pool}: its uses"))
            .into()
    })
}

pub fn luck_card(actor: Actor) -> View {
    let character = *actor.character;
    let luck = character.map(|it| (it.luck_left(), it.stat(Stat::LuckPool), it.state.luck_refilled));
    draw(move || {
        let (left, pool, refilled) = *luck.get();
        let figures = views![
            stat_value("figure", "luck", &left.to_string()),
            span("unit", "/"),
            stat_value("unit", "luck-pool", &pool.to_string())
        ];
        let shown = pool.max(left).min(DICE_DRAWN);
        let slot = |index: i32| match index < left {
            true => button("", move || spend(actor, "spend a Luck die"))
                .class("die luck")
                .content(views![pips(1)])
                .name(&format!("Spend Luck die {}", index + 1))
                .into(),
            false => button("", move || actor.return_luck())
                .class("die spent")
                .name(&format!("Return Luck die {}", index + 1))
                .into(),
        };
        let (refill, more) =
            (refill_button(actor, refilled), icon_button(Icon::More, "Other uses of Luck", move || open_uses(actor)));
        let mut buttons = each(0..shown, slot);
        buttons.extend(views![refill, more]);
        block(
            "card gauge",
            views![
                block("tile", views![why(actor, Stat::LuckPool, "Luck"), block("value", figures)]),
                actions(buttons)
            ],
        )
    })
}

fn uses(actor: Actor) -> View {
    let option = move |&purpose: &LuckUse| {
        let spend_it = move || match purpose.action() {
            Some(action) => _ = use_at_once(actor, &Check::of_action(&actor.character.peek(), action.into()), ""),
            None => spend(actor, &format!("spend 1 Luck to {}", purpose.label().to_lowercase())),
        };
        button(purpose.label(), spend_it).into()
    };
    let left = move || {
        format!(
            "{} left. Dice for your own check or damage are added in the roller.",
            actor.character.get().luck_left()
        )
    };
    let refill = refill_button(actor, actor.character.peek().state.luck_refilled);
    group(views![
        draw(move || hint(&left())),
        block("menu", each(LuckUse::ALL, option)),
        actions(views![refill, button("Gain a Luck die", move || actor.return_luck()), new_day_button(actor)]),
    ])
}

pub fn new_day_button(actor: Actor) -> View {
    button("New day", move || actor.play("new day", &always(Character::new_day))).into()
}
