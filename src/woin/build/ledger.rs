//! Taking back what XP has bought. A line holds its gain, so the two come and go together.

use super::grants::Grants;
use crate::basics::{Int, Refusal};
use crate::woin::character::{Character, Step, StepKind, XpEntry};

/// A blank career step and its line. Returns the step's position.
pub(super) fn add_grade(character: &mut Character, cost: i32) -> usize {
    let used = character.xp.iter().map(|line| line.receipt).chain(character.life_path.iter().map(|step| step.receipt));
    let receipt = Some((used.flatten().max().map_or(0, Int::get) + 1).into());
    let note = format!("Grade {}", character.next_grade());
    character.xp.push(XpEntry { note, amount: (-cost).into(), receipt, ..XpEntry::default() });
    character.life_path.push(Step { receipt, ..Step::default() });
    character.life_path.len() - 1
}

/// The grade that a line bought without a receipt, as every one did in format 1.
fn plain_grade(line: &XpEntry) -> Option<i32> {
    let grade: i16 = line.note.strip_prefix("Grade ")?.parse().ok()?;
    (line.receipt.is_none() && line.amount.get() == -10 * i32::from(grade)).then_some(grade.into())
}

impl XpEntry {
    /// The position of the step that a line bought.
    fn step_bought(&self, character: &Character) -> Option<usize> {
        match self.receipt {
            Some(_) => character.life_path.iter().position(|step| step.receipt == self.receipt),
            None => {
                step_for_grade(character, plain_grade(self)?).filter(|&at| character.life_path[at].receipt.is_none())
            }
        }
    }

    /// What a line has bought or is for, such as "Grade 6: Ranger".
    pub fn in_words(&self, character: &Character) -> String {
        match self.step_bought(character).map(|at| &character.life_path[at]).filter(|step| !step.name.is_empty()) {
            Some(step) if self.amount.get() == 0 => {
                format!(
                    "{}: {}, in {}",
                    self.note,
                    step.name,
                    crate::basics::counted(step.years.get(), "year", "years")
                )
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
pub fn take_back(character: &mut Character, at: usize) -> Result<(), Refusal> {
    let (grants, grade) = (Grants::of(character), character.explain_grade().value());
    let line = character.xp.get(at).ok_or("That line is no longer in the ledger.")?;
    let (step, plain_grade) = (line.step_bought(character), plain_grade(line));
    let before = character.clone();
    character.xp.remove(at);
    if let Some(step) = step {
        character.life_path.remove(step);
    }
    if plain_grade.is_some() {
        character.set_grade(grade - 1);
    }
    reprice_from(character, at, &before);
    grants.follow(character);
    Ok(())
}

/// What was bought later now starts from less, and costs less. A price that has been typed over stands.
fn reprice_from(character: &mut Character, first: usize, before: &Character) {
    let grades = before.explain_grade().value() - character.explain_grade().value();
    for at in first..character.xp.len() {
        let line = &character.xp[at];
        let (fall, each) = match line.attribute {
            Some(attribute) => (before.score(attribute) - character.score(attribute), 3),
            None if !line.skill.is_empty() => (before.skill(&line.skill).ranks - character.skill(&line.skill).ranks, 3),
            None => (if line.receipt.is_some() { grades } else { 0 }, 10),
        };
        let reached =
            line.note.rsplit_once(' ').and_then(|(what, it)| Some((what, i32::from(it.parse::<i16>().ok()?))));
        if let Some((what, reached)) = reached.filter(|&(_, reached)| (1..reached).contains(&fall)) {
            let refund = if line.amount.get() == -each * reached { each * fall } else { 0 };
            character.xp[at].note = format!("{what} {}", reached - fall);
            character.xp[at].amount.shift(refund);
        }
    }
}

/// Removes the step at this position. One that XP bought gives the XP back.
pub fn remove_step(character: &mut Character, at: usize) -> Result<(), Refusal> {
    character.life_path.get(at).ok_or("That step is no longer on the sheet.")?;
    if let Some(line) = line_that_bought(character, at) {
        return take_back(character, line);
    }
    let grants = Grants::of(character);
    character.life_path.remove(at);
    grants.follow(character);
    Ok(())
}

/// The position of the step with this number in the count of grades.
fn step_for_grade(character: &Character, grade: i32) -> Option<usize> {
    let graded = character.life_path.iter().enumerate().filter(|(_, step)| step.kind != StepKind::Heritage);
    graded.map(|(at, _)| at).nth(usize::try_from(grade - character.grades_off_path.get() - 1).ok()?)
}
