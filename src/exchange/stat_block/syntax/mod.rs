//! Recognising each part of a block. Nothing here keeps any state.

pub mod attacks;
pub mod attributes;
pub mod descriptor;
pub mod exploits;
pub mod fields;
pub mod header;
pub mod labels;
pub mod lines;
pub mod lists;
pub mod marks;
pub mod tables;
