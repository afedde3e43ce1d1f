//! What one character's attack would do to another, exactly, before any die is rolled.

use super::{AmountFigures, Answer, taken_through};
use crate::basics::{Choice, Int, Refusal};
use crate::dice::{Chance, Distribution, Pool, Term};
use crate::woin::actions::ChosenAction;
use crate::woin::character::{ActionKey, Character, Defense, Feature, Maneuver, OutcomeKind, Stat, Targets, Words};
use crate::woin::rolls::{Check, Opposition};

/// The odds of one attack on one target. Luck on the damage, and Luck that absorbs it, are left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackOdds {
    pub to_hit: Chance,
    /// The chance of each loss of health, from none. A miss is among those that take none.
    pub taken: Vec<f64>,
}

impl AttackOdds {
    /// For each attack made, misses included.
    pub fn expected_damage(&self) -> f64 {
        self.taken.iter().zip(0..).map(|(chance, damage)| chance * f64::from(damage)).sum()
    }
}

impl Check {
    /// One for each attack that they can choose: of a weapon, a power, an exploit or bare hands.
    pub fn attacks_of(character: &Character) -> Vec<Self> {
        let attacks = character.actions_to_choose().into_iter().filter(|known| known.action.attack.is_some());
        attacks.map(|known| Self::of_action(character, known.key.into())).collect()
    }

    /// The same attack at one target, who meets it with these reactions: their defense is its target, and their size,
    /// their posture and their effects are in its pool. An area attack has one pool for all, and takes only the defense.
    pub fn aimed_at(&self, attacker: &Character, target: &Character, reactions: &[ActionKey]) -> Result<Self, Refusal> {
        let mut aimed = self.clone();
        aimed.against = Opposition { words: Some(words_about(attacker, target)), ..Opposition::default() };
        let chosen = aimed.chosen(attacker)?;
        let answers: Vec<Answer> = reactions.iter().flat_map(|&key| target.answer_with(key)).collect();
        let of_kind = |kind| answers.iter().filter(move |answer| answer.kind == kind);

        let raised: i32 = answers.iter().map(|it| it.count_of(OutcomeKind::Defense)).sum();
        aimed.target = defense_to_beat(&chosen, target).map(|defense| (defense + raised).into());
        aimed.against.is_ignored = of_kind(OutcomeKind::NoDamage).next().is_some();
        if chosen.targets() == Targets::Several {
            aimed.against = Opposition::default();
            return Ok(aimed);
        }
        let larger_by = target.size.index().saturating_sub(attacker.size.index()) as i32;
        if larger_by > 0 && chosen.maneuver.is_some_and(Maneuver::goes_by_size) {
            aimed.against.dice.push((format!("{} target", target.size.key()), -larger_by));
        }
        let words = chosen.words();
        for (cause, perk) in
            Feature::AttacksOnIt.perks_in_force(target).into_iter().filter(|(_, it)| words.satisfy(&it.of))
        {
            let repeats_cover = perk.alone && std::mem::replace(&mut aimed.against.has_cover, true);
            aimed.against.dice.extend((!repeats_cover).then(|| (cause, perk.amount.get())));
        }
        aimed.against.dice.extend(of_kind(OutcomeKind::AttackDice).map(|it| (it.name.clone(), it.amount.count())));
        Ok(aimed)
    }

    /// What this attack must reach to hit the target.
    pub fn defense_to_beat(&self, attacker: &Character, target: &Character) -> Result<i32, Refusal> {
        Ok(self.aimed_at(attacker, target, &[])?.target.map_or(0, Int::get))
    }

    /// The defense whose figure it must reach. With no one target, a called shot names both. `None` unless it is an attack.
    pub fn defense_in_words(&self, attacker: &Character, target: Option<&Character>) -> Option<String> {
        let chosen = self.chosen(attacker).ok()?;
        let own = chosen.defense()?;
        Some(match target {
            Some(target) => highest_defense(&chosen, target)?.0.label().into(),
            None if defenses_faced(&chosen).count() > 1 => own.label().replace(" defense", " and vital defense"),
            None => own.label().into(),
        })
    }

