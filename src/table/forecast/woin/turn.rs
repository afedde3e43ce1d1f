//! One fighter's turn, from what is due to their last action.

use rand::RngExt;

use super::Fight;
use super::build::ACTIONS;
use super::choosing::Deed;
use super::moves::Purpose;
use super::status::{Ending, Figure};
use crate::dice::Term;
use crate::table::forecast::pace::Turn;
use crate::table::forecast::tactic::Tactic;
use crate::woin::When;

/// However many things are free.
const MOST_DEEDS: usize = 12;

impl Fight<'_, '_> {
    /// Says whether they attacked.
    pub(super) fn take_turn(&mut self, Turn { fighter, nth, .. }: Turn) -> bool {
        if nth == 0 {
            self.count_a_round(fighter);
            self.begin_turn(fighter);
        }
        let (mut spent, mut has_attacked) = (0, nth == 0 && self.engulf(fighter));
        for _ in 0..MOST_DEEDS {
            let actions = self.actions_of(fighter, nth);
            if !self.all[fighter].stands() || (nth > 0 && spent >= actions) {
                break;
            }
            self.all[fighter].stocks[ACTIONS] = actions - spent;
            match self.choose(fighter, actions == 0) {
                Some(Deed::Use(aimed, target)) => {
                    let of = &self.build_of(fighter).moves[aimed.of];
                    self.all[fighter].pay(&of.price);
                    self.use_move(fighter, aimed, target);
                    (spent, has_attacked) = (spent + of.actions, has_attacked || of.purpose == Purpose::Harm);
                }
                Some(Deed::GetRidOf(place)) => {
                    self.try_to_end(fighter, place);
                    spent += 1;
                }
                None => break,
            }
        }
        let it = &mut self.all[fighter];
        it.lose(&self.statuses[it.build], |held| held.ending == Ending::ItsHoldersTurn);
        has_attacked
    }

    /// A swarm settles on the enemy with the least health, who feels it as their turn starts. Says whether it did.
    fn engulf(&mut self, swarm: usize) -> bool {
        if !self.build_of(swarm).engulfs || !self.all[swarm].stands() {
            return false;
        }
        let victim = self.enemies_of(swarm).min_by_key(|&at| self.all[at].health);
        victim.inspect(|&at| self.all[at].engaged = Some(swarm)).is_some()
    }

    /// Actions that are lost come off the later ones first, and those that are gained are taken on their own turn.
    fn actions_of(&self, fighter: usize, nth: usize) -> i32 {
        let (usual, change) = (self.build_of(fighter).actions, self.all[fighter].change[Figure::Actions]);
        match nth {
            0 => ((usual + change.min(0)).min(2) + change.max(0)).max(0),
            later => (usual + change.min(0) > later as i32 + 1).into(),
        }
    }

    /// For what this fighter gave, and for their own from before the forecast.
    fn count_a_round(&mut self, giver: usize) {
        for (holder, it) in self.all.iter_mut().enumerate().filter(|(_, it)| !it.held.is_empty()) {
            for held in it.held.iter_mut().filter(|held| held.giver.unwrap_or(holder) == giver) {
                if let Ending::Rounds(left) = &mut held.ending {
                    *left -= 1;
                }
            }
            it.lose(&self.statuses[it.build], |held| matches!(held.ending, Ending::Rounds(..=0)));
        }
    }

    fn begin_turn(&mut self, fighter: usize) {
        let (build, keeps_a_target) = (self.build_of(fighter), self.play.tactic_of(fighter) == Tactic::Sensible);
        let it = &mut self.all[fighter];
        if !it.stands() && it.dying_dice == 0 && !build.regenerates {
            return;
        }
        it.stocks.iter_mut().zip(&build.refills).for_each(|(stock, full)| *stock = full.unwrap_or(*stock));
        it.held.iter_mut().for_each(|held| held.is_tried = false);
        it.target = it.target.filter(|_| keeps_a_target);

        self.regenerate(fighter);
        self.suffer_statuses(fighter);
        self.feel_auras(fighter);
        let it = &mut self.all[fighter];
        if !it.stands() && !it.is_stable && !build.regenerates {
            it.dying_dice -= Term::plain(it.dying_dice, 6).total_and_sixes(self.play.rng).1;
        }
    }

    fn regenerate(&mut self, fighter: usize) {
        let build = self.build_of(fighter);
        for aimed in self.moves_at(fighter, fighter) {
            let (of, it) = (&build.moves[aimed.of], &mut self.all[fighter]);
            let is_due = of.when == When::TurnStart && of.purpose == Purpose::Heal && it.health < build.health;
            if is_due && (it.stands() || of.works_when_down) && it.can_afford(&of.price) {
                it.pay(&of.price);
                self.use_move(fighter, aimed, fighter);
            }
        }
    }

    /// A grab ends when the grabber falls.
    fn suffer_statuses(&mut self, fighter: usize) {
        if self.all[fighter].held.is_empty() {
            return;
        }
        let fallen: Vec<usize> = (0..self.all.len()).filter(|&at| !self.all[at].stands()).collect();
        let it = &mut self.all[fighter];
        let statuses = &self.statuses[it.build];
        it.lose(statuses, |held| held.ending == Ending::Escape && held.giver.is_some_and(|by| fallen.contains(&by)));

        let squeeze: i32 = it.held.iter().map(|held| statuses.all[held.status].squeeze).sum();
        let damage = squeeze + Term::plain(it.change[Figure::DamageDiceEachTurn], 6).total_and_sixes(self.play.rng).0;
        if damage > 0 {
            it.wound(damage);
            let left = it.health;
            self.play.tell(&|all| format!("{} takes {damage} from conditions, and has {left}", all[fighter].name));
        }
    }

    /// Only those who fight its owner hand to hand are near enough.
    fn feel_auras(&mut self, fighter: usize) {
        let Some(owner) = self.all[fighter].engaged.filter(|&at| self.all[at].stands() && self.all[fighter].stands())
        else {
            return;
        };
        for aimed in self.moves_at(owner, fighter) {
            if self.build_of(owner).moves[aimed.of].when == When::Aura {
                self.use_move(owner, aimed, fighter);
            }
        }
    }

    fn try_to_end(&mut self, fighter: usize, place: usize) {
        let has_ended = self.play.rng.random::<f64>() < self.chance_to_end(fighter, place);
        let it = &mut self.all[fighter];
        let (statuses, status) = (&self.statuses[it.build], it.held[place].status);
        it.held[place].is_tried = true;
        it.lose(statuses, |held| has_ended && held.status == status);
        let how = if has_ended { "is no longer" } else { "tries, and is still" };
        self.play.tell(&|all| format!("{} {how} {}", all[fighter].name, statuses.all[status].passing.title()));
    }
}
