use super::plan::{add_equipment, after_the_cap, raise_for_a_paragon};
use super::positions::POSITIONS;
use super::situations::apply_situations;
use super::{Basis, Check, Plan};
use crate::basics::{Choice, Refusal, RowId, Rows, Tally, or_else, refuse, same_name};
use crate::dice::Chance;
use crate::woin::character::{
    Attribute, Character, Effect, Feature, Reach, Target, Weapon, add_attribute, add_rolled_skill, adjust,
    better_attribute, cap,
};

/// A weapon, or bare hands, as this character uses it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attack {
    /// `None` is unarmed.
    pub weapon: Option<RowId>,
    pub name: String,
    pub attribute: Attribute,
    pub pool: Tally,
    pub damage_dice: i32,
    pub damage_bonus: Tally,
    /// Such as "heat, range 8".
    pub details: String,
}

impl Attack {
    /// Such as "2d6+2".
    pub fn damage(&self) -> String {
        match self.damage_bonus.value() {
            0 if self.damage_dice == 0 => "no damage".into(),
            0 => format!("{}d6", self.damage_dice),
            bonus => format!("{}d6{bonus:+}", self.damage_dice),
        }
    }

    pub fn in_words(&self) -> String {
        let is_harmless = self.damage_dice == 0 && self.damage_bonus.value() == 0;
        format!(
            "Attacks with {} for {} damage.",
            self.pool.show(),
            if is_harmless { "no".into() } else { self.damage() }
        )
    }

    /// Each weapon, then bare hands.
    pub fn all(character: &Character) -> Vec<Self> {
        let armed = character.weapons.iter().map(|weapon| weapon.attack(character, Some(weapon.id)));
        armed.chain([Weapon::bare_hands(character).attack(character, None)]).collect()
    }

