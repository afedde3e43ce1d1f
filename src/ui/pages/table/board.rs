//! What the parts of the table's screen share.

use crate::table::{Aim, Combatant, Combatants, HitChance, Seat, Side, Table, Turns};
use crate::ui::lucky::Player;
use crate::ui::prelude::*;
use crate::ui::roller::uses_real_dice;
use crate::ui::woin::Actor;

/// What has been tapped during one turn. The next turn starts with none of it.
#[derive(Clone, Default, PartialEq)]
struct Picks {
    moment: (i32, Vec<RowId>),
    /// Someone other than the one who is up.
    looked_at: Option<RowId>,
    aim: Option<Aim>,
}

#[derive(Clone, Copy)]
pub struct Board {
    pub table: Saved<Table>,
    pub up: Live<Option<RowId>>,
    pub acting: Live<Vec<RowId>>,
    /// Whose attacks are on show.
    pub shown: Live<Option<RowId>>,
    /// `None` until an attack is picked.
    pub aim: Place<Option<Aim>>,
    pub chances: Live<Vec<HitChance>>,
    looked_at: Place<Option<RowId>>,
    /// One for all the rows, each of which would otherwise copy every seat.
    seats: Place<Vec<Seat>>,
}

impl Board {
    pub fn new() -> Self {
        let table = app().table();
        let turn = table.map(|table| {
            let shelf = app().shelf.get();
            let turns = table.turns(&*shelf);
            (turns.up(), turns.acting())
        });
        let (up, acting) = (turn.map(|(up, _)| *up), turn.map(|(_, acting)| acting.clone()));
        let picks = Local::new(Picks::default())
            .via(move |picks| as_things_stand(picks, &table.get(), *up.get()), |old, new| *old = new);
        let (aim, looked_at) = (at!(picks.aim), at!(picks.looked_at));
        let shown = looked_at.map(move |seat| seat.or(*up.get()));

        // Typing real dice, or picking a target, changes nobody's chance.
        let chances = aim.map(|aim| aim.as_ref().map(Aim::at_anyone)).map(move |aim| {
            let chances = |aim: &Aim| aim.chances(table.get().seats.with(&*app().shelf.get())).ok();
            aim.as_ref().and_then(chances).unwrap_or_default()
        });
        let seats = table.at(|table| &*table.seats, |table| &mut *table.seats);
        Self { table, up, acting, shown, aim, chances, looked_at, seats }
    }

    /// Reads the combatants, and follows them.
    pub fn read<T>(self, read: impl FnOnce(Combatants) -> T) -> T {
        read(self.table.get().seats.with(&*app().shelf.get()))
    }

    /// The same without following them, for a tap.
    pub fn peek<T>(self, read: impl FnOnce(Combatants) -> T) -> T {
        read(self.table.peek().seats.with(&*app().shelf.peek()))
    }

    pub fn combatant<T>(self, seat: RowId, read: impl FnOnce(Combatant) -> T) -> Option<T> {
        self.read(|at| at.get(seat).map(read))
    }

    pub fn turns<T: Data>(self, read: impl Fn(Turns) -> T + Send + Sync + 'static) -> Live<T> {
        self.table.map(move |table| read(table.turns(&*app().shelf.get())))
    }

    /// Shows their attacks, with none of them picked. It never changes who is up.
    pub fn look_at(self, seat: RowId) {
        self.aim.edit("", |aim| *aim = None);
        self.looked_at.edit("", |it| *it = Some(seat));
    }

    pub fn change_aim(self, change: impl Fn(&mut Aim)) {
        self.aim.edit("", |aim| aim.iter_mut().for_each(&change));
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

    /// Whether a seat's rolls have fields for real dice. Where there is room, a WOIN player's have them from the start.
    pub fn has_real_dice(self, seat: RowId) -> Live<bool> {
        let is_a_player = self.combatant(seat, |it| it.side == Side::Party && it.woin().is_some()) == Some(true);
        let at_first = uses_real_dice() || (is_a_player && !*app().narrow.peek());
        self.table.map(move |table| table.real_dice.unwrap_or(at_first))
    }

    pub fn real_dice_button(self, is_on: Live<bool>) -> View {
        let toggle = move || {
            let chosen = Some(!*is_on.peek());
            self.table.edit("switch real dice", |table| table.real_dice = chosen);
            self.change_aim(Aim::clear_real_dice);
            crate::browser::focus::focus_soon(".real-dice input".into());
        };
        draw(move || button("Real dice", toggle).pressed(*is_on.get()).into())
    }

    /// On a phone the turn order is below the attacks.
    pub fn show_the_targets(self) {
        if *app().narrow.peek() && Option::as_ref(&self.aim.peek()).is_some_and(|aim| aim.targets().is_empty()) {
            crate::browser::focus::jump_to_section("Turn order");
        }
    }

    pub fn name_of(self, id: RowId) -> String {
        self.table.peek().seats.with(&*app().shelf.peek()).title(id)
    }
}

/// Without whatever belongs to another turn, or to someone who has gone.
fn as_things_stand(picks: &Picks, table: &Table, up: Option<RowId>) -> Picks {
    let (shelf, moment) = (app().shelf.get(), table.fight.as_ref().map(|fight| fight.moment()).unwrap_or_default());
    let at = table.seats.with(&*shelf);
    let mut picks = if picks.moment == moment { picks.clone() } else { Picks { moment, ..Picks::default() } };

    picks.looked_at = picks.looked_at.filter(|&seat| at.get(seat).is_some_and(|it| !it.is_vacant()));
    picks.aim = picks.aim.filter(|aim| Some(aim.attacker()) == picks.looked_at.or(up));
    picks.aim.iter_mut().for_each(|aim| aim.keep_open_targets(at));
    picks
}
