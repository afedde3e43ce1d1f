//! What a turn starts with.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::aim::RealDice;
use super::applying::Scene;
use crate::basics::{Refusal, RowId, Rows, counted, listed, refuse};
use crate::dice::Typed;
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatant, Combatants, Standing};
use crate::table::roster::LEFT;
use crate::woin::{
    Basis, Character, Check, KnownAction, NamedRule, OutcomeKind, Reaction, When, later_actions, suffer_condition,
    suffer_hold,
};

/// A roll that a turn calls for. An id is a condition's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DueRoll {
    Damage(RowId),
    BleedOut(RowId),
    ShakeOff(RowId),
    /// A grab's damage.
    Hold(RowId),
    /// One of their own actions, such as regeneration, or another's aura.
    Action(Reaction),
    #[default]
    Dying,
}

/// One that has been made in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rolled {
    pub id: RowId,
    pub seat: RowId,
    pub roll: DueRoll,
}

/// A condition, dying, an effect or an aura, with what can be done about it now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Due {
    pub title: String,
    pub gist: String,
    /// All of it. Blank for how they stand, and for a player's own condition.
    pub rule: String,
    /// Each with the words for its button.
    pub rolls: Vec<(DueRoll, String)>,
    pub needs_first_aid: bool,
    /// Next turn would skip a roll that must be made. Shaking off is a choice, and an aura may be out of range.
    pub is_owed: bool,
}

impl DueRoll {
    fn condition(self) -> Option<RowId> {
        match self {
            Self::Damage(id) | Self::BleedOut(id) | Self::ShakeOff(id) | Self::Hold(id) => Some(id),
            Self::Action(_) | Self::Dying => None,
        }
    }

    pub(in crate::table) fn is_among(self, rolled: &[Rolled], seat: RowId) -> bool {
        rolled.iter().any(|it| (it.seat, it.roll) == (seat, self))
    }

    /// What to read off real dice.
    pub fn real_dice(self) -> &'static str {
        match self {
            Self::Damage(_) | Self::Hold(_) => "Damage",
            Self::Action(_) => "Total",
            Self::ShakeOff(_) => "Face",
            Self::BleedOut(_) | Self::Dying => "Sixes",
        }
    }

    /// Rolls it, or takes what real dice showed. Returns what came of it, in words.
    pub(in crate::table) fn make(self, seat: RowId, typed: &str, scene: &mut Scene) -> Result<String, Refusal> {
        let as_total = Typed::read(typed, false)
            .or_else(|_| refuse(format!("Enter the {} as a whole number.", self.real_dice().to_lowercase())))?;
        if let Self::Action(using) = self {
            let user = scene.seats.with(scene.sheets).woin(using.seat)?;
            let real = match Check::of_action(user, using.action.into()).basis {
                Basis::Use => RealDice { damage: typed.into(), ..RealDice::default() },
                _ => RealDice { total: typed.into(), ..RealDice::default() },
            };
            return scene.use_at_once(using, seat, real);
        }
        let mut entry = LogEntry::default();
        entry.changes = scene.change(seat, &mut |character, rng| {
            entry = self.for_a_condition(character, as_total, rng)?;
            Ok(entry.clone())
        })?;
        let combatant = scene.seats.with(scene.sheets).get(seat).ok_or(LEFT)?;
        Ok(format!("{}: {}", combatant.title(), combatant.reword(&entry.as_text())))
    }

    fn for_a_condition(
        self,
        character: &mut Character,
        as_total: Option<Typed>,
        rng: &mut dyn Rng,
    ) -> Result<LogEntry, Refusal> {
        let condition = self.condition().and_then(|id| character.state.conditions.row(id)).cloned().unwrap_or_default();
        let event = |what: &str, roll| LogEntry::of_rolled_event(&format!("{} {what}", condition.title()), roll);
        let check = |basis| Check { basis, row: self.condition(), ..Check::default() };
        let typed = as_total.map(|it| it.total);
        Ok(match self {
            Self::Damage(id) => event("damage, past SOAK", suffer_condition(character, id, typed, rng)?),
            Self::Hold(id) => event("damage", suffer_hold(character, id, typed, rng)?),
            Self::BleedOut(id) => event("countdown, dice removed", character.roll_bleeding_out(id, typed, rng)?),
            Self::ShakeOff(_) => LogEntry::of_outcome(check(Basis::ShakeOff).roll(character, as_total, rng)?, None),
            Self::Dying | Self::Action(_) => {
                LogEntry::of_outcome(check(Basis::Dying).roll(character, as_total, rng)?, None)
            }
        })
    }
}

/// What each of their turns calls for, with the words for its button.
pub(in crate::table) fn due_rolls(combatant: Combatant) -> Vec<(DueRoll, String)> {
    let (mut rolls, standing) = (Vec::new(), combatant.standing());
    let Some(sheet) = combatant.woin().filter(|_| !standing.is_finished()) else { return rolls };
    if let Standing::Dying(dice) = standing {
        rolls.push((DueRoll::Dying, format!("Countdown {dice}d6")));
    }
    for it in sheet.state.active_conditions() {
        rolls.extend(it.damage_each_turn().map(|(dice, _)| (DueRoll::Damage(it.id), format!("Take {dice}d6"))));
        rolls.extend(it.bleeding_out(sheet).map(|dice| (DueRoll::BleedOut(it.id), format!("Countdown {dice}d6"))));
        let squeeze = it.hold.as_ref().filter(|hold| !hold.damage.is_empty());
        rolls.extend(squeeze.map(|hold| (DueRoll::Hold(it.id), format!("Take {}", hold.damage))));
        let can_try = standing == Standing::Fighting && it.can_be_shaken_off();
        rolls.extend(can_try.then(|| (DueRoll::ShakeOff(it.id), "Shake off".into())));
    }
    rolls
}

