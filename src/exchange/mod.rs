//! Moving characters in and out: files, links, QR codes, hand-backs, stat blocks and Foundry actors.
//!
//! Each part imports only from those above it in this list.

mod differences;
mod packing;

mod handover;
mod pasted;

mod item;
mod link;

mod codes;

mod stat_block;

mod foundry;

mod export;

mod import;

mod forum;

pub use codes::{Gathering, QrCode, Scanned, code_texts};
pub use export::{adventure_file, backup_file, export_file, file_name};
pub use forum::write_stat_block;
pub use handover::{Ancestry, Clash, HandBack, HandedBack, Update, version_to_send};
pub use import::{Comparison, Contents, ImportPreview, Keep, Offer, Receipt, TOO_BIG, read_link, read_text};
pub use item::Item;
pub use link::link_data;
pub use pasted::{Fate, Meaning, PastedText, Piece, Unread};
