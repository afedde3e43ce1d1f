//! What a character has used of their turn. It is counted to warn, and never to forbid.

use serde::{Deserialize, Serialize};

use super::{ActionKey, Character, Feature, Lasts, Power, Takes};
use crate::basics::{Int, RowId, is_default};

/// No round has more uses worth remembering, and a sheet whose turn is never ended must not grow.
const MOST_REMEMBERED: usize = 40;

/// From the start of one of their turns to the start of the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TurnSoFar {
    #[serde(skip_serializing_if = "is_default")]
    pub actions: Int<0, 99>,
    #[serde(skip_serializing_if = "is_default")]
    pub points: Int<0, 9999>,
    pub free_action: bool,
    pub reaction: bool,
    /// Each action and rider, once for each use.
    pub used: Vec<ActionKey>,
    /// The conditions that they have tried to shake off.
    pub shaken: Vec<RowId>,
    /// The powers of this turn that could be kept up in the next.
    pub running: Vec<RunningPower>,
    /// Those of the last turn that have not been used again yet.
    pub to_keep_up: Vec<RunningPower>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RunningPower {
    pub id: RowId,
    pub action: ActionKey,
    /// Beyond its cost.
    pub more_points: Int<0, 999>,
}

impl TurnSoFar {
    pub fn times_used(&self, key: ActionKey) -> i32 {
        self.used.iter().filter(|&&it| it == key).count() as i32
    }

    pub(crate) fn note_running(&mut self, power: RunningPower) {
        self.to_keep_up.retain(|it| it.action != power.action);
        self.running.retain(|it| it.action != power.action);
        self.running.push(power);
    }

    pub(crate) fn note_use(&mut self, key: ActionKey) {
        self.used.push(key);
        self.used.drain(..self.used.len().saturating_sub(MOST_REMEMBERED));
    }
}

/// An action, the free action or the reaction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pip {
    pub takes: Takes,
    pub is_used: bool,
    /// It was taken with none left.
    pub is_one_too_many: bool,
}

impl Pip {
    pub fn name(self) -> &'static str {
        match self.takes {
            Takes::Free => "free action",
            Takes::Reaction => "reaction",
            _ => "action",
        }
    }

    pub fn short_name(self) -> &'static str {
        if self.takes == Takes::Free { "free" } else { self.name() }
    }
}

impl Character {
    /// However many actions have been taken past the turn's own, one more pip says so.
    pub fn turn_pips(&self) -> Vec<Pip> {
        let (turn, actions) = (&self.state.turn, self.explain_actions().value().min(20));
        let pip = |takes, is_used| Pip { takes, is_used, is_one_too_many: false };
        let mut pips: Vec<Pip> = (0..actions).map(|nth| pip(Takes::Action, nth < turn.actions.get())).collect();
        pips.extend(
            (turn.actions.get() > actions).then_some(Pip { is_one_too_many: true, ..pip(Takes::Action, true) }),
        );
        pips.extend([pip(Takes::Free, turn.free_action), pip(Takes::Reaction, turn.reaction)]);
        pips
    }

    /// Uses it, for what the app was not told of, or gives it back.
    pub fn switch_pip(&mut self, pip: Pip) {
        let (actions, turn) = (self.explain_actions().value(), &mut self.state.turn);
        match pip.takes {
            Takes::Free => turn.free_action = !pip.is_used,
            Takes::Reaction => turn.reaction = !pip.is_used,
            _ if pip.is_one_too_many => turn.actions = actions.into(),
            _ => turn.actions.shift(if pip.is_used { -1 } else { 1 }),
        }
    }

    pub fn actions_left(&self) -> i32 {
        (self.explain_actions().value() - self.state.turn.actions.get()).max(0)
    }

    /// As in an ambush turn.
    pub fn keep_one_action(&mut self) {
        self.state.turn.actions = (self.explain_actions().value() - 1).into();
    }

    pub fn spend_time(&mut self, takes: Takes) {
        let (left, turn) = (self.actions_left(), &mut self.state.turn);
        match takes {
            Takes::Action => turn.actions.shift(1),
            Takes::TwoActions => turn.actions.shift(2),
            Takes::WholeTurn => turn.actions.shift(left.max(1)),
            Takes::Free => turn.free_action = true,
            Takes::Reaction => turn.reaction = true,
            Takes::Nothing | Takes::Minutes => {}
        }
    }

    /// Why this turn has no room for it.
    pub fn lacks_time_for(&self, takes: Takes) -> Option<&'static str> {
        let turn = &self.state.turn;
        match takes {
            Takes::Action | Takes::TwoActions | Takes::WholeTurn if self.actions_left() == 0 => Some("No actions left"),
            Takes::TwoActions if self.actions_left() < 2 => Some("It takes two actions"),
            Takes::WholeTurn if turn.actions.get() > 0 => Some("It takes the whole turn"),
            Takes::Free if turn.free_action => Some("The free action is used"),
            Takes::Reaction if turn.reaction => Some("The reaction is used"),
            _ => None,
        }
    }

    /// Initiative has been rolled, and nothing that they did before it counts against their first turn.
    pub fn enter_the_fight(&mut self) {
        self.state.turn = TurnSoFar::default();
        self.state.use_up_effects(&|_, perk| perk.on == Feature::Initiative);
    }

    /// Their own turn is over.
    pub fn finish_turn(&mut self) {
        self.state.end_effects_within(Lasts::Turn);
    }

    /// Their next turn begins. A stance lasts until now.
    pub fn begin_turn(&mut self) {
        self.state.turn =
            TurnSoFar { to_keep_up: std::mem::take(&mut self.state.turn.running), ..TurnSoFar::default() };
        self.state.end_stance();
    }

    /// With no table to count the round, one call takes a sheet from the end of its turn to the start of its next.
    pub fn end_turn_alone(&mut self) {
        self.finish_turn();
        self.state.count_a_round(&|_| true);
        self.begin_turn();
    }

    /// Temporary conditions end too.
    pub fn let_five_minutes_pass(&mut self) {
        self.leave_the_fight();
        self.state.end_temporary_conditions();
    }

    /// At rest, which is when MP come back.
    pub(crate) fn let_an_hour_pass(&mut self) {
        self.let_five_minutes_pass();
        self.state.end_effects_within(Lasts::Hour);
        if self.power == Power::Mag && self.dying().is_none() {
            // It is refused only if there is nothing to recover today.
            let _ = self.recover_power();
        }
    }

    /// What lasts no longer than a fight ends, and the stunned wake.
    pub fn leave_the_fight(&mut self) {
        self.state.turn = TurnSoFar::default();
        self.state.end_stance();
        self.state.end_effects_within(Lasts::Fight);
        self.state.prone = false;
        self.state.conditions.iter_mut().for_each(|condition| condition.hold = None);
        self.wake_if_stunned();
    }
}
