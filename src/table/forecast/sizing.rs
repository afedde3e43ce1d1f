//! Finding the numbers of some foes that make a fight as hard as is wanted.

use super::forecaster::{FEW_FIGHTS, FIGHTS, Forecaster};
use super::lineup::Lineup;
use super::outlook::Results;
use super::tactic::Tactic;
use crate::table::encounters::Encounter;
use crate::woin::Difficulty;

/// Where one more of the usual kind is too much, this many more of another are tried.
const MOST_MAKEWEIGHTS: i32 = 3;

/// How many there are in each group.
type Counts = Vec<i32>;

/// The encounter with its new numbers, and how a party that plays sensibly does against it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SizedFoes {
    pub encounter: Encounter,
    pub results: Results,
    /// Otherwise no numbers are as hard as was wanted, and these are the nearest.
    pub is_as_wanted: bool,
}

/// Works in small steps, as a [`Forecaster`] does. Allies keep their numbers, and no group is left out.
pub struct Sizer {
    forecaster: Forecaster,
    encounter: Encounter,
    wanted: Difficulty,
    most_foes: i32,
    trying: Option<Counts>,
    tried: Vec<(Counts, Results)>,
}

impl Sizer {
    /// `lineup` is the party against this encounter.
    pub fn new(lineup: Lineup, encounter: Encounter, wanted: Difficulty, most_foes: i32) -> Self {
        let forecaster = Forecaster::new(lineup, FIGHTS, 0);
        let most_foes = most_foes.min(encounter.room_for_foes());
        Self { forecaster, encounter, wanted, most_foes, trying: None, tried: Vec::new() }
    }

    pub fn step(&mut self) -> Option<SizedFoes> {
        match self.trying.is_none().then(|| self.search()) {
            Some(Ok(counts)) => return Some(self.sized(&counts)),
            Some(Err(untried)) => {
                self.forecaster.restart(self.forecaster.lineup.with_counts(&self.encounter.groups, &untried));
                self.trying = Some(untried);
            }
            None => self.go_on_trying(),
        }
        None
    }

    /// All the steps at once.
    pub fn finish(mut self) -> SizedFoes {
        std::iter::repeat_with(|| self.step()).flatten().next().unwrap_or_default()
    }

    /// Numbers that look right are played out in full, so that the forecast which is then shown agrees.
    fn go_on_trying(&mut self) {
        if !self.forecaster.get_ready() {
            return;
        }
        self.forecaster.fight(Tactic::Sensible);
        let is_played_out = self.forecaster.has_played_out(Tactic::Sensible);
        if is_played_out || self.forecaster.fights_under(Tactic::Sensible) == 2 * FEW_FIGHTS {
            let results = self.forecaster.results(Tactic::Sensible);
            if is_played_out || results.difficulty() != Some(self.wanted) {
                self.tried.extend(self.trying.take().map(|counts| (counts, results)));
            }
        }
    }

    fn results_of(&self, counts: &Counts) -> Result<&Results, Counts> {
        self.tried.iter().find(|(known, _)| known == counts).map(|(_, results)| results).ok_or_else(|| counts.clone())
    }

    /// A stalemate is no win.
    fn difficulty_of(&self, counts: &Counts) -> Result<Difficulty, Counts> {
        Ok(self.results_of(counts)?.difficulty().unwrap_or(Difficulty::ExtremelyHard))
    }

    fn hostile_groups(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.encounter.groups.len()).filter(|&at| !self.encounter.groups[at].allied)
    }

    /// So many foes, as nearly as can be in the proportions that were chosen.
    fn in_proportion(&self, foes: i32) -> Counts {
        let groups = &self.encounter.groups;
        let mut counts: Counts = groups.iter().map(|it| if it.allied { it.count() } else { 1 }).collect();
        for _ in self.hostile_groups().count() as i32..foes {
            let share = |at: &usize| 1000 * (counts[*at] + 1) / groups[*at].count();
            self.hostile_groups().min_by_key(share).into_iter().for_each(|at| counts[at] += 1);
        }
        counts
    }

    /// The answer, or else the numbers that must be tried before the search can go further.
    fn search(&self) -> Result<Counts, Counts> {
        let fewest = self.hostile_groups().count() as i32;
        let (mut too_few, mut enough) = (fewest - 1, fewest);
        while self.difficulty_of(&self.in_proportion(enough))? < self.wanted {
            if enough >= self.most_foes {
                return Ok(self.in_proportion(enough));
            }
            (too_few, enough) = (enough, (2 * enough).clamp(enough + 1, self.most_foes));
        }
        while enough - too_few > 1 {
            let middle = too_few.midpoint(enough);
            let is_enough = self.difficulty_of(&self.in_proportion(middle))? >= self.wanted;
            (too_few, enough) = if is_enough { (too_few, middle) } else { (middle, enough) };
        }
        if too_few < fewest || self.difficulty_of(&self.in_proportion(enough))? == self.wanted {
            return Ok(self.in_proportion(enough));
        }
        self.make_up_the_weight(too_few)
    }

    /// With no way to do it, the party gets the easier fight.
    fn make_up_the_weight(&self, too_few: i32) -> Result<Counts, Counts> {
        for group in self.hostile_groups() {
            let mut counts = self.in_proportion(too_few);
            for _ in 0..MOST_MAKEWEIGHTS.min(self.most_foes - too_few) {
                counts[group] += 1;
                match self.difficulty_of(&counts)? {
                    difficulty if difficulty == self.wanted => return Ok(counts),
                    difficulty if difficulty > self.wanted => break,
                    _ => {}
                }
            }
        }
        Ok(self.in_proportion(too_few))
    }

    fn sized(&self, counts: &Counts) -> SizedFoes {
        let results = self.results_of(counts).cloned().unwrap_or_default();
        let is_as_wanted = results.difficulty() == Some(self.wanted);
        SizedFoes { encounter: self.encounter.with_counts(counts), results, is_as_wanted }
    }
}
