//! What each move is worth, once it is known who is on each side.

use super::WoinRules;
use super::aimed::AimedMove;
use super::build::POINTS;
use super::contestant::Contestant;
use super::moves::Purpose;
use super::status::{Ending, Figure, Status};
use crate::table::forecast::lineup::Lineup;
use crate::woin::When;

/// How many more rounds anything is expected to matter for.
pub(super) const ROUNDS_AHEAD: f64 = 2.0;

/// Points are to last for about this many actions.
const ACTIONS_IN_A_FIGHT: f64 = 6.0;

impl Status {
    /// To the one who has it, in the other side's health.
    pub fn worth_in_a_round(&self, holder: &Contestant) -> f64 {
        let suffered = 3.5 * f64::from(self.change[Figure::DamageDiceEachTurn]) + f64::from(self.squeeze);
        let saved = holder.takes * self.change.protection(holder.in_melee) - suffered;
        saved * holder.exchange + holder.deals * self.change.offence()
    }

    fn worth(&self, holder: &Contestant) -> f64 {
        let rounds = match self.ending {
            Ending::NextRoll => 0.5,
            Ending::StandingUp | Ending::ItsHoldersTurn => 1.0,
            Ending::Rounds(rounds) => f64::from(rounds).min(ROUNDS_AHEAD),
            _ => ROUNDS_AHEAD,
        };
        rounds * self.worth_in_a_round(holder)
    }
}

impl WoinRules {
    /// The attacks that one build could choose at another.
    pub(super) fn attacks(&self, user: usize, target: usize) -> impl Iterator<Item = &AimedMove> {
        self.aimed[user][target].iter().filter(move |it| self.builds[user].moves[it.of].purpose == Purpose::Harm)
    }

    /// The mean damage of one build's first turn at another.
    pub(super) fn damage_in_a_turn(&self, user: usize, target: usize) -> f64 {
        let build = &self.builds[user];
        let stocks =
            build.stocks.iter().zip(&build.refills).map(|(it, full)| full.unwrap_or_else(|| it.left_to(&build.sheet)));
        let auras = self.aimed[user][target].iter().filter(|it| build.engulfs && build.moves[it.of].when == When::Aura);
        let mut damage: f64 = auras.map(|it| it.plain.expected()).sum();
        let mut purse = Contestant { stocks: stocks.collect(), ..Contestant::default() };
        let for_each_action = |it: &&AimedMove| it.best.expected() / f64::from(build.moves[it.of].actions.max(1));
        loop {
            let open = self.attacks(user, target).filter(|it| purse.can_afford(&build.moves[it.of].price));
            let Some(best) = open.max_by(|one, other| for_each_action(one).total_cmp(&for_each_action(other))) else {
                return damage;
            };
            purse.pay(&build.moves[best.of].price);
            damage += best.best.expected();
        }
    }

    pub(super) fn appraise(&mut self, lineup: &Lineup) {
        let builds = 0..self.builds.len();
        let table: Vec<Vec<f64>> =
            builds.clone().map(|user| builds.clone().map(|at| self.damage_in_a_turn(user, at)).collect()).collect();
        let in_a_turn = |user: usize, target: usize| table[user][target];
        let by_side = [false, true].map(|foes| lineup.damage_in_a_round(foes, &in_a_turn).max(0.1));

        let is_in_melee = |user: usize, target: usize| {
            let best =
                self.attacks(user, target).max_by(|one, other| one.best.expected().total_cmp(&other.best.expected()));
            best.is_some_and(|it| self.builds[user].moves[it.of].is_melee)
        };
        let of_melee = |user, target| if is_in_melee(user, target) { in_a_turn(user, target) } else { 0.0 };
        let in_melee = [false, true].map(|foes| lineup.damage_in_a_round(foes, &of_melee));

        for (starter, fighter) in self.starters.iter_mut().zip(&lineup.fighters) {
            let (ours, theirs) = (by_side[usize::from(fighter.is_foe)], by_side[usize::from(!fighter.is_foe)]);
            starter.deals = lineup.damage_of(fighter, &in_a_turn);
            starter.takes = theirs / lineup.standing(fighter.is_foe).count().max(1) as f64;
            starter.in_melee = in_melee[usize::from(!fighter.is_foe)] / theirs;
            // A side that deals twice as much buys twice as much with each point that it has to lose.
            starter.exchange = (ours / theirs).clamp(0.25, 4.0);
        }
        for (user, target) in builds.clone().flat_map(|user| builds.clone().map(move |target| (user, target))) {
            self.appraise_moves(user, target);
        }
    }

    fn appraise_moves(&mut self, user: usize, target: usize) {
        let one_of = |build: usize| self.starters.iter().find(|it| it.build == build);
        let (Some(giver), Some(taker)) = (one_of(user), one_of(target)) else { return };
        let moves = &self.builds[user].moves;
        let is_free = |it: &&AimedMove| moves[it.of].points == 0 && moves[it.of].when == When::Chosen;
        let at_will = self.attacks(user, target).filter(is_free).map(|it| it.best.expected()).fold(0.0, f64::max);

        for aimed in &mut self.aimed[user][target] {
            let of = &moves[aimed.of];
            aimed.hindrance = 0.0;
            for it in aimed.aftermaths.iter().filter(|it| it.is_usual()) {
                let is_own = it.is_on_its_user || of.purpose != Purpose::Harm;
                let (holder, build) = if it.is_on_its_user { (giver, user) } else { (taker, target) };
                let statuses = &mut self.statuses[build];
                let mut worth = if it.is_on_its_user { f64::from(it.health) * holder.exchange } else { 0.0 };
                for passing in &it.passing {
                    let place = statuses.place_of(passing, &self.builds[build]);
                    worth += statuses.all[place].worth(holder);
                }
                aimed.hindrance += aimed.best.chance * if is_own { worth } else { -worth / holder.exchange };
            }

            let (damage, casts) =
                (aimed.best.expected(), f64::from(giver.stocks[POINTS]) / f64::from(of.points.max(1)));
            let is_rationed = of.purpose == Purpose::Harm && of.points > 0 && damage > at_will;
            let over_a_fight = at_will + (damage - at_will) * (casts / ACTIONS_IN_A_FIGHT).min(1.0);
            aimed.thrift = if is_rationed { over_a_fight / damage } else { 1.0 };
        }
    }
}
