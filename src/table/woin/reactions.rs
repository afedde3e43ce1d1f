//! Who at the table can answer an attack.

use super::aim::WoinAim;
use super::attack::WoinAttack;
use crate::basics::{RowId, Rows};
use crate::table::combatants::{Combatants, Standing};
use crate::woin::{ActionKey, Reaction, Recipient, RiderOffer, When};

/// A reaction that could be taken, as a chip.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReactionOffer {
    pub reaction: Reaction,
    /// Whose it is.
    pub who: String,
    pub offer: RiderOffer,
}

fn offered_by(seat: RowId, offers: Vec<RiderOffer>, at: Combatants) -> impl Iterator<Item = ReactionOffer> {
    let reaction = move |offer: &RiderOffer| Reaction { id: 0, seat, action: offer.key };
    offers.into_iter().map(move |offer| ReactionOffer { reaction: reaction(&offer), who: at.title(seat), offer })
}

impl WoinAim {
    /// What its one target can do before the roll.
    pub fn reactions_to_offer(&self, at: Combatants) -> Vec<ReactionOffer> {
        let offers = || {
            let (target, chosen) = (self.only_target(at)?, self.check.chosen(at.woin(self.attacker).ok()?).ok()?);
            chosen.is_attack().then(|| target.reactions_to_offer(When::Attacked, &chosen.words(), &self.reactions))
        };
        offers().map(|offers| offered_by(self.targets[0], offers, at).collect()).unwrap_or_default()
    }

    /// Those of its reactions that still apply.
    pub(super) fn reactions_taken(&self, at: Combatants) -> Vec<ActionKey> {
        if self.reactions.is_empty() {
            return Vec::new();
        }
        self.reactions_to_offer(at).into_iter().filter(|it| it.offer.is_taken).map(|it| it.offer.key).collect()
    }
}

impl WoinAttack {
    /// For a hit, those of its target and then of their allies. For a miss, those that the target can use at once.
    pub fn reactions_to_offer(&self, seat: RowId, at: Combatants) -> Vec<ReactionOffer> {
        let (Some(target), Some(combatant)) = (self.targets.row(seat), at.get(seat)) else { return Vec::new() };
        if self.rolled.action.against.is_none() {
            return Vec::new();
        }
        let of = |who: RowId, when: When| {
            let taken: Vec<ActionKey> =
                target.reactions.iter().filter(|it| it.seat == who).map(|it| it.action).collect();
            let offers = at.woin(who).map(|sheet| sheet.reactions_to_offer(when, self.rolled.action.words(), &taken));
            offered_by(who, offers.unwrap_or_default(), at)
        };
        if target.verdict.succeeded() != Some(true) {
            return of(seat, When::Missed).collect();
        }
        let allies = at.all().filter(|it| it.id != seat && it.id != self.attacker && it.is_with(&combatant));
        let able = allies.filter(|it| !it.sitting_out && it.standing() == Standing::Fighting);
        // What answers every hit, but only where something is so that the app cannot see, is the game master's to tap.
        let unseen = of(seat, When::EveryHit).filter(|it| it.offer.has_a_need);
        let has_a_use = |it: &ReactionOffer| self.rolled.damage().is_some() || !it.offer.only_lessens_damage;
        of(seat, When::Hit)
            .filter(has_a_use)
            .chain(unseen)
            .chain(able.flat_map(|ally| of(ally.id, When::AllyHit)))
            .collect()
    }

    /// Those of whoever it lands on that need no taking.
    pub(super) fn automatic_reactions(&self, target: &Recipient, lands_on: RowId, at: Combatants) -> Vec<Reaction> {
        let is_a_hit = self.rolled.action.against.is_some() && target.verdict.succeeded() == Some(true);
        let sheet = at.woin(lands_on).ok().filter(|_| is_a_hit);
        let always = sheet.map(|it| it.reactions_to(When::EveryHit, self.rolled.action.words())).unwrap_or_default();
        let always = always.into_iter().filter(|known| known.action.needs.trim().is_empty());
        always.map(|it| Reaction { id: 0, seat: lands_on, action: it.key }).collect()
    }
}
