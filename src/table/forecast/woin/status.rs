//! What a condition or an effect does to a build's numbers, found by putting it on the sheet.

use std::ops::{Index, IndexMut};

use super::build::Build;
use super::moves::Purpose;
use crate::woin::{Character, Check, IncomingDamage, Lasts, Passing, Reach, Stat, Weapon, Words};

#[derive(Clone, Copy)]
pub(super) enum Figure {
    /// The four defenses are in the order of [`Stat::DEFENSES`], from here.
    MeleeDefense,
    RangedDefense,
    Soak = 4,
    Actions,
    AttackDice,
    DamageDice,
    Damage,
    /// On the attacks of others.
    MeleeDiceAgainst,
    RangedDiceAgainst,
    DamageDiceEachTurn,
    /// These two are 1 while they are allowed.
    Luck,
    Healing,
}

/// A sheet's figures, or the difference between two sheets'.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Figures(pub [i32; Figure::Healing as usize + 1]);

impl Index<Figure> for Figures {
    type Output = i32;

    fn index(&self, figure: Figure) -> &i32 {
        &self.0[figure as usize]
    }
}

impl IndexMut<Figure> for Figures {
    fn index_mut(&mut self, figure: Figure) -> &mut i32 {
        &mut self.0[figure as usize]
    }
}

impl Figures {
    /// `attack` stands for all of theirs.
    fn of(sheet: &Character, attack: &Check) -> Self {
        let mut all = Self::default();
        all.0[..4].copy_from_slice(&Stat::DEFENSES.map(|stat| sheet.stat(stat)));
        let cut =
            IncomingDamage { types: "slashing".into(), words: Words::of(&["melee", "weapon"]), ..Default::default() };
        all[Figure::Soak] = cut.soak_of(sheet).value();
        all[Figure::Actions] = sheet.explain_actions().value();
        all[Figure::AttackDice] = attack.gather(sheet).map_or(0, |plan| plan.dice.value());
        let damage = attack.damage_roll().gather(sheet).unwrap_or_default();
        (all[Figure::DamageDice], all[Figure::Damage]) = (damage.dice.value(), damage.flat.value());
        all[Figure::MeleeDiceAgainst] = dice_against(sheet, Reach::Melee);
        all[Figure::RangedDiceAgainst] = dice_against(sheet, Reach::Ranged);
        let burns = sheet.state.active_conditions().filter_map(|it| it.damage_each_turn());
        let is_felt = |(_, types): &(i32, &str)| {
            !IncomingDamage { types: (*types).into(), ..Default::default() }.is_harmless_to(sheet)
        };
        all[Figure::DamageDiceEachTurn] = burns.filter(is_felt).map(|(dice, _)| dice).sum();
        (all[Figure::Luck], all[Figure::Healing]) =
            (sheet.may_spend_luck().is_ok().into(), sheet.can_heal().is_ok().into());
        all
    }

    pub fn add(&mut self, other: &Self, times: i32) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += other * times);
    }

    /// A rule of thumb for choosing: the share that this difference adds to what its holder deals.
    pub fn offence(&self) -> f64 {
        let of = |figure| f64::from(self[figure]);
        let dice = 0.15 * of(Figure::AttackDice) + 0.3 * of(Figure::DamageDice);
        (0.4 * of(Figure::Actions) + dice + 0.08 * of(Figure::Damage)).clamp(-1.0, 1.0)
    }

    /// The same for the share that it takes off what they take, so much of which is in melee.
    pub fn protection(&self, in_melee: f64) -> f64 {
        let mixed = |melee, ranged| in_melee * f64::from(self[melee]) + (1.0 - in_melee) * f64::from(self[ranged]);
        let defense = 0.05 * mixed(Figure::MeleeDefense, Figure::RangedDefense);
        let exposure = 0.2 * mixed(Figure::MeleeDiceAgainst, Figure::RangedDiceAgainst);
        (defense - exposure + 0.1 * f64::from(self[Figure::Soak])).clamp(-1.0, 1.0)
    }
}

/// The pool of a plain attack on them, by one with dice to spare.
fn dice_against(target: &Character, reach: Reach) -> i32 {
    let weapon = Weapon { id: 1, reach, pool_override: Some(20.into()), damage_dice: 1.into(), ..Weapon::default() };
    let attacker = Character { weapons: vec![weapon], ..Character::default() };
    let aimed = Check::attack_with(Some(1)).aimed_at(&attacker, target, &[]);
    aimed.and_then(|it| it.gather(&attacker)).map_or(0, |plan| plan.dice.value())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    /// On this face or more.
    ShakenOff(i32),
    Escape,
    StandingUp,
    /// Counted as its giver's turns start.
    Rounds(i32),
    ItsHoldersTurn,
    NextRoll,
    NotInThisFight,
}

pub(super) struct Status {
    pub passing: Passing,
    pub change: Figures,
    pub ending: Ending,
    /// The mean of what a grab deals each turn.
    pub squeeze: i32,
}

/// Those that one build has met.
#[derive(Default)]
pub(super) struct Statuses {
    pub all: Vec<Status>,
    at_rest: Option<Figures>,
}

impl Ending {
    fn of(passing: &Passing) -> Self {
        match passing {
            Passing::Condition(it) if it.hold.is_some() => Self::Escape,
            Passing::Condition(it) if it.can_be_shaken_off() => Self::ShakenOff(it.shaken_off_on()),
            Passing::Condition(_) => Self::NotInThisFight,
            Passing::Effect(it) => match (it.rounds_left, it.lasts) {
                (Some(rounds), _) => Self::Rounds(rounds.get()),
                (None, Lasts::NextRoll) => Self::NextRoll,
                (None, Lasts::Turn) => Self::ItsHoldersTurn,
                (None, _) => Self::NotInThisFight,
            },
            Passing::Stance { .. } => Self::Rounds(1),
            Passing::Prone => Self::StandingUp,
        }
    }
}

impl Statuses {
    /// Its place among them, where it is put if it is new.
    pub fn place_of(&mut self, passing: &Passing, build: &Build) -> usize {
        if let Some(place) = self.all.iter().position(|it| it.passing == *passing) {
            return place;
        }
        let attack = build.moves.iter().find(|it| it.purpose == Purpose::Harm).map(|it| it.check.clone());
        let attack = attack.unwrap_or_else(|| Check::attack_with(None));
        let mut sheet = build.sheet.clone();
        passing.put_on(&mut sheet.state);

        let mut change = Figures::of(&sheet, &attack);
        change.add(self.at_rest.get_or_insert_with(|| Figures::of(&build.sheet, &attack)), -1);
        let squeeze = if let Passing::Condition(it) = passing { it.hold.as_ref() } else { None };
        let squeeze = squeeze.map_or(0, |hold| hold.mean_damage_to(&build.sheet));
        self.all.push(Status { passing: passing.clone(), change, ending: Ending::of(passing), squeeze });
        self.all.len() - 1
    }
}
