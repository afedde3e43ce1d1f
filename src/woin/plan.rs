//! From what the player has tapped to the pool that is rolled.

use super::content::conditions::Effect;
use super::stats::OVERRIDE;
use super::{Attribute, Basis, Character, Check, Feature, Stat, Target, dice};
use crate::basics::{self, Choice, Int, Refusal, Rows, Tally, or_else, refuse, signed};
use crate::dice::{Chance, Odds, Pool, Term};

/// A check worked out for one character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub basis: Basis,
    pub title: String,
    /// How the dice other than Luck came together.
    pub dice: Tally,
    /// The flat part of a damage roll, or of shaking off.
    pub flat: Tally,
    pub luck: i32,
    pub pool: Pool,
    pub target: Option<i32>,
}

impl Plan {
    pub fn odds(&self) -> Odds {
        Odds::of(&self.pool, self.target)
    }

    /// The chance that matters: three sixes always hit.
    pub fn chance(&self, odds: &Odds) -> Chance {
        if self.basis == Basis::Attack { odds.success_or_sixes } else { odds.success }
    }

    pub fn chance_with_more_luck(&self) -> Option<Chance> {
        let pool = self.pool.clone().with(Term::exploding(1, 6)).ok()?;
        Some(self.chance(&Odds::of(&pool, Some(self.target?))))
    }

    fn has_hook(&self) -> bool {
        self.pool.terms().iter().any(|term| term.explodes && !term.marked)
    }

    /// Where every die comes from, such as "AGI 3 + thievery 2 − complications 1 + Luck 1, with the hook".
    pub fn sources(&self) -> String {
        let mut words = String::new();
        for part in self.dice.parts() {
            // What an override stands in for gives none of the dice.
            if part.label == OVERRIDE {
                words = format!("Pool {}", part.total);
                continue;
            }
            words += &match part.effect {
                basics::Effect::Add(dice) if words.is_empty() => format!("{} {dice}", part.label),
                basics::Effect::Add(dice) => {
                    format!(" {} {} {}", if dice < 0 { '−' } else { '+' }, part.label, dice.abs())
                }
                _ => format!(" → {} ({})", part.total, part.label),
            };
        }
        if self.luck > 0 {
            words += &format!(" + Luck {}", self.luck);
        }
        if self.flat.value() != 0 {
            words += &format!(", and {} flat", signed(self.flat.value()));
        }
        words + if self.has_hook() { ", with the hook" } else { "" }
    }

    /// Such as "4d6 + 1 Luck".
    pub fn pool_in_words(&self) -> String {
        let hook = if self.has_hook() { "!" } else { "" };
        let flat = if self.flat.value() == 0 { String::new() } else { format!("{:+}", self.flat.value()) };
        let luck = if self.luck > 0 { format!(" + {} Luck", self.luck) } else { String::new() };
        format!("{}{hook}{flat}{luck}", self.dice.show())
    }
}

impl Character {
    pub fn plan(&self, check: &Check) -> Result<Plan, Refusal> {
        let mut plan = self.gather(check)?;
        plan.basis = check.basis;
        plan.luck = if check.basis.takes_luck() { check.luck.get() } else { 0 };
        if check.basis.takes_target() {
            plan.target = check.target.map(Int::get);
        }
        if plan.luck > 0 {
            self.may_spend_luck()?;
        }
        if check.recovers_power {
            self.may_recover_power()?;
        }
        if let Some(row) = check.power.filter(|_| check.basis.is_check()) {
            let power = self.known_power(row)?;
            self.affordable(power)?;
            // An attack has no target until its defense is known.
            if plan.target.is_some() || check.basis != Basis::Attack {
                plan.target = plan.target.max(self.spell_target(power));
            }
        }
        if plan.dice.value() + plan.luck == 0 && plan.flat.value() <= 0 {
            let cause =
                if plan.dice.parts().iter().any(|part| part.total > 0) { "Penalties leave" } else { "There are" };
            let way_out = if check.basis.takes_luck() { " Spend a Luck die, or change the pool." } else { "" };
            return refuse(format!("{cause} no dice to roll.{way_out}"));
        }
        let own = Term { explodes: check.hook && check.basis.takes_hook(), ..Term::plain(plan.dice.value(), 6) };
        plan.pool = Pool::default().with(own)?.with(Term::exploding(plan.luck, 6))?.plus(plan.flat.value())?;
        Ok(plan)
    }

