//! A game's rules for fighting.

use super::{Base, Game, Monitor, MonitorKind};
use crate::basics::{Choice, RowId, Tally, choice, listed};

choice! {
    Graded {
        #[default]
        Off = "off" "Fixed",
        Printed = "printed" "Graded as printed: the best roll hurts least",
        Reversed = "reversed" "Graded in reverse: the best roll hurts most",
    }
}

choice! {
    Grade { #[default] Light = "light" "light", Medium = "medium" "medium", Heavy = "heavy" "heavy" }
}

choice! {
    ShieldRule { #[default] Attack = "attack" "Against the attack", Damage = "damage" "Against the damage" }
}

impl Graded {
    /// The mark of each passing rank, from A.
    pub fn marks(self, base: Base) -> Vec<Grade> {
        use Grade::{Heavy, Light, Medium};
        let mut marks = match base {
            Base::Seven => vec![Medium, Heavy],
            Base::Eleven => vec![Light, Medium, Heavy],
            Base::Thirteen => vec![Light, Medium, Medium, Heavy],
        };
        match self {
            Self::Off => marks.clear(),
            Self::Printed => {}
            Self::Reversed => marks.reverse(),
        }
        marks
    }
}

/// A ranged weapon's damage for a hit that ended on this rank, before armor.
pub fn graded_damage(damage: i32, graded: Graded, base: Base, final_rank: i32) -> Tally {
    let mut tally = Tally::default();
    tally.add("weapon", damage);
    let marks = graded.marks(base);
    if let Some(&grade) = marks.get(final_rank.max(0) as usize).or(marks.last()) {
        let parts = [4, 2, 1][grade as usize];
        tally.becomes(&format!("{} hit", grade.label()), (damage + parts - 1) / parts);
    }
    tally
}

/// Parts of the names that groups give to their fighting values, the likeliest first.
const MELEE_WORDS: &[&str] =
    &["melee", "fight", "brawl", "combat", "sword", "blade", "might", "strength", "vigor", "body"];
const RANGED_WORDS: &[&str] =
    &["ranged", "shoot", "archery", "gun", "pistol", "rifle", "firearm", "throw", "agil", "dexter", "quick", "senses"];

impl Game {
    /// The monitor value that damage usually comes off.
    pub fn health(&self) -> Option<&Monitor> {
        let monitors = self.active_monitors();
        let first = monitors.iter().find(|monitor| monitor.kind == MonitorKind::General).or(monitors.first());
        self.active_monitor(self.damage_track).or(first.copied())
    }

    pub fn armor_covers(&self, track: &Monitor) -> bool {
        track.armored.unwrap_or_else(|| self.health().is_some_and(|it| it.id == track.id))
    }

    /// What an attack is rolled with, if its weapon names nothing.
    pub fn attack_value(&self, ranged: bool) -> Option<RowId> {
        let chosen = [self.melee_value, self.ranged_value][usize::from(ranged)].filter(|&id| self.is_in_play(id));
        let called = |word: &&str| self.candidates().find(|it| it.name.to_lowercase().contains(word)).map(|it| it.id);
        let guess = || if ranged { RANGED_WORDS } else { MELEE_WORDS }.iter().find_map(called);
        chosen
            .or_else(guess)
            .or_else(|| if ranged { self.attack_value(false) } else { self.candidates().next().map(|it| it.id) })
    }

    /// The same, first, and any other magic of its trump ring: those are rival ways to do one thing.
    pub fn attack_values(&self, ranged: bool) -> Vec<RowId> {
        let Some(usual) = self.attack_value(ranged) else { return Vec::new() };
        let is_magic = |id: &RowId| self.candidates().any(|it| it.id == *id && it.magic);
        let ring = self.rings.iter().find(|ring| is_magic(&usual) && ring.members.contains(&usual));
        let rivals = ring.into_iter().flat_map(|ring| &ring.members).copied().filter(|id| *id != usual && is_magic(id));
        [usual].into_iter().chain(rivals).collect()
    }

    /// Such as "Brawling", or "the best of Ember, Thorn and Rain". Blank if the game has no values.
    pub fn attack_in_words(&self, ranged: bool) -> String {
        let names: Vec<String> = self.attack_values(ranged).into_iter().map(|id| self.name_of(id).into()).collect();
        format!("{}{}", if names.len() > 1 { "the best of " } else { "" }, listed(&names, usize::MAX))
    }

    pub fn set_attack_value(&mut self, ranged: bool, value: Option<RowId>) {
        *[&mut self.melee_value, &mut self.ranged_value][usize::from(ranged)] = value;
    }

    /// Writes down what attacks are rolled with, so that no change of name moves it.
    pub(super) fn settle_attack_values(&mut self) {
        (self.melee_value, self.ranged_value) = (self.attack_value(false), self.attack_value(true));
    }

    /// The usual damage of ranged weapons in this game, in words.
    pub fn ranged_damage_hint(&self) -> Option<String> {
        let full = self.health()?.maximum()?;
        let (least, most) = ((full + 1) / 2, (3 * full / 4).max((full + 1) / 2));
        Some(format!("Light ranged weapons deal {least} to {most}, heavy ones {} or more.", full + 1))
    }
}
