//! From what the player has tapped to the pool that is rolled.

use serde::{Deserialize, Serialize};

use super::{Attribute, Character, Stat, Target, dice};
use crate::basics::{Choice, Int, Refusal, RowId, Rows, Tally, choice, or_else, refuse};
use crate::dice::{Chance, MAX_TARGET, Odds, Pool, Term};

choice! {
    /// What a roll is for.
    Basis {
        #[default]
        Attribute = "attribute" "Check",
        Initiative = "initiative" "Initiative",
        Perception = "perception" "Perception",
        Attack = "attack" "Attack",
        Damage = "damage" "Damage",
        Rest = "rest" "An hour's rest",
        ShakeOff = "shake-off" "Shake off",
        Dying = "dying" "Dying countdown",
    }
}

impl Basis {
    /// Whether complications, bonus dice and a target apply.
    pub fn is_check(self) -> bool {
        matches!(self, Self::Attribute | Self::Initiative | Self::Perception | Self::Attack)
    }

    /// Whether the target is a defense.
    pub fn is_combat(self) -> bool {
        matches!(self, Self::Attack | Self::Damage)
    }

    pub fn takes_luck(self) -> bool {
        self.is_check() || self == Self::Damage
    }

    pub fn takes_hook(self) -> bool {
        matches!(self, Self::Attribute | Self::Perception)
    }

    pub fn takes_target(self) -> bool {
        self.is_check() && self != Self::Initiative
    }
}

/// The player's choices for one roll. The log keeps it, for rolling again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Check {
    pub basis: Basis,
    pub attribute: Option<Attribute>,
    pub skill: String,
    /// The row that gave the skill, for finding it again once it has been renamed.
    pub skill_row: Option<RowId>,
    /// The gear of a check, the weapon of an attack (`None` is unarmed), or the condition to shake off.
    pub row: Option<RowId>,
    /// The attribute scores of those who aid, added up.
    pub aid: Int<0, 999_999>,
    pub complications: Int<0, 99>,
    pub bonus: Int<0, 99>,
    pub helpers: Int<0, 99>,
    pub opposing_luck: Int<0, 99>,
    /// Damage dice bought with attack dice.
    pub traded: Int<0, 99>,
    pub luck: Int<0, 99>,
    pub hook: bool,
    pub target: Option<Int<0, MAX_TARGET>>,
    /// It has been rolled as it stands.
    pub rolled: bool,
}

impl Check {
    pub fn of(attribute: Attribute, skill: &str) -> Self {
        Self { attribute: Some(attribute), skill: skill.into(), ..Self::default() }
    }

    /// Starts another kind of roll. The target stays while it means the same thing.
    pub fn switch_to(&mut self, basis: Basis, row: Option<RowId>) {
        let same_kind = basis.is_combat() == self.basis.is_combat();
        *self = Self { basis, row, target: self.target.filter(|_| same_kind), ..Self::default() };
    }

    fn become_attribute_check(&mut self) {
        if self.basis != Basis::Attribute {
            self.switch_to(Basis::Attribute, None);
        }
    }

    /// After a roll it starts a new pool, under the same complications. Before one it keeps the skill and equipment.
    pub fn pick_attribute(&mut self, attribute: Attribute) {
        self.become_attribute_check();
        if self.attribute.is_some() && self.rolled {
            *self = Self {
                complications: self.complications,
                luck: self.luck,
                hook: self.hook,
                target: self.target,
                ..Self::default()
            };
        }
        (self.attribute, self.rolled) = (Some(attribute), false);
    }

    /// Picking it again puts it back.
    pub fn pick_skill(&mut self, skill: &str) {
        self.become_attribute_check();
        (self.skill, self.rolled) = (if self.skill == skill { "" } else { skill }.into(), false);
    }

    pub fn pick_gear(&mut self, gear: RowId) {
        self.become_attribute_check();
        (self.row, self.rolled) = ((self.row != Some(gear)).then_some(gear), false);
    }

    /// The damage roll that follows this attack.
    pub fn damage_roll(&self) -> Self {
        Self { basis: Basis::Damage, row: self.row, traded: self.traded, target: self.target, ..Self::default() }
    }

