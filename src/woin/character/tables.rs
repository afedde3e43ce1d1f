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
pub(crate) fn grade_pool(grade: i32) -> i32 {
    if grade <= 5 { grade } else { 5 + dice(grade - 5) }
}

/// 3.5 a die, rounded up: a static defense, or average health.
pub fn average(pool: i32) -> i32 {
    pool.saturating_mul(7).saturating_add(1) / 2
}

pub(crate) const SKILL_LEVELS: [(i32, &str); 5] =
    [(1, "Proficient"), (3, "Skilled"), (6, "Expert"), (10, "Mastery"), (15, "Authority")];

pub(crate) fn skill_level(ranks: i32) -> &'static str {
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
    pub(crate) fn is_physical(self) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::Choice;

    #[test]
    fn they_are_as_printed() {
        assert_eq!([0, 1, 2, 3, 5, 6, 9, 10, 119, 120, 135, 136].map(dice), [0, 1, 1, 2, 2, 3, 3, 4, 14, 15, 15, 16]);
        assert_eq!([1, 5, 6, 7, 8, 10, 11, 41, 49, 50].map(grade_pool), [1, 5, 6, 6, 7, 7, 8, 13, 13, 14]);
        assert_eq!((1..=13).map(average).collect::<Vec<_>>(), [4, 7, 11, 14, 18, 21, 25, 28, 32, 35, 39, 42, 46]);
        assert_eq!(
            [1, 2, 3, 6, 10, 14, 15].map(skill_level),
            ["Proficient", "Proficient", "Skilled", "Expert", "Mastery", "Mastery", "Authority"]
        );
        assert_eq!(Size::ALL.iter().map(|it| it.defense()).collect::<Vec<_>>(), [4, 2, 0, -4, -8, -16, -32]);
    }
}
