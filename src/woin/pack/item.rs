use serde::{Deserialize, Serialize};

use crate::basics::{Choice, Decimal, Int, RowId, is_default, or_else, rows};
use crate::woin::character::{
    Action, Armor, ArmorKind, Era, Gear, ItemKind, Kept, LooseItem, Perk, Quality, Reach, ShieldKind, Size, Weapon,
    Words,
};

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
    /// How many one purchase is, such as the rounds in a clip. `None` is one. The weight is of each.
    pub sold_by: Option<Int<1, 9999>>,
    /// A kit: the keys of the items that it is, whose prices add up to its own.
    pub contains: Vec<String>,
    /// The shop lists it last.
    pub seldom: bool,
    pub perks: Vec<Perk>,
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

    /// A customization's: the items that can take it, such as "weapon, ranged".
    pub fits: String,
    /// It costs so many times its item's price, in place of its own.
    pub price_times: Option<Int<1, 1000>>,
    /// Its item weighs nothing, and armor hinders as light armor does.
    pub weightless: bool,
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

    /// How many one purchase puts on a sheet.
    pub(crate) fn count(&self) -> i32 {
        self.sold_by.map_or(1, Int::get)
    }

    /// A sheet's own copy of one.
    pub(crate) fn as_loose(&self, quality: Quality) -> LooseItem {
        match self.kind {
            ItemKind::Weapon => LooseItem::Weapon(self.as_weapon(quality)),
            _ => LooseItem::Gear(self.as_gear(quality)),
        }
    }

    /// Whether it is among those that words such as "weapon, swords or axes" or "gadget" stand for.
    pub(crate) fn is_among(&self, with: &str) -> bool {
        let is_a_thing = self.kind != ItemKind::Customization && self.contains.is_empty();
        is_a_thing && self.as_loose(Quality::Standard).words().and(&Words::of(&[&self.category])).satisfy(with)
    }

    pub(crate) fn as_gear(&self, quality: Quality) -> Gear {
        let (kind, soak, ineffective) = (self.armor, self.soak, self.ineffective.clone());
        Gear {
            kind: self.kind,
            // Nobody rides indoors, so a mount waits to be mounted.
            kept: if self.kind == ItemKind::Mount { Kept::Carried } else { Kept::Ready },
            slot: if matches!(self.kind, ItemKind::Worn | ItemKind::Mount) { &self.category } else { "" }.into(),
            armor: (self.kind == ItemKind::Armor).then(|| Armor { kind, soak, ineffective, ..Armor::default() }),
            shield: if self.kind == ItemKind::Shield { self.shield } else { ShieldKind::None },
            weight: self.weight,
            quality,
            stored_mp: self.stored_mp,
            perks: self.copied_perks(),
            actions: self.copied_actions(),
            source: self.key.clone(),
            gist: if self.is_explained_by_its_figures() { String::new() } else { self.gist.clone() },
            ..Gear::named(self.title())
        }
    }

    fn is_explained_by_its_figures(&self) -> bool {
        matches!(self.kind, ItemKind::Armor | ItemKind::Shield) || self.stored_mp.get() > 0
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
            ItemKind::Customization => vec![format!("for {}", self.fits)],
            _ => vec![self.category.clone()],
        };
        let is_in_its_gist = !self.gist.is_empty() && self.kind > ItemKind::Gear;
        words.extend(self.perks.iter().filter(|_| !is_in_its_gist).map(Perk::in_words));
        words.extend((self.weight.hundredths() > 0).then(|| format!("{} lb", self.weight)));
        words.push(self.gist.clone());
        words.retain(|word| !word.trim().is_empty());
        words.join(", ")
    }
}
