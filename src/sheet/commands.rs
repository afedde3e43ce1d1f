//! What one tap does on a sheet or on the Dice page. Each gives its entry for the log.

use rand::Rng;

use super::reacting::finish_reaction;
use super::{HitReactions, LogEntry};
use crate::basics::{Refusal, RowId, read_whole_number, signed};
use crate::dice::{Pool, Roll, Typed};
use crate::lucky::{self, Attempt, Game, ScaleRules};
use crate::woin::{Character, Check, Critical, Damage, IncomingDamage, Verdict};

/// Rolls as much of the check as the sheet still allows, or takes the typed result.
pub fn roll_on_sheet(
    character: &mut Character,
    check: &Check,
    typed: Option<Typed>,
    rng: &mut dyn Rng,
) -> Result<LogEntry, Refusal> {
    let check = check.settled(character);
    if check.basis.uses_an_action() {
        return super::acting::use_action(character, &check, typed, 0, rng);
    }
    let outcome = check.roll(character, typed, rng)?;
    Ok(LogEntry::of_check(outcome, check, &character.house_rules))
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HitTaken {
    pub entry: LogEntry,
    /// What came off health.
    pub taken: i32,
    /// Each reaction, with what it does to the attacker and what it leaves to the players.
    pub told: Vec<String>,
}

/// WOIN damage. A critical comes with the condition that was chosen for it, and a blank one is rolled.
/// A refusal changes nothing.
pub fn take_hit(
    character: &mut Character,
    hit: &IncomingDamage,
    damage: &Damage,
    critical: Option<&str>,
    reactions: &HitReactions,
    rng: &mut dyn Rng,
) -> Result<HitTaken, Refusal> {
    let critical = critical.filter(|_| !hit.is_never_critical_on(character) && !reactions.avoid(character, hit));
    let (answered, mut after) = (reactions.answer(character, hit, damage), character.clone());
    let taken = answered.deal_to(&mut after, damage)?;
    if let Some(chosen) = critical {
        after.inflict_unless_immune(&Critical::of(&hit.types).chosen_or_rolled(chosen, rng))?;
    }

    let mut told = Vec::new();
    for reaction in reactions.applying(character, hit) {
        told.extend(finish_reaction(&mut after, reaction, taken.value(), rng)?);
    }
    *character = after;
    Ok(HitTaken { entry: LogEntry::of_damage(&answered, damage, &taken), taken: taken.value(), told })
}

/// Lucky Number damage off a monitor value, through armor or past it. It also gives how much was taken.
pub fn take_harm(
    character: &mut lucky::Character,
    game: &Game,
    monitor: Option<RowId>,
    amount: &str,
    past_armor: bool,
) -> Result<(i32, LogEntry), Refusal> {
    let monitor = game.active_monitor(monitor).ok_or("Choose the monitor value that it comes off.")?;
    let taken =
        character.explain_damage(game, Some(monitor), read_whole_number(amount, 0, 99_999)?, past_armor).value();
    let before = character.level(monitor);
    character.take_damage(monitor, taken);
    Ok((taken, LogEntry::of_harm(monitor, before, character)))
}

/// Any pool, with no sheet.
pub fn roll_pool(
    pool: &Pool,
    target: Option<i32>,
    typed: Option<Typed>,
    rng: &mut dyn Rng,
) -> Result<LogEntry, Refusal> {
    let roll = Roll::typed_or_rolled(typed, pool, rng)?;
    let verdict = Verdict::of_check(&roll, target);
    let detail = target.map(|target| format!("against {target}")).unwrap_or_default();
    Ok(LogEntry { detail, ..LogEntry::of_roll(&pool.to_string(), roll, verdict) })
}

/// A Lucky Number scale, with no sheet.
pub fn roll_scale(rules: &ScaleRules, shift: i32, typed: &str, rng: &mut dyn Rng) -> Result<LogEntry, Refusal> {
    let attempt = Attempt::plain(rules, shift);
    Ok(LogEntry::of_throw(&format!("{}, shift {}", attempt.name, signed(shift)), attempt.throw(typed, rng)?, None))
}
