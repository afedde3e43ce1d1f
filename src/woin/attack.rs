use super::content::conditions::Effect;
use super::content::positions::{POSITIONS, Position};
use super::stats::OVERRIDE;
use super::{Attribute, Basis, Character, Check, Feature, Plan, Reach, Target, Weapon};
use crate::basics::{Choice, Refusal, RowId, Rows, Tally, or_else, refuse, same_name};
use crate::dice::Chance;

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

/// Aim, Feint or Focus.
const PREPARED: &str = "aim-feint-or-focus";

impl Position {
    fn applies_to(&self, weapon: &Weapon) -> bool {
        self.reach.is_none_or(|reach| reach == weapon.reach)
    }

    fn is_cover(&self) -> bool {
        matches!(self.key, "cover" | "firing-into-melee" | "darkness-fog-or-smoke")
    }
}

impl Character {
    /// Each weapon, then bare hands.
    pub fn attacks(&self) -> Vec<Attack> {
        let armed = self.weapons.iter().map(|weapon| self.attack_with(weapon, Some(weapon.id)));
        armed.chain([self.attack_with(&self.bare_hands(), None)]).collect()
    }

    pub fn attack(&self, weapon: Option<RowId>) -> Result<Attack, Refusal> {
        Ok(self.attack_with(&self.weapon_of(&Check { row: weapon, ..Check::default() })?, weapon))
    }

    /// What an attack or its damage is made with: a power, a weapon, or bare hands.
    pub(crate) fn weapon_of(&self, check: &Check) -> Result<Weapon, Refusal> {
        match (check.power, check.row) {
            (Some(power), _) => Ok(self.known_power(power)?.as_weapon()),
            (_, Some(row)) => {
                self.weapons.row(row).cloned().ok_or_else(|| "That weapon is no longer on the sheet.".into())
            }
            _ => Ok(self.bare_hands()),
        }
    }

    pub(super) fn bare_hands(&self) -> Weapon {
        let perks = self.perks(Feature::UnarmedDice);
        let damage_type = perks.iter().map(|(_, perk)| perk.of.trim()).rfind(|it| !it.is_empty()).unwrap_or("blunt");
        Weapon {
            name: "Unarmed".into(),
            skill: or_else(&self.unarmed_skill, "unarmed combat").into(),
            damage_dice: self.unarmed_dice().value().into(),
            damage_bonus: self.perk_total(Feature::UnarmedDamage, 0).into(),
            damage_type: damage_type.into(),
            ..Weapon::default()
        }
    }

    fn unarmed_dice(&self) -> Tally {
        let mut dice = Tally::of_dice();
        self.apply_perks_of(dice.add("Unarmed", self.size.unarmed_dice()), Feature::UnarmedDice, &|_| true);
        dice
    }

    /// Its range increment, in squares.
    fn range_of(&self, weapon: &Weapon) -> i32 {
        let mut range = Tally::default();
        let is_about = |skill: &str| skill.trim().is_empty() || same_name(skill, &weapon.skill);
        self.apply_perks_of(range.add("", weapon.range.get()), Feature::Range, &is_about);
        range.value()
    }

