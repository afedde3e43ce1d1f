//! What has been tapped for an attack, and the odds that it gives.

use crate::basics::{Int, Refusal, RowId, read_whole_number, refuse};
use crate::dice::{Chance, Pool};
use crate::table::combatants::{Combatants, HitChance};
use crate::woin::{Character, Check, IncomingDamage, Plan};

/// What a player has read off their own dice. Whatever is blank is rolled in the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RealDice {
    pub total: String,
    pub three_sixes: bool,
    /// With no total, the attack is taken to have hit.
    pub damage: String,
    /// Among the damage dice.
    pub sixes: i32,
}

fn typed_number(text: &str, what: &str) -> Result<Option<i32>, Refusal> {
    let read =
        || read_whole_number(text, 0, 99_999).or(Err(format!("Enter the {what} as a whole number, 0 or more.").into()));
    (!text.trim().is_empty()).then(read).transpose()
}

impl RealDice {
    pub(super) fn typed_total(&self) -> Result<Option<i32>, Refusal> {
        typed_number(&self.total, "total")
    }

    /// No more than the typed total leaves room for, among these dice.
    pub(super) fn sixes_among(&self, pool: &Pool) -> i32 {
        let total = self.typed_damage().ok().flatten().unwrap_or(0);
        // A six is at least 5 more than a one.
        self.sixes.min((total - pool.lowest()) / 5).max(0)
    }

    pub(super) fn typed_damage(&self) -> Result<Option<i32>, Refusal> {
        typed_number(&self.damage, "damage")
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WoinAim {
    pub attacker: RowId,
    pub check: Check,
    pub targets: Vec<RowId>,
    /// One roll and one damage roll, for every target.
    pub area: bool,
    pub luck_on_damage: Int<0, 99>,
    pub real: RealDice,
}

impl WoinAim {
    /// Whether this is the attack that has been picked.
    pub fn is_with(&self, check: &Check) -> bool {
        (self.check.basis, self.check.row, self.check.power) == (check.basis, check.row, check.power)
    }

    /// Picks one of the attacker's attacks. The target stays.
    pub fn pick(&mut self, check: &Check, attacker: &Character) {
        if self.is_with(check) {
            return;
        }
        (self.check, self.luck_on_damage) = (check.clone(), 0.into());
        self.set_area(check.weapon(attacker).is_ok_and(|weapon| weapon.is_area()));
    }

    /// Only an area attack keeps more than one target.
    pub fn set_area(&mut self, area: bool) {
        self.area = area;
        self.targets.truncate(if area { usize::MAX } else { 1 });
    }

    /// An area attack takes one more target, or lets one go. Any other changes its target.
    pub fn tap(&mut self, target: RowId) {
        // The position that was kept from the last roll was against another.
        if self.check.rolled && self.targets != [target] {
            (self.check.positions, self.check.rolled) = Default::default();
        }
        match self.targets.iter().position(|&it| it == target) {
            _ if !self.area => self.targets = vec![target],
            Some(at) => _ = self.targets.remove(at),
            None => self.targets.push(target),
        }
    }

    /// Luck, trades, aiming and real dice are for one roll only. Where the two stand has not changed.
    pub fn after_rolling(&mut self) {
        let mut positions = std::mem::take(&mut self.check.positions);
        positions.retain(|key, _| !matches!(key.as_str(), "aim-feint-or-focus" | "called-shot"));
        self.check.after_rolling();
        self.check.positions = positions;
        (self.luck_on_damage, self.real) = Default::default();
    }

    /// The damage roll that would follow a hit.
    pub fn damage_check(&self, attacker: &Character) -> Check {
        Check { luck: self.luck_on_damage, ..self.check.settled(attacker).damage_roll() }
    }

    /// The attacker's Luck dice that are on neither the attack nor its damage.
    pub fn luck_to_spare(&self, attacker: &Character) -> i32 {
        attacker.luck_to_spend() - self.check.luck.get() - self.luck_on_damage.get()
    }

    /// The most sixes that the typed damage can hold, or 0 if they could not change what the one target takes.
    pub fn most_sixes(&self, at: Combatants) -> i32 {
        let total = self.real.typed_damage().ok().flatten().unwrap_or(0);
        let against_one = || {
            let incoming = self.check.incoming_damage(at.woin(self.attacker).ok()?).ok()?;
            Some(
                IncomingDamage { amount: total.to_string(), ..incoming }.sixes_that_could_matter(self.only_target(at)?),
            )
        };
        let all = RealDice { sixes: against_one().unwrap_or(total / 6), ..self.real.clone() };
        let damage = at.woin(self.attacker).and_then(|attacker| self.damage_check(attacker).plan(attacker));
        damage.map_or(0, |plan| all.sixes_among(&plan.pool))
    }

    pub fn only_target<'a>(&self, at: Combatants<'a>) -> Option<&'a Character> {
        let [only] = self.targets[..] else { return None };
        at.woin(only).ok()
    }

    /// The pool that would be rolled, or why there is none.
    pub fn plan(&self, at: Combatants) -> Result<Plan, Refusal> {
        let attacker = at.woin(self.attacker)?;
        if self.luck_to_spare(attacker) < 0 {
            return refuse(format!("That is more Luck than the {} there is to spend.", attacker.luck_to_spend()));
        }
        self.check.plan(attacker)
    }

    /// The exact chance to hit each of the other WOIN combatants in the fight.
    pub fn chances(&self, at: Combatants) -> Result<Vec<HitChance>, Refusal> {
        let attacker = at.woin(self.attacker)?;
        let (incoming, mut all) = (self.check.incoming_damage(attacker)?, Vec::<HitChance>::new());
        let open = at.all().filter(|it| it.id != self.attacker && it.can_be_attacked());
        for (seat, target) in open.filter_map(|it| Some((it.id, it.woin()?))) {
            let defense = self.check.defense_to_beat(attacker, target)?;
            let to_hit = match all.iter().find(|known| known.defense == defense) {
                Some(known) => known.to_hit,
                None => self.check.chance_to_hit(attacker, defense).unwrap_or(Chance::NEVER),
            };
            all.push(HitChance { seat, defense, to_hit, immune: incoming.is_harmless_to(target) });
        }
        Ok(all)
    }
}
