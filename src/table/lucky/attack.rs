//! Rolling a Lucky Number attack, and applying it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::aim::{Duel, LuckyAim};
use crate::basics::{Refusal, RowId, or_else};
use crate::lucky::Placing;
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatants, NO_GAME, Rolls, Seats, Sheets};
use crate::table::roster::LEFT;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LuckyAttack {
    /// The attacker's, and the target's. The `entrant` of each is a seat.
    pub placings: Vec<Placing>,
}

impl LuckyAim {
    /// Rolls it, and marks what each used. No damage is taken yet.
    pub(in crate::table) fn roll(
        &self,
        seats: &mut Seats,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
        rolls: &mut Rolls,
    ) -> Result<LuckyAttack, Refusal> {
        let (fighters, at) = (self.seats()?, seats.with(sheets));
        let (duel, names) = (Duel::between(fighters, at)?, fighters.map(|seat| at.title(seat)));
        let (mut challenge, game) = (duel.challenge(self), duel.game.clone());
        let mut placings = challenge.roll(&duel, rng)?.placings;

        for (side, placing) in placings.iter_mut().enumerate() {
            (placing.entrant, placing.name, placing.character) = (fighters[side], names[side].clone(), None);
            let Some(throw) = placing.throw.clone() else { continue };
            let with = or_else(&challenge.entrants[side].weapon, "Bare hands");
            let title = format!("{with} {} {}", ["at", "against"][side], names[1 - side]);
            rolls.push((seats.actor(fighters[side])?, LogEntry::of_throw(&title, throw, None)));
            seats.change_lucky(fighters[side], sheets, |sheet| {
                placing.rolled.into_iter().for_each(|value| sheet.mark_used(&game, value));
                Ok(())
            })?;
        }
        Ok(LuckyAttack { placings })
    }
}

impl LuckyAttack {
    pub fn attacker(&self) -> RowId {
        self.placings.first().map_or(0, |it| it.entrant)
    }

    /// Those who take damage, the target first.
    fn hurt(&self) -> impl Iterator<Item = &Placing> {
        self.placings.iter().rev().filter(|it| it.damage_taken.get() > 0 && !it.damage_applied)
    }

    pub fn hit_seats(&self) -> Vec<RowId> {
        self.hurt().map(|it| it.entrant).collect()
    }

    /// What applying it will do, such as "2 to Goblin 1: 7 → 5".
    pub fn in_words(&self, at: Combatants) -> String {
        let words = |it: &Placing| {
            let (fighter, damage) = (at.get(it.entrant)?, it.damage_taken.get());
            let level = fighter.lucky().and_then(|(sheet, game)| Some(sheet.level(game.health()?)));
            let change = level.map(|level| format!(": {level} → {}", (level - damage).max(0))).unwrap_or_default();
            Some(format!("{damage} to {}{change}", fighter.title()))
        };
        self.hurt().filter_map(words).collect::<Vec<_>>().join("; ")
    }

    pub(in crate::table) fn forget(&mut self, has_gone: &dyn Fn(RowId) -> bool) {
        self.placings.iter_mut().filter(|it| has_gone(it.entrant)).for_each(|it| it.damage_taken = 0.into());
    }

    /// Takes its damage off the game's track. Returns what came of it, in words.
    pub(in crate::table) fn apply(
        &self,
        seats: &mut Seats,
        sheets: &mut dyn Sheets,
        rolls: &mut Rolls,
    ) -> Result<String, Refusal> {
        let mut told = vec![self.in_words(seats.with(sheets))];
        for placing in self.hurt() {
            let (_, game) = seats.with(sheets).get(placing.entrant).ok_or(LEFT)?.lucky().ok_or(NO_GAME)?;
            let track = game.health().cloned();
            let track = track.ok_or("This game has no monitor value for damage to come off. Add one to it.")?;
            let entry = seats.change_lucky(placing.entrant, sheets, |sheet| {
                let before = sheet.level(&track);
                sheet.take_damage(&track, placing.damage_taken.get());
                Ok(LogEntry { detail: placing.note.clone(), ..LogEntry::of_harm(&track, before, sheet) })
            })?;
            rolls.push((seats.actor(placing.entrant)?, entry));

            let fallen = seats.with(sheets).get(placing.entrant).filter(|it| it.standing().is_finished());
            told.extend(fallen.map(|it| format!("{}: {}", it.title(), it.standing_in_words())));
        }
        Ok(told.join(". "))
    }
}
