//! What most decides a fight, in a sentence.

use super::WoinRules;
use super::aimed::AimedMove;
use crate::basics::listed;
use crate::table::forecast::lineup::{Fighter, Lineup};
use crate::table::forecast::outlook::race_in_words;

/// An attack that is expected to deal less does little.
const LITTLE: f64 = 1.5;

/// One that hits less often is held off by defense, and not by SOAK.
const SELDOM: f64 = 0.25;

/// Why attacks do little.
#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Immunity,
    Defense,
    Soak,
}

/// Without the number that tells it from its like.
fn kind_of(fighter: &Fighter) -> &str {
    fighter
        .name
        .rsplit_once(' ')
        .filter(|(_, number)| number.parse::<u32>().is_ok())
        .map_or(&fighter.name, |(name, _)| name)
}

impl WoinRules {
    fn best_attack(&self, user: &Fighter, target: &Fighter) -> Option<&AimedMove> {
        let harmful = self.attacks(user.build, target.build).filter(|it| it.best.amount > 0.0);
        harmful.max_by(|one, other| one.best.expected().total_cmp(&other.best.expected()))
    }

    /// `None` if they do well enough.
    fn obstacle(&self, user: &Fighter, target: &Fighter) -> Option<Obstacle> {
        match self.best_attack(user, target) {
            None => Some(Obstacle::Immunity),
            Some(it) if it.best.expected() >= LITTLE => None,
            Some(it) if it.plain.chance < SELDOM => Some(Obstacle::Defense),
            Some(_) => Some(Obstacle::Soak),
        }
    }

    /// Where at most half of the party do much to this foe.
    fn who_can_hurt(&self, foe: &Fighter, lineup: &Lineup) -> Option<String> {
        let (able, stopped): (Vec<&Fighter>, Vec<&Fighter>) =
            lineup.standing(false).partition(|it| self.obstacle(it, foe).is_none());
        let times = |obstacle: &Obstacle| stopped.iter().filter(|it| self.obstacle(it, foe) == Some(*obstacle)).count();
        let usual = [Obstacle::Immunity, Obstacle::Defense, Obstacle::Soak].into_iter().max_by_key(times)?;

        let names: Vec<String> = able.iter().map(|it| it.name.clone()).collect();
        let (who, foe) =
            (if able.is_empty() { "Nobody".into() } else { format!("Only {}", listed(&names, 3)) }, kind_of(foe));
        (able.len() <= stopped.len()).then(|| match usual {
            Obstacle::Immunity if times(&usual) == stopped.len() => format!("{who} can harm {foe}."),
            Obstacle::Immunity => format!("{who} can do much to {foe}."),
            Obstacle::Defense => format!("{who} can often hit {foe}."),
            Obstacle::Soak => format!("{who} can get much through {foe}’s SOAK."),
        })
    }

    /// Where only a few of the party are at a loss.
    fn who_cannot_hurt(&self, foe: &Fighter, lineup: &Lineup) -> Option<String> {
        let stopped = lineup.standing(false).filter(|it| self.obstacle(it, foe).is_some());
        let names: Vec<String> = stopped.map(|it| it.name.clone()).collect();
        (!names.is_empty()).then(|| format!("{} can do little to {}.", listed(&names, 3), kind_of(foe)))
    }

    fn regeneration(&self, foe: &Fighter) -> Option<String> {
        self.builds[foe.build].regenerates.then(|| format!("{} regenerates, even when it is down.", kind_of(foe)))
    }

    fn quick_fall(&self, foe: &Fighter, lineup: &Lineup) -> Option<String> {
        let falls = |it: &&Fighter| self.damage_in_a_turn(foe.build, it.build) >= f64::from(it.health);
        let names: Vec<String> = lineup.standing(false).filter(falls).map(|it| it.name.clone()).collect();
        let whom = match &names[..] {
            [] => return None,
            [_, _, ..] if names.len() == lineup.standing(false).count() => "any one of the party".into(),
            [first, ..] => first.clone(),
        };
        Some(format!("{} is likely to drop {whom} in one turn.", kind_of(foe)))
    }

    pub(super) fn what_decides_it(&self, lineup: &Lineup) -> String {
        let in_a_turn = |user, target| self.damage_in_a_turn(user, target);
        let mut foes: Vec<&Fighter> = lineup.standing(true).collect();
        foes.dedup_by_key(|it| it.build);
        foes.sort_by_cached_key(|it| -(100.0 * lineup.damage_of(it, &in_a_turn)) as i64);

        let fallen = lineup.fighters.iter().filter(|it| !it.is_foe && it.health <= 0);
        let fallen: Vec<String> = fallen.map(|it| it.name.clone()).collect();
        let is_down = format!("{} {} down.", listed(&fallen, 3), if fallen.len() == 1 { "is" } else { "are" });
        let are_harmless = lineup.damage_in_a_round(true, &in_a_turn) < LITTLE;
        let dangers = [
            foes.iter().find_map(|foe| self.who_can_hurt(foe, lineup)),
            foes.iter().find_map(|foe| self.quick_fall(foe, lineup)),
        ];
        let reason = (!fallen.is_empty())
            .then_some(is_down)
            .or_else(|| dangers.into_iter().flatten().reduce(|first, second| format!("{first} {second}")))
            .or_else(|| foes.iter().find_map(|foe| self.regeneration(foe)))
            .or_else(|| are_harmless.then(|| "The foes can hardly hurt the party.".into()))
            .or_else(|| foes.iter().find_map(|foe| self.who_cannot_hurt(foe, lineup)));
        reason.unwrap_or_else(|| race_in_words(lineup, &in_a_turn))
    }
}
