//! Plays the fights. Each attack is drawn from the exact odds that the screen shows.

use rand::{RngExt, SeedableRng};

use super::lineup::Lineup;
use super::style::{Attack, FightingStyle};
use crate::dice::Generator;

/// How many fights a forecast plays.
pub const FIGHTS: u32 = 2000;

/// A fight that lasts longer is called a stalemate.
const MOST_ROUNDS: usize = 100;

/// What the forecast assumes, for showing beside it.
const TACTICS: &str = "Everyone spends every action on their best weapon, at one random enemy until that one drops. \
    It leaves out position, Luck, traded dice, powers, healing, area attacks, conditions, most exploits, and anyone with no WOIN sheet.";

/// The same for a Lucky Number fight.
const LUCKY_TACTICS: &str = "Everyone makes one attack a turn with their best weapon, at one random enemy until that one drops. \
    It leaves out cover, difficulty, defaulting, success points, healing, wear, and anyone of another game.";

/// What came of the fights. Each chance is a share of them, from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub fights: u32,
    /// What it assumes.
    pub tactics: &'static str,
    pub party_wins: f64,
    /// The true chance of winning is this near, 19 times in 20.
    pub margin: f64,
    /// Neither side can finish the other.
    pub stalemate: f64,
    pub player_drops: f64,
    /// Among the fights that end, with any round that is under way: the tenth part, the median, and nine tenths.
    pub rounds: Option<[usize; 3]>,
    /// The player character who drops most often, and how often.
    pub most_at_risk: Option<(String, f64)>,
}

/// A turn or a later action.
#[derive(Clone, Copy)]
struct Turn {
    count: i32,
    fighter: usize,
    /// 0 is their own turn.
    nth: usize,
    actions: i32,
}

/// Works towards a forecast in small steps, so that a screen can go on answering taps.
pub struct Forecaster {
    lineup: Lineup,
    rng: Generator,
    wanted: u32,
    styles: Vec<FightingStyle>,
    fights: u32,
    wins: u32,
    fights_with_a_drop: u32,
    drops: Vec<u32>,
    ended_in: [u32; MOST_ROUNDS],
}

impl Forecaster {
    /// The same lineup and seed give the same forecast.
    pub fn new(lineup: Lineup, fights: u32, seed: u64) -> Self {
        Self {
            drops: vec![0; lineup.fighters.len()],
            lineup,
            rng: Generator::seed_from_u64(seed),
            wanted: fights.max(1),
            styles: Vec::new(),
            fights: 0,
            wins: 0,
            fights_with_a_drop: 0,
            ended_in: [0; MOST_ROUNDS],
        }
    }

    /// Works out one build's attack on another, or plays one fight. The last step gives the forecast.
    pub fn step(&mut self) -> Option<Forecast> {
        let builds = self.lineup.builds.len();
        match self.styles.last() {
            Some(last) if last.attacks.len() < builds => self.study_next_target(),
            _ if self.styles.len() < builds => self.study_next_build(),
            _ if self.fights < self.wanted => self.fight(),
            _ => return Some(self.forecast()),
        }
        None
    }

    /// All the steps at once.
    pub fn finish(mut self) -> Forecast {
        std::iter::repeat_with(|| self.step()).flatten().next().unwrap_or_default()
    }

    fn study_next_build(&mut self) {
        self.styles.push(FightingStyle::of(&self.lineup.builds[self.styles.len()], self.lineup.game.as_ref()));
    }

    fn study_next_target(&mut self) {
        let (Lineup { builds, fighters, game, .. }, attacker) = (&self.lineup, self.styles.len() - 1);
        let target = self.styles[attacker].attacks.len();
        let is_on = |build: usize, foes: bool| fighters.iter().any(|it| it.build == build && it.is_foe == foes);
        let meet = [true, false].into_iter().any(|foes| is_on(attacker, foes) && is_on(target, !foes));
        self.styles[attacker]
            .attacks
            .push(meet.then(|| Attack::best(&builds[attacker], &builds[target], game.as_ref())).flatten());
    }

    /// A round's turns. Those who have an initiative keep it, unless it is all to be rolled `afresh`.
    fn order(&mut self, afresh: bool) -> Vec<Turn> {
        let mut turns = Vec::new();
        for (at, fighter) in self.lineup.fighters.iter().enumerate() {
            let style = &self.styles[fighter.build];
            let known = fighter.initiative.filter(|_| !afresh);
            let (count, tie_break) = known.unwrap_or_else(|| (style.initiative(at, &mut self.rng), 0));
            let tie = (tie_break, style.agility, self.rng.random::<u32>());
            turns.push((tie, Turn { count, fighter: at, nth: 0, actions: style.actions }));
            let later = |(below, nth)| (tie, Turn { count: count - below, fighter: at, nth, actions: 1 });
            turns.extend(style.later_actions.iter().zip(1..).map(later));
        }
        turns.sort_by_key(|&(tie, turn)| std::cmp::Reverse((turn.count, turn.nth == 0, tie)));
        turns.into_iter().map(|(_, turn)| turn).collect()
    }

