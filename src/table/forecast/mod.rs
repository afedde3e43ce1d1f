//! How a fight will go, from playing it many times.

mod fight;
mod forecaster;
mod lineup;
mod lucky;
mod outlook;
mod pace;
mod sizing;
mod suggesting;
mod tactic;
mod woin;

pub use forecaster::{FIGHTS, Forecaster};
pub use lineup::{Lineup, Readiness};
pub use outlook::{Forecast, Results};
pub use sizing::{SizedFoes, Sizer};
pub use suggesting::{Suggester, Wish};
pub use tactic::Tactic;
