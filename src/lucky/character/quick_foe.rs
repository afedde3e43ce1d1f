//! A foe made on the spot, and fresh copies of any character.

use super::{Armor, Character, Rating, Weapon};
use crate::basics::{Choice, RecordId, RowId, choice, or_else};
use crate::lucky::game::{Game, Group};

choice! {
    /// What a quick foe fights with.
    Arms {
        #[default]
        Bare = "bare" "Bare hands",
        Melee = "melee" "Melee weapon", Light = "light" "Light ranged", Heavy = "heavy" "Heavy ranged",
    }
}

/// The few values that a foe is made from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuickFoe {
    pub name: String,
    /// In whatever it attacks with. Its abilities are one less.
    pub fighting: i32,
    /// On the track that damage comes off.
    pub level: i32,
    pub armor: i32,
    pub arms: Arms,
}

impl Game {
    /// The highest value that anyone can fight with.
    pub fn highest_fighting_value(&self) -> i32 {
        let group = self.attack_value(false).and_then(|id| self.group_of(id));
        self.highest_value(group.map_or(self.main_scale(), |group| self.scale_of(group)))
    }

    /// Levels for a foe to start at: a quarter of a character's, a half, three quarters, and all.
    pub fn foe_levels(&self) -> Vec<i32> {
        let full = self.health().map_or(0, |track| track.within_track(track.start.get()));
        let mut levels: Vec<i32> = (1..=4).map(|quarters| (full * quarters + 3) / 4).filter(|&it| it > 0).collect();
        levels.dedup();
        levels
    }
}

impl QuickFoe {
    /// A little less than a match for a new character.
    pub fn ordinary(game: &Game) -> Self {
        let levels = game.foe_levels();
        Self { fighting: 2, level: levels.get(1).or(levels.first()).copied().unwrap_or(0), ..Self::default() }
    }

    /// Its whole sheet.
    pub fn sheet(&self, game_id: RecordId, game: &Game) -> Character {
        let usual = ["Brawler", "Fighter", "Skirmisher", "Sharpshooter"][self.arms as usize];
        // Lucky Numbers are for the players.
        let mut sheet = Character { lucky_numbers: Vec::new(), ..Character::new(game_id, game) };
        sheet.name = or_else(&self.name, usual).into();

        let ranged = matches!(self.arms, Arms::Light | Arms::Heavy);
        let attack = game.attack_value(ranged);
        for &group in game.groups() {
            let (lowest, highest) = (game.lowest_value(group), game.highest_value(game.scale_of(group)));
            let used = [attack, game.attack_value(false), game.initiative_value];
            let is_given = |id| group == Group::Abilities || used.contains(&Some(id));
            for it in game.traits(group).into_iter().filter(|it| is_given(it.id)) {
                let value = self.fighting - i32::from(Some(it.id) != attack);
                sheet.set_value(it.id, value.clamp(lowest, highest));
            }
        }

        let full = game.health().map_or(0, |track| track.maximum().unwrap_or(track.start.get()));
        game.health().into_iter().for_each(|track| sheet.set_starting_level(track, self.level));
        let weapon = Weapon { name: self.arms.label().into(), ranged, ..Weapon::default() };
        sheet.weapons.extend(match self.arms {
            Arms::Bare => None,
            Arms::Melee => Some(Weapon { bonus: 1.into(), ..weapon }),
            Arms::Light => Some(Weapon { damage: ((full + 1) / 2).into(), ..weapon }),
            Arms::Heavy => Some(Weapon { damage: (full + 1).into(), ..weapon }),
        });
        let armor = Armor { name: "Armor".into(), value: self.armor.into(), ..Armor::default() };
        sheet.armor.extend((self.armor > 0).then_some(armor));
        sheet
    }
}

impl Character {
    /// For a foe, which neither buys nor raises its values.
    pub fn set_value(&mut self, id: RowId, value: i32) {
        *self.rating_mut(id) = Rating { bought: Some(value.into()), ..Rating::default() };
    }

    /// Unharmed, and with only what a fight needs.
    pub fn fresh_copy(&self, game: &Game) -> Self {
        let mut copy = self.clone();
        (copy.player, copy.folder, copy.former_games, copy.ledger) = Default::default();
        game.health().into_iter().for_each(|track| copy.set_level(track, self.starting_level(track)));
        copy
    }
}
