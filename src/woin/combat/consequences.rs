//! What an action does to one character besides its damage: each thing worked out, to be shown before it is done.

use rand::Rng;

use super::{IncomingDamage, UsedAction};
use crate::basics::{Choice, Int, or_else, same_name};
use crate::dice::Roll;
use crate::woin::character::{
    Action, ActionOutcome, Change, Character, Condition, Feature, Only, OutcomeKind, Stage, Stat, Targets,
    listed_condition,
};

/// One outcome, for one character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Consequence {
    /// What the player taps it off or on by. It is stored.
    pub key: String,
    /// Such as "Slowed (severe)" or "heals 7".
    pub label: String,
    /// Whether it is to be done.
    pub wanted: bool,
    /// Why it would not be, such as "immune".
    pub barred: String,
    /// The action or rider that it comes from.
    pub(super) from: String,
    /// What it will be remembered by, if it works once a day.
    pub(super) mark: Option<String>,
    pub(super) outcome: ActionOutcome,
    /// Its amount, once any dice have been rolled.
    pub(super) number: i32,
    pub(super) was_rolled: bool,
}

/// How an action has gone for the one whom its consequences are for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Went<'a> {
    pub is_hit: bool,
    pub is_critical: bool,
    /// Its roll was less than their vital defense.
    pub is_short_of_vital: bool,
    /// What came off health.
    pub dealt: i32,
    /// Its damage could do nothing to them, and so by default nor does the rest.
    pub is_harmless: bool,
    /// Its healing, where that has been rolled.
    pub healing: Option<i32>,
    /// The keys that the player has tapped.
    pub toggled: &'a [String],
}

impl Went<'_> {
    pub(super) fn meets(self, only: Only) -> bool {
        match only {
            Only::Hit => self.is_hit,
            Only::Critical => self.is_critical,
            Only::Wound => self.dealt > 0,
            Only::Vital => self.is_hit && !self.is_short_of_vital,
            Only::Miss => !self.is_hit,
        }
    }
}

impl UsedAction {
    /// Whether an outcome is its user's own, where the action is for someone else.
    pub(super) fn is_for_its_user(&self, outcome: &ActionOutcome) -> bool {
        let is_own = outcome.on_self || matches!(outcome.kind, OutcomeKind::Escape | OutcomeKind::Stance);
        is_own && self.targets != Targets::Oneself
    }

    /// Those of the outcomes that `picks` takes.
    pub(super) fn consequences(
        &self,
        sheet: &Character,
        mut went: Went,
        picks: &dyn Fn(&ActionOutcome) -> bool,
        rng: &mut dyn Rng,
    ) -> Vec<Consequence> {
        let mut all: Vec<Consequence> = Vec::new();
        for (part, outcome) in self.outcomes().filter(|(_, it)| !it.kind.changes_an_attack() && picks(it)) {
            let rolled = if outcome.kind == OutcomeKind::Healing { went.healing.take() } else { None };
            let (number, was_rolled) = rolled.map_or_else(|| number_of(outcome, sheet, went, rng), |it| (it, false));
            let healing_dice =
                if outcome.kind == OutcomeKind::Healing { outcome.amount().as_settled().dice } else { 0 };
            let number = number + healing_dice * Feature::HealingPerDie.total(sheet, 0);
            let options = options_of(outcome, sheet);
            let is_another_picked = options.iter().skip(1).any(|it| went.toggled.contains(&key_of(it)));
            let is_a_choice = outcome.kind == OutcomeKind::Condition || outcome.of.trim().is_empty();

            for (nth, option) in options.into_iter().enumerate() {
                let mut new = Consequence { number, was_rolled, ..self.consequence(part, option, sheet, went) };
                if outcome.kind == OutcomeKind::Healing && outcome.change == Change::AtLeast && number == 0 {
                    new.barred = "well enough".into();
                }
                let is_usual = new.barred.is_empty() && (!is_a_choice || (nth == 0 && !is_another_picked));
                new.wanted = is_usual != went.toggled.contains(&new.key);
                new.label = label_of(&new);
                add_once(&mut all, new);
            }
        }
        all
    }

    fn consequence(&self, part: &Action, mut outcome: ActionOutcome, sheet: &Character, went: Went) -> Consequence {
        outcome.stubborn |= self.has(OutcomeKind::Stubborn);
        outcome.persistent |= self.has(OutcomeKind::Persistent);
        let mark = part.once_each.then(|| Self::mark_of(part));
        let condition = condition_of(&outcome);
        let barred = match outcome.kind {
            _ if outcome.up_to.is_some_and(|limit| !limit.allows(self.size, sheet.size)) => "too large".into(),
            _ if went.is_harmless || condition.is_some_and(|it| sheet.is_immune_to_condition(it)) => "immune".into(),
            _ if mark.as_ref().is_some_and(|mark| sheet.state.had_today.contains(mark)) => "once a day".into(),
            OutcomeKind::Healing => sheet.why_not_healed().unwrap_or_default(),
            OutcomeKind::Stabilise if !sheet.needs_first_aid() => "not dying".into(),
            _ => String::new(),
        };
        Consequence { key: key_of(&outcome), barred, from: part.name.clone(), mark, outcome, ..Consequence::default() }
    }
}

