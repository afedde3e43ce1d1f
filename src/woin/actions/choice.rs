//! What the player has tapped for one action.

use serde::{Deserialize, Serialize};

use super::{ChosenAction, RiderOffer};
use crate::basics::{Int, is_default};
use crate::woin::character::{ActionKey, Character, Holder, Maneuver, Reach, Size, Weapon, Words};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ActionChoice {
    #[serde(skip_serializing_if = "is_default")]
    pub action: ActionKey,
    /// What an attack does in place of damage.
    pub maneuver: Option<Maneuver>,
    pub riders: Vec<ActionKey>,
    /// Spent beyond its cost, to make it stronger.
    #[serde(skip_serializing_if = "is_default")]
    pub more_points: Int<0, 999>,
    /// The game master has made it an area attack.
    pub as_area: bool,
    /// On a sheet alone, what could be for anyone is for someone else.
    pub on_another: bool,
}

impl From<ActionKey> for ActionChoice {
    fn from(action: ActionKey) -> Self {
        Self { action, ..Self::default() }
    }
}

impl Maneuver {
    /// A grab is made unarmed, and an escape unarmed or with a small weapon. A stat block's attacks are its own limbs.
    fn can_use(self, weapon: &Weapon) -> bool {
        let is_small = weapon.size.is_some_and(|size| size <= Size::Small);
        match self {
            Self::Grab | Self::Escape if weapon.reach == Reach::Ranged || weapon.harmless => false,
            Self::Grab => weapon.pool_override.is_some(),
            Self::Escape => weapon.pool_override.is_some() || is_small,
            Self::Push | Self::Trip | Self::Disarm | Self::Injure => true,
        }
    }
}

impl ActionChoice {
    /// One with each weapon that an escape can use, and one unarmed.
    pub(crate) fn escapes(character: &Character) -> impl Iterator<Item = Self> {
        let weapons = character.weapons.iter().filter(|it| it.is_wielded() && Maneuver::Escape.can_use(it));
        let keys = weapons.map(|weapon| Some(weapon.id)).chain([None]).map(ActionKey::weapon);
        keys.map(|key| Self { maneuver: Some(Maneuver::Escape), ..key.into() })
    }

    /// Makes the attack this maneuver, with any rider for it that costs nothing, or makes it a plain attack again.
    pub fn switch_maneuver(&mut self, maneuver: Maneuver, character: &Character) {
        let picked = (self.maneuver != Some(maneuver)).then_some(maneuver);
        self.set_maneuver(picked, character);
        let free = self.free_riders(character).find(|it| picked.is_some() && it.makes == picked);
        self.riders.extend(free.map(|offer| offer.key));
    }

    fn free_riders(&self, character: &Character) -> impl Iterator<Item = RiderOffer> + use<> {
        let offers = ChosenAction::of(character, self, None).map(|it| it.riders_to_offer()).unwrap_or_default();
        offers.into_iter().filter(|it| it.is_free)
    }

    fn set_maneuver(&mut self, maneuver: Option<Maneuver>, character: &Character) {
        let weapon = character.action(self.action).ok().and_then(|known| known.weapon);
        let is_no_use = weapon.zip(maneuver).is_some_and(|(weapon, maneuver)| !maneuver.can_use(&weapon));
        if is_no_use && self.action.holder == Holder::Weapon {
            self.action = ActionKey::default();
        }
        self.maneuver = maneuver;
        let makes = |key: ActionKey| character.action(key).ok().and_then(|rider| rider.action.makes);
        self.riders.retain(|&key| makes(key).is_none_or(|makes| Some(makes) == maneuver));
    }

    /// Spends enough more points to make it stronger or, where there are too few for that, none.
    pub fn step_points(&mut self, character: &Character) {
        let Ok(chosen) = ChosenAction::of(character, self, None) else { return };
        let most = character.points_for(self.action).min(character.most_points_at_once()).min(999);
        let stronger = (chosen.points + 1..=most).find(|&points| chosen.is_stronger_at(points));
        self.more_points = stronger.map_or(0, |points| self.more_points.get() + points - chosen.points).into();
    }

    /// Takes a rider, with any maneuver that it makes and any free rider that is only for it, or puts it back.
    pub fn switch_rider(&mut self, rider: ActionKey, character: &Character) {
        if self.riders.contains(&rider) {
            return self.riders.retain(|&key| key != rider);
        }
        self.take_rider(rider, character);
        let name = Words::of(&[&character.action(rider).map(|it| it.name).unwrap_or_default()]);
        let follows = |key| character.action(key).is_ok_and(|it| name.are_asked_by(&it.action.with));
        let free = self.free_riders(character).filter(|it| !it.is_taken && it.makes.is_none() && follows(it.key));
        self.riders.extend(free.map(|offer| offer.key));
    }

    pub(super) fn take_rider(&mut self, rider: ActionKey, character: &Character) {
        if let Some(maneuver) = character.action(rider).ok().and_then(|rider| rider.action.makes) {
            self.set_maneuver(Some(maneuver), character);
        }
        self.riders.push(rider);
    }
}
