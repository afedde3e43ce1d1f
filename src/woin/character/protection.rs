//! What stands between damage and health: SOAK of three kinds, vulnerabilities and immunities.

use serde::{Deserialize, Serialize};

use super::listed_conditions::listed_condition;
use super::{ArmorKind, BY_THE_REFERENCE, Character, Feature};
use crate::basics::{Choice, Int, RowId, Tally, choice, or_else, rows};

choice! {
    /// The three kinds of SOAK do not add: the best that applies counts.
    ProtectionKind {
        #[default]
        Natural = "natural" "Natural SOAK", Armor = "armor" "Armor SOAK", Special = "special" "Special SOAK",
        Vulnerable = "vulnerable" "Vulnerable", Immune = "immune" "Immune",
    }
}

/// Some SOAK, a vulnerability or an immunity.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Protection {
    pub id: RowId,
    pub kind: ProtectionKind,
    /// Points of SOAK, or a vulnerability's dice.
    pub amount: Int<0, 999>,
    /// Damage types. SOAK with none is against all.
    pub against: String,
}

rows!(Protection);

impl Protection {
    pub(crate) fn is_soak(&self) -> bool {
        self.kind <= ProtectionKind::Special
    }

    pub fn problem(&self) -> Option<&'static str> {
        (!self.is_soak() && self.against.trim().is_empty()).then_some("It needs a damage type.")
    }

    pub(crate) fn covers(&self, damage_type: &String) -> bool {
        damage_types(&self.against).contains(damage_type)
    }

    /// Such as "Natural SOAK 5 (heat)".
    pub(crate) fn title(&self) -> String {
        let amount = match self.kind {
            ProtectionKind::Immune => String::new(),
            ProtectionKind::Vulnerable => format!(" {}d6", self.amount.get()),
            _ => format!(" {}", self.amount.get()),
        };
        let against =
            if self.against.trim().is_empty() { String::new() } else { format!(" ({})", self.against.trim()) };
        format!("{}{amount}{against}", self.kind.label())
    }
}

/// The usual ones. Any word can be a type.
pub(crate) const DAMAGE_TYPES: [&str; 17] = [
    "acid",
    "ballistic",
    "blunt",
    "cold",
    "crushing",
    "electricity",
    "falling",
    "force",
    "heat",
    "holy",
    "ion",
    "necrotic",
    "piercing",
    "poison",
    "psionic",
    "slashing",
    "sonic",
];

const SOAK_PERKS: [(Feature, ProtectionKind); 3] = [
    (Feature::NaturalSoak, ProtectionKind::Natural),
    (Feature::ArmorSoak, ProtectionKind::Armor),
    (Feature::SpecialSoak, ProtectionKind::Special),
];

/// The types in text such as "Fire / sonic", each once and under one name.
pub(crate) fn damage_types(text: &str) -> Vec<String> {
    let mut types: Vec<String> = Vec::new();
    for word in text.to_lowercase().split(|letter: char| !letter.is_alphanumeric()) {
        let word = match word {
            "" | "and" | "or" | "damage" => continue,
            "fire" => "heat",
            "psychic" => "psionic",
            "electric" | "electrical" | "lightning" => "electricity",
            "bludgeoning" => "blunt",
            "ice" => "cold",
            "death" => "necrotic",
            "good" => "holy",
            "evil" => "unholy",
            word => word,
        };
        if !types.iter().any(|known| known == word) {
            types.push(word.into());
        }
    }
    types
}

/// Whether every word of it is a damage type that the rules know.
pub(crate) fn is_damage_type(text: &str) -> bool {
    let types = damage_types(text);
    !types.is_empty() && types.iter().all(|it| it == "unholy" || DAMAGE_TYPES.contains(&it.as_str()))
}

pub(crate) fn best(sources: impl IntoIterator<Item = Tally>) -> Option<Tally> {
    sources.into_iter().reduce(|best, next| if next.value() > best.value() { next } else { best })
}

pub(crate) fn one_step(label: &str, amount: i32) -> Tally {
    let mut tally = Tally::default();
    tally.add(label, amount);
    tally
}

impl Character {
    /// The sheet's own, and those of its perks that go by the type of damage.
    pub(crate) fn all_protections(&self) -> Vec<Protection> {
        let mut all = self.protections.clone();
        let of_types =
            [(Feature::Vulnerability, ProtectionKind::Vulnerable), (Feature::Immunity, ProtectionKind::Immune)];
        for (feature, kind) in SOAK_PERKS.into_iter().chain(of_types) {
            let typed =
                feature.perks_in_force(self).into_iter().map(|(_, perk)| perk).filter(|it| !it.of.trim().is_empty());
            all.extend(typed.map(|it| Protection {
                id: 0,
                kind,
                amount: it.amount.get().into(),
                against: it.of.clone(),
            }));
        }
        all
    }

    /// The usual ones, and any other that this sheet names.
    pub(crate) fn damage_types_to_offer(&self) -> Vec<String> {
        let protections = self.all_protections();
        let own = protections
            .iter()
            .filter(|it| it.kind != ProtectionKind::Immune || listed_condition(&it.against).is_none());
        let own = own.map(|it| it.against.as_str()).chain([self.armor.ineffective.as_str()]);
        damage_types(&DAMAGE_TYPES.into_iter().chain(own).collect::<Vec<_>>().join(" "))
    }
}

fn worn_soak(character: &Character) -> Option<Tally> {
    let armor = Some(&character.armor).filter(|armor| armor.kind != ArmorKind::None)?;
    let mut tally = one_step(or_else(&armor.name, "armor"), armor.soak.get());
    if character.house_rules.follow_reference {
        let skill = character.skill(&format!("{} armor", armor.kind.key())).dice();
        let steps = armor.quality.dice().clamp(0, if character.house_rules.cinematic { i32::MAX } else { skill });
        tally.add_any(&format!("quality, {BY_THE_REFERENCE}"), 2 * steps);
    }
    Some(tally)
}

/// Each source of SOAK against all types, if its kind applies.
pub(crate) fn general_soak(character: &Character, applies: &dyn Fn(ProtectionKind) -> bool) -> Vec<Tally> {
    let rows =
        character.protections.iter().filter(|it| it.is_soak() && it.against.trim().is_empty() && applies(it.kind));
    let mut sources: Vec<Tally> = rows.map(|it| one_step(it.kind.label(), it.amount.get())).collect();
    for (feature, kind) in SOAK_PERKS.into_iter().filter(|&(_, kind)| applies(kind)) {
        // A helmet adds to the armor under it.
        let mut tally = worn_soak(character).filter(|_| kind == ProtectionKind::Armor).unwrap_or_default();
        feature.apply(character, &mut tally);
        if !tally.parts().is_empty() {
            sources.insert(0, tally);
        }
    }
    sources
}

/// The SOAK that the sheet shows.
pub(super) fn best_soak(character: &Character) -> Tally {
    best(general_soak(character, &|_| true)).unwrap_or_else(|| one_step("no armor", 0))
}
