//! The roll of an action's damage or healing, and the trading of attack dice for more.

use super::positions::MOUNTED;
use super::situations::apply_situations;
use super::{Basis, Check, Plan};
use crate::basics::{Refusal, Tally, refuse};
use crate::dice::{Chance, Distribution, Pool};
use crate::woin::actions::ChosenAction;
use crate::woin::character::{Attribute, Character, Effect, Feature, Holder, OutcomeKind, Reach, Target, adjust};

/// One way to split dice between hitting and hurting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trade {
    pub damage_dice_bought: i32,
    pub to_hit: Chance,
    /// For each attack made, misses included, before the target's SOAK.
    pub expected_damage: f64,
    pub best: bool,
}

impl Check {
    /// The most damage dice that this attack can buy.
    pub fn most_traded(&self, character: &Character) -> i32 {
        let whole = Self { traded: 0.into(), ..self.clone() }.gather(character).map_or(0, |plan| plan.dice.value());
        let deals_damage = self.chosen(character).is_ok_and(|it| it.is_attack() && it.deals_damage());
        if deals_damage { (whole / character.house_rules.trade_cost()).min(99) } else { 0 }
    }

    /// The check with no more dice traded than its pool has.
    pub fn settled(&self, character: &Character) -> Self {
        let is_trading = self.basis == Basis::Attack && self.traded.get() > 0;
        let most = if is_trading { self.most_traded(character).into() } else { self.traded };
        Self { traded: self.traded.min(most), ..self.clone() }
    }

    /// Every trade that leaves something to roll, from none upward. Empty with no defense to hit.
    pub fn trades(&self, character: &Character) -> Vec<Trade> {
        let trade = |bought: i32| {
            let attack =
                Self { traded: bought.into(), ..self.clone() }.plan(character).ok().filter(|it| it.target.is_some())?;
            let damage = Self { traded: bought.into(), ..self.damage_roll() }.plan(character);
            let to_hit = attack.chance(&attack.odds());
            let mean = damage.map_or(0.0, |damage| mean_at_least_zero(&damage.pool));
            Some(Trade { damage_dice_bought: bought, to_hit, expected_damage: to_hit.get() * mean, best: false })
        };
        let mut trades: Vec<Trade> = (0..=self.most_traded(character)).map_while(trade).collect();
        if let Some(best) = trades.iter_mut().rev().max_by(|a, b| a.expected_damage.total_cmp(&b.expected_damage)) {
            best.best = true;
        }
        trades
    }
}

/// A penalty can cancel damage, but never heals.
fn mean_at_least_zero(pool: &Pool) -> f64 {
    let below_zero = Distribution::below(pool, 0);
    pool.mean() - below_zero.totals().map(|(total, chance)| f64::from(total.min(0)) * chance).sum::<f64>()
}

/// A weapon's own number, its wielder's STR or skill, and what the sheet adds to any damage.
pub(super) fn add_flat_damage(chosen: &ChosenAction, flat: &mut Tally) {
    let user = chosen.user;
    if let Some(weapon) = chosen.weapon() {
        flat.add_any(weapon.title(), weapon.damage_bonus.get());
        let skill_name = user.skill_rolled_for(&weapon.skill);
        let skill = user.usable_skill_dice(skill_name);
        let strength = if chosen.reach() == Reach::Melee { user.attribute_dice(Attribute::Str) } else { 0 };
        let bonus = if weapon.fixed_damage { 0 } else { strength.max(skill) };
        flat.add_any(if strength > skill { "STR" } else { skill_name.trim() }, bonus);
    }
    adjust(user, flat, Target::Damage);
}

pub(super) fn gather_damage(chosen: &ChosenAction, check: &Check) -> Result<Plan, Refusal> {
    let mut plan = Plan { dice: Tally::of_dice(), ..Plan::default() };
    let (user, base) = (chosen.user, chosen.base());
    if let Some(healing) = chosen.healing() {
        let amount = chosen.amount_of(healing);
        plan.title = format!("{} healing", base.name);
        plan.dice.add(&base.name, amount.dice);
        plan.flat.add_any(&base.name, amount.flat);
        return Ok(plan);
    }
    if !chosen.deals_damage() {
        return refuse(format!("{} deals no damage.", chosen.title()));
    }
    plan.title = format!("{} damage", base.name);
    let has_its_own = chosen.is_attack() && !chosen.holds_back_its_damage() && base.action.has(OutcomeKind::Damage);
    let lent = chosen.lent_weapon();
    if has_its_own {
        let as_lent = lent.map(|weapon| ChosenAction::with_weapon(user, weapon));
        add_flat_damage(as_lent.as_ref().unwrap_or(chosen), &mut plan.flat);
    }
    for (part, outcome) in chosen.damage() {
        let amount = chosen.amount_of(outcome);
        if let Some(weapon) = lent.filter(|_| part.key == base.key) {
            plan.dice.add(weapon.title(), weapon.damage_dice.get());
        } else if part.key.holder == Holder::Unarmed {
            plan.dice = user.unarmed_dice();
            apply_situations(user, &mut plan.dice, Feature::UnarmedDice, check);
            apply_situations(user, &mut plan.flat, Feature::UnarmedDamage, check);
        } else if part.weapon.is_some() {
            plan.dice.add(&part.name, amount.dice);
        } else {
            plan.dice.add_any(&part.name, amount.dice);
            plan.flat.add_any(&part.name, amount.flat);
        }
    }
    for (part, outcome) in chosen.outcomes().filter(|(_, it)| it.kind == OutcomeKind::DamageDice) {
        plan.dice.add_any(&part.name, chosen.amount_of(outcome).count());
    }
    if has_its_own {
        add_what_the_sheet_gives(chosen, check, &mut plan);
    }
    plan.dice.add_any("traded from the attack", check.traded.get()).at_least("never below 0", 0);
    Ok(plan)
}

fn add_what_the_sheet_gives(chosen: &ChosenAction, check: &Check, plan: &mut Plan) {
    let (user, words) = (chosen.user, chosen.words());
    Feature::DamageDice.apply(user, &mut plan.dice);
    for (feature, tally) in [(Feature::DamageDice, &mut plan.dice), (Feature::Damage, &mut plan.flat)] {
        feature.apply_to_attack(user, tally, &words);
        apply_situations(user, tally, feature, check);
    }
    let is_mounted = check.positions.contains_key(MOUNTED) || chosen.positions().any(|key| key == MOUNTED);
    plan.dice.add_any("Mounted", is_mounted.into());
    user.state.each_effect(&mut |cause, effect| {
        if let Effect::DamageDice(dice) = effect {
            plan.dice.add(cause, dice);
        }
    });
}
