//! Sharing out what a fight has left.

use serde::{Deserialize, Serialize};

use super::table::Table;
use crate::basics::{Decimal, RecordId, Refusal, RowId, refuse};
use crate::sheet::LogEntry;
use crate::table::combatants::{Rolls, Sheets, Standing};
use crate::table::encounters::Treasure;
use crate::table::roster::Side;
use crate::table::woin::living_players;
use crate::woin::build;
use crate::woin::pack::Content;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spoils {
    /// It waits until it is given or left.
    pub treasure: Treasure,
    /// What the last fight's fallen foes had on them, but for their money, which is with the treasure.
    pub foes_gear: Treasure,
}

impl Spoils {
    pub fn is_empty(&self) -> bool {
        self.treasure.is_empty() && self.foes_gear.is_empty()
    }
}

impl Table {
    /// Before the foes leave. With nobody to take them, there are none.
    pub(super) fn gather_spoils(&mut self, sheets: &dyn Sheets) {
        let (at, mut gear) = (self.seats.with(sheets), Treasure::default());
        let fallen = at.all().filter(|it| it.side == Side::Foe && !it.stays() && it.standing() != Standing::Fighting);
        fallen.filter_map(|it| it.woin()).for_each(|foe| gear.add_all_that_is_on(foe));
        self.spoils.treasure.add(&self.treasure);
        self.spoils.treasure.add(&Treasure { money: std::mem::take(&mut gear.money), ..Treasure::default() });
        self.spoils.foes_gear = if living_players(at).is_empty() { Treasure::default() } else { gear };
    }

    /// What each of the party's living players would get. The odd hundredths go to the first.
    pub fn shares_of_money(&self, sheets: &dyn Sheets) -> Vec<(RecordId, Decimal)> {
        let players = living_players(self.seats.with(sheets));
        let (all, count) = (self.spoils.treasure.money.hundredths(), players.len() as i64);
        let share =
            |(id, nth): (RecordId, i64)| (id, Decimal::of_hundredths(all / count + i64::from(nth < all % count)));
        players.into_iter().zip(0..).map(share).collect()
    }

    /// Returns an entry for each player's log.
    pub fn split_money(&mut self, sheets: &mut dyn Sheets) -> Result<Rolls, Refusal> {
        let shares = self.shares_of_money(sheets);
        if shares.is_empty() {
            return refuse("There is no WOIN player in the party to give it to.");
        }
        if std::mem::take(&mut self.spoils.treasure.money).hundredths() == 0 {
            return refuse("The money has been shared already.");
        }
        let give = |(id, share): (RecordId, Decimal)| {
            let sheet = sheets.woin_mut(id).ok_or("That character has been deleted.")?;
            sheet.receive_money(share)?;
            Ok((id, LogEntry::of_event("A share of the treasure", sheet.sum_in_words(share))))
        };
        shares.into_iter().map(give).collect()
    }

    /// One of a stack, from the treasure or from the foes' gear.
    pub fn give_loot(
        &mut self,
        loot: RowId,
        is_treasure: bool,
        to: RecordId,
        content: &Content,
        sheets: &mut dyn Sheets,
    ) -> Result<Rolls, Refusal> {
        let item = (if is_treasure { &mut self.spoils.treasure } else { &mut self.spoils.foes_gear }).take(loot)?;
        let entry = LogEntry::of_event("From the spoils", item.title().into());
        build::receive_loot(sheets.woin_mut(to).ok_or("That character has been deleted.")?, item, content);
        Ok(vec![(to, entry)])
    }
}
