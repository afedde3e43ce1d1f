//! How a fight will go, from playing it many times.

mod forecaster;
mod lineup;
mod style;

pub use forecaster::{FIGHTS, Forecast, Forecaster};
pub use lineup::Lineup;
