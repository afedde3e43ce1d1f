//! The tabs at the foot of Play: what is needed now and then.

use super::life_path::{path_summary, xp_controls};
use super::roller::Roller;
use super::tiles::tiles;
use crate::ui::prelude::*;
use crate::woin::{Basis, Character, Exploit, Gear, Stat};

const RARE_STATS: [Stat; 6] = [Stat::ZeroG, Stat::HighG, Stat::LowG, Stat::HealthPool, Stat::PowerPoints, Stat::Iq];

pub fn pockets(roller: Roller) -> View {
    let (character, tab) = (*roller.who.character, remembered("pocket", 0));
    let content = switch(
        move || *tab.get(),
        move |tab| match tab {
            0 => exploits(character),
            1 => gear(roller),
            2 => stack(views![path_summary(character), xp_controls(character)]),
            3 => text_area("Notes", at!(character.notes)).hide_label().into(),
            _ => block("tiles", tiles(roller.who, &RARE_STATS, None)),
        },
    );
    block("card", views![tabs(&["Exploits", "Gear", "Life path", "Notes", "Stats"], *tab), content])
}

fn exploits(character: Place<Character>) -> View {
    let all = character.map(|it| it.all_exploits().cloned().collect::<Vec<_>>());
    let line = move |(index, exploit): (usize, &Exploit)| {
        let name = or_else(&exploit.name, "Exploit");
        let change = |verb: &str, change: fn(&mut Exploit)| {
            let label = format!("{verb} {name}");
            move || {
                character
                    .edit(&label, |character| character.all_exploits_mut().nth(index).into_iter().for_each(change));
                app().offer_undo();
            }
        };
        let mut parts = views![block("grow", views![paragraph("name", name), prose("hint prose", &exploit.text)])];
        if exploit.uses_a_day.get() > 0 {
            let label = format!("Use ({} of {} left)", exploit.uses_left(), exploit.uses_a_day.get());
            parts.push(
                button(&label, change("use", Exploit::use_once))
                    .name(&format!("{label}: {name}"))
                    .disabled(exploit.uses_left() == 0)
                    .into(),
            );
        }
        if !exploit.adjustments.is_empty() {
            parts.push(
                button("Active", change("switch", |exploit| exploit.off = !exploit.off))
                    .name(&format!("Active: {name}"))
                    .pressed(!exploit.off)
                    .into(),
            );
        }
        actions(parts)
    };
    draw(move || {
        if all.get().is_empty() {
            hint("Enter exploits from your books in Edit.")
        } else {
            stack(each(all.get().iter().enumerate(), line))
        }
    })
}

fn gear(roller: Roller) -> View {
    let character = roller.who.character;
    let (gear, load) = (at!(character.gear), character.map(Character::load));
    let chosen = roller.check.map(|check| check.row.filter(|_| check.basis == Basis::Attribute));
    let line = move |row: Place<Gear>, id: RowId| {
        let pressed = chosen.map(move |chosen| *chosen == Some(id));
        draw(move || {
            let item = row.get();
            let count = if item.left_behind { "left behind".into() } else { format!("×{}", item.quantity.get()) };
            let dice =
                if item.quality.dice() == 0 { String::new() } else { format!("{}d6", signed(item.quality.dice())) };
            list_button(
                or_else(&item.name, "unnamed"),
                &count,
                &dice,
                button("", move || roller.tap(&|check| check.pick_gear(id))).pressed(*pressed.get()),
            )
        })
    };
    let money = or_else(&character.peek().currency, "").to_owned();
    stack(views![
        draw(move || hint(&format!("Carrying {} lb. Tap a piece of equipment to add it to a check.", load.get()))),
        block("columns", views![rows(gear, line)]),
        fields(views![decimal_field(format!("Money {money}").trim(), at!(character.money)).class("medium")]),
    ])
}
