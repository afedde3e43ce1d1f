use super::route_to;
use crate::lucky::{self, Game, READY_MADE};
use crate::storage::{Body, Draft, Setting};
use crate::ui::prelude::*;
use crate::woin;
use crate::woin::build;

/// Adds a record and opens it.
fn create(label: &str, in_edit: bool, make: &dyn Fn(&mut Draft) -> Result<Body, Refusal>) {
    open_new(label, in_edit, &|draft| make(draft).map(|body| draft.add(body)));
}

fn open_new(label: &str, in_edit: bool, add: &dyn Fn(&mut Draft) -> Result<RecordId, Refusal>) {
    let mut route = Route::Home;
    let made = app().change(label, |draft| {
        let id = add(draft)?;
        route = draft.shelf.get(id).map_or(Route::Home, |record| route_to(record));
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
    let house_rules = app().with_library(|library| library.settings.house_rules());
    let character = woin::Character { house_rules, ..woin::Character::new() };
    create("create a character", true, &|_| Ok(Body::Woin(character.clone().into())));
}

pub fn build_woin() {
    let draft = build::start_draft(app().with_library(|library| library.settings.house_rules()));
    create("start a character", false, &|_| Ok(Body::Woin(draft.clone().into())));
}

pub fn new_pack() {
    create("create a pack", false, &|_| Ok(Body::Pack(Box::default())));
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
    open_new("create an organisation", true, &|draft| draft.found_organisation(game, founder));
}

pub fn new_game(game: &Game) {
    create("create a game", false, &|_| Ok(Body::Game(game.clone().into())));
}
