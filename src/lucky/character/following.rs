//! What a change to their game does to a character.

use super::Character;
use crate::basics::{Choice, RowId, Rows, counted};
use crate::lucky::game::{Game, Group, Monitor};

/// A value or a track as the sheet shows it, such as "Health" and "5 / 7".
struct Figure {
    id: RowId,
    name: String,
    shown: String,
}

impl Character {
    /// Keeps their wounds on a track whose top has moved, undoes an exchange that is no longer allowed, and gives them a
    /// Lucky Number for any new dice.
    pub fn follow(&mut self, old: &Game, new: &Game) {
        for (was, now) in new.monitors.iter().filter_map(|now| Some((old.monitors.row(now.id)?, now))) {
            if was.starts_full() && now.starts_full() && was.maximum() != now.maximum() {
                self.keep_wounds(was, now);
            }
            if was.tradable && !now.tradable {
                self.undo_exchange(now);
            }
        }
        let is_new = |sides: Vec<i32>| old.dice_sets().iter().all(|known| known.sides() != sides);
        // A foe has none.
        for rules in new.dice_sets().into_iter().filter(|it| is_new(it.sides())) {
            if !self.lucky_numbers.is_empty() && self.lucky_faces(new, rules).is_empty() {
                self.add_lucky_number(rules);
            }
        }
    }

    /// No change of design kills, or brings back the dead.
    fn keep_wounds(&mut self, was: &Monitor, now: &Monitor) {
        let level = self.tracks.get(&now.id.to_string()).and_then(|track| track.level).map(|it| it.get());
        // A level past the old top came from a device that has the new one already.
        if let Some(level) = level.filter(|&level| level > 0 && was.within_track(level) == level) {
            self.set_level(now, (level + self.starting_level(now) - self.starting_level(was)).max(1));
        }
    }

    fn undo_exchange(&mut self, monitor: &Monitor) {
        if Group::ALL.iter().any(|&group| self.traded(monitor, group) != 0) {
            let traded: i32 = Group::ALL.iter().map(|&group| self.traded(monitor, group)).sum();
            self.set_level(monitor, self.level(monitor) + traded);
            let track = self.track_mut(monitor);
            (track.traded_for_abilities, track.traded_for_skills) = Default::default();
        }
    }

    fn figures(&self, game: &Game) -> Vec<Figure> {
        let values =
            game.groups().iter().flat_map(|&group| game.traits(group)).map(|it| (it.id, self.value(game, it.id)));
        let values = values.filter(|(_, value)| *value > 0).map(|(id, value)| (id, value.to_string()));
        let tracks = game.active_monitors().into_iter().map(|it| (it.id, it.level_in_words(self.level(it))));
        values.chain(tracks).map(|(id, shown)| Figure { id, name: game.name_of(id).into(), shown }).collect()
    }

    /// Each way that the sheet would differ under the new game, such as "Health 7 / 7 → 10 / 10". A foe has no points.
    pub fn changes_under(&self, old: &Game, new: &Game, has_points: bool) -> Vec<String> {
        let mut followed = self.clone();
        followed.follow(old, new);
        let (before, after) = (self.figures(old), followed.figures(new));
        let changed = |Figure { id, name, shown }: &Figure| match before.iter().find(|it| it.id == *id) {
            Some(was) => (was.shown != *shown).then(|| format!("{name} {} → {shown}", was.shown)),
            None => Some(format!("gains {name} {shown}")),
        };
        let lost = before.iter().filter(|was| after.iter().all(|it| it.id != was.id));
        let mut lines: Vec<String> =
            after.iter().filter_map(changed).chain(lost.map(|it| format!("loses {} {}", it.name, it.shown))).collect();

        for monitor in &new.monitors {
            for &group in Group::ALL.iter().filter(|&&it| self.traded(monitor, it) != followed.traded(monitor, it)) {
                let points = counted((self.traded(monitor, group) * old.exchange_rate(group)).abs(), "point", "points");
                lines.push(format!("the exchange of {} and {points} for {} is undone", monitor.title(), group.key()));
            }
        }
        if followed.lucky_numbers.len() > self.lucky_numbers.len() {
            lines.push("gains a Lucky Number for the new dice".into());
        }
        for &group in new.groups().iter().filter(|_| has_points) {
            let (was, now) = (self.budget(old, group).left(), followed.budget(new, group).left());
            lines.extend((was != now).then(|| format!("points left for {} {was} → {now}", group.key())));
        }
        lines
    }
}
