use leptos::prelude::Effect;

use crate::browser::names::in_name_order;
use crate::storage::{Setting, Shelf};
use crate::ui::prelude::*;

/// The games on this device, and then the ready-made ones that are not.
fn options(shelf: &Shelf) -> Options {
    let (here, absent): (Vec<_>, Vec<_>) =
        shelf.games_on_offer().into_iter().partition(|(id, _)| shelf.game(*id).is_some());
    in_name_order(&here, |(_, name)| name).into_iter().chain(absent).map(|(id, name)| (id.to_string(), name)).collect()
}

/// The game of a character or an organisation, with the way to its editor.
pub fn game_field(sheet: RecordId, chosen: Live<RecordId>) -> View {
    let place = app().across_records(chosen.map(RecordId::to_string), move |draft, game| {
        draft.shelf.move_to_game(sheet, game.parse().or(Err("Choose a game."))?)
    });
    Effect::new(move |first: Option<()>| {
        let id = chosen.get().to_string();
        first.inspect(|()| app().set_setting(Setting::Game, &id));
    });
    fields(views![
        select("Game", *place, app().shelf.map(options)),
        draw(move || link("button", &Route::Game(*chosen.get()), views![span("", "Open the game")]))
    ])
}
