//! Point-buy at creation.

use super::{Character, Track};
use crate::basics::{Refusal, Tally, refuse};
use crate::lucky::game::{Game, Group, Monitor};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Budget {
    pub points: Tally,
    pub spent: i32,
}

impl Budget {
    /// Negative when overspent, which warns and does not block.
    pub fn left(&self) -> i32 {
        self.points.value() - self.spent
    }

    pub fn overspent(&self) -> Option<i32> {
        (self.left() < 0).then(|| -self.left())
    }
}

impl Game {
    pub fn points(&self, group: Group) -> Tally {
        let mut tally = Tally::default();
        tally.add("highest starting value", self.highest_starting_value(group));
        tally.times("how many the game has", self.traits(group).len() as i32);
        tally.becomes("three fifths, to the nearest", (6 * tally.value() + 5) / 10);
        tally
    }

    /// How many points one monitor point is worth.
    pub fn exchange_rate(&self, group: Group) -> i32 {
        (self.traits(group).len() as i32 / 3).max(1)
    }
}

impl Character {
    pub fn traded(&self, monitor: &Monitor, group: Group) -> i32 {
        let traded = |track: &Track| [track.traded_for_abilities, track.traded_for_skills][group as usize].get();
        self.tracks.get(&monitor.id.to_string()).map_or(0, traded)
    }

    pub fn budget(&self, game: &Game, group: Group) -> Budget {
        let mut points = game.points(group);
        for monitor in game.active_monitors() {
            let worth = self.traded(monitor, group) * game.exchange_rate(group);
            points.add_any(&format!("exchanged with {}", monitor.title()), worth);
        }
        Budget { points, spent: game.traits(group).iter().map(|it| self.bought_in(game, group, it.id)).sum() }
    }

    /// Spends what is left one point at a time, in the game's order, so that a newcomer can roll at once.
    pub fn spread_points(&mut self, game: &Game, group: Group) {
        let highest = game.highest_starting_value(group);
        let mut left = self.budget(game, group).left();
        for level in 1..=highest {
            for it in game.traits(group) {
                if left > 0 && self.bought_in(game, group, it.id) < level {
                    self.rating_mut(it.id).bought = Some(level.into());
                    left -= 1;
                }
            }
        }
    }

    /// Sets how many monitor points are given up for points, or when negative bought with them.
    pub fn set_traded(&mut self, monitor: &Monitor, group: Group, traded: i32) -> Result<(), Refusal> {
        // An earlier release let an exchange outlast the game's leave, and it can still be taken back.
        if !monitor.tradable && traded.abs() >= self.traded(monitor, group).abs() {
            return refuse(format!("This game does not let {} be exchanged.", monitor.title()));
        }
        self.shift_level(monitor, self.traded(monitor, group) - traded)?;
        let track = self.track_mut(monitor);
        *[&mut track.traded_for_abilities, &mut track.traded_for_skills][group as usize] = traded.into();
        Ok(())
    }
}
