//! Armor, shields and gear, and what any item has: its quality, and how it is kept.

use serde::{Deserialize, Serialize};

use super::{Action, Perk, Words};
use crate::basics::{Choice, Decimal, Int, RowId, choice, is_default, or_else, rows};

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
    /// Nothing worse than standard is sold.
    pub(crate) fn for_sale() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&it| it >= Self::Standard)
    }

    pub(crate) fn shifted(self, steps: i32) -> Self {
        Self::ALL[(self as i32 + steps).clamp(0, Self::Legendary as i32) as usize]
    }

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
    /// Where on a sheet an item goes.
    ItemKind {
        Weapon = "weapon" "Weapon",
        Armor = "armor" "Armor",
        Shield = "shield" "Shield",
        /// A helmet, gauntlets or the like. Only one of each `category` is worn.
        Worn = "worn" "Helmet or gauntlets",
        #[default] Gear = "gear" "Gear",
        Implant = "implant" "Implant",
        Mount = "mount" "Mount",
        /// It is fitted to another item, and is never on a sheet by itself.
        Customization = "customization" "Customization",
    }
}

choice! {
    /// How an item is kept.
    Kept {
        /// Wielded, worn or ridden. Plain gear is ready whenever it is carried.
        #[default] Ready = "ready" "Ready",
        /// A part of the load, and not in use.
        Carried = "carried" "Carried",
        /// Owned, but no part of the load.
        Stowed = "stowed" "Stowed",
    }
}

impl ItemKind {
    /// The ways that one can be kept, each in its own word.
    pub fn ways_to_keep(self) -> Vec<(Kept, &'static str)> {
        let words: &[&str] = match self {
            Self::Weapon | Self::Shield => &["Wielded", "Carried", "Stowed"],
            Self::Armor | Self::Worn => &["Worn", "Carried", "Stowed"],
            Self::Implant => &["Fitted", "Carried", "Stowed"],
            Self::Mount => &["Ridden", "Led", "Stabled"],
            Self::Gear | Self::Customization => return vec![(Kept::Ready, "Carried"), (Kept::Stowed, "Stowed")],
        };
        Kept::ALL.iter().copied().zip(words.iter().copied()).collect()
    }
}

/// What has been done to one item. Its figures hold it already.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Improvements {
    /// By name. Each takes a slot.
    pub customizations: Vec<String>,
    /// The names of the exploits that each keep its quality a step higher.
    pub raised_by: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Armor {
    pub kind: ArmorKind,
    pub name: String,
    pub soak: Int<0, 999>,
    /// Damage types that it does not soak.
    pub ineffective: String,
    pub quality: Quality,
    pub weight: Decimal,
    /// What else it does while it is worn.
    pub perks: Vec<Perk>,
    pub actions: Vec<Action>,
    pub improved: Improvements,
    /// The key of the pack's item that it was copied from. Blank for a player's own.
    pub source: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shield {
    pub kind: ShieldKind,
    pub name: String,
    pub quality: Quality,
    pub weight: Decimal,
    /// What else it does while it is wielded.
    pub perks: Vec<Perk>,
    pub actions: Vec<Action>,
    pub improved: Improvements,
    /// The key of the pack's item that it was copied from. Blank for a player's own.
    pub source: String,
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
    #[serde(skip_serializing_if = "is_default")]
    pub kind: ItemKind,
    #[serde(skip_serializing_if = "is_default")]
    pub kept: Kept,
    /// Such as "helmet". Only one item of each is in use.
    pub slot: String,
    /// The kind, SOAK and weaknesses of armor that has been taken off.
    pub armor: Option<Armor>,
    /// The size of a shield that has been put away.
    #[serde(skip_serializing_if = "is_default")]
    pub shield: ShieldKind,
    /// `None` for what has no charges.
    pub charges: Option<Int<0, 99_999>>,
    /// With any, it is a caster's implement.
    #[serde(skip_serializing_if = "is_default")]
    pub stored_mp: Int<0, 999>,
    #[serde(skip_serializing_if = "is_default")]
    pub mp_spent: Int<0, 999>,
    pub attuned: bool,
    /// What else it does while it is in use.
    pub perks: Vec<Perk>,
    pub actions: Vec<Action>,
    pub improved: Improvements,
    /// The key of the pack's item that it was copied from. Blank for a player's own.
    pub source: String,
    /// What the packs say of it.
    pub gist: String,
}

rows!(Gear);

/// "Leather armor (light)", "Chainmail (medium armor)", or with no name "Light armor".
fn name_and_kind(name: &str, kind: &str, noun: &str) -> String {
    match name.trim() {
        "" => format!("{kind} {noun}"),
        name if name.to_lowercase().contains(&format!("{} {noun}", kind.to_lowercase())) => name.into(),
        name if name.to_lowercase().contains(noun) => format!("{name} ({})", kind.to_lowercase()),
        name => format!("{name} ({} {noun})", kind.to_lowercase()),
    }
}

impl Armor {
    pub fn name_and_kind(&self) -> String {
        name_and_kind(&self.name, self.kind.label(), "armor")
    }
}

impl Shield {
    pub fn name_and_kind(&self) -> String {
        name_and_kind(&self.name, self.kind.label(), "shield")
    }
}

impl Gear {
    /// What its quality adds to a check, while it is carried.
    pub fn dice(&self) -> i32 {
        if self.kept == Kept::Stowed || self.kind != ItemKind::Gear { 0 } else { self.quality.dice() }
    }

    pub(crate) fn title(&self) -> &str {
        or_else(&self.name, self.kind.label())
    }

    /// Whether its perks and actions count.
    pub fn is_in_use(&self) -> bool {
        if self.kind == ItemKind::Gear { self.kept != Kept::Stowed } else { self.kept == Kept::Ready }
    }

    /// Those have a place of their own on the sheet while they are in use.
    pub(crate) fn is_armor_or_a_shield(&self) -> bool {
        self.armor.is_some() || self.shield != ShieldKind::None
    }

    /// For Edit, which only tells carried from stowed.
    pub fn set_carried(&mut self, is_carried: bool) {
        let carried = if self.kind == ItemKind::Gear { Kept::Ready } else { Kept::Carried };
        self.kept = if is_carried { carried } else { Kept::Stowed };
    }

    pub fn count(&self) -> i32 {
        self.quantity.get()
    }

    pub fn set_count(&mut self, count: i32) {
        self.quantity = count.into();
    }

    pub(crate) fn words(&self) -> Words {
        Words::of(&[self.kind.key(), &self.slot, self.armor.as_ref().map_or("", |it| it.kind.key())])
    }

    /// Its charges or, with none, its number.
    pub(crate) fn uses_left(&self) -> i32 {
        self.charges.unwrap_or(self.quantity).get()
    }

    pub(crate) fn use_once(&mut self) {
        self.charges.as_mut().unwrap_or(&mut self.quantity).shift(-1);
    }

    pub fn named(name: &str) -> Self {
        Self { name: name.into(), quantity: 1.into(), ..Self::default() }
    }
}
