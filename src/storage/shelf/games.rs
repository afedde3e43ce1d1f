//! Commands that tie Lucky Number sheets to their games.

use super::{Draft, Shelf};
use crate::basics::{RecordId, Refusal, check_room};
use crate::lucky::{Challenge, ChallengeKind, Entrant, Organisation, Roster, Test};
use crate::storage::format::{Body, RecordKind};
use crate::table::Sheets;

impl Shelf {
    /// Moves a character or an organisation to a game, which is fetched if it is ready-made or in the trash.
    pub fn move_to_game(&mut self, id: RecordId, game_id: RecordId) -> Result<(), Refusal> {
        let game = self.provide_game(game_id)?.clone();
        let old = self.lucky(id).and_then(|character| self.game(character.game)).cloned();
        match self.lucky_mut(id) {
            Some(character) => character.move_between(old.as_ref(), game_id, &game),
            None => self.organisation_mut(id).ok_or("That has been deleted, so nothing was changed.")?.game = game_id,
        }
        Ok(())
    }

    /// A challenge in the first starter's game, among those of them who play it, each set up as `test` is.
    pub fn new_challenge(&self, kind: ChallengeKind, starters: &[RecordId], test: &Test) -> Result<Challenge, Refusal> {
        let game_of = |id: &RecordId| self.lucky(*id).map(|character| character.game);
        let any_game = || self.of_kinds(&[RecordKind::Game]).first().map(|record| record.id);
        let any_player = || {
            self.of_kinds(&[RecordKind::Lucky])
                .iter()
                .find_map(|record| record.game().filter(|&id| self.game(id).is_some()))
        };
        let game = starters.iter().find_map(game_of).or_else(any_player).or_else(any_game);
        let game = game.ok_or("Make a Lucky Number character or game first.")?;
        let entrant = |&id: &RecordId| Entrant { character: Some(id), using: test.using.clone(), ..Entrant::default() };
        let mut entrants: Vec<_> = starters.iter().filter(|id| game_of(id) == Some(game)).map(entrant).collect();
        check_room(kind.entrants(), entrants.len())?;
        // Nobody means to shoot at their own party.
        entrants.truncate(if kind == ChallengeKind::Ranged { 1 } else { usize::MAX });
        entrants.iter_mut().filter(|it| it.using.value.is_none()).for_each(|it| it.arm(kind, self.game(game), self));
        Ok(Challenge { difficulty: test.difficulty, shift: test.shift, ..Challenge::new(game, kind, entrants) })
    }
}

impl Draft<'_> {
    /// Adds an organisation to a game, with its founder as a member.
    pub fn found_organisation(&mut self, game: RecordId, founder: Option<RecordId>) -> Result<RecordId, Refusal> {
        self.shelf.provide_game(game)?;
        let id = self.add(Body::Organisation(Organisation::new(game).into()));
        if let Some(founder) = founder.and_then(|founder| self.shelf.lucky_mut(founder)) {
            founder.organisations.push(id);
        }
        Ok(id)
    }
}
