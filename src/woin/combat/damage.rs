//! Damage, from what the attacker calls out to what comes off health.

use rand::Rng;

use crate::basics::{Effect, Refusal, RowId, Rows, Tally, read_whole_number, refuse};
use crate::dice::{Pool, Roll, Typed, has_dice, read_notation};
use crate::woin::character::{BY_THE_REFERENCE, Character, Stat, Words};

/// All that is known of a hit before any dice are rolled for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct IncomingDamage {
    /// A number, or dice such as `2d6+3`.
    pub amount: String,
    /// Among the dice that gave a number.
    pub sixes: i32,
    /// Such as "heat/sonic".
    pub types: String,
    pub past_soak: bool,
    /// The abilities, such as Incorporeal, whose owners' immunity to what is physical does not stop it.
    pub touches: Vec<String>,
    /// It was an attack on mental defense.
    pub on_the_mind: bool,
    /// What else is true of the attack: `melee` or `ranged`; `weapon`, `unarmed` or `power`; `area`; and its weapon's
    /// material and quality. With none, nothing is known of it.
    pub words: Words,
    /// Luck dice spent to absorb it.
    pub luck: i32,
    /// What riders and reactions do to it, each with its name.
    pub changes: Vec<(String, DamageChange)>,
    /// What riders do to the SOAK against it.
    pub soak_changes: Vec<(String, DamageChange)>,
}

/// To damage before SOAK comes off it, or to that SOAK.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DamageChange {
    Percent(i32),
    Less(i32),
}

impl DamageChange {
    pub(super) fn of(self, total: i32) -> i32 {
        match self {
            Self::Percent(percent) => (i64::from(total) * i64::from(percent.clamp(0, 1000)) / 100).min(999_999) as i32,
            Self::Less(less) => (total - less).max(0),
        }
    }
}

impl IncomingDamage {
    /// Luck absorbs dice before they are rolled, so it does nothing to a number, unless Luck itself is rolled.
    pub fn wastes_luck(&self, target: &Character) -> bool {
        self.luck > 0 && self.number().is_ok() && !target.house_rules.follow_reference
    }

    pub(crate) fn number(&self) -> Result<i32, Refusal> {
        read_whole_number(&self.amount, 0, 99_999)
    }

    /// The hit's own dice, a vulnerability's, and Luck's. Each can be empty.
    fn pools(&self, target: &Character) -> Result<[Pool; 3], Refusal> {
        let rolled_luck = if target.house_rules.follow_reference { self.luck } else { 0 };
        let (mut own, mut vulnerable) = (Pool::default(), self.vulnerability_of(target).unwrap_or(0));
        if has_dice(&self.amount) {
            own = read_notation(&self.amount).map_err(|error| error.to_string())?;
            vulnerable = vulnerable.min(own.dice());
            if self.luck - rolled_luck > own.dice() {
                return refuse("That is more Luck than there are dice to absorb.");
            }
            own = own.without(self.luck - rolled_luck);
        } else if self.sixes * 6 > self.number()? {
            return refuse(format!("A total of {} cannot hold so many sixes.", self.amount.trim()));
        }
        Ok([own, Pool::d6(vulnerable, 0)?, Pool::d6(0, rolled_luck)?])
    }

    /// The damage as it stands, or `None` while there are dice to roll for it.
    pub(crate) fn without_rolling(&self, target: &Character) -> Result<Option<Damage>, Refusal> {
        let to_roll = has_dice(&self.amount) | self.pools(target)?.iter().any(|pool| pool.dice() > 0);
        (!to_roll).then(|| typed_damage(self)).transpose()
    }

    /// Whether dice that were rolled for one hit serve the other.
    pub(crate) fn rolls_the_same(&self, target: &Character, other: &Self) -> bool {
        self.amount == other.amount && self.pools(target) == other.pools(target)
    }

    /// Rolls whatever the hit needs. Nothing changes yet.
    pub fn roll(&self, target: &Character, rng: &mut dyn Rng) -> Result<Damage, Refusal> {
        let [roll, vulnerable, absorbed] = self.pools(target)?.map(|pool| Roll::of(&pool, rng));
        let own = if has_dice(&self.amount) {
            Damage { sixes: sixes_in(&roll), roll, ..Damage::default() }
        } else {
            typed_damage(self)?
        };
        Ok(Damage { vulnerable, absorbed, ..own })
    }

    /// The same for damage that the attacker has rolled, or with `None` for the hit's own number.
    /// Luck absorbs the last of the dice.
    pub(crate) fn meet(&self, target: &Character, rolled: Option<&Roll>, rng: &mut dyn Rng) -> Result<Damage, Refusal> {
        let Some(mut roll) = rolled.cloned() else { return self.roll(target, rng) };
        let rolled_luck = if target.house_rules.follow_reference { self.luck } else { 0 };
        let vulnerable = self.vulnerability_of(target).unwrap_or(0).min(roll.dice.len() as i32);

        roll.dice.truncate(roll.dice.len().saturating_sub((self.luck - rolled_luck) as usize));
        roll.total = roll.faces().sum::<i32>() + roll.modifier;
        let [vulnerable, absorbed] = [Pool::d6(vulnerable, 0)?, Pool::d6(0, rolled_luck)?].map(|it| Roll::of(&it, rng));
        Ok(Damage { sixes: sixes_in(&roll), roll, is_amount: false, vulnerable, absorbed })
    }

