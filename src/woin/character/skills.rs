use super::{Character, Kept, Reach, Stat};
use crate::basics::{Choice, same_name};

/// Common names that feed no stat. Any name at all is allowed.
pub(crate) const SUGGESTED_SKILLS: [&str; 24] = [
    "animal handling",
    "axes",
    "bluffing",
    "bows",
    "boxing",
    "computers",
    "cooking",
    "disguise",
    "driving",
    "engineering",
    "history",
    "insight",
    "intimidation",
    "knives",
    "law",
    "medicine",
    "navigation",
    "negotiating",
    "piloting",
    "pistols",
    "rifles",
    "stealth",
    "swords",
    "thievery",
];

impl Stat {
    /// The skills of which this stat takes the best.
    pub fn skills(self) -> &'static [&'static str] {
        match self {
            Self::HealthPool => &["hardy"],
            Self::Initiative => &["tactics", "reactions"],
            Self::Perception => &["perception"],
            Self::Speed => &["running"],
            Self::Climb => &["climbing"],
            Self::Swim => &["swimming"],
            Self::ZeroG => &["zero-g"],
            Self::HighG => &["high-g"],
            Self::LowG => &["low-g"],
            Self::Carry => &["carry", "carrying"],
            Self::MeleeDefense => &["acrobatics", "dodging", "foresight", "unarmed combat"],
            Self::RangedDefense => &["acrobatics", "dodging", "foresight"],
            Self::MentalDefense => &[
                "bravery",
                "concentration",
                "conviction",
                "discipline",
                "meditation",
                "psychology",
                "religion",
                "rulership",
            ],
            Self::VitalDefense => &["survival", "fortitude", "resistance"],
            _ => &[],
        }
    }

    /// Whether the player may pick any other skill for it.
    pub fn takes_any_skill(self) -> bool {
        self == Self::Perception || Self::DEFENSES.contains(&self)
    }
}

pub(crate) fn stats_fed_by(skill: &str) -> Vec<Stat> {
    Character::default().stats_using(skill)
}

impl Character {
    /// A blank goes back to the usual skills.
    pub fn pick_skill(&mut self, stat: Stat, name: &str) {
        if name.is_empty() {
            self.picked_skills.remove(&stat);
        } else {
            self.picked_skills.insert(stat, name.into());
        }
    }

    /// Only what decides skills' ranks and the stats that they feed.
    pub fn skills_alone(&self) -> Self {
        // A score can come from anywhere on the sheet.
        if self.all_exploits().any(|it| it.score_for_ranks().is_some()) {
            return self.clone();
        }
        let Self { skills, life_path, exploits, xp, weapons, unarmed_skill, picked_skills, .. } = self;
        Self {
            skills: skills.clone(),
            life_path: life_path.clone(),
            exploits: exploits.iter().filter(|exploit| !exploit.skills.is_empty()).cloned().collect(),
            xp: xp.clone(),
            weapons: weapons.clone(),
            unarmed_skill: unarmed_skill.clone(),
            picked_skills: picked_skills.clone(),
            ..Self::default()
        }
    }

    pub fn stats_using(&self, skill: &str) -> Vec<Stat> {
        Stat::ALL
            .iter()
            .copied()
            .filter(|&stat| skills_for(self, stat).iter().any(|name| same_name(name, skill)))
            .collect()
    }
}

/// The skills that this sheet's stat chooses among.
pub(super) fn skills_for(character: &Character, stat: Stat) -> Vec<&str> {
    if let Some(picked) = character.picked_skills.get(&stat).filter(|name| stat.takes_any_skill() && !name.is_empty()) {
        return vec![picked];
    }
    let mut names = stat.skills().to_vec();
    if Stat::DEFENSES.contains(&stat) {
        names.extend(character.skills_standing_in(stat.label()));
    }
    if stat == Stat::MeleeDefense {
        let melee = character.weapons.iter().filter(|it| it.reach == Reach::Melee && it.kept != Kept::Stowed);
        names.extend(melee.map(|weapon| weapon.skill.as_str()).chain([character.unarmed_skill.as_str()]));
    }
    names
}
