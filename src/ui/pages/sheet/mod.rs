//! A character's or an organisation's sheet, in Play and in Edit.

mod frame;
mod lucky;
mod renaming;
mod woin;

pub use lucky::{lucky_sheet, organisation_sheet};
pub use woin::{copy_sheet, woin_sheet};
