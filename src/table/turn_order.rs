use rand::Rng;

use super::{Rolls, Seat, Sheets, Table};
use crate::basics::{Refusal, RowId, Rows, or_else, refuse};
use crate::lucky::{Attempt, Game, InitiativeRule};
use crate::sheet::LogEntry;
use crate::woin::{Basis, Check};

impl Table {
    /// The game whose initiative rule applies: that of a party with Lucky Number characters and no WOIN ones.
    pub fn lucky_game<'a>(&self, sheets: &'a dyn Sheets) -> Option<&'a Game> {
        let mut fighting = self.seats.iter().filter(|seat| !seat.sitting_out).filter_map(|seat| seat.character);
        let game = fighting.clone().find_map(|id| sheets.game(sheets.lucky(id)?.game))?;
        (!fighting.any(|id| sheets.woin(id).is_some())).then_some(game)
    }

    /// The seats in the fight, first to act first. Those who tie are in one group, and act together.
    pub fn turn_order(&self, sheets: &dyn Sheets) -> Vec<Vec<RowId>> {
        let party_game = self.lucky_game(sheets);
        let score = |seat: &Seat| {
            let number = seat.initiative?.get();
            let game = seat.character.and_then(|id| sheets.game(sheets.lucky(id)?.game)).or(party_game);
            Some(game.map_or(number, |game| game.initiative_score(number.max(0) as usize, number, number)))
        };
        let mut groups: Vec<(Option<i32>, Vec<RowId>)> = Vec::new();
        for seat in self.seats.iter().filter(|seat| !seat.sitting_out && !seat.is_vacant(sheets)) {
            let score = score(seat);
            match groups.iter_mut().find(|(known, _)| *known == score && score.is_some()) {
                Some((_, group)) => group.push(seat.id),
                None => groups.insert(groups.partition_point(|(known, _)| *known >= score), (score, vec![seat.id])),
            }
        }
        groups.into_iter().map(|(_, group)| group).collect()
    }

    /// Every seat that is not vacant: in a fight, those in it first and in their order.
    pub fn listed_order(&self, sheets: &dyn Sheets) -> Vec<RowId> {
        let fighting = if self.round.get() > 0 { self.turn_order(sheets).concat() } else { Vec::new() };
        let rest = self.seats.iter().filter(|seat| !fighting.contains(&seat.id) && !seat.is_vacant(sheets));
        fighting.iter().copied().chain(rest.map(|seat| seat.id)).collect()
    }

    /// Whether anyone in the fight has a sheet and no number yet.
    pub fn awaits_initiative(&self) -> bool {
        self.seats.iter().any(|seat| seat.character.is_some() && seat.initiative.is_none() && !seat.sitting_out)
    }

    /// Rolls for everyone in the fight who has a sheet and no number yet, and starts the fight if need be.
    pub fn roll_initiative(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        if self.turn_order(sheets).is_empty() {
            return refuse("Nobody is in the fight. Add someone to the party first.");
        }
        let (mut rolls, party_game) = (Rolls::new(), self.lucky_game(sheets));
        let waiting =
            self.seats.iter_mut().enumerate().filter(|(_, seat)| !seat.sitting_out && seat.initiative.is_none());
        for (position, seat) in waiting {
            let Some(id) = seat.character else {
                // A plain roll needs no sheet.
                if let Some(game) = party_game.filter(|game| game.initiative == InitiativeRule::Roll) {
                    seat.initiative = Some(Attempt::plain(game.main_scale(), 0).throw("", rng)?.total.into());
                }
                continue;
            };
            if let Some(mut character) = seat.woin(sheets) {
                let check = Check { basis: Basis::Initiative, ..Check::default() };
                // Someone with no initiative dice goes last.
                let outcome = character.roll(&check, None, rng).ok();
                seat.initiative = Some(outcome.as_ref().map_or(0, |outcome| outcome.roll.total).into());
                rolls.extend(outcome.map(|outcome| (id, LogEntry::of_outcome(outcome, Some(check)))));
            } else if let Some((character, game)) = sheets.lucky(id).and_then(|it| Some((it, sheets.game(it.game)?))) {
                let number = match game.initiative {
                    InitiativeRule::Roll => Attempt::plain(game.main_scale(), 0).throw("", rng)?.total,
                    InitiativeRule::Highest => character.initiative_value(game),
                    InitiativeRule::Fixed => position as i32 + 1,
                };
                seat.initiative = Some(number.into());
            }
        }
        if self.round.get() == 0 {
            self.round = 1.into();
            self.turn = self.turn_order(sheets).concat().first().copied();
        }
        Ok(rolls)
    }

    /// Those whose turn it is.
    pub fn acting(&self, sheets: &dyn Sheets) -> Vec<RowId> {
        let has_turn = |group: &Vec<RowId>| self.turn.is_some_and(|turn| group.contains(&turn));
        self.turn_order(sheets).into_iter().find(has_turn).unwrap_or_default()
    }

    /// After the last turn of a round, the countdowns that run by the round are rolled.
    pub fn next_turn(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let order = self.turn_order(sheets);
        if order.is_empty() {
            return refuse("Nobody is in the fight. Add someone to the party first.");
        }
        let acting = self.acting(sheets);
        let next = order.iter().position(|group| *group == acting).map_or(0, |at| at + 1);
        self.turn = Some(order[next % order.len()][0]);
        if next == order.len() {
            self.round.shift(1);
            for countdown in self.countdowns.iter_mut().filter(|it| it.each_round && it.pool().is_ok()) {
                countdown.roll(rng)?;
            }
        }
        Ok(())
    }

    /// The names of the countdowns that were still running at `before`, and have ended since.
    pub fn countdowns_ended_since(&self, before: &Self) -> Vec<&str> {
        let ran = |id| before.countdowns.row(id).is_some_and(|it| it.dice.get() > 0);
        let ended = self.countdowns.iter().filter(|it| it.dice.get() == 0 && ran(it.id));
        ended.map(|it| or_else(&it.name, "A countdown")).collect()
    }

    pub fn end_fight(&mut self) {
        (self.round, self.turn) = (0.into(), None);
        self.seats.iter_mut().for_each(|seat| seat.initiative = None);
    }
}
