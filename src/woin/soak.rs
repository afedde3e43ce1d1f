//! What stands between damage and health: SOAK of three kinds, vulnerabilities and immunities.

use serde::{Deserialize, Serialize};

use super::content::conditions::listed_condition;
use super::house_rules::BY_THE_REFERENCE;
use super::stats::OVERRIDE;
use super::{ArmorKind, Blow, Character, Feature, Stat, Target};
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
    fn is_soak(&self) -> bool {
        self.kind <= ProtectionKind::Special
    }

    fn covers(&self, damage_type: &String) -> bool {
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

const PAST_ARMOR: &str = "falling, acid, poison, sonic";

/// The types in text such as "Fire / sonic", each once and under one name.
pub(super) fn damage_types(text: &str) -> Vec<String> {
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

fn best(sources: impl IntoIterator<Item = Tally>) -> Option<Tally> {
    sources.into_iter().reduce(|best, next| if next.value() > best.value() { next } else { best })
}

fn one_step(label: &str, amount: i32) -> Tally {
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
            let typed = self.perks(feature).into_iter().map(|(_, perk)| perk).filter(|it| !it.of.trim().is_empty());
            all.extend(typed.map(|it| Protection {
                id: 0,
                kind,
                amount: it.amount.get().into(),
                against: it.of.clone(),
            }));
        }
        all
    }

    fn worn_soak(&self) -> Option<Tally> {
        let armor = Some(&self.armor).filter(|armor| armor.kind != ArmorKind::None)?;
        let mut tally = one_step(or_else(&armor.name, "armor"), armor.soak.get());
        if self.house_rules.follow_reference {
            let skill = self.skill(&format!("{} armor", armor.kind.key())).dice();
            let steps = armor.quality.dice().clamp(0, if self.house_rules.cinematic { i32::MAX } else { skill });
            tally.add_any(&format!("quality, {BY_THE_REFERENCE}"), 2 * steps);
        }
        Some(tally)
    }

    /// Each source of SOAK against all types, if its kind applies.
    fn general_soak(&self, applies: &dyn Fn(ProtectionKind) -> bool) -> Vec<Tally> {
        let rows =
            self.protections.iter().filter(|it| it.is_soak() && it.against.trim().is_empty() && applies(it.kind));
        let mut sources: Vec<Tally> = rows.map(|it| one_step(it.kind.label(), it.amount.get())).collect();
        for (feature, kind) in SOAK_PERKS.into_iter().filter(|&(_, kind)| applies(kind)) {
            // A helmet adds to the armor under it.
            let mut tally = self.worn_soak().filter(|_| kind == ProtectionKind::Armor).unwrap_or_default();
            self.apply_perks(&mut tally, feature);
            if !tally.parts().is_empty() {
                sources.insert(0, tally);
            }
        }
        sources
    }

    /// The SOAK that the sheet shows.
    pub(super) fn best_soak(&self) -> Tally {
        best(self.general_soak(&|_| true)).unwrap_or_else(|| one_step("no armor", 0))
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

    /// Whether an immunity has this word in it, as "mental attacks" has "mental".
    fn has_immunity(&self, word: &str) -> bool {
        self.all_protections().iter().any(|it| it.kind == ProtectionKind::Immune && it.covers(&word.into()))
    }

    /// Whether three sixes are no more than a hit.
    pub(crate) fn ignores_criticals(&self, blow: &Blow) -> bool {
        self.is_immune(blow) || self.has_immunity("critical")
    }

    /// Whether every type of the blow is one that does nothing, or it is on a mind that nothing reaches.
    pub(crate) fn is_immune(&self, blow: &Blow) -> bool {
        let types = damage_types(&blow.types);
        (blow.on_the_mind && self.has_immunity("mental"))
            || (!types.is_empty() && types.iter().all(|to| self.has_immunity(to)))
    }

    /// The worst that applies, in dice.
    pub(super) fn vulnerability(&self, blow: &Blow) -> Option<i32> {
        let types = damage_types(&blow.types);
        let applies = |it: &&Protection| it.kind == ProtectionKind::Vulnerable && types.iter().any(|to| it.covers(to));
        self.all_protections().iter().filter(applies).map(|it| it.amount.get()).max()
    }

    /// The SOAK against this blow, and why.
    pub fn soak_against(&self, blow: &Blow) -> Tally {
        if blow.past_soak {
            return one_step("passed", 0);
        }
        let (types, vulnerable) = (damage_types(&blow.types), self.vulnerability(blow).is_some());
        let useless = damage_types(&format!("{PAST_ARMOR}, {}", self.armor.ineffective));
        let past_armor = types.iter().find(|it| useless.contains(it));
        let applies = |kind| match kind {
            ProtectionKind::Natural => !vulnerable,
            ProtectionKind::Armor => past_armor.is_none(),
            _ => true,
        };
        let mut sources = if blow.on_the_mind { Vec::new() } else { self.general_soak(&applies) };
        let printed = self.overrides.get(&Stat::Soak);
        if let Some(printed) = printed {
            // A printed SOAK is taken for the armor's if any is worn.
            let kind = if self.armor.kind == ArmorKind::None { ProtectionKind::Natural } else { ProtectionKind::Armor };
            let counts = applies(kind) && !blow.on_the_mind;
            sources = counts.then(|| one_step(OVERRIDE, printed.get().max(0))).into_iter().collect();
        }
        sources.extend(self.typed_soak(blow, vulnerable));
        let mut tally = best(sources).unwrap_or_else(|| match past_armor {
            _ if blow.on_the_mind => one_step("none against an attack on the mind", 0),
            Some(past) => one_step(&format!("armor is no help against {past}"), 0),
            None => one_step(if vulnerable { "none that is natural, being vulnerable" } else { "none" }, 0),
        });
        if !blow.on_the_mind {
            if printed.is_none() {
                self.adjust_at_rest(&mut tally, Target::Stat(Stat::Soak));
            }
            self.apply_conditions(&mut tally, Stat::Soak);
        }
        tally
    }

    /// It needs every type of the blow, so it is the least of the best against each.
    fn typed_soak(&self, blow: &Blow, vulnerable: bool) -> Option<Tally> {
        let mut types = damage_types(&blow.types);
        if blow.on_the_mind && types.is_empty() {
            types.push("psionic".into());
        }
        let counts = |it: &&Protection| it.is_soak() && !(vulnerable && it.kind == ProtectionKind::Natural);
        let protections = self.all_protections();
        let against = |to| protections.iter().filter(counts).filter(|it| it.covers(to)).map(|it| it.amount).max();
        let reaches = !blow.on_the_mind || types.iter().any(|it| it == "psionic");
        let least = types.iter().map(against).min().flatten().filter(|_| reaches)?;
        Some(one_step(&format!("against {}", types.join(" and ")), least.get()))
    }
}
