use serde::{Deserialize, Serialize};

use super::listed_conditions::listed_condition;
use super::{Action, Attribute, COMMON, Character, CommonRule, Feature, Perk, Size, Targets, WeaponBeforeTemplates};
use crate::basics::{Choice, Decimal, Int, Refusal, RowId, Tally, choice, is_default, or_else, refuse, rows};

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
    }
}

choice! {
    Reach { #[default] Melee = "melee" "Melee", Ranged = "ranged" "Ranged" }
}

choice! {
    /// What an attack has to beat.
    Defense {
        #[default]
        Melee = "melee" "Melee defense", Ranged = "ranged" "Ranged defense",
        Mental = "mental" "Mental defense", Vital = "vital" "Vital defense",
    }
}

impl Defense {
    pub fn is_physical(self) -> bool {
        matches!(self, Self::Melee | Self::Ranged)
    }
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
    /// Damage types that it does not soak.
    pub ineffective: String,
    pub quality: Quality,
    pub weight: Decimal,
    /// What else it does while it is worn.
    pub perks: Vec<Perk>,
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
    /// What else it does while it is carried.
    pub perks: Vec<Perk>,
    /// The key of the pack's item that it was copied from. Blank for a player's own.
    pub source: String,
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
    /// `None` is melee or ranged defense, by its reach.
    pub against: Option<Defense>,
    /// It deals no damage.
    pub harmless: bool,
    /// Each attack uses one. `None` is not counted.
    pub ammunition: Option<Int<0, 99_999>>,
    /// Such as "sidearm, auto" or "burst 2, afraid".
    pub traits: String,
    /// Such as "cold iron", for what is vulnerable to it.
    pub material: String,
    pub size: Option<Size>,
    /// Besides its own attack. Its riders are for that attack alone.
    pub actions: Vec<Action>,
    /// What else it does while it is equipped.
    pub perks: Vec<Perk>,
    pub before_templates: Option<WeaponBeforeTemplates>,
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
    /// Owned, but no part of the load.
    pub left_behind: bool,
    /// `None` for what has no charges.
    pub charges: Option<Int<0, 99_999>>,
    /// With any, it is a caster's implement.
    #[serde(skip_serializing_if = "is_default")]
    pub stored_mp: Int<0, 999>,
    #[serde(skip_serializing_if = "is_default")]
    pub mp_spent: Int<0, 999>,
    pub attuned: bool,
    /// What else it does while it is carried.
    pub perks: Vec<Perk>,
    pub actions: Vec<Action>,
    /// The key of the pack's item that it was copied from. Blank for a player's own.
    pub source: String,
    /// What the packs say of an item that an import matched by name.
    pub gist: String,
}

rows!(Weapon, Gear);

impl Weapon {
    pub fn new() -> Self {
        Self { damage_dice: 2.into(), ..Self::default() }
    }

    /// Those of its reach, and any other that it has been given.
    pub fn may_use(&self, attribute: Attribute) -> bool {
        self.reach.attributes().contains(&attribute) || self.attribute == Some(attribute)
    }

    pub(crate) fn title(&self) -> &str {
        or_else(&self.name, "Weapon")
    }

    /// Those of its traits that the rules define, each once.
    pub fn known_traits(&self) -> impl Iterator<Item = &'static CommonRule> + use<> {
        let mut all: Vec<&CommonRule> = Vec::new();
        for rule in self.traits.split([',', ';']).filter_map(|typed| COMMON.weapon_trait(typed)) {
            all.extend(all.iter().all(|known| known.id != rule.id).then_some(rule));
        }
        all.into_iter()
    }

    /// Whether its traits say that it catches several targets.
    pub(crate) fn is_area(&self) -> bool {
        self.known_traits().flat_map(|rule| &rule.actions).any(|it| it.targets == Some(Targets::Several))
    }

    pub(crate) fn bare_hands(character: &Character) -> Self {
        let perks = Feature::UnarmedDice.perks_in_force(character);
        let damage_type = perks.iter().map(|(_, perk)| perk.of.trim()).rfind(|it| !it.is_empty()).unwrap_or("blunt");
        Self {
            name: "Unarmed".into(),
            skill: or_else(&character.unarmed_skill, "unarmed combat").into(),
            damage_dice: character.unarmed_dice().value().into(),
            damage_bonus: Feature::UnarmedDamage.total(character, 0).into(),
            damage_type: damage_type.into(),
            ..Self::default()
        }
    }

    /// The listed conditions among its traits, which a hit inflicts.
    pub(crate) fn conditions(&self) -> Vec<&'static str> {
        self.traits.split([',', ';']).filter_map(|word| Some(listed_condition(word)?.name)).collect()
    }

    pub(crate) fn defense(&self) -> Defense {
        self.against.unwrap_or(if self.reach == Reach::Melee { Defense::Melee } else { Defense::Ranged })
    }
}

impl Gear {
    /// What its quality adds to a check, while it is carried.
    pub fn dice(&self) -> i32 {
        if self.left_behind { 0 } else { self.quality.dice() }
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

    /// Whether the two differ only in how many there are, and so can share a row.
    pub(crate) fn stacks_with(&self, other: &Self) -> bool {
        let one = |gear: &Self| {
            let perks = gear.perks.iter().map(|perk| Perk { id: 0, ..perk.clone() }).collect();
            let actions = gear.actions.iter().map(Action::copied).collect();
            Self { id: 0, quantity: 1.into(), perks, actions, gist: String::new(), ..gear.clone() }
        };
        one(self) == one(other)
    }
}

impl Character {
    pub(crate) fn unarmed_dice(&self) -> Tally {
        let mut dice = Tally::of_dice();
        Feature::UnarmedDice.apply_about(self, dice.add("Unarmed", self.size.unarmed_dice()), &|_| true);
        dice
    }

    /// Takes from the purse, unless there is too little in it.
    pub fn spend_money(&mut self, amount: Decimal) -> Result<(), Refusal> {
        if amount > self.money {
            return refuse(format!("That is more than the {} there is.", self.money));
        }
        self.set_money(self.money.hundredths() - amount.hundredths())
    }

    /// Adds to the purse.
    pub fn receive_money(&mut self, amount: Decimal) -> Result<(), Refusal> {
        self.set_money(self.money.hundredths() + amount.hundredths())
    }

    pub(crate) fn set_money(&mut self, hundredths: i64) -> Result<(), Refusal> {
        self.money = Decimal::new(hundredths as f64 / 100.0).ok_or("A purse holds at most 1000000000.")?;
        Ok(())
    }
}