    /// The most sixes that a typed number can hold, or 0 if they could not change what is taken.
    pub fn sixes_that_could_matter(&self, target: &Character) -> i32 {
        let total = self.number().unwrap_or(0);
        let matter = total - self.soak_of(target).value() < total / 6 && !self.is_harmless_to(target);
        if matter { total / 6 } else { 0 }
    }

    /// What the damage takes off health.
    pub fn explain(&self, target: &Character, damage: &Damage) -> Tally {
        let mut tally = Tally::default();
        tally.add("damage", damage.roll.total.max(0)).add_any("vulnerable", damage.vulnerable.total);
        if damage.is_amount {
            tally.at_most("at most doubled", 2 * damage.roll.total);
        }
        if self.is_harmless_to(target) {
            tally.becomes("immune", 0);
            return tally;
        }
        for (name, change) in &self.changes {
            tally.add(name, change.of(tally.value()) - tally.value());
        }
        tally.add_any(&format!("Luck, {BY_THE_REFERENCE}"), -damage.absorbed.total).at_least("never below 0", 0);
        let sixes = (damage.sixes + sixes_in(&damage.vulnerable)).min(tally.value());
        let soak = self.soak_of(target);
        if !self.past_soak && (soak.value() > 0 || target.stat(Stat::Soak) > 0) {
            let reasons: Vec<&str> = soak.parts().iter().map(|part| part.label.as_str()).collect();
            // A stat block's SOAK is an override, but nobody at the table thinks of it as one.
            let is_printed = matches!(soak.parts(), [only] if only.effect == Effect::Overridden);
            let label = if is_printed { "SOAK".into() } else { format!("SOAK: {}", reasons.join(", ")) };
            tally.add(&label, -soak.value());
        }
        tally.at_least(if sixes > 0 { "each 6 deals 1 through any SOAK" } else { "never below 0" }, sixes);
        tally
    }

    /// Takes the damage, and spends the hit's Luck.
    pub fn deal_to(&self, target: &mut Character, damage: &Damage) -> Result<Tally, Refusal> {
        target.spend_luck(self.luck)?;
        let taken = self.explain(target, damage);
        target.wound(taken.value());
        Ok(taken)
    }
}

/// How a [`IncomingDamage`]'s dice fell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Damage {
    pub roll: Roll,
    /// It came as a number, whose dice are not known.
    is_amount: bool,
    sixes: i32,
    /// The dice that a vulnerability added.
    vulnerable: Roll,
    /// The Luck dice that were rolled and taken off.
    absorbed: Roll,
}

impl Damage {
    /// The same dice, once the player has said how many sixes a typed number holds.
    pub(crate) fn with_sixes_of(&self, hit: &IncomingDamage) -> Self {
        Self { sixes: if self.is_amount { hit.sixes } else { self.sixes }, ..self.clone() }
    }

    /// The same vulnerability's dice as before, which spending Luck must not roll again.
    pub(crate) fn with_vulnerability_of(self, before: &Self) -> Self {
        Self { vulnerable: before.vulnerable.clone(), ..self }
    }

    /// The damage's own dice, and then any others that were rolled for it.
    pub fn all_dice(&self) -> Roll {
        let mut all = self.roll.clone();
        all.dice.extend(self.vulnerable.dice.iter().cloned());
        all.dice.extend(self.absorbed.dice.iter().map(|die| crate::dice::Die { subtracted: true, ..die.clone() }));
        all
    }
}

fn sixes_in(roll: &Roll) -> i32 {
    let counted = roll.dice.iter().filter(|die| die.sides == 6 && !die.subtracted);
    counted.flat_map(|die| &die.faces).filter(|&&face| face == 6).count() as i32
}

/// Rolls and takes a turn's damage from a condition, which no SOAK stops. `typed` is the total of real dice.
pub fn suffer_condition(
    character: &mut Character,
    condition: RowId,
    typed: Option<i32>,
    rng: &mut dyn Rng,
) -> Result<Roll, Refusal> {
    let condition = character.state.conditions.row(condition).filter(|it| !it.off);
    let (dice, types) = condition.and_then(|it| it.damage_each_turn()).ok_or("That condition deals no damage.")?;
    let pool = Pool::d6(dice, 0)?;
    let real_dice = typed.map(|total| Roll::typed(Typed::total(total), &pool)).transpose()?;

    let amount = real_dice.as_ref().map_or(pool.to_string(), |roll| roll.total.to_string());
    let hit = IncomingDamage { amount, types: types.into(), past_soak: true, ..IncomingDamage::default() };
    let mut damage = hit.roll(character, rng)?;
    damage.roll = real_dice.unwrap_or(damage.roll);
    hit.deal_to(character, &damage).map(|_| damage.all_dice())
}

fn typed_damage(hit: &IncomingDamage) -> Result<Damage, Refusal> {
    let roll = Roll::without_dice(hit.number()?, false);
    Ok(Damage { roll, is_amount: true, sixes: hit.sixes, ..Damage::default() })
}