    pub fn attack_with(&self, weapon: &Weapon, row: Option<RowId>) -> Attack {
        let name = or_else(&weapon.name, "Weapon");
        let attribute = weapon.attribute.unwrap_or_else(|| self.better_attribute(&weapon.reach.attributes()));
        let mut pool = Tally::of_dice();
        self.add_attribute(&mut pool, attribute);
        let skill_dice = self.add_rolled_skill(&mut pool, &[&weapon.skill]);
        if weapon.quality.dice() != 0 {
            self.add_equipment(&mut pool, "quality", weapon.quality.dice(), skill_dice);
        }
        self.cap(&mut pool);
        self.raise_for_a_paragon(&mut pool);
        if let Some(typed) = weapon.pool_override {
            pool.becomes(OVERRIDE, typed.get());
        }

        let mut damage_bonus = Tally::default();
        damage_bonus.add_any(name, weapon.damage_bonus.get());
        if !weapon.fixed_damage {
            let strength = if weapon.reach == Reach::Melee { self.attribute_dice(Attribute::Str) } else { 0 };
            damage_bonus
                .add_any(if strength > skill_dice { "STR" } else { weapon.skill.trim() }, strength.max(skill_dice));
        }
        self.adjust(&mut damage_bonus, Target::Damage);

        let mut details = vec![weapon.damage_type.trim().to_owned()];
        details.extend((weapon.range.get() > 0).then(|| format!("range {}", self.range_of(weapon))));
        details.extend(weapon.against.map(|defense| format!("against {}", defense.key())));
        details.push(weapon.traits.trim().to_owned());
        details.retain(|detail| !detail.is_empty());
        let (damage_dice, damage_bonus) =
            if weapon.harmless { (0, Tally::default()) } else { (weapon.damage_dice.get(), damage_bonus) };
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

    pub(super) fn gather_attack(&self, check: &Check, plan: &mut Plan) -> Result<(), Refusal> {
        let weapon = self.weapon_of(check)?;
        let attack = self.attack_with(&weapon, check.row);
        (plan.title, plan.dice) = (attack.name, attack.pool);
        let mut covered = false;
        for position in POSITIONS.iter().filter(|it| it.applies_to(&weapon) && check.times(it) > 0) {
            let repeats_cover = position.is_cover() && std::mem::replace(&mut covered, true);
            let name = self.position_name(position, check);
            match repeats_cover {
                true => plan.dice.add(&format!("{name} (cover counts once)"), 0),
                false => plan.dice.add(name, self.position_dice(position, check) * check.times(position)),
            };
        }
        self.adjust(&mut plan.dice, Target::Attacks);
        self.apply_situations(&mut plan.dice, Feature::Attacks, check);
        self.after_the_cap(&mut plan.dice, check, attack.attribute);
        let cost = self.house_rules.trade_cost();
        let bought = if weapon.harmless { 0 } else { check.traded.get().min(plan.dice.value() / cost) };
        let label = if cost == 1 { "traded for damage" } else { "traded for damage, two for one by a house rule" };
        plan.dice.add_any(label, -bought * cost);
        Ok(())
    }

    pub(super) fn gather_damage(&self, check: &Check, plan: &mut Plan) -> Result<(), Refusal> {
        let weapon = self.weapon_of(check)?;
        let attack = self.attack_with(&weapon, check.row);
        if weapon.harmless {
            return refuse(format!("{} deals no damage.", attack.name));
        }
        plan.title = format!("{} damage", attack.name);
        plan.flat = attack.damage_bonus;
        if check.row.is_none() && check.power.is_none() {
            plan.dice = self.unarmed_dice();
            self.apply_situations(&mut plan.dice, Feature::UnarmedDice, check);
            self.apply_situations(&mut plan.flat, Feature::UnarmedDamage, check);
        } else {
            plan.dice.add(&attack.name, attack.damage_dice);
        }
        self.apply_perks(&mut plan.dice, Feature::DamageDice);
        self.apply_situations(&mut plan.dice, Feature::DamageDice, check);
        self.apply_situations(&mut plan.flat, Feature::Damage, check);
        plan.dice.add_any("traded from the attack", check.traded.get());
        plan.dice.add_any("Mounted", check.positions.contains_key("mounted-against-unmounted").into());
        self.each_effect(&mut |cause, effect| {
            if let Effect::DamageDice(dice) = effect {
                plan.dice.add(cause, dice);
            }
        });
        Ok(())
    }

    /// Those that can apply to this attack, and whether each is common enough to be offered at once.
    pub(crate) fn positions_for(&self, check: &Check) -> Vec<(&'static Position, bool)> {
        let Some(weapon) = self.weapon_of(check).ok().filter(|_| check.basis == Basis::Attack) else {
            return Vec::new();
        };
        let is_common = |position: &Position| match position.key {
            PREPARED => self.all_exploits().any(|it| same_name(&it.name, self.position_name(position, check))),
            key => matches!(key, "range" | "higher-ground" | "cover" | "flank"),
        };
        POSITIONS.iter().filter(|it| it.applies_to(&weapon)).map(|it| (it, is_common(it))).collect()
    }

    /// For each time that it counts.
    pub(crate) fn position_dice(&self, position: &Position, check: &Check) -> i32 {
        if self.position_name(position, check) == "Aim" {
            self.perk_total(Feature::Aim, position.dice)
        } else {
            position.dice
        }
    }

    pub(crate) fn position_name(&self, position: &Position, check: &Check) -> &'static str {
        match position.key {
            PREPARED if check.power.is_some() => "Focus",
            PREPARED if self.weapon_of(check).is_ok_and(|weapon| weapon.reach == Reach::Melee) => "Feint",
            PREPARED => "Aim",
            _ => position.name,
        }
    }

    /// The most damage dice that this attack can buy.
    pub fn most_traded(&self, check: &Check) -> i32 {
        let whole = self.gather(&Check { traded: 0.into(), ..check.clone() }).map_or(0, |plan| plan.dice.value());
        let deals_damage = self.weapon_of(check).is_ok_and(|weapon| !weapon.harmless);
        if deals_damage { (whole / self.house_rules.trade_cost()).min(99) } else { 0 }
    }

    /// The check with no more dice traded than its pool has.
    pub fn settled(&self, check: &Check) -> Check {
        let most = if check.basis == Basis::Attack { self.most_traded(check).into() } else { check.traded };
        Check { traded: check.traded.min(most), ..check.clone() }
    }

    /// Every trade that leaves something to roll, from none upward. Empty with no defense to hit.
    pub fn trades(&self, check: &Check) -> Vec<Trade> {
        let trade = |bought: i32| {
            let attack =
                self.plan(&Check { traded: bought.into(), ..check.clone() }).ok().filter(|it| it.target.is_some())?;
            let damage = self.plan(&Check { traded: bought.into(), ..check.damage_roll() });
            let to_hit = attack.chance(&attack.odds());
            let mean = damage.map_or(0.0, |damage| mean_at_least_zero(&damage.pool));
            Some(Trade { damage_dice_bought: bought, to_hit, expected_damage: to_hit.get() * mean, best: false })
        };
        let mut trades: Vec<Trade> = (0..=self.most_traded(check)).map_while(trade).collect();
        if let Some(best) = trades.iter_mut().rev().max_by(|a, b| a.expected_damage.total_cmp(&b.expected_damage)) {
            best.best = true;
        }
        trades
    }
}

/// A penalty can cancel damage, but never heals.
fn mean_at_least_zero(pool: &crate::dice::Pool) -> f64 {
    let below_zero = crate::dice::Distribution::below(pool, 0);
    pool.mean() - below_zero.totals().map(|(total, chance)| f64::from(total.min(0)) * chance).sum::<f64>()
}
