//! Attacks that have been rolled.

mod result;
mod rolling;
mod settling;

pub use result::{result, waiting_hits};
pub use rolling::Rolling;
pub use settling::Settling;
