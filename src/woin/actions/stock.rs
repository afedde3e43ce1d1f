//! An action's cost and its limits, as amounts of things that run out.

use super::ChosenAction;
use super::cost::MOST_REPEATS;
use crate::basics::{RowId, Rows};
use crate::woin::character::{ActionKey, Attribute, Character, Power, Takes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stock {
    Actions,
    FreeAction,
    Reaction,
    /// How often one action can be taken in a turn.
    Repeats(ActionKey),
    /// The one use of what serves once a round.
    Use(ActionKey),
    /// What a psion's score allows.
    PointsInATurn,
    Points,
    Luck,
    DailyUses(RowId),
    Items(RowId),
    Shots(RowId),
}

impl Stock {
    pub fn comes_back_each_turn(self) -> bool {
        !matches!(self, Self::Points | Self::Luck | Self::DailyUses(_) | Self::Items(_) | Self::Shots(_))
    }

    /// As one of their turns begins.
    pub fn left_to(self, character: &Character) -> i32 {
        match self {
            Self::Actions => character.explain_actions().value(),
            Self::FreeAction | Self::Reaction | Self::Use(_) => 1,
            Self::Repeats(_) => MOST_REPEATS,
            Self::PointsInATurn => character.score(Attribute::Mag),
            Self::Points => character.points_for_spells(),
            Self::Luck => character.luck_left(),
            Self::DailyUses(row) => character.all_exploits().find(|it| it.id == row).map_or(0, |it| it.uses_left()),
            Self::Items(row) => character.gear.row(row).map_or(0, |it| it.uses_left()),
            Self::Shots(row) => character.weapons.row(row).and_then(|it| it.ammunition).map_or(0, |it| it.get()),
        }
    }
}

impl ChosenAction<'_> {
    /// All that it takes from its user, who can afford it as long as the screen would neither refuse it nor warn.
    pub fn price(&self) -> Vec<(Stock, i32)> {
        let (cost, key) = (self.cost(), self.base().key);
        let mut price = match cost.takes {
            Takes::Action => vec![(Stock::Actions, 1), (Stock::Repeats(key), 1)],
            Takes::TwoActions => vec![(Stock::Actions, 2)],
            Takes::WholeTurn => vec![(Stock::Actions, self.user.explain_actions().value().clamp(1, 2))],
            Takes::Free => vec![(Stock::FreeAction, 1)],
            Takes::Reaction => vec![(Stock::Reaction, 1)],
            Takes::Nothing | Takes::Minutes => Vec::new(),
        };
        let mut add = |stock: Stock, amount: i32| {
            price.extend((amount > 0 && price.iter().all(|(known, _)| *known != stock)).then_some((stock, amount)));
        };
        self.those_that_serve_once().for_each(|part| add(Stock::Use(part.key), 1));
        add(Stock::Points, cost.points);
        add(Stock::PointsInATurn, if self.user.power == Power::Psi { self.points } else { 0 });
        add(Stock::Luck, cost.luck);
        cost.daily_uses.iter().for_each(|&row| add(Stock::DailyUses(row), 1));
        cost.items.iter().for_each(|&row| add(Stock::Items(row), 1));
        let is_counted = |row: &RowId| self.user.weapons.row(*row).is_some_and(|it| it.ammunition.is_some());
        cost.shot.into_iter().filter(is_counted).for_each(|row| add(Stock::Shots(row), 1));
        price
    }
}
