//! What follows the `?` in an address.

use std::fmt;

use crate::browser::address::encode;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// A `+` is a space, as in any search.
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    /// A `+` is a plus, as people type it in `roll=2d6+3`.
    pub fn parse_with_pluses(text: &str) -> Self {
        Self::parse(&text.replace('+', "%2B"))
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    pub fn with_any(self, name: &str, value: &str) -> Self {
        if value.is_empty() { self } else { self.with(name, value) }
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(known, _)| known == name)
    }

    /// Blank if it is missing.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value)
    }

    pub(super) fn after(&self, path: &str) -> String {
        if self.0.is_empty() { path.into() } else { format!("{path}?{self}") }
    }
}

impl fmt::Display for Query {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A comma needs no escape, and `sides=8,12` reads better without.
        let pair = |(name, value): &(String, String)| format!("{name}={}", encode(value).replace("%2C", ","));
        out.write_str(&self.0.iter().map(pair).collect::<Vec<_>>().join("&"))
    }
}
