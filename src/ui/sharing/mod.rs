//! Moving characters: backups, Share, Import, Scan and Hand back.

mod code;
mod elsewhere;
mod export;
mod foreign_card;
mod hand_back;
mod import;
mod item_card;
mod pasted_text;
mod preview;
mod scanner;
mod seating;
mod update;

pub use export::{back_up, backup_buttons, download_backup, share, share_adventure};
pub use hand_back::open_hand_back;
pub use import::{accept_dropped_files, open_import};
pub use preview::{Reading, compare_with_actions, preview_of};
pub use scanner::open_scanner;
pub use seating::open_party_scanner;
