//! The look-up tables of the quick reference.

use crate::basics::choice;

/// The largest n with n(n+1)/2 <= score.
pub fn dice(score: i32) -> i32 {
    ((8 * i64::from(score.max(0)) + 1).isqrt() as i32 - 1) / 2
}

pub fn lowest_score(dice: i32) -> i32 {
    dice * (dice + 1) / 2
}

/// The maximum dice pool of a grade, before a player character's minimum.
pub fn grade_pool(grade: i32) -> i32 {
    if grade <= 5 { grade } else { 5 + dice(grade - 5) }
}

/// 3.5 a die, rounded up: a static defense, or average health.
pub fn average(pool: i32) -> i32 {
    pool.saturating_mul(7).saturating_add(1) / 2
}

pub const SKILL_LEVELS: [(i32, &str); 5] =
    [(1, "Proficient"), (3, "Skilled"), (6, "Expert"), (10, "Mastery"), (15, "Authority")];

pub fn skill_level(ranks: i32) -> &'static str {
    SKILL_LEVELS.iter().rev().find(|(from, _)| ranks >= *from).map_or("Untrained", |(_, name)| name)
}

choice! {
    Attribute {
        #[default]
        Str = "STR" "STR", Agi = "AGI" "AGI", End = "END" "END",
        Int = "INT" "INT", Log = "LOG" "LOG", Wil = "WIL" "WIL",
        Cha = "CHA" "CHA", Luc = "LUC" "LUC", Rep = "REP" "REP",
        Mag = "MAG" "MAG",
    }
}

impl Attribute {
    pub fn is_physical(self) -> bool {
        matches!(self, Self::Str | Self::Agi | Self::End)
    }
}

choice! {
    Size {
        Tiny = "tiny" "Tiny", Small = "small" "Small",
        #[default]
        Medium = "medium" "Medium",
        Large = "large" "Large", Enormous = "enormous" "Enormous",
        Gigantic = "gigantic" "Gigantic", Colossal = "colossal" "Colossal",
    }
}

impl Size {
    pub fn defense(self) -> i32 {
        [4, 2, 0, -4, -8, -16, -32][self as usize]
    }

    pub fn unarmed_dice(self) -> i32 {
        1 + (self as i32 - Self::Medium as i32).max(0)
    }
}
