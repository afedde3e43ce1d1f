use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Attribute, Character, Feature, Stat};
use crate::basics::{Choice, Int, RowId, Tally, not_a_choice, or_else, rows, same_name};

/// What an adjustment changes. Checks and attacks change in dice, damage in points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    #[default]
    Checks,
    ChecksOf(Attribute),
    Attacks,
    Damage,
    Stat(Stat),
}

impl Target {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Checks, Self::Attacks, Self::Damage];
        all.extend(Attribute::ALL.iter().map(|&attribute| Self::ChecksOf(attribute)));
        all.extend(Stat::ALL.iter().map(|&stat| Self::Stat(stat)));
        all
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::all().into_iter().find(|target| target.key() == key)
    }

    pub fn key(self) -> String {
        match self {
            Self::Checks => "checks".into(),
            Self::ChecksOf(attribute) => format!("{}-checks", attribute.key()),
            Self::Attacks => "attacks".into(),
            Self::Damage => "damage".into(),
            Self::Stat(stat) => stat.key().into(),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Checks => "All checks (dice)".into(),
            Self::ChecksOf(attribute) => format!("{} checks (dice)", attribute.label()),
            Self::Attacks => "Attacks (dice)".into(),
            Self::Damage => "Damage".into(),
            Self::Stat(stat) => stat.label().into(),
        }
    }
}

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.key())
    }
}

impl<'de> Deserialize<'de> for Target {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let key = String::deserialize(from)?;
        let keys = || Self::all().into_iter().map(Self::key).collect::<Vec<_>>();
        Self::named(&key).ok_or_else(|| D::Error::custom(not_a_choice(&key, &keys())))
    }
}

/// Its source is the exploit or condition that holds it, or else its own name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Adjustment {
    pub id: RowId,
    pub name: String,
    pub target: Target,
    pub amount: Int<-9999, 9999>,
    pub off: bool,
}

rows!(Adjustment);

impl Character {
    /// Adds a named adjustment to a stat, unless it would change nothing.
    pub fn adjust_by(&mut self, name: &str, stat: Stat, amount: i32) {
        if amount != 0 {
            let target = Target::Stat(stat);
            self.adjustments.push(Adjustment {
                name: name.into(),
                target,
                amount: amount.into(),
                ..Adjustment::default()
            });
        }
    }
}

/// Adds every adjustment to the target that is switched on.
pub(crate) fn adjust(character: &Character, tally: &mut Tally, target: Target) {
    adjust_at_rest(character, tally, target);
    adjust_for_conditions(character, tally, target);
}

/// Those that an override stands in for.
pub(crate) fn adjust_at_rest(character: &Character, tally: &mut Tally, target: Target) {
    apply(tally, target, "adjustment", &character.adjustments);
    for exploit in character.all_exploits().filter(|exploit| !exploit.off) {
        apply(tally, target, exploit.title(), &exploit.adjustments);
    }
    match target {
        Target::Checks => Feature::Checks.apply(character, tally),
        Target::ChecksOf(of) => {
            Feature::Checks.apply_about(character, tally, &|it| same_name(it, character.attribute_label(of)))
        }
        Target::Attacks => Feature::Attacks.apply(character, tally),
        Target::Damage => Feature::Damage.apply(character, tally),
        Target::Stat(stat) => Feature::of_stat(stat).into_iter().for_each(|it| it.apply(character, tally)),
    }
}

/// Those of conditions and of a stance, which apply on top of an override.
pub(super) fn adjust_for_conditions(character: &Character, tally: &mut Tally, target: Target) {
    for condition in character.state.active_conditions() {
        apply(tally, target, or_else(&condition.name, "condition"), &condition.adjustments);
    }
    if let Some(stance) = character.stance() {
        apply(tally, target, stance.title(), &stance.adjustments);
    }
}

fn apply(tally: &mut Tally, target: Target, source: &str, adjustments: &[Adjustment]) {
    for adjustment in adjustments.iter().filter(|it| it.target == target && !it.off) {
        tally.add_any(or_else(&adjustment.name, source), adjustment.amount.get());
    }
}
