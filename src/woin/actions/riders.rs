//! The chips of an attack: its maneuvers and its riders.

use super::{ActionChoice, ChosenAction, KnownAction};
use crate::basics::{Choice, signed};
use crate::woin::character::OutcomeKind::{DamageDice, DamagePercent, LessDamage, NoDamage};
use crate::woin::character::{ActionKey, Character, Maneuver, Reach, Takes, When};

/// A rider or a reaction, as a chip.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RiderOffer {
    pub key: ActionKey,
    pub name: String,
    /// Its price, or else what it does, in a few words.
    pub figure: String,
    /// All that it does.
    pub rule: String,
    pub is_taken: bool,
    /// It has served in this round, or its reaction has gone. It can be taken all the same.
    pub is_used: bool,
    /// It cannot be paid for.
    pub is_closed: bool,
    /// It needs something that the app cannot see.
    pub has_a_need: bool,
    /// A reaction that is of no use against a hit with no damage.
    pub only_lessens_damage: bool,
    pub(super) makes: Option<Maneuver>,
    /// Nobody would leave it off its maneuver.
    pub(super) is_free: bool,
}

impl RiderOffer {
    pub(crate) fn of(known: &KnownAction, user: &Character, is_taken: bool) -> Self {
        let (action, uses) = (&known.action, known.uses_left());
        let mut price = Vec::new();
        price.extend((action.dice.get() > 0).then(|| format!("{}d6", signed(-action.dice.get()))));
        price.extend((action.luck.get() > 0).then(|| format!("{} Luck", action.luck.get())));
        price.extend((action.points.get() > 0).then(|| format!("{} {}", action.points.get(), user.power.points())));
        price.extend(uses.map(|left| format!("{left} left")));
        let costs_nothing = price.is_empty();
        if action.when.is_rider() && matches!(action.takes(), Takes::Free | Takes::Reaction) {
            price.push(action.takes().key().into());
        }

        let is_used = (known.serves_once_a_round() && user.state.turn.times_used(known.key) > 0)
            || matches!(action.takes(), Takes::Free | Takes::Reaction) && user.lacks_time_for(action.takes()).is_some();
        let does = Some(action.does_in_words()).filter(|does| !does.is_empty() && does.chars().count() <= 24);
        Self {
            key: known.key,
            // Its chip stands beside the maneuver's own.
            name: if Maneuver::named(&known.name).is_some() {
                format!("{} exploit", known.name)
            } else {
                known.name.clone()
            },
            figure: if is_used { "used".into() } else { does.into_iter().chain(price).collect::<Vec<_>>().join(", ") },
            rule: known.rule(),
            is_taken,
            is_used,
            is_closed: uses == Some(0)
                || action.luck.get() > user.luck_to_spend()
                || action.points.get() > user.power_left(),
            has_a_need: !action.needs.trim().is_empty(),
            only_lessens_damage: [LessDamage, DamageDice, DamagePercent, NoDamage]
                .into_iter()
                .any(|kind| action.has(kind)),
            makes: action.makes,
            is_free: costs_nothing && !is_used && action.takes.is_none() && action.needs.trim().is_empty(),
        }
    }
}

impl ChosenAction<'_> {
    /// Those of its weapon, and then its user's. Of several copies of one exploit, the first that has not served.
    pub fn riders_to_offer(&self) -> Vec<RiderOffer> {
        if !self.is_rolled() {
            return Vec::new();
        }
        let mut riders = self.weapon_riders();
        riders.retain(|it| {
            it.action.when == When::Attacking && (self.has_rider(it.key) || it.is_for(self.user, &self.rides_on))
        });
        let own = self.user.actions_when(When::Attacking).into_iter();
        riders.extend(own.filter(|rider| self.has_rider(rider.key) || self.could_take(rider)));

        let mut offers: Vec<RiderOffer> = Vec::new();
        for offer in riders.iter().map(|rider| RiderOffer::of(rider, self.user, self.has_rider(rider.key))) {
            match offers.iter_mut().find(|known| known.name == offer.name && !known.is_taken) {
                Some(known) if known.is_used || known.is_closed || offer.is_taken => *known = offer,
                Some(_) => {}
                None => offers.push(offer),
            }
        }
        offers
    }

    /// One that makes a maneuver is judged by the attack that tapping it would lead to.
    fn could_take(&self, rider: &KnownAction) -> bool {
        if rider.action.makes.is_none_or(|makes| Some(makes) == self.maneuver) {
            return self.suits(rider);
        }
        let mut trial = ActionChoice::from(self.base().key);
        trial.take_rider(rider.key, self.user);
        self.allows_maneuvers() && Self::of(self.user, &trial, None).is_ok_and(|it| it.has_rider(rider.key))
    }

    /// An escape is for one who is restrained, and a grab for one who is not at a distance.
    pub fn maneuvers_to_offer(&self) -> Vec<Maneuver> {
        let is_open = |maneuver: &Maneuver| match maneuver {
            _ if self.maneuver == Some(*maneuver) => true,
            Maneuver::Escape => self.user.state.restraint().is_some(),
            Maneuver::Grab => self.reach() == Reach::Melee,
            _ => true,
        };
        Maneuver::ALL.iter().copied().filter(|it| self.allows_maneuvers() && is_open(it)).collect()
    }
}