    /// The title and the dice, before Luck. It can be shown even when there is nothing to roll.
    pub fn gather(&self, check: &Check) -> Result<Plan, Refusal> {
        let mut plan = Plan { title: check.basis.label().into(), dice: Tally::of_dice(), ..Plan::default() };
        match check.basis {
            Basis::Attribute => self.gather_attribute(check, &mut plan)?,
            Basis::Initiative | Basis::Perception => {
                let stat = if check.basis == Basis::Initiative { Stat::Initiative } else { Stat::Perception };
                plan.dice = self.derive(stat).tally;
                Feature::of_stat(stat).into_iter().for_each(|it| self.apply_situations(&mut plan.dice, it, check));
                self.after_the_cap(&mut plan.dice, check, Attribute::Int);
            }
            Basis::Attack => self.gather_attack(check, &mut plan)?,
            Basis::Damage => self.gather_damage(check, &mut plan)?,
            Basis::Rest if self.state.rested => {
                return refuse("Today's rest has been taken. A new day allows another.");
            }
            Basis::Rest if self.dying().is_some_and(|countdown| !countdown.halted || countdown.dice.get() == 0) => {
                return refuse("Rest does not help the dying or the dead. First aid comes first.");
            }
            Basis::Rest if self.health_missing() == 0 => {
                return refuse("Health is full, so today's rest is kept for later.");
            }
            Basis::Rest => {
                self.can_heal()?;
                self.add_attribute(&mut plan.dice, Attribute::End);
                self.apply_perks(&mut plan.dice, Feature::Rest);
            }
            Basis::ShakeOff => {
                let condition = check.row.and_then(|row| self.state.conditions.row(row)).filter(|it| !it.off);
                let condition = condition.ok_or("That condition is gone.")?;
                if condition.persists() {
                    return refuse("A persistent condition cannot be shaken off. A night's rest ends it.");
                }
                plan.title = format!("Shake off {}", condition.title());
                plan.dice.add("an action", 1);
                for (tally, feature) in [(&mut plan.dice, Feature::ShakeOffDice), (&mut plan.flat, Feature::ShakeOff)] {
                    self.apply_perks(tally, feature);
                    self.apply_situations(tally, feature, check);
                }
                plan.target = Some(condition.shaken_off_on());
            }
            Basis::Dying => {
                let countdown = self.dying().ok_or("Health is above 0, so there is no countdown.")?;
                plan.dice.add("dice left", countdown.pool()?.dice());
            }
        }
        Ok(plan)
    }

    fn gather_attribute(&self, check: &Check, plan: &mut Plan) -> Result<(), Refusal> {
        let power = check.power.map(|row| self.known_power(row)).transpose()?;
        let attribute = power.map(|_| Attribute::Mag).or(check.attribute).ok_or("Tap an attribute to build a pool.")?;
        plan.title = self.attribute_label(attribute).into();
        match check.aid.get() {
            0 => self.add_attribute(&mut plan.dice, attribute),
            aid => {
                let together = self.score(attribute) + aid;
                plan.dice.add(&format!("{} {together} together", plan.title), dice(together));
            }
        }
        let skill = self.skill(power.map_or_else(|| self.skill_of(check), |power| &power.skill));
        if !skill.name.is_empty() {
            plan.title = format!("{} + {}", plan.title, skill.name);
            plan.dice.add(&skill.name, skill.dice());
        }
        let skill_dice = self.forget_skill(&mut plan.dice, skill.dice());
        match check.row.and_then(|row| self.gear.row(row)).map(|gear| (gear, or_else(&gear.name, "equipment"))) {
            Some((gear, name)) if gear.left_behind => _ = plan.dice.add(&format!("{name} (not carried)"), 0),
            Some((gear, name)) => self.add_equipment(&mut plan.dice, name, gear.quality.dice(), skill_dice),
            None => {}
        }
        if let Some(title) = power.map(|it| it.title()).or(check.recovers_power.then(|| self.power.recovery())) {
            plan.title = title.into();
        }
        self.cap(&mut plan.dice);
        self.raise_for_a_paragon(&mut plan.dice);
        self.after_the_cap(&mut plan.dice, check, attribute);
        Ok(())
    }

