//! An attack in a fight: aiming it and rolling it. `landing.rs` has what it then does.

use rand::{Rng, RngExt, SeedableRng};

use super::foes::LEFT;
use super::open_strike::landing_dice;
use super::{Landing, LuckyAim, Rolls, Seat, Sheets, Table};
use crate::basics::{Int, Refusal, RowId, Rows, listed, read_whole_number, refuse};
use crate::dice::{Chance, Generator, Roll, Typed, can_show_three};
use crate::sheet::{LogEntry, LoggedRoll};
use crate::woin::{Basis, Character, Check, IncomingDamage, Outcome, Plan, Verdict};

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

/// What has been tapped for one attack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aim {
    pub attacker: RowId,
    /// It is no attack until one is picked.
    pub check: Check,
    pub targets: Vec<RowId>,
    /// One roll and one damage roll, for every target.
    pub area: bool,
    pub luck_on_damage: Int<0, 99>,
    pub real: RealDice,
    /// In place of the check, for a Lucky Number fighter.
    pub lucky: Option<LuckyAim>,
}

/// How open one combatant is to an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Exposure {
    pub seat: RowId,
    pub defense: i32,
    pub to_hit: Chance,
    pub immune: bool,
}

/// An attack that has been rolled, and waits to be applied.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Strike {
    /// It can be applied while this is the table's [`Table::open_strike`].
    pub id: RowId,
    pub attacker: RowId,
    /// `None` if only the damage was typed.
    pub attack: Option<Roll>,
    /// `None` for a miss, or for an attack that deals none.
    pub damage: Option<Roll>,
    pub landings: Vec<Landing>,
}

impl Aim {
    /// Whether an attack has been picked.
    pub fn is_armed(&self) -> bool {
        self.check.basis == Basis::Attack || self.lucky.is_some()
    }

    pub(crate) fn has_real_dice(&self) -> bool {
        let faces = self.lucky.iter().flat_map(|it| &it.dice);
        [&self.real.total, &self.real.damage].into_iter().chain(faces).any(|typed| !typed.trim().is_empty())
    }

    /// For when they have been used, or are no longer wanted.
    pub(crate) fn clear_real_dice(&mut self) {
        self.real = RealDice::default();
    }

    /// Without the targets and the real dice, which change nobody's chance.
    pub fn at_anyone(&self) -> Self {
        let lucky = self.lucky.clone().map(|it| LuckyAim { dice: Default::default(), ..it });
        Self { attacker: self.attacker, check: self.check.clone(), lucky, ..Self::default() }
    }

    /// Whether this is the attack that has been picked.
    pub fn is_with(&self, check: &Check) -> bool {
        self.is_armed() && (self.check.row, self.check.power) == (check.row, check.power)
    }

    /// Picks one of the attacker's [`Check::attacks_of`]. The target stays.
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
        if let Some(lucky) = self.lucky.as_mut().filter(|_| self.targets != [target]) {
            lucky.answer = None;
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
        self.lucky.iter_mut().for_each(|it| it.dice = Default::default());
    }

    /// The damage roll that would follow a hit.
    pub fn damage_check(&self, attacker: &Character) -> Check {
        Check { luck: self.luck_on_damage, ..self.check.settled(attacker).damage_roll() }
    }
}

pub(super) fn typed_number(text: &str, what: &str) -> Result<Option<i32>, Refusal> {
    let read =
        || read_whole_number(text, 0, 99_999).or(Err(format!("Enter the {what} as a whole number, 0 or more.").into()));
    (!text.trim().is_empty()).then(read).transpose()
}

impl Table {
    pub(super) fn sheet_at(&self, seat: RowId, sheets: &dyn Sheets) -> Result<Character, Refusal> {
        self.seats.row(seat).and_then(|seat| seat.woin(sheets)).ok_or_else(|| LEFT.into())
    }

    /// The exact chance to hit each of the others who plays the attacker's game and is in the fight.
    pub fn exposures(&self, aim: &Aim, sheets: &dyn Sheets) -> Result<Vec<Exposure>, Refusal> {
        if let Some(lucky) = &aim.lucky {
            return self.lucky_exposures(aim.attacker, lucky, sheets);
        }
        let attacker = self.sheet_at(aim.attacker, sheets)?;
        let (blow, mut all) = (aim.check.incoming_damage(&attacker)?, Vec::<Exposure>::new());
        let is_open = |seat: &&Seat| seat.is_open_to(aim.attacker, sheets);
        for (seat, target) in self.seats.iter().filter(is_open).filter_map(|seat| Some((seat.id, seat.look(sheets)?))) {
            let defense = aim.check.defense_to_beat(&attacker, &target)?;
            let to_hit = match all.iter().find(|known| known.defense == defense) {
                Some(known) => known.to_hit,
                None => aim.check.chance_to_hit(&attacker, defense).unwrap_or(Chance::NEVER),
            };
            all.push(Exposure { seat, defense, to_hit, immune: blow.is_harmless_to(&target) });
        }
        Ok(all)
    }

    /// The pool that would be rolled, or why there is none.
    pub fn plan_strike(&self, aim: &Aim, sheets: &dyn Sheets) -> Result<Plan, Refusal> {
        let attacker = self.sheet_at(aim.attacker, sheets)?;
        if aim.check.luck.get() + aim.luck_on_damage.get() > attacker.luck_to_spend() {
            return refuse(format!("That is more Luck than the {} there is to spend.", attacker.luck_to_spend()));
        }
        aim.check.plan(&attacker)
    }

