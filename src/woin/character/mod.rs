//! The sheet: what it holds, and the figures that follow from that alone.

mod action;
mod adjustment;
mod against;
mod belongings;
mod condition;
mod countdown;
mod damage_types;
mod defenses;
mod draft;
mod example;
mod exploit;
mod gear;
mod grade;
mod health;
mod house_rules;
mod immunity;
mod ledger;
mod life_path;
mod listed_conditions;
mod movement;
mod passing;
mod perk;
mod perks;
mod powers;
mod protection;
mod purse;
mod scores;
mod setting;
mod sheet;
mod skills;
mod soak;
mod spells;
mod state;
mod stats;
mod tables;
mod template;
mod timed_effect;
mod turn;
mod weapon;

pub use action::{
    Action, ActionKey, ActionOutcome, ActionRoll, ActionShape, Amount, COMMON, CommonRule, Holder, Lasts, Maneuver,
    Only, OutcomeKind, SettledAmount, SizeLimit, Takes, Targets, When, Words,
};
pub use adjustment::{Adjustment, Target};
pub(crate) use adjustment::{adjust, adjust_at_rest};
pub(crate) use against::{Against, Threat};
pub use belongings::{ItemKey, LooseItem};
pub(crate) use condition::apply_conditions;
pub use condition::{Condition, Hold, Stage};
pub use countdown::{Countdown, Speed};
pub(crate) use damage_types::{
    DAMAGE_TYPES, ENERGY_TYPES, MATERIALS, PHYSICAL_TYPES, UNEARTHLY_TYPES, damage_types, is_damage_type, plain_words,
};
pub use draft::{Draft, Purchase};
pub use example::example;
pub use exploit::{Exploit, GivenItem, Slot};
pub use gear::{Armor, ArmorKind, Gear, Improvements, ItemKind, Kept, Quality, Shield, ShieldKind};
pub(crate) use house_rules::BY_THE_REFERENCE;
pub use house_rules::{Benchmark, HouseRules};
pub use ledger::XpEntry;
pub(crate) use ledger::{XP_A_GRADE, XP_A_POINT};
pub use life_path::{AgeBand, SkillGain, Step, StepKind, Swap};
pub(crate) use listed_conditions::{CONDITIONS, Effect, listed_condition};
pub(crate) use passing::Passing;
pub use perk::{Change, Feature, Perk};
pub use perks::Situation;
pub(crate) use perks::situation_name;
pub use powers::{Enhancement, KnownPower};
pub use protection::{Protection, ProtectionKind};
pub use scores::KnownSkill;
pub(crate) use scores::{add_attribute, add_rolled_skill, forget_skill};
pub use setting::{Era, NamedAttribute};
pub use sheet::{Character, Kind, Power, Score, Skill};
pub(crate) use skills::{SUGGESTED_SKILLS, stats_fed_by};
pub(crate) use soak::{best, general_soak, one_step, passing_soak};
pub use spells::SECRET_OF_SELF;
pub use state::{LuckUse, State};
pub use stats::{Derived, Stat};
pub(crate) use stats::{LEAST_HEALTH, cap};
pub use tables::{Attribute, Size, average, dice, lowest_score};
pub(crate) use tables::{SKILL_LEVELS, grade_pool, skill_level};
pub use template::{BeforeTemplates, Template, WeaponBeforeTemplates, WoundsBeforeTemplates};
pub use timed_effect::TimedEffect;
pub use turn::{Pip, RunningPower, TurnSoFar};
pub use weapon::{Defense, Reach, Weapon};
