//! Who is at the table, and what is done for all of the party at once.

use rand::Rng;

use super::{Participant, Rolls, Seat, Sheets, Side, Standing, Table, Task, TaskKind};
use crate::basics::{Choice, RecordId, Refusal, RowId, Rows, check_room, refuse};
use crate::sheet::LogEntry;
use crate::woin::{Attribute, Character, Check, Difficulty, HouseRules, Kind, State};

impl Table {
    /// Everyone who has a seat, without the copies.
    pub fn characters(&self) -> Vec<RecordId> {
        self.seats.iter().filter(|seat| seat.copy.is_none()).filter_map(|seat| seat.character).collect()
    }

    /// Seats a character. A second seat for the same WOIN sheet is a copy, unhurt.
    pub fn seat(&mut self, character: RecordId, sheets: &dyn Sheets) {
        let mut seat = Seat { character: Some(character), number: 1.into(), ..Seat::default() };
        seat.name = seat.sheet_name(sheets).unwrap_or_default().into();
        let numbers = self.seats.iter().filter(|seat| seat.character == Some(character)).map(|seat| seat.number.get());
        match numbers.max() {
            Some(_) if sheets.woin(character).is_none() => return,
            Some(last) => (seat.copy, seat.number) = (Some(State::default()), (last + 1).into()),
            None => {}
        }
        self.seats.push(seat);
    }

    /// Seats the sheet itself, so that its wounds last. An NPC who is here already comes again as an ally, and a copy.
    pub fn join_party(&mut self, character: RecordId, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        if self.characters().contains(&character) {
            let npc =
                sheets.woin(character).filter(|it| it.kind == Kind::Npc).ok_or("They are at the table already.")?;
            return self.add_copy(npc, Side::Ally, sheets, rng).map(drop);
        }
        let mut seat =
            Seat { character: Some(character), number: 1.into(), side: Some(Side::Party), ..Seat::default() };
        seat.name = seat.sheet_name(sheets).ok_or("That character has been deleted.")?.into();
        self.add_seat(seat, rng).map(drop)
    }

    /// Someone with no sheet, who has only a place in the turn order.
    pub fn add_name(&mut self, name: &str, side: Side, rng: &mut dyn Rng) -> Result<RowId, Refusal> {
        if name.trim().is_empty() {
            return refuse("Give them a name.");
        }
        self.add_seat(Seat { name: name.trim().into(), side: Some(side), ..Seat::default() }, rng)
    }

    pub fn unseat(&mut self, seat: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        self.sit_out(seat, true, sheets, rng);
        self.seats.retain(|other| other.id != seat);
    }

    /// Takes a seat out of the fight, or back in. If it was their turn, the next one has it.
    pub fn sit_out(&mut self, seat: RowId, out: bool, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        self.recall_turns(sheets);
        self.seats.row_mut(seat).into_iter().for_each(|seat| seat.sitting_out = out);
        if !out && self.is_fighting() {
            self.newcomers.push(seat);
        }
        self.leave_no_turn_empty(sheets, rng);
    }

    /// Those of the first WOIN character who is seated.
    pub(crate) fn house_rules(&self, sheets: &dyn Sheets) -> Option<HouseRules> {
        self.seats.iter().find_map(|seat| Some(sheets.woin(seat.character?)?.house_rules.clone()))
    }

    fn able_party(&self, sheets: &dyn Sheets) -> Vec<RecordId> {
        let can_act = |seat: &&Seat| {
            let has_actions = seat.look(sheets).is_some_and(|sheet| sheet.explain_actions().value() > 0);
            has_actions && !seat.sitting_out && seat.fights_for(sheets) == Side::Party
        };
        self.seats.iter().filter(can_act).filter_map(Seat::actor).collect()
    }

    /// A check for each WOIN character of the party who can act, as far as its kind has room.
    pub fn party_task(&self, kind: TaskKind, sheets: &dyn Sheets) -> Task {
        let party = self.able_party(sheets).into_iter();
        Task::new(kind, party.map(|id| Participant::of(id, Check::of(Attribute::Agi, ""))).collect())
    }

    /// Refuses a party that is too large for a check of this kind.
    pub(crate) fn check_room_in(&self, kind: TaskKind, sheets: &dyn Sheets) -> Result<(), Refusal> {
        check_room(kind.participants(), self.able_party(sheets).len())
    }

    /// The players' characters who were in the fight and live, each with the XP that it gives them.
    pub fn awards(&self, difficulty: Difficulty, sheets: &dyn Sheets) -> Vec<(RecordId, String, i32)> {
        let earns = |seat: &&Seat| !seat.sitting_out && seat.standing(sheets) != Standing::Dead;
        let award = |seat: &Seat| {
            let (id, sheet) = seat.character.zip(seat.look(sheets)).filter(|(_, sheet)| sheet.kind == Kind::Player)?;
            Some((id, seat.title(sheets), difficulty.xp_for(&sheet)))
        };
        self.seats.iter().filter(earns).filter_map(award).collect()
    }

    /// Gives the XP for the fight that has just ended, once, with an entry for each player's log.
    pub fn reward(&mut self, difficulty: Difficulty, sheets: &mut dyn Sheets) -> Result<Rolls, Refusal> {
        let fight = self.unrewarded.take().ok_or("The XP for that fight has been given already.")?;
        let note = format!("{fight} ({})", difficulty.label().to_lowercase());
        let mut logged = Rolls::new();
        for (id, _, xp) in self.awards(difficulty, sheets).into_iter().filter(|&(.., xp)| xp > 0) {
            sheets.woin_mut(id).into_iter().for_each(|sheet: &mut Character| sheet.record_xp(&note, xp));
            logged.push((id, LogEntry::of_event(&format!("{xp} XP"), note.clone())));
        }
        Ok(logged)
    }

    /// To the saved sheets, and to the copies too.
    pub fn adopt_house_rules(&mut self, rules: &HouseRules, sheets: &mut dyn Sheets) {
        self.apply_house_rules(rules, sheets);
        self.seats.iter_mut().flat_map(|seat| &mut seat.sheet).for_each(|sheet| sheet.house_rules = rules.clone());
    }

    pub fn apply_house_rules(&self, rules: &HouseRules, sheets: &mut dyn Sheets) {
        for id in self.seats.iter().filter_map(|seat| seat.character) {
            if let Some(character) = sheets.woin_mut(id) {
                character.house_rules = rules.clone();
            }
        }
    }

    pub fn new_day(&mut self, sheets: &mut dyn Sheets) {
        self.logged_new_day(sheets);
    }

    /// Returns what it changed, for each sheet's log.
    pub(crate) fn logged_new_day(&mut self, sheets: &mut dyn Sheets) -> Rolls {
        let mut logged = Rolls::new();
        for seat in &mut self.seats {
            let sheet = seat.character.filter(|_| seat.copy.is_none());
            // A seat with no WOIN sheet has nothing that is daily.
            let _ = seat.change_woin(sheets, &mut |character| {
                let before = character.clone();
                character.new_day();
                logged.extend(sheet.map(|id| (id, LogEntry::of_event("New day", character.changes_since(&before)))));
                Ok(())
            });
        }
        logged
    }
}
