//! What using an action spends. Points, Luck and daily uses must be there. Time is only counted.

use super::{ChosenAction, KnownAction};
use crate::basics::{Choice, Refusal, RowId, Rows, Tally, listed, refuse};
use crate::woin::character::{
    Action, ActionKey, Attribute, Character, Feature, Holder, Power, RunningPower, Takes, When,
};

/// Nobody repeats one action more often in a turn.
pub(super) const MOST_REPEATS: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cost {
    pub takes: Takes,
    pub points: i32,
    pub luck: i32,
    /// The exploits that each give up one of the day's uses.
    pub(super) daily_uses: Vec<RowId>,
    /// The gear that each gives up a charge, or one of its number.
    pub(super) items: Vec<RowId>,
    /// The weapon whose ammunition is counted down.
    pub(super) shot: Option<RowId>,
    /// What the turn is to remember.
    used: Vec<ActionKey>,
    running: Option<RunningPower>,
}

impl Action {
    /// What always applies is not used up.
    pub(crate) fn is_used_up(&self) -> bool {
        !self.at_will && !matches!(self.when, When::EveryAttack | When::EveryHit)
    }
}

impl KnownAction<'_> {
    /// How many of the day's uses are left, where it spends one.
    pub fn uses_left(&self) -> Option<i32> {
        self.exploit.filter(|it| it.uses_a_day.get() > 0 && self.action.is_used_up()).map(|it| it.uses_left())
    }

    /// Whether a second use in one round would be one too many. An exploit that is an attack of its own is not.
    pub(super) fn serves_once_a_round(&self) -> bool {
        let is_an_exploit = self.exploit.is_some() && self.action.when != When::EveryAttack;
        let is_an_attack = self.action.when == When::Chosen && self.action.attack.is_some();
        self.action.dice_each_time.get() == 0 && (self.action.once_a_round || (is_an_exploit && !is_an_attack))
    }
}

