//! A sheet at a glance, for showing what a choice would change.

use std::fmt;

use crate::basics::{Choice, same_name};
use crate::woin::character::{Attribute, Character, KnownSkill, Stat, dice};
use crate::woin::rolls::Attack;

/// Those that a choice can change, and that a player would weigh.
const STATS: [Stat; 18] = [
    Stat::MaxDicePool,
    Stat::HealthPool,
    Stat::HealthMax,
    Stat::MeleeDefense,
    Stat::RangedDefense,
    Stat::MentalDefense,
    Stat::VitalDefense,
    Stat::Soak,
    Stat::Initiative,
    Stat::Perception,
    Stat::LuckPool,
    Stat::Speed,
    Stat::Climb,
    Stat::Swim,
    Stat::JumpHorizontal,
    Stat::Carry,
    Stat::Encumbrance,
    Stat::PowerPoints,
];

/// A sheet's scores, main stats, skills and exploits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// Each attribute's label and score.
    pub scores: Vec<(&'static str, i32)>,
    /// As the sheet shows them.
    pub stats: Vec<(Stat, String)>,
    pub skills: Vec<KnownSkill>,
    pub exploits: Vec<String>,
    /// Each weapon with its pool and damage, and then the armor and shield.
    pub arms: Vec<String>,
    unarmed_damage: String,
}

/// One thing that a choice would change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Difference {
    /// Such as "AGI".
    pub of: String,
    /// Such as "5 → 6, a new die".
    pub words: String,
    pub gains_dice: bool,
    /// It rises from nothing to 1.
    pub is_new: bool,
}

impl Difference {
    pub(crate) fn new(of: &str, words: String) -> Self {
        Self { of: of.into(), words, ..Self::default() }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(format!("{} {}", self.of, self.words).trim_start())
    }
}

fn rise(label: &str, from: i32, to: i32) -> Option<Difference> {
    let die = match dice(to) - dice(from) {
        1 => ", a new die",
        2.. => ", new dice",
        0 => "",
        -1 => ", a die less",
        _ => ", fewer dice",
    };
    let (gains_dice, is_new) = (dice(to) > dice(from), (from, to) == (0, 1));
    (from != to).then(|| Difference { of: label.into(), words: format!("{from} → {to}{die}"), gains_dice, is_new })
}

impl Figures {
    /// As they stand.
    pub fn of(character: &Character) -> Self {
        let attacks = character.weapons.iter().map(|weapon| weapon.attack(character, None));
        let attacks = attacks.map(|it| format!("{} {} ({})", it.name, it.pool.show(), it.damage()));
        let worn = [&character.armor.name, &character.shield.name].into_iter().filter(|name| !name.is_empty()).cloned();
        let burden = character.stat(Stat::Encumbrance);
        let worn = worn.chain((burden > 0).then(|| format!("too heavy a load: −{burden}d6 on attacks")));
        Self {
            scores: Attribute::ALL.iter().map(|&it| (character.attribute_label(it), character.score(it))).collect(),
            stats: STATS.map(|stat| (stat, character.derive(stat).tally.show())).into(),
            skills: character.known_skills(),
            exploits: character.all_exploits().map(|it| it.title().into()).collect(),
            arms: attacks.chain(worn).collect(),
            unarmed_damage: Attack::of(character, None).map(|it| it.damage()).unwrap_or_default(),
        }
    }

    pub(crate) fn stat(&self, stat: Stat) -> &str {
        self.stats.iter().find(|(known, _)| *known == stat).map_or("", |(_, shown)| shown)
    }

    pub(crate) fn ranks(&self, skill: &str) -> i32 {
        self.skills.iter().find(|known| same_name(&known.name, skill)).map_or(0, |known| known.ranks)
    }

    /// Such as "AGI 5 → 6, a new die", "stealth 2 → 3, a new die" and "ranged defense 11 → 14".
    pub fn changes_from(&self, before: &Self) -> Vec<Difference> {
        let scores =
            self.scores.iter().zip(&before.scores).filter_map(|(&(label, to), &(_, from))| rise(label, from, to));
        let mut changes: Vec<Difference> = scores.collect();
        // These follow nearly every rise in an attribute, and would bury what matters.
        let is_minor =
            |stat| matches!(stat, Stat::Climb | Stat::Swim | Stat::JumpHorizontal | Stat::Carry | Stat::PowerPoints);
        let is_about_scores = !changes.is_empty();
        let goes_unsaid = |stat| match stat {
            Stat::HealthMax => self.stat(Stat::HealthPool) != before.stat(Stat::HealthPool),
            stat => is_about_scores && is_minor(stat),
        };
        changes.extend(self.skills.iter().filter_map(|it| rise(&it.name, before.ranks(&it.name), it.ranks)));
        for (stat, to) in self.stats.iter().filter(|(stat, to)| to != before.stat(*stat) && !goes_unsaid(*stat)) {
            let label = if matches!(stat, Stat::Soak | Stat::LuckPool) {
                stat.label().into()
            } else {
                stat.label().to_lowercase()
            };
            changes.push(Difference::new(&label, format!("{} → {to}", before.stat(*stat))));
        }
        if !is_about_scores && self.unarmed_damage != before.unarmed_damage {
            changes.push(Difference::new(
                "unarmed damage",
                format!("{} → {}", before.unarmed_damage, self.unarmed_damage),
            ));
        }
        changes
    }
}
