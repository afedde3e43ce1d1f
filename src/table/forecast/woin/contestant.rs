//! How one fighter stands, in the fight that is being played.

use super::aimed::mark_bit;
use super::build::{Build, LUCK};
use super::moves::Price;
use super::status::{Ending, Figure, Figures, Statuses};
use crate::table::forecast::lineup::Fighter;
use crate::woin::{Character, Passing};

#[derive(Clone, Default)]
pub(super) struct Contestant {
    pub build: usize,
    pub health: i32,
    pub has_dropped: bool,
    /// What is left of their dying countdown. With none, the fallen stay down.
    pub dying_dice: i32,
    pub is_stable: bool,
    /// How much is left of each of their build's stocks.
    pub stocks: Vec<i32>,
    pub held: Vec<Held>,
    /// What all of those do together.
    pub change: Figures,
    /// The marks of what has worked on them today.
    pub had: u64,
    pub target: Option<usize>,
    /// Whom they last fought hand to hand.
    pub engaged: Option<usize>,
    /// In a round, against an average enemy.
    pub deals: f64,
    pub takes: f64,
    /// The share of that which comes hand to hand.
    pub in_melee: f64,
    /// What a point of their own side's health is worth, in the other side's.
    pub exchange: f64,
}

/// A status that they have.
#[derive(Clone, Copy)]
pub(super) struct Held {
    /// Its place among their build's.
    pub status: usize,
    pub ending: Ending,
    /// `None` for one from before the forecast.
    pub giver: Option<usize>,
    /// They have tried to be rid of it in this turn.
    pub is_tried: bool,
}

impl Contestant {
    pub fn of(fighter: &Fighter, builds: &[Build], statuses: &mut [Statuses], marks: &[String]) -> Self {
        let build = &builds[fighter.build];
        let sheet = Character { state: fighter.state.clone(), ..build.sheet.clone() };
        let countdown = sheet.dying().unwrap_or_else(|| sheet.next_dying_countdown());
        let had = marks.iter().enumerate().filter(|(_, mark)| sheet.state.had_today.contains(mark));
        let mut it = Self {
            build: fighter.build,
            health: fighter.health,
            has_dropped: fighter.health <= 0,
            dying_dice: if fighter.has_countdown { countdown.dice.get() } else { 0 },
            is_stable: countdown.halted,
            stocks: build.stocks.iter().map(|stock| stock.left_to(&sheet)).collect(),
            had: had.fold(0, |had, (place, _)| had | mark_bit(place)),
            ..Self::default()
        };
        fighter.passing.iter().for_each(|passing| it.gain(passing, None, build, &mut statuses[fighter.build]));
        it
    }

    pub fn stands(&self) -> bool {
        self.health > 0
    }

    pub fn can_afford(&self, price: &Price) -> bool {
        price.iter().all(|&(stock, amount)| self.stocks[stock] >= amount)
    }

    pub fn pay(&mut self, price: &Price) {
        price.iter().for_each(|&(stock, amount)| self.stocks[stock] -= amount);
    }

    pub fn luck(&self) -> i32 {
        if self.change[Figure::Luck] < 0 { 0 } else { self.stocks[LUCK] }
    }

    pub fn can_be_healed(&self, build: &Build) -> bool {
        self.change[Figure::Healing] >= 0 && (self.stands() || self.dying_dice > 0 || build.regenerates)
    }

    /// A hit on the fallen takes a die from their countdown.
    pub fn wound(&mut self, damage: i32) {
        if damage > 0 {
            self.dying_dice -= i32::from(!self.stands() && self.dying_dice > 0);
            (self.health, self.is_stable) = (self.health - damage, false);
            self.has_dropped |= !self.stands();
        }
    }

    pub fn heal(&mut self, health: i32, build: &Build) {
        if self.can_be_healed(build) {
            self.health = (self.health + health).min(build.health.max(self.health));
        }
    }

    pub fn holds_the_like_of(&self, passing: &Passing, statuses: &Statuses) -> Option<usize> {
        self.held.iter().position(|it| statuses.all[it.status].passing.is_akin_to(passing))
    }

    /// A condition that they have already gets worse, and an effect is renewed.
    pub fn gain(&mut self, passing: &Passing, giver: Option<usize>, build: &Build, statuses: &mut Statuses) {
        let old = self.holds_the_like_of(passing, statuses).map(|at| self.held.remove(at));
        let worse = old.and_then(|old| statuses.all[old.status].passing.worsened_by(passing));
        let status = statuses.place_of(worse.as_ref().unwrap_or(passing), build);
        self.held.push(Held { status, ending: statuses.all[status].ending, giver, is_tried: false });
        self.add_up(statuses);
    }

    pub fn lose(&mut self, statuses: &Statuses, has_ended: impl Fn(&Held) -> bool) {
        if self.held.iter().any(&has_ended) {
            self.held.retain(|it| !has_ended(it));
            self.add_up(statuses);
        }
    }

    fn add_up(&mut self, statuses: &Statuses) {
        self.change = Figures::default();
        self.held.iter().for_each(|it| self.change.add(&statuses.all[it.status].change, 1));
    }
}