    /// Rolls to hit and, on a hit, the damage and a critical's condition. Only the attack's own costs are paid yet.
    pub fn roll_strike(
        &mut self,
        aim: &Aim,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<(Strike, Rolls), Refusal> {
        self.plan_strike(aim, sheets)?;
        let (total, damage) = (typed_number(&aim.real.total, "total")?, typed_number(&aim.real.damage, "damage")?);
        let before = self.sheet_at(aim.attacker, sheets)?;
        let mut landings = Vec::new();
        for &target in &aim.targets {
            let defense = aim.check.defense_to_beat(&before, &self.sheet_at(target, sheets)?)?;
            landings.push(Landing::on(target, defense));
        }
        let defenses = landings.iter().map(|it| it.defense);
        let (lowest, highest) = defenses.clone().min().zip(defenses.max()).ok_or("Tap a target in the turn order.")?;

        let is_called_a_hit = total.is_none() && damage.is_some();
        let typed = total.map(|total| Typed { total, three_sixes: aim.real.three_sixes });
        let check = Check { target: Some(lowest.into()), ..aim.check.settled(&before) };
        let mut outcome = self.change_seat(aim.attacker, sheets, |attacker| check.roll(attacker, typed, rng))?;
        if is_called_a_hit {
            if aim.real.three_sixes && !can_show_three(&outcome.plan.pool) {
                return refuse(format!("{} cannot show three sixes.", outcome.plan.pool));
            }
            outcome.roll = Roll::without_dice(highest, aim.real.three_sixes);
        }
        if let [only] = aim.targets[..] {
            self.change_seat(only, sheets, |target| target.spend_luck(check.opposing_luck.get()))?;
        }

        let mut strike = Strike {
            id: rng.random_range(1..100_000_000),
            attacker: aim.attacker,
            attack: (!is_called_a_hit).then(|| outcome.roll.clone()),
            damage: None,
            landings,
        };
        strike.landings.iter_mut().for_each(|it| it.verdict = Verdict::of_attack(&outcome.roll, Some(it.defense)));
        if strike.hits() {
            self.roll_hits(&mut strike, aim, damage, sheets, rng)?;
        }
        self.open_strike = strike.hits().then(|| strike.kept(&check, aim.real.sixes));

        let changes = self.sheet_at(aim.attacker, sheets)?.changes_since(&before);
        let entry = LogEntry { changes, ..self.entry_for(&strike, outcome, check, sheets) };
        Ok((strike, vec![(self.seats.row(aim.attacker).and_then(Seat::actor).ok_or(LEFT)?, entry)]))
    }

    fn roll_hits(
        &mut self,
        strike: &mut Strike,
        aim: &Aim,
        typed: Option<i32>,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let attacker = self.sheet_at(aim.attacker, sheets)?;
        let (weapon, check) = (aim.check.weapon(&attacker)?, aim.damage_check(&attacker));
        // Penalties can leave an attack with no damage to roll.
        if typed.is_some() || check.plan(&attacker).is_ok() {
            let typed = typed.map(Typed::total);
            strike.damage = Some(self.change_seat(aim.attacker, sheets, |it| check.roll(it, typed, rng))?.roll);
        }

        let total = strike.damage.as_ref().map_or(0, |roll| roll.total);
        let blow = IncomingDamage {
            amount: total.to_string(),
            sixes: aim.real.sixes.min(total / 6),
            ..aim.check.incoming_damage(&attacker)?
        };
        let rng = &mut landing_dice(strike.id);
        for landing in strike.landings.iter_mut().filter(|it| it.is_hit()) {
            landing.land(&self.sheet_at(landing.target, sheets)?, &weapon, &blow, strike.damage.as_ref(), rng)?;
        }
        Ok(())
    }

    fn entry_for(&self, strike: &Strike, outcome: Outcome, check: Check, sheets: &dyn Sheets) -> LogEntry {
        let names: Vec<String> = strike.landings.iter().map(|it| self.name_of(it.target, sheets)).collect();
        let title = format!("{} at {}", outcome.plan.title, listed(&names, 3));
        let best = strike.landings.iter().map(|it| it.verdict).max_by_key(|it| (it.succeeded(), it.is_critical()));
        let outcome = Outcome { verdict: best.unwrap_or_default(), ..outcome };
        let mut entry = match strike.attack {
            Some(_) => LogEntry::of_outcome(outcome, Some(check)),
            None => LogEntry {
                detail: "real dice".into(),
                ..LogEntry::of_logged("", LoggedRoll::of(None, outcome.verdict))
            },
        };
        // After a real roll to hit, real damage may yet take the place of the page's.
        let may_be_replaced = strike.attack.as_ref().is_some_and(Roll::is_typed);
        let damage = strike.damage.as_ref().filter(|damage| damage.is_typed() || !may_be_replaced);
        entry.detail.extend(damage.map(|damage| format!(", for {} damage", damage.total)));
        // Applying a critical gives its condition or its Luck die, so the sheet offers none.
        LogEntry { title, ..entry.with_luck_taken() }
    }

    /// What typed damage would do, if that leaves nothing to roll or to choose. Nothing changes.
    pub fn foresee_strike<S: Sheets + Clone>(&self, aim: &Aim, sheets: &S) -> Option<Strike> {
        typed_number(&aim.real.damage, "").ok()??;
        let (strike, _) = self.clone().roll_strike(aim, &mut sheets.clone(), &mut Generator::seed_from_u64(0)).ok()?;
        (strike.hits() && strike.landings.iter().all(Landing::is_certain)).then_some(strike)
    }
}
