//! Plain text out of whatever was pasted, and its words, numbers and dice.

mod entities;
pub mod markup;
pub mod tokens;
pub mod typos;
pub mod words;
