//! What changes in play: wounds, Luck and conditions.

use serde::{Deserialize, Serialize};

use super::{
    ActionKey, Character, Condition, Countdown, Effect, Feature, KnownPower, Lasts, Power, Stat, TimedEffect,
    TurnSoFar, WoundsBeforeTemplates,
};
use crate::basics::{Int, Refusal, RowId, choice, is_default, refuse, same_name};

/// More than this, from one action, means a full pool.
const MOST_LUCK_GIVEN: i32 = 20;

/// Apart from the build, so that copies of an NPC can share one sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    pub wounds: Int<0, 999_999>,
    /// Those of the wounds that were taken while a condition halved the maximum.
    pub wounds_while_halved: Int<0, 999_999>,
    /// Present until the next wound or healing, so that taking a template off gives them back exactly.
    pub wounds_before_templates: Option<WoundsBeforeTemplates>,
    /// Negative while criticals have lifted the pool over its usual size.
    pub luck_spent: Int<-99, 9999>,
    /// The last of today's refills has been used.
    pub luck_refilled: bool,
    /// How many of the further refills that exploits give have been used today. They go first.
    pub extra_refills_used: Option<Int<0, 99>>,
    /// The log entry of the last critical whose Luck die was taken. It is here so that Undo brings the offer back.
    pub critical_rewarded: Option<RowId>,
    /// The same for the last attack with no target that was said to have hit.
    pub hit_confirmed: Option<RowId>,
    pub power_spent: Int<0, 99_999>,
    /// Today's recovery of power points has been used.
    pub power_recovered: bool,
    /// The name of the chi stance that is held.
    pub stance: String,
    /// Its `source`, which tells it from another pack's stance of that name.
    pub stance_source: String,
    pub rested: bool,
    /// Runs while health is 0 or less.
    pub dying: Option<Countdown>,
    /// The dice that today's dying has taken from the countdown, while they are back on their feet.
    #[serde(skip_serializing_if = "is_default")]
    pub dying_dice_lost: Int<0, 100>,
    /// A stun weapon took them down, so they wake by themselves.
    pub stunned: bool,
    pub prone: bool,
    pub conditions: Vec<Condition>,
    pub effects: Vec<TimedEffect>,
    pub turn: TurnSoFar,
    /// The actions that work once a day on each target, and have worked on them today.
    pub had_today: Vec<String>,
    /// The last few that were invented and not kept, the latest last.
    pub invented_spells: Vec<KnownPower>,
}

impl State {
    pub(crate) fn end_stance(&mut self) {
        self.effects.retain(|effect| !same_name(&effect.name, &self.stance));
        (self.stance, self.stance_source) = Default::default();
    }

    /// Whether this is the stance that is held. One that was typed has no source, and goes by its name.
    pub(crate) fn holds_stance(&self, name: &str, source: &str) -> bool {
        same_name(name, &self.stance) && (self.stance_source.is_empty() || self.stance_source == source)
    }

    /// Whether the start or the end of a turn or of a fight could change it.
    pub fn has_anything_timed(&self) -> bool {
        let is_held = self.conditions.iter().any(|condition| condition.hold.is_some());
        self.turn != TurnSoFar::default()
            || !self.effects.is_empty()
            || !self.stance.is_empty()
            || self.prone
            || self.stunned
            || is_held
    }

    pub fn active_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(|condition| !condition.off)
    }
}

choice! {
    /// What a Luck die buys, besides a die on one's own check or damage.
    LuckUse {
        #[default]
        Hinder = "hinder" "Take a die off someone else's check",
        Absorb = "absorb" "Absorb a die of damage",
        BonusAction = "bonus-action" "Take a bonus action (once a turn)",
        Special = "special" "Use a career's or exploit's special action",
        IgnoreCondition = "ignore-condition" "Ignore a condition as it is inflicted",
    }
}

impl LuckUse {
    /// The action that pays the die, where the use does something to the sheet.
    pub fn action(self) -> Option<ActionKey> {
        (self == Self::BonusAction).then_some(ActionKey::BONUS_ACTION)
    }
}

impl Character {
    pub fn luck_left(&self) -> i32 {
        (self.stat(Stat::LuckPool) - self.state.luck_spent.get()).max(0)
    }

    pub fn power_left(&self) -> i32 {
        (self.stat(Stat::PowerPoints) - self.state.power_spent.get()).max(0)
    }

    pub fn set_power_left(&mut self, left: i32) {
        self.state.power_spent = (self.stat(Stat::PowerPoints) - left).into();
    }

    fn set_luck_left(&mut self, left: i32) {
        self.state.luck_spent = (self.stat(Stat::LuckPool) - left).into();
    }

    pub(crate) fn may_spend_luck(&self) -> Result<(), Refusal> {
        self.state.under(Effect::NoLuck).map_or(Ok(()), |cause| refuse(format!("{cause} allows no Luck to be spent.")))
    }

    pub(crate) fn luck_to_spend(&self) -> i32 {
        self.may_spend_luck().map_or(0, |()| self.luck_left())
    }

