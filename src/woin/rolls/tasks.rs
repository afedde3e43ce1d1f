//! Checks that take several people or several rolls.

use crate::dice::{Chance, Distribution, Odds, Opposed, Roll};

/// At least half of the group.
pub fn group_needs(members: usize) -> usize {
    members.div_ceil(2)
}

pub fn group_chance(members: &[Chance]) -> Chance {
    Chance::at_least(group_needs(members.len()), members)
}

/// Against one roll for them all, which each must exceed.
pub fn group_chance_to_beat(members: &[Distribution], opponent: &Distribution) -> Chance {
    let (mut yes, mut no) = (0.0, 0.0);
    for (total, weight) in opponent.totals() {
        let chance = group_chance(&members.iter().map(|it| it.at_least(total + 1)).collect::<Vec<_>>());
        yes += chance.weigh(weight);
        no += chance.opposite().weigh(weight);
    }
    Chance::weighing(yes, no)
}

/// Successes against failures in an extended task, or one side's wins against the other's in a contest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub ours: i32,
    pub theirs: i32,
}

impl Progress {
    pub fn count_check(&mut self, roll: &Roll, target: i32) {
        if roll.total >= target { self.ours += worth(roll) } else { self.theirs += 1 }
    }

    pub fn count_opposed(&mut self, ours: &Roll, theirs: &Roll) {
        if ours.total > theirs.total {
            self.ours += worth(ours);
        } else if theirs.total > ours.total {
            self.theirs += worth(theirs);
        }
    }

    /// Whether our side won, once either has reached `needed`. If that is lowered until both have, the leader has won.
    pub fn won(self, needed: i32) -> Option<bool> {
        (self.ours.max(self.theirs) >= self.to_win(needed)).then_some(self.ours > self.theirs)
    }

    /// Two who are level play on.
    fn to_win(self, needed: i32) -> i32 {
        if self.ours == self.theirs { needed.max(self.ours + 1) } else { needed }
    }
}

fn worth(roll: &Roll) -> i32 {
    if roll.three_sixes { 2 } else { 1 }
}

/// `rounds` are the odds of the next check and of each one after it: Luck helps only the next.
pub fn extended_task_chance(rounds: [&Odds; 2], so_far: Progress, needed: i32) -> Chance {
    let moves = |odds: &Odds| {
        let critical = odds.critical.unwrap_or_default();
        [without(odds.success, critical), critical, odds.success.opposite(), Chance::NEVER, Chance::NEVER]
    };
    race(rounds.map(moves), so_far, needed)
}

pub fn contest_chance(rounds: [&Opposed; 2], so_far: Progress, needed: i32) -> Chance {
    let moves = |odds: &Opposed| {
        let Opposed { win, tie, loss, win_with_sixes, loss_to_sixes } = *odds;
        [without(win, win_with_sixes), win_with_sixes, without(loss, loss_to_sixes), loss_to_sixes, tie]
    };
    race(rounds.map(moves), so_far, needed)
}

fn without(whole: Chance, part: Chance) -> Chance {
    Chance::new(whole.get() - part.get(), whole > Chance::NEVER, whole < Chance::ALWAYS || part > Chance::NEVER)
}

/// The points that each of a round's five outcomes gives the two sides.
const MOVES: [(usize, usize); 5] = [(1, 0), (2, 0), (0, 1), (0, 2), (0, 0)];

fn race([next, later]: [[Chance; 5]; 2], so_far: Progress, needed: i32) -> Chance {
    if let Some(won) = so_far.won(needed) {
        return if won { Chance::ALWAYS } else { Chance::NEVER };
    }
    let needed = so_far.to_win(needed);
    let (we_need, they_need) = ((needed - so_far.ours) as usize, (needed - so_far.theirs) as usize);
    let mut from = vec![vec![Chance::NEVER; they_need + 1]; we_need + 1];
    from[0].fill(Chance::ALWAYS);
    let step = |from: &[Vec<Chance>], round: &[Chance], ours: usize, theirs: usize| {
        let (mut yes, mut no) = (0.0, 0.0);
        for (chance, (we_gain, they_gain)) in round.iter().zip(MOVES) {
            let after = from[ours.saturating_sub(we_gain)][theirs.saturating_sub(they_gain)];
            yes += chance.weigh(after.get());
            no += chance.weigh(after.opposite().get());
        }
        Chance::weighing(yes, no)
    };
    for ours in 1..=we_need {
        for theirs in 1..=they_need {
            // A later tie changes nothing, so it drops out of the weighing.
            from[ours][theirs] = step(&from, &later[..4], ours, theirs);
        }
    }
    step(&from, &next, we_need, they_need)
}
