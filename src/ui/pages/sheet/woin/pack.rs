//! Money and gear, as they change in play.

use super::action_list::supply;
use super::pickers::picker_button;
use super::roller::Roller;
use crate::basics::Decimal;
use crate::ui::choosing::{Picker, open_item};
use crate::ui::prelude::*;
use crate::ui::state::Done;
use crate::ui::woin::Actor;
use crate::woin::{
    ActionOffer, Basis, Character, Gear, Holder, ItemKey, ItemKind, Kept, LooseItem, Reach, Stat, Weapon,
};

const MOST: i32 = 99_999;

/// What a weapon starts with, once its shots are counted.
const A_QUIVER: i32 = 20;

const TOO_MUCH_IN_HAND: &str = "More is wielded than two hands can hold. Carry whatever is not in hand.";

/// One line of the list. Armor keeps its name for it as it is put on and taken off, and so stays under the finger.
#[derive(Clone, Default, PartialEq)]
struct Line {
    name: String,
    key: ItemKey,
    item: LooseItem,
}

fn lines(character: &Character) -> Vec<Line> {
    let mut all = character.belongings();
    let is_armor = |item: &LooseItem| matches!(item.kind(), ItemKind::Armor | ItemKind::Shield);
    all.sort_by_cached_key(|(_, it)| (it.kind().min(ItemKind::Gear), is_armor(it).then(|| it.title().to_owned())));
    let mut lines: Vec<Line> = Vec::new();
    for (key, item) in all {
        let namesakes = lines.iter().filter(|it| it.item.title() == item.title()).count();
        let name = if is_armor(&item) { format!("{} {namesakes}", item.title()) } else { format!("{key:?}") };
        lines.push(Line { name, key, item });
    }
    lines
}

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
    let lines = character.map(lines);
    let line = move |name: &str| {
        let name = name.to_owned();
        item(roller, lines.map(move |all| all.iter().find(|it| it.name == name).cloned().unwrap_or_default()))
    };
    let shop =
        roller.actor.is_saved().then(|| picker_button("Shop", roller.actor.id, Picker::Shop).class("button").into());
    stack(views![
        purse(character),
        block("actions unbroken", views![block("grow", views![load]), shop.unwrap_or_else(nothing)]),
        when(move || character.get().has_too_much_in_hand(), || paragraph("warning", TOO_MUCH_IN_HAND)),
        block("pack", views![keyed(lines.map(|all| all.iter().map(|it| it.name.clone()).collect()), line)]),
        fields(views![text_field("Add an item", *new_item).on_enter(add), button("Add", add).name("Add the item"),]),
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
    let owed = character.map(|it| (it.owed.hundredths() > 0).then(|| it.sum_in_words(it.owed)));
    let debt =
        move || owed.cloned().map(|sum| format!("{sum} owed, which money received pays off.")).unwrap_or_default();
    let parts = views![
        decimal_field(format!("Money {currency}").trim(), at!(character.money)),
        decimal_field("Amount", *amount),
        deal("Spend", Character::spend_money),
        deal("Receive", Character::receive_money),
    ];
    group(views![block("purse", parts), draw(move || paragraph("warning", &debt()))])
}

fn item(roller: Roller, line: Live<Line>) -> View {
    let (actor, first) = (roller.actor, line.peek());
    let (character, name) = (*actor.character, first.item.title().to_owned());
    let more = icon_button(Icon::More, &format!("More for {name}"), move || open_item(actor, line.peek().key)).quiet();
    let (counter, charges) = match first.key {
        ItemKey::Gear(id) if first.item.kind() == ItemKind::Gear => {
            let row = at!(character.gear).row(id);
            (
                counter(&format!("Quantity of {name}"), plain(at!(row.quantity)), MOST),
                supply("Charges", &name, at!(row.charges)),
            )
        }
        ItemKey::Weapon(id) => shots(at!(character.weapons).row(id), &name),
        _ => (nothing(), nothing()),
    };
    let parts = views![
        block("belonging-name", views![face(roller, line), use_buttons(roller, line), more]),
        block("counted", views![ways_to_keep(actor, line), counter]),
        charges,
    ];
    named_group("belonging", &name, parts)
}

/// A way to start counting them, and their count.
fn shots(weapon: Place<Weapon>, name: &str) -> (View, View) {
    let label = format!("Count shots: {name}");
    let start = move || weapon.edit("count shots", |it| it.ammunition = Some(A_QUIVER.into()));
    let is_uncounted = move || weapon.get().reach == Reach::Ranged && weapon.get().ammunition.is_none();
    let offer = when(is_uncounted, move || button("Count shots", start).name(&label).quiet().into());
    (offer, supply("Shots", name, at!(weapon.ammunition)))
}

/// Plain gear goes into the roller, as the equipment of a check.
fn face(roller: Roller, line: Live<Line>) -> View {
    let pressed = roller
        .check
        .map(move |check| check.basis == Basis::Attribute && check.row.map(ItemKey::Gear) == Some(line.get().key));
    draw(move || {
        let Line { key, item, .. } = &*line.get();
        match (*key, item) {
            (ItemKey::Gear(id), LooseItem::Gear(gear)) if gear.kind == ItemKind::Gear => {
                let dice = if gear.dice() == 0 { String::new() } else { format!("{}d6", signed(gear.dice())) };
                let pick = button("", move || roller.tap(&|check| check.tap_gear(id, &roller.actor.character.peek())));
                list_button(item.title(), &gear.gist, &dice, pick.pressed(*pressed.get()).disabled(!gear.is_in_use()))
            }
            _ => block("line", views![span("grow", &item.counted_title()), span("hint", &item.in_words())]),
        }
    })
}

fn use_buttons(roller: Roller, line: Live<Line>) -> View {
    let offers = roller.offers.map(move |all| {
        let is_its = |it: &&ActionOffer| {
            let action = it.check.using.action;
            action.holder == Holder::Gear && ItemKey::Gear(action.row) == line.get().key
        };
        all.iter().filter(is_its).cloned().collect::<Vec<_>>()
    });
    // With several, each is in the list of actions under its own name.
    draw(move || match &offers.get()[..] {
        [only] => {
            let offer = only.clone();
            button("Use", move || roller.pick(&offer)).name(&format!("Use: {}", only.name)).into()
        }
        _ => nothing(),
    })
}

fn ways_to_keep(actor: Actor, line: Live<Line>) -> View {
    let state = line.map(|it| (it.item.kind(), it.item.kept(), it.item.title().to_owned()));
    let way = move |(kept, word): (Kept, &'static str)| {
        let (_, now, name) = &*state.get();
        let label = format!("{}: {name}", word.to_lowercase());
        let keep = move || {
            let (key, before) = (line.peek().key, actor.character.peek());
            if state.peek().1 != kept && actor.character.try_edit(&label, |it| it.keep_item(key, kept)) {
                let changes = actor.character.peek().guard_changes_since(&before);
                app().say_with_undo(&format!("{} is {}{changes}.", state.peek().2, word.to_lowercase()));
            }
        };
        button(word, keep).class("tab").name(&format!("{word}: {name}")).pressed(*now == kept).into()
    };
    block("tabs keeping", views![draw(move || group(each(state.get().0.ways_to_keep(), way)))])
}
