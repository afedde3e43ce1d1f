//! The damage of a melee or a ranged challenge, and who it puts out.

use super::setup::Contender;
use super::{Challenge, ChallengeKind, Placing, Roster, Throw};
use crate::basics::{Refusal, RowId, Tally, refuse};
use crate::lucky::character::Character;
use crate::lucky::game::{Game, Monitor, graded_damage};

impl Placing {
    fn suffer(&mut self, dealt: Tally, character: Option<&Character>, track: Option<&Monitor>, game: &Game) {
        self.damage_dealt = Some(dealt.value().into());
        let damage = match character {
            Some(character) => character.protect(game, track, dealt),
            None => dealt,
        };
        self.damage_taken = damage.value().into();
        self.note = format!("takes {} ({})", damage.value(), in_words(&damage));
    }
}

impl Challenge {
    /// The monitor value that its damage comes off.
    pub fn track<'a>(&self, game: &'a Game) -> Option<&'a Monitor> {
        game.active_monitor(self.comes_off).or(game.health())
    }

    /// Whether any waits, or would on a track that armor does not cover.
    pub fn has_damage_to_place(&self) -> bool {
        let is_absorbed = |it: &Placing| it.character.is_some() && it.damage_dealt.is_some() && !it.damage_applied;
        self.damage_waiting().next().is_some()
            || self.rounds.last().is_some_and(|it| it.placings.iter().any(is_absorbed))
    }

    /// Damage that waits is worked out again, since armor may not cover the new track.
    pub fn set_track(&mut self, track: Option<RowId>, roster: &dyn Roster) {
        self.comes_off = track;
        let Some(game) = roster.game(self.game) else { return };
        let track = self.track(game);
        let latest = self.rounds.len().saturating_sub(1);
        let placings =
            self.rounds.iter_mut().enumerate().flat_map(|(at, it)| it.placings.iter_mut().map(move |it| (at, it)));
        // What armor stopped in an earlier round stays stopped.
        for (_, placing) in
            placings.filter(|(at, it)| !it.damage_applied && (*at == latest || it.damage_taken.get() > 0))
        {
            if let Some(dealt) = placing.damage_dealt {
                let mut damage = Tally::default();
                damage.add("damage", dealt.get());
                placing.suffer(damage, placing.character.and_then(|id| roster.lucky(id)), track, game);
            }
        }
        self.note_who_is_out(roster);
    }

    /// Marks, in the last round, whoever has nothing left of the track once the damage that waits is taken.
    pub(crate) fn note_who_is_out(&mut self, roster: &dyn Roster) {
        let Some(track) = roster.game(self.game).and_then(|game| self.track(game)) else { return };
        let waiting: Vec<_> = self.damage_waiting().map(|(_, it)| (it.character, it.damage_taken.get())).collect();
        for placing in self.rounds.last_mut().into_iter().flat_map(|round| &mut round.placings) {
            let to_come: i32 = waiting.iter().filter(|(who, _)| *who == placing.character).map(|(_, it)| it).sum();
            let sheet = placing.character.and_then(|id| roster.lucky(id));
            let is_out = placing.damage_taken.get() > 0 && sheet.is_some_and(|sheet| sheet.level(track) <= to_come);
            placing.out_of = if is_out { track.title().into() } else { String::new() };
        }
    }

    pub(crate) fn check_that_all_can_fight(&self, roster: &dyn Roster) -> Result<(), Refusal> {
        let Some(game) = roster.game(self.game).filter(|_| self.kind.is_combat()) else { return Ok(()) };
        for (index, entrant) in self.entrants.iter().enumerate() {
            if let Some(track) = entrant.character.and_then(|id| roster.lucky(id)?.spent_track(game)) {
                return refuse(format!(
                    "{} is out of {}, and cannot fight.",
                    self.name_of(index, roster),
                    track.title()
                ));
            }
        }
        Ok(())
    }

    pub(super) fn deal_damage(&self, game: &Game, all: &[Contender], placings: &mut [Placing]) {
        for (attacker, target) in [(0, 1), (1, 0)] {
            let Some(throw) = placings[attacker].throw.as_ref().filter(|throw| throw.passed) else { continue };
            let damage = match &placings[target].throw {
                Some(theirs) if self.kind == ChallengeKind::Melee => melee_damage(throw, theirs),
                _ => {
                    let (weapon, base) = (all[attacker].weapon_value(true), all[attacker].attempt.rules.base);
                    graded_damage(weapon, game.graded_damage, base, throw.final_rank)
                }
            };
            placings[target].suffer(damage, all[target].character, self.track(game), game);
        }
    }
}

fn melee_damage(ours: &Throw, theirs: &Throw) -> Tally {
    let mut tally = Tally::default();
    tally.add("ranks ahead", (theirs.final_rank - ours.final_rank).max(0)).at_least("at least 1", 1);
    tally
}

fn in_words(tally: &Tally) -> String {
    let parts = tally.parts().iter().map(|part| format!("{} {}", part.label, part.change()).trim().to_owned());
    parts.collect::<Vec<_>>().join(", ")
}
