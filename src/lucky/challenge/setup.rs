//! A challenge of several rolls or several characters: who is in it, and what each one rolls.

use serde::{Deserialize, Serialize};

use super::{Attempt, ChosenValue, Roster, Round, Score, Using};
use crate::basics::{Choice, Int, RecordId, Refusal, RowId, choice, or_else, refuse, rows, same_name};
use crate::lucky::character::{Character, Weapon};
use crate::lucky::game::{Difficulty, Game, InitiativeRule, ShieldRule};

choice! {
    ChallengeKind {
        #[default]
        Sustained = "sustained" "Sustained",
        Collaborative = "collaborative" "Collaborative",
        Competitive = "competitive" "Competitive",
        Adversarial = "adversarial" "Adversarial",
        FreeForAll = "free-for-all" "Free-for-all",
        Initiative = "initiative" "Initiative",
        Melee = "melee" "Melee",
        Ranged = "ranged" "Ranged attack",
    }
}

impl ChallengeKind {
    /// The fewest and the most who can take part.
    pub fn entrants(self) -> (usize, usize) {
        match self {
            Self::Sustained => (1, 1),
            Self::Adversarial | Self::Melee | Self::Ranged => (2, 2),
            Self::Collaborative | Self::Competitive | Self::FreeForAll | Self::Initiative => (2, 30),
        }
    }

    pub fn needs_passes(self) -> bool {
        matches!(self, Self::Sustained | Self::Collaborative)
    }

    pub fn is_combat(self) -> bool {
        matches!(self, Self::Melee | Self::Ranged)
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Sustained => "Several passes in a row. One failure ends the run.",
            Self::Collaborative => "Each rolls once, and enough of them must pass.",
            Self::Competitive => "Everyone rolls, and the best final rank wins.",
            Self::Adversarial => "Each rolls with the other's value as the difficulty.",
            Self::FreeForAll => "Any number, with sides if they like, round after round.",
            Self::Initiative => "Who acts first, among those who are ready.",
            Self::Melee => "Adversarial. A pass deals the ranks by which it leads, and at least 1.",
            Self::Ranged => "The first shoots at the second. Cover and evasion are the difficulty.",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entrant {
    pub id: RowId,
    /// `None` is someone with no sheet, who has a typed name and value.
    pub character: Option<RecordId>,
    pub name: String,
    pub using: Using,
    /// A weapon on the sheet, by its name.
    pub weapon: String,
    /// Its row, which tells it from another of that name.
    pub weapon_row: Option<RowId>,
    /// With no such weapon: a melee bonus, or ranged damage.
    pub weapon_value: Int<0, 999>,
    pub side: String,
    /// In an adversarial free-for-all. `None` takes on the next entrant who is not on the same side.
    pub opponent: Option<RowId>,
    pub unready: bool,
    /// Real dice for the next round. A blank is rolled.
    pub typed_dice: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Challenge {
    pub id: RowId,
    pub name: String,
    pub game: RecordId,
    pub kind: ChallengeKind,
    pub difficulty: Difficulty,
    pub shift: Int<-99, 99>,
    pub passes_needed: Int<1, 30>,
    /// An opponent's value counts for half, rounded up.
    pub halved: bool,
    /// A free-for-all is adversarial, not competitive.
    pub adversarial: bool,
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// The monitor value that its damage comes off. With none, it is the game's.
    pub comes_off: Option<RowId>,
    /// An earlier release kept only a free-for-all's latest rounds. These are how many came before, and their scores.
    pub earlier_rounds: Int<0, 99_999>,
    pub earlier_scores: Vec<Score>,
}

rows!(Entrant, Challenge);

impl Entrant {
    /// Takes up a weapon, or with `None` bare hands, along with the value that it is used with.
    pub fn take_up(&mut self, weapon: Option<&Weapon>) {
        (self.weapon, self.weapon_row) = (weapon.map_or("", Weapon::title).into(), weapon.map(|it| it.id));
        if let Some(value) = weapon.and_then(|it| it.rolled_with) {
            self.using = Using::value(value);
        }
    }

    /// The melee or the ranged weapon that they have taken up.
    pub fn weapon_of<'a>(&self, character: &'a Character, ranged: bool) -> Option<&'a Weapon> {
        let mut suitable = character.weapons.iter().filter(|it| it.ranged == ranged);
        // Rows that have never been saved all have the id 0.
        let by_row = suitable.clone().find(|it| it.id != 0 && Some(it.id) == self.weapon_row);
        by_row.or_else(|| suitable.find(|it| same_name(it.title(), &self.weapon)))
    }

    pub fn typed(value: i32) -> Self {
        Self { using: Using { typed: value.into(), ..Using::default() }, ..Self::default() }
    }
}

/// An entrant, worked out.
pub(super) struct Contender<'a> {
    pub entrant: &'a Entrant,
    pub name: String,
    pub character: Option<&'a Character>,
    pub chosen: ChosenValue,
    pub attempt: Attempt,
    /// An index among the contenders.
    pub opponent: Option<usize>,
}

