//! Which of a sheet's perks are in force, and what they do to a sum.

use super::{ArmorKind, Change, Character, Exploit, Feature, Perk, ShieldKind, Stat, Words};
use crate::basics::{Tally, or_else, same_name};

/// The two that the sheet can tell for itself, of all that a perk's `when` can be.
const IN_STANCE: &str = "in stance";
const WITH_A_SHIELD: &str = "with a shield";

/// An exploit's perks that share a `when`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Situation {
    /// Such as "Sixth sense: spotting traps". It is what [`Check::situations`] holds.
    pub name: String,
    /// Such as "spotting traps".
    pub when: String,
    /// Such as "+2d6 checks".
    pub gives: String,
    /// For one that is not rolled: it has been switched on.
    pub holds: bool,
}

pub(crate) fn situation_name(source: &str, perk: &Perk) -> String {
    format!("{source}: {}", perk.when.trim())
}

impl Situation {
    /// Those among one source's perks that are `wanted`.
    pub(crate) fn among(source: &str, perks: &[Perk], wanted: &dyn Fn(&Perk) -> bool) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for perk in
            perks.iter().filter(|perk| !matches!(perk.when.trim(), "" | IN_STANCE | WITH_A_SHIELD) && wanted(perk))
        {
            let name = situation_name(source, perk);
            match all.iter_mut().find(|known| known.name == name) {
                Some(known) => known.gives += &format!(", {}", perk.in_words()),
                None => {
                    all.push(Self { name, when: perk.when.trim().into(), gives: perk.in_words(), holds: perk.holds })
                }
            }
        }
        all
    }
}

impl Exploit {
    pub(crate) fn title(&self) -> &str {
        or_else(&self.name, "exploit")
    }

    pub(crate) fn situations(&self, wanted: &dyn Fn(&Perk) -> bool) -> Vec<Situation> {
        Situation::among(self.title(), &self.perks, wanted)
    }

    /// Those that change the sheet for as long as the player says that they hold.
    pub fn lasting_situations(&self) -> Vec<Situation> {
        self.situations(&|perk| !perk.on.is_rolled())
    }

    /// Switches one of [`Exploit::lasting_situations`] on or off.
    pub fn switch_situation(&mut self, name: &str) {
        let source = self.title().to_owned();
        for perk in self.perks.iter_mut().filter(|it| !it.on.is_rolled() && situation_name(&source, it) == name) {
            perk.holds = !perk.holds;
        }
    }
}

impl Character {
    /// The name, the source and the perks of each exploit that is on, and of each item in use.
    pub(crate) fn perk_lists(&self) -> impl Iterator<Item = (&str, &String, &Vec<Perk>)> {
        let (armor, shield) = (&self.armor, &self.shield);
        let exploits = self.all_exploits().filter(|it| !it.off).map(|it| (it.title(), &it.source, &it.perks));
        let armor = (armor.kind != ArmorKind::None).then_some((armor.name.as_str(), &armor.source, &armor.perks));
        let shield = (shield.kind != ShieldKind::None).then_some((shield.name.as_str(), &shield.source, &shield.perks));
        let weapons = self.weapons.iter().filter(|it| it.is_wielded()).map(|it| (&*it.name, &it.source, &it.perks));
        let gear = self.gear.iter().filter(|it| it.is_in_use()).map(|it| (it.name.as_str(), &it.source, &it.perks));
        exploits.chain(armor).chain(shield).chain(weapons).chain(gear)
    }

    pub(crate) fn acts_in_any_ambush(&self) -> bool {
        Feature::ActsInAmbush.cause_in_force(self).is_some()
    }

    /// Whether a `when` is one that the sheet can tell for itself, and holds.
    fn meets(&self, when: &str, name: &str, key: &str) -> bool {
        match when.trim() {
            IN_STANCE => self.state.holds_stance(name, key),
            WITH_A_SHIELD => self.shield.kind != ShieldKind::None,
            _ => true,
        }
    }
}

impl Feature {
    /// Each perk on this feature, with what it comes from, whether or not its `when` holds. A stance's are
    /// there only while it is held, and a shield-bearer's while a shield is.
    pub(crate) fn all_perks(self, character: &Character) -> Vec<(&str, &Perk)> {
        let mut found = Vec::new();
        for (name, key, perks) in character.perk_lists() {
            let is_possible = |perk: &&Perk| character.meets(&perk.when, name, key);
            found.extend(perks.iter().filter(|perk| perk.on == self).filter(is_possible).map(|perk| (name, perk)));
        }
        for effect in &character.state.effects {
            found.extend(effect.perks.iter().filter(|perk| perk.on == self).map(|perk| (effect.name.as_str(), perk)));
        }
        found
    }

