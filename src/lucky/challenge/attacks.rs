//! What a character attacks with, and meets an attack with.

use super::{Challenge, ChallengeKind, Entrant, Using};
use crate::basics::{RecordId, RowId, Rows, same_name, signed};
use crate::lucky::character::{Character, Weapon};
use crate::lucky::game::Game;

impl Game {
    /// The value that a weapon names or, failing that, the one that is called what it is.
    fn value_of_weapon(&self, weapon: &Weapon) -> Option<RowId> {
        let namesake = || self.candidates().find(|it| same_name(&it.name, &weapon.name)).map(|it| it.id);
        weapon.rolled_with.filter(|&id| self.is_in_play(id)).or_else(namesake)
    }
}

impl Character {
    /// Opens an attack by this character, whose record is `id`, with a weapon or bare hands.
    pub fn attack(&self, game: &Game, id: RecordId, weapon: Option<RowId>) -> Challenge {
        let weapon = weapon.and_then(|weapon| self.weapons.row(weapon));
        let attacker = Entrant { id: 1, character: Some(id), ..self.armed(game, weapon) };
        let kind = if weapon.is_some_and(|it| it.ranged) { ChallengeKind::Ranged } else { ChallengeKind::Melee };
        Challenge::new(self.game, kind, vec![attacker, Entrant { id: 2, ..Entrant::typed(2) }])
    }

    /// The game's value for an attack. Where that is one of a ring of magics, it is their own best of those.
    fn attack_value(&self, game: &Game, ranged: bool) -> Option<RowId> {
        game.attack_values(ranged).into_iter().rev().max_by_key(|&id| self.value(game, id))
    }

    /// As they come to a fight with this weapon, or with bare hands. They roll the weapon's own value, or the game's.
    pub fn armed(&self, game: &Game, weapon: Option<&Weapon>) -> Entrant {
        let own = weapon.and_then(|it| game.value_of_weapon(it));
        let value = own.or_else(|| self.attack_value(game, weapon.is_some_and(|it| it.ranged)));
        Entrant {
            weapon: weapon.map_or("", Weapon::title).into(),
            weapon_row: weapon.map(|it| it.id),
            using: Using { value, ..Using::default() },
            ..Entrant::default()
        }
    }

    /// What they meet a melee attack with: the weapon, or the bare hands, that gives the best shift.
    pub fn on_guard(&self, game: &Game) -> Entrant {
        let shift = |weapon: &Option<&Weapon>| {
            let value = self.armed(game, *weapon).using.value.map_or(0, |id| self.value(game, id));
            value + weapon.map_or(0, |it| it.bonus.get())
        };
        let melee = self.weapons.iter().rev().filter(|it| !it.ranged).map(Some);
        self.armed(game, [None].into_iter().chain(melee).max_by_key(shift).flatten())
    }

    /// What an attacker is up against, such as "Brawling 2 +1 · armor 1".
    pub fn guard_in_words(&self, game: &Game) -> String {
        let guard = self.on_guard(game);
        let value = guard.using.value.map(|id| format!("{} {}", game.name_of(id), self.value(game, id)));
        let bonus = guard.weapon_of(self, false).map(|it| it.bonus.get()).filter(|&bonus| bonus != 0).map(signed);
        let worn = [("armor", self.armor_value()), ("shield", self.shield_value())].into_iter().filter(|it| it.1 > 0);
        let melee = value.into_iter().chain(bonus).collect::<Vec<_>>().join(" ");
        [melee].into_iter().chain(worn.map(|(what, value)| format!("{what} {value}"))).collect::<Vec<_>>().join(" · ")
    }

    /// The same, with their track and their ranged weapons.
    pub fn fighting_summary(&self, game: &Game) -> String {
        let track = game.health().map(|track| format!("{} {}", track.title(), self.starting_level(track)));
        let shot = |it: &Weapon| {
            let value = self.armed(game, Some(it)).using.value;
            let with = value.map_or(it.title().into(), |id| format!("{} {}", game.name_of(id), self.value(game, id)));
            format!("{with}, damage {}", it.damage.get())
        };
        let shots = self.weapons.iter().filter(|it| it.ranged).map(shot);
        track.into_iter().chain([self.guard_in_words(game)]).chain(shots).collect::<Vec<_>>().join(" · ")
    }

    /// All that is needed to run them from paper, a line for each part.
    pub(crate) fn in_words(&self, game: &Game) -> String {
        let values = game.candidates().map(|it| (&it.name, self.value(game, it.id))).filter(|(_, value)| *value > 0);
        let weapon = |it: &Weapon| match it.ranged {
            true => format!("{}: ranged, damage {}", it.title(), it.damage.get()),
            false => format!("{}: melee {}", it.title(), signed(it.bonus.get())),
        };
        let values = values.map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(", ");
        let guard = format!("In melee: {}", self.guard_in_words(game));
        [values, guard].into_iter().chain(self.weapons.iter().map(weapon)).collect::<Vec<_>>().join("\n")
    }
}