    pub fn spend_luck(&mut self, dice: i32) -> Result<(), Refusal> {
        if dice > 0 {
            self.may_spend_luck()?;
        }
        match self.luck_left() {
            0 if dice > 0 => refuse("There are no Luck dice left."),
            left if left < dice => refuse(format!("That needs {dice} Luck dice, and the pool has {left}.")),
            _ => {
                self.state.luck_spent.shift(dice);
                Ok(())
            }
        }
    }

    /// Returns a spent die, or takes the die that a critical offers.
    pub fn gain_luck(&mut self) {
        self.set_luck_left(self.luck_left() + 1);
    }

    /// An action's dice come back no further than a full pool, unless they are a gift of a few.
    pub(crate) fn shift_luck(&mut self, dice: i32) {
        let most = self.stat(Stat::LuckPool).max(self.luck_left()) + if dice <= MOST_LUCK_GIVEN { dice } else { 0 };
        self.set_luck_left((self.luck_left() + dice).min(most).max(0));
    }

    /// Takes the Luck die of the critical with this log entry, once.
    pub fn take_critical_luck(&mut self, entry: RowId) {
        if self.state.critical_rewarded.replace(entry) != Some(entry) {
            self.gain_luck();
        }
    }

    pub fn refill_luck(&mut self) -> Result<(), Refusal> {
        if self.state.luck_refilled {
            return refuse(match self.state.extra_refills_used {
                None => "Luck has been refilled once today. A new day allows it again.",
                Some(_) => "Today's Luck refills have all been used. A new day brings them back.",
            });
        }
        if self.state.luck_spent.get() <= 0 {
            return refuse("The Luck pool is full, so today's refill is kept for later.");
        }
        self.state.luck_spent = 0.into();
        match self.state.extra_refills_used.map_or(0, Int::get) {
            used if used < Feature::LuckRefills.total(self, 0) => {
                self.state.extra_refills_used = Some((used + 1).into())
            }
            _ => self.state.luck_refilled = true,
        }
        Ok(())
    }

    /// A night's rest. It is the day's recovery of MP or chi too, if any were spent. PP come back only by their check.
    pub fn new_day(&mut self) {
        self.leave_the_fight();
        self.refill_dying_countdown();
        self.state.end_conditions(true);
        self.state.end_effects_within(Lasts::Day);
        self.state.had_today.clear();
        self.let_dawn_come();
        let state = &mut self.state;
        (state.luck_spent, state.luck_refilled, state.rested, state.power_recovered) = (0.into(), false, false, false);
        state.extra_refills_used = None;
        if self.power != Power::Psi {
            state.power_recovered = std::mem::take(&mut state.power_spent).get() > 0;
        }
        self.all_exploits_mut().filter(|exploit| !exploit.for_good).for_each(|exploit| exploit.used = 0.into());
    }

    /// What play has changed since `before`, such as "Health 19 → 11, now Dazed", for the log.
    pub fn changes_since(&self, before: &Self) -> String {
        let figures = |it: &Self| [it.health_left(), it.luck_left(), it.power_left()];
        let labels = ["Health", "Luck", self.power.points()];
        let moved =
            labels.iter().zip(figures(before).into_iter().zip(figures(self))).filter(|(_, (old, new))| old != new);
        let mut changes: Vec<String> = moved.map(|(label, (old, new))| format!("{label} {old} → {new}")).collect();
        for (old, new) in before.implements().zip(self.implements()).filter(|(old, new)| old.mp_left() != new.mp_left())
        {
            changes.push(format!("{} {} → {} MP", new.name, old.mp_left(), new.mp_left()));
        }
        for old in before.state.active_conditions() {
            let ended = !self.state.active_conditions().any(|new| new.name == old.name);
            changes.extend(ended.then(|| format!("{} ends", old.title())));
        }
        for new in self.state.active_conditions().map(Condition::title) {
            let is_new = !before.state.active_conditions().any(|old| old.title() == new);
            changes.extend(is_new.then(|| format!("now {new}")));
        }
        let has = |it: &Self, name: &str| it.state.effects.iter().any(|effect| effect.name == name);
        changes.extend(
            before.state.effects.iter().filter(|it| !has(self, &it.name)).map(|it| format!("{} ends", it.name)),
        );
        let begun = self.state.effects.iter().filter(|it| !has(before, &it.name));
        changes.extend(begun.map(|it| format!("{} ({})", it.name, it.in_words())));
        if self.state.stance != before.state.stance {
            changes.extend((!before.state.stance.is_empty()).then(|| format!("{} ends", before.state.stance)));
        }
        // A stance and its effect end together, under one name.
        changes.dedup();
        if self.state.prone != before.state.prone {
            changes.push(if self.state.prone { "now prone" } else { "on their feet" }.into());
        }
        changes.extend(self.dying_status().filter(|now| before.dying_status().as_ref() != Some(now)));
        changes.join(", ")
    }
}
