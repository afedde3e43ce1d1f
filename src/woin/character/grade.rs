//! The grade: the past, typed or recorded step by step, and then what has been bought.

use super::{Character, Step, StepKind};
use crate::basics::Tally;

impl Character {
    /// Whether the past steps are no more than the grade that was typed.
    pub(crate) fn is_within_typed_grade(&self) -> bool {
        graded_steps(self, false) <= self.grade.get()
    }

    /// The positions of the steps that were left blank in the builder, or chosen without their skills or exploit.
    pub fn unfinished_steps(&self) -> Vec<usize> {
        let is_built =
            self.life_path.iter().any(|step| !step.source.is_empty() && !step.counted && step.receipt.is_none());
        let is_unfinished = |step: &Step| match step.name.is_empty() {
            true => is_built && step.increases.is_empty(),
            false => step.still_to_choose().is_some(),
        };
        (0..self.life_path.len()).filter(|&at| is_unfinished(&self.life_path[at])).collect()
    }

    pub fn explain_grade(&self) -> Tally {
        let mut tally = Tally::default();
        match graded_steps(self, false) {
            0 => tally.add("typed", self.grade.get()),
            steps => tally.add("origin and career steps", steps).add_any("typed", self.grades_off_path.get()),
        };
        if self.keeps_typed_grade {
            tally.at_least("typed, with steps still to record", self.grade.get());
        }
        tally.add_any("gained since", graded_steps(self, true)).at_least("never below 0", 0);
        tally
    }

    pub fn set_grade(&mut self, grade: i32) {
        let (past, steps) = (grade - graded_steps(self, true), graded_steps(self, false));
        self.grade = past.into();
        self.grades_off_path = if steps == 0 { 0 } else { (past - steps).min(0) }.into();
        self.keeps_typed_grade = past > steps;
    }

    /// Adds a step of the character's past, ahead of any that were bought, and returns its position.
    /// The grade rises only once the steps outnumber it.
    pub fn record_step(&mut self, step: Step) -> usize {
        self.set_grade(self.explain_grade().value());
        let at = self.life_path.iter().position(|step| step.receipt.is_some()).unwrap_or(self.life_path.len());
        let at = if step.kind == StepKind::Heritage { 0 } else { at };
        self.grades_off_path.shift(-i32::from(step.kind != StepKind::Heritage && self.grades_off_path.get() < 0));
        self.life_path.insert(at, step);
        at
    }

    /// Nobody has two heritages or two origins, so a new one takes the place of the one at this position.
    pub(crate) fn step_replaced_by(&self, kind: StepKind) -> Option<usize> {
        self.life_path.iter().position(|step| step.kind == kind && kind != StepKind::Career)
    }

    /// Where a step of this kind was last added.
    pub(crate) fn last_recorded(&self, kind: StepKind) -> usize {
        let last = self.life_path.iter().take_while(|step| step.receipt.is_none()).count().saturating_sub(1);
        self.step_replaced_by(kind).unwrap_or(last)
    }
}

fn graded_steps(character: &Character, bought: bool) -> i32 {
    let counts = |step: &&Step| step.kind != StepKind::Heritage && step.receipt.is_some() == bought;
    character.life_path.iter().filter(counts).count() as i32
}
