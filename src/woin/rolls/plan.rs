//! From what the player has tapped to the pool that is rolled.

use super::attack::gather_action;
use super::damage::gather_damage;
use super::situations::apply_situations;
use super::{Basis, Check};
use crate::basics::{self, Choice, Int, Refusal, Rows, Tally, or_else, refuse, signed};
use crate::dice::{Chance, Odds, Pool, Term};
use crate::woin::character::{
    Attribute, Character, Effect, Feature, Kept, OutcomeKind, Stat, Target, add_attribute, adjust, cap, dice,
    forget_skill,
};

/// A check worked out for one character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub basis: Basis,
    pub title: String,
    /// How the dice other than Luck came together.
    pub dice: Tally,
    /// The flat part of a damage roll, an attack, or shaking off.
    pub flat: Tally,
    pub luck: i32,
    pub pool: Pool,
    pub target: Option<i32>,
    /// Why its dice explode or are rerolled, such as "with the hook".
    pub manner: Vec<String>,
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

    fn explodes_whole(&self) -> bool {
        self.pool.terms().iter().any(|term| term.explodes && !term.marked)
    }

    /// Where every die comes from, such as "AGI 3 + thievery 2 − complications 1 + Luck 1, with the hook".
    pub fn sources(&self) -> String {
        let mut words = String::new();
        for part in self.dice.parts() {
            // What an override stands in for gives none of the dice.
            if part.effect == basics::Effect::Overridden {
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
        self.manner.iter().fold(words, |words, manner| format!("{words}, {manner}"))
    }

    /// Such as "4d6 + 1 Luck".
    pub fn pool_in_words(&self) -> String {
        let hook = if self.explodes_whole() { "!" } else { "" };
        let flat = if self.flat.value() == 0 { String::new() } else { format!("{:+}", self.flat.value()) };
        let luck = if self.luck > 0 { format!(" + {} Luck", self.luck) } else { String::new() };
        format!("{}{hook}{flat}{luck}", self.dice.show())
    }
}

impl Check {
    pub fn plan(&self, character: &Character) -> Result<Plan, Refusal> {
        let mut plan = self.gather(character)?;
        plan.basis = self.basis;
        plan.luck = if self.basis.takes_luck() { self.luck.get() } else { 0 };
        if self.basis.takes_target() {
            plan.target = self.target.map(Int::get);
        }
        if plan.luck > 0 {
            character.may_spend_luck()?;
        }
        if self.recovers_power {
            character.may_recover_power()?;
        }
        if self.basis.uses_an_action() {
            let chosen = self.chosen(character)?;
            chosen.check_cost(plan.luck)?;
            plan.target = plan.target.max(chosen.base().action.check.map(Int::get));
            plan.target = chosen.has(OutcomeKind::AlwaysHits).then_some(0).or(plan.target);
        }
        if self.basis == Basis::Use {
            return Ok(plan);
        }
        if plan.dice.value() + plan.luck == 0 && plan.flat.value() <= 0 {
            let cause =
                if plan.dice.parts().iter().any(|part| part.total > 0) { "Penalties leave" } else { "There are" };
            let way_out = if self.basis.takes_luck() { " Spend a Luck die, or change the pool." } else { "" };
            return refuse(format!("{cause} no dice to roll.{way_out}"));
        }
        self.form_pool(character, &mut plan)?;
        Ok(plan)
    }

    fn form_pool(&self, character: &Character, plan: &mut Plan) -> Result<(), Refusal> {
        let hook = (self.hook && self.basis.takes_hook()).then(|| "with the hook".into());
        let exploit =
            self.perks_taken(character, Feature::Explodes).pop().map(|(name, _)| format!("exploding by {name}"));
        plan.manner.extend(hook.or(exploit));
        let explodes = !plan.manner.is_empty();

        let best = self.perks_taken(character, Feature::Rerolls).into_iter().max_by_key(|(_, perk)| perk.amount);
        plan.manner.extend(best.map(|(name, perk)| format!("and {name} {}", perk.in_words())));
        let rerolls = best.map_or(0, |(_, perk)| perk.amount.get().clamp(1, 5));

        let own = Term { explodes, rerolls, ..Term::plain(plan.dice.value(), 6) };
        let luck = Term { rerolls, ..Term::exploding(plan.luck, 6) };
        plan.pool = Pool::default().with(own)?.with(luck)?.plus(plan.flat.value())?;
        Ok(())
    }

    /// The title and the dice, before Luck. It can be shown even when there is nothing to roll.
    pub fn gather(&self, character: &Character) -> Result<Plan, Refusal> {
        let mut plan = Plan { title: self.basis.label().into(), dice: Tally::of_dice(), ..Plan::default() };
        match self.basis {
            Basis::Attribute => gather_attribute(character, self, &mut plan)?,
            Basis::Initiative | Basis::Perception => {
                let stat = if self.basis == Basis::Initiative { Stat::Initiative } else { Stat::Perception };
                plan.dice = character.derive(stat).tally;
                Feature::of_stat(stat).into_iter().for_each(|it| apply_situations(character, &mut plan.dice, it, self));
                after_the_cap(character, &mut plan.dice, self, Attribute::Int);
            }
            Basis::Attack | Basis::Action => plan = gather_action(&self.chosen(character)?, self),
            Basis::Use => plan.title = self.chosen(character)?.title(),
            Basis::Damage => plan = gather_damage(&self.chosen(character)?, self)?,
            Basis::Rest if character.state.rested => {
                return refuse("Today's rest has been taken. A new day allows another.");
            }
            Basis::Rest
                if character.dying().is_some_and(|countdown| !countdown.halted || countdown.dice.get() == 0) =>
            {
                return refuse("Rest does not help the dying or the dead. First aid comes first.");
            }
            Basis::Rest if character.health_missing() == 0 => {
                return refuse("Health is full, so today's rest is kept for later.");
            }
            Basis::Rest => {
                character.can_heal()?;
                add_attribute(character, &mut plan.dice, Attribute::End);
                Feature::Rest.apply(character, &mut plan.dice);
            }
            Basis::ShakeOff => {
                let condition = self.row.and_then(|row| character.state.conditions.row(row)).filter(|it| !it.off);
                let condition = condition.ok_or("That condition is gone.")?;
                if condition.persists() {
                    return refuse("A persistent condition cannot be shaken off. A night's rest ends it.");
                }
                if let Some(hold) = &condition.hold {
                    return refuse(format!("A grab is not shaken off. Escape from {} with an attack.", hold.name));
                }
                plan.title = format!("Shake off {}", condition.title());
                plan.dice.add("an action", 1);
                for (tally, feature) in [(&mut plan.dice, Feature::ShakeOffDice), (&mut plan.flat, Feature::ShakeOff)] {
                    feature.apply(character, tally);
                    apply_situations(character, tally, feature, self);
                }
                plan.target = Some(condition.shaken_off_on());
            }
            Basis::Dying => {
                let countdown = character.dying().ok_or("Health is above 0, so there is no countdown.")?;
                plan.dice.add("dice left", countdown.pool()?.dice());
            }
        }
        Ok(plan)
    }

    /// A reason that the rules would not allow this roll. It is only a remark: the table may know better.
    pub fn caution(&self, character: &Character) -> Option<String> {
        let actions = character.explain_actions();
        let cause = actions.parts().last().filter(|_| actions.value() == 0 && self.basis.takes_target());
        let weapon =
            character.action(self.using.action).ok().and_then(|it| it.weapon).filter(|_| self.basis == Basis::Attack);
        let is_tried =
            self.basis == Basis::ShakeOff && self.row.is_some_and(|it| character.state.turn.shaken.contains(&it));
        match (cause, weapon) {
            _ if character.is_dead() && self.basis.takes_luck() => Some("while dead".into()),
            _ if is_tried => Some("a second time in this turn".into()),
            // Whoever can take no action can still try to shake a condition off.
            _ if self.basis == Basis::ShakeOff => None,
            (Some(cause), _) => Some(format!("with no actions: {}", cause.label)),
            (_, Some(weapon)) if weapon.ammunition == Some(0.into()) => Some("with no ammunition".into()),
            _ => None,
        }
    }

    /// What rolling it spends, such as "1 Luck and 3 MP". Blank for nothing.
    pub(crate) fn cost_in_words(&self, character: &Character) -> String {
        let chosen = self.its_action(character).filter(|_| self.basis.uses_an_action());
        chosen.map(|it| it.cost()).unwrap_or_default().in_words(character, self.luck.get())
    }

    /// A logged check for rolling again, with no more Luck than can be spent now.
    pub fn repeated(&self, character: &Character) -> Self {
        Self {
            luck: self.luck.min(character.luck_to_spend().into()),
            rolled: false,
            target_used: false,
            ..self.clone()
        }
    }
}

fn gather_attribute(character: &Character, check: &Check, plan: &mut Plan) -> Result<(), Refusal> {
    let asked = check.attribute.ok_or("Tap an attribute to build a pool.")?;
    let perks = check.perks_taken(character, Feature::AttributeFor);
    let stand_ins = perks.iter().filter_map(|(_, perk)| Attribute::named(perk.stand_in_for(asked.key())?));
    let attribute =
        stand_ins.chain([character.stand_in_for(asked)]).max_by_key(|&it| character.score(it)).unwrap_or(asked);
    plan.title = character.attribute_label(asked).into();
    match check.aid.get() {
        0 => add_attribute(character, &mut plan.dice, attribute),
        aid => {
            let together = character.score(attribute) + aid;
            plan.dice.add(&format!("{} {together} together", plan.title), dice(together));
        }
    }
    let skill = character.skill(check.skill_name(character));
    if !skill.name.is_empty() {
        plan.title = format!("{} + {}", plan.title, skill.name);
        plan.dice.add(&skill.name, skill.dice());
    }
    let skill_dice = forget_skill(character, &mut plan.dice, skill.dice());
    match check.row.and_then(|row| character.gear.row(row)).map(|gear| (gear, or_else(&gear.name, "equipment"))) {
        Some((gear, name)) if gear.kept == Kept::Stowed => _ = plan.dice.add(&format!("{name} (not carried)"), 0),
        Some((gear, name)) => add_equipment(character, &mut plan.dice, name, gear.quality.dice(), skill_dice),
        None => {}
    }
    if check.recovers_power {
        plan.title = character.power.recovery().into();
    }
    cap(character, &mut plan.dice);
    raise_for_a_paragon(character, &mut plan.dice);
    after_the_cap(character, &mut plan.dice, check, asked);
    Ok(())
}

pub(super) fn after_the_cap(character: &Character, pool: &mut Tally, check: &Check, attribute: Attribute) {
    pool.add_any("bonus", check.bonus.get());
    pool.add_any("helpers", if check.aid.get() == 0 { check.helpers.get() } else { 0 });
    if check.basis.takes_hook() {
        apply_situations(character, pool, Feature::Checks, check);
    }
    adjust(character, pool, Target::Checks);
    adjust(character, pool, Target::ChecksOf(attribute));
    character.state.each_effect(&mut |cause, effect| match effect {
        Effect::CheckDice(dice) => _ = pool.add(cause, dice),
        Effect::SightDice(dice) if check.by_sight || check.basis == Basis::Attack => _ = pool.add(cause, dice),
        _ => {}
    });
    pool.add_any("complications", -check.complications.get())
        .add_any("encumbrance", if attribute.is_physical() { -character.stat(Stat::Encumbrance) } else { 0 })
        .add_any("opponent's Luck", -check.opposing_luck.get())
        .at_least("never below 0", 0);
}

pub(super) fn raise_for_a_paragon(character: &Character, pool: &mut Tally) {
    if character.paragon {
        pool.at_least("a paragon has its maximum dice pool", character.stat(Stat::MaxDicePool));
    }
}

/// Good equipment gives no more dice than the skill does; bad equipment counts in full.
pub(super) fn add_equipment(character: &Character, pool: &mut Tally, name: &str, quality: i32, skill_dice: i32) {
    match (quality > skill_dice, character.house_rules.cinematic) {
        (true, true) => pool.add(&format!("{name} (in cinematic mode)"), quality),
        (true, false) => pool.add(&format!("{name} (limited by skill)"), skill_dice),
        (false, _) => pool.add(name, quality).at_least("never below 0", 0),
    };
}
