//! An action that has been rolled at the table, and waits to be applied.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::aim::{RealDice, WoinAim};
use crate::basics::{Refusal, RowId, Rows, listed};
use crate::dice::{Roll, Typed, read_notation};
use crate::table::combatants::Combatants;
use crate::table::roster::LEFT;
use crate::woin::{Answer, Reaction, Recipient, RolledAction, TargetHit, Verdict};

/// It needs nothing more of the attacker, who may have left by the time that it is applied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WoinAttack {
    pub attacker: RowId,
    pub rolled: RolledAction,
    pub(super) targets: Vec<Recipient>,
}

fn switch<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|it| *it == item) {
        Some(at) => _ = list.remove(at),
        None => list.push(item),
    }
}

impl WoinAttack {
    /// The seats that have something coming.
    pub fn hit_seats(&self) -> Vec<RowId> {
        self.targets.iter().filter(|it| self.rolled.reaches(it.verdict)).map(|it| it.id).collect()
    }

    /// What it would do to each target, those that it missed too.
    pub fn outcomes(&self, at: Combatants) -> Vec<TargetHit> {
        let mut hits: Vec<TargetHit> = Vec::new();
        for target in &self.targets {
            hits.push(self.outcome(target, &hits, at));
        }
        hits
    }

    /// A protector can be hit twice, and the second goes by what the `earlier` has left of them.
    fn outcome(&self, target: &Recipient, earlier: &[TargetHit], at: Combatants) -> TargetHit {
        let answer = |it: &Reaction| at.woin(it.seat).map(|sheet| sheet.answer_with(it.action)).unwrap_or_default();
        let protector = target.reactions.iter().find(|it| answer(it).iter().any(Answer::takes_the_hit));
        let lands_on = protector.map_or(target.id, |it| it.seat);
        let bare = TargetHit::of(target, lands_on, at.title(lands_on));
        let Some(sheet) = at.woin(lands_on).ok().filter(|_| self.rolled.reaches(target.verdict)) else { return bare };

        let mut sheet = Cow::Borrowed(sheet);
        for hit in earlier.iter().filter(|hit| hit.lands_on == lands_on) {
            // One that the sheet refuses is named when it is applied.
            let _ = hit.land(&self.rolled.action, sheet.to_mut(), false);
        }
        let automatic = self.automatic_reactions(target, lands_on, at);
        let answers: Vec<Answer> = target.reactions.iter().chain(&automatic).flat_map(answer).collect();
        self.rolled.work_out(bare.clone(), target, &sheet, &answers).unwrap_or(bare)
    }

    /// Whether it is a critical that has no condition, which gives the attacker a Luck die instead.
    pub fn earns_luck(&self, at: Combatants) -> bool {
        self.rolled.has_no_critical() && self.outcomes(at).iter().any(|it| it.verdict == Verdict::CriticalHit)
    }

    /// What applying it will do, for its button. Several targets are only named.
    pub fn in_words(&self, at: Combatants) -> String {
        let mut hits = self.outcomes(at);
        hits.retain(|hit| self.rolled.reaches(hit.verdict));
        match &hits[..] {
            [only] if only.damage.is_none() && only.besides_damage().is_empty() => self.rolled.action.title.clone(),
            [only] => only.in_words(),
            hits => {
                let is_first = |at: usize| hits[..at].iter().all(|it| it.lands_on != hits[at].lands_on);
                let names: Vec<String> =
                    (0..hits.len()).filter(|&at| is_first(at)).map(|at| hits[at].name.clone()).collect();
                format!("to {}", listed(&names, 3))
            }
        }
    }

    /// Whether anything could be picked before it is applied: one of several consequences, or a reaction.
    pub fn leaves_a_choice(&self, at: Combatants) -> bool {
        self.outcomes(at).iter().any(|hit| {
            let has_an_option = hit.consequences.iter().any(|it| !it.wanted && it.barred.is_empty());
            has_an_option || !self.reactions_to_offer(hit.seat, at).is_empty()
        })
    }

    /// For the message about one that is applied at once, and so has no Apply for these lines to stand beside.
    pub fn with_what_is_by_hand(&self, told: &str) -> String {
        let lines = self.rolled.action.by_hand.iter().map(|line| format!(". By hand: {}", line.trim_end_matches('.')));
        format!("{told}{}", lines.collect::<String>())
    }

    fn target_mut(&mut self, seat: RowId) -> Result<&mut Recipient, Refusal> {
        self.targets.row_mut(seat).ok_or_else(|| LEFT.into())
    }

    pub fn choose_condition(&mut self, seat: RowId, condition: &str) -> Result<(), Refusal> {
        self.target_mut(seat).map(|target| target.condition = condition.into())
    }

    /// Takes one of its consequences off, or puts it on.
    pub fn toggle_consequence(&mut self, seat: RowId, key: &str) -> Result<(), Refusal> {
        self.target_mut(seat).map(|target| switch(&mut target.toggled, key.into()))
    }

    /// Takes a reaction to the hit on this seat, or puts it back. It is paid for when the hit is applied.
    pub fn toggle_reaction(&mut self, seat: RowId, reaction: Reaction) -> Result<(), Refusal> {
        self.target_mut(seat).map(|target| switch(&mut target.reactions, reaction))
    }

    /// The target is to spend one more Luck die on it or, past the most, none.
    pub fn absorb(&mut self, seat: RowId, at: Combatants) -> Result<(), Refusal> {
        let now = self.outcomes(at).into_iter().find(|it| it.seat == seat).unwrap_or_default();
        self.target_mut(seat).map(|target| target.luck = ((now.incoming.luck + 1) % (now.may_absorb + 1)).into())
    }

    /// Whether what has been typed is the real damage for this hit, and not for another attack.
    pub fn is_finished_by(&self, aim: &WoinAim) -> bool {
        aim.attacker == self.attacker
            && aim.real.total.trim().is_empty()
            && !aim.real.damage.trim().is_empty()
            && !self.rolled.amount_dice.is_empty()
            && self.targets.iter().map(|it| &it.id).eq(&aim.targets)
            && aim.check.using.action == self.rolled.action.key
    }

    /// Real damage takes the place of what the page rolled.
    pub fn take_real_damage(&mut self, real: &RealDice) -> Result<(), Refusal> {
        let Some(total) = real.typed_damage()? else { return Ok(()) };
        let pool = read_notation(&self.rolled.amount_dice).map_err(|error| error.to_string())?;
        self.rolled.amount = Some(Roll::typed(Typed::total(total), &pool)?);
        self.rolled.sixes = real.sixes_among(&pool).into();
        Ok(())
    }

    pub(in crate::table) fn forget(&mut self, has_gone: &dyn Fn(RowId) -> bool) {
        self.targets.retain(|target| !has_gone(target.id));
        self.targets.iter_mut().for_each(|target| target.reactions.retain(|it| !has_gone(it.seat)));
    }
}
