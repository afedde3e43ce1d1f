//! Moving characters: backups, Share and Import.

mod elsewhere;
mod export;
mod foreign_card;
mod import;
mod item_card;
mod pasted_text;
mod preview;

pub use export::{back_up, backup_buttons, download_backup, share, share_adventure};
pub use import::{accept_dropped_files, open_import};
pub use preview::{Reading, compare_with_actions, preview_of};
