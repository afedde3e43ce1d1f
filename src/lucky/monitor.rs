use serde::{Deserialize, Serialize};

use super::{Character, Game, ScaleRules, Trait};
use crate::basics::{Int, RowId, choice, or_else, rows};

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

    pub fn label(&self, level: i32) -> &str {
        let line = usize::try_from(level).ok().filter(|_| self.kind == MonitorKind::General);
        line.and_then(|line| self.labels.lines().nth(line)).unwrap_or("").trim()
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
}

impl Character {
    pub fn level(&self, monitor: &Monitor) -> i32 {
        let level = self.tracks.get(&monitor.id.to_string()).and_then(|track| track.level);
        monitor.within_track(level.unwrap_or(monitor.start).get())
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
