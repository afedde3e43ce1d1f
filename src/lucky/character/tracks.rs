//! A character's levels in the game's monitor values.

use serde::{Deserialize, Serialize};

use super::Character;
use crate::basics::{Choice, Int, Refusal, refuse};
use crate::lucky::game::{Group, Monitor};

/// One character's place on a monitor value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Track {
    /// `None` is the game's starting level.
    pub level: Option<Int<0, 99_999>>,
    /// Monitor points given up for ability points, or when negative bought with them.
    pub traded_for_abilities: Int<-999, 999>,
    pub traded_for_skills: Int<-999, 999>,
    /// Where a foe starts, if that is not where the game's characters do.
    pub start: Option<Int<0, 99_999>>,
}

impl Character {
    pub fn level(&self, monitor: &Monitor) -> i32 {
        let level = self.tracks.get(&monitor.id.to_string()).and_then(|track| track.level);
        monitor.within_track(level.unwrap_or(monitor.start).get())
    }

    /// Their level before any harm.
    pub fn starting_level(&self, monitor: &Monitor) -> i32 {
        let own = self.tracks.get(&monitor.id.to_string()).and_then(|track| track.start);
        let traded: i32 = Group::ALL.iter().map(|&group| self.traded(monitor, group)).sum();
        monitor.within_track(own.map_or(monitor.start.get() - traded, Int::get))
    }

    /// Sets it, and brings them to it.
    pub fn set_starting_level(&mut self, monitor: &Monitor, level: i32) {
        self.track_mut(monitor).start = Some(monitor.within_track(level).into());
        self.set_level(monitor, level);
    }

    /// Moves a level up or down by a typed amount, which must stay on the track.
    pub fn shift_level(&mut self, monitor: &Monitor, by: i32) -> Result<(), Refusal> {
        let level = self.level(monitor) + by;
        if monitor.within_track(level) != level {
            return refuse(format!("That would take {} off its track.", monitor.title()));
        }
        self.set_level(monitor, level);
        Ok(())
    }

    pub(super) fn track_mut(&mut self, monitor: &Monitor) -> &mut Track {
        self.tracks.entry(monitor.id.to_string()).or_default()
    }

    pub fn set_level(&mut self, monitor: &Monitor, level: i32) {
        self.track_mut(monitor).level = Some(monitor.within_track(level).into());
    }

    pub fn take_damage(&mut self, monitor: &Monitor, damage: i32) {
        self.set_level(monitor, self.level(monitor) - damage.max(0));
    }
}
