//! What the Lucky Number System does at the table.

mod aim;
mod attack;
mod challenges;
mod commands;
mod prize;

pub(super) use aim::Duel;
pub use aim::LuckyAim;
pub use attack::LuckyAttack;
pub use challenges::{apply_challenge_damage, lucky_party, roll_challenge};
pub use commands::{roll_test, spend_success_points};
pub use prize::{PendingPrize, lucky_players};
