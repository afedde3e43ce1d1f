//! What a turn starts with.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::basics::{Refusal, RowId, Rows, counted, listed, refuse};
use crate::dice::Typed;
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatant, Standing};
use crate::woin::{Basis, Character, Check, later_actions, suffer_condition};

/// A roll that a turn calls for. All but the last are for the condition with this id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DueRoll {
    Damage(RowId),
    BleedOut(RowId),
    ShakeOff(RowId),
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

/// A condition, or dying, with what can be done about it now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Due {
    pub title: String,
    pub gist: String,
    /// Each with the words for its button.
    pub rolls: Vec<(DueRoll, String)>,
    pub needs_first_aid: bool,
}

impl DueRoll {
    fn condition(self) -> Option<RowId> {
        match self {
            Self::Damage(id) | Self::BleedOut(id) | Self::ShakeOff(id) => Some(id),
            Self::Dying => None,
        }
    }

    /// Whether it must be made once a round. Shaking off takes an action, and can be tried with each.
    pub(in crate::table) fn is_owed(self) -> bool {
        !matches!(self, Self::ShakeOff(_))
    }

    pub(in crate::table) fn is_among(self, rolled: &[Rolled], seat: RowId) -> bool {
        rolled.iter().any(|it| (it.seat, it.roll) == (seat, self))
    }

    /// What to read off real dice.
    pub fn real_dice(self) -> &'static str {
        match self {
            Self::Damage(_) => "Damage",
            Self::ShakeOff(_) => "Face",
            Self::BleedOut(_) | Self::Dying => "Sixes",
        }
    }

    /// Rolls it, or takes what real dice showed.
    pub(in crate::table) fn make(
        self,
        character: &mut Character,
        typed: &str,
        rng: &mut dyn Rng,
    ) -> Result<LogEntry, Refusal> {
        let before = character.clone();
        let condition = self.condition().and_then(|id| before.state.conditions.row(id)).cloned().unwrap_or_default();
        let event = |what: &str, roll| LogEntry::of_rolled_event(&format!("{} {what}", condition.title()), roll);
        let check = |basis| Check { basis, row: self.condition(), ..Check::default() };
        let as_total = Typed::read(typed, false)
            .or_else(|_| refuse(format!("Enter the {} as a whole number.", self.real_dice().to_lowercase())))?;
        let typed = as_total.map(|it| it.total);

        let entry = match self {
            Self::Damage(id) => event("damage, past SOAK", suffer_condition(character, id, typed, rng)?),
            Self::BleedOut(id) => event("countdown, dice removed", character.roll_bleeding_out(id, typed, rng)?),
            Self::ShakeOff(_) => LogEntry::of_outcome(check(Basis::ShakeOff).roll(character, as_total, rng)?, None),
            Self::Dying => LogEntry::of_outcome(check(Basis::Dying).roll(character, as_total, rng)?, None),
        };
        Ok(LogEntry { changes: character.changes_since(&before), ..entry })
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
        let can_try = standing == Standing::Fighting && !it.persists();
        rolls.extend(can_try.then(|| (DueRoll::ShakeOff(it.id), "Shake off".into())));
    }
    rolls
}

impl Due {
    /// Dying first, and then each condition. What has been rolled in this round is not offered again.
    pub(in crate::table) fn all_for(combatant: Combatant, rolled: &[Rolled]) -> Vec<Self> {
        let (Some(sheet), standing) = (combatant.woin(), combatant.standing()) else { return Vec::new() };
        let mut rolls = due_rolls(combatant);
        rolls.retain(|(roll, _)| !roll.is_among(rolled, combatant.id));
        let due = |title: String, gist: String, condition: Option<RowId>| Self {
            title,
            gist,
            rolls: rolls.iter().filter(|(roll, _)| roll.condition() == condition).cloned().collect(),
            needs_first_aid: condition.is_none() && matches!(standing, Standing::Dying(_)),
        };

        let down = (standing != Standing::Fighting).then(|| due(standing.in_words(), String::new(), None));
        let conditions = sheet.state.active_conditions().filter(|_| !standing.is_finished());
        down.into_iter().chain(conditions.map(|it| due(it.title(), it.gist(), Some(it.id)))).collect()
    }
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
