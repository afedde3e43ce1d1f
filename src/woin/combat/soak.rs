//! What a target's protections do against one hit.

use super::IncomingDamage;
use crate::basics::Tally;
use crate::woin::character::{
    ArmorKind, Character, Protection, ProtectionKind, Stat, Target, adjust_at_rest, apply_conditions, best,
    damage_types, general_soak, one_step,
};

const PAST_ARMOR: &str = "falling, acid, poison, sonic";

/// Whether an immunity has this word in it, as "mental attacks" has "mental".
fn has_immunity(character: &Character, word: &str) -> bool {
    character.all_protections().iter().any(|it| it.kind == ProtectionKind::Immune && it.covers(&word.into()))
}

impl IncomingDamage {
    /// Whether three sixes are no more than a hit.
    pub(crate) fn is_never_critical_on(&self, target: &Character) -> bool {
        self.is_harmless_to(target) || has_immunity(target, "critical")
    }

    /// Whether every type of the hit is one that does nothing, or it is on a mind that nothing reaches.
    pub(crate) fn is_harmless_to(&self, target: &Character) -> bool {
        let types = damage_types(&self.types);
        (self.on_the_mind && has_immunity(target, "mental"))
            || (!types.is_empty() && types.iter().all(|to| has_immunity(target, to)))
    }

    /// The worst that applies, in dice.
    pub(super) fn vulnerability_of(&self, target: &Character) -> Option<i32> {
        let types = damage_types(&self.types);
        let applies = |it: &&Protection| it.kind == ProtectionKind::Vulnerable && types.iter().any(|to| it.covers(to));
        target.all_protections().iter().filter(applies).map(|it| it.amount.get()).max()
    }

    /// The SOAK against this hit, and why.
    pub fn soak_of(&self, target: &Character) -> Tally {
        if self.past_soak {
            return one_step("passed", 0);
        }
        let (types, vulnerable) = (damage_types(&self.types), self.vulnerability_of(target).is_some());
        let useless = damage_types(&format!("{PAST_ARMOR}, {}", target.armor.ineffective));
        let past_armor = types.iter().find(|it| useless.contains(it));
        let applies = |kind| match kind {
            ProtectionKind::Natural => !vulnerable,
            ProtectionKind::Armor => past_armor.is_none(),
            _ => true,
        };
        let mut sources = if self.on_the_mind { Vec::new() } else { general_soak(target, &applies) };
        let printed = target.overrides.get(&Stat::Soak);
        if let Some(printed) = printed {
            // A printed SOAK is taken for the armor's if any is worn.
            let kind =
                if target.armor.kind == ArmorKind::None { ProtectionKind::Natural } else { ProtectionKind::Armor };
            let counts = applies(kind) && !self.on_the_mind;
            sources =
                counts.then(|| Tally::default().override_with(printed.get().max(0)).clone()).into_iter().collect();
        }
        sources.extend(self.typed_soak_of(target, vulnerable));
        let mut tally = best(sources).unwrap_or_else(|| match past_armor {
            _ if self.on_the_mind => one_step("none against an attack on the mind", 0),
            Some(past) => one_step(&format!("armor is no help against {past}"), 0),
            None => one_step(if vulnerable { "none that is natural, being vulnerable" } else { "none" }, 0),
        });
        if !self.on_the_mind {
            if printed.is_none() {
                adjust_at_rest(target, &mut tally, Target::Stat(Stat::Soak));
            }
            apply_conditions(target, &mut tally, Stat::Soak);
        }
        tally
    }

    /// It needs every type of the hit, so it is the least of the best against each.
    fn typed_soak_of(&self, target: &Character, vulnerable: bool) -> Option<Tally> {
        let mut types = damage_types(&self.types);
        if self.on_the_mind && types.is_empty() {
            types.push("psionic".into());
        }
        let counts = |it: &&Protection| it.is_soak() && !(vulnerable && it.kind == ProtectionKind::Natural);
        let protections = target.all_protections();
        let against = |to| protections.iter().filter(counts).filter(|it| it.covers(to)).map(|it| it.amount).max();
        let reaches = !self.on_the_mind || types.iter().any(|it| it == "psionic");
        let least = types.iter().map(against).min().flatten().filter(|_| reaches)?;
        Some(one_step(&format!("against {}", types.join(" and ")), least.get()))
    }
}
