//! Conditions: their stages, how they come and go, and what they do to the sheet's numbers.

use serde::{Deserialize, Serialize};

use super::adjustment::adjust_for_conditions;
use super::listed_conditions::{ListedCondition, listed_condition};
use super::{Adjustment, CONDITIONS, Character, Effect, Feature, Stat, State, Target};
use crate::basics::{Choice, Int, RecordId, Refusal, RowId, Tally, choice, or_else, refuse, rows, same_name};

choice! {
    /// How bad a condition is.
    Stage { #[default] Initial = "initial" "Initial", Severe = "severe" "Severe", Extreme = "extreme" "Extreme" }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    pub id: RowId,
    pub name: String,
    pub stage: Stage,
    /// It has the effects that the rules give its name. Otherwise it is the player's own, with only its adjustments.
    pub by_the_rules: bool,
    /// It cannot be shaken off, and lasts until a night's rest.
    pub persistent: bool,
    /// It is shaken off only on a 6.
    pub stubborn: bool,
    /// The grab that it comes from.
    pub hold: Option<Hold>,
    /// From its own dying countdown.
    pub dice_lost: Int<0, 100>,
    /// Shaken off. It keeps its adjustments for the next time.
    pub off: bool,
    pub adjustments: Vec<Adjustment>,
}

/// A grab, which an escape ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hold {
    /// The grabber, and what they were called.
    pub by: Option<RecordId>,
    pub name: String,
    /// Dice that it deals as each of its victim's turns starts. Blank for none.
    pub damage: String,
    pub damage_type: String,
}

rows!(Condition);

impl Condition {
    /// What a grab inflicts.
    pub(crate) const GRABBED: &str = "Restrained";

    pub(crate) fn worsen(&mut self) {
        self.stage = if self.stage == Stage::Initial { Stage::Severe } else { Stage::Extreme };
    }

    pub fn title(&self) -> String {
        let name = or_else(&self.name, "condition");
        if self.stage > Stage::Initial { format!("{name} ({})", self.stage.key()) } else { name.into() }
    }

    pub(crate) fn listed(&self) -> Option<&'static ListedCondition> {
        self.by_the_rules.then(|| listed_condition(&self.name)).flatten()
    }

    /// A reminder of what its stage does. Blank for a player's own.
    pub(crate) fn gist(&self) -> String {
        if let Some(hold) = self.hold.as_ref().filter(|_| self.stage == Stage::Initial) {
            return format!("Held by {}: no moving, until an escape", hold.name);
        }
        let mut gist = String::new();
        for stage in self.listed().into_iter().flat_map(|listed| &listed.stages[..=self.stage.index()]) {
            gist = if stage.is_further { format!("{gist}. {}", stage.gist) } else { stage.gist.into() };
        }
        gist
    }

    pub(super) fn effects(&self) -> &'static [Effect] {
        self.listed().map_or(&[], |listed| listed.stages[self.stage.index()].effects)
    }

    pub(crate) fn can_persist(&self) -> bool {
        self.listed().and_then(|listed| listed.fleeting_from).is_none_or(|from| self.stage < from)
    }

    pub(crate) fn persists(&self) -> bool {
        self.persistent && self.can_persist()
    }

    /// A grab is ended by an escape.
    pub fn can_be_shaken_off(&self) -> bool {
        !self.persists() && self.hold.is_none()
    }

    pub fn shaken_off_on(&self) -> i32 {
        if self.stubborn || self.effects().contains(&Effect::OnlyASix) { 6 } else { 5 }
    }

    /// The dice that it deals each turn, and their damage type.
    pub fn damage_each_turn(&self) -> Option<(i32, &'static str)> {
        self.effects().iter().find_map(|effect| match effect {
            Effect::DamageEachTurn(dice, damage_type) => Some((*dice, *damage_type)),
            _ => None,
        })
    }
}

/// Rounded up.
fn halve(tally: &mut Tally, cause: &str) {
    tally.becomes(&format!("{cause}: halved"), tally.value() - tally.value() / 2);
}

impl Character {
    /// Starts a condition, or worsens one that is there already.
    pub fn inflict(&mut self, name: &str) -> Result<(), Refusal> {
        if self.is_immune_to_condition(name) {
            return refuse(format!("They are immune to {}.", name.trim()));
        }
        self.state.inflicted(name).map(drop)
    }

    /// For a sheet whose grabber is on another device.
    pub fn be_grabbed(&mut self) -> Result<(), Refusal> {
        if self.is_immune_to_condition(Condition::GRABBED) {
            return refuse("They cannot be restrained, so no grab holds them.");
        }
        self.state
            .inflicted(Condition::GRABBED)?
            .hold
            .get_or_insert(Hold { name: "someone".into(), ..Hold::default() });
        Ok(())
    }

    /// A critical's conditions, of which an immunity stops only its own.
    pub(crate) fn inflict_unless_immune(&mut self, names: &[&str]) -> Result<(), Refusal> {
        let open: Vec<&&str> = names.iter().filter(|name| !self.is_immune_to_condition(name)).collect();
        open.into_iter().try_for_each(|name| self.inflict(name))
    }

    pub fn is_prone(&self) -> bool {
        self.state.prone || self.state.is_downed()
    }

    /// The actions in a turn.
    pub fn explain_actions(&self) -> Tally {
        let mut tally = Tally::default();
        Feature::Actions.apply(self, tally.add("a turn", 2).add_any("its own", self.extra_actions.get()));
        self.state.each_effect(&mut |cause, effect| {
            tally.add_any(cause, -i32::from(effect == Effect::OneActionFewer && tally.value() > 0));
        });
        self.state.each_effect(&mut |cause, effect| {
            if let Effect::ActionsAtMost(most) = effect {
                tally.at_most(cause, most);
            }
        });
        if self.dying().is_some() {
            tally.at_most(if self.is_dead() { "dead" } else { "unconscious" }, 0);
        }
        tally
    }
}

