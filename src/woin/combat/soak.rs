//! The SOAK that a target has against one hit.

use super::IncomingDamage;
use crate::basics::Tally;
use crate::woin::character::{
    Against, ArmorKind, Character, Feature, Protection, ProtectionKind, Stat, Target, Threat, adjust_at_rest,
    apply_conditions, best, damage_types, general_soak, one_step, passing_soak,
};

const PAST_ARMOR: &str = "falling, acid, poison, sonic";

impl IncomingDamage {
    /// The SOAK against this hit, and why.
    pub fn soak_of(&self, target: &Character) -> Tally {
        if self.past_soak {
            return one_step("passed", 0);
        }
        if self.on_the_mind {
            return self.soak_of_the_mind(target).unwrap_or_else(|| one_step("none against an attack on the mind", 0));
        }
        let vulnerable = self.vulnerability_of(target).is_some();
        let useless = damage_types(&format!("{PAST_ARMOR}, {}", target.armor.ineffective));
        let past_armor = damage_types(&self.types).into_iter().find(|it| useless.contains(it));
        let applies = |kind| match kind {
            ProtectionKind::Natural => !vulnerable,
            ProtectionKind::Armor => past_armor.is_none(),
            _ => true,
        };

        let printed = target.overrides.get(&Stat::Soak);
        let mut sources = match printed {
            Some(printed) => printed_soak(target, printed.get(), &applies),
            None => general_soak(target, &applies),
        };
        // Armor that is made for a type soaks it, though other armor does not.
        let is_made_for_it =
            |against: &Against| past_armor.iter().any(|it| against.any_of.contains(&Threat::Named(it.clone())));
        sources.extend(self.particular_soak_of(target, &|kind, against| {
            applies(kind) || (kind == ProtectionKind::Armor && is_made_for_it(against))
        }));
        let mut tally = best(sources).unwrap_or_else(|| match &past_armor {
            Some(past) => one_step(&format!("armor is no help against {past}"), 0),
            None => one_step(if vulnerable { "none that is natural, being vulnerable" } else { "none" }, 0),
        });

        match printed {
            Some(_) => Feature::Soak.apply_passing(target, &mut tally),
            None => adjust_at_rest(target, &mut tally, Target::Stat(Stat::Soak)),
        }
        let is_about_it = |about: &str| self.each_type().iter().all(|of| self.is_met_by(&Against::read(about), of));
        Feature::Soak.apply_about(target, &mut tally, &is_about_it);
        apply_conditions(target, &mut tally, Stat::Soak);
        for (name, change) in &self.soak_changes {
            tally.add_any(name, change.of(tally.value()) - tally.value());
        }
        tally
    }

    /// Only what names psionic damage or mental attacks counts.
    fn soak_of_the_mind(&self, target: &Character) -> Option<Tally> {
        let types = if damage_types(&self.types).is_empty() { "psionic" } else { &self.types };
        let hit = Self { types: types.into(), ..self.clone() };
        let vulnerable = self.vulnerability_of(target).is_some();
        let of_the_mind = [Threat::MentalAttacks, Threat::Named("psionic".into())];
        hit.particular_soak_of(target, &|kind, against| {
            against.any_of.iter().any(|it| of_the_mind.contains(it)) && !(vulnerable && kind == ProtectionKind::Natural)
        })
    }

    /// SOAK against something needs every type of the hit, so it is the least of the best against each.
    fn particular_soak_of(
        &self,
        target: &Character,
        counts: &dyn Fn(ProtectionKind, &Against) -> bool,
    ) -> Option<Tally> {
        let mut all: Vec<(Against, Protection)> =
            target.all_protections().into_iter().map(|it| (Against::read(&it.against), it)).collect();
        all.retain(|(against, it)| it.is_soak() && against.is_in_force_for(target) && counts(it.kind, against));

        let best_against = |of: &String| {
            let meeting = all.iter().filter(|(against, _)| self.is_met_by(against, of));
            meeting.map(|(_, it)| it).max_by_key(|it| it.amount)
        };
        let each: Option<Vec<&Protection>> = self.each_type().iter().map(best_against).collect();
        let least = each?.into_iter().min_by_key(|it| it.amount)?;
        Some(one_step(&format!("against {}", least.against.trim()), least.amount.get()))
    }
}

/// It is the armor's if any is worn. It stands for all but the SOAK that comes and goes.
fn printed_soak(target: &Character, printed: i32, applies: &dyn Fn(ProtectionKind) -> bool) -> Vec<Tally> {
    let kind = if target.armor.kind == ArmorKind::None { ProtectionKind::Natural } else { ProtectionKind::Armor };
    let printed = applies(kind).then(|| Tally::default().override_with(printed.max(0)).clone());
    printed.into_iter().chain(passing_soak(target, applies)).collect()
}
