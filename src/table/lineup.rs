//! A fight as the forecast sees it.

use super::{Encounter, Seat, Sheets, Side, Standing, Table};
use crate::basics::{Int, RecordId};
use crate::lucky::{self, Game};
use crate::woin::{Character, Kind, State};

/// Those who are on their feet, on both sides. It changes only when something that the forecast goes by does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    /// Each build once, unhurt and unnamed.
    pub(super) builds: Vec<Build>,
    /// The game of a Lucky Number fight. Those of any other game than the first foe's are left out.
    pub(super) game: Option<Game>,
    pub(super) fighters: Vec<Fighter>,
    /// Initiative is rolled again for each round.
    pub(super) rolls_each_round: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Build {
    Woin(Box<Character>),
    Lucky(Box<lucky::Character>),
}

impl Build {
    fn game(&self) -> Option<RecordId> {
        if let Self::Lucky(sheet) = self { Some(sheet.game) } else { None }
    }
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
        sheet.state.end_temporary_conditions();
        let health = sheet.health_left();

        let conditions = sheet.state.active_conditions().cloned().collect();
        let state = State { conditions, stance: sheet.state.stance.clone(), ..State::default() };
        self.add_build(Build::Woin(Character { name: String::new(), state, ..sheet }.into()), health, fighter);
    }

    /// With no track for damage to come off, nobody can fall.
    fn add_lucky(&mut self, sheet: &lucky::Character, game: &Game, fighter: Fighter) {
        let Some(track) = game.health() else { return };
        let build = lucky::Character { name: String::new(), ..sheet.fresh_copy(game) };
        let initiative = fighter.initiative.map(|(it, tie)| (game.initiative_score(it.max(0) as usize, it, it), tie));
        self.add_build(Build::Lucky(build.into()), sheet.level(track).max(1), Fighter { initiative, ..fighter });
    }

    fn in_one_game(mut self, sheets: &dyn Sheets) -> Self {
        let game = self.fighters.iter().find(|it| it.is_foe).and_then(|it| self.builds[it.build].game());
        self.fighters.retain(|it| self.builds[it.build].game() == game);
        Self { game: game.and_then(|id| sheets.game(id)).cloned(), ..self }
    }

    fn add_build(&mut self, build: Build, health: i32, fighter: Fighter) {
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
        .in_one_game(sheets)
    }

    /// The party as they are now, against a prepared encounter.
    pub fn lineup_against(&self, encounter: &Encounter, sheets: &dyn Sheets) -> Lineup {
        let mut lineup =
            self.lineup_of(sheets, &|seat| (seat.fights_for(sheets) == Side::Party).then(Fighter::default));
        for band in &encounter.bands {
            for _ in 0..band.count.get() {
                let fighter = Fighter { is_foe: !band.allied, ..Fighter::default() };
                match band.lucky_sheet.as_ref().map(|sheet| (sheet, sheets.game(sheet.game))) {
                    Some((sheet, Some(game))) => lineup.add_lucky(sheet, game, fighter),
                    Some((_, None)) => {}
                    None => lineup.add(&band.sheet, fighter),
                }
            }
        }
        lineup.in_one_game(sheets)
    }

    fn lineup_of(&self, sheets: &dyn Sheets, place: &dyn Fn(&Seat) -> Option<Fighter>) -> Lineup {
        let mut lineup = Lineup { rolls_each_round: self.rolls_each_round, ..Lineup::default() };
        for seat in self.seats.iter().filter(|seat| !seat.sitting_out && seat.standing(sheets) == Standing::Fighting) {
            let Some(fighter) = place(seat) else { continue };
            let is_foe = seat.fights_for(sheets) == Side::Foe;
            let fighter = Fighter { name: seat.title(sheets), is_foe, ..fighter };
            if let Some(sheet) = seat.look(sheets) {
                lineup.add(&sheet, Fighter { is_a_player: !is_foe && sheet.kind == Kind::Player, ..fighter });
            } else if let Some((sheet, game)) = seat.lucky(sheets) {
                lineup.add_lucky(sheet, game, Fighter { is_a_player: !is_foe && seat.character.is_some(), ..fighter });
            }
        }
        lineup
    }
}
