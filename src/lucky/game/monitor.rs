//! Monitor values, such as Health.

use serde::{Deserialize, Serialize};

use super::{Game, ScaleRules, Trait};
use crate::basics::{Int, RowId, choice, or_else, rows, yes_or_no};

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
    /// Armor and shields cover it. With `None`, they do if it is the track that damage comes off.
    #[serde(with = "yes_or_no")]
    pub armored: Option<bool>,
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

    pub fn starts_full(&self) -> bool {
        self.maximum().is_some_and(|top| self.start.get() >= top)
    }

    /// Changes its kind or its size. One that started full still does, and so does one that had no top.
    pub fn reshape(&mut self, change: impl FnOnce(&mut Self)) {
        let stays_full = self.starts_full() || self.maximum().is_none();
        change(self);
        self.maximum().filter(|_| stays_full).into_iter().for_each(|top| self.start = top.into());
    }

    /// Such as "5 / 7".
    pub fn level_in_words(&self, level: i32) -> String {
        self.maximum().map_or_else(|| level.to_string(), |top| format!("{level} / {top}"))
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