    pub fn of(character: &Character, weapon: Option<RowId>) -> Result<Self, Refusal> {
        Ok(Check { row: weapon, ..Check::default() }.weapon(character)?.attack(character, weapon))
    }
}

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
    /// What an attack or its damage is made with: a power, a weapon, or bare hands.
    pub(crate) fn weapon(&self, character: &Character) -> Result<Weapon, Refusal> {
        match (self.power, self.row) {
            (Some(power), _) => Ok(character.known_power(power)?.as_weapon()),
            (_, Some(row)) => {
                character.weapons.row(row).cloned().ok_or_else(|| "That weapon is no longer on the sheet.".into())
            }
            _ => Ok(Weapon::bare_hands(character)),
        }
    }

    /// The most damage dice that this attack can buy.
    pub fn most_traded(&self, character: &Character) -> i32 {
        let whole = Self { traded: 0.into(), ..self.clone() }.gather(character).map_or(0, |plan| plan.dice.value());
        let deals_damage = self.weapon(character).is_ok_and(|weapon| !weapon.harmless);
        if deals_damage { (whole / character.house_rules.trade_cost()).min(99) } else { 0 }
    }

    /// The check with no more dice traded than its pool has.
    pub fn settled(&self, character: &Character) -> Self {
        let most = if self.basis == Basis::Attack { self.most_traded(character).into() } else { self.traded };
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

impl Weapon {
    pub(crate) fn bare_hands(character: &Character) -> Self {
        let perks = Feature::UnarmedDice.perks_in_force(character);
        let damage_type = perks.iter().map(|(_, perk)| perk.of.trim()).rfind(|it| !it.is_empty()).unwrap_or("blunt");
        Self {
            name: "Unarmed".into(),
            skill: or_else(&character.unarmed_skill, "unarmed combat").into(),
            damage_dice: unarmed_dice(character).value().into(),
            damage_bonus: Feature::UnarmedDamage.total(character, 0).into(),
            damage_type: damage_type.into(),
            ..Self::default()
        }
    }

    pub fn attack(&self, character: &Character, row: Option<RowId>) -> Attack {
        let name = or_else(&self.name, "Weapon");
        let attribute = self.attribute.unwrap_or_else(|| better_attribute(character, &self.reach.attributes()));
        let mut pool = Tally::of_dice();
        add_attribute(character, &mut pool, attribute);
        let skill_dice = add_rolled_skill(character, &mut pool, &[&self.skill]);
        if self.quality.dice() != 0 {
            add_equipment(character, &mut pool, "quality", self.quality.dice(), skill_dice);
        }
        cap(character, &mut pool);
        raise_for_a_paragon(character, &mut pool);
        if let Some(typed) = self.pool_override {
            pool.override_with(typed.get());
        }

        let mut damage_bonus = Tally::default();
        damage_bonus.add_any(name, self.damage_bonus.get());
        if !self.fixed_damage {
            let strength = if self.reach == Reach::Melee { character.attribute_dice(Attribute::Str) } else { 0 };
            damage_bonus
                .add_any(if strength > skill_dice { "STR" } else { self.skill.trim() }, strength.max(skill_dice));
        }
        adjust(character, &mut damage_bonus, Target::Damage);

        let mut details = vec![self.damage_type.trim().to_owned()];
        details.extend((self.range.get() > 0).then(|| format!("range {}", range_of(character, self))));
        details.extend(self.against.map(|defense| format!("against {}", defense.key())));
        details.push(self.traits.trim().to_owned());
        details.retain(|detail| !detail.is_empty());
        let (damage_dice, damage_bonus) =
            if self.harmless { (0, Tally::default()) } else { (self.damage_dice.get(), damage_bonus) };
        Attack {
            weapon: row,
            name: name.into(),
            attribute,
            pool,
            damage_dice,
            damage_bonus,
            details: details.join(", "),
        }
    }
}

fn unarmed_dice(character: &Character) -> Tally {
    let mut dice = Tally::of_dice();
    Feature::UnarmedDice.apply_about(character, dice.add("Unarmed", character.size.unarmed_dice()), &|_| true);
    dice
}

/// Its range increment, in squares.
fn range_of(character: &Character, weapon: &Weapon) -> i32 {
    let mut range = Tally::default();
    let is_about = |skill: &str| skill.trim().is_empty() || same_name(skill, &weapon.skill);
    Feature::Range.apply_about(character, range.add("", weapon.range.get()), &is_about);
    range.value()
}

pub(super) fn gather_attack(character: &Character, check: &Check, plan: &mut Plan) -> Result<(), Refusal> {
    let weapon = check.weapon(character)?;
    let attack = weapon.attack(character, check.row);
    (plan.title, plan.dice) = (attack.name, attack.pool);
    let mut covered = false;
    for position in POSITIONS.iter().filter(|it| it.applies_to(&weapon) && check.times(it) > 0) {
        let repeats_cover = position.is_cover() && std::mem::replace(&mut covered, true);
        let name = position.name_for(character, check);
        match repeats_cover {
            true => plan.dice.add(&format!("{name} (cover counts once)"), 0),
            false => plan.dice.add(name, position.dice_for(character, check) * check.times(position)),
        };
    }
    adjust(character, &mut plan.dice, Target::Attacks);
    apply_situations(character, &mut plan.dice, Feature::Attacks, check);
    after_the_cap(character, &mut plan.dice, check, attack.attribute);
    let cost = character.house_rules.trade_cost();
    let bought = if weapon.harmless { 0 } else { check.traded.get().min(plan.dice.value() / cost) };
    let label = if cost == 1 { "traded for damage" } else { "traded for damage, two for one by a house rule" };
    plan.dice.add_any(label, -bought * cost);
    Ok(())
}

pub(super) fn gather_damage(character: &Character, check: &Check, plan: &mut Plan) -> Result<(), Refusal> {
    let weapon = check.weapon(character)?;
    let attack = weapon.attack(character, check.row);
    if weapon.harmless {
        return refuse(format!("{} deals no damage.", attack.name));
    }
    plan.title = format!("{} damage", attack.name);
    plan.flat = attack.damage_bonus;
    if check.row.is_none() && check.power.is_none() {
        plan.dice = unarmed_dice(character);
        apply_situations(character, &mut plan.dice, Feature::UnarmedDice, check);
        apply_situations(character, &mut plan.flat, Feature::UnarmedDamage, check);
    } else {
        plan.dice.add(&attack.name, attack.damage_dice);
    }
    Feature::DamageDice.apply(character, &mut plan.dice);
    apply_situations(character, &mut plan.dice, Feature::DamageDice, check);
    apply_situations(character, &mut plan.flat, Feature::Damage, check);
    plan.dice.add_any("traded from the attack", check.traded.get());
    plan.dice.add_any("Mounted", check.positions.contains_key("mounted-against-unmounted").into());
    character.state.each_effect(&mut |cause, effect| {
        if let Effect::DamageDice(dice) = effect {
            plan.dice.add(cause, dice);
        }
    });
    Ok(())
}

/// A penalty can cancel damage, but never heals.
fn mean_at_least_zero(pool: &crate::dice::Pool) -> f64 {
    let below_zero = crate::dice::Distribution::below(pool, 0);
    pool.mean() - below_zero.totals().map(|(total, chance)| f64::from(total.min(0)) * chance).sum::<f64>()
}
