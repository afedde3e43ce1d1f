//! What goes before and after every change to a table, whichever it is.

use rand::Rng;

use super::{Rolls, Sheets, Table, Task};
use crate::basics::{RecordId, Refusal, Rows};
use crate::sheet::LogEntry;
use crate::woin::Basis;

impl Table {
    /// Before a change. It takes in what has happened to the sheets since the last one, such as a deletion.
    pub fn catch_up(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        self.seats.iter_mut().for_each(|seat| seat.take_own_sheet(sheets));
        self.tasks.iter_mut().for_each(Task::agree_on_attribute);
        if self.is_fighting() {
            self.recall_turns(sheets);
            self.leave_no_turn_empty(sheets, rng);
        }
    }

    /// After a command. It rolls for newcomers, and turns the command's rolls into what each log is to get:
    /// the table's, which has this id, gets all of them by name, and a saved sheet gets its own.
    pub fn follow_up(
        &mut self,
        id: RecordId,
        before: &Self,
        mut rolls: Rolls,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<Rolls, Refusal> {
        if self.is_fighting() {
            // Those of format 1 who share a turn finish it together.
            if self.turn != before.turn || self.seats.len() != before.seats.len() {
                self.break_ties(sheets, rng);
            }
            rolls.extend(self.roll_for_those_waiting(sheets, rng)?);
            self.leave_no_turn_empty(sheets, rng);
        }

        let mut logged = Rolls::new();
        for (whose, entry) in rolls {
            let seat = self.seats.iter().find(|seat| seat.actor() == Some(whose));
            // Initiative has one entry for everyone.
            let is_initiative = entry.check().is_some_and(|check| check.basis == Basis::Initiative);
            if let Some(seat) = seat.filter(|seat| !is_initiative || seat.copy_id().is_some()) {
                let (who, changes) = (seat.title(sheets), seat.reword(&entry.changes, sheets));
                logged.push((id, LogEntry { who, seat: Some(seat.id), changes, ..entry.clone() }));
            }
            logged.extend(seat.is_none_or(|seat| seat.copy_id().is_none()).then_some((whose, entry)));
        }
        logged.extend(self.news_since(before, sheets).into_iter().map(|entry| (id, entry)));
        Ok(logged)
    }

    fn news_since(&self, before: &Self, sheets: &dyn Sheets) -> Vec<LogEntry> {
        let time_is_up = |name: &str| LogEntry::of_event(&format!("Time is up: {name}"), String::new());
        let mut news: Vec<LogEntry> = self.countdowns_ended_since(before).into_iter().map(time_is_up).collect();

        let is_new = |seat: &&super::Seat| {
            !before.is_fighting() && self.is_fighting()
                || before.seats.row(seat.id).is_none_or(|old| old.initiative != seat.initiative)
        };
        let numbers = self.listed_order(sheets).into_iter().filter_map(|id| self.seats.row(id)).filter(is_new);
        let numbers: Vec<_> =
            numbers.filter_map(|it| Some(format!("{} at {}", it.title(sheets), it.initiative?.get()))).collect();
        let title = match self.round.get() {
            0 if before.is_fighting() => "The fight is over".into(),
            round if round != before.round.get() => format!("Round {round}"),
            _ if !numbers.is_empty() && self.begun.len() <= before.begun.len() && self.turn != before.turn => {
                "Delay".into()
            }
            _ if !numbers.is_empty() => "Initiative".into(),
            _ => return news,
        };
        news.push(LogEntry::of_event(&title, numbers.join(", ")));
        news
    }
}
