//! Plain text out of whatever was pasted, and its words, numbers and dice.

pub mod markup;
pub mod tokens;
pub mod words;
