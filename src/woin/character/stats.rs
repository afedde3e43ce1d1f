use super::Attribute::{End, Int, Log, Luc, Mag, Wil};
use super::adjustment::adjust_at_rest;
use super::condition::apply_conditions;
use super::defenses::defense;
use super::movement::{carry_increment, encumbrance, jump, max_lift, movement};
use super::scores::{add_attribute, add_best_skill, add_rolled_skill};
use super::skills::skills_for;
use super::soak::{best_soak, raise_to_passing_soak};
use super::tables::{average, grade_pool};
use super::{AgeBand, Character, Feature, Kind, Power, Target};
use crate::basics::{Tally, choice};

pub(crate) const LEAST_HEALTH: i32 = 10;

choice! {
    /// A derived stat. Its key is also its `data-stat` in the page.
    Stat {
        #[default]
        MaxDicePool = "max-dice-pool" "Maximum dice pool",
        HealthPool = "health-pool" "Health pool",
        HealthMax = "health-max" "Health",
        LuckPool = "luck-pool" "Luck pool",
        MeleeDefense = "melee-defense" "Melee defense",
        RangedDefense = "ranged-defense" "Ranged defense",
        MentalDefense = "mental-defense" "Mental defense",
        VitalDefense = "vital-defense" "Vital defense",
        Soak = "soak" "SOAK",
        Initiative = "initiative" "Initiative",
        Perception = "perception" "Perception",
        Speed = "speed" "Speed",
        Climb = "climb" "Climb",
        Swim = "swim" "Swim",
        ZeroG = "zero-g" "Zero-g",
        HighG = "high-g" "High-g",
        LowG = "low-g" "Low-g",
        JumpHorizontal = "jump-horizontal" "Horizontal jump",
        JumpVertical = "jump-vertical" "Vertical jump",
        Carry = "carry" "Carry increment",
        MaxLift = "max-lift" "Maximum lift",
        Encumbrance = "encumbrance" "Encumbrance",
        PowerPoints = "power-points" "Power points",
        Iq = "iq" "IQ",
    }
}

impl Stat {
    pub const DEFENSES: [Self; 4] = [Self::MeleeDefense, Self::RangedDefense, Self::MentalDefense, Self::VitalDefense];
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Derived {
    pub tally: Tally,
    /// What the formula gives, when an override stands in its place.
    pub overridden: Option<i32>,
}

impl Character {
    pub fn stat(&self, stat: Stat) -> i32 {
        self.derive(stat).tally.value()
    }

    pub fn derive(&self, stat: Stat) -> Derived {
        let mut derived = self.derive_at_rest(stat);
        if let Some(cause) =
            Stat::DEFENSES.contains(&stat).then(|| Feature::DefensesAsBest.cause_in_force(self)).flatten()
        {
            let best = Stat::DEFENSES.into_iter().map(|it| self.derive_at_rest(it).tally.value()).max();
            derived.tally.at_least(&format!("{cause}: as the best defense"), best.unwrap_or(0));
        }
        apply_conditions(self, &mut derived.tally, stat);
        derived
    }

    /// Before any condition.
    pub(super) fn derive_at_rest(&self, stat: Stat) -> Derived {
        let mut tally = formula(self, stat);
        adjust_at_rest(self, &mut tally, Target::Stat(stat));
        tally.at_least("never below 0", 0);
        let overridden = self.overrides.get(&stat).map(|typed| {
            let formula = tally.value();
            tally.override_with(typed.get().max(0));
            if stat == Stat::Soak {
                raise_to_passing_soak(self, &mut tally);
            }
            Feature::of_stat(stat).into_iter().for_each(|it| it.apply_passing(self, &mut tally));
            formula
        });
        Derived { tally, overridden }
    }

    /// What it would be with no override and no condition.
    pub(crate) fn by_formula(&self, stat: Stat) -> i32 {
        let derived = self.derive_at_rest(stat);
        derived.overridden.unwrap_or(derived.tally.value())
    }

    pub fn set_override(&mut self, stat: Stat, value: Option<i32>) {
        match value {
            Some(value) => self.overrides.insert(stat, value.into()),
            None => self.overrides.remove(&stat),
        };
    }

    pub fn psi_dice(&self) -> i32 {
        if self.score(Mag) == 0 { 0 } else { self.attribute_dice(Mag) + self.attribute_dice(Wil) }
    }

    /// Stores a rolled or typed health, or with `None` goes back to the average.
    pub fn set_health(&mut self, health: Option<i32>) {
        self.health = health.map(|health| health.max(LEAST_HEALTH).into());
        self.settle_health_pool();
    }

