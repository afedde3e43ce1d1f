use crate::lucky::{Game, READY_MADE, ready_made_game};
use crate::ui::prelude::*;
use crate::ui::records::create::new_game;

pub fn game_chooser() -> View {
    let option = |title: &str, about: &str, game: Game| option_button(title, about, move || new_game(&game));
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
