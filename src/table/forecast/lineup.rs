//! A fight as the forecast sees it.

use crate::basics::{Int, choice};
use crate::lucky::{self, Game};
use crate::table::combatants::{Combatant, Sheet, Sheets, Standing};
use crate::table::encounters::{Encounter, FoeGroup};
use crate::table::play::Table;
use crate::table::roster::Side;
use crate::table::woin::Reward;
use crate::woin::{Character, Kind, Passing, State, TurnSoFar};

choice! {
    /// How the party comes to a fight.
    Readiness { #[default] Rested = "rested" "Rested", AsTheyAre = "as-they-are" "As they are now" }
}

/// Those who could still fight, on both sides. It changes only when something that the forecast goes by does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    /// Each build once, unhurt and unnamed.
    pub(super) builds: Vec<Sheet>,
    /// The game of a Lucky Number fight. Those of any other game than the first foe's are left out.
    pub(super) game: Option<Game>,
    pub(super) fighters: Vec<Fighter>,
    /// The one that it starts in, from 1.
    pub(super) round: usize,
    /// Initiative is rolled again for each round.
    pub(super) rolls_each_round: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fighter {
    pub name: String,
    pub build: usize,
    pub is_foe: bool,
    pub is_a_player: bool,
    /// At 0 health they are dying, and not simply defeated.
    pub has_countdown: bool,
    pub health: i32,
    /// A WOIN sheet's, without what passes.
    pub state: State,
    pub passing: Vec<Passing>,
    /// With its tie-break. `None` is rolled for each fight.
    pub initiative: Option<(i32, i32)>,
    /// In the round that is under way.
    pub turns_had: usize,
    /// How many rounds go by before they come.
    pub arrives: usize,
    /// The place of their group in its encounter.
    pub group: Option<usize>,
}

impl Lineup {
    /// The fight that is on the table, from where it stands. The turn that is under way is taken to be still to come.
    pub fn of(table: &Table, sheets: &dyn Sheets) -> Self {
        let turns = table.turns(sheets);
        let mut lineup = Self::for_table(table, table.round().max(1) as usize);
        for it in table.seats.with(sheets).all().filter(|it| !it.sitting_out) {
            let initiative = it.initiative.get().map(|count| (count, it.initiative.tie_break.map_or(0, Int::get)));
            let fighter = Fighter { initiative, turns_had: turns.had(it.id), ..Fighter::default() };
            lineup.add_seated(it, Fighter { is_foe: it.side == Side::Foe, ..fighter }, Readiness::AsTheyAre, sheets);
        }
        lineup.add_groups(&table.reinforcements, sheets);
        lineup.in_one_game(sheets)
    }

    /// The party against a prepared encounter.
    pub fn against(encounter: &Encounter, readiness: Readiness, table: &Table, sheets: &dyn Sheets) -> Self {
        let mut lineup = Self::for_table(table, 1);
        for it in table.seats.with(sheets).all().filter(|it| it.stays() && !it.sitting_out) {
            lineup.add_seated(it, Fighter::default(), readiness, sheets);
        }
        lineup.add_groups(&encounter.groups, sheets);
        lineup.in_one_game(sheets)
    }

    /// Those who were in a fight that has ended, all rested. The dead are among them.
    pub fn of_reward(reward: &Reward, table: &Table, sheets: &dyn Sheets) -> Self {
        let mut lineup = Self::for_table(table, 1);
        for it in
            table.seats.with(sheets).all().filter(|it| it.saved_id().is_some_and(|id| reward.fighters.contains(&id)))
        {
            let sheet = it.sheet().and_then(|sheet| sheet.fresh(sheets).ok());
            sheet.into_iter().for_each(|sheet| lineup.add(&sheet, Fighter::default().as_seated(it), sheets));
        }
        lineup.add_groups(&reward.foes, sheets);
        lineup.in_one_game(sheets)
    }

    /// Whether there is anyone on their feet on each side.
    pub fn is_a_fight(&self) -> bool {
        [true, false].iter().all(|&side| self.standing(side).next().is_some())
    }

    fn for_table(table: &Table, round: usize) -> Self {
        Self { round, rolls_each_round: table.rolls_each_round, ..Self::default() }
    }

    fn add_seated(&mut self, it: Combatant, fighter: Fighter, readiness: Readiness, sheets: &dyn Sheets) {
        let fighter = fighter.as_seated(it);
        let sheet = match readiness {
            Readiness::Rested if it.standing() != Standing::Dead => it.sheet().and_then(|it| it.fresh(sheets).ok()),
            _ if it.standing().is_finished() => None,
            _ => it.sheet(),
        };
        sheet.into_iter().for_each(|sheet| self.add(&sheet, fighter.clone(), sheets));
    }

    fn add_groups(&mut self, groups: &[FoeGroup], sheets: &dyn Sheets) {
        for (at, group) in groups.iter().enumerate() {
            let (name, arrives) = (group.name().into(), (group.round() as usize).saturating_sub(self.round));
            let first = Fighter { name, is_foe: !group.allied, arrives, group: Some(at), ..Fighter::default() };
            let before = self.fighters.len();
            self.add(group.foe.sheet(), first, sheets);
            let added = self.fighters.split_off(before);
            self.fighters.extend(added.iter().flat_map(|first| first.times(group.count())));
        }
    }

    fn add(&mut self, sheet: &Sheet, fighter: Fighter, sheets: &dyn Sheets) {
        match sheet {
            Sheet::Woin(sheet) => self.add_woin(sheet, fighter),
            Sheet::Lucky(sheet) => _ = sheets.game(sheet.game).map(|game| self.add_lucky(sheet, game, fighter)),
        }
    }

    fn add_woin(&mut self, sheet: &Character, fighter: Fighter) {
        let mut state = State { turn: TurnSoFar::default(), ..sheet.state.clone() };
        let passing = state.take_what_passes();
        let lasting = State { conditions: state.conditions.clone(), ..State::default() };
        let build = Character { name: String::new(), state: lasting, ..sheet.clone() };
        self.add_build(build.into(), Fighter { health: sheet.health_left(), state, passing, ..fighter });
    }

    /// With no track for damage to come off, nobody can fall.
    fn add_lucky(&mut self, sheet: &lucky::Character, game: &Game, fighter: Fighter) {
        let Some(track) = game.health() else { return };
        let build = lucky::Character { name: String::new(), ..sheet.fresh_copy(game) };
        let initiative = fighter.initiative.map(|(it, tie)| (game.initiative_score(it.max(0) as usize, it, it), tie));
        self.add_build(build.into(), Fighter { health: sheet.level(track).max(1), initiative, ..fighter });
    }

    fn add_build(&mut self, build: Sheet, fighter: Fighter) {
        let at = self.builds.iter().position(|known| *known == build).unwrap_or_else(|| {
            self.builds.push(build);
            self.builds.len() - 1
        });
        self.fighters.push(Fighter { build: at, ..fighter });
    }

    fn in_one_game(mut self, sheets: &dyn Sheets) -> Self {
        let game_of = |fighter: &Fighter| self.builds[fighter.build].lucky().map(|sheet| sheet.game);
        let game = self.fighters.iter().find(|it| it.is_foe).and_then(game_of);
        self.fighters.retain(|it| game_of(it) == game);
        Self { game: game.and_then(|id| sheets.game(id)).cloned(), ..self }
    }

    /// The same, with so many in each of these groups.
    pub(super) fn with_counts(&self, groups: &[FoeGroup], counts: &[i32]) -> Self {
        let mut fighters: Vec<Fighter> = self.fighters.iter().filter(|it| it.group.is_none()).cloned().collect();
        for (at, (group, &count)) in groups.iter().zip(counts).enumerate() {
            let first = self.fighters.iter().find(|it| it.group == Some(at));
            fighters
                .extend(first.iter().flat_map(|&it| Fighter { name: group.name().into(), ..it.clone() }.times(count)));
        }
        Self { fighters, ..self.clone() }
    }

    pub(super) fn standing(&self, of_foes: bool) -> impl Iterator<Item = &Fighter> + Clone {
        self.fighters.iter().filter(move |it| it.is_foe == of_foes && it.health > 0)
    }

    fn has_on(&self, build: usize, of_foes: bool) -> bool {
        self.fighters.iter().any(|it| it.build == build && it.is_foe == of_foes)
    }

    pub(super) fn are_enemies(&self, build: usize, other: usize) -> bool {
        [true, false].into_iter().any(|foes| self.has_on(build, foes) && self.has_on(other, !foes))
    }

    pub(super) fn are_friends(&self, build: usize, other: usize) -> bool {
        [true, false].into_iter().any(|foes| self.has_on(build, foes) && self.has_on(other, foes))
    }

    /// What one fighter deals to an average enemy. `in_a_turn` is what one build deals to another.
    pub(super) fn damage_of(&self, fighter: &Fighter, in_a_turn: &dyn Fn(usize, usize) -> f64) -> f64 {
        let enemies = self.standing(!fighter.is_foe);
        enemies.clone().map(|it| in_a_turn(fighter.build, it.build)).sum::<f64>() / enemies.count().max(1) as f64
    }

    pub(super) fn damage_in_a_round(&self, of_foes: bool, in_a_turn: &dyn Fn(usize, usize) -> f64) -> f64 {
        self.standing(of_foes).map(|it| self.damage_of(it, in_a_turn)).sum()
    }
}

impl Fighter {
    fn as_seated(&self, it: Combatant) -> Self {
        let is_a_player = !self.is_foe && it.woin().map_or(it.saved_id().is_some(), |it| it.kind == Kind::Player);
        Self { name: it.title(), is_a_player, has_countdown: it.has_countdown(), ..self.clone() }
    }

    /// Numbered, as they would be at the table.
    fn times(&self, count: i32) -> Vec<Self> {
        let name = |nth| if count > 1 { format!("{} {nth}", self.name) } else { self.name.clone() };
        (1..=count).map(|nth| Self { name: name(nth), ..self.clone() }).collect()
    }
}
