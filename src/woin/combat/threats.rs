//! Whether a hit is what a protection is against.

use super::IncomingDamage;
use super::damage::DamageChange;
use crate::basics::{Choice, same_name};
use crate::woin::character::{
    Against, Character, ENERGY_TYPES, MATERIALS, PHYSICAL_TYPES, Protection, ProtectionKind, Quality, Threat,
    UNEARTHLY_TYPES, damage_types, plain_words,
};

impl IncomingDamage {
    /// Whether three sixes are no more than a hit.
    pub fn is_never_critical_on(&self, target: &Character) -> bool {
        let deals_none = self.changes.iter().any(|(_, change)| *change == DamageChange::Percent(0));
        deals_none || self.is_harmless_to(target) || target.is_immune_to_criticals()
    }

    /// Whether an immunity stops every type of the hit.
    pub fn is_harmless_to(&self, target: &Character) -> bool {
        let mut immunities = target.immunities();
        if self.touches.iter().any(|ability| target.all_exploits().any(|it| same_name(&it.name, ability))) {
            immunities.retain(|against| !against.any_of.contains(&Threat::Physical));
        }
        self.each_type().iter().all(|of| immunities.iter().any(|against| self.is_met_by(against, of)))
    }

    /// The worst that applies, in dice.
    pub(super) fn vulnerability_of(&self, target: &Character) -> Option<i32> {
        let applies = |it: &Protection| {
            let against = Against::read(&it.against);
            against.is_in_force_for(target) && self.each_type().iter().any(|of| self.is_met_by(&against, of))
        };
        let all = target.all_protections().into_iter().filter(|it| it.kind == ProtectionKind::Vulnerable);
        all.filter(applies).map(|it| it.amount.get()).max()
    }

    /// A hit of no type has one that is blank.
    pub(super) fn each_type(&self) -> Vec<String> {
        let types = damage_types(&self.types);
        if types.is_empty() { vec![String::new()] } else { types }
    }

    /// Whether this type of the hit is surely among the threats, and the hit is surely no exception.
    pub(super) fn is_met_by(&self, against: &Against, of: &str) -> bool {
        let is_ruled_out = |threat| self.each_type().iter().all(|of| self.is(threat, of) == Some(false));
        against.any_of.iter().any(|threat| self.is(threat, of) == Some(true)) && against.except.iter().all(is_ruled_out)
    }

    /// `None` where too little is known to say.
    fn is(&self, threat: &Threat, of: &str) -> Option<bool> {
        let by_its_words = |holds: bool| (holds || !self.words.is_empty()).then_some(holds);
        let by_its_type = |holds: bool| if of.is_empty() { by_its_words(holds) } else { Some(holds) };
        match threat {
            Threat::Everything => Some(true),
            Threat::Physical => by_its_type(!self.on_the_mind && self.is_physical(of)),
            Threat::Energy => by_its_type(ENERGY_TYPES.contains(&of)),
            Threat::Named(name) => by_its_type(name == of || self.has_own_word(name)),
            Threat::Weapons => by_its_words(self.is_from_a_weapon()),
            Threat::Manner(word) => by_its_words(self.words.has(word) || Against::read(of).any_of.contains(threat)),
            Threat::Material(material) => by_its_words(self.is_made_of(material)),
            Threat::Quality(least) => by_its_words(self.quality().is_some_and(|it| it >= *least)),
            Threat::MentalAttacks => Some(self.on_the_mind),
            _ => Some(false),
        }
    }

    fn is_physical(&self, of: &str) -> bool {
        PHYSICAL_TYPES.contains(&of) || (self.is_from_a_weapon() && !UNEARTHLY_TYPES.contains(&of))
    }

    /// Only a weapon has a material or a quality.
    fn is_from_a_weapon(&self) -> bool {
        let is_made = self.quality().is_some() || MATERIALS.iter().any(|it| self.is_made_of(it));
        !self.words.has("power") && (self.words.has("weapon") || self.words.has("unarmed") || is_made)
    }

    /// A material may have been typed among the damage types, as "slashing/silver".
    fn is_made_of(&self, material: &str) -> bool {
        self.words.iter().chain([self.types.as_str()]).flat_map(plain_words).any(|it| it == material)
    }

    /// Such as a group's own material. One of the hit's types does not speak for its others.
    fn has_own_word(&self, word: &str) -> bool {
        self.words.has(word) && !self.each_type().iter().any(|it| it == word)
    }

    fn quality(&self) -> Option<Quality> {
        self.words.iter().find_map(Quality::named)
    }
}
