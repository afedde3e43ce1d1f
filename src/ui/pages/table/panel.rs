//! The one who is acting, or whoever else has been tapped.

use super::combatant::sheet_link;
use super::fight::Fight;
use super::{attack, due, lucky_attack, turns};
use crate::ui::lucky;
use crate::ui::prelude::*;
use crate::ui::woin::{Actor, add_condition_button, damage_button, heal_button};
use crate::woin::{Exploit, Stat};

/// The seat on show, and whether it has a WOIN sheet.
fn subject(fight: Fight) -> Option<(RowId, bool)> {
    let id = (*fight.shown.get())?;
    Some((id, fight.table.get().seats.row(id)?.look(&*app().shelf.get()).is_some()))
}

pub fn panel(fight: Fight) -> View {
    switch(
        move || subject(fight),
        move |subject| match *subject {
            None => hint(
                "Type the initiative of anyone who rolls real dice, and roll for the rest. Tap a name for their attacks, or their health for damage.",
            ),
            Some((id, has_woin)) => {
                let mut parts = vec![turns::result(fight)];
                parts.extend(if has_woin { woin(fight, id) } else { other(fight, id) });
                view! { <section class="card fight-panel" aria-label="Actions">{group(parts)}</section> }.erase()
            }
        },
    )
}

fn head(fight: Fight, id: RowId, about: View, mut buttons: Vec<View>) -> View {
    let (seat, title) = (fight.seat(id), fight.title(id));
    let name = draw(move || match seat.peek().actor().filter(|_| seat.peek().lucky_sheet.is_none()) {
        Some(_) => sheet_link(&seat.peek(), "panel-name", &title.get()),
        None => span("panel-name", &title.get()),
    });
    let acting = fight.acting.map(move |acting| acting.first().copied().filter(|_| !acting.contains(&id)));
    let back = draw(move || {
        acting.get().map_or_else(nothing, |seat| {
            button(&format!("Back to {}", fight.name_of(seat)), move || fight.look_at(seat)).into()
        })
    });
    buttons.extend([turns::delay_button(fight, id), back]);
    block("panel-head", views![block("panel-title", views![name, about]), actions(buttons)])
}

fn woin(fight: Fight, id: RowId) -> Vec<View> {
    let who = fight.who(id);
    let about = who.character.map(|it| {
        let actions = counted(it.explain_actions().value(), "action", "actions");
        let points =
            if it.powers.is_empty() { String::new() } else { format!(" · {} {}", it.power_left(), it.power.points()) };
        format!(
            "{}d6 · {actions} · speed {} · Luck {}{points}",
            it.stat(Stat::MaxDicePool),
            it.stat(Stat::Speed),
            it.luck_left()
        )
    });
    let care = block("care", views![damage_button(who), heal_button(who), add_condition_button(who, "Condition")]);
    views![
        head(fight, id, draw(move || span("hint roomy", &about.get())), vec![care]),
        due::due(fight, id, who),
        when(move || who.character.get().dying().is_none(), move || attack::attack(fight, who))
    ]
}

/// A Lucky Number character, or a name with no sheet.
fn other(fight: Fight, id: RowId) -> Vec<View> {
    let seat = fight.seat(id);
    if seat.peek().lucky(&*app().shelf.peek()).is_none() {
        let words = if seat.peek().actor().is_some() { "Their game is not on this device" } else { "No sheet" };
        return views![head(fight, id, span("hint", words), Vec::new())];
    }
    let player = fight.player(id);
    let about = draw(move || span("hint roomy", &player.character.get().guard_in_words(&player.game.get())));
    // Those who tie act together, so one who falls on a shared turn still has theirs.
    let can_act = move || fight.acting.get().contains(&id) || !seat.get().standing(&*app().shelf.get()).is_finished();
    views![
        head(fight, id, about, vec![block("care", views![lucky::damage_button(player)])]),
        together(fight, id),
        when(can_act, move || lucky_attack::attack(fight, id, player))
    ]
}

/// The others who share this turn.
fn together(fight: Fight, id: RowId) -> View {
    draw(move || {
        let acting = fight.acting.get();
        let option = |&seat: &RowId| {
            button(&fight.name_of(seat), move || fight.look_at(seat))
                .name(&format!("Attack with {}", fight.name_of(seat)))
                .pressed(seat == id)
                .into()
        };
        match acting.len() > 1 && acting.contains(&id) {
            true => block(
                "roll-chips together",
                [span("hint", "Acting together:")].into_iter().chain(each(acting.iter(), option)).collect(),
            ),
            false => nothing(),
        }
    })
}

/// Those of whoever is on show, with their daily uses.
pub fn exploits(fight: Fight) -> View {
    switch(
        move || subject(fight),
        move |subject| match *subject {
            Some((id, true)) => exploits_of(fight.who(id)),
            _ => nothing(),
        },
    )
}

fn exploits_of(who: Actor) -> View {
    let line = move |(at, exploit): (usize, &Exploit)| {
        let (title, left) = (exploit.title().to_owned(), exploit.uses_left());
        let words = block("grow", views![span("name", &format!("{title}. ")), span("hint", &exploit.text)]);
        let name = format!("Use {title}: {left} left");
        let spend = move || {
            who.play(&format!("use {title}"), &|character| {
                character.all_exploits_mut().nth(at).map(Exploit::use_once).ok_or("That exploit is gone.".into())
            })
        };
        let uses = button(&format!("Use: {left} left"), spend).name(&name).disabled(left == 0);
        block("actions unbroken", views![words, if exploit.uses_a_day.get() > 0 { uses.into() } else { nothing() }])
    };
    let listed = who.character.map(|it| {
        let protections: Vec<String> = it.all_protections().iter().map(|it| it.title()).collect();
        (it.all_exploits().cloned().collect::<Vec<_>>(), protections.join(", "))
    });
    draw(move || {
        let (exploits, protections) = &*listed.get();
        let mut lines = each(exploits.iter().enumerate().filter(|(_, it)| !it.off), line);
        lines.extend((!protections.is_empty()).then(|| hint(protections)));
        if lines.is_empty() { nothing() } else { block("reminders", views![heading("Exploits"), group(lines)]) }
    })
}
