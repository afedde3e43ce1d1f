//! What one character's attack would do to another, exactly, before any die is rolled.

use rand::{Rng, RngExt};

use super::IncomingDamage;
use crate::basics::{Choice, Refusal};
use crate::dice::{Chance, Distribution, Pool, Term};
use crate::woin::character::{Character, Defense, Stat};
use crate::woin::rolls::{Basis, Check};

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

impl Check {
    /// A check for each weapon, each power that attacks, and bare hands.
    pub fn attacks_of(character: &Character) -> Vec<Self> {
        let with = |row| Self { basis: Basis::Attack, row, ..Self::default() };
        let powers =
            character.powers.iter().filter_map(|it| it.check(character)).filter(|it| it.basis == Basis::Attack);
        let bare_hands =
            character.weapons.iter().all(|it| !crate::basics::same_name(&it.name, "Unarmed")).then(|| with(None));
        character.weapons.iter().map(|weapon| with(Some(weapon.id))).chain(powers).chain(bare_hands).collect()
    }

    /// What this attack must reach to hit the target. A called shot must beat vital defense too.
    pub fn defense_to_beat(&self, attacker: &Character, target: &Character) -> Result<i32, Refusal> {
        let defense = target.stat(Stat::DEFENSES[self.weapon(attacker)?.defense().index()]);
        let spell = self.power.and_then(|row| attacker.known_power(row).ok()?.spell_target(attacker));
        let vital = self.positions.contains_key("called-shot").then(|| target.stat(Stat::VitalDefense));
        Ok(defense.max(spell.max(vital).unwrap_or(0)))
    }

    /// The exact chance of hitting a defense.
    pub fn chance_to_hit(&self, attacker: &Character, defense: i32) -> Result<Chance, Refusal> {
        let plan = Self { target: Some(defense.into()), ..self.clone() }.plan(attacker)?;
        Ok(plan.chance(&plan.odds()))
    }

    /// All that a target needs to know of this attack, but for its amount.
    pub(crate) fn incoming_damage(&self, attacker: &Character) -> Result<IncomingDamage, Refusal> {
        let weapon = self.weapon(attacker)?;
        Ok(IncomingDamage {
            on_the_mind: weapon.defense() == Defense::Mental,
            types: weapon.damage_type,
            ..IncomingDamage::default()
        })
    }

    /// The right defense, the sixes, the damage types and SOAK all count.
    pub fn odds_against(&self, attacker: &Character, target: &Character) -> Result<AttackOdds, Refusal> {
        let to_hit = self.chance_to_hit(attacker, self.defense_to_beat(attacker, target)?)?;
        let hit = self.incoming_damage(attacker)?;
        let mut taken = vec![1.0];

        if let Some(damage) =
            self.settled(attacker).damage_roll().plan(attacker).ok().filter(|_| !hit.is_harmless_to(target))
        {
            let dice = damage.dice.value();
            let dice = dice + hit.vulnerability_of(target).unwrap_or(0).min(dice);
            taken = through_soak(dice, damage.flat.value(), hit.soak_of(target).value())?;
            taken.iter_mut().for_each(|chance| *chance *= to_hit.get());
            taken[0] += to_hit.opposite().get();
        }
        Ok(AttackOdds { to_hit, taken })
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
