//! Money and gear, as they change in play.

use super::pickers::picker_button;
use super::roller::Roller;
use crate::basics::Decimal;
use crate::ui::choosing::Picker;
use crate::ui::prelude::*;
use crate::ui::state::Done;
use crate::woin::{Basis, Character, Gear, Stat};

const MOST: i32 = 99_999;

pub fn pack(roller: Roller) -> View {
    let character = *roller.actor.character;
    let (gear, new_item) = (at!(character.gear), Local::new(String::new()));
    let add = move || {
        let name = new_item.peek().trim().to_owned();
        if !name.is_empty()
            && gear.try_edit("add item", |gear| {
                gear.push(Gear::named(&name));
                Ok(())
            })
        {
            new_item.set(String::new());
        }
    };
    let load = draw(move || {
        let character = character.get();
        hint(&format!("Carrying {} lb, of {} before any penalty.", character.load(), character.stat(Stat::Carry)))
    });
    stack(views![
        purse(character),
        block("pack", views![rows(gear, move |row, id| item(roller, row, id))]),
        fields(views![
            text_field("Add an item", *new_item).on_enter(add),
            button("Add", add).name("Add the item"),
            if roller.actor.is_saved() {
                picker_button("Shop", roller.actor.id, Picker::Shop).into()
            } else {
                nothing()
            }
        ]),
        load,
    ])
}

fn purse(character: Place<Character>) -> View {
    let amount = Local::new(Decimal::whole(1));
    let deal = move |verb: &'static str, deal: fn(&mut Character, Decimal) -> Done| {
        let make = move || {
            let amount = *amount.peek();
            if character.try_edit(&format!("{} {amount}", verb.to_lowercase()), |character| deal(character, amount)) {
                app().offer_undo();
            }
        };
        button(verb, make)
    };
    let currency = or_else(&character.peek().currency, "").to_owned();
    block(
        "purse",
        views![
            decimal_field(format!("Money {currency}").trim(), at!(character.money)),
            decimal_field("Amount", *amount),
            deal("Spend", Character::spend_money),
            deal("Receive", Character::receive_money),
        ],
    )
}

fn item(roller: Roller, row: Place<Gear>, id: RowId) -> View {
    let pressed = roller.check.map(move |check| check.basis == Basis::Attribute && check.row == Some(id));
    let name = or_else(&row.peek().name, "unnamed").to_owned();
    let pick = draw(move || {
        let (item, dice) = (row.get(), row.get().dice());
        let dice = if dice == 0 { String::new() } else { format!("{}d6", signed(dice)) };
        let pick = button("", move || roller.tap(&|check| check.tap_gear(id, &roller.actor.character.peek())))
            .pressed(*pressed.get());
        list_button(
            or_else(&item.name, "unnamed"),
            if item.left_behind { "left behind" } else { "" },
            &dice,
            pick.disabled(item.left_behind),
        )
    });
    group(views![
        block("counted", views![pick, counter(&format!("Quantity of {name}"), plain(at!(row.quantity)), MOST)]),
        gist(&row.peek()),
        supply("Charges", &name, at!(row.charges)),
    ])
}

fn gist(gear: &Gear) -> View {
    let search = Route::Compendium(Query::default().with("q", &gear.name));
    if gear.gist.is_empty() { nothing() } else { link("hint look-up", &search, views![span("", &gear.gist)]) }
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
