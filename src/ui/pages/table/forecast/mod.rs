//! The forecast, and what is worked out from it. All of it is done between taps.

mod card;
mod outlook;
mod sizing;

pub use card::{brief, forecast, percent};
pub use outlook::{Outlook, in_slices};
pub use sizing::make_it;
