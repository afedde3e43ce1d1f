//! WOIN tasks and Lucky Number challenges, which the Table page and a sheet can both start and show.

mod cast;
mod challenge_card;
mod challenge_chart;
mod entrant;
mod starting;
mod task_card;
mod tracker;

pub use challenge_card::challenge_card;
pub use starting::{choose_challenge, in_progress, list_in_progress, open_attack, start_task};
pub use task_card::task_card;
