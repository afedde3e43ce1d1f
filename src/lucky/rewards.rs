use serde::{Deserialize, Serialize};

use super::{Character, Cost, Game, Group, Monitor, Uses};
use crate::basics::{Int, Refusal, RowId, choice, refuse, rows};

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
}

rows!(Award);

impl Character {
    pub fn award(&mut self, points: Points, amount: i32, note: &str) {
        self.ledger.push(Award { id: 0, points, amount: amount.into(), note: note.into() });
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
        let rating = self.rating_mut(id);
        (rating.bought, rating.raised, rating.used) = (Some((value - raised).into()), (raised + 1).into(), false);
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
            return refuse(format!("That needs {} success points, and there are {balance}.", points.max(1)));
        }
        let (note, by, moved) = match adversary {
            Some(adversary) => (format!("Lowered {}'s {}", adversary.name, monitor.title()), -points, adversary),
            None => (format!("Raised {}", monitor.title()), points, &mut *self),
        };
        let level = moved.level(monitor) + by;
        if monitor.within_track(level) != level {
            return refuse(format!("That would take {} off its track.", monitor.title()));
        }
        moved.set_level(monitor, level);
        self.award(Points::Success, -points, &note);
        Ok(())
    }
}
