//! One thing that an exploit or a piece of equipment does to a sheet.

use serde::{Deserialize, Serialize};

use super::Stat;
use crate::basics::{Choice, Int, RowId, choice, is_default, rows, same_name, signed};

choice! {
    /// What a perk changes.
    Feature {
        #[default] Checks = "checks" "checks",
        Attacks = "attacks" "attacks",
        AttackTotal = "attack-total" "attack total",
        DamageDice = "damage-dice" "damage dice",
        Damage = "damage" "damage",
        UnarmedDice = "unarmed-dice" "unarmed damage dice",
        UnarmedDamage = "unarmed-damage" "unarmed damage",
        Explodes = "explodes" "the dice explode",
        /// Its amount is the highest face that is thrown again.
        Rerolls = "rerolls" "rerolls",
        /// Its `of` is such as "LOG for STR, CHA", or "LOG" for any.
        AttributeFor = "attribute-for" "an attribute stands in",
        /// Its `of` is such as "martial arts for swords, ranged defense".
        SkillFor = "skill-for" "a skill stands in",
        Aim = "aim" "Aim",
        /// Its `of` is a position's key.
        Position = "position" "position",
        AttacksOnIt = "attacks-on-it" "attacks against it",
        Range = "range" "range",
        Actions = "actions" "actions",
        /// Its `of` is the attacks that no longer have one shot a round.
        Reloads = "reloads" "reloads at once",
        ActsInAmbush = "acts-in-ambush" "acts in any ambush turn",
        MeleeDefense = "melee-defense" "melee defense",
        RangedDefense = "ranged-defense" "ranged defense",
        MentalDefense = "mental-defense" "mental defense",
        VitalDefense = "vital-defense" "vital defense",
        Soak = "soak" "SOAK",
        NaturalSoak = "natural-soak" "natural SOAK",
        SpecialSoak = "special-soak" "special SOAK",
        ArmorSoak = "armor-soak" "armor SOAK",
        Vulnerability = "vulnerability" "vulnerability",
        Immunity = "immunity" "immunity",
        Health = "health" "health",
        HealthPool = "health-pool" "health pool",
        LuckPool = "luck-pool" "Luck pool",
        LuckRefills = "luck-refills" "Luck refills a day",
        PowerPoints = "power-points" "power points",
        SignatureSpells = "signature-spells" "signature spells",
        /// Its `of` is the aspect, such as "range".
        SpellPrice = "spell-price" "MP for",
        SpellCost = "spell-cost" "MP paid for a spell",
        SpellLimit = "spell-limit" "most MP in a spell",
        Initiative = "initiative" "initiative",
        Perception = "perception" "perception",
        Speed = "speed" "speed",
        Climb = "climb" "climb",
        Swim = "swim" "swim",
        ZeroG = "zero-g" "zero-g",
        JumpHorizontal = "jump-horizontal" "horizontal jump",
        JumpVertical = "jump-vertical" "vertical jump",
        Carry = "carry" "carry increment",
        /// Its `of` is the weapons, of which the heaviest one adds nothing to the load.
        Weightless = "weightless" "one weapon weighs nothing",
        HealingPerDie = "healing-per-die" "health for each die of healing",
        NoHealing = "no-healing" "no healing",
        Rest = "rest" "daily healing",
        Dying = "dying" "dying countdown",
        ShakeOff = "shake-off" "shaking off",
        ShakeOffDice = "shake-off-dice" "shaking off dice",
        Attribute = "attribute" "attribute",
        /// The skills that its exploit gives have at least as many ranks as the attribute in its `of` has points.
        RanksAs = "ranks-as" "its skill's ranks match",
        /// The supernatural attribute is rolled in place of its `of`, where that is better.
        AttributeAs = "attribute-as" "CHI stands in",
        DefensesAsBest = "defenses-as-best" "defenses match the best",
        Size = "size" "size",
        Money = "money" "money",
        StartingPrices = "starting-prices" "starting prices",
        FreeWeapon = "free-weapon" "a free starting weapon",
        /// Its amount is dice, whose roll is the percent off a purchase. Its `of` is any price that must not be reached.
        Haggling = "haggling" "percent off a purchase",
        SalePrices = "sale-prices" "percent of the price on selling",
        /// Its `of` is the items that it can be for.
        Quality = "quality" "quality of one item",
        SkillCost = "skill-cost" "XP for a skill rank",
        Swap = "swap" "a career's increase may become",
        GrowsWhenOld = "grows-when-old" "still rises when old",
        Ageless = "ageless" "never young or old",
    }
}

