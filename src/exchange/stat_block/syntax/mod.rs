//! Recognising each part of a block. Nothing here keeps any state.

pub mod attack_figures;
pub mod attack_words;
pub mod attacks;
pub mod attributes;
mod defense_key;
pub mod defenses;
pub mod descriptor;
pub mod exploits;
pub mod fields;
pub mod figures;
pub mod gear;
pub mod header;
mod header_lines;
pub mod labels;
pub mod lines;
pub mod lists;
pub mod marks;
pub mod tables;
pub mod weapon_tables;
