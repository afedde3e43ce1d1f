//! What copies of one foe have in common is stored once, as their original. Each stores only the fields that it has changed.

use litemap::LiteMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::sheet::Sheet;
use crate::basics::{Refusal, RowId, Rows, as_object, rows};
use crate::table::roster;

pub type Occupant = roster::Occupant<SheetCopy>;
pub type Seat = roster::Seat<SheetCopy>;
pub type Seats = roster::Roster<SheetCopy>;

/// A foe as it came to the table. Only an upgrade changes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Original {
    id: RowId,
    sheet: Sheet,
}

rows!(Original);

/// In the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Originals(Vec<Original>);

/// The sheet of one foe in a fight, or of some in an encounter.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SheetCopy {
    original: RowId,
    /// The fields that differ from the original's. They are named apart from `own`, where a blank one is not stored.
    #[serde(with = "as_object")]
    changed: LiteMap<String, bool>,
    #[serde(with = "as_object")]
    own: LiteMap<String, Value>,
    /// These two follow from the rest, by [`Originals::fill_in`].
    #[serde(skip)]
    unchanged: Sheet,
    #[serde(skip)]
    sheet: Sheet,
}

impl PartialEq for SheetCopy {
    fn eq(&self, other: &Self) -> bool {
        self.original == other.original && self.sheet == other.sheet
    }
}

impl SheetCopy {
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// `sheet` is of the same game.
    pub fn set(&mut self, sheet: Sheet) {
        if sheet == self.sheet {
            return;
        }
        let (unchanged, fields) = (self.unchanged.fields(), sheet.fields());
        let differing = fields.as_object().into_iter().flatten().filter(|(name, value)| unchanged[name] != **value);
        self.own = differing.map(|(name, value)| (name.clone(), value.clone())).collect();
        self.changed = self.own.keys().map(|name| (name.clone(), true)).collect();
        self.sheet = sheet;
    }
}

impl Original {
    fn copy(&self) -> SheetCopy {
        SheetCopy {
            original: self.id,
            unchanged: self.sheet.clone(),
            sheet: self.sheet.clone(),
            ..SheetCopy::default()
        }
    }
}

impl Originals {
    /// A copy of the original that is like this sheet, which becomes one if there is none.
    pub(in crate::table) fn copy_of(&mut self, sheet: Sheet) -> SheetCopy {
        self.0.iter().find(|known| known.sheet.is_like(&sheet)).map(Original::copy).unwrap_or_else(|| {
            let original = Original { id: (1..).find(|&id| self.0.row(id).is_none()).unwrap_or_default(), sheet };
            let copy = original.copy();
            self.take_in(Self(vec![original]));
            copy
        })
    }

    /// Adds those whose ids are new.
    pub(in crate::table) fn take_in(&mut self, others: Self) {
        for original in others.0 {
            if let Err(at) = self.0.binary_search_by_key(&original.id, |it| it.id) {
                self.0.insert(at, original);
            }
        }
    }

    /// Gives a copy that has just been read its whole sheet.
    pub(in crate::table) fn fill_in(&self, copy: &mut SheetCopy) -> Result<(), Refusal> {
        let original = self.0.row(copy.original).ok_or("A foe is a copy of one that is not among the originals.")?;
        let mut whole = original.copy();
        if !copy.changed.is_empty() || !copy.own.is_empty() {
            let mut fields = original.sheet.fields().as_object().cloned().unwrap_or_default();
            fields.retain(|name, _| !copy.changed.contains_key(name));
            fields.extend(std::mem::take(&mut copy.own));
            whole.set(original.sheet.with_fields(&fields.into())?);
        }
        *copy = whole;
        Ok(())
    }

    /// Makes one change to each of them and to each copy, so that a copy still stores only what is its own.
    pub(in crate::table) fn revise<'a>(
        &mut self,
        copies: impl Iterator<Item = &'a mut SheetCopy>,
        change: &dyn Fn(&mut Sheet),
    ) {
        self.0.iter_mut().for_each(|original| change(&mut original.sheet));
        for copy in copies {
            let Some(original) = self.0.row(copy.original) else { continue };
            let mut sheet = std::mem::replace(copy, original.copy()).sheet;
            change(&mut sheet);
            copy.set(sheet);
        }
    }

    /// Forgets those that have no copy left.
    pub(in crate::table) fn keep_those_of<'a>(&mut self, copies: impl Iterator<Item = &'a SheetCopy>) {
        let in_use: Vec<RowId> = copies.map(|copy| copy.original).collect();
        self.0.retain(|original| in_use.contains(&original.id));
    }

    /// Forgets those of the copies that are `gone`, unless one that is `left` needs them too.
    pub(in crate::table) fn leave_out<'a>(
        &mut self,
        gone: impl Iterator<Item = &'a SheetCopy>,
        left: impl Iterator<Item = &'a SheetCopy>,
    ) {
        let (gone, left): (Vec<RowId>, Vec<RowId>) =
            (gone.map(|copy| copy.original).collect(), left.map(|copy| copy.original).collect());
        self.0.retain(|original| left.contains(&original.id) || !gone.contains(&original.id));
    }
}
