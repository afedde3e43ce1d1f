//! What a fight leaves on a character for a while.

use std::mem::take;

use super::{Condition, State, TimedEffect};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Passing {
    Condition(Condition),
    Effect(TimedEffect),
    Stance { name: String, source: String },
    Prone,
}

impl Passing {
    pub fn title(&self) -> String {
        match self {
            Self::Condition(condition) => condition.title(),
            Self::Effect(TimedEffect { name, .. }) | Self::Stance { name, .. } => name.clone(),
            Self::Prone => "Prone".into(),
        }
    }

    /// Whether one would worsen or renew the other, and not stand beside it.
    pub fn is_akin_to(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Condition(one), Self::Condition(other)) => one.name == other.name,
            (Self::Effect(one), Self::Effect(other)) => (one.lasts, &one.name) == (other.lasts, &other.name),
            (Self::Stance { .. }, Self::Stance { .. }) | (Self::Prone, Self::Prone) => true,
            _ => false,
        }
    }

    /// What a condition becomes when it is inflicted again. `None` for anything else, which is only renewed.
    pub fn worsened_by(&self, again: &Self) -> Option<Self> {
        let (Self::Condition(old), Self::Condition(new)) = (self, again) else { return None };
        let mut worse = old.clone();
        worse.worsen();
        (worse.stage, worse.hold) = (worse.stage.max(new.stage), new.hold.clone().or(worse.hold));
        (worse.persistent, worse.stubborn) = (old.persistent || new.persistent, old.stubborn || new.stubborn);
        Some(Self::Condition(worse))
    }

    pub fn put_on(&self, state: &mut State) {
        match self.clone() {
            Self::Condition(condition) => state.conditions.push(condition),
            Self::Effect(effect) => state.effects.push(effect),
            Self::Stance { name, source } => (state.stance, state.stance_source) = (name, source),
            Self::Prone => state.prone = true,
        }
    }
}

impl State {
    /// A player's own conditions stay, since only the player ends them.
    pub(crate) fn take_what_passes(&mut self) -> Vec<Passing> {
        let in_force = take(&mut self.conditions).into_iter().filter(|it| !it.off);
        let (listed, own): (Vec<_>, Vec<_>) = in_force.partition(|it| it.listed().is_some());
        self.conditions = own;

        let mut all: Vec<Passing> = listed.into_iter().map(Passing::Condition).collect();
        all.extend(take(&mut self.effects).into_iter().map(Passing::Effect));
        let (name, source) = (take(&mut self.stance), take(&mut self.stance_source));
        all.extend((!name.is_empty()).then_some(Passing::Stance { name, source }));
        all.extend(take(&mut self.prone).then_some(Passing::Prone));
        all
    }
}
