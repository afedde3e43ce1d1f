//! What is amiss in a game or a character. None of it blocks an edit: each is shown beside its field.

use super::{Aspect, AspectAbility, Character, Game, Group, InitiativeRule, Monitor, Ring};
use crate::basics::{Choice, RowId};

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

    fn above_scale(&self, value: i32, group: Group) -> Option<String> {
        let scale = self.scale_of(group);
        let highest = self.highest_value(scale);
        (value > highest)
            .then(|| format!("{} goes up to {highest}, so {value} counts as {highest}.", scale.base.label()))
    }

    pub fn aspect_ability_problem(&self, ability: &AspectAbility) -> Option<String> {
        self.above_scale(ability.value.get(), self.groups()[0])
    }
}

impl Monitor {
    pub fn start_problem(&self) -> Option<String> {
        let top = self.maximum().filter(|&top| self.start.get() > top)?;
        Some(format!("The track ends at {top}, so characters start there."))
    }
}

impl Aspect {
    pub fn problem(&self) -> Option<String> {
        let count = self.abilities.len();
        (!(3..=5).contains(&count)).then(|| format!("An aspect has three to five abilities, and this has {count}."))
    }
}

impl Character {
    pub fn value_problem(&self, game: &Game, id: RowId) -> Option<String> {
        self.problem_in(game, game.group_of(id)?, id)
    }

    fn problem_in(&self, game: &Game, group: Group, id: RowId) -> Option<String> {
        let (bought, starting) = (self.bought_in(game, group, id), game.highest_starting_value(group));
        game.above_scale(bought + self.rating(id).raised.get(), group).or_else(|| {
            if bought > starting {
                Some(format!("Characters in this game start with at most {starting}."))
            } else {
                (bought < game.lowest_value(group)).then(|| "Without the zero rule an ability is at least 1.".into())
            }
        })
    }

    /// Everything on the sheet that the game, as it now stands, has something against.
    pub fn problems(&self, game: &Game) -> Vec<String> {
        let mut problems = Vec::new();
        for &group in game.groups() {
            let over = -self.budget(game, group).left();
            problems.extend((over > 0).then(|| format!("{}: {over} over the budget.", group.label())));
            for it in game.traits(group) {
                problems.extend(self.problem_in(game, group, it.id).map(|problem| format!("{}: {problem}", it.name)));
            }
        }
        let unlucky = game.dice_sets().into_iter().filter(|rules| self.lucky_faces(game, rules).is_empty());
        problems.extend(unlucky.map(|rules| format!("No Lucky Number for {}.", rules.name())));
        problems
            .extend(self.kept_values(game).iter().map(|(name, value)| format!("{name} {value} is kept, out of play.")));
        problems.extend(game.monitors.iter().filter_map(|monitor| self.track_problem(monitor)));
        problems
    }

    fn track_problem(&self, monitor: &Monitor) -> Option<String> {
        let (name, kept, now) =
            (monitor.title(), self.tracks.get(&monitor.id.to_string())?.level?.get(), self.level(monitor));
        match monitor.retired {
            true => Some(format!("{name} {kept} is kept, out of play.")),
            false => (kept > now).then(|| format!("{name} now ends at {now}, so {kept} counts as {now}.")),
        }
    }
}
