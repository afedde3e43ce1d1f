//! Paying XP, and taking back what it has bought. A line holds its gain, so the two come and go together.

use super::grants::Grants;
use super::unmet::Faults;
use crate::basics::{Int, Refusal, counted};
use crate::woin::character::{Character, Step, XP_A_GRADE, XP_A_POINT, XpEntry};
use crate::woin::pack::Content;

/// Adds a line to the ledger, for the caller to say what it has bought.
pub(super) fn pay<'a>(character: &'a mut Character, note: &str, cost: i32) -> &'a mut XpEntry {
    character.record_xp(note, -cost);
    let last = character.xp.len() - 1;
    &mut character.xp[last]
}

/// The same for a score, a rank or a grade, with a note such as "AGI 11".
pub(super) fn pay_to_reach<'a>(character: &'a mut Character, what: &str, reached: i32, cost: i32) -> &'a mut XpEntry {
    let line = pay(character, &format!("{what} {reached}"), cost);
    line.reached = Some(reached.into());
    line
}

/// A blank career step and its line. Returns the step's position.
pub(super) fn add_grade(character: &mut Character, cost: i32) -> usize {
    let used = character.xp.iter().map(|line| line.receipt).chain(character.life_path.iter().map(|step| step.receipt));
    let receipt = Some((used.flatten().max().map_or(0, Int::get) + 1).into());
    let grade = character.next_grade();
    pay_to_reach(character, "Grade", grade, cost).receipt = receipt;
    character.life_path.push(Step { receipt, ..Step::default() });
    character.life_path.len() - 1
}

impl XpEntry {
    /// The position of the step that it bought.
    fn step_bought(&self, character: &Character) -> Option<usize> {
        character.life_path.iter().position(|step| step.receipt.is_some() && step.receipt == self.receipt)
    }

    /// It bought a score, a rank or a grade that is now `fall` lower. A price that has been typed over stands.
    fn reprice(&mut self, fall: i32, cost_of_each: i32) {
        let Some(reached) = self.reached.map(Int::get).filter(|&reached| (1..reached).contains(&fall)) else { return };
        self.reached = Some((reached - fall).into());
        if self.amount.get() == -cost_of_each * reached {
            self.amount.shift(cost_of_each * fall);
        }
        if let Some(what) = self.note.strip_suffix(&format!(" {reached}")) {
            self.note = format!("{what} {}", reached - fall);
        }
    }

    /// What a line has bought or is for, such as "Grade 6: Ranger".
    pub fn in_words(&self, character: &Character) -> String {
        match self.step_bought(character).map(|at| &character.life_path[at]).filter(|step| !step.name.is_empty()) {
            Some(step) if self.amount.get() == 0 => {
                format!("{}: {}, in {}", self.note, step.name, counted(step.years.get(), "year", "years"))
            }
            Some(step) => format!("{}: {}", self.note, step.name),
            None => self.note.clone(),
        }
    }
}

/// The line that bought the step at this position.
pub(super) fn line_that_bought(character: &Character, step: usize) -> Option<usize> {
    character.xp.iter().position(|line| line.step_bought(character) == Some(step))
}

/// Removes the line at this position, and whatever it bought.
pub fn take_back(character: &mut Character, content: &Content, at: usize) -> Result<(), Refusal> {
    let (grants, grade) = (Grants::of(character), character.explain_grade().value());
    let line = character.xp.get(at).ok_or("That line is no longer in the ledger.")?;
    let (step, raised_typed_grade) = (line.step_bought(character), line.raised_typed_grade);
    let (before, faults) = (character.clone(), Faults::of(character, content));
    character.xp.remove(at);
    if let Some(step) = step {
        character.life_path.remove(step);
    }
    if raised_typed_grade {
        character.set_grade(grade - 1);
    }
    reprice_from(character, at, &before);
    grants.follow(character, content);
    faults.follow(character, content);
    Ok(())
}

/// A universal exploit costs half of the next grade.
pub(super) fn exploit_cost_at(grade: i32) -> i32 {
    XP_A_GRADE * (grade + 1) / 2
}

fn grade_before_line(character: &Character, line: usize) -> i32 {
    let since = character.xp[line..].iter().filter(|it| it.raised_typed_grade || it.step_bought(character).is_some());
    character.explain_grade().value() - since.count() as i32
}

/// What was bought later now starts from less, and costs less.
fn reprice_from(character: &mut Character, first: usize, before: &Character) {
    for at in first..character.xp.len() {
        let line = &character.xp[at];
        if !line.exploits.is_empty() {
            let [then, now] =
                [grade_before_line(before, at + 1), grade_before_line(character, at)].map(exploit_cost_at);
            // A price that has been typed over stands.
            if line.amount.get() == -then {
                character.xp[at].amount = (-now).into();
            }
            continue;
        }
        let (fall, cost_of_each) = match line.attribute {
            Some(attribute) => (before.score(attribute) - character.score(attribute), XP_A_POINT),
            None if line.skill.is_empty() => {
                (before.explain_grade().value() - character.explain_grade().value(), XP_A_GRADE)
            }
            None => (before.skill(&line.skill).ranks - character.skill(&line.skill).ranks, XP_A_POINT),
        };
        character.xp[at].reprice(fall, cost_of_each);
    }
}

/// Removes the step at this position. One that XP bought gives the XP back.
pub fn remove_step(character: &mut Character, content: &Content, at: usize) -> Result<(), Refusal> {
    character.life_path.get(at).ok_or("That step is no longer on the sheet.")?;
    if let Some(line) = line_that_bought(character, at) {
        return take_back(character, content, line);
    }
    let (grants, faults) = (Grants::of(character), Faults::of(character, content));
    character.life_path.remove(at);
    grants.follow(character, content);
    faults.follow(character, content);
    Ok(())
}
