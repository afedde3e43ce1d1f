//! What has been tapped for an attack, and the odds that it gives.

use crate::basics::{Int, Refusal, RowId, listed, read_whole_number, refuse};
use crate::dice::{Chance, Pool};
use crate::table::combatants::{Combatant, Combatants, HitChance};
use crate::woin::{ActionKey, Basis, Character, Check, IncomingDamage, Maneuver, Plan, Targets};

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
    /// One roll and one damage roll, for every target. It follows from the action.
    pub area: bool,
    /// The one target's, which are taken before the roll.
    pub reactions: Vec<ActionKey>,
    /// For a reaction to a hit: what that took off health.
    pub answered_damage: i32,
    pub luck_on_damage: Int<0, 99>,
    pub real: RealDice,
}

impl WoinAim {
    /// Picks one of the attacker's actions. An attack on one keeps the target of the last, and an escape is from the grabber.
    pub fn pick(&mut self, check: &Check, at: Combatants) {
        let Some(attacker) = at.woin(self.attacker).ok().filter(|_| !self.check.uses(check)) else { return };
        let is_at_one = |it: &Check| {
            it.basis == Basis::Attack && it.chosen(attacker).is_ok_and(|it| it.targets() == Targets::Another)
        };
        let keeps_its_target = is_at_one(&self.check) && is_at_one(check);
        self.targets.retain(|_| keeps_its_target);
        (self.check, self.luck_on_damage, self.reactions) = (check.clone(), 0.into(), Vec::new());
        self.real = RealDice::default();
        self.fit_targets(attacker, at);
    }

    /// Changes what rides on its action, which can change whom it is for.
    pub fn amend(&mut self, at: Combatants, amend: &dyn Fn(&mut Check)) {
        let Ok(attacker) = at.woin(self.attacker) else { return };
        let shape = |check: &Check| (check.chosen(attacker).map(|it| it.targets()).ok(), check.using.maneuver);
        let before = shape(&self.check);
        amend(&mut self.check);
        if shape(&self.check) != before {
            self.fit_targets(attacker, at);
        }
    }

    fn fit_targets(&mut self, attacker: &Character, at: Combatants) {
        let targets = self.whom(attacker);
        self.area = targets == Targets::Several;
        self.targets.truncate(if self.area { usize::MAX } else { 1 });
        let grabber = attacker.state.restraint().and_then(|it| at.seats.of_actor(it.hold.as_ref()?.by?));
        match grabber.filter(|_| self.check.using.maneuver == Some(Maneuver::Escape)) {
            _ if targets == Targets::Oneself => self.targets = vec![self.attacker],
            Some(grabber) => self.targets = vec![grabber.id],
            None => {}
        }
    }

    pub fn whom(&self, attacker: &Character) -> Targets {
        self.check.chosen(attacker).map_or(Targets::Another, |it| it.targets())
    }

    /// Takes one of the target's reactions, or puts it back.
    pub fn switch_reaction(&mut self, reaction: ActionKey) {
        match self.reactions.iter().position(|&it| it == reaction) {
            Some(at) => _ = self.reactions.remove(at),
            None => self.reactions.push(reaction),
        }
    }

    /// Makes an attack on one an area attack, or makes it its own self again.
    pub fn switch_area(&mut self, at: Combatants) {
        self.amend(at, &|check| check.using.as_area = !check.using.as_area);
    }

    /// An area attack takes one more target, or lets one go. Any other changes its target.
    pub fn tap(&mut self, target: RowId) {
        // The position that was kept from the last roll was against another.
        if self.check.rolled && self.targets != [target] {
            (self.check.positions, self.check.rolled) = Default::default();
        }
        self.reactions.retain(|_| self.targets == [target]);
        match self.targets.iter().position(|&it| it == target) {
            _ if !self.area => self.targets = vec![target],
            Some(at) => _ = self.targets.remove(at),
            None => self.targets.push(target),
        }
    }

    /// Luck, trades, aiming and real dice are for one roll only. Where the two stand has not changed.
    pub fn after_rolling(&mut self, at: Combatants) {
        let as_area = self.check.using.as_area;
        let mut positions = std::mem::take(&mut self.check.positions);
        positions.retain(|key, _| !matches!(key.as_str(), "aim-feint-or-focus" | "grab-push-or-trip-a-larger-target"));
        self.check.after_rolling();
        (self.check.positions, self.check.using.as_area) = (positions, as_area);
        if let Ok(attacker) = at.woin(self.attacker) {
            self.fit_targets(attacker, at);
        }
        (self.luck_on_damage, self.real, self.reactions) = Default::default();
    }

    /// Its check, with all that its one target brings to it.
    pub fn aimed(&self, at: Combatants) -> Result<Check, Refusal> {
        match self.only_target(at) {
            Some(target) => self.check.aimed_at(at.woin(self.attacker)?, target, &self.reactions_taken(at)),
            None => Ok(self.check.clone()),
        }
    }

