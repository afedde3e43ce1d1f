//! Handing a character between devices, so that what each has done stands. See docs/handing-over.md.
//!
//! Each part imports only from those above it in this list.

mod ancestry;
mod patch;
mod travelling;

mod merge;
mod versions;

mod clash;
mod news;

mod update;

mod hand_back;

pub use ancestry::Ancestry;
pub use clash::Clash;
pub use hand_back::{HandBack, HandedBack};
pub(super) use hand_back::{Part, is_a_hand_back, parts_in};
pub(super) use travelling::without_local_ids;
pub use update::Update;
pub use versions::{Sent, version_to_send};
pub(super) use versions::{note_received, restore_versions};
