//! Weapons and armor.

use crate::lucky::{Armor, Character, Game, Weapon};
use crate::ui::prelude::*;

/// `name_field` is for a weapon's name, and is given its row.
pub fn equipment(
    character: Place<Character>,
    game: Live<Game>,
    name_field: impl Fn(RowId, Place<String>) -> Field + Send + Sync + 'static,
) -> Vec<View> {
    let values = game.map(Game::named_candidates);
    let weapons = row_list(at!(character.weapons), "weapon", Weapon::default, move |weapon, id| {
        let figure = move |&ranged: &bool| {
            if ranged {
                int_field("Fixed damage", at!(weapon.damage))
            } else {
                int_field("Melee bonus", at!(weapon.bonus))
            }
            .into()
        };
        views![
            name_field(id, at!(weapon.name)),
            optional_id_field("Used with", at!(weapon.rolled_with), "Choose each time", values),
            switch(move || weapon.get().ranged, figure),
            checkbox("Ranged", at!(weapon.ranged)),
        ]
    });
    let armor = row_list(
        at!(character.armor),
        "armor or shield",
        || Armor { value: 1.into(), ..Armor::default() },
        |armor, _| {
            views![
                text_field("Armor name", at!(armor.name)),
                int_field("Protects", at!(armor.value)),
                int_field("Wear", at!(armor.wear)),
                checkbox("A shield", at!(armor.shield)),
                checkbox("In use", inverse(at!(armor.stowed))),
            ]
        },
    );
    views![draw(move || hint(&game.get().ranged_damage_hint().unwrap_or_default())), weapons, armor]
}

pub fn wear(armor: Place<Armor>) -> View {
    switch(
        move || armor.get().name.clone(),
        move |name| {
            let protects =
                text(move || format!("protects {} of {}", armor.get().protection(), armor.get().value.get()));
            stepper(
                &format!("Wear on {}", or_else(name, "armor")),
                protects,
                plain(at!(armor.wear)),
                armor.map(|it| (0, it.value.get())),
            )
        },
    )
}
