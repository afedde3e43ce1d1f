//! The way in: reads what it is given, compares that with what is here, and stores what the player chooses.

mod comparison;
mod contents;
mod file;
mod offer;
mod preview;
mod reading;
mod receipt;
mod storing;

pub use comparison::Comparison;
pub use contents::Contents;
pub use offer::{Keep, Offer};
pub use preview::ImportPreview;
pub use reading::{TOO_BIG, read_link, read_text};
pub use receipt::Receipt;
