//! A fight as the forecast sees it.

use crate::basics::Int;
use crate::lucky::{self, Game};
use crate::table::combatants::{Combatant, Sheet, Sheets, Standing};
use crate::table::encounters::Encounter;
use crate::table::play::Table;
use crate::table::roster::Side;
use crate::woin::{Character, Kind, State};

/// Those who are on their feet, on both sides. It changes only when something that the forecast goes by does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    /// Each build once, unhurt and unnamed.
    pub(super) builds: Vec<Sheet>,
    /// The game of a Lucky Number fight. Those of any other game than the first foe's are left out.
    pub(super) game: Option<Game>,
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
    pub turns_had: usize,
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
        let State { stance, stance_source, .. } = sheet.state.clone();
        let state = State { conditions, stance, stance_source, ..State::default() };
        self.add_build(Character { name: String::new(), state, ..sheet }.into(), health, fighter);
    }

    /// With no track for damage to come off, nobody can fall.
    fn add_lucky(&mut self, sheet: &lucky::Character, game: &Game, fighter: Fighter) {
        let Some(track) = game.health() else { return };
        let build = lucky::Character { name: String::new(), ..sheet.fresh_copy(game) };
        let initiative = fighter.initiative.map(|(it, tie)| (game.initiative_score(it.max(0) as usize, it, it), tie));
        self.add_build(build.into(), sheet.level(track).max(1), Fighter { initiative, ..fighter });
    }

    fn in_one_game(mut self, sheets: &dyn Sheets) -> Self {
        let game_of = |fighter: &Fighter| self.builds[fighter.build].lucky().map(|sheet| sheet.game);
        let game = self.fighters.iter().find(|it| it.is_foe).and_then(game_of);
        self.fighters.retain(|it| game_of(it) == game);
        Self { game: game.and_then(|id| sheets.game(id)).cloned(), ..self }
    }

    fn add_build(&mut self, build: Sheet, health: i32, fighter: Fighter) {
        let at = self.builds.iter().position(|known| *known == build).unwrap_or_else(|| {
            self.builds.push(build);
            self.builds.len() - 1
        });
        self.fighters.push(Fighter { build: at, health, ..fighter });
    }

    /// The fight that is on the table, from where it stands. The turn that is under way is taken to be still to come.
    pub fn of(table: &Table, sheets: &dyn Sheets) -> Self {
        let turns = table.turns(sheets);
        let place = |it: Combatant| {
            let initiative = it.initiative.get().map(|count| (count, it.initiative.tie_break.map_or(0, Int::get)));
            Some(Fighter { initiative, turns_had: turns.had(it.id), ..Fighter::default() })
        };
        Self::of_seats(table, sheets, &place).in_one_game(sheets)
    }

    /// The party as they are now, against a prepared encounter.
    pub fn against(encounter: &Encounter, table: &Table, sheets: &dyn Sheets) -> Self {
        let mut lineup = Self::of_seats(table, sheets, &|it| it.stays().then(Fighter::default));
        lineup.fighters.iter_mut().for_each(|member| member.is_foe = false);
        for group in &encounter.groups {
            for _ in 0..group.count() {
                let fighter = Fighter { is_foe: !group.allied, ..Fighter::default() };
                match group.foe.sheet() {
                    Sheet::Woin(sheet) => lineup.add(sheet, fighter),
                    Sheet::Lucky(sheet) => {
                        _ = sheets.game(sheet.game).map(|game| lineup.add_lucky(sheet, game, fighter))
                    }
                }
            }
        }
        lineup.in_one_game(sheets)
    }

    fn of_seats(table: &Table, sheets: &dyn Sheets, place: &dyn Fn(Combatant) -> Option<Fighter>) -> Self {
        let mut lineup = Self { rolls_each_round: table.rolls_each_round, ..Self::default() };
        for it in table.seats.with(sheets).all().filter(|it| !it.sitting_out && it.standing() == Standing::Fighting) {
            let Some(fighter) = place(it) else { continue };
            let is_foe = it.side == Side::Foe;
            let fighter = Fighter { name: it.title(), is_foe, ..fighter };
            if let Some(sheet) = it.woin() {
                lineup.add(sheet, Fighter { is_a_player: !is_foe && sheet.kind == Kind::Player, ..fighter });
            } else if let Some((sheet, game)) = it.lucky() {
                lineup.add_lucky(sheet, game, Fighter { is_a_player: !is_foe && it.saved_id().is_some(), ..fighter });
            }
        }
        lineup
    }
}
