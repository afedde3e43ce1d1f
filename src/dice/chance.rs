use std::fmt;

/// A probability in which exactly 0 and exactly 1 are kept for the impossible and the certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Chance(f64);

impl Chance {
    pub const NEVER: Self = Self(0.0);
    pub const ALWAYS: Self = Self(1.0);
    const SLIVER: f64 = 1e-15;

    /// `value` may have been rounded to 0 or 1, so the caller says what is really possible.
    pub fn new(value: f64, can_happen: bool, can_fail: bool) -> Self {
        match (can_happen, can_fail) {
            (false, _) => Self::NEVER,
            (true, false) => Self::ALWAYS,
            (true, true) => Self(value.clamp(Self::SLIVER, 1.0 - Self::SLIVER)),
        }
    }

    /// From the weights for and against, each a sum of [`Chance::weigh`]ed terms.
    pub fn weighing(yes: f64, no: f64) -> Self {
        Self::new(yes / (yes + no), yes > 0.0, no > 0.0)
    }

    /// `weight` times this chance, never underflowing to an "impossible" zero.
    pub fn weigh(self, weight: f64) -> f64 {
        if self.0 > 0.0 && weight > 0.0 { (self.0 * weight).max(f64::MIN_POSITIVE) } else { 0.0 }
    }

    pub fn get(self) -> f64 {
        self.0
    }

    pub fn opposite(self) -> Self {
        Self::new(1.0 - self.0, self.0 < 1.0, self.0 > 0.0)
    }

    pub fn and(self, other: Self) -> Self {
        Self::new(self.0 * other.0, self.0 > 0.0 && other.0 > 0.0, self.0 < 1.0 || other.0 < 1.0)
    }

    /// That at least `needed` of these independent tries come off.
    pub fn at_least(needed: usize, tries: &[Self]) -> Self {
        let mut by_count = vec![1.0];
        for chance in tries {
            let mut next = vec![0.0; by_count.len() + 1];
            for (count, &weight) in by_count.iter().enumerate() {
                next[count] += chance.opposite().weigh(weight);
                next[count + 1] += chance.weigh(weight);
            }
            by_count = next;
        }
        let (too_few, enough) = by_count.split_at(needed.min(by_count.len()));
        Self::weighing(enough.iter().sum(), too_few.iter().sum())
    }
}

/// A percentage to one decimal.
impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // The nudge makes exact halves, such as 6.25%, round up whatever the float's last bit.
        match (self.0 * 1000.0 + 1e-9).round() as u32 {
            0 if self.0 > 0.0 => out.write_str("<0.1%"),
            1000 if self.0 < 1.0 => out.write_str(">99.9%"),
            tenths => write!(out, "{}.{}%", tenths / 10, tenths % 10),
        }
    }
}
