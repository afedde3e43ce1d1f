//! Pipsheet: character sheets and dice for WOIN and the Lucky Number System.
//!
//! Each module imports only from those above it in this list. See docs/architecture.md.

// Some of what is `pub(crate)` is only there for the screens.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

pub mod basics;

pub mod dice;

pub mod lucky;
pub mod woin;

pub mod sheet;

pub mod table;

pub mod storage;

pub mod exchange;

#[cfg(feature = "web")]
mod browser;

#[cfg(feature = "web")]
pub mod ui;
