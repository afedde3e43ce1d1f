//! A character's or an organisation's sheet, in Play and in Edit.

mod copy;
mod frame;
mod lucky;
mod renaming;
mod woin;

pub use copy::copy_sheet;
pub use lucky::{lucky_sheet, organisation_sheet};
pub use woin::woin_sheet;
