//! Using an action on a sheet with no table: its targets are on other devices, or are the character themself.

use rand::Rng;

use super::{LogEntry, LoggedRoll, Repeat};
use crate::basics::Refusal;
use crate::dice::Typed;
use crate::woin::{Basis, Character, Check, RolledAction, Targets, User, Verdict};

/// Pays for an action and rolls it. An attack's damage is a roll of its own, since nobody here knows if it hit.
/// `typed` is the roll to succeed or, for an action with none, its damage or healing.
/// `answered_damage` is what the hit that it answers took off health. A refusal changes nothing.
pub(super) fn use_action(
    character: &mut Character,
    check: &Check,
    typed: Option<Typed>,
    answered_damage: i32,
    rng: &mut dyn Rng,
) -> Result<LogEntry, Refusal> {
    let mut after = character.clone();
    let user = User { id: None, name: character.name.clone() };
    let (mut rolled, outcome) = RolledAction::roll(&mut after, user, check, typed, rng)?;
    rolled.answered_damage = answered_damage.into();
    let verdict = outcome.as_ref().map_or(Verdict::Success, |outcome| outcome.verdict);
    let has_worked = check.basis != Basis::Attack && verdict.succeeded() == Some(true);

    let typed_amount = typed.filter(|_| outcome.is_none()).map(|typed| typed.total);
    let amount =
        if has_worked { rolled.roll_amount(&mut after, &check.damage_roll(), typed_amount, rng)? } else { None };
    let is_on_oneself = match rolled.action.targets {
        Targets::Oneself => true,
        Targets::Anyone => !check.using.on_another,
        Targets::Another | Targets::Several => false,
    };
    rolled.land_on_user_at_once(&mut after, verdict.succeeded() == Some(false), rng)?;
    if is_on_oneself && check.basis != Basis::Attack {
        rolled.land_on_oneself(&mut after, verdict, rng)?;
    } else if verdict.succeeded() == Some(true) {
        let dealt = rolled.damage().map_or(0, |roll| roll.total);
        rolled.land_on_user_after_a_hit(&mut after, verdict.is_critical(), dealt, rng)?;
    }

    let mut told = Vec::new();
    let mut entry = match (outcome, amount) {
        (Some(outcome), amount) => {
            told.extend(
                amount.map(|it| format!("{} {}", it.roll.total, if rolled.heals { "healing" } else { "damage" })),
            );
            LogEntry::of_check(outcome, check.clone(), &character.house_rules)
        }
        (None, Some(amount)) => LogEntry::of_outcome(amount, Some(check.clone())),
        (None, None) => {
            let entry = LogEntry::of_logged(&rolled.action.title, LoggedRoll::default());
            LogEntry { again: Some(Repeat::Check(check.clone())), ..entry }
        }
    };
    if has_worked {
        told.extend(if is_on_oneself { Vec::new() } else { rolled.told_to_others() });
        told.extend(rolled.action.summons.iter().map(|it| format!("summons {}, for the game master to add", it.name)));
        told.extend(answers_in_words(character, check));
    }
    entry.detail = [entry.detail].into_iter().chain(told).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", ");
    *character = after;
    Ok(entry)
}

/// What a reaction does to an attack that someone else is rolling.
fn answers_in_words(character: &Character, check: &Check) -> Vec<String> {
    let Ok(known) = character.action(check.using.action) else { return Vec::new() };
    let changes =
        known.action.outcomes.iter().filter(|it| known.action.when.is_reaction() && it.kind.changes_an_attack());
    let changes: Vec<String> = changes.map(|outcome| outcome.in_words()).collect();
    Vec::from_iter((!changes.is_empty()).then(|| format!("(tell the game master: {})", changes.join(", "))))
}

/// The game master has said that an attack with no target hit, so what it does to its own user follows: an escape, say.
pub fn confirm_hit(character: &mut Character, attack: &LogEntry, rng: &mut dyn Rng) -> Result<LogEntry, Refusal> {
    let check = attack.check().ok_or("That was no attack.")?;
    if character.state.hit_confirmed.replace(attack.id) == Some(attack.id) {
        return Err("That hit has been taken already.".into());
    }
    check.unrolled(character)?.land_on_user_after_a_hit(character, attack.may_be_critical(), 0, rng)?;
    Ok(LogEntry::of_event(&format!("{} hit", attack.title), String::new()))
}
