use super::Pool;

/// For a pool of d6: the chance of each total together with fewer than three sixes. Those rolls
/// are finitely many even when dice explode, and "three or more" is whatever they leave.
pub struct FewSixes {
    modifier: i32,
    chances: Vec<f64>,
}

impl FewSixes {
    pub fn of(pool: &Pool) -> Self {
        let length = 5 * pool.dice() as usize + 13;
        let mut by_sixes = [vec![0.0; length], vec![0.0; length], vec![0.0; length]];
        by_sixes[0][0] = 1.0;
        for term in pool.terms() {
            for _ in 0..term.count {
                let old = by_sixes.clone();
                for sixes in 0..3 {
                    for total in 0..length {
                        let after_face = |face: usize| old[sixes][total - face] * term.chance_of(face as i32);
                        let low_face: f64 = (1..=total.min(5)).map(after_face).sum();
                        // After a six, an exploding die is still to be thrown; a plain one is done.
                        let after_six = if term.explodes { &by_sixes } else { &old };
                        let six = if sixes > 0 && total >= 6 { after_six[sixes - 1][total - 6] } else { 0.0 };
                        by_sixes[sixes][total] = low_face + six * term.chance_of(6);
                    }
                }
            }
        }
        let chances = (0..length).map(|total| by_sixes.iter().map(|row| row[total]).sum()).collect();
        Self { modifier: pool.modifier(), chances }
    }

    pub fn totals(&self) -> impl Iterator<Item = (i32, f64)> + '_ {
        (self.modifier..).zip(self.chances.iter().copied())
    }

    /// The weight of totals below the target, and of those at or above it.
    pub fn split(&self, target: i32) -> (f64, f64) {
        let index = usize::try_from(target.saturating_sub(self.modifier)).unwrap_or(0);
        let (below, reaching) = self.chances.split_at(index.min(self.chances.len()));
        (below.iter().sum(), reaching.iter().sum())
    }
}

pub fn can_show_three(pool: &Pool) -> bool {
    pool.is_all_d6() && (pool.explodes() || pool.dice() >= 3)
}
