//! Choosing what to roll with.

use crate::lucky::{ChosenValue, Difficulty, Game, Group, ScaleRules, Using};
use crate::ui::prelude::*;

/// The ids of a game's values, with their names.
pub fn named(game: &Game, ids: &[RowId]) -> Vec<(RowId, String)> {
    ids.iter().map(|&id| (id, game.name_of(id).to_owned())).collect()
}

/// Each with its shift on these dice.
pub fn difficulty_chips(chosen: Place<Difficulty>, rules: Live<ScaleRules>) -> View {
    let chip = move |&it: &Difficulty| {
        let face = views![span("", it.label()), span("hint", &format!(" {}", signed(rules.get().shift(it))))];
        button("", move || chosen.edit("", |chosen| *chosen = it)).content(face).pressed(*chosen.get() == it).into()
    };
    draw(move || named_group("roll-chips difficulties", "How hard", each(Difficulty::ALL, chip)))
}

/// Tools, preparation and defaulting, each only where it applies.
pub fn aids(using: Place<Using>, chosen: Live<ChosenValue>, game: Live<Game>) -> View {
    let abilities = game.map(|game| game.traits(Group::Abilities).iter().map(|it| (it.id, it.name.clone())).collect());
    group(views![
        when(
            move || chosen.get().may_default,
            move || optional_id_field("Default to", at!(using.default_to), "Nothing: unskilled", abilities)
        ),
        when(
            move || chosen.get().unskilled,
            move || group(views![
                switch_button("Tools", at!(using.tools)),
                switch_button("Preparation", at!(using.preparation))
            ])
        ),
    ])
}

/// The field for real dice, with an example that fits them.
pub fn faces_field(rules: Live<ScaleRules>, field: impl Fn() -> Field + Send + Sync + 'static) -> View {
    let example = rules.map(|rules| rules.scale().example());
    switch(move || example.cloned(), move |example| field().placeholder(example).into())
}
