//! Experience and success points.

use serde::{Deserialize, Serialize};

use super::Character;
use crate::basics::{Choice, Int, RecordId, Refusal, RowId, choice, counted, or_else, refuse, rows};
use crate::lucky::game::{Cost, Game, Group, Monitor, Uses};

choice! {
    Points { #[default] Experience = "experience" "Experience", Success = "success" "Success points" }
}

/// A line of the ledger: points awarded or, when negative, spent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Award {
    pub id: RowId,
    pub points: Points,
    pub amount: Int<-99_999, 99_999>,
    pub note: String,
    /// The ability or skill that it raised, and the games in which that raise stands.
    pub raised: Option<RowId>,
    pub raised_in: Vec<RecordId>,
}

rows!(Award);

impl Character {
    pub fn award(&mut self, points: Points, amount: i32, note: &str) {
        self.ledger.push(Award { points, amount: amount.into(), note: note.into(), ..Award::default() });
    }

    fn amounts(&self, points: Points) -> impl Iterator<Item = i32> + '_ {
        self.ledger.iter().filter(move |award| award.points == points).map(|award| award.amount.get())
    }

    pub fn balance(&self, points: Points) -> i32 {
        self.amounts(points).sum()
    }

    /// Every success point ever earned, spent or not. A group can choose its next storyteller by it.
    pub fn success_tally(&self) -> i32 {
        self.amounts(Points::Success).filter(|amount| *amount > 0).sum()
    }

    pub fn cost_to_raise(&self, game: &Game, id: RowId) -> i32 {
        let value = self.value(game, id);
        match game.cost {
            Cost::Sum => value + value + 1,
            Cost::Product => (value * (value + 1)).max(1),
        }
    }

    pub fn may_raise(&self, game: &Game, id: RowId) -> Result<(), Refusal> {
        let group = game.group_of(id).ok_or("That is not in this game.")?;
        let (rating, cost, balance) = (self.rating(id), self.cost_to_raise(game, id), self.balance(Points::Experience));
        let only_once = game.raise_abilities_once && game.uses == Uses::Both && group == Group::Abilities;
        if !game.growth {
            refuse("Values do not grow in a static game.")
        } else if self.value(game, id) >= game.highest_value(game.scale_of(group)) {
            refuse("At the scale's highest.")
        } else if only_once && rating.raised.get() > 0 {
            refuse("An ability can be raised only once.")
        } else if game.raise_only_used && !rating.used {
            refuse("Not used in play yet.")
        } else if balance < cost {
            refuse(format!("Needs {cost} experience."))
        } else {
            Ok(())
        }
    }

    pub fn raise(&mut self, game: &Game, id: RowId) -> Result<(), Refusal> {
        self.may_raise(game, id)?;
        let (value, raised) = (self.value(game, id), self.rating(id).raised.get());
        self.award(
            Points::Experience,
            -self.cost_to_raise(game, id),
            &format!("{} to {}", game.name_of(id), value + 1),
        );
        self.ledger.last_mut().into_iter().for_each(|line| (line.raised, line.raised_in) = (Some(id), vec![self.game]));
        let rating = self.rating_mut(id);
        (rating.bought, rating.raised, rating.used) = (Some((value - raised).into()), (raised + 1).into(), false);
        Ok(())
    }

    fn position_of(&self, line: RowId) -> Result<usize, Refusal> {
        self.ledger.iter().position(|it| it.id == line).ok_or_else(|| "That line is no longer in the ledger.".into())
    }

    /// Refuses to put `new`, or nothing, in the place of a line whose points have been spent.
    fn check_balances(&self, old: &Award, new: Option<&Award>) -> Result<(), Refusal> {
        for &points in Points::ALL {
            let worth = |line: &Award| if line.points == points { line.amount.get() } else { 0 };
            let fall = worth(old) - new.map_or(0, worth);
            if fall > 0 && fall > self.balance(points) {
                let (left, what) = (self.balance(points) - fall, points.label().to_lowercase());
                return refuse(format!("That would leave {left} {what}. Remove what was bought with it first."));
            }
        }
        Ok(())
    }

    /// Changes a line's words, kind or amount.
    pub fn correct_award(&mut self, line: Award) -> Result<(), Refusal> {
        let at = self.position_of(line.id)?;
        let old = &self.ledger[at];
        if old.raised.is_some() && (old.points, old.amount) != (line.points, line.amount) {
            return refuse("That is what a raise cost. Remove the line to take the raise back.");
        }
        self.check_balances(old, Some(&line))?;
        self.ledger[at] = line;
        Ok(())
    }

    /// Takes a line out of the ledger, and with it the raise that it paid for.
    pub fn remove_award(&mut self, line: RowId) -> Result<(), Refusal> {
        let at = self.position_of(line)?;
        self.check_balances(&self.ledger[at], None)?;
        if let Award { raised: Some(id), raised_in: games, .. } = self.ledger[at].clone() {
            let builds_on_it =
                |later: &&Award| later.raised == Some(id) && later.raised_in.iter().any(|it| games.contains(it));
            if let Some(later) = self.ledger[at + 1..].iter().rfind(builds_on_it) {
                return refuse(format!("Remove “{}” first: it builds on this raise.", later.note));
            }
            let former = self.former_games.iter_mut().map(|it| (it.game, &mut it.ratings));
            for (_, ratings) in former.chain([(self.game, &mut self.ratings)]).filter(|(it, _)| games.contains(it)) {
                ratings.get_mut(&id.to_string()).into_iter().for_each(|rating| rating.raised.shift(-1));
            }
        }
        self.ledger.remove(at);
        Ok(())
    }

    pub fn mark_used(&mut self, game: &Game, id: RowId) {
        if game.raise_only_used && game.group_of(id).is_some() {
            self.rating_mut(id).used = true;
        }
    }

    /// Raises one's own monitor value, or lowers an adversary's, point for point.
    pub fn spend_success(
        &mut self,
        monitor: &Monitor,
        points: i32,
        adversary: Option<&mut Self>,
    ) -> Result<(), Refusal> {
        let balance = self.balance(Points::Success);
        if points < 1 || points > balance {
            let needed = counted(points.max(1), "success point", "success points");
            return refuse(format!(
                "That needs {needed}, and there {} {balance}.",
                if balance == 1 { "is" } else { "are" }
            ));
        }
        let (note, by, moved) = match adversary {
            Some(adversary) => (
                format!("Lowered {}'s {}", or_else(&adversary.name, "an adversary"), monitor.title()),
                -points,
                adversary,
            ),
            None => (format!("Raised {}", monitor.title()), points, &mut *self),
        };
        moved.shift_level(monitor, by)?;
        self.award(Points::Success, -points, &note);
        Ok(())
    }
}
