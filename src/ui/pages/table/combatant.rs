//! Everything else about one combatant, in a dialog.

use super::fight::Fight;
use super::{check, lucky_check, lucky_foes};
use crate::storage::{Body, Shelf};
use crate::table::{Seat, Side};
use crate::ui::lucky::{self, Player, track_stepper, wear};
use crate::ui::prelude::*;
use crate::ui::woin::{
    Actor, add_condition_button, condition_cards, damage_button, dying_button, heal_button, stat_block_fields,
};
use crate::woin::{Character, Template};

/// `who` and `player` are the row's, because they must outlast this dialog when that leads to another.
pub fn open(fight: Fight, id: RowId, who: Actor, player: Player) {
    app().open_dialog(&fight.name_of(id), move || combatant(fight, id, who, player));
}

pub fn remove_button(id: RowId, name: &str) -> Button {
    let (label, words) = (format!("unseat {name}"), format!("{name} has left the table."));
    let remove = move || {
        app().close_dialog();
        app().change_table(&label, |table, draft| {
            table.unseat(id, &draft.shelf, draft.rng);
            Ok(())
        });
        app().say_with_undo(&words);
    };
    button("Remove", remove).name(&format!("Remove {name} from the table"))
}

fn combatant(fight: Fight, id: RowId, who: Actor, player: Player) -> View {
    let (seat, shelf) = (fight.seat(id), app().shelf.peek());
    let who = seat.peek().woin(&*shelf).map(|_| who);
    let player = seat.peek().lucky(&*shelf).map(|_| player);
    let has_own_name = seat.peek().copy_id().is_some() || seat.peek().character.is_none();

    let side = seat.via(|seat| seat.fights_for(&*app().shelf.get()), |seat, side| seat.side = Some(side));
    let counts_down =
        seat.via(Seat::has_countdown, move |seat, has| (seat.counts_down, seat.side) = (has, Some(*side.peek())));
    let name = seat.via(|seat| seat.typed_name(), Seat::rename);
    let settings = views![
        if has_own_name { text_field("Name", name).into() } else { nothing() },
        choice_field("Fights as", side),
        when(
            move || who.is_some() && *side.get() != Side::Party,
            move || checkbox("Has a dying countdown", counts_down)
        ),
    ];
    group(views![
        who.map_or_else(nothing, |who| in_play(fight, id, who)),
        player.map_or_else(nothing, |player| lucky_in_play(fight, id, player)),
        actions(views![
            sheet_link(&seat.peek(), "button", "Open the sheet"),
            out_button(fight, id),
            draw(move || remove_button(id, &seat.get().title(&*app().shelf.get())).into())
        ]),
        fields(settings),
        who.filter(|_| has_own_name).map_or_else(nothing, own_build),
        player.filter(|_| has_own_name).map_or_else(nothing, lucky_build),
    ])
}

pub fn sheet_link(seat: &Seat, class: &'static str, words: &str) -> View {
    seat.actor()
        .filter(|_| seat.lucky_sheet.is_none())
        .map_or_else(nothing, |id| link(class, &Route::Sheet(id), views![span("", words)]))
}

fn attack_button(fight: Fight, id: RowId) -> Button {
    button("An attack…", move || {
        app().close_dialog();
        fight.look_at(id);
    })
}

fn lucky_in_play(fight: Fight, id: RowId, player: Player) -> View {
    let character = player.character;
    group(views![
        actions(views![lucky::damage_button(player), lucky_check::check_button(player), attack_button(fight, id)]),
        for_ids(player.game.map(|game| game.monitor_ids()), move |monitor| track_stepper(player, monitor)),
        rows(at!(character.armor), |armor, _| wear(armor)),
    ])
}

fn in_play(fight: Fight, id: RowId, who: Actor) -> View {
    let counts_down = fight.seat(id).map(Seat::has_countdown);
    group(views![
        actions(views![
            damage_button(who),
            heal_button(who),
            add_condition_button(who, "Add a condition"),
            check::check_button(who),
            attack_button(fight, id)
        ]),
        when(move || *counts_down.get(), move || dying_button(who, "")),
        condition_cards(who),
        who.luck_stepper(),
    ])
}

fn out_button(fight: Fight, id: RowId) -> View {
    let seat = fight.seat(id);
    draw(move || {
        let (out, name) = (seat.get().sitting_out, fight.name_of(id));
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
    alone(templates(character), move || keep(&character.peek()), move || stack(stat_block_fields(character)))
}

fn lucky_build(player: Player) -> View {
    let character = *player.character;
    alone(nothing(), move || lucky_foes::keep(&character.peek()), move || lucky_foes::figures(character))
}

fn alone(
    first: View,
    keep: impl Fn() + Send + Sync + 'static,
    figures: impl Fn() -> View + Send + Sync + 'static,
) -> View {
    let changing = Local::new(false);
    let change = draw(move || {
        button("Change its figures", move || changing.set(!*changing.peek())).expanded(*changing.get()).into()
    });
    group(views![
        subheading("This one alone"),
        first,
        actions(views![change, button("Keep as an NPC", keep)]),
        when(move || *changing.get(), figures)
    ])
}

pub fn templates(sheet: Place<Character>) -> View {
    let one = move |&template: &Template| {
        let has_it = template.is_on(&sheet.get());
        let apply = move || {
            if sheet.try_edit(&format!("apply the {} template", template.key()), |it| template.apply(it)) {
                app().say_with_undo(&format!("{}: {}", sheet.peek().name, template.summary()));
            }
        };
        button(template.label(), apply).tip(Some(template.summary().into())).pressed(has_it).disabled(has_it).into()
    };
    draw(move || named_group("actions", "Templates", each(Template::ALL, one)))
}

/// Saves a copy among the characters.
pub fn keep(sheet: &Character) {
    keep_as(&sheet.name, &|_| Ok(Body::Woin(sheet.fresh_copy().into())));
}

pub fn keep_as(name: &str, make: &dyn Fn(&mut Shelf) -> Result<Body, Refusal>) {
    let name = or_else(name, "It");
    let kept = app().change(&format!("keep {name}"), |draft| make(&mut draft.shelf).map(|body| _ = draft.add(body)));
    if kept {
        app().say_with_undo(&format!("{name} is kept among your NPCs."));
    }
}
