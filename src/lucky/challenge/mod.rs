//! Rolling: one attempt, and challenges of several rolls or several characters.

mod attacks;
mod attempt;
mod chosen_value;
mod damage_odds;
mod entrants;
mod odds;
mod round;
mod scores;
mod setup;

pub use attempt::{Attempt, Test, Throw};
pub use chosen_value::{ChosenValue, Roster, Using};
pub use damage_odds::DamageOdds;
pub use round::{Placing, Round};
pub use scores::{CHARTED_ROUNDS, Score};
pub use setup::{Challenge, ChallengeKind, Entrant};
