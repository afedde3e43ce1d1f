//! What is amiss on a sheet. None of it blocks an edit: each is shown beside its field.

use super::{Aspect, AspectAbility, Character, Organisation};
use crate::basics::{Choice, RowId, Rows};
use crate::lucky::game::{Game, Group, Monitor, ScaleRules};

impl Game {
    pub fn aspect_ability_problem(&self, ability: &AspectAbility) -> Option<String> {
        self.above_scale(ability.value.get(), self.groups()[0])
    }
}

impl Aspect {
    pub fn problem(&self) -> Option<String> {
        let count = self.abilities.len();
        (!(3..=5).contains(&count)).then(|| format!("An aspect has three to five abilities, and this has {count}."))
    }
}

impl Organisation {
    pub fn problem(&self) -> Option<String> {
        self.aspects.is_empty().then(|| "An organisation needs at least one aspect.".into())
    }
}

impl Character {
    /// What is wrong with one of their combinations for these dice.
    pub fn lucky_number_problem(&self, game: &Game, rules: &ScaleRules, id: RowId) -> Option<String> {
        let first = self.lucky_numbers.iter().find(|it| it.is_for(rules))?;
        let is_surplus = first.id != id && !game.lucky.allows_several(rules);
        let surplus = || is_surplus.then(|| "In this game only the first combination counts.".into());
        self.lucky_numbers.row(id)?.problem(rules).or_else(surplus)
    }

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
            let over = self.budget(game, group).overspent();
            problems.extend(over.map(|over| format!("{}: {over} over the budget.", group.label())));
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
