//! One thing that an action does.

use serde::{Deserialize, Serialize};

use super::Amount;
use crate::basics::{Choice, Int, RowId, choice, is_default, rows};
use crate::woin::character::{Change, Character, Feature, Size, Stage};

choice! {
    OutcomeKind {
        #[default] Damage = "damage" "Deal damage",
        Healing = "healing" "Heal",
        Condition = "condition" "Inflict a condition",
        EndCondition = "end-condition" "End a condition",
        Prone = "prone" "Knock prone",
        Stand = "stand" "Stand up",
        Hold = "hold" "Hold in a grab",
        Escape = "escape" "Escape a grab",
        Effect = "effect" "Give an effect for a time",
        Points = "points" "Restore power points",
        Luck = "luck" "Restore Luck dice",
        Money = "money" "Gain money",
        Stabilise = "stabilise" "Halt a dying countdown",
        Drop = "drop" "Take health to 0",
        Stance = "stance" "Hold this stance",

        AttackDice = "attack-dice" "Change the dice to hit",
        Position = "position" "Count as a position",
        Defense = "defense" "Raise the defense",
        DamageDice = "damage-dice" "Change the damage dice",
        LessDamage = "less-damage" "Take something off the damage",
        DamagePercent = "damage-percent" "Scale the damage, in percent",
        NoDamage = "no-damage" "Deal no damage",
        AlsoDamage = "also-damage" "Deal damage as well",
        DamageType = "damage-type" "Change the damage type",
        WeaponDamage = "weapon-damage" "Deal a held weapon's damage instead",
        Touches = "touches" "Harm what is not solid",
        PastSoak = "past-soak" "Ignore SOAK",
        Soak = "soak" "Change the target's SOAK",
        AlwaysHits = "always-hits" "Hit, whatever is rolled",
        PastShield = "past-shield" "Ignore a shield",
        Stun = "stun" "Stun at 0 health",
        Stubborn = "stubborn" "Its conditions end only on a 6",
        Persistent = "persistent" "Its conditions cannot be shaken off",
        CalledShot = "called-shot" "Be a called shot",
        FreeCalledShot = "free-called-shot" "Make the called shot free",
        TakeTheHit = "take-the-hit" "Take the hit",
    }
}

impl OutcomeKind {
    /// Whether it changes an attack, where the others happen to someone.
    pub fn changes_an_attack(self) -> bool {
        self >= Self::AttackDice
    }

    /// Whether it means nothing without an amount.
    pub fn needs_amount(self) -> bool {
        use OutcomeKind::*;
        matches!(
            self,
            Damage | Healing | Points | Luck | AttackDice | Defense | DamageDice | LessDamage | DamagePercent
        ) || matches!(self, Money | Soak)
    }

    pub fn takes_amount(self) -> bool {
        self.needs_amount() || matches!(self, Self::Hold | Self::Effect | Self::WeaponDamage)
    }
}

choice! {
    /// What an outcome waits for.
    Only {
        #[default] Hit = "hit" "A hit",
        Critical = "critical" "A critical",
        Wound = "wound" "Damage past SOAK",
        Vital = "vital" "A roll that beats vital defense too",
        Miss = "miss" "A miss",
    }
}

choice! {
    /// The largest target that an outcome works on.
    SizeLimit {
        Tiny = "tiny" "Tiny", Small = "small" "Small", Medium = "medium" "Medium", Large = "large" "Large",
        Enormous = "enormous" "Enormous", Gigantic = "gigantic" "Gigantic", Colossal = "colossal" "Colossal",
        #[default] OwnSize = "own-size" "Its user's size",
        Smaller = "smaller" "Smaller than its user",
    }
}

impl SizeLimit {
    pub(crate) fn allows(self, user: Size, target: Size) -> bool {
        match self {
            Self::OwnSize => target <= user,
            Self::Smaller => target < user,
            size => target.index() <= size.index(),
        }
    }
}

choice! {
    /// When an effect ends.
    Lasts {
        NextRoll = "next-roll" "for the next roll",
        Turn = "turn" "for a turn",
        #[default] Round = "round" "for a round",
        Minute = "minute" "for a minute",
        Fight = "fight" "for the fight",
        Hour = "hour" "for an hour",
        Day = "day" "for the day",
    }
}

/// Its `kind` says which of the other fields are read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ActionOutcome {
    pub id: RowId,
    pub kind: OutcomeKind,
    /// An [`Amount`]. It is kept as it was typed, so that a half-typed one is not lost.
    pub amount: String,
    /// Damage types, conditions, a position's key, weapons, an ability, or what an effect's perk is about.
    pub of: String,
    /// It falls on the action's user.
    pub on_self: bool,
    /// `None` is a hit for a target, and always for the user.
    pub only: Option<Only>,
    pub up_to: Option<SizeLimit>,
    /// Money is this many times its amount.
    pub times: Option<Int<1, 1000>>,

    #[serde(skip_serializing_if = "is_default")]
    pub stage: Stage,
    pub persistent: bool,
    /// The condition is shaken off only on a 6.
    pub stubborn: bool,
    /// It ends only a condition that is at its first stage.
    pub initial_only: bool,

    /// What an effect changes. With `None` it is only a name that ends.
    pub on: Option<Feature>,
    /// How an effect, healing or a change to SOAK counts its amount.
    #[serde(skip_serializing_if = "is_default")]
    pub change: Change,
    /// The `when` of an effect's perk.
    #[serde(rename = "while")]
    pub only_while: String,
    /// The effect does not add to another of its kind.
    pub alone: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub lasts: Lasts,
    /// An [`Amount`], for an effect that lasts some rounds and not one.
    pub rounds: String,
}

rows!(ActionOutcome);

impl ActionOutcome {
    pub fn new(kind: OutcomeKind, amount: &str, of: &str) -> Self {
        Self { kind, amount: amount.into(), of: of.into(), ..Self::default() }
    }

    /// Nothing, where it cannot be read. [`Self::problem`] says why.
    pub fn amount(&self) -> Amount {
        self.amount.parse().unwrap_or_default()
    }

    /// With an amount that goes by points worked out for so many.
    pub(crate) fn settled(mut self, user: &Character, points: i32) -> Self {
        if self.amount().step_in_points().is_some() {
            self.amount = self.amount().settle(user, points).to_string();
        }
        self
    }

    /// Why it could not be used as it is written.
    pub fn problem(&self) -> Option<String> {
        match self.rounds.parse::<Amount>().and(self.amount.parse::<Amount>()) {
            Err(refusal) if self.kind.takes_amount() => Some(refusal.0),
            _ if self.kind.needs_amount() && self.amount.trim().is_empty() => {
                Some(format!("“{}” needs an amount.", self.kind.label()))
            }
            _ if self.kind == OutcomeKind::Condition && self.of.trim().is_empty() => Some("Name the condition.".into()),
            _ => None,
        }
    }
}