impl ChosenAction<'_> {
    pub fn cost(&self) -> Cost {
        let (base, takes) = (self.base().key, self.takes());
        let used_up = |holder| self.parts.iter().filter(move |it| it.key.holder == holder && it.action.is_used_up());
        let is_remembered = |part: &&KnownAction| part.key == base || part.action.when == When::Attacking;
        Cost {
            takes,
            points: if self.spell().is_some() { self.points_paid_for_a_spell() } else { self.points },
            luck: self.parts.iter().map(|part| part.action.luck.get()).sum(),
            daily_uses: used_up(Holder::Exploit).filter(|it| it.uses_left().is_some()).map(|it| it.key.row).collect(),
            items: used_up(Holder::Gear).map(|it| it.key.row).collect(),
            shot: (base.holder == Holder::Weapon && base.nth.is_none()).then_some(base.row),
            used: self.parts.iter().filter(is_remembered).map(|part| part.key).collect(),
            running: self.can_be_kept_up().then_some(RunningPower {
                id: 0,
                action: base,
                more_points: self.more_points,
            }),
        }
    }

    fn points_paid_for_a_spell(&self) -> i32 {
        let mut points = Tally::default();
        Feature::SpellCost.apply_about(self.user, points.add("", self.points), &|_| true);
        points.value().max(0)
    }

    /// Refuses it if it cannot be paid for, beside this much Luck on its roll.
    pub fn check_cost(&self, luck_on_the_roll: i32) -> Result<(), Refusal> {
        let (user, name, cost) = (self.user, &self.base().name, self.cost());
        if self.base().key.holder == Holder::Power {
            user.may_cast()?;
        }
        let (points, score, left) = (user.power.points(), user.score(Attribute::Mag), user.points_for(self.base().key));
        let most = self.user.most_points_at_once();
        if self.points > most {
            let attribute = user.power.label();
            return refuse(format!(
                "{name} costs {} {points}, and {attribute} {score} allows {most} at most.",
                self.points
            ));
        }
        if cost.points > left {
            let are = if left == 1 { "is" } else { "are" };
            return refuse(format!("{name} costs {} {points}, and {left} {are} left.", cost.points));
        }
        if cost.luck > 0 {
            user.clone().spend_luck(cost.luck + luck_on_the_roll)?;
        }
        if let Some(spent) = self.parts.iter().find(|part| part.uses_left() == Some(0)) {
            let until = if spent.exploit.is_some_and(|it| it.for_good) { "" } else { " today" };
            return refuse(format!("{} has no uses left{until}.", spent.name));
        }
        match cost.items.iter().filter_map(|&row| user.gear.row(row)).find(|gear| gear.uses_left() == 0) {
            Some(gear) => refuse(format!("{} has run out.", gear.name)),
            None => Ok(()),
        }
    }

    /// Its parts that serve once a round. A weapon's trait stands for the weapon.
    pub(super) fn those_that_serve_once(&self) -> impl Iterator<Item = &KnownAction<'_>> {
        let reloads = Feature::Reloads.perks_in_force(self.user).iter().any(|(_, it)| self.words().satisfy(&it.of));
        let is_a_trait = |part: &KnownAction| part.action.when == When::EveryAttack;
        let limited =
            self.parts.iter().filter(move |part| part.serves_once_a_round() && !(reloads && is_a_trait(part)));
        limited.map(move |part| if is_a_trait(part) { self.base() } else { part })
    }

    /// Why the turn has no room for it. The game master may allow it all the same.
    pub fn warnings(&self) -> Vec<String> {
        let (turn, base, takes) = (&self.user.state.turn, self.base(), self.takes());
        let mut warnings: Vec<String> = self.user.lacks_time_for(takes).map(String::from).into_iter().collect();
        let served = self.those_that_serve_once().filter(|part| turn.times_used(part.key) > 0);
        warnings.extend(served.map(|part| format!("{} has served this round", part.name)));
        if warnings.is_empty() && takes == Takes::Action && turn.times_used(base.key) >= MOST_REPEATS {
            warnings.push("No action is taken more than twice in a turn".into());
        }
        let exploits = self.parts[1..].iter().filter(|it| it.exploit.is_some() && it.action.when == When::Attacking);
        if let Some(alone) = exploits.clone().find(|part| part.action.alone).filter(|_| exploits.count() > 1) {
            warnings.push(format!("{} allows no other exploit", alone.name));
        }
        warnings.extend(self.spell().and_then(|spell| self.user.unknown_secret_in_words(spell)));
        let score = self.user.score(Attribute::Mag);
        if self.user.power == Power::Psi && self.points > 0 && turn.points.get() + self.points > score {
            warnings.push(format!("PSI {score} allows {score} PP in a turn"));
        }
        warnings
    }
}

impl Cost {
    /// Call [`ChosenAction::check_cost`] first.
    pub(crate) fn pay(&self, user: &mut Character) -> Result<(), Refusal> {
        user.spend_luck(self.luck)?;
        user.spend_time(self.takes);
        user.spend_points(self.points);
        if self.takes != Takes::Minutes {
            self.running.into_iter().for_each(|power| user.state.turn.note_running(power));
            user.state.turn.points.shift(self.points);
            self.used.iter().for_each(|&key| user.state.turn.note_use(key));
        }
        user.all_exploits_mut().filter(|it| self.daily_uses.contains(&it.id)).for_each(|it| it.use_once());
        user.gear.iter_mut().filter(|it| self.items.contains(&it.id)).for_each(|it| it.use_once());
        let shots = self.shot.and_then(|row| user.weapons.row_mut(row)?.ammunition.as_mut());
        shots.into_iter().for_each(|left| left.shift(-1));
        Ok(())
    }

    /// Its points and Luck, with this much more Luck on its roll, such as "1 Luck and 3 MP". Blank for neither.
    pub(crate) fn in_words(&self, user: &Character, luck_on_the_roll: i32) -> String {
        let amounts = [(self.luck + luck_on_the_roll, "Luck"), (self.points, user.power.points())];
        let spent = amounts.iter().filter(|(amount, _)| *amount > 0).map(|(amount, unit)| format!("{amount} {unit}"));
        listed(&spent.collect::<Vec<_>>(), usize::MAX)
    }
}
