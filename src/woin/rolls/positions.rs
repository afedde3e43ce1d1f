//! What adds dice to one attack, or takes them away.

use super::{Basis, Check};
use crate::basics::same_name;
use crate::woin::character::{Character, Feature, Reach, Weapon};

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

pub(crate) static POSITIONS: [Position; 23] = [
    position("range", "Range", -1, RANGED, 4),
    position("higher-ground", "High ground", 1, None, 1),
    position("cover", "Cover", -2, None, 1),
    position("crossfire", "Crossfire", 1, RANGED, 3),
    position("flank", "Flank", 1, MELEE, 1),
    position("firing-into-melee", "Firing into melee", -2, RANGED, 1),
    position("darkness-fog-or-smoke", "Darkness", -2, None, 1),
    position("prone-target-melee", "Prone target", 2, MELEE, 1),
    position("prone-target-ranged", "Prone target", -1, RANGED, 1),
    position("aim-feint-or-focus", "Aim, Feint or Focus", 1, None, 1),
    position("overwatch", "Overwatch", -1, RANGED, 9),
    position("suppressive-fire", "Suppressive fire", -2, None, 1),
    position("called-shot", "Called shot", -2, None, 1),
    position("grab-push-or-trip-a-larger-target", "Grabbing a larger foe", -1, None, 9),
    position("dual-wielding", "Dual-wielding", -2, None, 1),
    position("improvised-weapon", "Improvised weapon", -2, None, 1),
    position("sidearm-adjacent-target", "Sidearm, adjacent", 1, RANGED, 1),
    position("close-quarters-weapon-same-square", "Close quarters", 1, MELEE, 1),
    position("heavy-weapon-under-str-8", "Too heavy a weapon", -1, None, 1),
    position("agile-weapon-under-agi-8", "Too agile a weapon", -1, None, 1),
    position("attacking-a-climber", "Target climbing", 2, None, 1),
    position("attacking-while-climbing", "While climbing", -2, None, 1),
    position("mounted-against-unmounted", "Mounted", 1, None, 1),
];

/// Aim, Feint or Focus.
const PREPARED: &str = "aim-feint-or-focus";

fn is_aimed(character: &Character, check: &Check) -> bool {
    check.power.is_none() && !check.weapon(character).is_ok_and(|weapon| weapon.reach == Reach::Melee)
}

impl Position {
    pub(super) fn applies_to(&self, weapon: &Weapon) -> bool {
        self.reach.is_none_or(|reach| reach == weapon.reach)
    }

    pub(super) fn is_cover(&self) -> bool {
        matches!(self.key, "cover" | "firing-into-melee" | "darkness-fog-or-smoke")
    }

    /// For each time that it counts.
    pub(crate) fn dice_for(&self, character: &Character, check: &Check) -> i32 {
        if self.key == PREPARED && is_aimed(character, check) {
            Feature::Aim.total(character, self.dice)
        } else {
            self.dice
        }
    }

    pub(crate) fn name_for(&self, character: &Character, check: &Check) -> &'static str {
        match self.key {
            PREPARED if is_aimed(character, check) => "Aim",
            PREPARED if check.power.is_some() => "Focus",
            PREPARED => "Feint",
            _ => self.name,
        }
    }
}

impl Check {
    /// Those that can apply to this attack, and whether each is common enough to be offered at once.
    pub(crate) fn positions_to_offer(&self, character: &Character) -> Vec<(&'static Position, bool)> {
        let Some(weapon) = self.weapon(character).ok().filter(|_| self.basis == Basis::Attack) else {
            return Vec::new();
        };
        let is_common = |position: &Position| match position.key {
            PREPARED => character.all_exploits().any(|it| same_name(&it.name, position.name_for(character, self))),
            key => matches!(key, "range" | "higher-ground" | "cover" | "flank"),
        };
        POSITIONS.iter().filter(|it| it.applies_to(&weapon)).map(|it| (it, is_common(it))).collect()
    }
}
