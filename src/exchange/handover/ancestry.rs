use std::collections::BTreeMap;

use serde_json::Value;

/// More devices than a character will ever have been on.
const MOST_LINES: usize = 100;

/// Names a version of a sheet by all that has gone into it: a version vector. Each copy of the sheet numbers its own
/// versions along a line, which has a random name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ancestry(BTreeMap<String, u32>);

impl Ancestry {
    /// Blank for anything that is not one.
    pub(crate) fn read(json: &Value) -> Self {
        let lines = json.as_object().filter(|lines| lines.len() <= MOST_LINES).into_iter().flatten();
        let numbered = lines.map(|(line, number)| Some((line.clone(), u32::try_from(number.as_u64()?).ok()?)));
        Self(numbered.collect::<Option<_>>().unwrap_or_default())
    }

    pub fn to_json(&self) -> Value {
        Value::Object(self.0.iter().map(|(line, &number)| (line.clone(), number.into())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn along(&self, line: &str) -> u32 {
        self.0.get(line).copied().unwrap_or(0)
    }

    pub(super) fn advanced(mut self, line: &str, steps: u32) -> Self {
        self.0.insert(line.into(), self.along(line).saturating_add(steps));
        self
    }

    /// Whether the other is this version, or went into it.
    pub(super) fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(line, &number)| self.along(line) >= number)
    }

    /// What went into both.
    pub(super) fn shared_with(&self, other: &Self) -> Self {
        let least = self.0.iter().map(|(line, &number)| (line.clone(), number.min(other.along(line))));
        Self(least.filter(|(_, number)| *number > 0).collect())
    }

    /// What went into either.
    pub(super) fn joined_with(&self, other: &Self) -> Self {
        let lines = self.0.keys().chain(other.0.keys());
        Self(lines.map(|line| (line.clone(), self.along(line).max(other.along(line)))).collect())
    }

    /// Greater for a later version.
    pub(super) fn length(&self) -> u64 {
        self.0.values().map(|&number| u64::from(number)).sum()
    }
}