    /// Those in force that come and go, which an override does not stand for: a timed effect's, a stance's, and
    /// those that are switched on.
    pub(crate) fn passing_perks(self, character: &Character) -> Vec<(String, &Perk)> {
        let is_timed =
            |perk: &Perk| character.state.effects.iter().flat_map(|it| &it.perks).any(|it| std::ptr::eq(it, perk));
        let mut perks = self.perks_in_force(character);
        perks.retain(|(_, perk)| !perk.when.trim().is_empty() || is_timed(perk));
        perks
    }

    /// Applies those of [`Self::passing_perks`] that are about nothing in particular.
    pub(crate) fn apply_passing(self, character: &Character, tally: &mut Tally) {
        let mut perks = self.passing_perks(character);
        perks.retain(|(_, perk)| perk.of.trim().is_empty());
        self.apply_these(character, tally, &perks);
    }

    /// Those in force, each with a label for an explanation.
    pub(crate) fn perks_in_force(self, character: &Character) -> Vec<(String, &Perk)> {
        let in_force =
            |(_, perk): &(&str, &Perk)| matches!(perk.when.trim(), "" | IN_STANCE | WITH_A_SHIELD) || perk.holds;
        let labelled = |(source, perk): (&str, _)| (label(source, perk), perk);
        self.all_perks(character).into_iter().filter(in_force).map(labelled).collect()
    }

    pub(crate) fn total(self, character: &Character, base: i32) -> i32 {
        let mut tally = Tally::default();
        self.apply(character, tally.add("", base));
        tally.value()
    }

    /// Applies those in force that are about nothing in particular.
    pub(crate) fn apply(self, character: &Character, tally: &mut Tally) {
        self.apply_about(character, tally, &|of| of.trim().is_empty());
    }

    pub(crate) fn apply_about(self, character: &Character, tally: &mut Tally, is_about: &dyn Fn(&str) -> bool) {
        let mut perks = self.perks_in_force(character);
        perks.retain(|(_, perk)| is_about(&perk.of));
        self.apply_these(character, tally, &perks);
    }

    /// Applies those that are for some attacks only, and that this one is among.
    pub(crate) fn apply_to_attack(self, character: &Character, tally: &mut Tally, attack: &Words) {
        self.apply_about(character, tally, &|of| !of.trim().is_empty() && attack.satisfy(of));
    }

    /// What is added comes first, then what scales, then what sets a limit, so that their order is no matter.
    fn apply_these(self, character: &Character, tally: &mut Tally, perks: &[(String, &Perk)]) {
        let before = tally.value();
        for (label, perk) in perks.iter().filter(|(_, perk)| perk.change == Change::Add && !perk.alone) {
            tally.add_any(label, perk.amount.get());
        }
        for change in [Change::Add, Change::Percent, Change::AtLeast, Change::AsSpeed, Change::AtMost] {
            for (label, perk) in perks.iter().filter(|(_, perk)| perk.change == change) {
                let (amount, so_far) = (perk.amount.get(), tally.value());
                match change {
                    Change::Add if !perk.alone => continue,
                    Change::Add if so_far <= before => tally.add(label, amount),
                    Change::Add => tally.add(&format!("{label} (does not stack)"), (before + amount - so_far).max(0)),
                    Change::Percent => tally.becomes(label, so_far.saturating_mul(amount) / 100),
                    Change::AtLeast => tally.at_least(label, amount),
                    // Speed is made from attributes and the carry increment, so nothing else may be made from it.
                    Change::AsSpeed if matches!(self, Self::Climb | Self::Swim | Self::ZeroG) => tally
                        .at_least(&format!("{label}: as speed"), character.derive_at_rest(Stat::Speed).tally.value()),
                    Change::AtMost => tally.at_most(label, amount),
                    Change::AsSpeed | Change::Rolled => continue,
                };
            }
        }
    }

    /// What gives a perk that is only there or not.
    pub(crate) fn cause_in_force(self, character: &Character) -> Option<String> {
        self.perks_in_force(character).into_iter().next().map(|(label, _)| label)
    }

    /// Whether a perk in force is about this, as an immunity is about a condition.
    pub(crate) fn has_perk_about(self, character: &Character, of: &str) -> bool {
        self.perks_in_force(character).iter().any(|(_, perk)| same_name(&perk.of, of))
    }
}

fn label(source: &str, perk: &Perk) -> String {
    let source = or_else(source, "equipment");
    if matches!(perk.when.trim(), "" | IN_STANCE | WITH_A_SHIELD) {
        source.into()
    } else {
        situation_name(source, perk)
    }
}