    /// A standing enemy whom this fighter can hurt.
    fn pick_target(&mut self, attacker: usize, health: &[i32]) -> Option<usize> {
        let fighters = &self.lineup.fighters;
        let attacks = &self.styles[fighters[attacker].build].attacks;
        let mut open = (0..fighters.len()).filter(|&at| {
            health[at] > 0 && fighters[at].is_foe != fighters[attacker].is_foe && attacks[fighters[at].build].is_some()
        });
        let count = open.clone().count();
        open.nth(self.rng.random_range(0..count.max(1)))
    }

    /// Says whether they had anyone to attack.
    fn take_turn(&mut self, turn: Turn, health: &mut [i32], target: &mut Option<usize>) -> bool {
        let mut has_attacked = false;
        for _ in 0..turn.actions {
            *target = target.filter(|&it| health[it] > 0).or_else(|| self.pick_target(turn.fighter, health));
            let (fighters, Some(target)) = (&self.lineup.fighters, *target) else { break };
            let Some(attack) = &self.styles[fighters[turn.fighter].build].attacks[fighters[target].build] else {
                break;
            };
            let (dealt, taken) = attack.draw(&mut self.rng);
            health[target] -= dealt;
            health[turn.fighter] -= taken;
            has_attacked = true;
        }
        has_attacked
    }

    /// Plays to the end, and says in which round that came and whether the party won. `None` is a stalemate.
    fn play(&mut self, health: &mut [i32]) -> Option<(usize, bool)> {
        let mut targets: Vec<Option<usize>> = vec![None; health.len()];
        let (mut order, ties_act_together) = (self.order(false), self.lineup.game.is_some());
        let mut acting: Vec<Turn> = Vec::new();

        for round in 0..MOST_ROUNDS {
            let mut anyone_attacked = false;
            for together in order.chunk_by(|one, other| ties_act_together && one.count == other.count) {
                let has_had_it = |turn: &Turn| round == 0 && turn.nth < self.lineup.fighters[turn.fighter].turns_had;
                acting.extend(together.iter().filter(|turn| health[turn.fighter] > 0 && !has_had_it(turn)));
                for turn in acting.drain(..) {
                    anyone_attacked |= self.take_turn(turn, health, &mut targets[turn.fighter]);
                }
                let stands =
                    |foes| self.lineup.fighters.iter().zip(&*health).any(|(it, &left)| it.is_foe == foes && left > 0);
                if !(stands(true) && stands(false)) {
                    return Some((round, stands(false)));
                }
            }
            if !anyone_attacked && round > 0 {
                return None;
            }
            if self.lineup.rolls_each_round {
                order = self.order(true);
            }
        }
        None
    }

    fn fight(&mut self) {
        let mut health: Vec<i32> = self.lineup.fighters.iter().map(|it| it.health).collect();
        if let Some((round, won)) = self.lineup.is_a_fight().then(|| self.play(&mut health)).flatten() {
            self.ended_in[round] += 1;
            self.wins += u32::from(won);
        }

        let mut anyone_dropped = false;
        for (at, _) in self.lineup.fighters.iter().enumerate().filter(|&(at, it)| it.is_a_player && health[at] <= 0) {
            self.drops[at] += 1;
            anyone_dropped = true;
        }
        self.fights_with_a_drop += u32::from(anyone_dropped);
        self.fights += 1;
    }

    fn forecast(&self) -> Forecast {
        let share = |count: u32| f64::from(count) / f64::from(self.fights);
        let ended: u32 = self.ended_in.iter().sum();
        let round_by = |tenths: u32| {
            let mut so_far = 0;
            let reaches = |count: &u32| {
                so_far += count;
                10 * so_far >= tenths * ended
            };
            self.ended_in.iter().position(reaches).map_or(MOST_ROUNDS, |at| at + 1)
        };
        let at_risk = self
            .lineup
            .fighters
            .iter()
            .zip(&self.drops)
            .filter(|(_, drops)| **drops > 0)
            .max_by_key(|(fighter, drops)| (**drops, -fighter.health));

        // Agresti and Coull's interval, which does not shrink to nothing when every fight goes one way.
        let (tries, centre) = (f64::from(self.fights + 4), f64::from(self.wins + 2) / f64::from(self.fights + 4));
        Forecast {
            fights: self.fights,
            tactics: if self.lineup.game.is_some() { LUCKY_TACTICS } else { TACTICS },
            party_wins: share(self.wins),
            margin: 1.96 * (centre * (1.0 - centre) / tries).sqrt(),
            stalemate: share(self.fights - ended),
            player_drops: share(self.fights_with_a_drop),
            rounds: (ended > 0).then(|| [1, 5, 9].map(round_by)),
            most_at_risk: at_risk.map(|(fighter, &drops)| (fighter.name.clone(), share(drops))),
        }
    }
}
