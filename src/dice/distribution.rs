use super::{Chance, Pool, Term};

/// The exact chance of each total below a horizon. Only finitely many ways lead to those totals,
/// so explosions need no cut-off: whatever is left over lies at or above the horizon.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    lowest: i32,
    highest: Option<i32>,
    chances: Vec<f64>,
}

impl Distribution {
    pub fn below(pool: &Pool, horizon: i32) -> Self {
        let (lowest, highest) = (pool.lowest(), pool.highest());
        let end = highest.map_or(horizon, |top| horizon.min(top + 1));
        let room = usize::try_from(end.saturating_sub(lowest)).unwrap_or(0).max(1);
        let mut chances = vec![1.0];
        let mut spare = Vec::new();
        // Plain dice first: they keep the list short for longest.
        for explodes in [false, true] {
            for term in pool.terms().iter().filter(|term| term.explodes == explodes) {
                for _ in 0..term.count {
                    add_die(&chances, term, room, &mut spare);
                    std::mem::swap(&mut chances, &mut spare);
                }
            }
        }
        Self { lowest, highest, chances }
    }

    pub fn whole(pool: &Pool) -> Self {
        Self::below(pool, pool.far_total())
    }

    pub fn exactly(&self, total: i32) -> f64 {
        usize::try_from(total - self.lowest).ok().and_then(|index| self.chances.get(index)).copied().unwrap_or(0.0)
    }

    pub fn under(&self, total: i32) -> f64 {
        let count = usize::try_from(total.saturating_sub(self.lowest)).unwrap_or(0);
        self.chances[..count.min(self.chances.len())].iter().sum()
    }

    /// Exact for any target up to the horizon.
    pub fn at_least(&self, target: i32) -> Chance {
        Chance::new(1.0 - self.under(target), self.highest.is_none_or(|top| top >= target), self.lowest < target)
    }

    pub fn totals(&self) -> impl Iterator<Item = (i32, f64)> + '_ {
        (self.lowest..).zip(self.chances.iter().copied())
    }
}

/// Adds a die with a sliding window, so the cost does not grow with its sides. Index 0 is the lowest total.
fn add_die(old: &[f64], term: &Term, room: usize, new: &mut Vec<f64>) {
    let (sides, explodes, rerolls) = (term.sides as usize, term.explodes, term.rerolls as usize);
    let length = if explodes { room } else { room.min(old.len() + sides - 1) };
    let final_faces = if explodes { sides - 1 } else { sides };
    let share = term.chance_of(term.sides);
    new.clear();
    new.resize(length, 0.0);
    let new = new.as_mut_slice();
    let mut window = 0.0;
    let mut index = 0;
    while index < length {
        if index < old.len() {
            window += old[index];
        }
        if index >= final_faces && index - final_faces < old.len() {
            window -= old[index - final_faces];
        }
        let again = if explodes && index >= sides { new[index - sides] } else { 0.0 };
        let mut chance = (window + again) * share;
        if rerolls > 0 {
            // The faces that are rerolled come up only on the second throw.
            let low_faces = (0..rerolls.min(index + 1)).filter_map(|face| old.get(index - face));
            chance -= low_faces.sum::<f64>() / sides as f64;
        }
        // Rounding can leave a hair below zero, and subnormal numbers are very slow.
        new[index] = if chance > 1e-300 { chance } else { 0.0 };
        index += 1;
    }
}
