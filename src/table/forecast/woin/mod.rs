//! A WOIN fight in the forecast. The resolver works out each action at each target once, as bare numbers, and the
//! fights are played with those.

mod acting;
mod aimed;
mod appraising;
mod build;
mod choosing;
mod contestant;
mod moves;
mod status;
mod turn;
mod why;

use super::fight::{Play, Rules};
use super::lineup::Lineup;
use super::pace::Turn;
use crate::woin::Character;
use aimed::{AimedMove, Sums};
use build::Build;
use contestant::Contestant;
use moves::Purpose;
use status::Statuses;

#[derive(Default)]
pub(super) struct WoinRules {
    builds: Vec<Build>,
    /// Each build's moves at each build.
    aimed: Vec<Vec<Vec<AimedMove>>>,
    /// The build, the target and the move that the study has come to.
    next: (usize, usize, usize),
    sums: Sums,
    /// What has been put on each build so far. It grows as the fights find more.
    statuses: Vec<Statuses>,
    /// The names of what works once a day on each target.
    marks: Vec<String>,
    /// Everyone as a fight begins, and in the one that is under way.
    starters: Vec<Contestant>,
    contestants: Vec<Contestant>,
}

/// What a fight reads, apart from what it changes.
struct Fight<'a, 'b> {
    builds: &'a [Build],
    aimed: &'a [Vec<Vec<AimedMove>>],
    statuses: &'a mut [Statuses],
    all: &'a mut [Contestant],
    play: &'a mut Play<'b>,
}

impl WoinRules {
    fn study_a_move(&mut self, lineup: &Lineup) -> bool {
        let (user, target, nth) = self.next;
        let Some(build) = self.builds.get(user) else { return false };
        let Some(at) = self.builds.get(target) else {
            self.next = (user + 1, 0, 0);
            return true;
        };
        let Some(of) = build.moves.get(nth) else {
            self.next = (user, target + 1, 0);
            return true;
        };
        let is_for_them = match of.purpose {
            Purpose::Harm | Purpose::Answer => lineup.are_enemies(user, target),
            Purpose::Heal | Purpose::FirstAid if of.is_for_others => lineup.are_friends(user, target),
            _ => user == target,
        };
        let aimed = is_for_them.then(|| AimedMove::of(nth, build, at, &mut self.sums, &mut self.marks)).flatten();
        self.aimed[user][target].extend(aimed);
        self.next.2 += 1;
        true
    }
}

impl Rules for WoinRules {
    fn study(&mut self, lineup: &Lineup) -> bool {
        let Some(sheet) = lineup.builds.get(self.builds.len()) else { return self.study_a_move(lineup) };
        self.builds.push(Build::of(sheet.woin().cloned().unwrap_or_else(Character::new)));
        self.aimed.push(lineup.builds.iter().map(|_| Vec::new()).collect());
        self.statuses.push(Statuses::default());
        true
    }

    fn seat(&mut self, lineup: &Lineup) {
        let start = |fighter| Contestant::of(fighter, &self.builds, &mut self.statuses, &self.marks);
        self.starters = lineup.fighters.iter().map(start).collect();
        self.appraise(lineup);
    }

    fn begin_a_fight(&mut self) {
        self.contestants.clone_from(&self.starters);
    }

    fn take_turn(&mut self, turn: Turn, play: &mut Play) -> bool {
        let Self { builds, aimed, statuses, contestants: all, .. } = self;
        Fight { builds, aimed, statuses, all, play }.take_turn(turn)
    }

    fn stands(&self, fighter: usize) -> bool {
        self.contestants[fighter].stands()
    }

    fn has_dropped(&self, fighter: usize) -> bool {
        self.contestants[fighter].has_dropped
    }

    fn why(&self, lineup: &Lineup) -> String {
        self.what_decides_it(lineup)
    }
}

impl<'a> Fight<'a, '_> {
    fn build_of(&self, fighter: usize) -> &'a Build {
        &self.builds[self.all[fighter].build]
    }

    fn moves_at(&self, user: usize, target: usize) -> &'a [AimedMove] {
        &self.aimed[self.all[user].build][self.all[target].build]
    }

    fn friends_of(&self, fighter: usize) -> impl Iterator<Item = usize> + Clone {
        self.play.side(self.play.fighters[fighter].is_foe)
    }

    /// Those who are on their feet.
    fn enemies_of(&self, fighter: usize) -> impl Iterator<Item = usize> + Clone {
        self.play.side(!self.play.fighters[fighter].is_foe).filter(|&at| self.all[at].stands())
    }
}
