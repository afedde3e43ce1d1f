//! An action on its way to its targets. It needs nothing more of its user, who may have left by the time that it lands.

use serde::{Deserialize, Serialize};

use super::IncomingDamage;
use super::damage::DamageChange;
use crate::basics::{RecordId, or_else};
use crate::woin::actions::ChosenAction;
use crate::woin::character::{
    Action, ActionKey, ActionOutcome, Amount, Change, Character, Defense, Only, OutcomeKind, Size, Targets, When, Words,
};

/// Who used an action, as those whom it lands on will remember them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct User {
    /// `None` on a sheet alone.
    pub id: Option<RecordId>,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UsedAction {
    pub key: ActionKey,
    pub title: String,
    pub user: User,
    pub(super) size: Size,
    /// The key of the pack's entry that it is of. Blank for a player's own.
    pub(super) source: String,
    /// `None` unless it is an attack.
    pub against: Option<Defense>,
    pub targets: Targets,
    pub damage_type: String,
    pub(super) words: Words,
    /// The action and its riders by name, with their amounts worked out, and without what is in the damage roll.
    pub(super) parts: Vec<Action>,
    pub by_hand: Vec<String>,
    /// The creature that it brings, if it works.
    pub summons: Option<Box<Character>>,
}

impl ChosenAction<'_> {
    pub(super) fn as_used(&self, user: User) -> UsedAction {
        let part = |key: ActionKey, name: &str, action: &Action| {
            let own = self.outcomes().filter(|(part, it)| part.key == key && !self.is_in_the_damage_roll(it));
            let settled = |(_, it): (_, &ActionOutcome)| {
                let amount = if it.amount.trim().is_empty() { String::new() } else { self.amount_of(it).to_string() };
                let rounds = it.rounds.parse::<Amount>().unwrap_or_default().settle(self.user, self.points).count();
                let rounds = if rounds > 0 { rounds.to_string() } else { String::new() };
                ActionOutcome { id: 0, amount, rounds, ..it.clone() }
            };
            let heals = action.when == When::Chosen && action.has(OutcomeKind::Healing) && action.attack.is_none();
            // One who heals only themself is held to their own daily uses, unless it is by a spell or a power.
            let is_a_power = action.points.get() > 0 && !action.has(OutcomeKind::Stance);
            let once_each = action.once_each || (heals && (action.targets() != Targets::Oneself || is_a_power));
            let counts_as = action.counts_as.clone();
            Action {
                name: name.into(),
                when: action.when,
                once_each,
                counts_as,
                outcomes: own.map(settled).collect(),
                ..Action::default()
            }
        };
        let parts = self.parts.iter().map(|it| part(it.key, &it.name, &it.action));
        UsedAction {
            key: self.base().key,
            title: self.title(),
            user,
            size: self.user.size,
            source: self.base().exploit.map(|it| it.source.clone()).unwrap_or_default(),
            against: self.defense(),
            targets: self.targets(),
            damage_type: self.damage_type(),
            words: self.words(),
            parts: parts.filter(|part| part.once_each || !part.outcomes.is_empty()).collect(),
            by_hand: self.by_hand(),
            summons: self.spell().and_then(|spell| spell.summons.clone()),
        }
    }

    /// It works once a day on each target, and this one has had it.
    pub(crate) fn is_spent_on(&self, target: &Character) -> bool {
        let has_had = |part: &Action| part.once_each && target.state.had_today.contains(&UsedAction::mark_of(part));
        self.as_used(User::default()).parts.iter().any(has_had)
    }

    /// All that a target needs to know of its damage, but for the amount.
    pub(crate) fn incoming_damage(&self) -> IncomingDamage {
        self.as_used(User::default()).incoming_damage(false)
    }
}

impl UsedAction {
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (&Action, &ActionOutcome)> {
        self.parts.iter().flat_map(|part| part.outcomes.iter().map(move |outcome| (part, outcome)))
    }

    pub(super) fn has(&self, kind: OutcomeKind) -> bool {
        self.outcomes().any(|(_, outcome)| outcome.kind == kind)
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// What a target remembers of a part that works once a day. Two medics' First aid is one exploit.
    pub(super) fn mark_of(part: &Action) -> String {
        or_else(&part.counts_as, &part.name).to_lowercase()
    }

    pub(super) fn incoming_damage(&self, is_critical: bool) -> IncomingDamage {
        let counts = |it: &ActionOutcome| {
            it.only.is_none_or(|only| only == Only::Hit || (only == Only::Critical && is_critical))
        };
        let scales = self.outcomes().filter(|(_, it)| it.kind == OutcomeKind::DamagePercent && counts(it));
        let passes = self.outcomes().any(|(_, it)| it.kind == OutcomeKind::PastSoak && counts(it));
        let soak_change = |(part, it): (&Action, &ActionOutcome)| {
            let amount = it.amount().as_settled().count();
            let is_a_percent = it.change == Change::Percent;
            (part.name.clone(), if is_a_percent { DamageChange::Percent(amount) } else { DamageChange::Less(-amount) })
        };
        IncomingDamage {
            soak_changes: self.outcomes().filter(|(_, it)| it.kind == OutcomeKind::Soak).map(soak_change).collect(),
            types: self.damage_type.clone(),
            past_soak: passes || self.targets == Targets::Oneself,
            touches: self
                .outcomes()
                .filter(|(_, it)| it.kind == OutcomeKind::Touches)
                .map(|(_, it)| it.of.clone())
                .collect(),
            on_the_mind: self.against == Some(Defense::Mental),
            words: self.words.clone(),
            changes: scales
                .map(|(part, it)| (part.name.clone(), DamageChange::Percent(it.amount().as_settled().count())))
                .collect(),
            ..IncomingDamage::default()
        }
    }
}
