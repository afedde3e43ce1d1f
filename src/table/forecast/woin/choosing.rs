//! What a fighter does next. Everything is weighed in the health that it takes from the other side.

use rand::RngExt;

use super::Fight;
use super::aimed::AimedMove;
use super::appraising::ROUNDS_AHEAD;
use super::build::ACTIONS;
use super::moves::Purpose;
use super::status::Ending;
use crate::table::forecast::tactic::Tactic;
use crate::woin::When;

/// What is done only with an action that has no better use.
const A_SPARE_ACTION: f64 = 0.01;

/// The fewest and the most that an area catches.
const CAUGHT: (usize, usize) = (2, 4);

#[derive(Clone, Copy)]
pub(super) enum Deed<'a> {
    Use(&'a AimedMove, usize),
    /// Shaking off, escaping or standing up, with the place of what they hold.
    GetRidOf(usize),
}

#[derive(Clone, Copy, Default)]
struct Best<T> {
    worth: f64,
    of: Option<T>,
}

impl<T> Best<T> {
    const NONE: Self = Self { worth: 0.0, of: None };

    fn consider(&mut self, worth: f64, it: T) {
        if worth > self.worth {
            *self = Self { worth, of: Some(it) };
        }
    }
}

impl<'a> Fight<'a, '_> {
    /// Half of those who stand against them, within limits.
    pub(super) fn caught_by_an_area(&self, user: usize) -> usize {
        let enemies = self.enemies_of(user).count();
        enemies.div_ceil(2).clamp(CAUGHT.0, CAUGHT.1).min(enemies)
    }

    fn is_open(&self, user: usize, aimed: &AimedMove, target: usize) -> bool {
        let of = &self.build_of(user).moves[aimed.of];
        (of.is_plain || self.play.tactic_of(user) != Tactic::Careless)
            && self.all[user].can_afford(&of.price)
            && self.all[target].had & aimed.mark == 0
    }

    /// Whether all that it would leave on them is there already.
    fn is_in_force(&self, aimed: &AimedMove, target: usize) -> bool {
        let (holder, passing) = (&self.all[target], aimed.aftermaths.iter().flat_map(|it| &it.passing));
        let is_held = |passing| holder.holds_the_like_of(passing, &self.statuses[holder.build]).is_some();
        !holder.held.is_empty() && passing.into_iter().all(is_held)
    }

    fn worth_of_attack(&self, user: usize, aimed: &AimedMove, target: usize) -> f64 {
        let prospect = if self.play.tactic_of(user) == Tactic::Careless { aimed.plain } else { aimed.best };
        let (health, is_known) =
            (f64::from(self.all[target].health), aimed.hindrance > 0.0 && self.is_in_force(aimed, target));
        let damage =
            (prospect.chance * prospect.amount.min(health)).max(aimed.plain.chance * aimed.plain.amount.min(health));
        // A condition is worth little on one who will soon be down.
        let lasts = ((health / self.all[user].deals.max(0.1) - 0.5) / (2.0 * ROUNDS_AHEAD)).clamp(0.0, 1.0);
        let each = damage * aimed.thrift + if is_known { 0.0 } else { (aimed.hindrance * lasts).min(aimed.hindrance) };
        // Damage that is spread drops nobody soon, so each further target counts for half.
        let caught = if self.build_of(user).moves[aimed.of].is_area { self.caught_by_an_area(user) } else { 1 };
        each * (caught + 1) as f64 / 2.0
    }

    /// With its worth for each action. What takes no action comes first.
    fn best_attack(&self, user: usize, target: usize) -> Best<&'a AimedMove> {
        let [mut free, mut single, mut repeatable, mut double] = [Best::NONE; 4];
        for aimed in self.moves_at(user, target) {
            let of = &self.build_of(user).moves[aimed.of];
            if of.purpose == Purpose::Harm && self.is_open(user, aimed, target) {
                let worth = self.worth_of_attack(user, aimed, target);
                [&mut free, &mut single, &mut double][of.actions.min(2) as usize].consider(worth, aimed);
                repeatable.consider(if of.actions == 1 && !of.serves_once { worth } else { 0.0 }, aimed);
            }
        }
        if free.of.is_some() {
            return Best { worth: f64::INFINITY, ..free };
        }
        if double.worth > single.worth + repeatable.worth {
            Best { worth: double.worth / 2.0, ..double }
        } else {
            single
        }
    }

    /// One whom they can do something to with what they have left.
    fn pick_target(&mut self, user: usize) -> Option<usize> {
        let (mut best, mut total) = (Best::NONE, 0.0);
        for target in self.enemies_of(user).collect::<Vec<_>>() {
            let (Some(aimed), it) = (self.best_attack(user, target).of, &self.all[target]) else { continue };
            let worth = aimed.best.expected().max(A_SPARE_ACTION);
            let weight = match self.play.tactic_of(user) {
                Tactic::Focused => {
                    best.consider(worth.min(f64::from(it.health)) * (it.deals + 0.1) / f64::from(it.health), target);
                    continue;
                }
                Tactic::Sensible => worth,
                Tactic::Careless => 1.0,
            };
            total += weight;
            if self.play.rng.random::<f64>() * total < weight {
                best.of = Some(target);
            }
        }
        best.of
    }

    fn consider_attacks(&mut self, user: usize, best: &mut Best<Deed<'a>>) {
        let kept = self.all[user].target.filter(|&at| self.all[at].stands());
        let mut attack = kept.map_or(Best::NONE, |target| self.best_attack(user, target));
        if attack.of.is_none() && (kept.is_none() || self.all[user].stocks[ACTIONS] > 0) {
            self.all[user].target = self.pick_target(user).or(kept);
            attack = self.all[user].target.map_or(Best::NONE, |target| self.best_attack(user, target));
        }
        if let Some((aimed, target)) = attack.of.zip(self.all[user].target) {
            best.consider(attack.worth, Deed::Use(aimed, target));
        }
    }

    /// The fallen are worth their next turn too. Those who stand are healed once they are down to half.
    fn worth_of_healing(&self, user: usize, aimed: &AimedMove, patient: usize) -> f64 {
        let (it, build) = (&self.all[patient], self.build_of(patient));
        let (health, amount) = (f64::from(it.health), aimed.best.amount);
        let worth = match it.stands() {
            _ if !it.can_be_healed(build) => 0.0,
            false if health + amount > 0.0 => (health + amount) * it.exchange + it.deals,
            false => A_SPARE_ACTION,
            true if self.play.tactic_of(user) == Tactic::Careless || 2 * it.health > build.health => 0.0,
            true => amount.min(f64::from(build.health) - health) * it.exchange,
        };
        worth * aimed.best.chance
    }

    /// It wins no fight, so it waits until their countdown is at its last die.
    fn worth_of_first_aid(&self, aimed: &AimedMove, patient: usize) -> f64 {
        match &self.all[patient] {
            it if it.stands() || it.is_stable || it.dying_dice == 0 => 0.0,
            it if it.dying_dice == 1 => f64::from(self.build_of(patient).health) * aimed.best.chance / 2.0,
            _ => A_SPARE_ACTION,
        }
    }

    fn consider_help(&self, user: usize, best: &mut Best<Deed<'a>>) {
        let is_careless = self.play.tactic_of(user) == Tactic::Careless;
        for friend in
            self.friends_of(user).filter(|&at| at == user || 2 * self.all[at].health <= self.build_of(at).health)
        {
            for aimed in self.moves_at(user, friend) {
                let of = &self.build_of(user).moves[aimed.of];
                let is_for_them = if friend == user { of.is_for_oneself } else { of.is_for_others };
                let worth = match of.purpose {
                    _ if !is_for_them || of.when != When::Chosen => continue,
                    Purpose::Heal => self.worth_of_healing(user, aimed, friend),
                    Purpose::FirstAid => self.worth_of_first_aid(aimed, friend),
                    Purpose::Boost if friend == user && !is_careless && !self.is_in_force(aimed, user) => {
                        aimed.hindrance
                    }
                    _ => continue,
                };
                if worth > 0.0 && self.is_open(user, aimed, friend) {
                    let for_each_action = if of.actions == 0 { 1000.0 * worth } else { worth / f64::from(of.actions) };
                    best.consider(for_each_action, Deed::Use(aimed, friend));
                }
            }
        }
    }

    /// The chance that one action rids them of it.
    pub(super) fn chance_to_end(&self, user: usize, place: usize) -> f64 {
        let (it, moves) = (&self.all[user], &self.build_of(user).moves);
        match it.held[place].ending {
            Ending::ShakenOff(face) => f64::from(7 - face) / 6.0,
            Ending::StandingUp => 1.0,
            Ending::Escape => it.held[place].giver.or(it.target).map_or(0.0, |grabber| {
                let blows =
                    self.moves_at(user, grabber).iter().filter(|it| moves[it.of].is_melee && moves[it.of].is_plain);
                blows.map(|it| it.plain.chance).fold(0.0, f64::max)
            }),
            _ => 0.0,
        }
    }

    /// One who has no actions at all may still try to shake a condition off.
    fn consider_recovery(&self, user: usize, has_no_actions: bool, best: &mut Best<Deed<'a>>) {
        let it = &self.all[user];
        for (place, held) in it.held.iter().enumerate().filter(|(_, held)| !held.is_tried) {
            let has_time = it.stocks[ACTIONS] > 0 || (has_no_actions && matches!(held.ending, Ending::ShakenOff(_)));
            let harm = -self.statuses[it.build].all[held.status].worth_in_a_round(it);
            if has_time && (harm > 0.0 || has_no_actions) {
                let is_careless = self.play.tactic_of(user) == Tactic::Careless;
                let worth = if is_careless { A_SPARE_ACTION } else { (harm * ROUNDS_AHEAD).max(A_SPARE_ACTION) };
                best.consider(worth * self.chance_to_end(user, place), Deed::GetRidOf(place));
            }
        }
    }

    pub(super) fn choose(&mut self, user: usize, has_no_actions: bool) -> Option<Deed<'a>> {
        let mut best = Best::NONE;
        if !has_no_actions {
            self.consider_help(user, &mut best);
            // A stance is taken before the attacks that it helps.
            if matches!(best.of, Some(Deed::Use(aimed, _)) if self.build_of(user).moves[aimed.of].actions == 0) {
                return best.of;
            }
            self.consider_attacks(user, &mut best);
        }
        self.consider_recovery(user, has_no_actions, &mut best);
        best.of
    }
}
