//! An attack of either game: aimed, rolled, and then applied or dropped.

use rand::Rng;

use super::pending::{AttackRoll, PendingHit};
use super::table::Table;
use crate::basics::{Refusal, RowId, Rows, unused_id};
use crate::table::combatants::{Combatants, HitChance, Rolls, Sheets};
use crate::table::lucky::LuckyAim;
use crate::table::roster::Side;
use crate::table::woin::{RealDice, Scene, WoinAim, WoinAttack};
use crate::woin::{Character, Reaction};

const SETTLED: &str = "That attack has been applied already, or taken back.";

/// What has been tapped for one attack.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "A screen has one at a time.")]
pub enum Aim {
    Woin(WoinAim),
    Lucky(LuckyAim),
}

impl Aim {
    pub fn attacker(&self) -> RowId {
        match self {
            Self::Woin(aim) => aim.attacker,
            Self::Lucky(aim) => aim.attacker,
        }
    }

    pub fn targets(&self) -> &[RowId] {
        match self {
            Self::Woin(aim) => &aim.targets,
            Self::Lucky(aim) => aim.target.as_slice(),
        }
    }

    pub fn tap(&mut self, target: RowId) {
        match self {
            Self::Woin(aim) => aim.tap(target),
            Self::Lucky(aim) => aim.tap(target),
        }
    }

    /// Lets go of those who have fallen or left.
    pub fn keep_open_targets(&mut self, at: Combatants) {
        let is_open = |seat: &RowId| at.get(*seat).is_some_and(|it| it.can_be_attacked());
        match self {
            Self::Woin(aim) => aim.targets.retain(is_open),
            Self::Lucky(aim) => aim.target = aim.target.filter(is_open),
        }
    }

    pub fn has_real_dice(&self) -> bool {
        let typed = match self {
            Self::Woin(aim) => [&aim.real.total, &aim.real.damage],
            Self::Lucky(aim) => aim.dice.each_ref(),
        };
        typed.iter().any(|typed| !typed.trim().is_empty())
    }

    pub fn clear_real_dice(&mut self) {
        match self {
            Self::Woin(aim) => aim.real = RealDice::default(),
            Self::Lucky(aim) => aim.dice = Default::default(),
        }
    }

    /// Without what was for one roll only.
    pub fn after_rolling(&mut self, at: Combatants) {
        self.clear_real_dice();
        if let Self::Woin(aim) = self {
            aim.after_rolling(at);
        }
    }

    /// Without the targets and the real dice, which change nobody's chance.
    pub fn at_anyone(&self) -> Self {
        match self {
            Self::Woin(aim) => {
                Self::Woin(WoinAim { attacker: aim.attacker, check: aim.check.clone(), ..WoinAim::default() })
            }
            Self::Lucky(aim) => Self::Lucky(LuckyAim { target: None, dice: Default::default(), ..aim.clone() }),
        }
    }

    /// The exact chance to hit each of the others who plays the attacker's game and is in the fight.
    pub fn chances(&self, at: Combatants) -> Result<Vec<HitChance>, Refusal> {
        match self {
            Self::Woin(aim) => aim.chances(at),
            Self::Lucky(aim) => aim.chances(at),
        }
    }
}

impl Table {
    /// A hit waits among the pending ones, and takes the place of none of them.
    pub fn roll_attack(
        &mut self,
        aim: &Aim,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
        rolls: &mut Rolls,
    ) -> Result<PendingHit, Refusal> {
        let roll = match aim {
            Aim::Woin(aim) => {
                AttackRoll::Woin(aim.roll(&mut Scene { seats: &mut self.seats, sheets, rng, rolls })?.into())
            }
            Aim::Lucky(aim) => AttackRoll::Lucky(aim.roll(&mut self.seats, sheets, rng, rolls)?),
        };
        let hit = PendingHit { id: unused_id(&self.pending, rng), roll };
        self.pending.extend((!hit.hit_seats().is_empty()).then(|| hit.clone()));
        Ok(hit)
    }

    /// Makes a choice for a WOIN hit that waits.
    pub fn amend_hit(
        &mut self,
        id: RowId,
        sheets: &dyn Sheets,
        amend: &dyn Fn(&mut WoinAttack, Combatants) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Some(PendingHit { roll: AttackRoll::Woin(attack), .. }) = self.pending.row_mut(id) else {
            return Err(SETTLED.into());
        };
        amend(attack, self.seats.with(sheets))
    }

    /// Once. Returns what came of it, in words.
    pub fn apply_hit(
        &mut self,
        id: RowId,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
        rolls: &mut Rolls,
    ) -> Result<String, Refusal> {
        match self.drop_hit(id)?.roll {
            AttackRoll::Woin(attack) => {
                let told = attack.apply(&mut Scene { seats: &mut self.seats, sheets, rng, rolls })?;
                let Some(creature) = &attack.rolled.action.summons else { return Ok(told) };
                let is_a_foe = self.seats.row(attack.attacker).is_some_and(|caster| caster.side == Side::Foe);
                let side = if is_a_foe { Side::Foe } else { Side::Ally };
                let seat = self.add_copy(&Character::clone(creature).into(), side, sheets, rng)?;
                let giver = attack.rolled.action.user.id;
                self.seats.change_woin(seat, sheets, |sheet| {
                    sheet.state.effects.clone_from(&creature.state.effects);
                    sheet.state.effects.iter_mut().for_each(|it| it.giver = giver);
                    Ok(())
                })?;
                Ok(format!("{told}: {} joins the fight", self.seats.with(sheets).title(seat)))
            }
            AttackRoll::Lucky(attack) => attack.apply(&mut self.seats, sheets, rolls),
        }
    }

    /// Uses a reaction to a miss by this attacker. Returns what came of it, in words.
    pub fn answer_miss(
        &mut self,
        reaction: Reaction,
        attacker: RowId,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
        rolls: &mut Rolls,
    ) -> Result<String, Refusal> {
        Scene { seats: &mut self.seats, sheets, rng, rolls }.use_at_once(reaction, attacker, RealDice::default())
    }

    /// What it cost the attacker stays spent.
    pub fn drop_hit(&mut self, id: RowId) -> Result<PendingHit, Refusal> {
        let at = self.pending.iter().position(|hit| hit.id == id).ok_or(SETTLED)?;
        Ok(self.pending.remove(at))
    }
}
