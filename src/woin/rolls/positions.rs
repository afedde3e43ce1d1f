//! What adds dice to one attack, or takes them away.

use super::{Basis, Check};
use crate::basics::Tally;
use crate::woin::actions::ChosenAction;
use crate::woin::character::{Attribute, Character, Defense, Feature, Maneuver, Reach};

#[derive(Debug, PartialEq)]
pub(crate) struct Position {
    /// Part of the saved format.
    pub key: &'static str,
    pub name: &'static str,
    pub dice: i32,
    /// `None` is any attack.
    pub reach: Option<Reach>,
    /// How many times it can count.
    pub most: i32,
}

const fn position(key: &'static str, name: &'static str, dice: i32, reach: Option<Reach>, most: i32) -> Position {
    Position { key, name, dice, reach, most }
}

const MELEE: Option<Reach> = Some(Reach::Melee);
const RANGED: Option<Reach> = Some(Reach::Ranged);

pub(crate) static POSITIONS: [Position; 19] = [
    position("range", "Range", -1, RANGED, 4),
    position("higher-ground", "High ground", 1, None, 1),
    position("cover", "Cover", -2, None, 1),
    position("crossfire", "Crossfire", 1, RANGED, 3),
    position("flank", "Flank", 1, MELEE, 1),
    position("firing-into-melee", "Firing into melee", -2, RANGED, 1),
    position("darkness-fog-or-smoke", "Darkness", -2, None, 1),
    position("prone-target-melee", "Prone target", 2, MELEE, 1),
    position("prone-target-ranged", "Prone target", -1, RANGED, 1),
    position(PREPARED, "Aim, Feint or Focus", 1, None, 1),
    position("suppressive-fire", "Suppressive fire", -2, None, 1),
    position(LARGER_TARGET, "Larger, or many legs", -1, None, 9),
    position("dual-wielding", "Dual-wielding", -2, None, 1),
    position("improvised-weapon", "Improvised weapon", -2, None, 1),
    position("sidearm-adjacent-target", "Sidearm, adjacent", 1, RANGED, 1),
    position("close-quarters-weapon-same-square", "Close quarters", 1, MELEE, 1),
    position("attacking-a-climber", "Target climbing", 2, None, 1),
    position("attacking-while-climbing", "While climbing", -2, None, 1),
    position(MOUNTED, "Mounted", 1, None, 1),
];

pub(super) const MOUNTED: &str = "mounted-against-unmounted";
/// Aim, Feint or Focus.
const PREPARED: &str = "aim-feint-or-focus";
/// It is tapped for a target whose size the app does not know, and for one with no legs or more than two.
const LARGER_TARGET: &str = "grab-push-or-trip-a-larger-target";

fn is_aimed(chosen: &ChosenAction) -> bool {
    chosen.attribute() != Attribute::Mag && chosen.reach() == Reach::Ranged
}

impl Position {
    fn applies_to(&self, chosen: &ChosenAction) -> bool {
        let goes_by_size = chosen.maneuver.is_some_and(Maneuver::goes_by_size);
        self.reach.is_none_or(|reach| reach == chosen.reach()) && (self.key != LARGER_TARGET || goes_by_size)
    }

    fn is_cover(&self) -> bool {
        matches!(self.key, "cover" | "firing-into-melee" | "darkness-fog-or-smoke" | "suppressive-fire")
    }

    /// For each time that it counts. An exploit can ease a penalty, and never turns it into a bonus.
    pub(crate) fn dice_for(&self, chosen: &ChosenAction) -> i32 {
        let mut dice = Tally::default();
        Feature::Position.apply_about(chosen.user, dice.add("", self.dice), &|key| key.trim() == self.key);
        if self.key == PREPARED && is_aimed(chosen) {
            Feature::Aim.apply(chosen.user, &mut dice);
        }
        if self.dice < 0 { dice.value().min(0) } else { dice.value() }
    }

    pub(crate) fn name_for(&self, chosen: &ChosenAction) -> &'static str {
        match self.key {
            PREPARED if is_aimed(chosen) => "Aim",
            PREPARED if chosen.attribute() == Attribute::Mag => "Focus",
            PREPARED => "Feint",
            _ => self.name,
        }
    }

    /// Whether a rider, or what is known of the target, has counted it already.
    fn is_known(&self, chosen: &ChosenAction, check: &Check) -> bool {
        let is_prone = check.against.words.as_ref().is_some_and(|target| target.has("prone"));
        let is_physical = chosen.defense().is_some_and(Defense::is_physical);
        chosen.positions().any(|key| key == self.key)
            || (is_prone && is_physical && self.key.starts_with("prone-target"))
    }
}

pub(super) fn add_positions(chosen: &ChosenAction, check: &Check, pool: &mut Tally) {
    let mut covered = check.against.has_cover;
    for position in POSITIONS.iter().filter(|it| it.applies_to(chosen)) {
        let times = check.times(position).max(position.is_known(chosen, check).into());
        if times > 0 && position.is_cover() && std::mem::replace(&mut covered, true) {
            pool.add(&format!("{} (cover counts once)", position.name_for(chosen)), 0);
        } else if times > 0 {
            pool.add(position.name_for(chosen), position.dice_for(chosen) * times);
        }
    }
}

/// A position, as a chip.
#[derive(Debug, PartialEq)]
pub(crate) struct PositionOffer {
    pub position: &'static Position,
    pub name: &'static str,
    /// For as many times as it counts, or for once.
    pub dice: i32,
    /// It is offered at once, and the rest under More.
    pub is_common: bool,
}

impl Check {
    /// Those that can apply to this attack, and that the app has not counted by itself.
    pub(crate) fn positions_to_offer(&self, character: &Character) -> Vec<PositionOffer> {
        let Some(chosen) = self.its_action(character).filter(|_| self.basis == Basis::Attack) else {
            return Vec::new();
        };
        let offer = |position: &'static Position| PositionOffer {
            position,
            name: position.name_for(&chosen),
            dice: position.dice_for(&chosen) * self.times(position).max(1),
            is_common: matches!(position.key, "range" | "higher-ground" | "cover" | "flank" | LARGER_TARGET),
        };
        POSITIONS.iter().filter(|it| it.applies_to(&chosen) && !it.is_known(&chosen, self)).map(offer).collect()
    }
}
