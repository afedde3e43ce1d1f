//! How a log, a turn or a waiting hit refers to an action.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::basics::{Choice, RowId, choice};

choice! {
    /// What on a sheet an action belongs to.
    Holder {
        #[default] Unarmed = "unarmed" "Bare hands",
        Weapon = "weapon" "A weapon",
        Power = "power" "A power",
        Exploit = "exploit" "An exploit",
        Gear = "gear" "Gear",
        Armor = "armor" "Armor",
        Shield = "shield" "A shield",
        /// What anyone can do, and what a weapon trait gives.
        Common = "common" "The rules",
    }
}

/// It is stored as text, such as `weapon/12` or `exploit/7/0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActionKey {
    pub holder: Holder,
    pub row: RowId,
    /// Among its holder's actions. `None` is a weapon's or a power's own.
    pub nth: Option<u16>,
}

impl ActionKey {
    /// By its id in common.json.
    pub(crate) const BONUS_ACTION: Self = Self { holder: Holder::Common, row: 12, nth: Some(0) };

    /// The attack of a weapon or, with `None`, of bare hands.
    pub fn weapon(row: Option<RowId>) -> Self {
        row.map_or_else(Self::default, |row| Self { holder: Holder::Weapon, row, nth: None })
    }

    pub fn power(row: RowId) -> Self {
        Self { holder: Holder::Power, row, nth: None }
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '/');
        let (holder, row) = (Holder::named(parts.next()?)?, parts.next()?.parse().ok()?);
        Some(Self { holder, row, nth: parts.next().map(str::parse).transpose().ok()? })
    }
}

impl fmt::Display for ActionKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.holder.key(), self.row)?;
        self.nth.map_or(Ok(()), |nth| write!(out, "/{nth}"))
    }
}

impl Serialize for ActionKey {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for ActionKey {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("expected a key such as weapon/12"))
    }
}
