//! The game master's table: the party, its foes, the turn order, and whatever is being tracked.

// Each imports only from those above it.
mod fight;
mod roster;

mod combatants;

mod encounters;
mod lucky;
mod woin;

mod play;

mod forecast;

pub use combatants::{
    Combatant, Combatants, HitChance, Occupant, Rolls, Seat, Seats, Sheet, SheetCopy, Sheets, Standing,
};
pub use encounters::{Bestiary, BestiaryEntry, BestiaryFilter, Encounter, FoeGroup};
pub use fight::Fight;
pub use forecast::{FIGHTS, Forecast, Forecaster, Lineup};
pub use lucky::{
    LuckyAim, LuckyAttack, apply_challenge_damage, lucky_party, roll_challenge, roll_test, spend_success_points,
};
pub use play::{Aim, AttackRoll, NextTurn, PendingHit, Table, Turns};
pub use roster::{MOST_SEATS, Side};
pub use woin::{
    Ambush, AmbushRoll, Award, Due, DueRoll, Participant, ReactionOffer, RealDice, Reward, Task, TaskKind, TaskRoll,
    TaskRound, WoinAim, WoinAttack, actions_to_offer, adopt_house_rules, give_first_aid, house_rules, new_day,
    party_task,
};
