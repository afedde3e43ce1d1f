//! Everything else about one combatant, in a dialog.

use crate::table::{Seat, Sheet};
use crate::ui::lucky::{self, Player, track_stepper, wear};
use crate::ui::menus::private_notes;
use crate::ui::pages::table::board::Board;
use crate::ui::pages::table::foes::{keep, lucky_figures, templates};
use crate::ui::pages::table::{lucky::check_button as lucky_check_button, woin::check_button};
use crate::ui::prelude::*;
use crate::ui::woin::{
    Actor, add_condition_button, condition_cards, damage_button, dying_button, heal_button, running_effects,
    stat_block_fields,
};

/// `who` and `player` are the row's, because they must outlast this dialog when that leads to another.
pub fn open(board: Board, id: RowId, who: Actor, player: Player) {
    app().open_dialog(&board.name_of(id), move || combatant(board, id, who, player));
}

pub fn remove_button(id: RowId, name: &str) -> Button {
    let (label, left) = (format!("unseat {name}"), format!("{name} has left the table"));
    let remove = move || {
        let had_a_hit = app().table().peek().pending.iter().any(|hit| hit.hit_seats().contains(&id));
        app().close_dialog();
        app().change_table(&label, |table, draft| {
            table.unseat(id, &draft.shelf, draft.rng);
            Ok(())
        });
        app().say_with_undo(&format!("{left}{}.", if had_a_hit { ", and the hit on them is dropped" } else { "" }));
    };
    button("Remove", remove).name(&format!("Remove {name} from the table"))
}

fn combatant(board: Board, id: RowId, who: Actor, player: Player) -> View {
    let seat = board.seat(id);
    let plays = board.combatant(id, |it| (it.woin().is_some(), it.lucky().is_some(), it.page()));
    let (plays_woin, plays_lucky, page) = plays.unwrap_or_default();
    let (who, player) = (plays_woin.then_some(who), plays_lucky.then_some(player));
    let has_own_name = seat.peek().saved_id().is_none();

    let name = board.table.through(
        move |table| table.seats.row(id).map(Seat::typed_name).unwrap_or_default(),
        move |table, typed| table.seats.rename(id, typed, &*app().shelf.peek()),
    );
    let settings = views![
        if has_own_name { text_field("Name", name).into() } else { nothing() },
        choice_field("Fights as", at!(seat.side)),
        when(
            move || plays_woin && !seat.get().stays(),
            move || checkbox("Has a dying countdown", at!(seat.counts_down))
        ),
    ];
    group(views![
        who.map_or_else(nothing, |who| in_play(board, id, who)),
        player.map_or_else(nothing, |player| lucky_in_play(board, id, player)),
        actions(views![
            page.map_or_else(nothing, |id| link("button", &Route::Sheet(id), views![span("", "Open the sheet")])),
            out_button(board, id),
            draw(move || remove_button(id, &board.read(|at| at.title(id))).into())
        ]),
        fields(settings),
        seat.peek().saved_id().filter(|_| page.is_some()).map_or_else(nothing, private_notes),
        who.filter(|_| has_own_name).map_or_else(nothing, own_build),
        player.filter(|_| has_own_name).map_or_else(nothing, lucky_build),
    ])
}

fn attack_button(board: Board, id: RowId) -> Button {
    button("An attack…", move || {
        app().close_dialog();
        board.look_at(id);
    })
}

fn lucky_in_play(board: Board, id: RowId, player: Player) -> View {
    let character = player.character;
    group(views![
        actions(views![
            lucky::damage_button(player),
            lucky_check_button(player, board.has_real_dice(id)),
            attack_button(board, id)
        ]),
        for_ids(player.game.map(|game| game.monitor_ids()), move |monitor| track_stepper(player, monitor)),
        rows(at!(character.armor), |armor, _| wear(armor)),
    ])
}

fn in_play(board: Board, id: RowId, who: Actor) -> View {
    let counts_down = board.seat(id).map(Seat::has_countdown);
    group(views![
        actions(views![
            damage_button(who),
            heal_button(who),
            add_condition_button(who, "Add a condition"),
            check_button(who),
            attack_button(board, id)
        ]),
        when(move || *counts_down.get(), move || dying_button(who, "")),
        condition_cards(who),
        running_effects(who),
        who.luck_stepper(),
    ])
}

fn out_button(board: Board, id: RowId) -> View {
    let seat = board.seat(id);
    draw(move || {
        let (out, name) = (seat.get().sitting_out, board.name_of(id));
        let switch = move || {
            app().close_dialog();
            app().change_table("join or leave the fight", |table, draft| {
                table.sit_out(id, !out, &draft.shelf, draft.rng);
                Ok(())
            });
            app().say_with_undo(&format!("{name} is {} the fight.", if out { "back in" } else { "out of" }));
        };
        button(if out { "Back into the fight" } else { "Out of the fight" }, switch).into()
    })
}

fn own_build(who: Actor) -> View {
    let character = *who.character;
    alone(templates(character), move || character.cloned().into(), move || stack(stat_block_fields(character)))
}

fn lucky_build(player: Player) -> View {
    let character = *player.character;
    alone(nothing(), move || character.cloned().into(), move || lucky_figures(character))
}

fn alone(
    first: View,
    sheet: impl Fn() -> Sheet + Send + Sync + 'static,
    figures: impl Fn() -> View + Send + Sync + 'static,
) -> View {
    let changing = Local::new(false);
    let change = draw(move || {
        button("Change its figures", move || changing.set(!*changing.peek())).expanded(*changing.get()).into()
    });
    group(views![
        subheading("This one alone"),
        first,
        actions(views![change, button("Keep as an NPC", move || keep(sheet()))]),
        when(move || *changing.get(), figures)
    ])
}
