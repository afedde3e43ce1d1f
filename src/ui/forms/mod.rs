//! Forms that the two games share. Each is handed its words and its command, and knows neither game.

mod award;
mod damage;
pub mod paper;

pub use award::{AwardForm, award_form};
pub use damage::{DamageForm, Incoming, damage_form};
