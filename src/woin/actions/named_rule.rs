//! The rule behind a name on the screen.

use super::{ChosenAction, KnownAction};
use crate::basics::{Choice, or_else};
use crate::woin::character::{
    Action, ActionOutcome, Character, CommonRule, Condition, Exploit, Holder, OutcomeKind, Stage, When,
    listed_condition,
};

/// A condition, a weapon trait, a maneuver or an exploit, in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NamedRule {
    pub name: String,
    /// What it adds to the action that has been picked, such as "free called shot, Downed". It is often blank.
    pub adds: String,
    /// A line for each part.
    pub text: String,
}

impl NamedRule {
    fn of_lines(name: &str, lines: impl Iterator<Item = String>) -> Self {
        let lines: Vec<String> = lines.filter(|line| !line.trim().is_empty()).collect();
        Self { name: name.into(), text: lines.join("\n"), ..Self::default() }
    }

    /// Its three stages. `None` for a player's own.
    pub fn of_condition(name: &str) -> Option<Self> {
        let listed = listed_condition(name)?;
        let stages = Stage::ALL.iter().zip(&listed.stages).map(|(stage, it)| {
            format!("{}{}: {}", stage.label(), if it.is_further { ", as well" } else { "" }, it.gist)
        });
        Some(Self::of_lines(listed.name, stages))
    }

    pub fn of_lying_prone() -> Self {
        let lines = ["Melee attacks on them gain 2d6, and ranged ones lose 1d6.", "Standing up takes an action."];
        Self::of_lines("Prone", lines.into_iter().map(String::from))
    }

    /// Each condition that they have, their lying prone, and each effect on them, under the name that it is shown by.
    pub fn of_all_that_is_on(character: &Character) -> Vec<Self> {
        let condition = |it: &Condition| {
            let stages = Self::of_condition(&it.name).unwrap_or_default().text;
            Self::of_lines(
                &it.title(),
                [format!("Now: {}", or_else(&it.gist(), "as its players say")), stages].into_iter(),
            )
        };
        let effects = character.state.effects.iter().map(|it| Self::of_lines(&it.name, [it.in_words()].into_iter()));
        let prone = (character.state.prone && character.dying().is_none()).then(Self::of_lying_prone);
        character.state.active_conditions().map(condition).chain(prone).chain(effects).collect()
    }

    pub fn of_exploit(exploit: &Exploit) -> Self {
        let named = |action: &Action| match action.name.trim() {
            "" => action.in_words(),
            name => format!("{name}: {}", action.in_words()),
        };
        let by_hand = (!exploit.by_hand.trim().is_empty()).then(|| format!("By hand: {}", exploit.by_hand.trim()));
        let gist = [exploit.text.clone(), exploit.gifts_in_words()];
        let lines = gist.into_iter().chain(exploit.actions.iter().map(named)).chain(by_hand);
        Self::of_lines(or_else(&exploit.name, "Exploit"), lines)
    }

    /// A maneuver or a weapon trait.
    pub fn of_common(rule: &CommonRule) -> Self {
        Self { name: rule.name.clone(), text: rule.text.clone(), ..Self::default() }
    }

    fn of_action(known: &KnownAction) -> Self {
        Self { name: known.name.clone(), text: known.rule(), ..Self::default() }
    }

    fn of_rider(rider: &KnownAction) -> Self {
        let is_plain = |it: &&ActionOutcome| rider.key.holder != Holder::Common || !it.kind.changes_an_attack();
        let outcomes = rider.action.outcomes.iter().filter(is_plain).cloned().collect();
        let does = Action { outcomes, when: rider.action.when, ..Action::default() }.does_in_words();
        let adds: Vec<&str> = [&does, rider.action.needs.trim()].into_iter().filter(|it| !it.is_empty()).collect();
        Self { adds: adds.join(", "), ..Self::of_action(rider) }
    }
}

impl ChosenAction<'_> {
    /// Each once: its own, its maneuver's, its riders', its weapon's traits', and those of the conditions that it gives.
    pub fn rules(&self) -> Vec<NamedRule> {
        let own = Some(self.base()).filter(|base| base.weapon.is_none()).map(NamedRule::of_action);
        let riders = self.parts[1..].iter().filter(|part| part.action.when == When::Attacking).map(NamedRule::of_rider);
        let traits = self.weapon().into_iter().flat_map(|weapon| weapon.known_traits()).map(NamedRule::of_common);
        let prone = self.has(OutcomeKind::Prone).then(NamedRule::of_lying_prone);
        let conditions = self.outcomes().flat_map(|(_, outcome)| match outcome.kind {
            OutcomeKind::Condition => outcome.of.split(" or ").collect(),
            OutcomeKind::Hold => vec![Condition::GRABBED],
            _ => Vec::new(),
        });

        let mut all: Vec<NamedRule> = Vec::new();
        let conditions = conditions.filter_map(NamedRule::of_condition).chain(prone);
        for rule in own.into_iter().chain(riders).chain(traits).chain(conditions) {
            all.extend(all.iter().all(|known| known.name != rule.name).then_some(rule));
        }
        all
    }
}
