use super::{Armor, Background, Character, Points, Weapon};
use crate::lucky::game::{READY_MADE, open_road};

/// A finished character for the first ready-made game.
pub fn example() -> Character {
    let mut character = Character {
        name: "Odo Fenwick".into(),
        concept: "A tinker who is one town ahead of his reputation".into(),
        backgrounds: vec![Background { id: 0, name: "Card tricks".into(), word: "shameless".into() }],
        weapons: vec![
            Weapon { name: "Walking stick".into(), rolled_with: Some(11), bonus: 1.into(), ..Weapon::default() },
            Weapon { name: "Sling".into(), ranged: true, rolled_with: Some(12), damage: 4.into(), ..Weapon::default() },
        ],
        armor: vec![Armor { name: "Leather apron".into(), value: 1.into(), ..Armor::default() }],
        notes: "Travels with a mule named Tuesday.".into(),
        ..Character::new(READY_MADE[0], &open_road())
    };
    let abilities = [(1, 1), (2, 2), (3, 2), (4, 2)];
    for (id, value) in abilities.into_iter().chain([(11, 1), (12, 2), (14, 2), (15, 2), (16, 3), (17, 3), (19, 3)]) {
        character.rating_mut(id).bought = Some(value.into());
    }
    character.award(Points::Experience, 6, "The mill at Harrow Ford");
    character
}
