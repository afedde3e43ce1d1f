//! A Lucky Number party's rewards: prepared with an encounter, waiting after it, or given at any time.

use crate::basics::listed;
use crate::lucky::{Game, Prize};
use crate::table::{PendingPrize, Table, lucky_players};
use crate::ui::lucky::monitor_options;
use crate::ui::prelude::*;
use crate::ui::records::name_of;

pub fn prize_fields(prize: Place<Prize>, game: Live<Game>) -> View {
    fields(views![
        int_field("Experience each", at!(prize.experience)).class("medium"),
        int_field("Success points each", at!(prize.success_points)).class("medium"),
        optional_id_field("Also raise", at!(prize.track), "Nothing", monitor_options(game)),
        when(move || prize.get().track.is_some(), move || int_field("By", at!(prize.levels)).into()),
    ])
}

/// That of the first of them.
fn game_of(winners: Live<Vec<RecordId>>) -> Live<Game> {
    app().shelf.map(move |shelf| {
        winners.get().iter().find_map(|&id| shelf.game(shelf.lucky(id)?.game)).cloned().unwrap_or_default()
    })
}

fn names(winners: &[RecordId]) -> String {
    listed(&winners.iter().map(|&id| name_of(id)).collect::<Vec<_>>(), usize::MAX)
}

fn tell(prize: &PendingPrize, game: &Game) {
    app().say_with_undo(&format!("Given: {}, to {}.", prize.each.in_words(Some(game)), names(&prize.winners)));
}

pub fn waiting_prizes() -> View {
    let table = app().table();
    let all = at!(table.prizes);
    rows(all, move |prize, id| {
        let game = game_of(prize.map(|it| it.winners.clone()));
        let give = move || {
            let (told, game) = (prize.peek(), game.peek());
            let given = app().change_table("give the reward", |table, draft| {
                table.give_prize(id, &mut draft.shelf).map(|rolls| draft.rolls = rolls)
            });
            given.then(|| tell(&told, &game));
        };
        let decline = move || {
            remove_row(all, id, "give no reward");
            app().offer_undo();
        };
        let question = format!("{}: the reward for {}", prize.peek().name, names(&prize.peek().winners));
        let buttons = actions(views![button("No reward", decline), button("Give it", give).primary()]);
        let head = block("card-head", views![paragraph("name", &question), buttons]);
        named_group("card", "Reward", views![head, prize_fields(at!(prize.each), game)])
    })
}

pub fn party_prize(table: Live<Table>) -> View {
    let players = table.map(|table| lucky_players(table.seats.with(&*app().shelf.get())));
    let (prize, game) = (Local::new(PendingPrize::default()), game_of(players));
    let give = move || {
        let chosen = PendingPrize { winners: Vec::clone(&players.peek()), ..PendingPrize::clone(&prize.peek()) };
        if app()
            .change_table("reward the party", |_, draft| chosen.give(&mut draft.shelf).map(|rolls| draft.rolls = rolls))
        {
            prize.set(PendingPrize::default());
            tell(&chosen, &game.peek());
        }
    };
    let form = move || {
        let last =
            fields(views![text_field("Reward for", at!(prize.name)).placeholder("A reward"), button("Give it", give)]);
        disclosure("Reward the party", false, views![prize_fields(at!(prize.each), game), last])
    };
    when(move || !players.get().is_empty(), form)
}
