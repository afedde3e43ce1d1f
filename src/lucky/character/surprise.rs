//! A character made by chance, in any game.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Character;
use crate::basics::{Refusal, RowId, refuse};
use crate::lucky::game::{Game, Group};

const GIVEN_NAMES: [&str; 16] = [
    "Ansa", "Bram", "Cleo", "Dunstan", "Edda", "Fenn", "Greta", "Hob", "Isolde", "Jory", "Kit", "Linnet", "Mabry",
    "Nell", "Osric", "Perrin",
];
const FAMILY_NAMES: [&str; 12] =
    ["Ashdown", "Birtle", "Crake", "Dray", "Elwood", "Farthing", "Garrow", "Holt", "Larch", "Mott", "Quill", "Rook"];

impl Character {
    /// Whether nothing has been raised with experience yet.
    pub fn is_new(&self) -> bool {
        self.ratings.values().all(|rating| rating.raised.get() == 0)
    }

    /// Spends all the game's points afresh, and picks a name if they have none.
    pub fn surprise(&mut self, game: &Game, rng: &mut dyn Rng) -> Result<(), Refusal> {
        if !self.is_new() {
            return refuse("This character has grown with experience. Surprise me is for a new one.");
        }
        for &group in game.groups() {
            self.spend_by_chance(game, group, rng);
        }
        if self.name.trim().is_empty() {
            let mut pick = |names: &[&'static str]| names.choose(rng).copied().unwrap_or_default();
            self.name = format!("{} {}", pick(&GIVEN_NAMES), pick(&FAMILY_NAMES));
        }
        self.join(self.game, game);
        Ok(())
    }

    /// One value is as high as it can start, and they can hold their own in melee. The rest lean towards a few favourites.
    fn spend_by_chance(&mut self, game: &Game, group: Group, rng: &mut dyn Rng) {
        let (lowest, highest) = (game.lowest_value(group), game.highest_starting_value(group));
        let mut values: Vec<(RowId, i32)> = game.traits(group).iter().map(|it| (it.id, lowest)).collect();
        values.shuffle(rng);
        let mut left = self.budget(game, group).points.value() - lowest * values.len() as i32;

        let fighting = game.attack_value(false);
        for (at, (id, value)) in values.iter_mut().enumerate() {
            let wanted = if at == 0 { highest } else { (group == Group::Abilities || Some(*id) == fighting).into() };
            let bought = (wanted - *value).min(left).max(0);
            (*value, left) = (*value + bought, left - bought);
        }
        let mut open: Vec<usize> = (0..values.len()).filter(|&at| values[at].1 < highest).collect();
        while left > 0 && !open.is_empty() {
            let pick = rng.random_range(0..open.len()).min(rng.random_range(0..open.len()));
            values[open[pick]].1 += 1;
            left -= 1;
            if values[open[pick]].1 == highest {
                open.remove(pick);
            }
        }
        values.into_iter().for_each(|(id, value)| self.rating_mut(id).bought = Some(value.into()));
    }
}