choice! {
    /// How a perk changes it.
    Change {
        #[default] Add = "add" "Add",
        Percent = "percent" "Percent of",
        AtLeast = "at-least" "At least",
        AtMost = "at-most" "At most",
        AsSpeed = "as-speed" "Equals speed",
        /// The amount is dice, until they are rolled and it becomes an `Add`. Money comes in hundreds.
        Rolled = "rolled" "Add a roll of d6",
    }
}

/// A figure that an exploit or an item changes. The sheet holds its own copy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Perk {
    pub id: RowId,
    pub on: Feature,
    #[serde(skip_serializing_if = "is_default")]
    pub change: Change,
    pub amount: Int<-9999, 9999>,
    /// The attribute, damage type, condition, size or skill that it is about, if any.
    pub of: String,
    /// Blank for always. Otherwise it is never automatic.
    pub when: String,
    /// The player says that its `when` holds. Only for what is not rolled: a roll has chips.
    pub holds: bool,
    /// It does not add to what other exploits give.
    pub alone: bool,
}

rows!(Perk);

impl Feature {
    pub(crate) fn of_stat(stat: Stat) -> Option<Self> {
        Some(match stat {
            Stat::MeleeDefense => Self::MeleeDefense,
            Stat::RangedDefense => Self::RangedDefense,
            Stat::MentalDefense => Self::MentalDefense,
            Stat::VitalDefense => Self::VitalDefense,
            Stat::Soak => Self::Soak,
            Stat::HealthMax => Self::Health,
            Stat::HealthPool => Self::HealthPool,
            Stat::LuckPool => Self::LuckPool,
            Stat::PowerPoints => Self::PowerPoints,
            Stat::Initiative => Self::Initiative,
            Stat::Perception => Self::Perception,
            Stat::Speed => Self::Speed,
            Stat::Climb => Self::Climb,
            Stat::Swim => Self::Swim,
            Stat::ZeroG => Self::ZeroG,
            Stat::JumpHorizontal => Self::JumpHorizontal,
            Stat::JumpVertical => Self::JumpVertical,
            Stat::Carry => Self::Carry,
            _ => return None,
        })
    }

    /// Whether a perk with a `when` is a chip for some roll, and not a switch on the sheet.
    pub(crate) fn is_rolled(self) -> bool {
        use Feature::*;
        matches!(self, Checks | Attacks | AttackTotal | DamageDice | Damage | UnarmedDice | UnarmedDamage)
            || matches!(self, Initiative | Perception | ShakeOff | ShakeOffDice | Explodes | Rerolls | AttributeFor)
    }

    pub(crate) fn is_in_dice(self) -> bool {
        use Feature::*;
        matches!(self, Checks | Attacks | DamageDice | UnarmedDice | Aim | Vulnerability | HealthPool | LuckPool)
            || matches!(self, Initiative | Perception | Rest | Dying | ShakeOffDice | Position | AttacksOnIt | Haggling)
    }
}

impl Perk {
    /// For one whose `of` is "A for B, C": A, if it is for this. One that is only "A" is for anything.
    pub(crate) fn stand_in_for(&self, name: &str) -> Option<&str> {
        let (stand_in, names) = self.of.split_once(" for ").unwrap_or((&self.of, name));
        names.split(',').any(|it| same_name(it, name)).then_some(stand_in.trim())
    }

    /// Such as "+1d6 damage" or "climb equals speed", without its `when`.
    pub fn in_words(&self) -> String {
        let (amount, of) = (self.amount.get(), self.of.trim());
        let (label, unit) = (self.on.label().trim_end_matches(" dice"), if self.on.is_in_dice() { "d6" } else { "" });
        let label = match self.on {
            Feature::Attribute => of.into(),
            Feature::AttributeFor | Feature::SkillFor => return format!("rolls {of}"),
            Feature::Rerolls => {
                return format!("rerolls {}", if amount > 1 { format!("{amount} or less") } else { "1s".into() });
            }
            _ if of.is_empty() => label.into(),
            _ => format!("{label} ({of})"),
        };
        match self.change {
            Change::Add if amount == 0 => label,
            Change::Add => format!("{}{unit} {label}", signed(amount)),
            Change::Percent => format!("{label} at {amount}%"),
            Change::AtLeast => format!("{label} at least {amount}{unit}"),
            Change::AtMost => format!("{label} at most {amount}{unit}"),
            Change::AsSpeed => format!("{label} equals speed"),
            Change::Rolled if self.on == Feature::Money => format!("+{amount}d6 × 100 {label}"),
            Change::Rolled => format!("+{amount}d6 {label}"),
        }
    }
}
