//! What goes before and after every change to a table, whichever it is.

use rand::Rng;

use super::hazards::nobody;
use super::initiative::roll_initiative;
use super::table::Table;
use crate::basics::{RecordId, Refusal, Rows};
use crate::dice::Roll;
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatant, Rolls, Sheets, number_apart};
use crate::table::woin::Task;
use crate::woin::{Basis, Countdown};

impl Table {
    /// Before a change. It takes in what has happened to the sheets since the last one, such as a deletion.
    pub fn catch_up(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        self.tasks.iter_mut().for_each(Task::agree_on_attribute);
        self.leave_no_turn_empty(sheets, rng);
    }

    /// After a command. It rolls for newcomers, and turns the command's rolls into what each log is to get:
    /// the table's, which has this id, gets all of them by name, and a saved sheet gets its own.
    pub fn follow_up(
        &mut self,
        id: RecordId,
        before: &Self,
        mut rolls: Rolls,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<Rolls, Refusal> {
        number_apart(&mut self.seats, &before.seats, sheets);
        self.forget_those_who_have_gone();
        if let Some(fight) = &mut self.fight {
            fight.note_who_is_in(self.seats.iter().filter(|seat| !seat.sitting_out).filter_map(|seat| seat.saved_id()));
            rolls.extend(roll_initiative(&mut self.seats, sheets, rng)?);
            self.leave_no_turn_empty(sheets, rng);
        }
        self.pass_time(before, sheets, &mut rolls)?;

        let mut logged = Rolls::new();
        for (whose, entry) in rolls {
            let seated = self.seats.of_actor(whose).map(|seat| Combatant::of(seat, sheets));
            let is_a_copy = seated.is_some_and(|it| it.copy_id().is_some());
            // Initiative has one entry for everyone.
            let is_initiative = entry.check().is_some_and(|check| check.basis == Basis::Initiative);
            if let Some(it) = seated.filter(|_| !is_initiative || is_a_copy) {
                let (who, changes) = (it.title(), it.reword(&entry.changes));
                logged.push((id, LogEntry { who, seat: Some(it.id), changes, ..entry.clone() }));
            }
            logged.extend((!is_a_copy).then_some((if whose == nobody() { id } else { whose }, entry)));
        }
        logged.extend(self.news_since(before, sheets).into_iter().map(|entry| (id, entry)));
        Ok(logged)
    }

    fn forget_those_who_have_gone(&mut self) {
        self.pending.iter_mut().for_each(|hit| hit.forget(&|seat| self.seats.row(seat).is_none()));
        self.pending.retain(|hit| !hit.hit_seats().is_empty());
        self.forget_unused_originals();
    }

    /// The names of the countdowns that were still running at `before`, and have ended since.
    pub fn countdowns_ended_since(&self, before: &Self) -> Vec<&str> {
        let ran = |id| before.countdowns.row(id).is_some_and(|it| it.dice.get() > 0);
        let ended = self.countdowns.iter().filter(|it| it.dice.get() == 0 && ran(it.id));
        ended.map(Countdown::title).collect()
    }

    /// Each with its roll, whose total is the dice removed.
    pub(super) fn countdowns_rolled_since(&self, before: &Self) -> impl Iterator<Item = (&Countdown, Roll)> {
        self.countdowns.iter().filter_map(|it| Some((it, it.roll_since(before.countdowns.row(it.id)?)?)))
    }

    fn news_since(&self, before: &Self, sheets: &dyn Sheets) -> Vec<LogEntry> {
        let time_is_up = |name: &str| LogEntry::of_event(&format!("Time is up: {name}"), String::new());
        let rolled = |(it, roll): (&Countdown, Roll)| LogEntry {
            changes: it.left_in_words(),
            ..LogEntry::of_rolled_event(&format!("{}, dice removed", it.title()), roll)
        };
        let mut news: Vec<LogEntry> = self.countdowns_rolled_since(before).map(rolled).collect();
        news.extend(self.countdowns_ended_since(before).into_iter().map(time_is_up));

        let (at, turns) = (self.seats.with(sheets), self.turns(sheets));
        let is_new = |it: &Combatant| {
            !before.is_fighting() && self.is_fighting()
                || before.seats.row(it.id).is_none_or(|old| old.initiative.number != it.initiative.number)
        };
        let new = turns.listed().into_iter().filter_map(|id| at.get(id)).filter(is_new);
        let how = |it: &Combatant| if it.initiative.typed { " (typed)" } else { "" };
        let numbers: Vec<_> =
            new.filter_map(|it| Some(format!("{} at {}{}", it.title(), it.initiative.get()?, how(&it)))).collect();
        let has_a_turn_back = |seat| self.fight.as_ref().is_some_and(|fight| fight.turns_begun(seat) == 0);
        let title = match self.round_in_words() {
            round if round != before.round_in_words() => round.unwrap_or("The fight is over".into()),
            _ if numbers.is_empty() => return news,
            _ if !before.is_ambush_turn() && before.turns(sheets).acting().into_iter().any(has_a_turn_back) => {
                "Delay".into()
            }
            _ => "Initiative".into(),
        };
        news.push(LogEntry::of_event(&title, numbers.join(", ")));
        news
    }
}