    pub(super) fn after_the_cap(&self, pool: &mut Tally, check: &Check, attribute: Attribute) {
        pool.add_any("bonus", check.bonus.get());
        pool.add_any("helpers", if check.aid.get() == 0 { check.helpers.get() } else { 0 });
        if check.basis.takes_hook() {
            self.apply_situations(pool, Feature::Checks, check);
        }
        self.adjust(pool, Target::Checks);
        self.adjust(pool, Target::ChecksOf(attribute));
        self.each_effect(&mut |cause, effect| match effect {
            Effect::CheckDice(dice) => _ = pool.add(cause, dice),
            Effect::SightDice(dice) if check.by_sight || check.basis == Basis::Attack => _ = pool.add(cause, dice),
            _ => {}
        });
        pool.add_any("complications", -check.complications.get())
            .add_any("encumbrance", if attribute.is_physical() { -self.stat(Stat::Encumbrance) } else { 0 })
            .add_any("opponent's Luck", -check.opposing_luck.get())
            .at_least("never below 0", 0);
    }

    pub(super) fn raise_for_a_paragon(&self, pool: &mut Tally) {
        if self.paragon {
            pool.at_least("a paragon has its maximum dice pool", self.stat(Stat::MaxDicePool));
        }
    }

    /// Good equipment gives no more dice than the skill does; bad equipment counts in full.
    pub(super) fn add_equipment(&self, pool: &mut Tally, name: &str, quality: i32, skill_dice: i32) {
        match (quality > skill_dice, self.house_rules.cinematic) {
            (true, true) => pool.add(&format!("{name} (in cinematic mode)"), quality),
            (true, false) => pool.add(&format!("{name} (limited by skill)"), skill_dice),
            (false, _) => pool.add(name, quality).at_least("never below 0", 0),
        };
    }

    /// A reason that the rules would not allow this roll. It is only a remark: the table may know better.
    pub fn caution(&self, check: &Check) -> Option<String> {
        let actions = self.explain_actions();
        let cause = actions.parts().last().filter(|_| actions.value() == 0 && check.basis.takes_target());
        let weapon = self.weapon_of(check).ok().filter(|_| check.basis == Basis::Attack);
        match (cause, weapon) {
            _ if self.is_dead() && check.basis.takes_luck() => Some("while dead".into()),
            (Some(cause), _) => Some(format!("with no actions: {}", cause.label)),
            (_, Some(weapon)) if weapon.ammunition == Some(0.into()) => Some("with no ammunition".into()),
            _ => None,
        }
    }

    /// What rolling it spends, such as "1 Luck and 3 MP". Blank for nothing.
    pub(crate) fn cost_in_words(&self, check: &Check) -> String {
        let luck = (check.luck.get() > 0).then(|| format!("{} Luck", check.luck.get()));
        let power = check.power.filter(|_| check.basis.is_check()).and_then(|row| self.powers.row(row));
        let points = power.map(|power| format!("{} {}", self.explain_cost(power).value(), self.power.points()));
        luck.into_iter().chain(points).collect::<Vec<_>>().join(" and ")
    }

    /// A logged check for rolling again, with no more Luck than can be spent now.
    pub fn repeat_of(&self, check: &Check) -> Check {
        Check { luck: check.luck.min(self.luck_to_spend().into()), rolled: false, target_used: false, ..check.clone() }
    }
}
