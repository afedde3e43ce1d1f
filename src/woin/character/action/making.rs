//! Making an action in a form: where one starts, and which fields each choice leaves to fill in.

use super::{Action, ActionOutcome, OutcomeKind, Targets, When};
use crate::basics::choice;
use crate::woin::character::{Defense, Feature};

choice! {
    /// What a new action starts as.
    ActionShape {
        #[default] Attack = "attack" "An attack",
        Rider = "rider" "A rider",
        Reaction = "reaction" "A reaction",
        Healing = "healing" "Healing",
        Effect = "effect" "An effect",
        Regeneration = "regeneration" "Regeneration",
    }
}

impl ActionShape {
    pub fn about(self) -> &'static str {
        match self {
            Self::Attack => "A bolt, a breath or a gaze, with a roll of its own",
            Self::Rider => "Adds to another attack, once a round",
            Self::Reaction => "Answers someone else's attack",
            Self::Healing => "Restores health",
            Self::Effect => "A bonus or a penalty for a time",
            Self::Regeneration => "Heals as each turn starts",
        }
    }

    pub fn action(self) -> Action {
        let does = |when, kind, amount| Action {
            when,
            outcomes: vec![ActionOutcome::new(kind, amount, "")],
            ..Action::default()
        };
        match self {
            Self::Attack => Action { attack: Some(Defense::Ranged), ..does(When::Chosen, OutcomeKind::Damage, "2d6") },
            Self::Rider => does(When::Attacking, OutcomeKind::Damage, "1d6"),
            Self::Reaction => does(When::Attacked, OutcomeKind::AttackDice, "-2"),
            Self::Healing => {
                Action { targets: Some(Targets::Anyone), ..does(When::Chosen, OutcomeKind::Healing, "1d6") }
            }
            Self::Effect => Action { outcomes: vec![ActionOutcome::usual(OutcomeKind::Effect)], ..Action::default() },
            Self::Regeneration => Action { even_down: true, ..does(When::TurnStart, OutcomeKind::Healing, "1d6") },
        }
    }
}

choice! {
    /// An action's own roll.
    ActionRoll {
        #[default] None = "none" "No roll",
        Melee = "melee" "Melee attack", Ranged = "ranged" "Ranged attack",
        Mental = "mental" "Mental attack", Vital = "vital" "Vital attack",
        Check = "check" "A check",
    }
}

/// The number that a new check starts against.
const USUAL_DIFFICULTY: i32 = 13;

impl When {
    /// Whether its owner says who it falls on.
    pub(crate) fn has_own_targets(self) -> bool {
        matches!(self, Self::Chosen | Self::TurnStart)
    }
}

impl Action {
    /// Drops what the new `when` does not read, which a form would no longer show.
    pub fn set_when(&mut self, when: When) {
        if when.is_rider() != self.when.is_rider() {
            self.set_roll(ActionRoll::None);
            (self.makes, self.alone, self.targets) = (None, false, None);
            (self.dice, self.dice_each_time) = Default::default();
        }
        if !when.has_own_targets() && !when.is_rider() {
            self.targets = None;
        }
        self.when = when;
    }

    pub fn own_roll(&self) -> ActionRoll {
        match self.attack {
            _ if self.when.is_rider() => ActionRoll::None,
            Some(Defense::Melee) => ActionRoll::Melee,
            Some(Defense::Ranged) => ActionRoll::Ranged,
            Some(Defense::Mental) => ActionRoll::Mental,
            Some(Defense::Vital) => ActionRoll::Vital,
            None if self.check.is_some() => ActionRoll::Check,
            None => ActionRoll::None,
        }
    }

    /// Drops what the new roll does not read.
    pub fn set_roll(&mut self, roll: ActionRoll) {
        let was_a_check = self.own_roll() == ActionRoll::Check;
        self.attack = match roll {
            ActionRoll::Melee => Some(Defense::Melee),
            ActionRoll::Ranged => Some(Defense::Ranged),
            ActionRoll::Mental => Some(Defense::Mental),
            ActionRoll::Vital => Some(Defense::Vital),
            ActionRoll::None | ActionRoll::Check => None,
        };
        if roll == ActionRoll::Check {
            self.check.get_or_insert(USUAL_DIFFICULTY.into());
        } else if was_a_check || roll == ActionRoll::None {
            self.check = None;
        }
        if self.attack.is_none() {
            (self.reach, self.least_score, self.dice, self.dice_each_time) = Default::default();
        }
        if roll == ActionRoll::None {
            (self.attribute, self.skill, self.pool) = Default::default();
        }
    }
}

impl ActionOutcome {
    /// One of this kind that works as it is, unless it needs something named.
    pub fn usual(kind: OutcomeKind) -> Self {
        use OutcomeKind::*;
        let amount = match kind {
            Damage | Healing | LessDamage => "1d6",
            Points | Luck | AttackDice | DamageDice => "1",
            Defense | Effect => "2",
            DamagePercent => "50",
            Money => "3d6",
            Soak => "-5",
            _ => "",
        };
        Self { on: (kind == Effect).then_some(Feature::MeleeDefense), ..Self::new(kind, amount, "") }
    }

    /// Starts it afresh, since "2d6" and "heat" mean nothing to a condition.
    pub fn set_kind(&mut self, kind: OutcomeKind) {
        if kind != self.kind {
            *self = Self { id: self.id, ..Self::usual(kind) };
        }
    }

    /// Its `of` was about what it changed before.
    pub fn set_effect_on(&mut self, on: Option<Feature>) {
        if on != self.on {
            (self.on, self.of) = (on, String::new());
        }
        if on.is_none() {
            (self.amount, self.change, self.only_while, self.alone) = Default::default();
        }
    }
}
