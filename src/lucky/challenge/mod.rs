//! Rolling: one attempt, and challenges of several rolls or several characters.

mod attacks;
mod attempt;
mod chosen_value;
mod damage_odds;
mod design_odds;
mod entrants;
mod harm;
mod odds;
mod round;
mod scores;
mod setup;
mod ties;

pub use attempt::{Attempt, Test, Throw};
pub use chosen_value::{ChosenValue, Roster, Using};
pub use damage_odds::DamageOdds;
pub use design_odds::Calibre;
pub use round::{MOST_ROUNDS, Placing, Round};
pub use scores::Score;
pub use setup::{Challenge, ChallengeKind, Entrant};
