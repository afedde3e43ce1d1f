//! Who is in a challenge, and in which game.

use super::{Challenge, ChallengeKind, Entrant, Roster};
use crate::basics::{RecordId, Refusal, RowId, Rows, check_room, or_else, refuse};
use crate::lucky::game::Game;

impl Challenge {
    pub fn add_entrant(&mut self) -> Result<(), Refusal> {
        let most = self.kind.entrants().1;
        if self.entrants.len() >= most {
            return refuse(format!("At most {most} can take part."));
        }
        self.entrants.push(Entrant::typed(2));
        Ok(())
    }

    /// Puts someone else, or with `None` a typed value, in an entrant's place. They keep the value that was chosen
    /// there, or else do what the first entrant does. Weapons and organisations stay with whoever had them.
    fn hand_over(&mut self, entrant: RowId, character: Option<RecordId>) {
        let first = self.entrants.first().and_then(|first| first.using.own_value());
        if let Some(entrant) = self.entrants.row_mut(entrant) {
            entrant.character = character;
            entrant.take_up(None);
            entrant.using.choose(entrant.using.own_value().or(first), None);
        }
    }

    /// The same, for any character. One who plays another game brings the challenge to it, if nobody else has a sheet.
    pub fn pick(&mut self, entrant: RowId, character: Option<RecordId>, roster: &dyn Roster) -> Result<(), Refusal> {
        if let Some(sheet) = character.and_then(|id| roster.lucky(id)) {
            let name = or_else(&sheet.name, "That character");
            let others: Vec<_> =
                self.entrants.iter().filter(|it| it.id != entrant).flat_map(|it| it.character).collect();
            if others.iter().any(|&other| Some(other) == character) {
                return refuse(format!("{name} is in this challenge already."));
            } else if sheet.game != self.game && !others.is_empty() {
                return refuse(format!(
                    "{name} plays another game than the others here. Change the challenge's game first."
                ));
            } else if sheet.game != self.game {
                self.check_unrolled()?;
                self.enter(sheet.game);
            }
        }
        // A run is one person's.
        if self.kind == ChallengeKind::Sustained
            && self.entrants.row(entrant).is_some_and(|it| it.character != character)
        {
            self.restart();
        }
        self.hand_over(entrant, character);
        self.entrants.row_mut(entrant).into_iter().for_each(|it| it.arm(self.kind, roster.game(self.game), roster));
        Ok(())
    }

    /// Moves it to another game, with these characters of that game in the place of the old one's.
    pub fn change_game(&mut self, game: RecordId, players: &[RecordId], roster: &dyn Roster) -> Result<(), Refusal> {
        self.check_unrolled()?;
        check_room(self.kind.entrants(), players.len())?;
        let joining = players.iter().map(|&id| Entrant { character: Some(id), ..Entrant::default() });
        let staying = self.entrants.iter().filter(|it| it.character.is_none() && !it.is_a_stand_in()).cloned();
        self.entrants = Self::new(game, self.kind, joining.chain(staying).collect()).entrants;
        self.enter(game);
        self.entrants.iter_mut().for_each(|it| it.arm(self.kind, roster.game(game), roster));
        Ok(())
    }

    fn enter(&mut self, game: RecordId) {
        (self.game, self.comes_off) = (game, None);
        self.entrants.iter_mut().for_each(|it| it.using.choose(None, None));
    }

    fn check_unrolled(&self) -> Result<(), Refusal> {
        if self.rounds.is_empty() { Ok(()) } else { refuse("It has been rolled. Start it again to change its game.") }
    }

    /// The value that everyone with a sheet is using, if they agree.
    pub fn common_value(&self) -> Option<RowId> {
        let mut values = self.entrants.iter().filter(|it| it.character.is_some()).map(|it| it.using.own_value());
        values.next()?.filter(|&first| values.all(|value| value == Some(first)))
    }

    /// Has everyone with a sheet use one value.
    pub fn set_common_value(&mut self, value: Option<RowId>) {
        self.entrants.iter_mut().filter(|it| it.character.is_some()).for_each(|it| it.using.choose(value, None));
    }

    pub(super) fn check_cast(&self, roster: &dyn Roster) -> Result<(), Refusal> {
        for (at, entrant) in self.entrants.iter().enumerate() {
            let Some(sheet) = entrant.character.and_then(|id| roster.lucky(id)) else { continue };
            if self.entrants[..at].iter().any(|other| other.character == entrant.character) {
                return refuse(format!(
                    "{} is in this challenge twice. Pick another.",
                    or_else(&sheet.name, "Someone")
                ));
            }
        }
        let (needed, count) = (self.passes_needed.get() as usize, self.entrants.len());
        if self.kind == ChallengeKind::Collaborative && self.rounds.is_empty() && needed > count {
            return refuse(format!(
                "It needs {needed} passes, and only {count} take part. Add someone, or need fewer."
            ));
        }
        Ok(())
    }

    /// Whether it is another that has not been rolled, and was set up in just the same way.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        let unnamed = |it: &Self| {
            let entrants = it.entrants.iter().map(|it| Entrant { id: 0, ..it.clone() }).collect();
            Self { id: 0, entrants, ..it.clone() }
        };
        self.is_abandoned() && unnamed(self) == unnamed(other)
    }
}

impl Entrant {
    /// For a melee or a ranged attack, they take up their best weapon.
    pub(crate) fn arm(&mut self, kind: ChallengeKind, game: Option<&Game>, roster: &dyn Roster) {
        let Some((sheet, game)) = self.character.and_then(|id| roster.lucky(id)).zip(game) else { return };
        let armed = match kind {
            ChallengeKind::Melee => sheet.on_guard(game),
            ChallengeKind::Ranged => sheet.armed(game, sheet.weapons.iter().find(|it| it.ranged)),
            _ => return,
        };
        (self.using, self.weapon, self.weapon_row) = (armed.using, armed.weapon, armed.weapon_row);
    }

    pub(super) fn is_a_stand_in(&self) -> bool {
        *self == Self { id: self.id, ..Self::typed(2) }
    }
}

#[test]
fn an_entrant_inherits_the_place_s_value_or_else_the_first_entrant_s() {
    use super::Using;

    let someone = Some(RecordId::fixed(7));
    let entrant = |id, using| Entrant { id, using, weapon: "Axe".into(), ..Entrant::default() };
    let borrowed = Using { organisation: someone, typed: 3.into(), tools: true, ..Using::value(8) };
    let entrants = vec![entrant(1, Using::value(5)), entrant(2, Using::value(6)), entrant(3, borrowed)];
    let mut challenge = Challenge::new(RecordId::default(), ChallengeKind::Competitive, entrants);
    [2, 3].into_iter().for_each(|id| challenge.hand_over(id, someone));
    let handed = |id, using| Entrant { character: someone, weapon: String::new(), ..entrant(id, using) };
    assert_eq!(
        challenge.entrants[1..],
        [handed(2, Using::value(6)), handed(3, Using { typed: 3.into(), ..Using::value(5) })]
    );
}
