//! A table's encounters are stored under a key of their own, so that a fight does not write them again at each tap.

use serde_json::Value;

use super::json::compacted;
use super::record::{Body, Record};
use crate::basics::{Refusal, Saved};
use crate::table::Table;

/// What a table has prepared, as it is stored.
#[derive(Clone, Debug, Default)]
pub struct Prepared {
    pub part: Table,
    /// Blank with no encounters, and then there is no key.
    pub text: String,
}

impl Prepared {
    pub fn of(part: Table) -> Self {
        let text = if part.encounters.is_empty() { String::new() } else { compacted(&part.to_json()).to_string() };
        Self { part, text }
    }
}

/// The texts of a record's two keys as one. Neither is parsed, so that a damaged one is passed on whole.
pub fn whole_text(record: &str, prepared: &str) -> String {
    if prepared.is_empty() {
        return record.into();
    }
    format!("{{\"prepared\":{prepared},{}", record.strip_prefix('{').unwrap_or(record))
}

impl Record {
    pub(crate) fn table(&self) -> Option<&Table> {
        if let Body::Table(table) = &self.body { Some(table) } else { None }
    }

    /// [`Record::content`], without a table's encounters.
    pub(crate) fn content_in_play(&self) -> Value {
        self.table().map_or_else(|| self.content(), |table| self.content_around(table.part_in_play().to_json()))
    }

    /// Whether comparing their [`Record::content_in_play`] finds every difference.
    pub(crate) fn differs_only_in_play(&self, other: &Self) -> bool {
        match (self.table(), other.table()) {
            (Some(one), Some(other)) => one.differs_only_in_play(other),
            (one, other) => one.is_none() && other.is_none(),
        }
    }

    pub(crate) fn with_prepared(mut self, prepared: Table) -> Self {
        if let Body::Table(table) = &mut self.body {
            **table = std::mem::take(&mut **table).with_prepared(prepared);
        }
        self
    }

    /// Takes in what [`whole_text`] put in its envelope. A record with encounters of its own was stored whole.
    pub(super) fn with_prepared_in(self, envelope: &Value) -> Result<Self, Refusal> {
        match envelope.get("prepared").filter(|_| self.table().is_some_and(|it| it.encounters.is_empty())) {
            Some(prepared) => {
                super::check_sizes(prepared)?;
                Ok(self.with_prepared(Table::read(prepared)?))
            }
            None => Ok(self),
        }
    }
}
