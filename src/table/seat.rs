use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Participant, Rolls, Sheets, Table, Task, TaskKind};
use crate::basics::{Int, RecordId, Refusal, RowId, Rows, or_else, rows};
use crate::sheet::LogEntry;
use crate::woin::{Attribute, Character, Check, HouseRules, State};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Seat {
    pub id: RowId,
    /// `None` is a name in the turn order, with no sheet.
    pub character: Option<RecordId>,
    pub name: String,
    /// A copy of an NPC has its own wounds, Luck and conditions.
    pub copy: Option<State>,
    pub number: Int<0, 999>,
    /// The total rolled. Under a Lucky Number game's rules it may be a value or a place instead.
    pub initiative: Option<Int<-9999, 9999>>,
    /// At the table, but out of the fight.
    pub sitting_out: bool,
}

rows!(Seat);

impl Seat {
    /// The sheet as this seat has it: a copy wears its own state.
    pub fn woin(&self, sheets: &dyn Sheets) -> Option<Character> {
        let mut character = sheets.woin(self.character?)?.clone();
        if let Some(state) = &self.copy {
            character.state = state.clone();
        }
        Some(character)
    }

    /// What a copy goes by, in an address or a check. It means something only at its own table.
    pub fn copy_id(&self) -> Option<RecordId> {
        self.copy.as_ref().map(|_| RecordId::fixed(0xc091e500_0000_4000_8000_000000000000 | u128::from(self.id)))
    }

    /// Who sits here: a copy, or the character themselves.
    pub fn actor(&self) -> Option<RecordId> {
        self.copy_id().or(self.character)
    }

    /// A copy's wounds, Luck and conditions stay with its seat. Everything else goes to the sheet.
    pub fn change_woin(
        &mut self,
        sheets: &mut dyn Sheets,
        change: &mut dyn FnMut(&mut Character) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let gone = "That character has been deleted. Restore them from the trash, or remove their seat.";
        if self.copy.is_none() {
            return change(self.character.and_then(|id| sheets.woin_mut(id)).ok_or(gone)?);
        }
        let mut character = self.woin(sheets).ok_or(gone)?;
        change(&mut character)?;
        let sheet = self.character.and_then(|id| sheets.woin_mut(id)).ok_or(gone)?;
        self.copy = Some(std::mem::replace(&mut character.state, sheet.state.clone()));
        *sheet = character;
        Ok(())
    }

    fn sheet_name<'a>(&self, sheets: &'a dyn Sheets) -> Option<&'a str> {
        let id = self.character?;
        sheets.woin(id).map(|it| it.name.as_str()).or_else(|| sheets.lucky(id).map(|it| it.name.as_str()))
    }

    /// Its character is in the trash, or gone.
    pub fn is_vacant(&self, sheets: &dyn Sheets) -> bool {
        self.character.is_some() && self.sheet_name(sheets).is_none()
    }

    pub fn title(&self, sheets: &dyn Sheets) -> String {
        let name = or_else(self.sheet_name(sheets).unwrap_or(&self.name), "Unnamed");
        if self.copy.is_some() { format!("{name} {}", self.number.get()) } else { name.into() }
    }
}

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

    pub fn unseat(&mut self, seat: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        self.sit_out(seat, true, sheets, rng);
        self.seats.retain(|other| other.id != seat);
    }

    /// Takes a seat out of the fight, or back in. If it was their turn, the next one has it.
    pub fn sit_out(&mut self, seat: RowId, out: bool, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        if out && self.turn == Some(seat) {
            match self.acting(sheets).into_iter().find(|id| *id != seat) {
                Some(tied) => self.turn = Some(tied),
                // It is refused only when nobody is left to take a turn.
                None => _ = self.next_turn(sheets, rng),
            }
            self.turn = self.turn.filter(|next| *next != seat);
        }
        if let Some(seat) = self.seats.row_mut(seat) {
            seat.sitting_out = out;
        }
    }

    /// Those of the first WOIN character who is seated.
    pub(crate) fn house_rules(&self, sheets: &dyn Sheets) -> Option<HouseRules> {
        self.seats.iter().find_map(|seat| Some(sheets.woin(seat.character?)?.house_rules.clone()))
    }

    /// A check for every WOIN character and copy who is seated, as far as its kind has room.
    pub fn party_task(&self, kind: TaskKind, sheets: &dyn Sheets) -> Task {
        let party = self.seats.iter().filter(|seat| seat.woin(sheets).is_some()).filter_map(Seat::actor);
        Task::new(kind, party.map(|id| Participant::of(id, Check::of(Attribute::Agi, ""))).collect())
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
