//! The settings, and the attributes as the game's content names them.

use super::{Attribute, Power};
use crate::basics::{Choice, choice};

choice! {
    /// A setting. What has `Any` belongs to all of them.
    Era {
        Fantasy = "fantasy" "Fantasy",
        Modern = "modern" "Modern",
        Future = "future" "Future",
        #[default] Any = "any" "All settings",
    }
}

impl Era {
    /// Whether something of this era is offered in that setting.
    pub fn suits(self, setting: Self) -> bool {
        self == setting || self == Self::Any || setting == Self::Any
    }

    /// Whether it has been invented by then.
    pub(crate) fn exists_in(self, setting: Self) -> bool {
        self <= setting || self == Self::Any
    }
}

choice! {
    /// An attribute as the content names it, which tells the supernatural ones apart.
    NamedAttribute {
        #[default] Str = "STR" "STR", Agi = "AGI" "AGI", End = "END" "END", Int = "INT" "INT", Log = "LOG" "LOG",
        Wil = "WIL" "WIL", Cha = "CHA" "CHA", Luc = "LUC" "LUC", Rep = "REP" "REP",
        Mag = "MAG" "MAG", Psi = "PSI" "PSI", Chi = "CHI" "CHI",
    }
}

impl NamedAttribute {
    /// Where a sheet keeps it.
    pub fn attribute(self) -> Attribute {
        Attribute::ALL.get(self.index()).copied().unwrap_or(Attribute::Mag)
    }

    pub(crate) fn power(self) -> Option<Power> {
        Power::named(self.key())
    }
}
