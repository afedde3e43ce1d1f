//! What is done for all of the party at once.

use super::task::{Participant, Task, TaskKind};
use crate::basics::{Refusal, RowId, check_room};
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatants, Rolls, Seats, Sheets};
use crate::table::roster::Side;
use crate::woin::{Attribute, Character, Check, HouseRules};

/// Those of the first saved WOIN character who is seated.
pub fn house_rules<'a>(at: Combatants<'a>) -> Option<&'a HouseRules> {
    at.all().filter(|it| it.saved_id().is_some()).find_map(|it| Some(&it.woin()?.house_rules))
}

/// A check for each WOIN character of the party who can act. A party that is too large for its kind is refused.
pub fn party_task(kind: TaskKind, at: Combatants) -> Result<Task, Refusal> {
    let here = at.all().filter(|it| !it.sitting_out && it.side == Side::Party);
    let able = here.filter(|it| it.woin().is_some_and(|sheet| sheet.explain_actions().value() > 0));
    let party: Vec<_> =
        able.filter_map(|it| it.actor()).map(|id| Participant::of(id, Check::of(Attribute::Agi, ""))).collect();
    check_room(kind.participants(), party.len())?;
    Ok(Task::new(kind, party))
}

/// The saved sheets, and the copies too.
fn each_sheet(seats: &mut Seats, sheets: &mut dyn Sheets, change: &mut dyn FnMut(RowId, &mut Character)) {
    for seat in seats.iter().map(|seat| seat.id).collect::<Vec<_>>() {
        // A seat with no WOIN sheet is passed over.
        let _ = seats.change_woin(seat, sheets, |sheet| {
            change(seat, sheet);
            Ok(())
        });
    }
}

pub fn adopt_house_rules(rules: &HouseRules, seats: &mut Seats, sheets: &mut dyn Sheets) {
    each_sheet(seats, sheets, &mut |_, sheet| sheet.house_rules = rules.clone());
}

/// Returns what it changed, for each saved sheet's log.
pub fn new_day(seats: &mut Seats, sheets: &mut dyn Sheets) -> Rolls {
    let mut changes = Vec::new();
    each_sheet(seats, sheets, &mut |seat, sheet| {
        let before = sheet.clone();
        sheet.new_day();
        changes.push((seat, LogEntry::of_event("New day", sheet.changes_since(&before))));
    });
    let at = seats.with(sheets);
    changes.into_iter().filter_map(|(seat, entry)| Some((at.get(seat)?.saved_id()?, entry))).collect()
}
