//! A Lucky Number attack in a fight. It is one round of a melee or a ranged challenge between two seats.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::foes::{LEFT, NO_GAME};
use super::{Aim, Exposure, Rolls, Sheets, Table};
use crate::basics::{Int, RecordId, Refusal, RowId, Rows, or_else, refuse};
use crate::lucky::{
    Attempt, Challenge, ChallengeKind, Character, DamageOdds, Difficulty, Entrant, Game, Organisation, Placing, Roster,
    Using, Weapon,
};
use crate::sheet::LogEntry;

/// What has been tapped for a Lucky Number attack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LuckyAim {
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

    /// Whether the target only waits to be hit.
    pub fn is_ranged(&self, attacker: &Character) -> bool {
        self.weapon_of(attacker).is_some_and(|it| it.ranged)
    }

    fn weapon_of<'a>(&self, attacker: &'a Character) -> Option<&'a Weapon> {
        attacker.weapons.get(self.weapon?)
    }
}

/// An attack that has been rolled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Clash {
    pub id: RowId,
    /// The attacker's, and the target's. The `entrant` of each is a seat.
    pub placings: Vec<Placing>,
}

impl Clash {
    /// Those whose damage has yet to be applied, the target first.
    pub fn waiting(&self) -> impl Iterator<Item = &Placing> {
        self.placings.iter().rev().filter(|it| it.damage_taken.get() > 0 && !it.damage_applied)
    }
}

/// Two fighters and their game, as all the records that an attack needs.
pub(super) struct Duel<'a> {
    pub game: &'a Game,
    pub fighters: [&'a Character; 2],
}

const FIGHTERS: [RecordId; 2] = [RecordId::fixed(1), RecordId::fixed(2)];

impl Roster for Duel<'_> {
    fn game(&self, _: RecordId) -> Option<&Game> {
        Some(self.game)
    }

    fn lucky(&self, id: RecordId) -> Option<&Character> {
        FIGHTERS.iter().position(|it| *it == id).map(|at| self.fighters[at])
    }

    fn organisation(&self, _: RecordId) -> Option<&Organisation> {
        None
    }
}

impl Duel<'_> {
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

impl Table {
    fn duel<'a>(&'a self, seats: [RowId; 2], sheets: &'a dyn Sheets) -> Result<Duel<'a>, Refusal> {
        let sheet = |seat| self.seats.row(seat).ok_or(LEFT)?.lucky(sheets).ok_or(NO_GAME);
        let ((attacker, game), (target, _)) = (sheet(seats[0])?, sheet(seats[1])?);
        if attacker.game != target.game {
            return refuse("They play different games.");
        }
        Ok(Duel { game, fighters: [attacker, target] })
    }

    fn aimed<'a>(&'a self, aim: &Aim, sheets: &'a dyn Sheets) -> Result<([RowId; 2], Duel<'a>, Challenge), Refusal> {
        let seats = [aim.attacker, *aim.targets.first().ok_or("Tap a target in the turn order.")?];
        let duel = self.duel(seats, sheets)?;
        let challenge = duel.challenge(aim.lucky.as_ref().ok_or("Pick an attack.")?);
        Ok((seats, duel, challenge))
    }

    pub(super) fn lucky_exposures(
        &self,
        attacker: RowId,
        aim: &LuckyAim,
        sheets: &dyn Sheets,
    ) -> Result<Vec<Exposure>, Refusal> {
        let mut all = Vec::new();
        for seat in self.seats.iter().filter(|seat| seat.is_open_to(attacker, sheets)) {
            if let Ok(duel) = self.duel([attacker, seat.id], sheets) {
                let attempts = duel.challenge(&LuckyAim { answer: None, ..aim.clone() }).attempts(&duel)?;
                all.extend(attempts.first().map(|it| Exposure {
                    seat: seat.id,
                    to_hit: it.chance(),
                    ..Exposure::default()
                }));
            }
        }
        Ok(all)
    }

    /// The roll of each who would throw dice, the attacker first, and the damage that could come of it.
    pub fn plan_clash(&self, aim: &Aim, sheets: &dyn Sheets) -> Result<(Vec<Attempt>, DamageOdds), Refusal> {
        let (_, duel, challenge) = self.aimed(aim, sheets)?;
        let mut attempts = challenge.attempts(&duel)?;
        attempts.truncate(if challenge.kind == ChallengeKind::Melee { 2 } else { 1 });
        Ok((attempts, challenge.damage_odds(&duel)?))
    }

    /// Rolls it, and marks what each used. Its damage waits in [`Table::clash`].
    pub fn roll_clash(&mut self, aim: &Aim, sheets: &mut dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        let (seats, duel, mut challenge) = self.aimed(aim, sheets)?;
        let (mut placings, game) = (challenge.roll(&duel, rng)?.placings, duel.game.clone());
        let mut rolls = Rolls::new();
        for (at, placing) in placings.iter_mut().enumerate() {
            (placing.entrant, placing.name, placing.character) = (seats[at], self.name_of(seats[at], sheets), None);
            let Some(throw) = placing.throw.clone() else { continue };
            let with = or_else(&challenge.entrants[at].weapon, "Bare hands");
            let title = format!("{with} {} {}", ["at", "against"][at], self.name_of(seats[1 - at], sheets));
            let seat = self.seats.row_mut(seats[at]).ok_or(LEFT)?;
            rolls.push((seat.actor().ok_or(LEFT)?, LogEntry::of_throw(&title, throw, None)));
            let sheet = seat.lucky_mut(sheets)?;
            placing.rolled.into_iter().for_each(|value| sheet.mark_used(&game, value));
        }
        self.clash = Some(Clash { id: rng.random_range(1..100_000_000), placings });
        Ok(rolls)
    }

    /// What applying it will do, such as "2 to Goblin 1: 7 → 5". Blank if there is nothing to apply.
    pub fn clash_in_words(&self, sheets: &dyn Sheets) -> String {
        let words = |it: &Placing| {
            let (seat, damage) = (self.seats.row(it.entrant)?, it.damage_taken.get());
            let (sheet, game) = seat.lucky(sheets)?;
            let level = game.health().map(|track| sheet.level(track));
            let change = level.map(|level| format!(": {level} → {}", (level - damage).max(0))).unwrap_or_default();
            Some(format!("{damage} to {}{change}", seat.title(sheets)))
        };
        self.clash.iter().flat_map(Clash::waiting).filter_map(words).collect::<Vec<_>>().join("; ")
    }

    /// Takes the damage of the clash with this id off the game's track, once.
    pub fn apply_clash(&mut self, id: RowId, sheets: &mut dyn Sheets) -> Result<Rolls, Refusal> {
        let clash = self.clash.take().filter(|it| it.id == id && it.waiting().count() > 0);
        let mut rolls = Rolls::new();
        for placing in clash.ok_or("That attack has been applied already, or taken back.")?.waiting() {
            let Some(seat) = self.seats.row_mut(placing.entrant) else { continue };
            let game = seat.lucky(sheets).ok_or(NO_GAME)?.1.clone();
            let track = game.health().ok_or("This game has no monitor value for damage to come off. Add one to it.")?;
            let (whose, sheet) = (seat.actor().ok_or(LEFT)?, seat.lucky_mut(sheets)?);
            let before = sheet.level(track);
            sheet.take_damage(track, placing.damage_taken.get());
            rolls.push((whose, LogEntry { detail: placing.note.clone(), ..LogEntry::of_harm(track, before, sheet) }));
        }
        Ok(rolls)
    }
}
