use serde::{Deserialize, Serialize};

use crate::basics::{Choice, Decimal, Int, RowId, is_default, or_else, rows};
use crate::woin::character::{Action, ArmorKind, Era, ItemKind, Perk, Quality, Reach, ShieldKind, Size, Weapon};

/// Something that can be bought. Only the figures of its kind are read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    pub id: RowId,
    pub key: String,
    pub kind: ItemKind,
    pub name: String,
    pub era: Era,
    pub category: String,
    pub gist: String,
    /// At standard quality.
    pub cost: Decimal,
    pub weight: Decimal,
    pub perks: Vec<Perk>,
    /// A weapon's or gear's.
    pub actions: Vec<Action>,
    /// Gear with any is a caster's implement.
    #[serde(skip_serializing_if = "is_default")]
    pub stored_mp: Int<0, 999>,

    pub skill: String,
    pub reach: Reach,
    pub damage_dice: Int<0, 99>,
    pub damage_bonus: Int<-999, 999>,
    pub damage_type: String,
    pub range: Int<0, 9999>,
    pub size: Size,
    pub traits: Vec<String>,
    /// It catches all in an area, which its gist describes.
    pub area: bool,

    pub armor: ArmorKind,
    pub soak: Int<0, 999>,
    pub ineffective: String,
    pub shield: ShieldKind,
}

rows!(Item);

impl Item {
    pub(crate) fn title(&self) -> &str {
        or_else(&self.name, "Unnamed item")
    }

    /// A shield has a size, and nothing else has.
    pub(crate) fn set_kind(&mut self, kind: ItemKind) {
        self.kind = kind;
        self.shield = if kind == ItemKind::Shield { self.shield.max(ShieldKind::Small) } else { ShieldKind::None };
    }

    /// What it costs in this quality. Nothing worse than standard is cheaper.
    pub fn price(&self, quality: Quality) -> Decimal {
        let steps = [(1, 0), (3, 100), (5, 250), (10, 500), (100, 1000), (1000, 2500)];
        let (times, plus) = steps[quality.dice().max(0) as usize];
        let price = self.cost.hundredths() as f64 / 100.0 * f64::from(times) + f64::from(plus);
        Decimal::new(price.min(1e9)).unwrap_or_default()
    }

    pub(crate) fn copied_perks(&self) -> Vec<Perk> {
        self.perks.iter().map(|perk| Perk { id: 0, ..perk.clone() }).collect()
    }

    pub(crate) fn copied_actions(&self) -> Vec<Action> {
        self.actions.iter().map(Action::copied).collect()
    }

    /// A pack may say `area` and leave its shape to the gist.
    fn traits_with_area(&self) -> Vec<String> {
        let has_a_shape = Weapon { traits: self.traits.join(", "), ..Weapon::default() }.is_area();
        self.traits.iter().cloned().chain((self.area && !has_a_shape).then(|| "area".into())).collect()
    }

    pub(crate) fn as_weapon(&self, quality: Quality) -> Weapon {
        Weapon {
            name: self.title().into(),
            reach: self.reach,
            skill: self.skill.clone(),
            quality,
            damage_dice: self.damage_dice,
            damage_bonus: self.damage_bonus,
            damage_type: self.damage_type.clone(),
            range: self.range,
            weight: self.weight,
            harmless: self.damage_dice.get() == 0 && self.damage_bonus.get() == 0,
            traits: self.traits_with_area().join(", "),
            size: Some(self.size),
            // A grenade is its own ammunition.
            ammunition: (self.area && self.traits.iter().any(|it| it == "thrown")).then_some(1.into()),
            actions: self.copied_actions(),
            perks: self.copied_perks(),
            source: self.key.clone(),
            ..Weapon::default()
        }
    }

    /// Its figures, such as "swords, 2d6+2 slashing, 3 lb".
    pub(crate) fn in_words(&self) -> String {
        let mut words = match self.kind {
            ItemKind::Weapon => {
                let damage = match (self.damage_dice.get(), self.damage_bonus.get()) {
                    (0, 0) => "no damage".into(),
                    (0, flat) => flat.to_string(),
                    (dice, 0) => format!("{dice}d6"),
                    (dice, flat) => format!("{dice}d6{flat:+}"),
                };
                let range = if self.range.get() > 0 { format!("range {}", self.range.get()) } else { String::new() };
                let damage = format!("{damage} {}", self.damage_type).trim().into();
                vec![self.skill.clone(), damage, range, self.size.key().into(), self.traits.join(", ")]
            }
            ItemKind::Armor => {
                let useless = if self.ineffective.is_empty() {
                    String::new()
                } else {
                    format!("no help against {}", self.ineffective)
                };
                vec![format!("{} armor", self.armor.key()), format!("SOAK {}", self.soak.get()), useless]
            }
            ItemKind::Shield => vec![format!("{} shield", self.shield.key())],
            ItemKind::Worn | ItemKind::Gear => vec![self.category.clone()],
        };
        words.extend(self.perks.iter().map(Perk::in_words));
        words.extend((self.weight.hundredths() > 0).then(|| format!("{} lb", self.weight)));
        words.push(self.gist.clone());
        words.retain(|word| !word.trim().is_empty());
        words.join(", ")
    }
}
