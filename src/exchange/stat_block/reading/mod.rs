//! Putting what has been recognised on a sheet. `block` goes through the lines, and the rest each take one part.

mod attacks;
mod attributes;
mod block;
mod descriptor;
mod exploits;
mod fields;
mod lists;
mod numbers;
pub mod overrides;
pub mod paste;
pub mod protections;
mod state;
