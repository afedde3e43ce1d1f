//! Moving a character between games. A game that was copied shares its rows' ids with the original, so each game's
//! values are put by when the character leaves it.

use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::{Character, Rating, Track};
use crate::basics::{RecordId, RowId, Rows, as_object, same_name};
use crate::lucky::game::Game;

/// A character's values in a game that they have left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FormerGame {
    pub id: RowId,
    pub game: RecordId,
    #[serde(with = "as_object")]
    pub ratings: LiteMap<String, Rating>,
    #[serde(with = "as_object")]
    pub tracks: LiteMap<String, Track>,
}

impl Character {
    /// Leaves one game, if it is to hand, for another. On a first visit to a copy, the values that have kept their
    /// names come along, and so does whatever a track has gained or lost. On a return, everything is as it was left.
    pub fn move_between(&mut self, old: Option<&Game>, game_id: RecordId, game: &Game) {
        if game_id != self.game {
            let known = self.former_games.iter().position(|it| it.game == game_id);
            let returning = known.map(|at| self.former_games.remove(at));
            self.former_games.extend(old.map(|old| self.values_in(old)));
            self.start_afresh(old.filter(|_| returning.is_none()), game_id, game);
            if let Some(FormerGame { ratings, tracks, .. }) = returning {
                ratings.into_iter().for_each(|(id, rating)| _ = self.ratings.insert(id, rating));
                tracks.into_iter().for_each(|(id, track)| _ = self.tracks.insert(id, track));
            }
        }
        self.join(game_id, game);
    }

    fn values_in(&self, game: &Game) -> FormerGame {
        let (mut ratings, mut tracks) = (self.ratings.clone(), self.tracks.clone());
        ratings.retain(|id, _| id.parse().is_ok_and(|id| game.group_of(id).is_some()));
        tracks.retain(|id, _| id.parse().is_ok_and(|id| game.monitors.row(id).is_some()));
        FormerGame { id: 0, game: self.game, ratings, tracks }
    }

    /// Clears whatever another game has left under this one's ids, but for what is brought from `source`.
    fn start_afresh(&mut self, source: Option<&Game>, game_id: RecordId, game: &Game) {
        for it in game.abilities.iter().chain(&game.skills) {
            let key = it.id.to_string();
            if source.is_some_and(|source| same_name(source.name_of(it.id), &it.name)) {
                let paid = self.ledger.iter_mut().filter(|line| line.raised == Some(it.id));
                paid.filter(|line| line.raised_in.contains(&self.game)).for_each(|line| line.raised_in.push(game_id));
            } else if self.former_games.iter().any(|former| former.ratings.contains_key(&key)) {
                self.ratings.remove(&key);
            }
        }
        for monitor in &game.monitors {
            let key = monitor.id.to_string();
            if self.former_games.iter().any(|former| former.tracks.contains_key(&key)) {
                let was =
                    source.and_then(|it| it.monitors.row(monitor.id)).filter(|it| same_name(&it.name, &monitor.name));
                let gained = was.map(|was| self.level(was) - self.starting_level(was));
                if gained.is_none() {
                    self.tracks.remove(&key);
                }
                self.set_level(monitor, self.starting_level(monitor) + gained.unwrap_or(0));
            }
        }
    }
}
