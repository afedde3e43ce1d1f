//! What stands between damage and health: SOAK of three kinds, vulnerabilities and immunities.

use serde::{Deserialize, Serialize};

use super::soak::SOAK_PERKS;
use super::{Against, ArmorKind, Character, DAMAGE_TYPES, ENERGY_TYPES, Feature, Perk, Threat};
use crate::basics::{Choice, Int, RowId, choice, or_else, rows};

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
    /// Damage types, or a phrase that [`Against`] reads. SOAK with none is against all.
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

    fn says_the_same_as(&self, other: &Self) -> bool {
        let is_as_much = self.kind == ProtectionKind::Immune || self.amount == other.amount;
        self.kind == other.kind && is_as_much && Against::read(&self.against) == Against::read(&other.against)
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

/// What is named alone in an immunity, and is no damage type.
const NOT_DAMAGE: [&str; 5] = ["alcohol", "disease", "diseases", "flanking", "gas"];

impl Character {
    /// The sheet's own, and those of its perks that go by the type of damage.
    pub(crate) fn all_protections(&self) -> Vec<Protection> {
        let mut all = self.protections.clone();
        let of_types =
            [(Feature::Vulnerability, ProtectionKind::Vulnerable), (Feature::Immunity, ProtectionKind::Immune)];
        for (feature, kind) in SOAK_PERKS.into_iter().chain(of_types) {
            let typed =
                feature.perks_in_force(self).into_iter().map(|(_, perk)| perk).filter(|it| !it.of.trim().is_empty());
            for perk in typed {
                let one = Protection { id: 0, kind, amount: perk.amount.get().into(), against: perk.of.clone() };
                // A creature's block can say what one of its exploits says.
                if !all.iter().any(|known| known.says_the_same_as(&one)) {
                    all.push(one);
                }
            }
        }
        all
    }

    /// All that the SOAK figure leaves out, such as "+2 SOAK against physical" or "Ringmail is no help against blunt".
    pub(crate) fn protections_in_words(&self) -> Vec<String> {
        let typed = self.all_protections().into_iter().filter(|it| !it.against.trim().is_empty()).map(|it| it.title());
        let added =
            Feature::Soak.perks_in_force(self).into_iter().map(|(_, it)| it).filter(|it| !it.of.trim().is_empty());
        let (armor, gaps) = (or_else(&self.armor.name, "Armor"), self.armor.ineffective.trim());
        let gaps = (self.armor.kind != ArmorKind::None && !gaps.is_empty())
            .then(|| format!("{armor} is no help against {gaps}"));
        typed.chain(added.map(Perk::in_words)).chain(gaps).collect()
    }

    /// What each of its protections is against, and each perk that adds to SOAK.
    fn all_that_is_named(&self) -> Vec<Against> {
        let added = Feature::Soak.perks_in_force(self).into_iter().map(|(_, perk)| perk.of.clone());
        let phrases = self.all_protections().into_iter().map(|it| it.against).chain(added);
        phrases.map(|it| Against::read(&it)).collect()
    }

    /// The usual ones, and any other that this sheet names.
    pub fn damage_types_to_offer(&self) -> Vec<String> {
        let mut types: Vec<String> = DAMAGE_TYPES.map(String::from).into();
        for against in self.all_that_is_named().into_iter().chain([Against::read(&self.armor.ineffective)]) {
            // A word that the rules do not know is a group's own type only where it stands in a plain list.
            let is_a_type =
                |name: &str| ENERGY_TYPES.contains(&name) || (against.is_a_list && !NOT_DAMAGE.contains(&name));
            for threat in against.any_of.iter().chain(&against.except) {
                match threat {
                    Threat::Named(name) if is_a_type(name) && !types.contains(name) => types.push(name.clone()),
                    _ => {}
                }
            }
        }
        types
    }

    /// What could be true of an attack, besides its types, that would change what it does to this character.
    pub fn attack_words_that_matter(&self) -> Vec<String> {
        let mut words: Vec<String> = Vec::new();
        for against in self.all_that_is_named() {
            let excepted: Vec<&str> = against.except.iter().filter_map(attack_word).collect();
            // To say that an attack is no exception, there must be something else to say of it.
            let other = (!excepted.is_empty()).then_some("weapon");
            for word in against.any_of.iter().filter_map(attack_word).chain(other).chain(excepted) {
                if !words.iter().any(|known| known == word) {
                    words.push(word.into());
                }
            }
        }
        words
    }
}

fn attack_word(threat: &Threat) -> Option<&'static str> {
    match threat {
        Threat::Weapons | Threat::Physical => Some("weapon"),
        Threat::Manner(word) | Threat::Material(word) => Some(word),
        Threat::Quality(quality) => Some(quality.key()),
        _ => None,
    }
}
