//! Each game's initiative: how it is rolled, and how it orders the turns.

use rand::{Rng, RngExt};

use crate::basics::{Int, Refusal, RowId};
use crate::lucky::{Attempt, InitiativeRule};
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatant, Combatants, Rolls, Seats, Sheets, Standing};
use crate::table::fight::{Fighters, Rank};
use crate::table::woin::due_rolls;
use crate::woin::{Attribute, Basis, Check, later_actions};

/// What a point of AGI is worth in a tie-break. Chance decides within it.
const PER_AGI: i32 = 10_000;

/// One who falls keeps their place. One who was down before the roll has none.
fn is_in_the_order(it: &Combatant) -> bool {
    !it.sitting_out && !it.is_vacant() && (it.initiative.number.is_some() || !it.standing().is_finished())
}

impl Fighters for Combatants<'_> {
    fn ranks(&self) -> Vec<(RowId, Option<Rank>)> {
        let party_game = self.lucky_game();
        let rank = |it: Combatant| {
            let number = it.initiative.get()?;
            // Beside WOIN characters, a Lucky Number character's total is taken as it stands.
            let game = party_game.map(|game| it.lucky().map_or(game, |(_, own)| own));
            let count = game.map_or(number, |game| game.initiative_score(number.max(0) as usize, number, number));
            Some(Rank { count, tie_break: it.initiative.tie_break.map_or(0, Int::get) })
        };
        self.all().filter(is_in_the_order).map(|it| (it.id, rank(it))).collect()
    }

    fn later_actions(&self, seat: RowId) -> Vec<i32> {
        self.woin(seat).map(later_actions).unwrap_or_default()
    }

    fn is_here(&self, seat: RowId) -> bool {
        self.get(seat).is_some_and(|it| !it.sitting_out && !it.is_vacant())
    }

    /// The defeated are passed over, and so are the stable unless something is due.
    fn takes_turns(&self, seat: RowId) -> bool {
        self.get(seat).is_some_and(|it| match it.standing() {
            Standing::Stable => !due_rolls(it).is_empty(),
            standing => !standing.is_finished(),
        })
    }
}

/// The higher AGI, and then the dice. It is settled for everyone at once, so that a typed number never leaves a tie.
/// In a Lucky Number game, those who tie act together.
fn break_ties(seats: &mut Seats, sheets: &dyn Sheets, rng: &mut dyn Rng) {
    if seats.with(sheets).lucky_game().is_some() {
        return;
    }
    for at in 0..seats.len() {
        while seats[at].initiative.tie_break.is_none() {
            let agility = Combatant::of(&seats[at], sheets).woin().map_or(0, |it| it.score(Attribute::Agi).min(999));
            let drawn = Some((agility * PER_AGI + rng.random_range(PER_AGI / 2..PER_AGI)).into());
            seats[at].initiative.tie_break = drawn.filter(|_| seats.iter().all(|it| it.initiative.tie_break != drawn));
        }
    }
}

/// Rolls for everyone in the fight who has no number yet.
pub(super) fn roll_initiative(seats: &mut Seats, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
    break_ties(seats, sheets, rng);
    let mut rolls = Rolls::new();
    for position in 0..seats.len() {
        let it = Combatant::of(&seats[position], sheets);
        if it.initiative.number.is_some() || !is_in_the_order(&it) {
            continue;
        }
        let (player, own_game) = it.lucky().unzip();
        let number = if let Some(sheet) = it.woin() {
            let check = Check { basis: Basis::Initiative, ..Check::default() };
            // Someone with no initiative dice goes last.
            let outcome = check.roll(&mut sheet.clone(), None, rng).ok();
            let total = outcome.as_ref().map_or(0, |outcome| outcome.roll.total);
            rolls.extend(it.saved_id().zip(outcome.map(|outcome| LogEntry::of_outcome(outcome, Some(check)))));
            Some(total)
        } else if let Some(game) = own_game.or(seats.with(sheets).lucky_game()) {
            match game.initiative {
                // A plain roll needs no sheet.
                InitiativeRule::Roll => Some(Attempt::plain(game.main_scale(), 0).throw("", rng)?.total),
                InitiativeRule::Highest => player.map(|it| it.initiative_value(game)),
                InitiativeRule::Fixed => player.map(|_| position as i32 + 1),
            }
        } else {
            None
        };
        seats[position].initiative.number = number.map(Into::into);
    }
    Ok(rolls)
}