    /// The exact chance of hitting a defense.
    pub fn chance_to_hit(&self, attacker: &Character, defense: i32) -> Result<Chance, Refusal> {
        let plan = Self { target: Some(defense.into()), ..self.clone() }.plan(attacker)?;
        Ok(if self.against.is_ignored { Chance::NEVER } else { plan.chance(&plan.odds()) })
    }

    /// The right defense, the sixes, the damage types and SOAK all count.
    pub fn odds_against(&self, attacker: &Character, target: &Character) -> Result<AttackOdds, Refusal> {
        self.aimed_at(attacker, target, &[])?.odds_as_aimed(attacker, target)
    }

    /// The same for an attack that has been aimed at them already.
    pub fn odds_as_aimed(&self, attacker: &Character, target: &Character) -> Result<AttackOdds, Refusal> {
        let to_hit = self.chance_to_hit(attacker, self.target.map_or(0, Int::get))?;
        let (deals_damage, mut taken) = (self.chosen(attacker)?.deals_damage(), vec![1.0]);
        if let Some(damage) = self.figures(attacker, target)?.amount.filter(|_| deals_damage) {
            taken = through_soak(&damage)?;
            taken.iter_mut().for_each(|chance| *chance *= to_hit.get());
            taken[0] += to_hit.opposite().get();
        }
        Ok(AttackOdds { to_hit, taken })
    }
}

fn words_about(attacker: &Character, target: &Character) -> Words {
    let facts = [
        ("prone", target.is_prone()),
        ("held", target.state.restraint().is_some()),
        ("smaller", target.size < attacker.size),
        ("no-larger", target.size <= attacker.size),
    ];
    Words::of(&facts.into_iter().filter(|(_, holds)| *holds).map(|(word, _)| word).collect::<Vec<_>>())
}

/// A called shot must beat vital defense too, a spell its own number, and first aid its patient's. `None` where nothing is rolled.
fn defense_to_beat(chosen: &ChosenAction, target: &Character) -> Option<i32> {
    if chosen.has(OutcomeKind::AlwaysHits) {
        return Some(0);
    }
    let defense = highest_defense(chosen, target).map(|(_, figure)| figure);
    let own = chosen.base().action.check.map(Int::get);
    let first_aid = own.filter(|_| chosen.has(OutcomeKind::Stabilise)).map(|_| target.first_aid_target());
    [defense, own, first_aid].into_iter().max().flatten()
}

fn defenses_faced(chosen: &ChosenAction) -> impl Iterator<Item = Defense> {
    let vital = Some(Defense::Vital).filter(|&it| chosen.has(OutcomeKind::CalledShot) && chosen.defense() != Some(it));
    chosen.defense().into_iter().chain(vital)
}

/// With its figure. In a tie it is the attack's own.
fn highest_defense(chosen: &ChosenAction, target: &Character) -> Option<(Defense, i32)> {
    let figure = |defense: Defense| {
        let stat = Stat::DEFENSES[defense.index()];
        if !(chosen.has(OutcomeKind::PastShield) && defense.is_physical()) {
            return target.stat(stat);
        }
        Character { shield: Default::default(), ..target.clone() }.stat(stat)
    };
    defenses_faced(chosen).map(|it| (it, figure(it))).min_by_key(|&(_, figure)| -figure)
}

/// The chance of each amount taken from a hit. For each number of sixes, the other dice are d5s.
fn through_soak(damage: &AmountFigures) -> Result<Vec<f64>, Refusal> {
    let (dice, flat, soak) = (damage.with_vulnerability(damage.dice), damage.flat, damage.soak);
    let mut taken = vec![0.0; (damage.changed(6 * dice + flat) - soak).max(dice) as usize + 1];
    let mut so_many_sixes = (5.0_f64 / 6.0).powi(dice);
    for sixes in 0..=dice {
        let others = Distribution::whole(&Pool::default().with(Term::plain(dice - sixes, 5))?);
        for (rest, chance) in others.totals() {
            let total = damage.changed(6 * sixes + rest + flat);
            taken[taken_through(soak, total, sixes) as usize] += so_many_sixes * chance;
        }
        so_many_sixes *= f64::from(dice - sixes) / f64::from(sixes + 1) / 5.0;
    }
    Ok(taken)
}
