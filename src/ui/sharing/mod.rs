//! Moving characters: backups, Share and Import.

mod export;
mod import;
mod preview;

pub use export::{back_up, download_backup, share};
pub use import::{accept_dropped_files, open_import, shared_page};
