use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::basics::{CopyOnWrite, RecordId, Refusal, Saved, from_json, without_row_ids};
use crate::sheet::LogEntry;
use crate::{lucky, woin};

pub(in crate::table) const NO_GAME: &str = "Their game is not on this device.";

/// The saved sheets that a table refers to.
pub trait Sheets: lucky::Roster {
    fn woin(&self, id: RecordId) -> Option<&woin::Character>;
    fn woin_mut(&mut self, id: RecordId) -> Option<&mut woin::Character>;
    fn lucky_mut(&mut self, id: RecordId) -> Option<&mut lucky::Character>;
}

/// Rolls, each with the record whose log it belongs in.
pub type Rolls = Vec<(RecordId, LogEntry)>;

/// A character of either game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sheet {
    Woin(CopyOnWrite<woin::Character>),
    Lucky(CopyOnWrite<lucky::Character>),
}

impl Default for Sheet {
    fn default() -> Self {
        Self::Woin(CopyOnWrite::default())
    }
}

impl From<woin::Character> for Sheet {
    fn from(sheet: woin::Character) -> Self {
        Self::Woin(sheet.into())
    }
}

impl From<lucky::Character> for Sheet {
    fn from(sheet: lucky::Character) -> Self {
        Self::Lucky(sheet.into())
    }
}

impl Sheet {
    pub fn woin(&self) -> Option<&woin::Character> {
        if let Self::Woin(sheet) = self { Some(sheet) } else { None }
    }

    pub fn lucky(&self) -> Option<&lucky::Character> {
        if let Self::Lucky(sheet) = self { Some(sheet) } else { None }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Woin(sheet) => &sheet.name,
            Self::Lucky(sheet) => &sheet.name,
        }
    }

    pub fn named(mut self, name: String) -> Self {
        match &mut self {
            Self::Woin(sheet) => sheet.name = name,
            Self::Lucky(sheet) => sheet.name = name,
        }
        self
    }

    /// An NPC with this build, before any harm.
    pub fn fresh(&self, sheets: &dyn Sheets) -> Result<Self, Refusal> {
        Ok(match self {
            Self::Woin(sheet) => sheet.fresh_copy().into(),
            Self::Lucky(sheet) => sheet.fresh_copy(sheets.game(sheet.game).ok_or(NO_GAME)?).into(),
        })
    }

    /// Whether the two differ in nothing but the ids that saving gives to rows.
    pub fn is_like(&self, other: &Self) -> bool {
        let content = |sheet: &Self| {
            let mut json = sheet.to_json();
            without_row_ids(&mut json);
            json
        };
        self.name() == other.name() && (self == other || content(self) == content(other))
    }

    pub(super) fn fields(&self) -> Value {
        match self {
            Self::Woin(sheet) => sheet.to_json(),
            Self::Lucky(sheet) => sheet.to_json(),
        }
    }

    /// Another sheet of the same game.
    pub(super) fn with_fields(&self, fields: &Value) -> Result<Self, Refusal> {
        Ok(match self {
            Self::Woin(_) => from_json::<woin::Character>(fields)?.into(),
            Self::Lucky(_) => from_json::<lucky::Character>(fields)?.into(),
        })
    }
}
