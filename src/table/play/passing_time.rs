//! What turns and fights do to the WOIN sheets at the table: actions come back, effects run out, and grabs are let go.

use super::table::Table;
use crate::basics::{RecordId, Refusal, RowId, Rows};
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatant, Rolls, Sheets, Standing};
use crate::table::encounters::FoeGroup;
use crate::table::fight::Fighters;
use crate::woin::Character;

impl Table {
    /// After a command. What has ended is logged, and kept in `news` until the turn moves on again.
    pub(super) fn pass_time(
        &mut self,
        before: &Self,
        sheets: &mut dyn Sheets,
        rolls: &mut Rolls,
    ) -> Result<(), Refusal> {
        let moment = |table: &Self| table.fight.as_ref().map(|fight| fight.moment());
        if moment(self) != moment(before) {
            self.news = self.news_of_the_round(before);
            if self.round() != before.round() {
                self.turns_started.clear();
            }
            match (before.is_fighting(), self.is_fighting()) {
                (false, _) => self.each_sheet(sheets, rolls, &|_, sheet| sheet.enter_the_fight())?,
                (true, false) => self.each_sheet(sheets, rolls, &|_, sheet| sheet.leave_the_fight())?,
                (true, true) => self.finish_turns(before, sheets, rolls)?,
            }
            for seat in self.turns(sheets).acting() {
                self.start_turn(seat, sheets, rolls)?;
            }
        }
        self.let_go_of_grabs(sheets, rolls)
    }

    /// Who has arrived, and what the countdowns have rolled.
    fn news_of_the_round(&self, before: &Self) -> Vec<String> {
        let has_come = |it: &&FoeGroup| self.is_fighting() && self.reinforcements.row(it.id).is_none();
        let arrivals =
            before.reinforcements.iter().filter(has_come).map(|it| format!("Arriving: {}", it.counted_title()));
        let rolled = self.countdowns_rolled_since(before).map(|(it, roll)| {
            let faces: Vec<String> = roll.faces().map(|face| face.to_string()).collect();
            format!("{} rolls {}: {}", it.title(), faces.join(" "), it.left_in_words())
        });
        arrivals.chain(rolled).collect()
    }

    /// One who has delayed has their turn still to come.
    fn finish_turns(&mut self, before: &Self, sheets: &mut dyn Sheets, rolls: &mut Rolls) -> Result<(), Refusal> {
        let could_delay = self.round() == before.round() && !before.is_ambush_turn();
        let has_delayed = |seat| could_delay && self.fight.as_ref().is_some_and(|it| it.turns_begun(seat) == 0);
        let mut over = before.turns(sheets).acting();
        over.retain(|&seat| !has_delayed(seat));
        self.each_sheet(sheets, rolls, &|seat, sheet| _ = over.contains(&seat).then(|| sheet.finish_turn()))
    }

    /// Once a round. It counts a round for the effects that they gave, and for their own whose giver has no turns.
    fn start_turn(&mut self, seat: RowId, sheets: &mut dyn Sheets, rolls: &mut Rolls) -> Result<(), Refusal> {
        if self.turns_started.contains(&seat) {
            return Ok(());
        }
        self.turns_started.push(seat);
        let at = self.seats.with(sheets);
        let starter = at.get(seat).and_then(|it| it.actor());
        let givers: Vec<RecordId> =
            at.all().filter(|it| at.is_here(it.id) && at.takes_turns(it.id)).filter_map(|it| it.actor()).collect();

        self.each_sheet(sheets, rolls, &|holder, sheet| {
            let counts = |giver: Option<RecordId>| match giver.filter(|giver| givers.contains(giver)) {
                Some(giver) => Some(giver) == starter,
                None => holder == seat,
            };
            sheet.state.count_a_round(&counts);
            (holder == seat).then(|| sheet.begin_turn());
        })?;
        if self.is_ambush_turn() && self.seats.with(sheets).woin(seat).is_ok() {
            self.change_sheet(seat, sheets, rolls, &Character::keep_one_action)?;
        }
        Ok(())
    }

    fn let_go_of_grabs(&mut self, sheets: &mut dyn Sheets, rolls: &mut Rolls) -> Result<(), Refusal> {
        let at = self.seats.with(sheets);
        let holds_on = |by: RecordId| {
            let grabber = self.seats.of_actor(by).map(|seat| Combatant::of(seat, at.sheets));
            grabber.is_some_and(|it| it.standing() == Standing::Fighting)
        };
        let is_let_go = |sheet: &Character| {
            sheet.state.restraint().and_then(|it| it.hold.as_ref()?.by).is_some_and(|by| !holds_on(by))
        };
        let freed: Vec<RowId> = at.all().filter(|it| it.woin().is_some_and(is_let_go)).map(|it| it.id).collect();
        freed.into_iter().try_for_each(|seat| self.change_sheet(seat, sheets, rolls, &|sheet| sheet.state.break_free()))
    }

    fn each_sheet(
        &mut self,
        sheets: &mut dyn Sheets,
        rolls: &mut Rolls,
        change: &dyn Fn(RowId, &mut Character),
    ) -> Result<(), Refusal> {
        // Most have nothing that time could change, and are not copied to find that out.
        let could_change = |it: &Combatant| it.woin().is_some_and(|sheet| sheet.state.has_anything_timed());
        let seats: Vec<RowId> = self.seats.with(sheets).all().filter(could_change).map(|it| it.id).collect();
        seats.into_iter().try_for_each(|seat| self.change_sheet(seat, sheets, rolls, &|sheet| change(seat, sheet)))
    }

    fn change_sheet(
        &mut self,
        seat: RowId,
        sheets: &mut dyn Sheets,
        rolls: &mut Rolls,
        change: &dyn Fn(&mut Character),
    ) -> Result<(), Refusal> {
        let before = self.seats.with(sheets).woin(seat)?;
        let mut after = before.clone();
        change(&mut after);
        if after.state == before.state {
            return Ok(());
        }
        let changes = after.changes_since(before);
        self.seats.change_woin(seat, sheets, |sheet| {
            *sheet = after;
            Ok(())
        })?;
        if !changes.is_empty() {
            self.news.push(format!("{}: {changes}", self.seats.with(sheets).title(seat)));
            rolls.push((self.seats.actor(seat)?, LogEntry::of_event("Time passes", changes)));
        }
        Ok(())
    }
}
