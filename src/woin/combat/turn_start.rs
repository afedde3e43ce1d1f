//! What a turn starts with, besides conditions: regeneration, auras and a grab.

use rand::Rng;

use super::IncomingDamage;
use crate::basics::{Refusal, RowId, Rows};
use crate::dice::{Roll, Typed, read_notation};
use crate::woin::actions::KnownAction;
use crate::woin::character::{Action, ActionOutcome, Character, OutcomeKind, Targets, When};

impl Action {
    /// Whether nobody would want it used on them.
    pub fn is_hostile(&self) -> bool {
        use OutcomeKind::{Condition, Damage, Drop, Hold, Prone};
        let lowers = |it: &ActionOutcome| it.amount.trim().starts_with('-');
        let harms =
            self.outcomes.iter().any(|it| matches!(it.kind, Damage | Condition | Prone | Hold | Drop) || lowers(it));
        self.attack.is_some() || harms || self.outcomes.is_empty()
    }
}

impl Character {
    /// Its own actions that come as its turn starts, and have something to do.
    pub fn turn_start_actions(&self) -> Vec<KnownAction<'_>> {
        let only_heals =
            |it: &Action| !it.outcomes.is_empty() && it.outcomes.iter().all(|it| it.kind == OutcomeKind::Healing);
        let mut all = self.actions_when(When::TurnStart);
        all.retain(|known| known.is_open_to(self) && known.uses_left() != Some(0));
        all.retain(|known| matches!(known.action.targets(), Targets::Oneself | Targets::Anyone));
        all.retain(|known| !only_heals(&known.action) || self.why_not_healed().is_none());
        all
    }

    pub fn auras(&self) -> Vec<KnownAction<'_>> {
        let mut all = self.actions_when(When::Aura);
        all.retain(|known| known.is_open_to(self));
        all
    }
}

/// Rolls and takes a turn's damage from a grab, through SOAK. `typed` is the total of real dice.
pub fn suffer_hold(
    character: &mut Character,
    condition: RowId,
    typed: Option<i32>,
    rng: &mut dyn Rng,
) -> Result<Roll, Refusal> {
    let hold = character.state.conditions.row(condition).filter(|it| !it.off).and_then(|it| it.hold.clone());
    let hold = hold.ok_or("That grab has ended.")?;
    let mut hit = IncomingDamage { amount: hold.damage, types: hold.damage_type, ..IncomingDamage::default() };
    if let Some(total) = typed {
        let pool = read_notation(&hit.amount).map_err(|error| error.to_string())?;
        hit.amount = Roll::typed(Typed::total(total), &pool)?.total.to_string();
    }
    let damage = hit.roll(character, rng)?;
    hit.deal_to(character, &damage).map(|_| damage.all_dice())
}
