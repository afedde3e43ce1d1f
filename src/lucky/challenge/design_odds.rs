//! What a design comes to in play, for whoever is making it.

use super::{Challenge, ChallengeKind, Entrant, Roster, Test, Using};
use crate::basics::{Choice, RecordId, choice};
use crate::dice::Chance;
use crate::lucky::character::{Character, Organisation};
use crate::lucky::game::{Difficulty, Game, Group};

choice! {
    /// How good a new character is at something.
    Calibre { Weak = "weak" "Weak", #[default] Typical = "typical" "Typical", Strong = "strong" "Strong" }
}

/// A game, with one sheet under every id.
struct Trial<'a>(&'a Game, Character);

impl Roster for Trial<'_> {
    fn game(&self, _: RecordId) -> Option<&Game> {
        Some(self.0)
    }

    fn lucky(&self, _: RecordId) -> Option<&Character> {
        Some(&self.1)
    }

    fn organisation(&self, _: RecordId) -> Option<&Organisation> {
        None
    }
}

impl Calibre {
    /// The least, what the points come to when they are spread evenly, and the most that can be bought.
    pub fn value(self, game: &Game, group: Group) -> i32 {
        let highest = game.highest_starting_value(group);
        [1, ((6 * highest + 5) / 10).max(1), highest][self.index()]
    }

    fn trial(self, game: &Game) -> Trial<'_> {
        let mut sheet = Character::new(RecordId::default(), game);
        for &group in game.groups() {
            game.traits(group).iter().for_each(|it| sheet.set_value(it.id, self.value(game, group)));
        }
        Trial(game, sheet)
    }

    /// At each difficulty, with a critical Lucky Number. Empty if the game has none of this group.
    pub fn chances(self, game: &Game, group: Group) -> Vec<Chance> {
        let (trial, traits) = (self.trial(game), game.traits(group));
        let chance = |&difficulty: &Difficulty| {
            let test = Test { using: Using::value(traits.first()?.id), difficulty, ..Test::default() };
            Some(test.attempt(game, Some(&trial.1), &trial).ok()?.chance())
        };
        Difficulty::ALL.iter().filter_map(chance).collect()
    }
}

impl Game {
    /// How many exchanges two typical characters last with bare hands: a tenth of duels are over within the first
    /// figure, half within the second, and nine tenths within the third. `None` if no track runs out in good time.
    pub fn typical_duel(&self) -> Option<[usize; 3]> {
        let trial = Calibre::Typical.trial(self);
        let fighter = |id| Entrant { character: Some(RecordId::fixed(id)), ..trial.1.on_guard(self) };
        let duel = Challenge::new(RecordId::default(), ChallengeKind::Melee, vec![fighter(1), fighter(2)]);
        duel.damage_odds(&trial).ok()?.exchanges_until_one_falls(trial.1.level(self.health()?))
    }
}
