//! A character as text for a forum.

use super::{import, stat_block};
use crate::woin::Character;

/// Importing it gives the same words and numbers.
pub fn write_stat_block(character: &Character) -> String {
    stat_block::write(character, &|block| import::read_text(block).unwrap_or_default().items)
}
