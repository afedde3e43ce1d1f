//! A Lucky Number attack in a fight is one round of a melee or a ranged challenge between two seats.

use crate::basics::{Int, RecordId, Refusal, RowId, refuse};
use crate::lucky::{
    Attempt, Challenge, ChallengeKind, Character, DamageOdds, Difficulty, Entrant, Game, Organisation, Roster, Using,
    Weapon,
};
use crate::table::combatants::{Combatants, HitChance, NO_GAME};
use crate::table::roster::LEFT;

/// What has been tapped for one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LuckyAim {
    pub attacker: RowId,
    pub target: Option<RowId>,
    /// By its place among the attacker's. `None` is bare hands.
    pub weapon: Option<usize>,
    pub using: Using,
    /// What the target meets a melee attack with, if not their best.
    pub answer: Option<RowId>,
    /// Cover and evasion, or in melee the surroundings.
    pub difficulty: Difficulty,
    pub shift: Int<-99, 99>,
    /// Real dice: the attacker's, and the target's. A blank is rolled.
    pub dice: [String; 2],
}

impl LuckyAim {
    /// With the value that the weapon is usually rolled with.
    pub fn with(weapon: Option<usize>, attacker: &Character, game: &Game) -> Self {
        let using = attacker.armed(game, weapon.and_then(|at| attacker.weapons.get(at))).using;
        Self { weapon, using, ..Self::default() }
    }

    pub fn tap(&mut self, target: RowId) {
        if self.target.replace(target) != Some(target) {
            self.answer = None;
        }
    }

    /// Whether the target only waits to be hit.
    pub fn is_ranged(&self, attacker: &Character) -> bool {
        self.weapon_of(attacker).is_some_and(|it| it.ranged)
    }

    fn weapon_of<'a>(&self, attacker: &'a Character) -> Option<&'a Weapon> {
        attacker.weapons.get(self.weapon?)
    }

    /// The attacker's seat, and the target's.
    pub(super) fn seats(&self) -> Result<[RowId; 2], Refusal> {
        Ok([self.attacker, self.target.ok_or("Tap a target in the turn order.")?])
    }

    /// The exact chance to hit each of the others in the fight who plays the attacker's game.
    pub fn chances(&self, at: Combatants) -> Result<Vec<HitChance>, Refusal> {
        let mut all = Vec::new();
        for target in at.all().filter(|it| it.id != self.attacker && it.can_be_attacked()) {
            if let Ok(duel) = Duel::between([self.attacker, target.id], at) {
                let attempts = duel.challenge(&Self { answer: None, ..self.clone() }).attempts(&duel)?;
                let chance = |it: &Attempt| HitChance { seat: target.id, to_hit: it.chance(), ..HitChance::default() };
                all.extend(attempts.first().map(chance));
            }
        }
        Ok(all)
    }

    /// The roll of each who would throw dice, the attacker first, and the damage that could come of it.
    pub fn plan(&self, at: Combatants) -> Result<(Vec<Attempt>, DamageOdds), Refusal> {
        let duel = Duel::between(self.seats()?, at)?;
        let challenge = duel.challenge(self);
        let mut attempts = challenge.attempts(&duel)?;
        attempts.truncate(if challenge.kind == ChallengeKind::Melee { 2 } else { 1 });
        Ok((attempts, challenge.damage_odds(&duel)?))
    }
}

/// Two fighters and their game, as all the records that an attack needs.
pub(in crate::table) struct Duel<'a> {
    pub game: &'a Game,
    pub fighters: [&'a Character; 2],
    /// Where their organisations are, if either may roll with one.
    pub roster: Option<&'a dyn Roster>,
}

/// What the two go by in their challenge.
const FIGHTERS: [RecordId; 2] = [RecordId::fixed(1), RecordId::fixed(2)];

impl Roster for Duel<'_> {
    fn game(&self, _: RecordId) -> Option<&Game> {
        Some(self.game)
    }

    fn lucky(&self, id: RecordId) -> Option<&Character> {
        FIGHTERS.iter().position(|it| *it == id).map(|at| self.fighters[at])
    }

    fn organisation(&self, id: RecordId) -> Option<&Organisation> {
        self.roster?.organisation(id)
    }
}

impl<'a> Duel<'a> {
    pub(super) fn between(seats: [RowId; 2], at: Combatants<'a>) -> Result<Self, Refusal> {
        let sheet = |seat| at.get(seat).ok_or(LEFT)?.lucky().ok_or(NO_GAME);
        let ((attacker, game), (target, _)) = (sheet(seats[0])?, sheet(seats[1])?);
        if attacker.game != target.game {
            return refuse("They play different games.");
        }
        Ok(Self { game, fighters: [attacker, target], roster: Some(at.sheets) })
    }

    pub fn challenge(&self, aim: &LuckyAim) -> Challenge {
        let [attacker, target] = self.fighters;
        let ours = Entrant { using: aim.using.clone(), ..attacker.armed(self.game, aim.weapon_of(attacker)) };
        let (kind, mut theirs) = match aim.is_ranged(attacker) {
            true => (ChallengeKind::Ranged, Entrant::default()),
            false => (ChallengeKind::Melee, target.on_guard(self.game)),
        };
        theirs.using.value = aim.answer.or(theirs.using.value);
        let entrant = |(at, it): (usize, Entrant)| Entrant {
            character: Some(FIGHTERS[at]),
            typed_dice: aim.dice[at].clone(),
            ..it
        };
        let entrants = [ours, theirs].into_iter().enumerate().map(entrant).collect();
        Challenge { difficulty: aim.difficulty, shift: aim.shift, ..Challenge::new(attacker.game, kind, entrants) }
    }
}
