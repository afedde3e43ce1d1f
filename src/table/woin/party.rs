//! What is done for all of the party at once.

use rand::Rng;

use super::reward::Reward;
use super::task::{Participant, Task, TaskKind};
use crate::basics::{Decimal, RecordId, Refusal, RowId, check_room, or_else, refuse};
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatants, Rolls, Seats, Sheets};
use crate::table::roster::Side;
use crate::woin::{Attribute, Character, Check, Difficulty, HouseRules, Kind};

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

/// The party's WOIN player characters, but for the dead.
pub fn living_players(at: Combatants) -> Vec<RecordId> {
    let players =
        at.all().filter(|it| it.stays() && it.woin().is_some_and(|it| it.kind == Kind::Player && !it.is_dead()));
    players.filter_map(|it| it.saved_id()).collect()
}

/// An hour's rest for each of the party. Returns their rolls, and a line for each of them.
pub fn rest(seats: &mut Seats, sheets: &mut dyn Sheets, rng: &mut dyn Rng) -> Result<(Rolls, Vec<String>), Refusal> {
    let party = seats.with(sheets).all().filter(|it| it.stays() && it.woin().is_some());
    let party: Vec<(RowId, String)> = party.map(|it| (it.id, it.title())).collect();
    let (mut rolls, mut lines) = (Rolls::new(), Vec::new());
    for (seat, name) in party {
        let (entry, no_healing) = seats.change_woin(seat, sheets, |sheet| {
            let before = sheet.clone();
            let rested = Check::rest_for_an_hour(sheet, rng);
            let no_healing = rested.as_ref().err().filter(|_| before.health_missing() > 0).map(|why| why.0.clone());
            let entry = rested.map_or_else(
                |_| LogEntry::of_event("An hour's rest", String::new()),
                |it| LogEntry::of_outcome(it, None),
            );
            Ok((LogEntry { changes: sheet.changes_since(&before), ..entry }, no_healing))
        })?;
        let news = [entry.changes.clone()].into_iter().chain(no_healing).filter(|it| !it.is_empty());
        lines.extend(news.map(|news| format!("{name}: {}", news.trim_end_matches('.'))));
        rolls.extend((!entry.changes.is_empty()).then_some((seats.actor(seat)?, entry)));
    }
    Ok((rolls, lines))
}

/// Each living player gets their grade, as for a medium fight, or else this much. Returns an entry for each one's log.
pub fn give_a_milestone(name: &str, xp: Option<i32>, seats: &Seats, sheets: &mut dyn Sheets) -> Result<Rolls, Refusal> {
    let reward = Reward { fighters: living_players(seats.with(sheets)), ..Reward::default() };
    let mut awards = reward.awards(Difficulty::Medium, sheets);
    if awards.is_empty() {
        return refuse("There is no WOIN player in the party to give it to.");
    }
    awards.iter_mut().for_each(|it| it.xp = xp.unwrap_or(it.xp));
    Ok(super::reward::record(&awards, or_else(name, "A milestone"), sheets))
}

/// The same sum for each living player. Returns an entry for each one's log.
pub fn give_money(each: Decimal, seats: &Seats, sheets: &mut dyn Sheets) -> Result<Rolls, Refusal> {
    let players = living_players(seats.with(sheets));
    if players.is_empty() || each.hundredths() == 0 {
        return refuse(if players.is_empty() {
            "There is no WOIN player in the party to give it to."
        } else {
            "Say how much."
        });
    }
    let give = |id: RecordId| {
        let sheet = sheets.woin_mut(id).ok_or("That character has been deleted.")?;
        sheet.receive_money(each)?;
        Ok((id, LogEntry::of_event("Money", sheet.sum_in_words(each))))
    };
    players.into_iter().map(give).collect()
}
