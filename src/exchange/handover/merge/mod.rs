//! Merges two versions of a sheet, as JSON, against the last that they had in common.

mod fields;
mod pairing;
mod rows;
mod shape;

pub use fields::{Disagreement, Merger};
pub use pairing::same;
pub use shape::{for_merging, from_merged, renumber_receipts, sold_twice};
