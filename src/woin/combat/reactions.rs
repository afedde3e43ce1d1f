//! What a character can do about an attack, and what that does to it.

use rand::Rng;

use super::IncomingDamage;
use super::damage::DamageChange;
use crate::dice::Roll;
use crate::woin::actions::{KnownAction, RiderOffer};
use crate::woin::character::{ActionKey, Character, OutcomeKind, SettledAmount, When, Words};

/// One change that a reaction makes to the attack that it answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub(super) name: String,
    pub(super) kind: OutcomeKind,
    pub(super) amount: SettledAmount,
}

impl Character {
    /// Those that answer an attack with these words, at this moment of it.
    pub fn reactions_to(&self, when: When, attack: &Words) -> Vec<KnownAction<'_>> {
        let mut all = self.actions_when(when);
        if !all.is_empty() {
            let words = attack.and(&self.effect_names());
            all.retain(|known| known.is_in_reach_of(self) && known.is_for(self, &words));
        }
        all
    }

    /// The same as chips, without those that cannot be paid for.
    pub fn reactions_to_offer(&self, when: When, attack: &Words, taken: &[ActionKey]) -> Vec<RiderOffer> {
        let mut offers: Vec<RiderOffer> = Vec::new();
        for known in self.reactions_to(when, attack) {
            let offer = RiderOffer::of(&known, self, taken.contains(&known.key));
            offers.extend((!offer.is_closed && offers.iter().all(|it| it.name != offer.name)).then_some(offer));
        }
        offers
    }

    /// What one of its reactions changes. One that is an attack of its own keeps its dice for that.
    pub fn answer_with(&self, reaction: ActionKey) -> Vec<Answer> {
        let Ok(KnownAction { name, action, .. }) = self.action(reaction) else { return Vec::new() };
        let is_its_own =
            |kind| action.attack.is_some() && matches!(kind, OutcomeKind::AttackDice | OutcomeKind::DamageDice);
        let changes = action.outcomes.iter().filter(|it| it.kind.changes_an_attack() && !is_its_own(it.kind));
        changes
            .map(|it| Answer {
                name: name.clone(),
                kind: it.kind,
                amount: it.amount().settle(self, action.points.get()),
            })
            .collect()
    }
}

impl Answer {
    pub fn takes_the_hit(&self) -> bool {
        self.kind == OutcomeKind::TakeTheHit
    }

    /// Its dice or its number, if it is of this kind.
    pub(crate) fn count_of(&self, kind: OutcomeKind) -> i32 {
        if self.kind == kind { self.amount.count() } else { 0 }
    }

    /// A die that is dropped is the last of those `rolled` or, where they are not known, one that is rolled now.
    fn change_to_damage(&self, rolled: Option<&Roll>, rng: &mut dyn Rng) -> Option<DamageChange> {
        let amount = &self.amount;
        Some(match (self.kind, rolled) {
            (OutcomeKind::NoDamage, _) => DamageChange::Percent(0),
            (OutcomeKind::DamagePercent, _) => DamageChange::Percent(amount.count()),
            (OutcomeKind::LessDamage, _) => DamageChange::Less(Roll::of(&amount.pool(), rng).total + amount.flat),
            (OutcomeKind::DamageDice, Some(roll)) => {
                let kept = roll.dice.len().saturating_sub(amount.count().unsigned_abs() as usize);
                DamageChange::Less(roll.dice[kept..].iter().flat_map(|die| &die.faces).sum())
            }
            (OutcomeKind::DamageDice, None) => {
                DamageChange::Less(Roll::of(&SettledAmount { dice: amount.count(), ..*amount }.pool(), rng).total)
            }
            _ => return None,
        })
    }

    /// What is left of a total of damage.
    pub(crate) fn leaves_of(&self, total: i32, rng: &mut dyn Rng) -> i32 {
        self.change_to_damage(None, rng).map_or(total, |change| change.of(total))
    }
}

impl IncomingDamage {
    /// Takes in what reactions do to it.
    pub fn answer(&mut self, answers: &[Answer], rolled: Option<&Roll>, rng: &mut dyn Rng) {
        self.changes.extend(answers.iter().filter_map(|it| Some((it.name.clone(), it.change_to_damage(rolled, rng)?))));
    }
}
