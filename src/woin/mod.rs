//! What's OLD is NEW: the character, its derived stats, checks, combat and life path.

mod adjustment;
mod attack;
mod character;
mod check;
mod countdown;
mod defenses;
mod example;
mod gear;
mod house_rules;
mod life_path;
mod movement;
mod outcome;
mod rulings;
mod scores;
mod skills;
mod state;
mod stats;
mod tables;
mod tasks;

pub use adjustment::{Adjustment, CONDITION_NAMES, Condition, Exploit, Target};
pub use attack::{Attack, Trade};
pub use character::{Character, Kind, Power, Score, Skill};
pub use check::{Basis, Check, Plan};
pub use countdown::{Countdown, Speed};
pub use example::example;
pub use gear::{Armor, ArmorKind, Gear, Quality, Reach, Shield, ShieldKind, Weapon};
pub use house_rules::{Benchmark, HouseRules};
pub use life_path::{Gain, Step, StepKind, XpEntry};
pub use outcome::{Outcome, Verdict};
pub use rulings::{CREDIT, RULINGS};
pub use scores::KnownSkill;
pub use skills::{SUGGESTED_SKILLS, stats_fed_by};
pub use state::{Hit, LuckUse, State};
pub use stats::{Derived, Stat};
pub use tables::{Attribute, SKILL_LEVELS, Size, average, dice, grade_pool, lowest_score, skill_level};
pub use tasks::{Progress, contest_chance, extended_task_chance, group_chance, group_needs};
