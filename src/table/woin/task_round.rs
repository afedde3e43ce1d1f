//! Rolling a task, and reading where it stands.

use rand::Rng;

use super::task::{Task, TaskKind, TaskRoll, TaskRound};
use crate::basics::{Int, Refusal, counted, refuse};
use crate::dice::{Roll, Typed};
use crate::sheet::LogEntry;
use crate::table::combatants::{Rolls, Sheets};
use crate::woin::{Progress, Verdict, group_needs};

impl TaskRoll {
    fn roll(&self) -> Roll {
        Roll::without_dice(self.total.get(), self.three_sixes)
    }
}

impl TaskRound {
    pub fn verdict(&self, roll: &TaskRoll) -> Verdict {
        Verdict::of_check(&roll.roll(), self.target.map(Int::get))
    }
}

impl Task {
    pub fn progress(&self) -> Progress {
        let mut progress = Progress::default();
        for round in &self.rounds {
            match (round.rolls.as_slice(), round.target) {
                ([ours, theirs], None) => progress.count_opposed(&ours.roll(), &theirs.roll()),
                ([only], Some(target)) => progress.count_check(&only.roll(), target.get()),
                _ => {}
            }
        }
        progress
    }

    pub fn is_over(&self) -> bool {
        if self.kind.has_rounds() { self.progress().won(self.needed.get()).is_some() } else { !self.rounds.is_empty() }
    }

    /// Rolls one round, or takes its typed totals, and spends the Luck that it uses.
    pub fn roll(&mut self, sheets: &mut dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        if self.is_over() {
            return refuse("This is over. Start it again to roll more.");
        }
        self.plans(sheets, false)?;
        let mut round = TaskRound { target: self.kind.has_target().then_some(self.target), ..TaskRound::default() };
        let mut logged = Rolls::new();
        for (index, (mut stand_in, check)) in self.checks(sheets)?.into_iter().enumerate() {
            let (name, title) = (self.name_of(index, sheets), self.title().to_owned());
            let participant = &mut self.participants[index];
            let typed =
                participant.typed_total.map(|total| Typed { total: total.get(), three_sixes: participant.typed_sixes });
            let sheet = participant.character.and_then(|id| sheets.woin_mut(id)).unwrap_or(&mut stand_in);
            let before = sheet.clone();
            let outcome = check.roll(sheet, typed, rng).map_err(|refusal| format!("{name}: {refusal}"))?;
            let (roll, changes) = (&outcome.roll, sheet.changes_since(&before));
            round.rolls.push(TaskRoll {
                id: 0,
                name,
                total: roll.total.into(),
                three_sixes: roll.three_sixes,
                dice: roll.spelled_out(),
            });
            (participant.typed_total, participant.typed_sixes) = (None, false);
            // Its equipment and modifiers were set for the whole task.
            (participant.check.luck, participant.check.hook, participant.check.rolled) = (0.into(), false, true);
            if let Some(id) = participant.character {
                let mut entry = LogEntry { changes, ..LogEntry::of_outcome(outcome, None) };
                entry.title = format!("{title}: {}", entry.title);
                // In an extended task a critical is two successes and nothing else.
                logged.push((id, if self.kind == TaskKind::Extended { entry.with_luck_taken() } else { entry }));
            }
        }
        self.rounds.push(round);
        Ok(logged)
    }

    /// Where it stands, in a sentence. Blank before the first roll.
    pub fn standing(&self) -> String {
        let Some(round) = self.rounds.last() else { return String::new() };
        let name = |index: usize| round.rolls.get(index).map_or("", |roll| &roll.name);
        let progress @ Progress { ours, theirs } = self.progress();
        let won = progress.won(self.needed.get());
        let result = |success: bool| if success { "Success" } else { "Failure" };
        match self.kind {
            TaskKind::Group => {
                let passed = round.rolls.iter().filter(|roll| round.verdict(roll).succeeded() == Some(true)).count();
                format!(
                    "{}: {passed} of {} succeed.",
                    result(passed >= group_needs(round.rolls.len())),
                    round.rolls.len()
                )
            }
            TaskKind::Aiding => format!("{}.", result(ours > 0)),
            TaskKind::Opposed if ours == theirs => "A tie.".into(),
            TaskKind::Opposed => format!("{} wins.", name((theirs > ours).into())),
            TaskKind::Extended => {
                let (successes, failures) =
                    (counted(ours, "success", "successes"), counted(theirs, "failure", "failures"));
                format!("{}: {successes}, {failures}.", won.map_or("So far", result))
            }
            TaskKind::Contest => match won {
                Some(won) => format!("{} wins, {} to {}.", name((!won).into()), ours.max(theirs), ours.min(theirs)),
                None if ours == theirs => format!("Level, at {ours} each."),
                None => {
                    format!("{} leads, {} to {}.", name((theirs > ours).into()), ours.max(theirs), ours.min(theirs))
                }
            },
        }
    }
}
