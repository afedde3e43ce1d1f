//! What a sheet holds while it is in the builder.

use serde::{Deserialize, Serialize};

use super::{ItemKind, Quality, Step};
use crate::basics::{Decimal, Int, RowId, is_default};

/// What only the builder needs. The choices themselves are on the sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    /// The key of the concept that suggestions and surprises serve.
    pub concept: String,
    /// What the dice for starting money showed, and how many there were.
    pub money_rolled: Option<Int<0, 9999>>,
    pub money_dice: Int<0, 9999>,
    pub bought: Vec<Purchase>,
    /// The player has said whether they are young or old.
    pub band_is_said: bool,
    /// The careers that a lower starting grade has left out, in their order.
    pub set_aside: Vec<Step>,
}

/// Something from the shop, which can be taken back until the character is finished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Purchase {
    pub id: RowId,
    pub kind: ItemKind,
    pub name: String,
    pub quality: Quality,
    /// Of one, before any exploit lowers it.
    pub price: Decimal,
    /// How many more than one were bought.
    #[serde(skip_serializing_if = "is_default")]
    pub more: Int<0, 99_999>,
    /// How many each put on the sheet, such as the rounds in a clip. `None` is one.
    pub sold_by: Option<Int<1, 9999>>,
    /// A weapon's.
    pub skill: String,
    /// The key of the pack's item that it was copied from. Blank for a player's own.
    pub source: String,
}

impl Purchase {
    pub fn count(&self) -> i32 {
        1 + self.more.get()
    }
}
