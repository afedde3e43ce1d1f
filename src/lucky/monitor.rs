use serde::{Deserialize, Serialize};

use super::{Character, Game, Group, ScaleRules, Trait};
use crate::basics::{Choice, Int, Refusal, RowId, choice, or_else, refuse, rows};

const HEALTH_LEVELS: &str = "Gone\nFading\nBroken\nBadly hurt\nHurt\nBattered\nBruised\nWell";

choice! {
    MonitorKind { #[default] General = "general" "General", Focus = "focus" "Focus", Record = "record" "Record" }
}

choice! {
    Magic { #[default] None = "none" "Not magical", Magic = "magic" "Magic", Miracles = "miracles" "Miracles" }
}

/// A value that tracks a character's state, such as Health.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monitor {
    pub id: RowId,
    pub name: String,
    pub kind: MonitorKind,
    pub scale: ScaleRules,
    pub start: Int<0, 99_999>,
    /// The top of a general track.
    pub top: Int<1, 60>,
    /// A general track's labels, one a line, from level 0 up.
    pub labels: String,
    /// The top that the labels were written for, once the track's own has moved.
    pub labelled_to: Option<Int<1, 60>>,
    /// A focus track is its rating times its multiple.
    pub rating: Int<1, 20>,
    pub multiple: Int<2, 3>,
    /// A record can be rolled, as a focus value is.
    pub rolled: bool,
    pub tradable: bool,
    pub magic: Magic,
    pub schools: Vec<Trait>,
    pub retired: bool,
}

rows!(Monitor);

impl Monitor {
    pub fn new(name: &str, kind: MonitorKind, start: i32) -> Self {
        Self { name: name.into(), kind, start: start.into(), top: 7.into(), rating: 4.into(), ..Self::default() }
    }

    pub fn health() -> Self {
        Self { labels: HEALTH_LEVELS.into(), ..Self::new("Health", MonitorKind::General, 7) }
    }

    pub fn title(&self) -> &str {
        or_else(&self.name, "Monitor value")
    }

    /// A record has none.
    pub fn maximum(&self) -> Option<i32> {
        match self.kind {
            MonitorKind::General => Some(self.top.get()),
            MonitorKind::Focus => Some(self.rating.get() * self.multiple.get()),
            MonitorKind::Record => None,
        }
    }

    pub fn within_track(&self, level: i32) -> i32 {
        level.clamp(0, self.maximum().unwrap_or(99_999))
    }

    /// Labels that were written for another top are spread over the track, so that its two ends keep theirs.
    pub fn label(&self, level: i32) -> &str {
        let top = self.top.get();
        let line = match self.labelled_to.map(Int::get).or((self.labels == HEALTH_LEVELS).then_some(7)) {
            Some(last) if level == top => last,
            Some(last) if (1..top).contains(&level) => 1 + (level - 1) * (last - 1) / (top - 1),
            _ => level,
        };
        let line = usize::try_from(line).ok().filter(|_| self.kind == MonitorKind::General);
        line.and_then(|line| self.labels.lines().nth(line)).unwrap_or("").trim()
    }

    /// The top label moves with it, and so does a start at the top. No label is lost, so that 10 can be typed by way of 1.
    pub fn set_top(&mut self, top: i32) {
        if self.labelled_to.is_none() && !self.label(self.top.get()).is_empty() && self.labels != HEALTH_LEVELS {
            self.labelled_to = Some(self.top);
        }
        if self.start.get() == self.top.get() {
            self.start = top.into();
        }
        self.top = top.into();
        self.labelled_to.take_if(|last| *last == self.top);
    }

    /// The labels as the track now has them, one a line.
    pub fn shown_labels(&self) -> String {
        if self.labelled_to.is_none() && self.labels != HEALTH_LEVELS {
            return self.labels.clone();
        }
        (0..=self.top.get()).map(|level| self.label(level)).collect::<Vec<_>>().join("\n")
    }

    /// One a line, for the track as it now is.
    pub fn set_labels(&mut self, labels: String) {
        (self.labels, self.labelled_to) = (labels, None);
    }

    pub fn can_roll(&self) -> bool {
        self.kind != MonitorKind::Record || self.rolled || self.magic != Magic::None
    }

    pub fn active_schools(&self) -> &[Trait] {
        if self.magic == Magic::Magic { &self.schools } else { &[] }
    }

    /// The value that a level rolls as.
    pub fn value(&self, level: i32, game: &Game) -> i32 {
        let multiple = if self.kind == MonitorKind::General { 1 } else { self.multiple.get() };
        ((level + multiple - 1) / multiple).min(game.highest_value(&self.scale))
    }
}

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
