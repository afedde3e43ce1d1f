//! What a turn starts with.

use rand::Rng;

use super::foes::LEFT;
use super::{Clash, Rolls, Seat, Sheets, Standing, Table};
use crate::basics::{Refusal, RowId, Rows, counted, listed, refuse};
use crate::dice::Typed;
use crate::sheet::LogEntry;
use crate::woin::{Basis, Character, Check};

/// A roll that a turn calls for. All but the last are for the condition with this id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Duty {
    Damage(RowId),
    BleedOut(RowId),
    /// It takes an action, so it is offered and never required.
    ShakeOff(RowId),
    #[default]
    Dying,
}

/// A condition, or dying, with what can be done about it now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Due {
    pub title: String,
    pub gist: String,
    /// Each with the words for its button.
    pub duties: Vec<(Duty, String)>,
}

impl Duty {
    fn condition(self) -> Option<RowId> {
        match self {
            Self::Damage(id) | Self::BleedOut(id) | Self::ShakeOff(id) => Some(id),
            Self::Dying => None,
        }
    }

    /// What [`Table::settled`] holds once it is done for this round. Shaking off can be tried with each action.
    fn receipt(self, seat: RowId) -> Option<String> {
        match self {
            Self::Damage(condition) => Some(format!("{seat} damage {condition}")),
            Self::BleedOut(condition) => Some(format!("{seat} countdown {condition}")),
            Self::ShakeOff(_) => None,
            Self::Dying => Some(format!("{seat} dying")),
        }
    }

    /// What to read off real dice.
    pub fn real_dice(self) -> Option<&'static str> {
        match self {
            Self::Damage(_) => Some("Damage rolled"),
            Self::ShakeOff(_) => Some("Face rolled"),
            Self::BleedOut(_) | Self::Dying => Some("Sixes rolled"),
        }
    }

    fn carry_out(self, character: &mut Character, typed: Option<i32>, rng: &mut dyn Rng) -> Result<LogEntry, Refusal> {
        let condition = self.condition().and_then(|id| character.state.conditions.row(id)).cloned().unwrap_or_default();
        let event = |what: &str, roll| LogEntry::of_rolled_event(&format!("{} {what}", condition.title()), roll);
        let check = |basis| Check { basis, row: self.condition(), ..Check::default() };
        let as_total = typed.map(Typed::total);

        Ok(match self {
            Self::Damage(id) => event("damage, past SOAK", crate::woin::suffer_condition(character, id, typed, rng)?),
            Self::BleedOut(id) => event("countdown, dice removed", character.roll_bleeding_out(id, typed, rng)?),
            Self::ShakeOff(_) => LogEntry::of_outcome(check(Basis::ShakeOff).roll(character, as_total, rng)?, None),
            Self::Dying => LogEntry::of_outcome(check(Basis::Dying).roll(character, as_total, rng)?, None),
        })
    }
}

impl Seat {
    /// What each of their turns calls for, with the words for its button.
    pub(super) fn duties(&self, sheets: &dyn Sheets) -> Vec<(Duty, String)> {
        let (mut duties, standing) = (Vec::new(), self.standing(sheets));
        let Some(sheet) = self.look(sheets).filter(|_| !standing.is_finished()) else { return duties };
        if let Standing::Dying(dice) = standing {
            duties.push((Duty::Dying, format!("Countdown {dice}d6")));
        }
        for it in sheet.state.active_conditions() {
            duties.extend(it.damage_each_turn().map(|(dice, _)| (Duty::Damage(it.id), format!("Take {dice}d6"))));
            duties.extend(it.bleeding_out(&sheet).map(|dice| (Duty::BleedOut(it.id), format!("Countdown {dice}d6"))));
            let can_try = standing == Standing::Fighting && !it.persists();
            duties.extend(can_try.then(|| (Duty::ShakeOff(it.id), "Shake off".into())));
        }
        duties
    }
}

