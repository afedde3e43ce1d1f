//! The tables that play needs, abridged and changed from the WOIN Rules Reference Document. See [`super::CREDIT`].

pub(crate) mod conditions;
pub(crate) mod creatures;
pub(crate) mod critical_hits;
pub(crate) mod positions;
pub(crate) mod spells;
