//! A module for each page. None imports another.

pub mod about;
pub mod builder;
pub mod characters;
pub mod compendium;
pub mod dice;
pub mod game;
pub mod missing;
pub mod pack;
pub mod rules;
pub mod settings;
pub mod shared;
pub mod sheet;
pub mod table;
