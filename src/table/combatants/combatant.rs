use std::ops::Deref;

use super::copy::{Occupant, Seat, Seats};
use super::sheet::{Sheet, Sheets};
use crate::basics::{RecordId, Refusal, RowId, Rows, counted, or_else};
use crate::dice::Chance;
use crate::lucky::{self, Game};
use crate::table::roster::{LEFT, Side};
use crate::woin;

/// How a combatant is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Fighting,
    /// With the dice that are left.
    Dying(i32),
    Stable,
    /// At 0 health or less, and healing by themself.
    Regenerating,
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
            Self::Regenerating => "Down, and regenerating".into(),
            Self::Defeated => "Defeated".into(),
            Self::Dead => "Dead".into(),
        }
    }
}

/// Whoever sits in a seat, wherever their sheet is kept.
#[derive(Clone, Copy)]
pub struct Combatant<'a> {
    pub seat: &'a Seat,
    sheets: &'a dyn Sheets,
}

impl Deref for Combatant<'_> {
    type Target = Seat;

    fn deref(&self) -> &Seat {
        self.seat
    }
}

impl<'a> Combatant<'a> {
    pub fn of(seat: &'a Seat, sheets: &'a dyn Sheets) -> Self {
        Self { seat, sheets }
    }

    pub fn woin(self) -> Option<&'a woin::Character> {
        self.seat.copy().map_or_else(|| self.sheets.woin(self.saved_id()?), |copy| copy.sheet().woin())
    }

    fn lucky_sheet(self) -> Option<&'a lucky::Character> {
        self.seat.copy().map_or_else(|| self.sheets.lucky(self.saved_id()?), |copy| copy.sheet().lucky())
    }

    /// Their Lucky Number sheet, with its game.
    pub fn lucky(self) -> Option<(&'a lucky::Character, &'a Game)> {
        self.lucky_sheet().and_then(|sheet| Some((sheet, self.sheets.game(sheet.game)?)))
    }

    /// A copy of their sheet, unless they have none that can be played here.
    pub fn sheet(self) -> Option<Sheet> {
        self.woin().cloned().map(Sheet::from).or_else(|| Some(self.lucky()?.0.clone().into()))
    }

    /// The id in the address of their sheet.
    pub fn page(self) -> Option<RecordId> {
        self.saved_id().or(self.copy_id())
    }

    fn sheet_name(self) -> Option<&'a str> {
        self.woin().map(|it| it.name.as_str()).or_else(|| Some(&self.lucky_sheet()?.name))
    }

    /// Their character is in the trash, or gone.
    pub fn is_vacant(self) -> bool {
        self.saved_id().is_some() && self.sheet_name().is_none()
    }

    /// Without a copy's number.
    pub fn name(self) -> &'a str {
        let name = match &self.seat.occupant {
            Occupant::Name(name) => name,
            Occupant::Saved { name, .. } => self.sheet_name().unwrap_or(name),
            Occupant::Copy { sheet, .. } => sheet.sheet().name(),
        };
        or_else(name, "Unnamed")
    }

    /// Such as "Bandit 2".
    pub fn title(self) -> String {
        self.seat.numbered(self.name())
    }

    /// At 0 health a WOIN party are dying, and anyone else is simply defeated.
    pub fn standing(self) -> Standing {
        match self.woin().and_then(woin::Character::dying) {
            None if self.lucky().is_some_and(|(sheet, game)| sheet.spent_track(game).is_some()) => Standing::Defeated,
            None => Standing::Fighting,
            Some(_) if self.woin().is_some_and(|it| it.heals_while_down() && !it.is_dead()) => Standing::Regenerating,
            Some(_) if !self.has_countdown() => Standing::Defeated,
            Some(countdown) if countdown.dice.get() == 0 => Standing::Dead,
            Some(countdown) if countdown.halted => Standing::Stable,
            Some(countdown) => Standing::Dying(countdown.dice.get()),
        }
    }

    /// Blank for one who is on their feet. A Lucky Number fighter's names the track that has run out.
    pub fn standing_in_words(self) -> String {
        let spent = self.lucky().and_then(|(sheet, game)| sheet.spent_track(game));
        spent.map_or_else(|| self.standing().in_words(), |track| format!("Out of {}", track.title()))
    }

    /// Whether they are in the fight, and not finished.
    pub fn can_be_attacked(self) -> bool {
        !self.sitting_out && !self.is_vacant() && !self.standing().is_finished()
    }

    /// A sheet's own words for what has changed, but with a defeated foe called so, and not dying.
    pub fn reword(self, changes: &str) -> String {
        match self.woin().and_then(woin::Character::dying_status) {
            Some(status) if self.standing() == Standing::Defeated => changes.replace(&status, "defeated"),
            _ => changes.into(),
        }
    }
}

impl Seat {
    /// Whether the two are on one side. Allies are with the party.
    pub fn is_with(&self, other: &Self) -> bool {
        (self.side == Side::Foe) == (other.side == Side::Foe)
    }

    pub(super) fn numbered(&self, name: &str) -> String {
        match self.occupant {
            Occupant::Copy { number, .. } if number.get() > 0 => format!("{name} {}", number.get()),
            _ => name.into(),
        }
    }
}

/// Everyone at a table.
#[derive(Clone, Copy)]
pub struct Combatants<'a> {
    pub seats: &'a Seats,
    pub sheets: &'a dyn Sheets,
}

impl Seats {
    pub fn with<'a>(&'a self, sheets: &'a dyn Sheets) -> Combatants<'a> {
        Combatants { seats: self, sheets }
    }
}

impl<'a> Combatants<'a> {
    pub fn all(self) -> impl Iterator<Item = Combatant<'a>> + Clone {
        self.seats.iter().map(move |seat| Combatant::of(seat, self.sheets))
    }

    pub fn get(self, seat: RowId) -> Option<Combatant<'a>> {
        self.seats.row(seat).map(|seat| Combatant::of(seat, self.sheets))
    }

    pub fn woin(self, seat: RowId) -> Result<&'a woin::Character, Refusal> {
        self.get(seat).and_then(Combatant::woin).ok_or_else(|| LEFT.into())
    }

    /// Blank if they have gone.
    pub fn title(self, seat: RowId) -> String {
        self.get(seat).map(Combatant::title).unwrap_or_default()
    }

    /// The game of a fight with Lucky Number characters in it, and no WOIN ones.
    pub fn lucky_game(self) -> Option<&'a Game> {
        let mut fighting = self.all().filter(|it| !it.sitting_out);
        let (_, game) = fighting.clone().find_map(Combatant::lucky)?;
        fighting.all(|it| it.woin().is_none()).then_some(game)
    }

    /// Once one side has nobody left on their feet, who has won.
    pub fn result(self) -> Option<&'static str> {
        let is_down = |foes: bool| {
            let mut side = self.all().filter(|it| !it.sitting_out && (it.side == Side::Foe) == foes).peekable();
            side.peek().is_some()
                && side.all(|it| !matches!(it.standing(), Standing::Fighting | Standing::Regenerating))
        };
        match (is_down(true), is_down(false)) {
            (true, true) => Some("Nobody is left standing."),
            (true, false) => Some("The foes are all down."),
            (false, true) => Some("The party is down."),
            (false, false) => None,
        }
    }
}

/// How open one combatant is to an attack of either game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HitChance {
    pub seat: RowId,
    pub defense: i32,
    pub to_hit: Chance,
    pub immune: bool,
}
