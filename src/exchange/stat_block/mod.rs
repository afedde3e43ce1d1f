//! WOIN stat blocks, as people really paste them, and as Pipsheet writes them for a forum.

// Each imports only from those above it.
mod text;

mod syntax;

mod reading;

mod loose_attacks;
mod meanings;
mod write;

pub use reading::overrides::override_printed;
pub use reading::paste::read_stat_blocks;
pub use reading::protections::natural_protections;
pub use write::write;
