//! Designing a spell from the packs' enhancements. The spell that comes of it needs no pack.

mod casting;
mod design;
mod first_spells;
mod part;
mod preview;
mod price;

pub use design::{SpellDesign, secrets_for};
pub(super) use first_spells::give_first_spells;
pub use part::SpellPart;
pub use preview::SpellPreview;