impl Contender<'_> {
    /// The melee bonus or the ranged damage.
    pub fn weapon_value(&self, ranged: bool) -> i32 {
        match self.character.and_then(|character| self.entrant.weapon_of(character, ranged)) {
            Some(weapon) if ranged => weapon.damage.get(),
            Some(weapon) => weapon.bonus.get(),
            None => self.entrant.weapon_value.get(),
        }
    }

    /// What breaks a competitive tie: the higher value, then the game's monitor value.
    pub fn precedence(&self, game: &Game) -> (i32, i32) {
        let monitor = game.active_monitor(game.tie_break);
        (self.chosen.strength, self.character.zip(monitor).map_or(0, |(character, monitor)| character.level(monitor)))
    }
}

impl Challenge {
    /// With stand-ins for any entrants that the kind still needs.
    pub fn new(game: RecordId, kind: ChallengeKind, mut entrants: Vec<Entrant>) -> Self {
        let (fewest, most) = kind.entrants();
        entrants.resize(entrants.len().clamp(fewest, most), Entrant::typed(2));
        let passes_needed = if kind == ChallengeKind::Sustained { 3 } else { 2 }.into();
        Self { game, kind, passes_needed, entrants, ..Self::default() }
    }

    /// Opened, and left as it was: unnamed, unrolled and against nobody in particular.
    pub fn is_abandoned(&self) -> bool {
        self.name.is_empty() && self.rounds.is_empty() && self.entrants.iter().skip(1).all(Entrant::is_a_stand_in)
    }

    pub fn title(&self) -> &str {
        or_else(&self.name, self.kind.label())
    }

    pub fn is_adversarial(&self) -> bool {
        matches!(self.kind, ChallengeKind::Adversarial | ChallengeKind::Melee)
            || (self.kind == ChallengeKind::FreeForAll && self.adversarial)
    }

    pub fn is_competitive(&self) -> bool {
        self.kind == ChallengeKind::Competitive || (self.kind == ChallengeKind::FreeForAll && !self.adversarial)
    }

    /// Those who share a name are numbered.
    pub fn name_of(&self, index: usize, roster: &dyn Roster) -> String {
        let called =
            |it: &Entrant| it.character.and_then(|id| roster.lucky(id)).map_or(&it.name, |it| &it.name).clone();
        let Some(name) = self.entrants.get(index).map(called) else { return String::new() };
        let namesakes = |among: &[Entrant]| among.iter().filter(|it| same_name(&called(it), &name)).count();
        match namesakes(&self.entrants) {
            0 | 1 => or_else(&name, &format!("Entrant {}", index + 1)).into(),
            _ => format!("{} {}", name.trim(), namesakes(&self.entrants[..=index])),
        }
    }

