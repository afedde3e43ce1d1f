//! How the party might play, which is the forecast's real uncertainty. The foes always play sensibly.

use crate::basics::{Choice, choice};

choice! {
    Tactic { Careless = "careless" "Careless", #[default] Sensible = "sensible" "Sensible", Focused = "focused" "Focused" }
}

const IN_WOIN: [&str; 3] = [
    "A new target each turn, and plain attacks and spells. No riders, reactions, trades or Luck. Only the fallen are healed.",
    "Each keeps to one foe, and does what is worth most: riders, trades, reactions and healing. Luck goes on damage, and the last die is kept to absorb.",
    "The same, but all strike at the foe whose fall helps soonest, and no Luck is kept back.",
];

const IN_LUCKY_NUMBER: [&str; 3] = [
    "A new target each turn.",
    "Each keeps to one foe until it drops.",
    "All strike at the foe that is nearest to dropping.",
];

pub(super) const WOIN_LEAVES_OUT: &str = "The foes always play sensibly. There is no map: everyone is in reach of everyone, with no \
    cover or flanking, and an area catches half of a side, from two to four. It leaves out hazards, summoning, help with another's \
    roll, whatever is by hand or waits on something that the app cannot see, and anyone with no WOIN sheet.";

pub(super) const LUCKY_NUMBER_LEAVES_OUT: &str = "The foes each keep to one target, and everyone attacks once a turn with their best \
    weapon. It leaves out cover, difficulty, defaulting, success points, healing, wear, and anyone of another game.";

impl Tactic {
    pub(super) fn in_words(self, is_lucky_number: bool) -> &'static str {
        (if is_lucky_number { IN_LUCKY_NUMBER } else { IN_WOIN })[self.index()]
    }
}
