//! The one who is up, or whoever else has been tapped.

use super::board::Board;
use super::hits::{Rolling, Settling, result, waiting_hits};
use super::{ending, lucky, turns, woin};
use crate::ui::prelude::*;
use crate::ui::woin::{add_condition_button, damage_button, heal_button, turn_pips};
use crate::woin::Stat;

#[derive(Clone, Copy, Default, PartialEq)]
enum Plays {
    Woin,
    Lucky,
    AnAbsentGame,
    #[default]
    Nothing,
}

/// The seat on show, and which game it plays.
fn subject(board: Board) -> Option<(RowId, Plays)> {
    board.combatant((*board.shown.get())?, |it| match it.actor() {
        _ if it.woin().is_some() => (it.id, Plays::Woin),
        _ if it.lucky().is_some() => (it.id, Plays::Lucky),
        Some(_) => (it.id, Plays::AnAbsentGame),
        None => (it.id, Plays::Nothing),
    })
}

pub fn panel(settling: Settling) -> View {
    const NOBODY: &str = "Type the initiative of anyone who rolls real dice, and roll for the rest. \
        Tap a name for their attacks, or their health for damage.";
    let board = settling.board;
    let parts = move |subject: &Option<(RowId, Plays)>| {
        let rolling = Rolling::new(settling);
        let others = board.table.map(move |table| {
            let featured = Option::as_ref(&rolling.featured.get()).map(|hit| hit.id);
            table.pending.iter().map(|hit| hit.id).filter(|&id| Some(id) != featured).collect()
        });
        let Some((id, plays)) = *subject else { return group(views![hint(NOBODY), waiting_hits(settling, others)]) };
        let own = match plays {
            Plays::Woin => woin_parts(rolling, id),
            Plays::Lucky => lucky_parts(rolling, id),
            Plays::AnAbsentGame => head(board, id, span("hint", "Their game is not on this device"), nothing()),
            Plays::Nothing => head(board, id, span("hint", "No sheet"), nothing()),
        };
        let parts = group(views![ending::result(settling), own, result(rolling), other_hits(settling, others)]);
        view! { <section class="card fight-panel" aria-label="Actions">{parts}</section> }.erase()
    };
    switch(move || subject(board), parts)
}

/// On a phone they fold away wherever they would cover the turn order.
fn other_hits(settling: Settling, hits: Live<Vec<RowId>>) -> View {
    let (count, is_open) = (hits.map(Vec::len), Local::new(false));
    let is_aiming = settling.board.aim.map(Option::is_some);
    let folds = count.map(move |&count| *app().narrow.get() && count + usize::from(*is_aiming.get()) > 1);
    let fold = move || {
        draw(move || {
            let label = counted(*count.get() as i32, "hit still waits", "hits still wait");
            button(&label, move || is_open.set(!*is_open.peek()))
                .class("button waiting-fold")
                .expanded(*is_open.get())
                .into()
        })
    };
    group(views![
        when(move || *folds.get(), fold),
        when(move || !*folds.get() || *is_open.get(), move || waiting_hits(settling, hits))
    ])
}

fn head(board: Board, id: RowId, about: View, buttons: View) -> View {
    let name = Live::new(move || board.combatant(id, |it| (it.title(), it.page())).unwrap_or_default());
    let name = draw(move || match &*name.get() {
        (title, Some(page)) => link("panel-name", &Route::Sheet(*page), views![span("", title)]),
        (title, None) => span("panel-name", title),
    });
    let up = board.up.map(move |up| up.filter(|_| !board.acting.get().contains(&id)));
    let back = draw(move || {
        up.get().map_or_else(nothing, |seat| {
            button(&format!("Back to {}", board.name_of(seat)), move || board.look_at(seat)).into()
        })
    });
    let buttons = actions(views![block("row-actions", views![buttons]), turns::delay_button(board, id), back]);
    block("panel-head", views![block("panel-title", views![name, about]), buttons])
}

fn woin_parts(rolling: Rolling, id: RowId) -> View {
    let board = rolling.settling.board;
    let (who, real_dice) = (board.who(id), board.has_real_dice(id));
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
    let buttons = group(views![damage_button(who), heal_button(who), add_condition_button(who, "Condition")]);
    // A phone has no room for a line of them over the attacks.
    let pips = when(move || *app().narrow.get() && who.character.get().dying().is_none(), move || turn_pips(who));
    group(views![
        head(board, id, group(views![draw(move || span("hint roomy", &about.get())), pips]), buttons),
        woin::due(board, id, who, real_dice),
        woin::attack(rolling, id, who, real_dice)
    ])
}

fn lucky_parts(rolling: Rolling, id: RowId) -> View {
    let board = rolling.settling.board;
    let (player, real_dice) = (board.player(id), board.has_real_dice(id));
    let about = draw(move || span("hint roomy", &player.character.get().guard_in_words(&player.game.get())));
    // Those who tie act together, so one who falls on a shared turn still has theirs.
    let can_act = move || {
        board.acting.get().contains(&id) || board.combatant(id, |it| !it.standing().is_finished()) == Some(true)
    };
    group(views![
        head(board, id, about, crate::ui::lucky::damage_button(player)),
        together(board, id),
        when(can_act, move || lucky::attack(rolling, id, player, real_dice))
    ])
}

/// The others who share this turn.
fn together(board: Board, id: RowId) -> View {
    draw(move || {
        let acting = board.acting.get();
        let option = |&seat: &RowId| {
            button(&board.name_of(seat), move || board.look_at(seat))
                .name(&format!("Attack with {}", board.name_of(seat)))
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
pub fn exploits(board: Board) -> View {
    switch(
        move || subject(board),
        move |subject| match *subject {
            Some((id, Plays::Woin)) => woin::exploits(board.who(id)),
            _ => nothing(),
        },
    )
}
