use super::task::{Task, TaskKind};
use crate::basics::Refusal;
use crate::dice::{Chance, Opposed};
use crate::table::combatants::Sheets;
use crate::woin::{Plan, contest_chance, extended_task_chance, group_chance};

impl Task {
    /// The exact chance of each way that it can go from here, with its name.
    pub fn odds(&self, sheets: &dyn Sheets) -> Result<Vec<(String, Chance)>, Refusal> {
        let next = self.plans(sheets, false)?;
        let opposed = |plans: &[Plan]| Opposed::of(&plans[0].pool, &plans[1].pool);
        let wins = |index: usize, chance: Chance| (format!("{} wins", self.name_of(index, sheets)), chance);
        let (so_far, needed) = (self.progress(), self.needed.get());
        Ok(match self.kind {
            TaskKind::Group => {
                let members: Vec<Chance> = next.iter().map(|plan| plan.odds().success).collect();
                vec![("that the group succeeds".into(), group_chance(&members))]
            }
            TaskKind::Aiding => vec![("to succeed".into(), next[0].odds().success)],
            TaskKind::Opposed => {
                let odds = opposed(&next);
                vec![wins(0, odds.win), ("a tie".into(), odds.tie), wins(1, odds.loss)]
            }
            TaskKind::Extended => {
                let later = self.plans(sheets, true)?[0].odds();
                vec![("to finish the task".into(), extended_task_chance([&next[0].odds(), &later], so_far, needed))]
            }
            TaskKind::Contest => {
                let chance = contest_chance([&opposed(&next), &opposed(&self.plans(sheets, true)?)], so_far, needed);
                vec![wins(0, chance), wins(1, chance.opposite())]
            }
        })
    }
}