impl Table {
    /// Dying first, and then each condition. What has been done in this round is not offered again.
    pub fn due(&self, seat: RowId, sheets: &dyn Sheets) -> Vec<Due> {
        let Some((seat, sheet)) = self.seats.row(seat).and_then(|seat| Some((seat, seat.look(sheets)?))) else {
            return Vec::new();
        };
        let mut duties = seat.duties(sheets);
        duties.retain(|(duty, _)| !self.is_settled(seat.id, *duty));
        let due = |title: String, gist: String, condition: Option<RowId>| Due {
            title,
            gist,
            duties: duties.iter().filter(|(duty, _)| duty.condition() == condition).cloned().collect(),
        };

        let standing = seat.standing(sheets);
        let down = (standing != Standing::Fighting).then(|| due(standing.in_words(), String::new(), None));
        let conditions = sheet.state.active_conditions().filter(|_| !standing.is_finished());
        down.into_iter().chain(conditions.map(|it| due(it.title(), it.gist(), Some(it.id)))).collect()
    }

    /// What Next turn would leave undone, such as "the hit on Kessa". Shaking off is never owed.
    pub fn left_undone(&self, sheets: &dyn Sheets) -> Vec<String> {
        let hit =
            self.open_strike.iter().flat_map(|open| &open.marks).filter(|it| it.verdict.succeeded() == Some(true));
        let mut undone: Vec<String> = hit.map(|it| format!("the hit on {}", self.name_of(it.id, sheets))).collect();
        undone.extend(
            self.clash
                .iter()
                .flat_map(Clash::waiting)
                .map(|it| format!("the hit on {}", self.name_of(it.entrant, sheets))),
        );
        for seat in self.acting(sheets) {
            let owed = self
                .due(seat, sheets)
                .into_iter()
                .filter(|due| due.duties.iter().any(|(duty, _)| duty.receipt(seat).is_some()));
            undone.extend(owed.map(|due| format!("the roll for {} ({})", self.name_of(seat, sheets), due.title)));
        }
        undone
    }

    fn is_settled(&self, seat: RowId, duty: Duty) -> bool {
        duty.receipt(seat).is_some_and(|receipt| self.settled.contains(&receipt))
    }

    /// Rolls it, or takes what real dice showed.
    pub fn settle(
        &mut self,
        seat: RowId,
        duty: Duty,
        typed: Option<i32>,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<Rolls, Refusal> {
        if self.is_settled(seat, duty) {
            return refuse("That has been rolled already in this round.");
        }
        let entry = self.change_seat(seat, sheets, |character| {
            let before = character.clone();
            let entry = duty.carry_out(character, typed, rng)?;
            Ok(LogEntry { changes: character.changes_since(&before), ..entry })
        })?;
        self.settled.extend(duty.receipt(seat).filter(|_| self.is_fighting()));
        Ok(vec![(self.seats.row(seat).and_then(Seat::actor).ok_or(LEFT)?, entry)])
    }

    /// Such as "2 actions now, and one more at 12 and 7". Blank for the usual two.
    pub fn actions_in_words(&self, seat: RowId, sheets: &dyn Sheets) -> String {
        let Some((seat, sheet)) = self.seats.row(seat).and_then(|seat| Some((seat, seat.look(sheets)?))) else {
            return String::new();
        };
        let (actions, later) = (sheet.explain_actions().value(), sheet.later_actions());
        let count = |below: &i32| seat.initiative.map_or(format!("{below} below"), |it| (it.get() - below).to_string());
        let nth = self.goes_begun(seat.id, sheets).saturating_sub(1);

        match later.get(nth.wrapping_sub(1)).filter(|_| self.acting(sheets).contains(&seat.id)) {
            Some(below) => format!("An extra action, at {}: number {} of {actions}.", count(below), nth + 2),
            None if actions == 2 || seat.standing(sheets) != Standing::Fighting => String::new(),
            None if later.is_empty() => format!("{} this turn.", counted(actions, "action", "actions")),
            None => {
                let counts: Vec<String> = later.iter().map(count).collect();
                format!("2 actions on its turn, and one more at {}.", listed(&counts, usize::MAX))
            }
        }
    }
}
