//! SOAK against all damage: where it comes from, and which source counts.

use super::{ArmorKind, BY_THE_REFERENCE, Character, Feature, ProtectionKind};
use crate::basics::{Choice, Tally, or_else};

pub(super) const SOAK_PERKS: [(Feature, ProtectionKind); 3] = [
    (Feature::NaturalSoak, ProtectionKind::Natural),
    (Feature::ArmorSoak, ProtectionKind::Armor),
    (Feature::SpecialSoak, ProtectionKind::Special),
];

pub(crate) fn best(sources: impl IntoIterator<Item = Tally>) -> Option<Tally> {
    sources.into_iter().reduce(|best, next| if next.value() > best.value() { next } else { best })
}

pub(crate) fn one_step(label: &str, amount: i32) -> Tally {
    let mut tally = Tally::default();
    tally.add(label, amount);
    tally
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

/// Each source that comes and goes, which a printed SOAK does not stand for.
pub(crate) fn passing_soak(character: &Character, applies: &dyn Fn(ProtectionKind) -> bool) -> Vec<Tally> {
    let of_kind = |(feature, _): (Feature, _)| {
        let mut tally = Tally::default();
        feature.apply_passing(character, &mut tally);
        (!tally.parts().is_empty()).then_some(tally)
    };
    SOAK_PERKS.into_iter().filter(|&(_, kind)| applies(kind)).filter_map(of_kind).collect()
}

/// Raises a printed SOAK to the best that comes and goes.
pub(super) fn raise_to_passing_soak(character: &Character, printed: &mut Tally) {
    if let Some(passing) = best(passing_soak(character, &|_| true)) {
        let sources: Vec<&str> = passing.parts().iter().map(|part| part.label.as_str()).collect();
        printed.at_least(&sources.join(", "), passing.value());
    }
}
