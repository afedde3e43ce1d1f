use super::check::add_equipment;
use super::{Attribute, Character, Check, Reach, Target, Weapon};
use crate::basics::{Refusal, RowId, Rows, Tally, or_else};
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

impl Character {
    /// Each weapon, then bare hands.
    pub fn attacks(&self) -> Vec<Attack> {
        let armed = self.weapons.iter().map(|weapon| self.attack_with(weapon, Some(weapon.id)));
        armed.chain([self.unarmed()]).collect()
    }

    pub fn attack(&self, weapon: Option<RowId>) -> Result<Attack, Refusal> {
        match weapon {
            None => Ok(self.unarmed()),
            Some(row) => {
                Ok(self.attack_with(self.weapons.row(row).ok_or("That weapon is no longer on the sheet.")?, weapon))
            }
        }
    }

    fn unarmed(&self) -> Attack {
        let hands = Weapon {
            name: "Unarmed".into(),
            skill: "unarmed combat".into(),
            damage_dice: self.size.unarmed_dice().into(),
            ..Weapon::default()
        };
        self.attack_with(&hands, None)
    }

    pub fn attack_with(&self, weapon: &Weapon, row: Option<RowId>) -> Attack {
        let name = or_else(&weapon.name, "Weapon");
        let attribute = weapon.attribute.unwrap_or_else(|| self.better_attribute(&weapon.reach.attributes()));
        let mut pool = Tally::of_dice();
        self.add_attribute(&mut pool, attribute);
        let skill_dice = self.add_best_skill(&mut pool, &[&weapon.skill]);
        if weapon.quality.dice() != 0 {
            add_equipment(&mut pool, "quality", weapon.quality.dice(), skill_dice);
        }
        self.cap(&mut pool);
        if let Some(typed) = weapon.pool_override {
            pool.becomes("override", typed.get());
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
        details.extend((weapon.range.get() > 0).then(|| format!("range {}", weapon.range.get())));
        details.retain(|detail| !detail.is_empty());
        let damage_dice = weapon.damage_dice.get();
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

    /// The most damage dice that this attack's dice can buy.
    pub fn most_traded(&self, check: &Check) -> i32 {
        let whole = self.gather(&Check { traded: 0.into(), ..check.clone() }).map_or(0, |plan| plan.dice.value());
        (whole / self.house_rules.trade_cost()).min(99)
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
