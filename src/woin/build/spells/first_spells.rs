//! The spells that a new caster starts with.

use std::cmp::Reverse;

use super::{SpellDesign, SpellPart, secrets_for};
use crate::basics::Choice;
use crate::woin::character::{Attribute, Character, OutcomeKind};
use crate::woin::pack::{Aspect, Content, ListedEnhancement};

/// The fewest, and the most where each further one is of a skill that they have.
const FIRST_SPELLS: (usize, usize) = (3, 5);

/// An attack if any can be, a healing if any can be, and then what their best skills allow.
pub(in crate::woin::build) fn give_first_spells(caster: &mut Character, content: &Content) {
    if !caster.is_a_caster() || !caster.powers.is_empty() {
        return;
    }
    let usual = content.enhancements().filter(|it| it.usual);
    let mut designs: Vec<SpellDesign> = usual.filter_map(|it| design_with(it, caster, content)).collect();
    let has =
        |design: &SpellDesign, kind| design.parts.iter().flat_map(|it| &it.listed.outcomes).any(|it| it.kind == kind);
    let attacks = |design: &SpellDesign| design.parts.iter().any(|it| it.attack().is_some());
    designs.sort_by_key(|it| (Reverse(caster.skill(&it.skill).dice()), !has(it, OutcomeKind::Healing)));

    let attack = (0..designs.len()).filter(|&at| attacks(&designs[at]));
    let attack = attack.min_by_key(|&at| !has(&designs[at], OutcomeKind::Damage)).map(|at| designs.remove(at));
    let healing = designs.iter().position(|it| has(it, OutcomeKind::Healing)).map(|at| designs.remove(at));
    let trained = designs.iter().filter(|it| caster.skill(&it.skill).dice() > 0).count();
    let count = (attack.iter().count() + healing.iter().count() + trained).clamp(FIRST_SPELLS.0, FIRST_SPELLS.1);
    for design in attack.into_iter().chain(healing).chain(designs).take(count) {
        // Each has been made once already, so none is refused.
        _ = design.keep(caster, content, caster.spare_signatures() > 0);
    }
}

/// With a secret that they know, and as strong as they can cast reliably.
fn design_with(listed: &ListedEnhancement, caster: &Character, content: &Content) -> Option<SpellDesign> {
    let mut secrets = secrets_for(&listed.skill, caster, content);
    secrets.extend(secrets.is_empty().then_some(""));
    secrets.retain(|it| it.is_empty() || caster.knows_secret(it));
    let learned = caster.secrets();
    secrets.sort_by_key(|it| (listed.rank_of(it), learned.iter().position(|known| known == it)));

    let with = |secret: &str| SpellDesign {
        skill: listed.skill.clone(),
        secret: secret.into(),
        parts: vec![SpellPart::of(listed)],
        ..SpellDesign::default()
    };
    let mut design = secrets.into_iter().map(with).find(|it| it.preview(caster, content).roll.is_some())?;
    // One that their dice cannot reach would only be in the way.
    (chance_of(&design, caster, content) > 0.0).then_some(())?;
    let lasts = listed.outcomes.iter().any(|it| it.kind == OutcomeKind::Effect);
    let mut try_to = |change: &dyn Fn(&mut SpellDesign)| {
        let mut stronger = design.clone();
        change(&mut stronger);
        if is_reliable(&stronger, caster, content) {
            design = stronger;
        }
    };
    if listed.attack.is_some() {
        (0..2).for_each(|_| try_to(&|it| it.steps[Aspect::Range.index()] += 1));
    }
    if lasts {
        try_to(&|it| it.steps[Aspect::Duration.index()] = 2);
    }
    let deals_damage = listed.outcomes.iter().any(|it| it.kind == OutcomeKind::Damage);
    if listed.then.get() > 0 {
        (0..1 + i32::from(deals_damage)).for_each(|_| try_to(&|it| it.parts[0].step += 1));
    }
    Some(design)
}

/// It is within MAG, and works at least half the time.
fn is_reliable(design: &SpellDesign, caster: &Character, content: &Content) -> bool {
    design.price(caster, content).value() <= caster.score(Attribute::Mag) && chance_of(design, caster, content) >= 0.5
}

fn chance_of(design: &SpellDesign, caster: &Character, content: &Content) -> f64 {
    design.preview(caster, content).roll.map_or(0.0, |(_, chance)| chance.get())
}
