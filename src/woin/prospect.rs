//! What one character's attack would do to another, exactly, before any die is rolled.

use rand::{Rng, RngExt};

use super::{Basis, Blow, Character, Check, Defense, Stat};
use crate::basics::{Choice, Refusal};
use crate::dice::{Chance, Distribution, Pool, Term};

/// The odds of one attack on one target. Luck on the damage, and Luck that absorbs it, are left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prospect {
    pub to_hit: Chance,
    /// The chance of each loss of health, from none. A miss is among those that take none.
    pub taken: Vec<f64>,
}

impl Prospect {
    /// For each attack made, misses included.
    pub fn expected_damage(&self) -> f64 {
        self.taken.iter().zip(0..).map(|(chance, damage)| chance * f64::from(damage)).sum()
    }

    /// What one attack happens to take off.
    pub(crate) fn draw(&self, rng: &mut dyn Rng) -> i32 {
        let mut left: f64 = rng.random();
        let reached = self.taken.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        reached.unwrap_or(0) as i32
    }
}

impl Character {
    /// A check for each weapon, each power that attacks, and bare hands.
    pub fn attack_checks(&self) -> Vec<Check> {
        let with = |row| Check { basis: Basis::Attack, row, ..Check::default() };
        let powers =
            self.powers.iter().filter_map(|it| self.check_for_power(it)).filter(|it| it.basis == Basis::Attack);
        let bare_hands =
            self.weapons.iter().all(|it| !crate::basics::same_name(&it.name, "Unarmed")).then(|| with(None));
        self.weapons.iter().map(|weapon| with(Some(weapon.id))).chain(powers).chain(bare_hands).collect()
    }

    /// What this attack must reach to hit the target. A called shot must beat vital defense too.
    pub fn defense_to_beat(&self, check: &Check, target: &Self) -> Result<i32, Refusal> {
        let defense = target.stat(Stat::DEFENSES[self.weapon_of(check)?.defense().index()]);
        let spell = check.power.and_then(|row| self.spell_target(self.known_power(row).ok()?));
        let vital = check.positions.contains_key("called-shot").then(|| target.stat(Stat::VitalDefense));
        Ok(defense.max(spell.max(vital).unwrap_or(0)))
    }

    /// The exact chance of hitting a defense.
    pub fn chance_to_hit(&self, check: &Check, defense: i32) -> Result<Chance, Refusal> {
        let plan = self.plan(&Check { target: Some(defense.into()), ..check.clone() })?;
        Ok(plan.chance(&plan.odds()))
    }

    /// All that a target needs to know of this attack, but for its amount.
    pub(crate) fn blow_of(&self, check: &Check) -> Result<Blow, Refusal> {
        let weapon = self.weapon_of(check)?;
        Ok(Blow { on_the_mind: weapon.defense() == Defense::Mental, types: weapon.damage_type, ..Blow::default() })
    }

    /// The right defense, the sixes, the damage types and SOAK all count.
    pub fn prospect(&self, check: &Check, target: &Self) -> Result<Prospect, Refusal> {
        let to_hit = self.chance_to_hit(check, self.defense_to_beat(check, target)?)?;
        let blow = self.blow_of(check)?;
        let mut taken = vec![1.0];

        if let Some(damage) = self.plan(&self.settled(check).damage_roll()).ok().filter(|_| !target.is_immune(&blow)) {
            let dice = damage.dice.value();
            let dice = dice + target.vulnerability(&blow).unwrap_or(0).min(dice);
            taken = through_soak(dice, damage.flat.value(), target.soak_against(&blow).value())?;
            taken.iter_mut().for_each(|chance| *chance *= to_hit.get());
            taken[0] += to_hit.opposite().get();
        }
        Ok(Prospect { to_hit, taken })
    }
}

/// The chance of each amount taken from a hit. For each number of sixes, the other dice are d5s.
fn through_soak(dice: i32, flat: i32, soak: i32) -> Result<Vec<f64>, Refusal> {
    let mut taken = vec![0.0; (6 * dice + flat - soak).max(dice) as usize + 1];
    let mut so_many_sixes = (5.0_f64 / 6.0).powi(dice);
    for sixes in 0..=dice {
        let others = Distribution::whole(&Pool::default().with(Term::plain(dice - sixes, 5))?);
        for (rest, chance) in others.totals() {
            let total = (6 * sixes + rest + flat).max(0);
            taken[(total - soak).max(sixes.min(total)) as usize] += so_many_sixes * chance;
        }
        so_many_sixes *= f64::from(dice - sixes) / f64::from(sixes + 1) / 5.0;
    }
    Ok(taken)
}
