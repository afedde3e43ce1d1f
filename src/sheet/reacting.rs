//! Answering a hit on a sheet with no table, where the attack is known only as it was called out.

use rand::{Rng, SeedableRng};

use super::acting::use_action;
use crate::basics::Refusal;
use crate::dice::Generator;
use crate::woin::{
    ActionKey, Answer, Character, Check, Damage, IncomingDamage, OutcomeKind, RiderOffer, When, Words, damage_types,
};

/// The reactions that the player has tapped for one hit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HitReactions {
    pub taken: Vec<ActionKey>,
    /// For their dice, so that what is taken is what was shown.
    pub seed: u64,
}

impl HitReactions {
    pub fn switch(&mut self, reaction: ActionKey) {
        match self.taken.iter().position(|&it| it == reaction) {
            Some(at) => _ = self.taken.remove(at),
            None => self.taken.push(reaction),
        }
    }

    /// A hit whose reach has not been said may have been of either.
    pub fn offers(&self, character: &Character, hit: &IncomingDamage) -> Vec<RiderOffer> {
        let mut words = hit.words.and(&Words::of(&["damage", if hit.on_the_mind { "mental" } else { "" }]));
        damage_types(&hit.types).iter().for_each(|word| words.add(word));
        if !words.has("melee") && !words.has("ranged") {
            words = words.and(&Words::of(&["melee", "ranged"]));
        }
        character.reactions_to_offer(When::Hit, &words, &self.taken)
    }

    /// Those that were tapped, and still apply to the hit as it now stands.
    pub(super) fn applying(&self, character: &Character, hit: &IncomingDamage) -> Vec<ActionKey> {
        self.offers(character, hit).iter().filter(|offer| offer.is_taken).map(|offer| offer.key).collect()
    }

    /// The hit as they leave it.
    pub fn answer(&self, character: &Character, hit: &IncomingDamage, damage: &Damage) -> IncomingDamage {
        let answers: Vec<Answer> =
            self.applying(character, hit).into_iter().flat_map(|key| character.answer_with(key)).collect();
        let (mut answered, rolled) = (hit.clone(), Some(&damage.roll).filter(|roll| !roll.dice.is_empty()));
        answered.answer(&answers, rolled, &mut Generator::seed_from_u64(self.seed));
        answered
    }

    /// Whether one of them turns it aside altogether, and its critical with it.
    pub fn avoid(&self, character: &Character, hit: &IncomingDamage) -> bool {
        let avoids = |key| character.action(key).is_ok_and(|known| known.action.has(OutcomeKind::NoDamage));
        self.applying(character, hit).into_iter().any(avoids)
    }
}

/// Pays for a reaction to a hit that has been taken, and does the rest of it. Returns what is left to tell.
pub(super) fn finish_reaction(
    character: &mut Character,
    reaction: ActionKey,
    taken: i32,
    rng: &mut dyn Rng,
) -> Result<Vec<String>, Refusal> {
    let check = Check::of_action(character, reaction.into());
    let by_hand = check.chosen(character)?.by_hand();
    let to_the_attacker = check.unrolled(character)?.told_to_others();
    let entry = use_action(character, &check, None, taken, rng)?;

    let mut told = vec![entry.title.clone()];
    if entry.has_total() {
        told = vec![entry.as_text()];
    } else if !to_the_attacker.is_empty() {
        told.push(format!("To the attacker: {}", to_the_attacker.join(", ")));
    }
    told.extend(by_hand.iter().map(|line| format!("By hand: {}", line.trim_end_matches('.'))));
    Ok(told)
}