    /// Such as "Vital defense". `None` unless it is an attack.
    pub fn defense_in_words(&self, at: Combatants) -> Option<String> {
        self.aimed(at).ok()?.defense_in_words(at.woin(self.attacker).ok()?, self.only_target(at))
    }

    /// The roll of damage or healing that would follow a hit, if there is one.
    pub fn damage_plan(&self, at: Combatants) -> Option<Plan> {
        let attacker = at.woin(self.attacker).ok()?;
        Check { luck: self.luck_on_damage, ..self.aimed(at).ok()?.settled(attacker).damage_roll() }.plan(attacker).ok()
    }

    /// The attacker's Luck dice that are on neither the attack nor its damage.
    pub fn luck_to_spare(&self, attacker: &Character) -> i32 {
        attacker.luck_to_spend() - self.check.luck.get() - self.luck_on_damage.get()
    }

    /// The most sixes that the typed damage can hold, or 0 if they could not change what the one target takes.
    pub fn most_sixes(&self, at: Combatants) -> i32 {
        let total = self.real.typed_damage().ok().flatten().unwrap_or(0);
        let against_one = || {
            let incoming = self.check.chosen(at.woin(self.attacker).ok()?).ok()?.incoming_damage();
            Some(
                IncomingDamage { amount: total.to_string(), ..incoming }.sixes_that_could_matter(self.only_target(at)?),
            )
        };
        let all = RealDice { sixes: against_one().unwrap_or(total / 6), ..self.real.clone() };
        self.damage_plan(at).map_or(0, |plan| all.sixes_among(&plan.pool))
    }

    pub fn only_target<'a>(&self, at: Combatants<'a>) -> Option<&'a Character> {
        let [only] = self.targets[..] else { return None };
        at.woin(only).ok()
    }

    /// For saying before anything is spent. `None` unless it would be wasted on a target.
    pub fn waste_in_words(&self, at: Combatants) -> Option<String> {
        let chosen = self.check.chosen(at.woin(self.attacker).ok()?).ok()?;
        let spent = self.targets.iter().filter(|&&seat| at.woin(seat).is_ok_and(|it| chosen.is_spent_on(it)));
        let names: Vec<String> = spent.map(|&seat| at.title(seat)).collect();
        let has = if names.len() == 1 { "has" } else { "have" };
        (!names.is_empty()).then(|| format!("{} {has} had that today, and it works once a day.", listed(&names, 4)))
    }

    /// The pool that would be rolled, or why there is none.
    pub fn plan(&self, at: Combatants) -> Result<Plan, Refusal> {
        let attacker = at.woin(self.attacker)?;
        if self.luck_to_spare(attacker) < 0 {
            return refuse(format!("That is more Luck than the {} there is to spend.", attacker.luck_to_spend()));
        }
        self.aimed(at)?.plan(attacker)
    }

    /// Each WOIN combatant in the fight whom it could be used on, with the exact chance that it works on them.
    pub fn chances(&self, at: Combatants) -> Result<Vec<HitChance>, Refusal> {
        let attacker = at.woin(self.attacker)?;
        let chosen = self.check.chosen(attacker)?;
        let (incoming, targets) = (chosen.incoming_damage(), chosen.targets());
        let can_be_own = !chosen.is_attack() && matches!(targets, Targets::Anyone | Targets::Several);
        let is_open = |it: &Combatant| {
            targets != Targets::Oneself && (it.id != self.attacker || can_be_own) && it.can_be_attacked()
        };

        let (mut all, mut worked_out) = (Vec::new(), Vec::<(Check, Chance)>::new());
        let mut alike = Vec::<(&Character, HitChance)>::new();
        for (seat, target) in at.all().filter(is_open).filter_map(|it| Some((it.id, it.woin()?))) {
            // In a crowd, most foes are untouched copies of a few.
            if let Some((_, chance)) = alike.iter().find(|(known, _)| *known == target) {
                all.push(HitChance { seat, ..*chance });
                continue;
            }
            let aimed = self.check.aimed_at(attacker, target, &[])?;
            let defense = aimed.target.map_or(0, Int::get);
            let to_hit =
                worked_out.iter().find(|(known, _)| *known == aimed).map(|(_, chance)| *chance).unwrap_or_else(|| {
                    let chance =
                        if chosen.is_rolled() { aimed.chance_to_hit(attacker, defense) } else { Ok(Chance::ALWAYS) };
                    worked_out.push((aimed, chance.unwrap_or(Chance::NEVER)));
                    worked_out[worked_out.len() - 1].1
                });
            let immune = (chosen.is_attack() || chosen.deals_damage()) && incoming.is_harmless_to(target);
            let chance = HitChance { seat, defense, to_hit, immune };
            all.push(chance);
            alike.push((target, chance));
        }
        Ok(all)
    }
}
