//! The grade and the maximum dice pool, of which a block seldom prints both.

use super::state::Reading;
use crate::woin::{Kind, Stat, Step, StepKind, grade_pool};

const HIGHEST_GRADE: i32 = 999;

impl Reading<'_> {
    /// Once the whole block has been read.
    pub fn settle_grade(&mut self) {
        let labelled = self.printed.extract_if(.., |(stat, _)| *stat == Stat::MaxDicePool).next().map(|(_, it)| it);
        if let Some((headed, labelled)) = self.pool.zip(labelled).filter(|(one, other)| one != other) {
            self.warnings
                .push(format!("The maximum dice pool is printed as {headed}d6 and as {labelled}d6. It is the first."));
        }
        let pool = self.pool.or(labelled).map(|pool| self.within("The maximum dice pool", pool, 999_999));
        let grade = self.grade.map(|grade| self.within("Grade", grade, HIGHEST_GRADE));
        let grade = grade.or_else(|| self.grade_that_gives(pool?));

        // A list as long as the grade starts with the origin.
        let has_origin = self.careers.len() >= self.grade.unwrap_or(5) as usize;
        for (at, name) in std::mem::take(&mut self.careers).into_iter().enumerate() {
            let kind = if at == 0 && has_origin { StepKind::Origin } else { StepKind::Career };
            self.sheet.record_step(Step { kind, name, counted: true, ..Step::default() });
        }
        grade.into_iter().for_each(|grade| self.sheet.set_grade(grade));

        let by_its_grade = self.sheet.stat(Stat::MaxDicePool);
        if pool.or(grade).is_none() && self.sheet.kind == Kind::Npc {
            self.warnings.push(format!("No maximum dice pool is printed, so it is {by_its_grade}d6."));
        }
        if pool.is_some_and(|pool| pool != by_its_grade) {
            self.sheet.set_override(Stat::MaxDicePool, pool);
        }
    }

    /// A player character earns XP by its grade, so it needs one. A creature needs only its pool.
    fn grade_that_gives(&mut self, pool: i32) -> Option<i32> {
        let grades: Vec<i32> = (1..=HIGHEST_GRADE).filter(|&grade| grade_pool(grade) == pool).collect();
        let (&lowest, &highest) = grades.first().zip(grades.last()).filter(|_| self.sheet.kind == Kind::Player)?;
        let grade = Some(self.careers.len() as i32).filter(|steps| grades.contains(steps)).unwrap_or(lowest);
        if lowest < highest {
            self.warnings.push(format!(
                "No grade is printed, so grade {grade} is a guess: grades {lowest} to {highest} give {pool}d6."
            ));
        }
        Some(grade)
    }
}
