use super::sixes::{FewSixes, can_show_three};
use super::{Chance, Distribution, Pool, Term};

const MOST_BARS: i32 = 48;

/// One column of a chart of totals.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub from: i32,
    pub to: i32,
    pub chance: f64,
    pub reaches_target: bool,
}

/// All that can be said about a pool before it is rolled. With no target, every roll counts as reaching it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    pub success: Chance,
    /// Success with three or more sixes. `None` unless every die is a d6.
    pub critical: Option<Chance>,
    /// Success, or three or more sixes whatever the total.
    pub success_or_sixes: Chance,
    pub mean: f64,
    pub bars: Vec<Bar>,
}

impl Odds {
    pub fn of(pool: &Pool, target: Option<i32>) -> Self {
        let reach = 3.5 * pool.deviation();
        let first = pool.lowest().max((pool.mean() - reach) as i32);
        let last = pool.highest().unwrap_or(i32::MAX).min((pool.mean() + reach).ceil() as i32);
        let width = (last - first) / MOST_BARS + 1;
        let target = target.unwrap_or(pool.lowest());
        let totals = Distribution::below(pool, target.max(last + width).min(pool.far_total()));
        let success = totals.at_least(target);

        // Columns line up with the target, so that none holds both successes and failures.
        let start = first - (first - target).rem_euclid(width);
        let bar = |from: i32| Bar {
            from,
            to: from + width - 1,
            chance: (from..from + width).map(|total| totals.exactly(total)).sum(),
            reaches_target: from >= target,
        };
        let bars = (start..=last).step_by(width as usize).map(bar).collect();

        let mut odds = Self { success, critical: None, success_or_sixes: success, mean: pool.mean(), bars };
        if can_show_three(pool) {
            let (fails, succeeds) = FewSixes::of(pool).split(target);
            odds.critical = Some(Chance::new(success.get() - succeeds, success > Chance::NEVER, true));
            odds.success_or_sixes = Chance::new(1.0 - fails, true, success < Chance::ALWAYS);
        } else if pool.is_all_d6() {
            odds.critical = Some(Chance::NEVER);
        }
        odds
    }
}

/// The chance of reaching each target, from one distribution.
pub fn chances_to_reach(pool: &Pool, targets: &[i32]) -> Vec<Chance> {
    let totals = Distribution::below(pool, targets.iter().copied().max().unwrap_or(0));
    targets.iter().map(|&target| totals.at_least(target)).collect()
}

/// Two pools of d6 against each other, from the first one's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opposed {
    pub win: Chance,
    pub tie: Chance,
    pub loss: Chance,
    pub win_with_sixes: Chance,
    pub loss_to_sixes: Chance,
}

impl Opposed {
    pub fn of(ours: &Pool, theirs: &Pool) -> Self {
        let (our_totals, their_totals) = (Distribution::whole(ours), Distribution::whole(theirs));
        let reaches = |pool: &Pool, total: i32| pool.highest().is_none_or(|top| top >= total);
        let beats = |pool: &Pool, totals: &Distribution, other: &Pool, other_totals: &Distribution| {
            let weight = |(total, chance): (i32, f64)| chance * other_totals.under(total);
            let possible = reaches(pool, other.lowest() + 1);
            let win = Chance::new(totals.totals().map(weight).sum(), possible, reaches(other, pool.lowest()));
            let plain_win: f64 = FewSixes::of(pool).totals().map(weight).sum();
            (win, Chance::new(win.get() - plain_win, possible && can_show_three(pool), true))
        };
        let (win, win_with_sixes) = beats(ours, &our_totals, theirs, &their_totals);
        let (loss, loss_to_sixes) = beats(theirs, &their_totals, ours, &our_totals);
        let tie = Chance::new(
            our_totals.totals().map(|(total, chance)| chance * their_totals.exactly(total)).sum(),
            reaches(ours, theirs.lowest()) && reaches(theirs, ours.lowest()),
            win > Chance::NEVER || loss > Chance::NEVER,
        );
        Self { win, tie, loss, win_with_sixes, loss_to_sixes }
    }
}

/// `None` unless the pool is all d6, and has room for another.
pub fn chance_with_one_more_exploding(pool: &Pool, target: i32) -> Option<Chance> {
    let more = pool.clone().with(Term::exploding(1, 6)).ok().filter(Pool::is_all_d6)?;
    Some(Distribution::below(&more, target).at_least(target))
}
