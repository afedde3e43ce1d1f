//! Armor, damage and initiative.

use super::{Armor, Character};
use crate::basics::Tally;
use crate::lucky::game::{Game, Monitor, ShieldRule};

impl Armor {
    pub fn protection(&self) -> i32 {
        if self.stowed { 0 } else { (self.value.get() - self.wear.get()).max(0) }
    }
}

impl Character {
    pub fn armor_value(&self) -> i32 {
        self.armor.iter().filter(|piece| !piece.shield).map(Armor::protection).sum()
    }

    pub fn shield_value(&self) -> i32 {
        self.armor.iter().filter(|piece| piece.shield).map(Armor::protection).max().unwrap_or(0)
    }

    /// What typed damage would take off a monitor value.
    pub(crate) fn explain_damage(&self, game: &Game, track: Option<&Monitor>, damage: i32, past_armor: bool) -> Tally {
        let mut tally = Tally::default();
        tally.add("damage", damage);
        if past_armor { tally } else { self.protect(game, track, tally) }
    }

    /// The track that damage comes off, once it has run out.
    pub fn spent_track<'a>(&self, game: &'a Game) -> Option<&'a Monitor> {
        game.health().filter(|track| self.level(track) == 0 && self.starting_level(track) > 0)
    }

    /// Takes this character's armor, and perhaps shield, off some damage, if they cover its track.
    pub fn protect(&self, game: &Game, track: Option<&Monitor>, mut damage: Tally) -> Tally {
        if track.is_some_and(|track| !game.armor_covers(track)) {
            return damage;
        }
        let least = i32::from(game.armor_leaves_one && damage.value() > 0);
        damage.add_any("armor", -self.armor_value());
        damage.add_any("shield", if game.shields == ShieldRule::Damage { -self.shield_value() } else { 0 });
        damage.at_least(&format!("at least {least}"), least);
        damage
    }

    /// The ability, skill or monitor value that the game names for initiative.
    pub fn initiative_value(&self, game: &Game) -> i32 {
        let value = |id| game.monitor_of(id).map_or_else(|| self.value(game, id), |monitor| self.level(monitor));
        game.initiative_value.filter(|&id| game.is_in_play(id)).map_or(0, value)
    }
}
