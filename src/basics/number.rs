use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Refusal, refuse};

/// A whole number that cannot leave its range, so that the rules' arithmetic cannot overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Int<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Int<MIN, MAX> {
    pub fn get(self) -> i32 {
        self.0
    }

    /// Adds, stopping at the ends of the range.
    pub fn shift(&mut self, by: i32) {
        *self = self.0.saturating_add(by).into();
    }
}

/// Takes the nearest value in range.
impl<const MIN: i32, const MAX: i32> From<i32> for Int<MIN, MAX> {
    fn from(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }
}

impl<const MIN: i32, const MAX: i32> Default for Int<MIN, MAX> {
    fn default() -> Self {
        0.into()
    }
}

impl<const MIN: i32, const MAX: i32> Serialize for Int<MIN, MAX> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_i32(self.0)
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Int<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read_within(from, MIN, MAX).map(Self)
    }
}

fn read_within<'de, D: Deserializer<'de>>(from: D, min: i32, max: i32) -> Result<i32, D::Error> {
    let value = i64::deserialize(from)?;
    i32::try_from(value)
        .ok()
        .filter(|value| (min..=max).contains(value))
        .ok_or_else(|| D::Error::custom(format!("{value} is not between {min} and {max}")))
}

/// Reads a whole number as people type it: `+3`, `007`, or a typographic minus.
pub fn read_whole_number(text: &str, min: i32, max: i32) -> Result<i32, Refusal> {
    match text.trim().replace(['−', '–'], "-").parse() {
        Ok(value) if (min..=max).contains(&value) => Ok(value),
        _ => refuse(format!("Enter a whole number from {min} to {max}.")),
    }
}

/// A weight or a sum of money, to two decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(i64);

impl Decimal {
    const LIMIT: f64 = 1e9;

    pub fn new(value: f64) -> Option<Self> {
        (0.0..=Self::LIMIT).contains(&value).then(|| Self((value * 100.0).round() as i64))
    }

    pub fn whole(value: u16) -> Self {
        Self(i64::from(value) * 100)
    }

    /// Takes the nearest value in range.
    pub fn of_hundredths(hundredths: i64) -> Self {
        Self(hundredths.clamp(0, Self::LIMIT as i64 * 100))
    }

    pub fn hundredths(self) -> i64 {
        self.0
    }

    /// Takes `2.5` and `2,5` alike. `1,000` could be either, so it is refused.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let (whole, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let whole = whole.strip_prefix('+').unwrap_or(whole);
        let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let well_formed = digits(whole) && digits(fraction) && fraction.len() <= 2 && whole.len() + fraction.len() > 0;
        match format!("{whole}{fraction:0<2}").parse::<i64>() {
            Ok(hundredths) if well_formed && hundredths as f64 <= Self::LIMIT * 100.0 => Ok(Self(hundredths)),
            _ => refuse("Enter a number from 0 to 1000000000, with up to two decimals."),
        }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        out.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.0 % 100 == 0 { to.serialize_i64(self.0 / 100) } else { to.serialize_f64(self.0 as f64 / 100.0) }
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::new(f64::deserialize(from)?).ok_or_else(|| D::Error::custom("not between 0 and 1000000000"))
    }
}