    /// Keeps a roll for health, at no less than the minimum, or with `None` discards it. Either ends the offer of a re-roll.
    pub fn settle_health_roll(&mut self, kept: Option<i32>) {
        match kept {
            Some(_) => self.set_health(kept),
            None => self.settle_health_pool(),
        }
    }

    /// Keeps a roll for a PSI sheet's power points, or with `None` discards it.
    pub fn settle_psi_roll(&mut self, kept: Option<i32>) {
        self.psi_points = kept.map(Into::into).or(self.psi_points);
    }

    /// Ends the offer of a re-roll.
    pub fn settle_health_pool(&mut self) {
        self.health_dice = self.stat(Stat::HealthPool).into();
    }

    pub fn may_reroll_health(&self) -> bool {
        self.health.is_some() && self.stat(Stat::HealthPool) > self.health_dice.get()
    }
}

pub(crate) fn cap(character: &Character, pool: &mut Tally) {
    let label = if character.overrides.contains_key(&Stat::MaxDicePool) {
        "capped by the maximum dice pool".into()
    } else {
        format!("capped by grade {}", character.explain_grade().value())
    };
    pool.at_most(&label, character.stat(Stat::MaxDicePool));
}

fn formula(character: &Character, stat: Stat) -> Tally {
    let (mut pool, mut points) = (Tally::of_dice(), Tally::default());
    match stat {
        Stat::MaxDicePool => {
            let grade = character.explain_grade().value();
            pool.add(&format!("grade {grade}"), grade_pool(grade));
            match character.kind {
                Kind::Player => pool.at_least("a player character has at least 3d6", 3),
                Kind::Npc => pool.at_least("an NPC has at least 1d6", 1),
            };
            pool
        }
        Stat::HealthPool => {
            add_attribute(character, &mut pool, End);
            add_attribute(character, &mut pool, Wil);
            add_best_skill(character, &mut pool, stat.skills());
            pool.add_any(
                "LUC, in cinematic mode",
                if character.house_rules.cinematic { character.attribute_dice(Luc) } else { 0 },
            );
            pool
        }
        Stat::HealthMax => {
            let dice = character.stat(Stat::HealthPool);
            match character.health {
                Some(health) => points.add("rolled or typed", health.get()),
                None if character.house_rules.cinematic => {
                    points.add(&format!("average of {dice}d6, with LUC in cinematic mode"), average(dice))
                }
                None => points.add(&format!("average of {dice}d6"), average(dice)),
            };
            points.at_least("at least 10", LEAST_HEALTH);
            points
        }
        Stat::LuckPool => {
            add_attribute(character, &mut pool, Luc);
            if character.house_rules.cinematic && character.band() != AgeBand::Young {
                let (age, dice) = if character.band() == AgeBand::Old { ("old", 2) } else { ("adult", 1) };
                pool.add(&format!("{age}, in cinematic mode"), dice);
            }
            pool
        }
        Stat::Initiative | Stat::Perception => {
            add_attribute(character, &mut pool, character.stand_in_for(Int));
            add_rolled_skill(character, &mut pool, &skills_for(character, stat));
            cap(character, &mut pool);
            pool
        }
        Stat::Soak => best_soak(character),
        Stat::PowerPoints => power_points(character),
        Stat::Iq => {
            points.add("LOG", character.score(Log)).times("10 a point", 10).add("base", 60);
            points
        }
        Stat::MeleeDefense | Stat::RangedDefense | Stat::MentalDefense | Stat::VitalDefense => defense(character, stat),
        Stat::Speed | Stat::Climb | Stat::Swim | Stat::ZeroG | Stat::HighG | Stat::LowG => movement(character, stat),
        Stat::JumpHorizontal | Stat::JumpVertical => jump(character, stat),
        Stat::Carry => carry_increment(character),
        Stat::MaxLift => max_lift(character),
        Stat::Encumbrance => encumbrance(character),
    }
}

fn power_points(character: &Character) -> Tally {
    let mut points = Tally::default();
    let dice = character.psi_dice();
    match (character.power, character.psi_points) {
        (Power::Mag, _) => points.add("MAG", character.score(Mag)).times("3 a point", 3),
        (Power::Chi, _) => points.add("CHI dice", character.attribute_dice(Mag)),
        (Power::Psi, Some(rolled)) => points.add("rolled or typed", rolled.get()),
        (Power::Psi, None) => points.add(&format!("average of {dice}d6 (PSI + WIL), until rolled"), average(dice)),
    };
    points
}