    pub(super) fn contenders<'a>(&'a self, roster: &'a dyn Roster) -> Result<(&'a Game, Vec<Contender<'a>>), Refusal> {
        let game = roster.game(self.game).ok_or("This challenge's game is not on this device.")?;
        let (fewest, most) = self.kind.entrants();
        if self.entrants.len() < fewest {
            return refuse(format!("This needs at least {fewest} taking part. Add someone."));
        }
        self.check_cast(roster)?;
        let mut contenders = Vec::new();
        for (index, entrant) in self.entrants.iter().take(most).enumerate() {
            let gone = "Someone in this challenge has been deleted, or has left the table. Pick another.";
            let character = entrant.character.map(|id| roster.lucky(id).ok_or(gone)).transpose()?;
            let chosen = entrant.using.chosen_value(game, character, roster)?;
            let (name, opponent) = (self.name_of(index, roster), self.opponent_of(index).filter(|&at| at < most));
            contenders.push(Contender { entrant, name, character, chosen, attempt: Attempt::default(), opponent });
        }
        // Whoever has picked no value rolls the dice of those who have.
        let picked = contenders.iter().filter(|it| it.entrant.using.value.is_some()).map(|it| &it.chosen.rules);
        if let Some(rules) = picked.reduce(|one, other| one.higher(other)).cloned() {
            for it in contenders.iter_mut().filter(|it| it.entrant.using.value.is_none()) {
                it.chosen = it.entrant.using.chosen_value_on(&rules, game, it.character, roster)?;
            }
        }
        for index in 0..contenders.len() {
            contenders[index].attempt = self.attempt(game, &contenders, index);
        }
        Ok((game, contenders))
    }

    fn opponent_of(&self, index: usize) -> Option<usize> {
        let (entrant, count) = (&self.entrants[index], self.entrants.len());
        let others = || (1..count).map(|step| (index + step) % count);
        let chosen = others().find(|&other| Some(self.entrants[other].id) == entrant.opponent);
        let next = || others().find(|&other| !same_name(&self.entrants[other].side, &entrant.side));
        chosen.or_else(next).filter(|_| self.is_adversarial() || self.kind == ChallengeKind::Ranged)
    }

    fn attempt(&self, game: &Game, all: &[Contender], index: usize) -> Attempt {
        let ours = &all[index];
        if self.kind == ChallengeKind::Initiative {
            return Attempt::plain(game.main_scale(), 0);
        }
        let opposed = self.is_adversarial() || self.is_competitive();
        let highest = all.iter().map(|it| &it.chosen.rules).reduce(|one, other| one.higher(other));
        let rules = highest.filter(|_| opposed).unwrap_or(&ours.chosen.rules);
        let mut attempt = Attempt::on(rules, &ours.chosen, game, ours.character);
        attempt.add_difficulty(self.difficulty, self.shift.get());

        let opponent = ours.opponent.map(|at| &all[at]);
        if let Some(opponent) = opponent.filter(|_| self.is_adversarial()) {
            let strength = opponent.chosen.strength;
            let (label, strength) =
                if self.halved { ("half of ", (strength + 1).div_euclid(2)) } else { ("", strength) };
            attempt.shift.add_any(&format!("against {label}{}", opponent.name), -strength);
            attempt.add_trumps(game, ours.chosen.rolled, opponent.chosen.rolled.as_slice());
        } else if self.is_competitive() {
            let rivals = all.iter().filter(|other| !same_name(&other.entrant.side, &ours.entrant.side));
            let theirs: Vec<RowId> = rivals.filter_map(|other| other.chosen.rolled).collect();
            attempt.add_trumps(game, ours.chosen.rolled, &theirs);
        }
        if self.kind == ChallengeKind::Melee {
            attempt.shift.add_any(or_else(&ours.entrant.weapon, "weapon"), ours.weapon_value(false));
        }
        if self.kind.is_combat() && game.shields == ShieldRule::Attack {
            let shield = opponent.and_then(|opponent| opponent.character).map_or(0, Character::shield_value);
            attempt.shift.add_any("their shield", -shield);
        }
        attempt
    }

    /// Whether this entrant throws dice: a ranged attack's target, the unready and those outside a tie do not.
    pub fn throws_dice(&self, index: usize, game: &Game) -> bool {
        let tied = self.tied();
        match self.kind {
            _ if !tied.is_empty() => self.entrants.get(index).is_some_and(|it| tied.contains(&it.id)),
            ChallengeKind::Ranged => index == 0,
            ChallengeKind::Initiative => {
                game.initiative == InitiativeRule::Roll && self.entrants.get(index).is_some_and(|it| !it.unready)
            }
            _ => true,
        }
    }

    /// Each entrant's roll as it stands.
    pub fn attempts(&self, roster: &dyn Roster) -> Result<Vec<Attempt>, Refusal> {
        let as_rolled = |it: Attempt| if self.tied().is_empty() { it } else { Attempt::plain(&it.rules, 0) };
        Ok(self.contenders(roster)?.1.into_iter().map(|contender| as_rolled(contender.attempt)).collect())
    }
}
