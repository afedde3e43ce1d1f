//! Making and advancing a character by choosing. Every choice is a [`Question`]: the screens ask them one way, and
//! `surprise` answers them the same way. An answer copies its figures onto the sheet.

mod asking;
mod best_buys;
mod choosing;
mod draft;
mod entries;
mod exploits;
mod figures;
mod names;
mod purchases;
mod question;
mod settling;
mod shop;
mod skills;
mod steps;
mod surprise;
mod taste;

pub(crate) use draft::MOST_GRADES;
pub use draft::{Bought, Draft, Page};
pub use figures::Figures;
use names::{HOOKS, NAMES};
pub use question::{Asked, Holder, Offer, Payment, Question, Spot};
