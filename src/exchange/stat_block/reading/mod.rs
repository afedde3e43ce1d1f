//! Putting what has been recognised on a sheet. `block` goes through the lines, and the rest each take one part.

mod account;
mod attacks;
mod attributes;
mod block;
mod defenses;
mod descriptor;
mod exploits;
mod fields;
mod grade;
mod lists;
mod numbers;
pub mod overrides;
pub mod paste;
pub mod protections;
mod remarks;
mod state;

pub use state::Reading;
