//! Making up encounters that are as hard as is wanted, for one party.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::lineup::{Lineup, Readiness};
use super::sizing::{SizedFoes, Sizer};
use crate::dice::Generator;
use crate::table::combatants::{Originals, Sheets};
use crate::table::encounters::{BestiaryFilter, Encounter};
use crate::table::play::Table;
use crate::woin::pack::Content;
use crate::woin::{Character, Difficulty, Stat};

const WANTED: usize = 3;
const MOST_TRIED: usize = 14;

/// More than this for each of the party would be a chore to run.
const MOST_FOES_EACH: i32 = 2;

/// Foes are drawn from this far below the party's dice pool to this far above it.
const POOLS: std::ops::RangeInclusive<i32> = -2..=2;

/// Tries one idea after another, in small steps.
pub struct Suggester {
    ideas: Vec<Sizer>,
    pub found: Vec<SizedFoes>,
}

/// What is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wish {
    pub difficulty: Difficulty,
    pub filter: BestiaryFilter,
    pub readiness: Readiness,
    /// Another gives other ideas.
    pub seed: u64,
}

/// By a word of their names, as a Bandit Lord is to a Bandit.
fn leads(leader: &Character, follower: &Character) -> bool {
    let is_shared = |word: &str| word.len() > 3 && follower.name.split(' ').next() == Some(word);
    leader.stat(Stat::MaxDicePool) > follower.stat(Stat::MaxDicePool) && leader.name.split(' ').take(1).any(is_shared)
}

impl Suggester {
    pub fn new(wish: &Wish, content: &Content, table: &Table, sheets: &dyn Sheets) -> Self {
        let party = table.seats.with(sheets).all().filter(|it| it.stays() && !it.sitting_out);
        let pools: Vec<i32> = party.filter_map(|it| Some(it.woin()?.stat(Stat::MaxDicePool))).collect();
        let (members, rng) = (pools.len() as i32, &mut Generator::seed_from_u64(wish.seed));
        let usual = pools.iter().sum::<i32>() / members.max(1);

        let suited = content.creatures().filter(|it| members > 0 && wish.filter.admits(it.era, it.group.trim()));
        let mut all: Vec<&Character> = suited.map(|it| &it.sheet).collect();
        all.retain(|it| POOLS.contains(&(it.stat(Stat::MaxDicePool) - usual)));
        all.shuffle(rng);

        let idea = |(nth, follower): (usize, &&Character)| {
            let leader = all.iter().find(|leader| nth % 2 == 0 && leads(leader, follower));
            let (mut encounter, originals) = (Encounter::default(), &mut Originals::default());
            for sheet in leader.into_iter().chain(std::iter::repeat_n(follower, 6)) {
                // Seven are well within an encounter's limit.
                let _ = encounter.add(originals.copy_of(sheet.fresh_copy().into()), false);
            }
            let lineup = Lineup::against(&encounter, wish.readiness, table, sheets);
            Sizer::new(lineup, encounter, wish.difficulty, MOST_FOES_EACH * members + 2)
        };
        Self { ideas: all.iter().take(MOST_TRIED).enumerate().map(idea).collect(), found: Vec::new() }
    }

    /// `false` once it has found enough, or has no ideas left.
    pub fn step(&mut self) -> bool {
        let Some(idea) = self.ideas.last_mut().filter(|_| self.found.len() < WANTED) else { return false };
        if let Some(sized) = idea.step() {
            self.ideas.pop();
            self.found.extend(sized.is_as_wanted.then_some(sized));
        }
        true
    }
}
