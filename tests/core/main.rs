//! Everything that needs no browser, as one binary so that it links once.

mod architecture;
mod building;
mod commands;
mod dice;
mod exchange;
mod fighting;
mod frozen_formats;
mod lucky;
mod real_dice;
mod storage;
mod support;
mod table;
mod woin;
