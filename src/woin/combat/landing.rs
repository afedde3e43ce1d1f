//! Doing to a character what an action's consequences say.

use super::consequences::condition_of;
use super::{Consequence, UsedAction};
use crate::basics::{Refusal, or_else, same_name};
use crate::woin::character::{Character, Hold, OutcomeKind, Perk, TimedEffect};

impl UsedAction {
    /// `is_on_its_user` decides whose turns count an effect's rounds.
    pub(super) fn land(&self, all: &[Consequence], sheet: &mut Character, is_on_its_user: bool) -> Result<(), Refusal> {
        let wanted = || all.iter().filter(|it| it.wanted);
        for it in wanted() {
            self.land_one(it, sheet)?;
            let mark = it.mark.clone().filter(|mark| !sheet.state.had_today.contains(mark));
            sheet.state.had_today.extend(mark);
        }

        let giver = self.user.id.filter(|_| !is_on_its_user);
        let from_a_reaction = self.parts.iter().any(|part| part.when.is_reaction());
        let mut effects: Vec<(&str, TimedEffect)> = Vec::new();
        for it in wanted().filter(|it| it.outcome.kind == OutcomeKind::Effect) {
            let lasts = it.outcome.lasts;
            let at = effects
                .iter()
                .position(|(from, effect)| *from == it.from && effect.lasts == lasts)
                .unwrap_or_else(|| {
                    effects.push((
                        &it.from,
                        TimedEffect { name: it.from.clone(), lasts, giver, from_a_reaction, ..TimedEffect::default() },
                    ));
                    effects.len() - 1
                });
            add_to_effect(&mut effects[at].1, it);
        }
        effects.into_iter().for_each(|(_, effect)| sheet.state.start_effect(effect));
        Ok(())
    }

    fn land_one(&self, it: &Consequence, sheet: &mut Character) -> Result<(), Refusal> {
        match it.outcome.kind {
            OutcomeKind::Damage => sheet.wound(it.number),
            OutcomeKind::Healing => sheet.receive_healing(it.number)?,
            OutcomeKind::Condition | OutcomeKind::Hold => self.inflict(it, sheet)?,
            OutcomeKind::EndCondition => {
                let named = sheet.state.conditions.iter_mut().filter(|known| same_name(&known.name, &it.outcome.of));
                named.for_each(|condition| condition.off = true);
            }
            OutcomeKind::Prone => sheet.state.prone = true,
            OutcomeKind::Stand => sheet.state.prone = false,
            OutcomeKind::Escape => sheet.state.break_free(),
            OutcomeKind::Points => sheet.set_power_left(sheet.power_left() + it.number),
            OutcomeKind::Luck => sheet.shift_luck(it.number),
            OutcomeKind::Money => sheet.shift_money(i64::from(it.number) * 100)?,
            OutcomeKind::Stabilise => sheet.stabilise(),
            OutcomeKind::Drop => sheet.wound(sheet.health_left().max(0)),
            OutcomeKind::Stance => sheet.take_stance(self.key),
            _ => {}
        }
        Ok(())
    }

    /// It is done whatever their immunities, since the game master may have tapped it on.
    fn inflict(&self, it: &Consequence, sheet: &mut Character) -> Result<(), Refusal> {
        let outcome = &it.outcome;
        let condition = sheet.state.inflicted(condition_of(outcome).unwrap_or_default())?;
        condition.stage = condition.stage.max(outcome.stage);
        condition.persistent |= outcome.persistent;
        condition.stubborn |= outcome.stubborn;
        if outcome.kind == OutcomeKind::Hold {
            let name = or_else(&self.user.name, "someone").into();
            let (damage, damage_type) = (outcome.amount.clone(), outcome.of.clone());
            condition.hold = Some(Hold { by: self.user.id, name, damage, damage_type });
        }
        Ok(())
    }
}

fn add_to_effect(effect: &mut TimedEffect, it: &Consequence) {
    let outcome = &it.outcome;
    let own = outcome.rounds.parse().ok().filter(|it| *it != 0).map(|rounds: i32| rounds.max(1));
    effect.rounds_left = own.or(outcome.lasts.in_rounds()).map(Into::into);
    match outcome.on {
        None => effect.name = or_else(&outcome.of, &effect.name).into(),
        Some(on) => effect.perks.push(Perk {
            on,
            change: outcome.change,
            amount: it.number.into(),
            of: outcome.of.clone(),
            when: outcome.only_while.clone(),
            // What is not rolled has no chip to wait for.
            holds: !outcome.only_while.trim().is_empty() && !on.is_rolled(),
            alone: outcome.alone,
            id: 0,
        }),
    }
}