impl Due {
    /// Dying first, then each condition, their own actions, and others' auras. What has been rolled in this round is
    /// not offered again.
    pub(in crate::table) fn all_for(combatant: Combatant, at: Combatants, rolled: &[Rolled]) -> Vec<Self> {
        let (Some(sheet), standing) = (combatant.woin(), combatant.standing()) else { return Vec::new() };
        let mut rolls = due_rolls(combatant);
        rolls.retain(|(roll, _)| !roll.is_among(rolled, combatant.id));
        let due = |title: String, gist: String, condition: Option<RowId>| {
            let rolls: Vec<_> = rolls.iter().filter(|(roll, _)| roll.condition() == condition).cloned().collect();
            let is_owed = rolls.iter().any(|(roll, _)| !matches!(roll, DueRoll::ShakeOff(_)));
            Self {
                title,
                gist,
                rule: String::new(),
                rolls,
                is_owed,
                needs_first_aid: condition.is_none() && matches!(standing, Standing::Dying(_)),
            }
        };

        let mut all =
            Vec::from_iter((standing != Standing::Fighting).then(|| due(standing.in_words(), String::new(), None)));
        if standing.is_finished() {
            return all;
        }
        all.extend(sheet.state.active_conditions().map(|it| Self {
            rule: NamedRule::of_condition(&it.name).unwrap_or_default().text,
            ..due(it.title(), it.gist(), Some(it.id))
        }));
        let is_open = |it: &Self| !it.rolls[0].0.is_among(rolled, combatant.id);
        all.extend(
            sheet.turn_start_actions().iter().map(|it| Self::of_action(combatant, it, &it.name)).filter(is_open),
        );
        let mut auras: Vec<Self> = Vec::new();
        for aura in auras_on(combatant, at, rolled) {
            // A pack's auras are offered one at a time.
            auras.extend(auras.iter().all(|known| known.gist != aura.gist).then_some(aura));
        }
        all.extend(auras);
        all
    }

    fn of_action(user: Combatant, known: &KnownAction, title: &str) -> Self {
        let action = &known.action;
        let by_hand =
            if action.by_hand.trim().is_empty() { String::new() } else { format!("By hand: {}", action.by_hand) };
        let gist = [action.range.trim(), action.needs.trim(), &action.does_in_words(), &by_hand];
        let using = Reaction { id: 0, seat: user.id, action: known.key };
        let label =
            match action.outcomes.iter().find(|it| matches!(it.kind, OutcomeKind::Healing | OutcomeKind::Damage)) {
                _ if action.attack.is_some() => "Roll".into(),
                Some(it) if !it.amount.contains('%') => {
                    format!("{} {}", if it.kind == OutcomeKind::Healing { "Heal" } else { "Take" }, it.amount)
                }
                _ => "Apply".into(),
            };
        Self {
            title: title.into(),
            gist: gist.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", "),
            rule: known.rule(),
            rolls: vec![(DueRoll::Action(using), label)],
            is_owed: action.when == When::TurnStart && action.needs.trim().is_empty() && !action.outcomes.is_empty(),
            needs_first_aid: false,
        }
    }
}

/// Their foes' that harm, and their friends' that help, but for those that they have felt in this round.
fn auras_on(combatant: Combatant, at: Combatants, rolled: &[Rolled]) -> Vec<Due> {
    let (mut all, mut shared) = (Vec::new(), Vec::new());
    for other in at.all().filter(|it| it.id != combatant.id && it.can_be_attacked()) {
        let auras = other.woin().map(Character::auras).unwrap_or_default();
        let felt = auras.iter().filter(|aura| aura.action.is_hostile() != other.is_with(&combatant));
        for aura in felt {
            let due = Due::of_action(other, aura, &format!("{}’s {}", other.title(), aura.name));
            if !due.rolls[0].0.is_among(rolled, combatant.id) {
                all.push(due);
            } else if aura.action.once_a_round {
                shared.push(due.gist);
            }
        }
    }
    // Three wolves make one pack attack between them.
    all.retain(|due| !shared.contains(&due.gist));
    all
}

/// Such as "2 actions now, and one more at 12 and 7". Blank for the usual two.
/// `taking` is which of their turns in the round they are taking, from 1, or 0 if it is another's.
pub(in crate::table) fn actions_in_words(combatant: Combatant, taking: usize) -> String {
    let Some(sheet) = combatant.woin() else { return String::new() };
    let (actions, later) = (sheet.explain_actions().value(), later_actions(sheet));
    let count =
        |below: &i32| combatant.initiative.get().map_or(format!("{below} below"), |it| (it - below).to_string());

    match taking.checked_sub(2).and_then(|nth| later.get(nth)) {
        Some(below) => format!("An extra action, at {}: number {} of {actions}.", count(below), taking + 1),
        None if actions == 2 || combatant.standing() != Standing::Fighting => String::new(),
        None if later.is_empty() => format!("{} this turn.", counted(actions, "action", "actions")),
        None => {
            let counts: Vec<String> = later.iter().map(count).collect();
            format!("2 actions on its turn, and one more at {}.", listed(&counts, usize::MAX))
        }
    }
}
