//! Effects that end by themselves.

use serde::{Deserialize, Serialize};

use super::{Lasts, Perk, State};
use crate::basics::{Choice, Int, RecordId, RowId, counted, is_default, rows, same_name};

const ROUNDS_IN_A_MINUTE: i32 = 10;

/// What an action has left on a character for a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TimedEffect {
    pub id: RowId,
    pub name: String,
    pub perks: Vec<Perk>,
    pub lasts: Lasts,
    /// `None` for one that is not counted in rounds.
    pub rounds_left: Option<Int<0, 9999>>,
    /// Whose turns count its rounds. `None` is its holder's own.
    pub giver: Option<RecordId>,
    /// It came of a reaction, and so its roll may be in a later turn.
    #[serde(skip_serializing_if = "is_default")]
    pub from_a_reaction: bool,
}

rows!(TimedEffect);

impl Lasts {
    pub(crate) fn in_rounds(self) -> Option<i32> {
        match self {
            Self::Round => Some(1),
            Self::Minute => Some(ROUNDS_IN_A_MINUTE),
            _ => None,
        }
    }
}

impl TimedEffect {
    /// Such as "+2 melee defense, for 7 rounds".
    pub fn in_words(&self) -> String {
        let mut words: Vec<String> = self.perks.iter().map(Perk::in_words).collect();
        words.push(match self.rounds_left.map(Int::get) {
            Some(left) if Some(left) != self.lasts.in_rounds() => format!("for {}", counted(left, "round", "rounds")),
            _ => self.lasts.label().into(),
        });
        words.join(", ")
    }
}

impl State {
    /// It takes the place of the one of its name, so that using an action again renews it and never doubles it.
    pub(crate) fn start_effect(&mut self, effect: TimedEffect) {
        self.effects.retain(|old| !(same_name(&old.name, &effect.name) && old.lasts == effect.lasts));
        self.effects.push(effect);
    }

    /// A round has passed for the effects whose giver this picks.
    pub fn count_a_round(&mut self, is_theirs: &dyn Fn(Option<RecordId>) -> bool) {
        let counted = self.effects.iter_mut().filter(|it| is_theirs(it.giver));
        counted.filter_map(|effect| effect.rounds_left.as_mut()).for_each(|left| left.shift(-1));
        self.effects.retain(|effect| effect.rounds_left != Some(0.into()));
    }

    /// So much time has passed. What another's help or a reaction has left for the next roll is kept for the day.
    pub(crate) fn end_effects_within(&mut self, time: Lasts) {
        let waits = |it: &TimedEffect| {
            it.lasts == Lasts::NextRoll && (it.giver.is_some() || it.from_a_reaction) && time < Lasts::Day
        };
        self.effects.retain(|effect| effect.lasts > time || waits(effect));
    }

    /// Takes the perks that a roll has used out of the effects that were for one roll.
    pub(crate) fn use_up_effects(&mut self, was_used: &dyn Fn(&str, &Perk) -> bool) {
        self.effects.retain_mut(|effect| {
            let had_any = effect.lasts == Lasts::NextRoll && !effect.perks.is_empty();
            effect.perks.retain(|perk| !(had_any && was_used(&effect.name, perk)));
            !had_any || !effect.perks.is_empty()
        });
    }
}
