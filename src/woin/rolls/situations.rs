//! The chips of a roll: perks that apply only when the player says so.

use super::{Basis, Check};
use crate::basics::{Tally, same_name};
use crate::woin::character::{Change, Character, Feature, Holder, Perk, Situation, Words, situation_name};

impl Check {
    /// Takes a chip for this roll, or puts it back.
    pub fn switch_situation(&mut self, name: &str) {
        match self.situations.iter().position(|known| known == name) {
            Some(at) => _ = self.situations.remove(at),
            None => self.situations.push(name.into()),
        }
    }

    /// The chips that could apply to this roll.
    pub fn situations_to_offer(&self, character: &Character) -> Vec<Situation> {
        let unarmed = self.using.action.holder == Holder::Unarmed;
        let could_apply = |perk: &Perk| {
            perk.on.could_change(self.basis)
                && (unarmed || !matches!(perk.on, Feature::UnarmedDice | Feature::UnarmedDamage))
                && (self.basis != Basis::Damage || perk.on != Feature::Attacks)
        };
        let mut all: Vec<Situation> = Vec::new();
        let of_sheet = character.perk_lists().flat_map(|(name, _, perks)| Situation::among(name, perks, &could_apply));
        let of_effects =
            character.state.effects.iter().flat_map(|it| Situation::among(&it.name, &it.perks, &could_apply));
        for situation in of_sheet.chain(of_effects) {
            if all.iter().all(|known| known.name != situation.name) {
                all.push(situation);
            }
        }
        all
    }

    fn takes(&self, source: &str, perk: &Perk) -> bool {
        perk.when.trim().is_empty() || self.situations.contains(&situation_name(source, perk))
    }

    /// The perks on how a check is rolled that this one has, each with what it comes from.
    pub(super) fn perks_taken<'a>(&self, character: &'a Character, feature: Feature) -> Vec<(&'a str, &'a Perk)> {
        let mut perks = if self.basis.is_check() { feature.all_perks(character) } else { Vec::new() };
        perks.retain(|(source, perk)| self.takes(source, perk));
        perks
    }

    /// Whether this roll had a perk of this source in it. `attribute` is what a plain check rolled.
    pub(super) fn has_used(&self, source: &str, perk: &Perk, action: &Words, attribute: &str) -> bool {
        let is_taken = self.takes(source, perk);
        let is_about_it = match perk.on {
            Feature::AttributeFor => perk.stand_in_for(attribute).is_some(),
            _ => action.satisfy(&perk.of) || same_name(&perk.of, attribute),
        };
        let is_in_it = match perk.on {
            Feature::Checks | Feature::Explodes | Feature::Rerolls => self.basis.is_check(),
            Feature::SpellCost => self.basis.uses_an_action(),
            Feature::Attacks | Feature::AttackTotal | Feature::Position | Feature::Aim => self.basis == Basis::Attack,
            Feature::DamageDice | Feature::Damage | Feature::UnarmedDice | Feature::UnarmedDamage => {
                self.basis == Basis::Damage
            }
            feature => feature.could_change(self.basis),
        };
        is_taken && is_in_it && (is_about_it || perk.on == Feature::Position)
    }
}

impl Feature {
    /// Whether a perk with a `when` is a chip for this kind of roll.
    fn could_change(self, basis: Basis) -> bool {
        match self {
            Self::Checks | Self::Explodes | Self::Rerolls => basis.takes_hook(),
            Self::AttributeFor => basis == Basis::Attribute,
            Self::Attacks | Self::DamageDice | Self::Damage | Self::UnarmedDice | Self::UnarmedDamage => {
                basis.is_combat()
            }
            Self::AttackTotal => basis == Basis::Attack,
            Self::Initiative => basis == Basis::Initiative,
            Self::Perception => basis == Basis::Perception,
            Self::ShakeOff | Self::ShakeOffDice => basis == Basis::ShakeOff,
            _ => false,
        }
    }
}

/// Adds the chips that were taken for this roll.
pub(super) fn apply_situations(character: &Character, tally: &mut Tally, feature: Feature, check: &Check) {
    for (source, perk) in if check.situations.is_empty() { Vec::new() } else { feature.all_perks(character) } {
        if perk.change == Change::Add && check.situations.contains(&situation_name(source, perk)) {
            tally.add(source, perk.amount.get());
        }
    }
}