/// A condition that two parts give is inflicted once, at the worse stage.
fn add_once(all: &mut Vec<Consequence>, mut new: Consequence) {
    let is_one_thing = condition_of(&new.outcome).is_some() || new.outcome.kind == OutcomeKind::Prone;
    let Some(old) = all.iter_mut().find(|old| is_one_thing && old.key == new.key) else { return all.push(new) };
    if old.outcome.kind == OutcomeKind::Hold && (new.outcome.kind != OutcomeKind::Hold || new.outcome.amount.is_empty())
    {
        new.outcome = ActionOutcome { stage: new.outcome.stage, ..old.outcome.clone() };
    }
    new.outcome.stage = new.outcome.stage.max(old.outcome.stage);
    new.label = label_of(&new);
    *old = new;
}

pub(super) fn condition_of(outcome: &ActionOutcome) -> Option<&str> {
    match outcome.kind {
        OutcomeKind::Condition => Some(listed_condition(&outcome.of).map_or(outcome.of.trim(), |it| it.name)),
        OutcomeKind::Hold => Some(Condition::GRABBED),
        _ => None,
    }
}

fn key_of(outcome: &ActionOutcome) -> String {
    let about = outcome.on.map_or(outcome.of.trim(), |on| on.key());
    condition_of(outcome).map_or_else(|| format!("{} {about}", outcome.kind.key()).trim().into(), String::from)
}

/// One for each condition that it could give or end. Anything else is its only option.
fn options_of(outcome: &ActionOutcome, sheet: &Character) -> Vec<ActionOutcome> {
    let about = |name: &str| ActionOutcome { of: name.trim().into(), ..outcome.clone() };
    let is_named = |it: &&Condition| {
        matches!(outcome.of.trim(), "" | "all") || outcome.of.split(',').any(|name| same_name(name, &it.name))
    };
    match outcome.kind {
        OutcomeKind::Condition => outcome.of.split(" or ").map(about).collect(),
        OutcomeKind::EndCondition => {
            let is_mild_enough = |it: &&Condition| !outcome.initial_only || it.stage == Stage::Initial;
            sheet.state.active_conditions().filter(is_named).filter(is_mild_enough).map(|it| about(&it.name)).collect()
        }
        _ => vec![outcome.clone()],
    }
}

/// And whether dice were rolled for it.
fn number_of(outcome: &ActionOutcome, sheet: &Character, went: Went, rng: &mut dyn Rng) -> (i32, bool) {
    let amount = outcome.amount().as_settled();
    if outcome.kind == OutcomeKind::Hold
        || outcome.on.is_some_and(|it| it.is_in_dice())
        || outcome.kind == OutcomeKind::Luck
    {
        return (amount.count(), false);
    }
    let rolled = Roll::of(&amount.pool(), rng).total * amount.dice.signum();
    let share = |percent: i32, of: i32| (i64::from(percent) * i64::from(of) / 100).clamp(-99_999, 99_999) as i32;
    let shares =
        share(amount.percent_of_health, sheet.stat(Stat::HealthMax)) + share(amount.percent_of_damage, went.dealt);
    let number = rolled + amount.flat + shares;
    if outcome.kind != OutcomeKind::Damage {
        let is_up_to_it = outcome.kind == OutcomeKind::Healing && outcome.change == Change::AtLeast;
        let number = if is_up_to_it { (number - sheet.health_left()).max(0) } else { number };
        return (number.saturating_mul(outcome.times.map_or(1, Int::get)), amount.dice != 0);
    }
    // What follows a wound, or falls on its own user, has no SOAK to pass.
    let past_soak = outcome.on_self || outcome.only == Some(Only::Wound);
    let amount = number.max(0).to_string();
    let hit = IncomingDamage { amount, types: outcome.of.clone(), past_soak, ..IncomingDamage::default() };
    (hit.roll(sheet, rng).map_or(0, |damage| hit.explain(sheet, &damage).value()), true)
}

fn label_of(it: &Consequence) -> String {
    let Consequence { outcome, number, .. } = it;
    match outcome.kind {
        OutcomeKind::Damage => format!("{number} {}", or_else(&outcome.of, "damage")),
        OutcomeKind::Healing => format!("heals {number}"),
        OutcomeKind::Condition => {
            let name = condition_of(outcome).unwrap_or_default().into();
            Condition { name, stage: outcome.stage, ..Condition::default() }.title()
        }
        OutcomeKind::Money => format!("gains {number} money"),
        OutcomeKind::Hold => "Grabbed".into(),
        OutcomeKind::Prone => "Prone".into(),
        OutcomeKind::EndCondition => format!("ends {}", outcome.of),
        OutcomeKind::Effect if outcome.on.is_none() => {
            format!("{} {}", or_else(&outcome.of, &it.from), outcome.lasts.label())
        }
        _ => ActionOutcome { amount: number.to_string(), on_self: false, only: None, up_to: None, ..outcome.clone() }
            .in_words(),
    }
}
