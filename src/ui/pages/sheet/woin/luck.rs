use crate::ui::prelude::*;
use crate::ui::woin::{Who, why};
use crate::woin::{Character, LuckUse, Stat};

/// More would not fit, and the figure beside them has the count.
const DICE_DRAWN: i32 = 6;

fn spend(character: Place<Character>, label: &str) -> bool {
    let spent = character.try_edit(label, |character| character.spend_luck(1));
    app().offer_undo();
    spent
}

fn give_back(character: Place<Character>) {
    character.edit("return a Luck die", Character::gain_luck);
}

pub fn luck_card(who: Who) -> View {
    let character = *who.character;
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
            true => button("", move || _ = spend(character, "spend a Luck die"))
                .class("die luck")
                .content(views![pips(1)])
                .name(&format!("Spend Luck die {}", index + 1))
                .into(),
            false => button("", move || give_back(character))
                .class("die spent")
                .name(&format!("Return Luck die {}", index + 1))
                .into(),
        };
        let use_refill = move || {
            character.try_edit("refill Luck", Character::refill_luck);
            app().offer_undo();
        };
        let refill = button("Refill", use_refill).class(if refilled { "button used" } else { "button" });
        let more = icon_button(Icon::More, "Other uses of Luck", move || {
            app().open_dialog("Spend a Luck die", move || uses(character))
        });
        let mut buttons = each(0..shown, slot);
        buttons.extend(views![refill, more]);
        block(
            "card gauge",
            views![block("tile", views![why(who, Stat::LuckPool, "Luck"), block("value", figures)]), actions(buttons)],
        )
    })
}

fn uses(character: Place<Character>) -> View {
    let option = move |&purpose: &LuckUse| {
        let spend_on_it = move || {
            if spend(character, &format!("spend 1 Luck to {}", purpose.label().to_lowercase())) {
                app().close_dialog();
            }
        };
        button(purpose.label(), spend_on_it).into()
    };
    group(views![
        draw(move || hint(&format!(
            "{} left. Dice for your own check or damage are added in the roller.",
            character.get().luck_left()
        ))),
        block("menu", each(LuckUse::ALL, option)),
        actions(views![button("Gain a Luck die", move || give_back(character)), new_day_button(character)]),
    ])
}

pub fn new_day_button(character: Place<Character>) -> View {
    let new_day = move || {
        character.edit("new day", Character::new_day);
        app().close_dialog();
        app().say_with_undo("A new day: Luck, the rest, power points and exploits are restored.");
    };
    button("New day", new_day).into()
}
