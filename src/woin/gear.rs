use serde::{Deserialize, Serialize};

use super::Attribute;
use crate::basics::{Decimal, Int, RowId, choice, rows};

choice! {
    Quality {
        Improvised = "improvised" "Improvised", Poor = "poor" "Poor",
        #[default]
        Standard = "standard" "Standard",
        High = "high" "High", Exceptional = "exceptional" "Exceptional", Mastercraft = "mastercraft" "Mastercraft",
        Artisanal = "artisanal" "Artisanal", Legendary = "legendary" "Legendary",
    }
}

impl Quality {
    pub fn dice(self) -> i32 {
        self as i32 - Self::Standard as i32
    }
}

choice! {
    ArmorKind { #[default] None = "none" "None", Light = "light" "Light", Medium = "medium" "Medium", Heavy = "heavy" "Heavy" }
}

impl ArmorKind {
    pub fn defense(self) -> i32 {
        [0, 0, -2, -4][self as usize]
    }
}

choice! {
    ShieldKind {
        #[default]
        None = "none" "None",
        Small = "small" "Small", Medium = "medium" "Medium", Large = "large" "Large", Tower = "tower" "Tower",
    }
}

impl ShieldKind {
    pub fn defense(self) -> i32 {
        self as i32
    }
}

choice! {
    Reach { #[default] Melee = "melee" "Melee", Ranged = "ranged" "Ranged" }
}

impl Reach {
    pub fn attributes(self) -> [Attribute; 2] {
        match self {
            Self::Melee => [Attribute::Str, Attribute::Agi],
            Self::Ranged => [Attribute::Agi, Attribute::Int],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Armor {
    pub kind: ArmorKind,
    pub name: String,
    pub soak: Int<0, 999>,
    pub quality: Quality,
    pub weight: Decimal,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shield {
    pub kind: ShieldKind,
    pub name: String,
    pub quality: Quality,
    pub weight: Decimal,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub id: RowId,
    pub name: String,
    pub reach: Reach,
    /// `None` takes the better of the two that its reach allows.
    pub attribute: Option<Attribute>,
    pub skill: String,
    pub quality: Quality,
    pub damage_dice: Int<0, 99>,
    pub damage_bonus: Int<-999, 999>,
    pub damage_type: String,
    pub range: Int<0, 9999>,
    pub weight: Decimal,
    /// Carried, but not equipped: its quality does not help melee defense.
    pub stowed: bool,
    pub pool_override: Option<Int<0, 100>>,
    /// The damage is exactly as typed, with no bonus for STR or skill.
    pub fixed_damage: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gear {
    pub id: RowId,
    pub name: String,
    pub quantity: Int<0, 99_999>,
    /// Of one, in pounds.
    pub weight: Decimal,
    pub quality: Quality,
    /// Owned, but no part of the load.
    pub left_behind: bool,
}

rows!(Weapon, Gear);

impl Weapon {
    pub fn new() -> Self {
        Self { damage_dice: 2.into(), ..Self::default() }
    }
}

impl Gear {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), quantity: 1.into(), ..Self::default() }
    }
}
