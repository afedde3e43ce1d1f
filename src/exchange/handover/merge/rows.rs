//! Lines up the rows of a list in three versions.

use serde_json::Value;

use super::pairing::{AWARD, CONTENT, ID, ITEM, LINE, Likeness, NAME, PLACE, PURCHASE, SOURCE, STACK, pair};
use crate::exchange::handover::travelling::LEDGERS;

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Ledger,
    /// Each row is a stack, with a `quantity`.
    Items,
    /// A career can be taken twice, so two steps of one name are two steps.
    LifePath,
    Other,
}

impl List {
    pub fn at(path: &[String]) -> Self {
        match path {
            [name] if LEDGERS.contains(&name.as_str()) => Self::Ledger,
            [name] if name == "gear" || name == "weapons" => Self::Items,
            [name] if name == "life_path" => Self::LifePath,
            _ => Self::Other,
        }
    }

    /// How a row is known again after an edit.
    fn once_edited(self) -> &'static [Likeness] {
        match self {
            Self::Ledger => &[LINE, CONTENT, ID],
            _ => &[CONTENT, ITEM, NAME, SOURCE, PLACE],
        }
    }

    /// When what each side has added is one row.
    fn added_twice(self, has_base: bool) -> &'static [Likeness] {
        match (self, has_base) {
            (Self::Ledger, true) => &[ID, PURCHASE],
            (Self::Ledger, false) => &[CONTENT, AWARD],
            (Self::Items, true) => &[STACK],
            (Self::LifePath, true) => &[CONTENT],
            _ => &[CONTENT, NAME],
        }
    }
}

/// One row in each version that has it.
#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    pub base: Option<&'a Value>,
    pub mine: Option<&'a Value>,
    pub theirs: Option<&'a Value>,
}

/// Every row that either side has, in the order of whichever has reordered them.
pub fn line_up<'a>(list: List, base: Option<&'a [Value]>, mine: &'a [Value], theirs: &'a [Value]) -> Vec<Row<'a>> {
    let listed = |rows: &'a [Value]| rows.iter().collect::<Vec<_>>();
    let olds = listed(base.unwrap_or_default());
    let [my_olds, their_olds] = [mine, theirs].map(|rows| pair(&listed(rows), &olds, list.once_edited()));

    let mut mine_by_old = vec![None; olds.len()];
    my_olds.iter().enumerate().for_each(|(at, old)| old.iter().for_each(|&old| mine_by_old[old] = Some(at)));
    let mut mine_by_theirs: Vec<Option<usize>> = their_olds.iter().map(|old| mine_by_old[(*old)?]).collect();

    let added = |olds: &[Option<usize>]| (0..olds.len()).filter(|&at| olds[at].is_none()).collect::<Vec<_>>();
    let (my_new, their_new) = (added(&my_olds), added(&their_olds));
    let picked = |rows: &'a [Value], positions: &[usize]| positions.iter().map(|&at| &rows[at]).collect::<Vec<_>>();
    let twins = pair(&picked(theirs, &their_new), &picked(mine, &my_new), list.added_twice(base.is_some()));
    their_new.iter().zip(twins).for_each(|(&at, twin)| mine_by_theirs[at] = twin.map(|twin| my_new[twin]));

    let mut theirs_by_mine = vec![None; mine.len()];
    mine_by_theirs.iter().enumerate().for_each(|(at, it)| it.iter().for_each(|&it| theirs_by_mine[it] = Some(at)));
    let my_rows = (0..mine.len()).map(|at| Row {
        base: my_olds[at].map(|old| olds[old]),
        mine: Some(&mine[at]),
        theirs: theirs_by_mine[at].map(|at| &theirs[at]),
    });
    let their_rows = (0..theirs.len()).map(|at| Row {
        base: their_olds[at].map(|old| olds[old]),
        mine: mine_by_theirs[at].map(|at| &mine[at]),
        theirs: Some(&theirs[at]),
    });
    match my_olds.iter().flatten().is_sorted() {
        true => interleave(their_rows.collect(), my_rows.zip(theirs_by_mine.iter().copied())),
        false => interleave(my_rows.collect(), their_rows.zip(mine_by_theirs.iter().copied())),
    }
}

/// Puts each of the others that `leading` lacks after the row that it followed. Each comes with its position in `leading`.
fn interleave<'a>(leading: Vec<Row<'a>>, others: impl Iterator<Item = (Row<'a>, Option<usize>)>) -> Vec<Row<'a>> {
    let mut runs: Vec<Vec<Row>> = [Vec::new()].into_iter().chain(leading.into_iter().map(|row| vec![row])).collect();
    let mut run = 0;
    for (row, position) in others {
        match position {
            Some(position) => run = position + 1,
            None => runs[run].push(row),
        }
    }
    runs.concat()
}
