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
pub use encounters::{Bestiary, BestiaryEntry, BestiaryFilter, Encounter, FoeGroup, Hazard, Loot, Treasure};
pub use fight::Fight;
pub use forecast::{
    FIGHTS, Forecast, Forecaster, Lineup, Readiness, Results, SizedFoes, Sizer, Suggester, Tactic, Wish,
};
pub use lucky::{
    LuckyAim, LuckyAttack, PendingPrize, apply_challenge_damage, lucky_party, lucky_players, roll_challenge, roll_test,
    spend_success_points,
};
pub use play::{Aim, AttackRoll, NextTurn, PendingHit, Spoils, Table, Turns};
pub use roster::{MOST_SEATS, Side};
pub use woin::{
    Ambush, AmbushRoll, Award, Due, DueRoll, Participant, ReactionOffer, RealDice, Reward, Task, TaskKind, TaskRoll,
    TaskRound, WoinAim, WoinAttack, actions_to_offer, adopt_house_rules, give_a_milestone, give_first_aid, give_money,
    house_rules, living_players, new_day, party_task, rest,
};
