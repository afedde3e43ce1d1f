//! The ranks of a set of dice, and their chances.

use crate::basics::Refusal;
use crate::dice::{Chance, Pool, Term};

pub fn rank_letter(rank: i32) -> char {
    char::from(b'A' + rank.clamp(0, 25) as u8)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rank {
    pub totals: Vec<i32>,
    /// How many throws give this rank or a better one.
    ways_so_far: i32,
}

/// Totals ranked by their distance from the median. Rank 0 is A.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scale {
    pub sides: Vec<i32>,
    pub ranks: Vec<Rank>,
    /// The last rank that passes.
    pub pass_line: i32,
}

impl Scale {
    pub fn new(sides: &[i32], upside_down: bool) -> Self {
        let mut scale = Self { sides: sides.to_vec(), ..Self::default() };
        let (lowest, highest) = (sides.len() as i32, sides.iter().sum::<i32>());
        // From the extremes inward, which is the upside-down order.
        let pair = |step: i32| {
            if lowest + step == highest - step { vec![lowest + step] } else { vec![lowest + step, highest - step] }
        };
        let mut totals: Vec<Vec<i32>> = (0..=(highest - lowest) / 2).map(pair).collect();
        if !upside_down {
            totals.reverse();
        }
        let sums: Vec<i32> = scale.throws().map(|faces| faces.iter().sum()).collect();
        let mut ways_so_far = 0;
        for totals in totals {
            ways_so_far += sums.iter().filter(|sum| totals.contains(sum)).count() as i32;
            scale.ranks.push(Rank { totals, ways_so_far });
        }
        let from_half = |rank: &i32| (2 * scale.ranks[*rank as usize].ways_so_far - ways_so_far).abs();
        scale.pass_line = (0..=scale.last_rank()).min_by_key(from_half).unwrap_or(0);
        scale
    }

    pub fn last_rank(&self) -> i32 {
        (self.ranks.len() as i32 - 1).max(0)
    }

    pub fn ways(&self) -> i32 {
        self.sides.iter().product()
    }

    pub(crate) fn pool(&self) -> Result<Pool, Refusal> {
        let mut alike = self.sides.chunk_by(i32::eq);
        alike.try_fold(Pool::default(), |pool, dice| pool.with(Term::plain(dice.len() as i32, dice[0])))
    }

    /// Every way that the dice can fall.
    pub fn throws(&self) -> impl Iterator<Item = Vec<i32>> + '_ {
        (0..self.ways()).map(|mut index| {
            let next_face = |sides: &i32| {
                let face = index % sides + 1;
                index /= sides;
                face
            };
            self.sides.iter().map(next_face).collect()
        })
    }

    pub fn rank_of(&self, total: i32) -> Option<i32> {
        self.ranks.iter().position(|rank| rank.totals.contains(&total)).map(|rank| rank as i32)
    }

    /// Twice the distance, so that a median of 10.5 stays whole.
    pub fn distance_from_median(&self, total: i32) -> i32 {
        (2 * total - self.sides.len() as i32 - self.sides.iter().sum::<i32>()).abs()
    }

    /// The median, or the two totals beside it.
    pub fn medians(&self) -> Vec<i32> {
        let both_ends = self.sides.len() as i32 + self.sides.iter().sum::<i32>();
        (both_ends / 2..=(both_ends + 1) / 2).collect()
    }

    fn ways_up_to(&self, rank: i32) -> i32 {
        let rank = usize::try_from(rank.min(self.last_rank())).ok();
        rank.and_then(|rank| self.ranks.get(rank)).map_or(0, |rank| rank.ways_so_far)
    }

    pub(crate) fn share(&self, ways: i32) -> Chance {
        Chance::weighing(ways.into(), (self.ways() - ways).into())
    }

    /// Of rolling this rank or a better one.
    pub fn cumulative(&self, rank: i32) -> Chance {
        self.share(self.ways_up_to(rank))
    }

    pub fn chance_of(&self, rank: i32) -> Chance {
        self.share(self.ways_up_to(rank) - self.ways_up_to(rank - 1))
    }

    pub fn passes(&self, rolled_rank: i32, shift: i32) -> bool {
        rolled_rank - shift <= self.pass_line
    }

    /// The worst rank that this shift lets pass, if any does.
    pub fn last_to_pass(&self, shift: i32) -> Option<i32> {
        (0..=self.last_rank()).rfind(|&rank| self.passes(rank, shift))
    }

    /// With no Lucky Number.
    pub fn pass_chance(&self, shift: i32) -> Chance {
        self.cumulative(self.pass_line + shift)
    }

    /// One throw as it would be typed, such as "4 3".
    pub(crate) fn example(&self) -> String {
        let faces = self.sides.iter().zip([4, 3, 2]).map(|(&sides, face)| face.min(sides).to_string());
        faces.collect::<Vec<_>>().join(" ")
    }

    /// Such as "2d6" or "d6 + d8".
    pub fn dice_name(&self) -> String {
        match self.sides.first() {
            Some(first) if self.sides.iter().all(|sides| sides == first) => format!("{}d{first}", self.sides.len()),
            _ => self.sides.iter().map(|sides| format!("d{sides}")).collect::<Vec<_>>().join(" + "),
        }
    }
}
