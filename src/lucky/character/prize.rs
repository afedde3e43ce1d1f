use serde::{Deserialize, Serialize};

use super::{Character, Points};
use crate::basics::{Int, RowId, counted, listed};
use crate::lucky::game::Game;

/// What each of a party gets. The rules leave the amounts to the storyteller.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prize {
    pub experience: Int<0, 9999>,
    pub success_points: Int<0, 9999>,
    /// A monitor value that rises, such as a purse, and by how much.
    pub track: Option<RowId>,
    pub levels: Int<0, 9999>,
}

impl Prize {
    pub fn is_empty(&self) -> bool {
        self.experience.get() + self.success_points.get() + self.track.map_or(0, |_| self.levels.get()) == 0
    }

    /// It has room for one track, which is the first that is named.
    pub fn add(&mut self, more: &Self) {
        self.experience.shift(more.experience.get());
        self.success_points.shift(more.success_points.get());
        match self.track {
            None => (self.track, self.levels) = (more.track, more.levels),
            track if track == more.track => self.levels.shift(more.levels.get()),
            Some(_) => {}
        }
    }

    /// Such as "3 experience and 2 Purse".
    pub fn in_words(&self, game: Option<&Game>) -> String {
        let track = self.track.map(|id| game.map_or("on a track", |game| game.name_of(id)));
        let parts = [
            (self.experience, format!("{} experience", self.experience.get())),
            (self.success_points, counted(self.success_points.get(), "success point", "success points")),
            (track.map_or(0.into(), |_| self.levels), format!("{} {}", self.levels.get(), track.unwrap_or_default())),
        ];
        listed(&parts.into_iter().filter(|(it, _)| it.get() > 0).map(|(_, words)| words).collect::<Vec<_>>(), 3)
    }
}

impl Character {
    pub fn win(&mut self, prize: &Prize, game: &Game, note: &str) {
        let points = [(Points::Experience, prize.experience.get()), (Points::Success, prize.success_points.get())];
        points.into_iter().filter(|(_, amount)| *amount > 0).for_each(|(kind, amount)| self.award(kind, amount, note));
        if let Some(track) = game.active_monitor(prize.track) {
            self.set_level(track, self.level(track) + prize.levels.get());
        }
    }
}
