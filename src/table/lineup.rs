//! A fight as the forecast sees it.

use super::{Encounter, Seat, Sheets, Side, Standing, Table};
use crate::basics::Int;
use crate::woin::{Character, Kind, State};

/// Those who are on their feet, on both sides. It changes only when something that the forecast goes by does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    /// Each build once, unhurt and unnamed.
    pub(super) builds: Vec<Character>,
    pub(super) fighters: Vec<Fighter>,
    /// Initiative is rolled again for each round.
    pub(super) rolls_each_round: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fighter {
    pub name: String,
    pub build: usize,
    pub is_foe: bool,
    pub is_a_player: bool,
    pub health: i32,
    /// With its tie-break. `None` is rolled for each fight.
    pub initiative: Option<(i32, i32)>,
    /// In the round that is under way.
    pub goes_had: usize,
}

impl Lineup {
    /// Whether there is anyone on each side.
    pub fn is_a_fight(&self) -> bool {
        [true, false].iter().all(|&side| self.fighters.iter().any(|it| it.is_foe == side))
    }

    fn add(&mut self, sheet: &Character, fighter: Fighter) {
        let mut sheet = sheet.clone();
        sheet.end_temporary_conditions();
        let health = sheet.health_left();

        let conditions = sheet.state.active_conditions().cloned().collect();
        let state = State { conditions, stance: sheet.state.stance.clone(), ..State::default() };
        let build = Character { name: String::new(), state, ..sheet };
        let at = self.builds.iter().position(|known| *known == build).unwrap_or_else(|| {
            self.builds.push(build);
            self.builds.len() - 1
        });
        self.fighters.push(Fighter { build: at, health, ..fighter });
    }
}

impl Table {
    /// The fight that is on the table, from where it stands. The turn that is under way is taken to be still to come.
    pub fn lineup(&self, sheets: &dyn Sheets) -> Lineup {
        let acting = self.acting(sheets);
        self.lineup_of(sheets, &|seat| {
            let initiative = seat.initiative.map(|it| (it.get(), seat.tie_break.map_or(0, Int::get)));
            let goes_had = self.goes_begun(seat.id, sheets).saturating_sub(acting.contains(&seat.id).into());
            Some(Fighter { initiative, goes_had, ..Fighter::default() })
        })
    }

    /// The party as they are now, against a prepared encounter.
    pub fn lineup_against(&self, encounter: &Encounter, sheets: &dyn Sheets) -> Lineup {
        let mut lineup =
            self.lineup_of(sheets, &|seat| (seat.fights_for(sheets) == Side::Party).then(Fighter::default));
        for band in &encounter.bands {
            for _ in 0..band.count.get() {
                lineup.add(&band.sheet, Fighter { is_foe: !band.allied, ..Fighter::default() });
            }
        }
        lineup
    }

    fn lineup_of(&self, sheets: &dyn Sheets, place: &dyn Fn(&Seat) -> Option<Fighter>) -> Lineup {
        let mut lineup = Lineup { rolls_each_round: self.rolls_each_round, ..Lineup::default() };
        for seat in self.seats.iter().filter(|seat| !seat.sitting_out && seat.standing(sheets) == Standing::Fighting) {
            if let Some((sheet, fighter)) = seat.look(sheets).zip(place(seat)) {
                let is_foe = seat.fights_for(sheets) == Side::Foe;
                let is_a_player = !is_foe && sheet.kind == Kind::Player;
                lineup.add(&sheet, Fighter { name: seat.title(sheets), is_foe, is_a_player, ..fighter });
            }
        }
        lineup
    }
}
