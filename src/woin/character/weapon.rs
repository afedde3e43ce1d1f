//! A weapon or bare hands, with its reach and the defense that it attacks.

use serde::{Deserialize, Serialize};

use super::listed_conditions::listed_condition;
use super::{
    Action, Attribute, COMMON, Character, CommonRule, Feature, Improvements, Kept, Perk, Quality, Size, Targets,
    WeaponBeforeTemplates, Words,
};
use crate::basics::{Choice, Decimal, Int, RowId, Tally, choice, is_default, or_else, rows};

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
    #[serde(skip_serializing_if = "is_default")]
    pub kept: Kept,
    /// How many more there are like it.
    #[serde(skip_serializing_if = "is_default")]
    pub spares: Int<0, 99_999>,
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
    /// What else it does while it is wielded.
    pub perks: Vec<Perk>,
    pub improved: Improvements,
    pub before_templates: Option<WeaponBeforeTemplates>,
    /// The key of the pack's item that it was copied from. Blank for a player's own.
    pub source: String,
}

rows!(Weapon);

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

    pub fn is_wielded(&self) -> bool {
        self.kept == Kept::Ready
    }

    /// A grenade is its own ammunition.
    fn is_used_up(&self) -> bool {
        self.ammunition.is_some() && self.is_area() && self.words().has("thrown")
    }

    pub fn count(&self) -> i32 {
        self.ammunition.filter(|_| self.is_used_up()).map_or(1 + self.spares.get(), Int::get)
    }

    pub fn set_count(&mut self, count: i32) {
        if self.is_used_up() {
            self.ammunition = Some(count.into());
        } else {
            self.spares = (count - 1).into();
        }
    }

    /// What is true of any attack with it.
    pub(crate) fn words(&self) -> Words {
        let mut words = Words::of(&["weapon", self.reach.key(), &self.skill, &self.material, self.quality.key()]);
        self.traits.split(',').for_each(|word| words.add(word));
        self.known_traits().for_each(|rule| words.add(&rule.name));
        words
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

impl Character {
    pub(crate) fn unarmed_dice(&self) -> Tally {
        let mut dice = Tally::of_dice();
        Feature::UnarmedDice.apply_about(self, dice.add("Unarmed", self.size.unarmed_dice()), &|_| true);
        dice
    }
}
