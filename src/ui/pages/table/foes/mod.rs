//! Finding or making foes, for the table or for a prepared encounter.

mod adding;
mod bestiary;
mod chooser;
mod figures;
mod lucky;
mod options;
mod quick_foe;
mod stat_block;
mod suggesting;

pub use adding::Destination;
pub use chooser::{Source, open};
pub use figures::{keep, lucky_figures, templates};
pub use stat_block::stat_block;
