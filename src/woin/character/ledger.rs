//! The ledger: XP awarded, and what it has bought.

use serde::{Deserialize, Serialize};

use super::{Attribute, Character, Exploit};
use crate::basics::{Int, RowId, rows};

/// A grade costs this many times itself.
pub(crate) const XP_A_GRADE: i32 = 10;
/// The same, for a score or a rank.
pub(crate) const XP_A_POINT: i32 = 3;

/// XP awarded or, when negative, spent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct XpEntry {
    pub id: RowId,
    pub note: String,
    pub amount: Int<-99_999, 99_999>,
    /// It bought a point of this.
    pub attribute: Option<Attribute>,
    /// It bought a rank in this.
    pub skill: String,
    /// It bought the first of these, which gave the rest.
    pub exploits: Vec<Exploit>,
    /// It bought the step of the life path that has this number.
    pub receipt: Option<Int<1, 999_999>>,
    /// It bought a grade that came with no step.
    pub raised_typed_grade: bool,
    /// The score, rank or grade that it bought, which its price went by.
    pub reached: Option<Int<1, 99_999>>,
}

rows!(XpEntry);

impl Character {
    pub fn xp_left(&self) -> i32 {
        self.xp.iter().map(|entry| entry.amount.get()).sum()
    }

    pub fn next_grade(&self) -> i32 {
        self.explain_grade().value() + 1
    }

    pub fn next_grade_cost(&self) -> i32 {
        XP_A_GRADE * self.next_grade()
    }

    pub fn record_xp(&mut self, note: &str, amount: i32) {
        self.xp.push(XpEntry { note: note.into(), amount: amount.into(), ..XpEntry::default() });
    }
}
