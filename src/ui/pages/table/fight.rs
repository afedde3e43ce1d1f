//! What the parts of the fight's screen share.

use crate::table::{Aim, Exposure, Seat, Table};
use crate::ui::lucky::Player;
use crate::ui::prelude::*;
use crate::ui::woin::Actor;

/// What has been tapped during one turn. The next turn starts with none of it.
#[derive(Clone, Default, PartialEq)]
struct Picks {
    /// The round, and the goes that have begun in it.
    turn: (i32, Vec<RowId>),
    /// Someone other than the one who is acting.
    looked_at: Option<RowId>,
    aim: Aim,
}

#[derive(Clone, Copy)]
pub struct Fight {
    pub table: Saved<Table>,
    pub acting: Live<Vec<RowId>>,
    /// Whose attacks are on show.
    pub shown: Live<Option<RowId>>,
    pub aim: Place<Aim>,
    /// Empty until an attack is picked.
    pub exposures: Live<Vec<Exposure>>,
    looked_at: Place<Option<RowId>>,
    /// One for all the rows, each of which would otherwise copy every seat.
    seats: Place<Vec<Seat>>,
}

impl Fight {
    pub fn new() -> Self {
        let table = app().table();
        let acting = table.map(|table| table.acting(&*app().shelf.get()));
        let picks = Local::new(Picks::default())
            .via(move |picks| as_things_stand(picks, &table.get(), &acting.get()), |old, new| *old = new);
        let aim = at!(picks.aim);
        let shown = aim.map(|aim| Some(aim.attacker).filter(|&seat| seat != 0));

        // Typing real dice, or picking a target, changes nobody's chance.
        let armed = aim.map(|aim| aim.is_armed().then(|| aim.at_anyone()));
        let exposures = armed.map(move |aim| {
            aim.as_ref().and_then(|aim| table.get().exposures(aim, &*app().shelf.get()).ok()).unwrap_or_default()
        });
        Self { table, acting, shown, aim, exposures, looked_at: at!(picks.looked_at), seats: at!(table.seats) }
    }

    /// Shows their attacks, with none of them picked.
    pub fn look_at(self, seat: RowId) {
        self.aim.edit("", |aim| *aim = Aim::default());
        self.looked_at.edit("", |it| *it = Some(seat));
    }

    pub fn seat(self, id: RowId) -> Place<Seat> {
        self.seats.row(id)
    }

    pub fn who(self, id: RowId) -> Actor {
        Actor::seated(**self.table, &self.table.peek().seats.row(id).cloned().unwrap_or_default())
    }

    pub fn player(self, id: RowId) -> Player {
        Player::seated(**self.table, &self.table.peek().seats.row(id).cloned().unwrap_or_default())
    }

    /// On a phone the turn order is below the attacks.
    pub fn show_the_targets(self) {
        if *app().narrow.peek() && self.aim.peek().targets.is_empty() {
            crate::browser::focus::jump_to_section("Turn order");
        }
    }

    pub fn title(self, id: RowId) -> Live<String> {
        self.table.map(move |table| table.name_of(id, &*app().shelf.get()))
    }

    /// What Undo calls an attack with its damage.
    pub fn attack_label(self, attacker: RowId) -> String {
        format!("the attack by {}", self.name_of(attacker))
    }

    pub fn name_of(self, id: RowId) -> String {
        self.table.peek().name_of(id, &*app().shelf.peek())
    }
}

/// Without whatever belongs to another turn, or to someone who has gone.
fn as_things_stand(picks: &Picks, table: &Table, acting: &[RowId]) -> Picks {
    let (shelf, turn) = (app().shelf.get(), (table.round.get(), table.begun.clone()));
    let mut picks = if picks.turn == turn { picks.clone() } else { Picks { turn, ..Picks::default() } };
    let present = |seat: RowId| table.seats.row(seat).filter(|seat| !seat.is_vacant(&*shelf));

    let attacker = picks.looked_at.filter(|&seat| present(seat).is_some()).or(acting.first().copied()).unwrap_or(0);
    if picks.aim.attacker != attacker {
        picks.aim = Aim { attacker, ..Aim::default() };
    }
    picks.aim.targets.retain(|&seat| present(seat).is_some_and(|it| !it.standing(&*shelf).is_finished()));
    picks
}
