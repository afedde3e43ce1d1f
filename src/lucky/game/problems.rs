//! What is amiss in a game. None of it blocks an edit: each is shown beside its field.

use super::{Game, Group, InitiativeRule, Monitor, Ring};
use crate::basics::Choice;

impl Game {
    pub fn list_problem(&self, group: Group) -> Option<String> {
        let missing = self.groups().contains(&group) && self.traits(group).is_empty();
        missing.then(|| format!("This game has no {}. Add one, or change what the game uses.", group.key()))
    }

    pub fn ring_problem(&self, ring: &Ring) -> Option<String> {
        let members = self.ring_members(ring).len();
        (members < 3)
            .then(|| format!("A trump ring needs three or more members, and this has {members}. It has no effect yet."))
    }

    pub fn zero_rule_problem(&self) -> Option<String> {
        let idle = self.zero_rule && !self.zero_rule_applies();
        idle.then(|| "The zero rule needs more than three abilities and no defaulting, so it has no effect.".into())
    }

    pub fn defaulting_problem(&self) -> Option<String> {
        let idle = self.defaulting && !self.allows_defaulting();
        idle.then(|| "Defaulting needs both abilities and skills, so it has no effect.".into())
    }

    pub fn initiative_problem(&self) -> Option<String> {
        let unnamed =
            self.initiative == InitiativeRule::Highest && !self.initiative_value.is_some_and(|id| self.is_in_play(id));
        unnamed.then(|| "Name the value that initiative goes by. Until then everyone ties.".into())
    }

    pub fn starting_value_problem(&self, group: Group) -> Option<String> {
        let scale = self.scale_of(group);
        self.above_scale(scale.highest_starting_value?.get(), group)
    }

    pub(crate) fn above_scale(&self, value: i32, group: Group) -> Option<String> {
        let scale = self.scale_of(group);
        let highest = self.highest_value(scale);
        (value > highest)
            .then(|| format!("{} goes up to {highest}, so {value} counts as {highest}.", scale.base.label()))
    }
}

impl Monitor {
    pub fn start_problem(&self) -> Option<String> {
        let top = self.maximum().filter(|&top| self.start.get() > top)?;
        Some(format!("The track ends at {top}, so characters start there."))
    }
}
