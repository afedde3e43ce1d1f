//! Whatever can be done, as data. docs/actions.md describes each field, and `woin::combat` resolves it.

mod amount;
mod common;
mod key;
mod making;
mod outcome;
mod wording;
mod words;

pub use amount::{Amount, SettledAmount};
pub use common::{COMMON, CommonRule};
pub use key::{ActionKey, Holder};
pub use making::{ActionRoll, ActionShape};
pub use outcome::{ActionOutcome, Lasts, Only, OutcomeKind, SizeLimit};
pub use words::Words;

use serde::{Deserialize, Serialize};

use super::{Attribute, Defense, Reach};
use crate::basics::{Choice, Int, RowId, choice, is_default, rows};

choice! {
    /// When an action is offered.
    When {
        #[default] Chosen = "chosen" "In the list of actions",
        Attacking = "attacking" "A chip on an attack",
        EveryAttack = "every-attack" "On every attack",
        Attacked = "attacked" "When attacked, before the roll",
        Hit = "hit" "When hit",
        AllyHit = "ally-hit" "When an ally is hit",
        Missed = "missed" "When missed",
        EveryHit = "every-hit" "On every hit taken",
        TurnStart = "turn-start" "As its turn starts",
        Aura = "aura" "As another's turn starts",
    }
}

impl When {
    /// Whether it changes one of its owner's attacks.
    pub fn is_rider(self) -> bool {
        matches!(self, Self::Attacking | Self::EveryAttack)
    }

    /// Whether it answers someone else's attack.
    pub fn is_reaction(self) -> bool {
        matches!(self, Self::Attacked | Self::Hit | Self::AllyHit | Self::Missed | Self::EveryHit)
    }
}

choice! {
    /// How much of a turn an action uses.
    Takes {
        #[default] Action = "action" "An action",
        TwoActions = "two-actions" "Two actions",
        WholeTurn = "whole-turn" "The whole turn",
        Free = "free" "The free action",
        Reaction = "reaction" "The reaction",
        Nothing = "nothing" "No time",
        Minutes = "minutes" "Minutes, outside a fight",
    }
}

impl Takes {
    /// For a line of a list, where an action and a reaction go without saying.
    pub(crate) fn in_words(self) -> &'static str {
        ["", "two actions", "the whole turn", "free action", "", "no action", "outside a fight"][self.index()]
    }
}

choice! {
    Targets {
        #[default] Oneself = "oneself" "Oneself",
        Another = "another" "One other",
        Anyone = "anyone" "Oneself or another",
        Several = "several" "Several",
    }
}

choice! {
    /// What an attack can do in place of damage.
    Maneuver {
        #[default] Grab = "grab" "Grab",
        Escape = "escape" "Escape",
        Push = "push" "Push",
        Trip = "trip" "Trip",
        Disarm = "disarm" "Disarm",
        Injure = "injure" "Injure",
    }
}

/// A sword, a trip, a spell, a reaction or a troll's regeneration.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Action {
    pub id: RowId,
    /// Blank is its owner's.
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub when: When,
    /// `None` is what is usual for its `when`.
    pub takes: Option<Takes>,
    /// The attacks that it is for. See [`Words`].
    pub with: String,
    /// What must be true that the app cannot see.
    pub needs: String,
    pub makes: Option<Maneuver>,
    /// A rider that allows no other exploit on its attack.
    pub alone: bool,
    pub even_down: bool,

    /// Off the attack's pool.
    #[serde(skip_serializing_if = "is_default")]
    pub dice: Int<0, 99>,
    /// Off the pool too, for each time that it has been used in this round. With any, it can be used again.
    #[serde(skip_serializing_if = "is_default")]
    pub dice_each_time: Int<0, 9>,
    /// MP, PP or chi.
    #[serde(skip_serializing_if = "is_default")]
    pub points: Int<0, 999>,
    /// Its range, or what it leaves to the players, grows with each so many points.
    #[serde(skip_serializing_if = "is_default")]
    pub points_a_step: Int<0, 99>,
    /// Those of its points that its amounts do not count, such as what a spell pays for range.
    #[serde(skip_serializing_if = "is_default")]
    pub fixed_points: Int<-999, 999>,
    #[serde(skip_serializing_if = "is_default")]
    pub luck: Int<0, 99>,
    /// It spends none of its owner's daily uses.
    pub at_will: bool,
    /// An exploit's actions always are.
    pub once_a_round: bool,
    /// It works once a day on each target.
    pub once_each: bool,
    /// The name that it shares that once with others by. Blank is its own.
    pub counts_as: String,

    pub attack: Option<Defense>,
    /// A check against this number. Beside `attack`, the higher of the two counts.
    pub check: Option<Int<0, 9999>>,
    pub attribute: Option<Attribute>,
    /// With less than this in its attribute, the attack loses a die.
    #[serde(skip_serializing_if = "is_default")]
    pub least_score: Int<0, 999>,
    pub skill: String,
    /// As a stat block prints it.
    pub pool: Option<Int<0, 100>>,
    pub reach: Option<Reach>,

    /// `None` is another for an attack, and otherwise oneself.
    pub targets: Option<Targets>,
    /// Such as "30 ft". It is only shown.
    pub range: String,
    pub outcomes: Vec<ActionOutcome>,
    /// The part of its rule that the app does not apply.
    pub by_hand: String,
}

rows!(Action);

impl Action {
    /// What it takes when it is used by itself.
    pub fn takes(&self) -> Takes {
        self.takes.unwrap_or(match self.when {
            When::Chosen => Takes::Action,
            When::Attacked | When::Hit | When::AllyHit | When::Missed => Takes::Reaction,
            When::Attacking | When::EveryAttack | When::EveryHit | When::TurnStart | When::Aura => Takes::Nothing,
        })
    }

    pub fn targets(&self) -> Targets {
        let is_at_another = self.attack.is_some() || self.when.is_reaction() || self.when == When::Aura;
        self.targets.unwrap_or(if is_at_another { Targets::Another } else { Targets::Oneself })
    }

    pub fn has(&self, kind: OutcomeKind) -> bool {
        self.outcomes.iter().any(|outcome| outcome.kind == kind)
    }

    /// Why it could not be used as it is written.
    pub fn problem(&self) -> Option<String> {
        self.outcomes.iter().find_map(ActionOutcome::problem)
    }

    /// For a sheet of its own, whose rows are given ids as it is saved.
    pub(crate) fn copied(&self) -> Self {
        let outcomes = self.outcomes.iter().map(|outcome| ActionOutcome { id: 0, ..outcome.clone() }).collect();
        Self { id: 0, outcomes, ..self.clone() }
    }
}
