//! What the design comes to in play, beside its editor.

use crate::lucky::{Calibre, Difficulty, Game, Group, Meaning};
use crate::ui::prelude::*;

pub fn odds(game: Live<Game>) -> View {
    // Names and notes change nothing here.
    let game = game.map(|game| Game { name: String::new(), notes: String::new(), ..game.clone() });
    let figures = draw(move || {
        let game = game.get();
        let groups = game.groups().iter().filter(|&&group| !game.traits(group).is_empty());
        let lucky = match game.lucky.meaning {
            Meaning::Critical => {
                hint("These count the Lucky Number, which always passes. A scale's own chart does not.")
            }
            _ => nothing(),
        };
        stack(views![group(each(groups, |&group| chart(&game, group))), lucky, duel(&game)])
    });
    named_group("card design-odds", "How it plays", views![heading("How it plays"), figures])
}

fn chart(game: &Game, group: Group) -> View {
    let heads = Calibre::ALL.iter().map(|it| format!("{} {}", it.label(), it.value(game, group)));
    let columns: Vec<String> = [group.label().into()].into_iter().chain(heads).collect();
    let chances: Vec<_> = Calibre::ALL.iter().map(|it| it.chances(game, group)).collect();
    let row = |(at, it): (usize, &Difficulty)| {
        (it.label().to_owned(), chances.iter().filter_map(|it| it.get(at).copied()).collect())
    };
    let caption = format!("A new character's chance to pass with {}", group.key());
    chance_table(&caption, &columns, Difficulty::ALL.iter().enumerate().map(row).collect())
}

fn duel(game: &Game) -> View {
    let Some([few, usual, many]) = game.typical_duel() else {
        return hint("A duel has no end in sight: it needs a track of up to 60 levels that damage can empty.");
    };
    let about = format!("Mostly {few} to {many}, between two typical characters with bare hands.");
    let length = views![stat_value("figure", "duel-length", &usual.to_string()), span("unit", "exchanges")];
    block("tile", views![span("label", "A typical duel"), block("value", length), hint(&about)])
}