impl State {
    /// Starts it or worsens it, whatever their immunities.
    pub(crate) fn inflicted(&mut self, name: &str) -> Result<&mut Condition, Refusal> {
        let listed = listed_condition(name).map(|listed| listed.name);
        let name = listed.unwrap_or(name.trim());
        if name.is_empty() {
            return refuse("Give the condition a name.");
        }
        let is_it =
            |known: &Condition| same_name(listed_condition(&known.name).map_or(&known.name, |it| it.name), name);
        if self.under(Effect::HalfHealth).is_none() {
            self.wounds_while_halved = 0.into();
        }
        let conditions = &mut self.conditions;
        let at = conditions.iter().position(is_it).unwrap_or_else(|| {
            conditions.push(Condition { name: name.into(), off: true, ..Condition::default() });
            conditions.len() - 1
        });
        let condition = &mut conditions[at];
        if condition.off {
            (condition.off, condition.persistent, condition.dice_lost) = (false, false, 0.into());
            (condition.stage, condition.stubborn, condition.hold) = Default::default();
        } else {
            condition.worsen();
        }
        // A player who typed its effects in must not get them twice.
        condition.by_the_rules |= listed.is_some() && condition.adjustments.is_empty();
        Ok(condition)
    }

    /// The listed conditions and the player's own, each as it would be if it were inflicted now.
    pub(crate) fn conditions_to_offer(&self) -> Vec<Condition> {
        let own = self.conditions.iter().map(|it| it.name.as_str()).filter(|name| listed_condition(name).is_none());
        let mut trial = self.clone();
        CONDITIONS
            .iter()
            .map(|it| it.name)
            .chain(own)
            .filter_map(|name| trial.inflicted(name).ok().map(|it| it.clone()))
            .collect()
    }

    /// Five minutes pass. A player's own conditions end only when the player says so.
    pub fn end_temporary_conditions(&mut self) {
        self.end_conditions(false);
    }

    pub(super) fn end_conditions(&mut self, persistent_too: bool) {
        for condition in self.conditions.iter_mut().filter(|it| it.listed().is_some()) {
            condition.off |= persistent_too || !condition.persists();
        }
    }

    /// Each effect in force, with the title of its condition.
    pub(crate) fn each_effect(&self, visit: &mut dyn FnMut(&str, Effect)) {
        for condition in self.active_conditions() {
            condition.effects().iter().for_each(|&effect| visit(&condition.title(), effect));
        }
    }

    /// The title of a condition that has this effect.
    pub(super) fn under(&self, effect: Effect) -> Option<String> {
        self.active_conditions().find(|it| it.effects().contains(&effect)).map(Condition::title)
    }

    /// What an escape would end.
    pub fn restraint(&self) -> Option<&Condition> {
        self.active_conditions().find(|it| it.effects().contains(&Effect::Held))
    }

    pub fn break_free(&mut self) {
        let held = self.conditions.iter_mut().filter(|it| it.effects().contains(&Effect::Held));
        held.for_each(|condition| (condition.off, condition.hold) = (true, None));
    }

    /// Whether a condition keeps them on the ground.
    pub(crate) fn is_downed(&self) -> bool {
        self.under(Effect::Prone).is_some()
    }

    /// Whether a check that needs sight would lose dice.
    pub(crate) fn is_blinded(&self) -> bool {
        let mut blinded = false;
        self.each_effect(&mut |_, effect| blinded |= matches!(effect, Effect::SightDice(_)));
        blinded
    }
}

/// What is added comes first, then what halves, then what sets a limit, so that the order of infliction is no matter.
pub(crate) fn apply_conditions(character: &Character, tally: &mut Tally, stat: Stat) {
    adjust_for_conditions(character, tally, Target::Stat(stat));
    let guards = matches!(stat, Stat::MeleeDefense | Stat::RangedDefense);
    let moves = matches!(stat, Stat::Speed | Stat::Climb | Stat::Swim | Stat::ZeroG | Stat::HighG | Stat::LowG);
    let jumps = matches!(stat, Stat::JumpHorizontal | Stat::JumpVertical);
    character.state.each_effect(&mut |cause, effect| match (effect, stat) {
        (Effect::Alertness(dice), Stat::Initiative | Stat::Perception) => _ = tally.add(cause, dice),
        (Effect::Defenses(by), _) if guards => {
            let least = tally.value().min(10);
            tally.add(cause, by).at_least("at least 10", least);
        }
        _ => {}
    });
    tally.at_least("never below 0", 0);
    character.state.each_effect(&mut |cause, effect| match (effect, stat) {
        (Effect::HalfSoak, Stat::Soak) | (Effect::HalfCarry, Stat::Carry) | (Effect::HalfHealth, Stat::HealthMax) => {
            halve(tally, cause)
        }
        (Effect::HalfSpeed, _) if moves => halve(tally, cause),
        _ => {}
    });
    character.state.each_effect(&mut |cause, effect| {
        let most = match (effect, stat) {
            (Effect::NoSoak, Stat::Soak) | (Effect::NoCarry, Stat::Carry) => 0,
            (Effect::SpeedAtMost(squares), _) if moves => squares,
            (Effect::NoJumping, _) if jumps => 0,
            (Effect::Defenseless, _) if guards => 10,
            _ => return,
        };
        tally.at_most(cause, most);
    });
}
