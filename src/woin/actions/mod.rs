//! What a character can do, and what one action comes to with the player's choices. No die is rolled here.

mod choice;
mod chosen;
mod cost;
mod figures;
mod known;
mod named_rule;
mod riders;
mod stock;

pub use choice::ActionChoice;
pub use chosen::ChosenAction;
pub use cost::Cost;
pub use known::KnownAction;
pub use named_rule::NamedRule;
pub use riders::RiderOffer;
pub use stock::Stock;
