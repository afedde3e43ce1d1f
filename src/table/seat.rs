use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Sheets;
use crate::basics::{CopyOnWrite, Int, RecordId, Refusal, RowId, choice, counted, or_else, rows};
use crate::lucky::{self, Game};
use crate::woin::{Character, Kind, State};

choice! {
    /// Whom a seat fights for. Only the party stays when the fight ends.
    Side {
        Party = "party" "In the party",
        Ally = "ally" "An ally, for this fight",
        #[default]
        Foe = "foe" "A foe",
    }
}

/// How a combatant is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Fighting,
    /// With the dice that are left.
    Dying(i32),
    Stable,
    Defeated,
    Dead,
}

impl Standing {
    /// Whether they roll no initiative and have no turns.
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Defeated | Self::Dead)
    }

    /// Blank for one who is on their feet.
    pub fn in_words(self) -> String {
        match self {
            Self::Fighting => String::new(),
            Self::Dying(dice) => format!("Dying: {}", counted(dice, "die", "dice")),
            Self::Stable => "Unconscious and stable".into(),
            Self::Defeated => "Defeated".into(),
            Self::Dead => "Dead".into(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Seat {
    pub id: RowId,
    /// A saved character. With neither this nor a sheet of its own, it is a name in the turn order.
    pub character: Option<RecordId>,
    /// A copy that lives in this seat. Whatever it was copied from is never touched.
    pub sheet: Option<CopyOnWrite<Character>>,
    /// The same, for a Lucky Number character.
    pub lucky_sheet: Option<CopyOnWrite<lucky::Character>>,
    pub name: String,
    /// A copy that shares the build of `character`, and has its own wounds, Luck and conditions.
    pub copy: Option<State>,
    pub number: Int<0, 999>,
    /// `None` is the party for a player's own sheet, and otherwise a foe.
    pub side: Option<Side>,
    /// A foe that has a dying countdown, as the party do.
    pub counts_down: bool,
    /// The total rolled. Under a Lucky Number game's rules it may be a value or a place instead.
    pub initiative: Option<Int<-9999, 9999>>,
    /// It stands when the others roll again.
    pub initiative_typed: bool,
    /// Of two with one initiative, the higher goes first. It is AGI and then chance, until they delay.
    pub tie_break: Option<Int<-99_999_999, 99_999_999>>,
    /// At the table, but out of the fight.
    pub sitting_out: bool,
}

rows!(Seat);

impl Seat {
    /// The sheet as this seat has it: a copy wears its own state.
    pub fn woin(&self, sheets: &dyn Sheets) -> Option<Character> {
        self.look(sheets).map(Cow::into_owned)
    }

    /// The same, without copying it.
    pub(crate) fn look<'a>(&'a self, sheets: &'a dyn Sheets) -> Option<Cow<'a, Character>> {
        let sheet = self.sheet.as_deref().or_else(|| sheets.woin(self.character?))?;
        Some(match &self.copy {
            Some(state) => Cow::Owned(Character { state: state.clone(), ..sheet.clone() }),
            None => Cow::Borrowed(sheet),
        })
    }

    /// Their Lucky Number sheet, with its game.
    pub fn lucky<'a>(&'a self, sheets: &'a dyn Sheets) -> Option<(&'a lucky::Character, &'a Game)> {
        let sheet = self.lucky_sheet.as_deref().or_else(|| sheets.lucky(self.character?))?;
        Some((sheet, sheets.game(sheet.game)?))
    }

    /// A copy's, or the saved one.
    pub fn lucky_mut<'a>(&'a mut self, sheets: &'a mut dyn Sheets) -> Result<&'a mut lucky::Character, Refusal> {
        let sheet = self.lucky_sheet.as_deref_mut().or_else(|| sheets.lucky_mut(self.character?));
        sheet.ok_or_else(|| "That character has been deleted, so nothing was changed.".into())
    }

    /// The name on the sheet that lives in this seat.
    pub(super) fn own_name(&self) -> Option<&String> {
        self.sheet.as_ref().map(|it| &it.name).or(self.lucky_sheet.as_ref().map(|it| &it.name))
    }

    fn is_copy(&self) -> bool {
        self.own_name().is_some() || self.copy.is_some()
    }

    /// What a copy goes by, in an address or a check. It means something only at its own table.
    pub fn copy_id(&self) -> Option<RecordId> {
        self.is_copy().then(|| RecordId::fixed(0xc091e500_0000_4000_8000_000000000000 | u128::from(self.id)))
    }

    /// Who sits here: a copy, or the character themselves.
    pub fn actor(&self) -> Option<RecordId> {
        self.copy_id().or(self.character)
    }

    /// A copy's changes stay with its seat. Anyone else's go to their sheet.
    pub fn change_woin(
        &mut self,
        sheets: &mut dyn Sheets,
        change: &mut dyn FnMut(&mut Character) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.take_own_sheet(sheets);
        let sheet = self.sheet.as_deref_mut().or_else(|| sheets.woin_mut(self.character?));
        change(sheet.ok_or("That character has been deleted, or has no WOIN sheet, so nothing was changed.")?)
    }

    /// A copy that shares a saved character's build stops sharing it.
    pub(super) fn take_own_sheet(&mut self, sheets: &dyn Sheets) {
        if let Some(sheet) = self.copy.as_ref().and_then(|_| self.woin(sheets)) {
            (self.sheet, self.character, self.copy) = (Some(sheet.into()), None, None);
        }
    }

    pub(super) fn sheet_name<'a>(&'a self, sheets: &'a dyn Sheets) -> Option<&'a str> {
        let saved = |id| sheets.woin(id).map(|it| &it.name).or_else(|| sheets.lucky(id).map(|it| &it.name));
        self.own_name().or_else(|| saved(self.character?)).map(String::as_str)
    }

    /// Its character is in the trash, or gone.
    pub fn is_vacant(&self, sheets: &dyn Sheets) -> bool {
        self.character.is_some() && self.sheet_name(sheets).is_none()
    }

    pub fn title(&self, sheets: &dyn Sheets) -> String {
        let name = or_else(self.sheet_name(sheets).unwrap_or(&self.name), "Unnamed");
        if self.is_copy() && self.number.get() > 0 { format!("{name} {}", self.number.get()) } else { name.into() }
    }

    /// What a field for their name holds: the title, but untrimmed, and blank if they have none.
    pub(crate) fn typed_name(&self) -> String {
        let name = self.own_name().unwrap_or(&self.name);
        if self.is_copy() && self.number.get() > 0 { format!("{name} {}", self.number.get()) } else { name.clone() }
    }

    /// A copy then goes by this alone, with no number.
    pub fn rename(&mut self, name: String) {
        self.number = 0.into();
        let own = self.sheet.as_mut().map(|it| &mut it.name).or(self.lucky_sheet.as_mut().map(|it| &mut it.name));
        *own.unwrap_or(&mut self.name) = name;
    }

    /// Whom they fight for.
    pub fn fights_for(&self, sheets: &dyn Sheets) -> Side {
        let is_a_player = |id| sheets.woin(id).is_none_or(|sheet| sheet.kind == Kind::Player);
        self.side.unwrap_or(if !self.is_copy() && self.character.is_some_and(is_a_player) {
            Side::Party
        } else {
            Side::Foe
        })
    }

    /// Whether the one in another seat can attack them.
    pub(super) fn is_open_to(&self, attacker: RowId, sheets: &dyn Sheets) -> bool {
        self.id != attacker && !self.sitting_out && !self.standing(sheets).is_finished()
    }

    /// A seat with no side is from format 1, where everyone had one.
    pub fn has_countdown(&self) -> bool {
        self.counts_down || self.side.is_none_or(|side| side == Side::Party)
    }

    /// Blank for one who is on their feet. A Lucky Number fighter's names the track that has run out.
    pub fn standing_in_words(&self, sheets: &dyn Sheets) -> String {
        let spent = self.lucky(sheets).and_then(|(sheet, game)| sheet.spent_track(game));
        spent.map_or_else(|| self.standing(sheets).in_words(), |track| format!("Out of {}", track.title()))
    }

    /// At 0 health a WOIN party are dying, and anyone else is simply defeated.
    pub fn standing(&self, sheets: &dyn Sheets) -> Standing {
        match self.look(sheets).and_then(|sheet| sheet.dying()) {
            None if self.lucky(sheets).is_some_and(|(sheet, game)| sheet.spent_track(game).is_some()) => {
                Standing::Defeated
            }
            None => Standing::Fighting,
            Some(_) if !self.has_countdown() => Standing::Defeated,
            Some(countdown) if countdown.dice.get() == 0 => Standing::Dead,
            Some(countdown) if countdown.halted => Standing::Stable,
            Some(countdown) => Standing::Dying(countdown.dice.get()),
        }
    }

    /// A sheet's own words for what has changed, but with a defeated foe called so, and not dying.
    pub fn reword(&self, changes: &str, sheets: &dyn Sheets) -> String {
        match self.look(sheets).and_then(|sheet| sheet.dying_status()) {
            Some(status) if self.standing(sheets) == Standing::Defeated => changes.replace(&status, "defeated"),
            _ => changes.into(),
        }
    }

    /// A number from real dice, or with `None` one that is still to be rolled.
    pub fn type_initiative(&mut self, number: Option<i32>) {
        (self.initiative, self.initiative_typed) = (number.map(Int::from), number.is_some());
    }
}
