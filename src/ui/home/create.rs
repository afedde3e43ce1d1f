use crate::lucky::{self, Game, Organisation, READY_MADE, ready_made_game};
use crate::storage::{Body, Draft, Setting};
use crate::ui::prelude::*;
use crate::woin;

/// Adds a record and opens it.
fn create(label: &str, in_edit: bool, make: &dyn Fn(&mut Draft) -> Result<Body, Refusal>) {
    open_new(label, in_edit, &|draft| make(draft).map(|body| draft.add(body)));
}

fn open_new(label: &str, in_edit: bool, add: &dyn Fn(&mut Draft) -> Result<RecordId, Refusal>) {
    let mut route = Route::Home;
    let made = app().change(label, |draft| {
        let id = add(draft)?;
        route = if draft.shelf.game(id).is_some() { Route::Game(id) } else { Route::Sheet(id) };
        Ok(())
    });
    if made {
        app().editing.set(match route {
            Route::Sheet(id) if in_edit => Some(id),
            _ => None,
        });
        route.open();
    }
}

pub fn new_woin() {
    create("create a character", true, &|_| Ok(Body::Woin(woin::Character::new().into())));
}

pub fn woin_example() {
    create("add the example", false, &|_| Ok(Body::Woin(woin::example().into())));
}

/// The game that was last chosen, or the first ready-made one.
fn usual_game() -> RecordId {
    let chosen = app().setting(Setting::Game).parse().ok();
    chosen.filter(|&id| app().shelf.peek().game(id).is_some()).unwrap_or(READY_MADE[0])
}

pub fn new_lucky_in(game: RecordId) {
    app().set_setting(Setting::Game, &game.to_string());
    create("create a character", true, &|draft| {
        Ok(Body::Lucky(lucky::Character::new(game, draft.shelf.provide_game(game)?).into()))
    });
}

pub fn new_lucky() {
    new_lucky_in(usual_game());
}

pub fn lucky_example() {
    create("add the example", false, &|draft| {
        draft.shelf.provide_game(READY_MADE[0]).map(|_| Body::Lucky(lucky::example().into()))
    });
}

/// In its founder's game, with the founder as a member.
pub fn new_organisation(founder: Option<RecordId>) {
    let game = founder.and_then(|id| app().shelf.peek().lucky(id).map(|it| it.game)).unwrap_or_else(usual_game);
    open_new("create an organisation", true, &|draft| {
        draft.shelf.provide_game(game)?;
        let id = draft.add(Body::Organisation(Organisation::new(game).into()));
        founder.and_then(|founder| draft.shelf.lucky_mut(founder)).into_iter().for_each(|it| it.organisations.push(id));
        Ok(id)
    });
}

pub fn game_chooser() -> View {
    let option = |title: &str, about: &str, game: Game| {
        option_button(title, about, move || create("create a game", false, &|_| Ok(Body::Game(game.clone().into()))))
    };
    let mut options = vec![option(
        "Start from scratch",
        "Three abilities and Health on Lucky 7, to change as you like.",
        Game::new(),
    )];
    for game in READY_MADE.into_iter().filter_map(ready_made_game) {
        options.push(option(
            &format!("Start from {}", game.name),
            &game.notes.clone(),
            Game { name: format!("{}, our way", game.name), ..game },
        ));
    }
    block("menu", options)
}
