//! Choosing what to roll with.

use crate::lucky::{Attempt, Character, ChosenValue, Difficulty, Game, Group, ScaleRules, Using};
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

/// The game's values, and the aspects of the character's organisations.
pub fn using_field(using: Place<Using>, game: Live<Game>, sheet: Live<Option<Character>>) -> View {
    let key = |it: &Using| {
        let organisation = it.organisation.map(|id| id.to_string()).unwrap_or_default();
        it.value.map(|value| format!("{value} {organisation}")).unwrap_or_default()
    };
    let set = |using: &mut Using, key: String| {
        let (value, organisation) = key.split_once(' ').unwrap_or_default();
        using.choose(value.parse().ok(), organisation.parse().ok());
    };
    let options = Live::new(move || {
        let values = values_to_roll(&game.get(), Option::as_ref(&sheet.get()));
        let nothing = (String::new(), "Nothing in particular".to_owned());
        [nothing].into_iter().chain(values.into_iter().map(|(using, name)| (key(&using), name))).collect()
    });
    select("Using", using.via(key, set), options)
}

/// The same, each with its name.
pub fn values_to_roll(game: &Game, sheet: Option<&Character>) -> Vec<(Using, String)> {
    let own = named(game, &game.rollable()).into_iter().map(|(id, name)| (Using::value(id), name));
    own.chain(sheet.into_iter().flat_map(|it| it.aspect_values(&*app().shelf.get()))).collect()
}

/// The field for real dice, with an example that fits them. A total that could be the Lucky Number asks which faces,
/// and `answered` follows the tap.
pub fn faces_field(
    attempt: Live<Attempt>,
    typed: Place<String>,
    field: impl Fn(Place<String>) -> Field + Send + Sync + 'static,
    answered: impl Fn() + Copy + Send + Sync + 'static,
) -> View {
    let example = attempt.map(|it| it.rules.scale().example());
    let answers = attempt.map(move |it| it.faces_to_ask(&typed.get()));
    let answer = move |(label, faces): &(String, String)| {
        let faces = faces.clone();
        let say = move || {
            typed.edit("say which faces", |typed| typed.clone_from(&faces));
            answered();
        };
        button(label, say).into()
    };
    let question = move || {
        let parts = views![span("hint", "Which faces?"), draw(move || group(each(answers.get().iter(), answer)))];
        crate::browser::focus::reveal(".which-faces".into());
        named_group("actions wide which-faces", "Which faces?", parts)
    };
    group(views![
        switch(move || example.cloned(), move |example| field(typed).placeholder(example).into()),
        when(move || !answers.get().is_empty(), question)
    ])
}
