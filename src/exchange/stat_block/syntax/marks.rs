//! The letters in circles that are printed before attacks and auras.

use crate::woin::Defense;

/// Each defense's sign, as it is printed and as some fonts have it.
pub const MARKS: [(Defense, [char; 2]); 4] = [
    (Defense::Melee, ['🅜', 'Ⓜ']),
    (Defense::Ranged, ['🅡', 'Ⓡ']),
    (Defense::Vital, ['🅥', 'Ⓥ']),
    (Defense::Mental, ['🅞', 'Ⓞ']),
];

/// An attack's sign, an aura's, or any other letter in a circle.
pub fn is_mark(letter: char) -> bool {
    ('🅐'..='🅩').contains(&letter) || ('Ⓐ'..='Ⓩ').contains(&letter)
}