    /// As the start of an extended task or an opposed check, which needs an attribute.
    pub fn for_task(&self) -> Self {
        Self { attribute: self.attribute.or(Some(Attribute::Agi)), ..self.clone() }
    }

    /// Luck dice and the hook are for one roll only.
    pub fn after_rolling(&mut self) {
        (self.luck, self.hook, self.rolled) = (0.into(), false, true);
    }
}

/// A check worked out for one character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub basis: Basis,
    pub title: String,
    /// How the dice other than Luck came together.
    pub dice: Tally,
    /// The flat part of a damage roll.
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

    /// Such as "4d6 + 1 Luck".
    pub fn pool_in_words(&self) -> String {
        let hook = if self.pool.terms().iter().any(|term| term.explodes && !term.marked) { "!" } else { "" };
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
                self.after_the_cap(&mut plan.dice, check, Attribute::Int);
            }
            Basis::Attack => {
                let attack = self.attack(check.row)?;
                (plan.title, plan.dice) = (attack.name, attack.pool);
                self.adjust(&mut plan.dice, Target::Attacks);
                plan.dice.add_any("traded for damage", -check.traded.get() * self.house_rules.trade_cost());
                self.after_the_cap(&mut plan.dice, check, attack.attribute);
            }
            Basis::Damage => {
                let attack = self.attack(check.row)?;
                plan.title = format!("{} damage", attack.name);
                plan.dice.add(&attack.name, attack.damage_dice).add_any("traded from the attack", check.traded.get());
                plan.flat = attack.damage_bonus;
            }
            Basis::Rest if self.state.rested => {
                return refuse("Today's rest has been taken. A new day allows another.");
            }
            Basis::Rest if self.dying().is_some_and(|countdown| !countdown.halted || countdown.dice.get() == 0) => {
                return refuse("Rest does not help the dying or the dead. First aid comes first.");
            }
            Basis::Rest => self.add_attribute(&mut plan.dice, Attribute::End),
            Basis::ShakeOff => {
                let condition = check.row.and_then(|row| self.state.conditions.row(row)).filter(|it| !it.off);
                let condition = condition.ok_or("That condition is gone.")?;
                plan.title = format!("Shake off {}", condition.title());
                plan.dice.add("an action", 1);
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
        let attribute = check.attribute.ok_or("Tap an attribute to build a pool.")?;
        plan.title = self.attribute_label(attribute).into();
        match check.aid.get() {
            0 => self.add_attribute(&mut plan.dice, attribute),
            aid => {
                let together = self.score(attribute) + aid;
                plan.dice.add(&format!("{} {together} together", plan.title), dice(together));
            }
        }
        let skill = self.skill(self.skill_of(check));
        if !skill.name.is_empty() {
            plan.title = format!("{} + {}", plan.title, skill.name);
            plan.dice.add(&skill.name, skill.dice());
        }
        if let Some(gear) = check.row.and_then(|row| self.gear.row(row)) {
            add_equipment(&mut plan.dice, or_else(&gear.name, "equipment"), gear.quality.dice(), skill.dice());
        }
        self.cap(&mut plan.dice);
        self.after_the_cap(&mut plan.dice, check, attribute);
        Ok(())
    }

    fn after_the_cap(&self, pool: &mut Tally, check: &Check, attribute: Attribute) {
        pool.add_any("bonus", check.bonus.get());
        pool.add_any("helpers", if check.aid.get() == 0 { check.helpers.get() } else { 0 });
        self.adjust(pool, Target::Checks);
        self.adjust(pool, Target::ChecksOf(attribute));
        pool.add_any("complications", -check.complications.get())
            .add_any("encumbrance", if attribute.is_physical() { -self.stat(Stat::Encumbrance) } else { 0 })
            .add_any("opponent's Luck", -check.opposing_luck.get())
            .at_least("never below 0", 0);
    }
}

/// Good equipment gives no more dice than the skill does; bad equipment counts in full.
pub(super) fn add_equipment(pool: &mut Tally, name: &str, quality: i32, skill_dice: i32) {
    if quality > skill_dice {
        pool.add(&format!("{name} (limited by skill)"), skill_dice);
    } else {
        pool.add(name, quality).at_least("never below 0", 0);
    }
}
