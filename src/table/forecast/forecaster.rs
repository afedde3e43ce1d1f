//! Works towards a forecast in small steps, so that a screen can go on answering taps.

use rand::SeedableRng;

use super::fight::{Play, Rules};
use super::lineup::Lineup;
use super::lucky::LuckyRules;
use super::outlook::{Forecast, Results, Score};
use super::pace::Pace;
use super::tactic::{LUCKY_NUMBER_LEAVES_OUT, Tactic, WOIN_LEAVES_OUT};
use super::woin::WoinRules;
use crate::basics::Choice;
use crate::dice::Generator;

/// How many fights a forecast plays under each tactic.
pub const FIGHTS: u32 = 800;

/// Enough for a first figure.
pub(super) const FEW_FIGHTS: u32 = 100;

/// Where fights take more turns than this, fewer are played.
const TURNS_A_FIGHT: u32 = 100;

pub struct Forecaster {
    pub(super) lineup: Lineup,
    rules: Box<dyn Rules>,
    paces: Vec<Pace>,
    is_seated: bool,
    wanted: u32,
    seed: u64,
    /// For each tactic. Each has dice of its own, so that one can be played without the others.
    runs: Vec<(Generator, Score)>,
    story: Vec<String>,
}

impl Forecaster {
    /// The same lineup and seed give the same forecast.
    pub fn new(lineup: Lineup, fights: u32, seed: u64) -> Self {
        let rules: Box<dyn Rules> =
            if lineup.game.is_some() { Box::<LuckyRules>::default() } else { Box::<WoinRules>::default() };
        let (paces, runs, story) = Default::default();
        Self { lineup, rules, paces, is_seated: false, wanted: fights.max(1), seed, runs, story }
    }

    /// A little study, or one fight. The last step gives the forecast.
    pub fn step(&mut self) -> Option<Forecast> {
        if self.get_ready() {
            let open = Tactic::ALL.iter().copied().filter(|&it| !self.has_played_out(it));
            match open.min_by_key(|&it| self.fights_under(it)) {
                Some(tactic) => self.fight(tactic),
                None => return Some(self.forecast()),
            }
        }
        None
    }

    /// All the steps at once.
    pub fn finish(mut self) -> Forecast {
        std::iter::repeat_with(|| self.step()).flatten().next().unwrap_or_default()
    }

    /// A rough one, as soon as there have been enough fights for it.
    pub fn so_far(&self) -> Option<Forecast> {
        let is_enough = |&tactic: &Tactic| self.fights_under(tactic) >= FEW_FIGHTS;
        (self.is_seated && Tactic::ALL.iter().all(is_enough)).then(|| self.forecast())
    }

    /// Takes a step towards the first fight, or says that none is needed.
    pub(super) fn get_ready(&mut self) -> bool {
        if self.is_seated {
            return true;
        }
        if let Some(build) = self.lineup.builds.get(self.paces.len()) {
            self.paces.push(Pace::of(build, self.lineup.game.as_ref()));
        } else if !self.rules.study(&self.lineup) {
            self.rules.seat(&self.lineup);
            let run = |nth: usize| {
                (Generator::seed_from_u64(self.seed << 2 | nth as u64), Score::new(self.lineup.fighters.len()))
            };
            (self.runs, self.is_seated) = ((0..Tactic::ALL.len()).map(run).collect(), true);
        }
        false
    }

    /// Starts again with other numbers of the same builds, whose study is kept.
    pub(super) fn restart(&mut self, lineup: Lineup) {
        (self.lineup, self.is_seated) = (lineup, false);
    }

    pub(super) fn fights_under(&self, tactic: Tactic) -> u32 {
        self.runs[tactic.index()].1.fights
    }

    pub(super) fn has_played_out(&self, tactic: Tactic) -> bool {
        let score = &self.runs[tactic.index()].1;
        score.fights >= self.wanted || (score.fights >= FEW_FIGHTS && score.turns / TURNS_A_FIGHT >= self.wanted)
    }

    pub(super) fn fight(&mut self, tactic: Tactic) {
        let (lineup, (rng, score)) = (&self.lineup, &mut self.runs[tactic.index()]);
        let story = (tactic == Tactic::Sensible && score.fights == 0).then(Vec::new);
        let mut play = Play { fighters: &lineup.fighters, party_tactic: tactic, rng, round: 0, turns_taken: 0, story };
        let won = play.run(lineup, &self.paces, &mut *self.rules);
        score.add(won.map(|won| (play.round, won)), &lineup.fighters, &*self.rules);
        score.turns += play.turns_taken;
        if let Some(story) = play.story {
            self.story = story;
        }
    }

    pub(super) fn results(&self, tactic: Tactic) -> Results {
        let how = tactic.in_words(self.lineup.game.is_some());
        Results { tactic, how, ..self.runs[tactic.index()].1.results(&self.lineup.fighters) }
    }

    fn forecast(&self) -> Forecast {
        Forecast {
            by_tactic: Tactic::ALL.iter().map(|&tactic| self.results(tactic)).collect(),
            why: self.rules.why(&self.lineup),
            assumes: if self.lineup.game.is_some() { LUCKY_NUMBER_LEAVES_OUT } else { WOIN_LEAVES_OUT },
            story: self.story.clone(),
        }
    }
}
