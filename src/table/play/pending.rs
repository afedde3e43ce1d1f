//! A hit between its roll and its Apply. Only the user drops one.

use serde::{Deserialize, Serialize};

use crate::basics::{RowId, listed, rows};
use crate::table::combatants::Combatants;
use crate::table::lucky::LuckyAttack;
use crate::table::woin::WoinAttack;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AttackRoll {
    Woin(Box<WoinAttack>),
    Lucky(LuckyAttack),
}

impl Default for AttackRoll {
    fn default() -> Self {
        Self::Lucky(LuckyAttack::default())
    }
}

/// The table keeps it only if it hit someone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PendingHit {
    pub id: RowId,
    pub roll: AttackRoll,
}

rows!(PendingHit);

impl PendingHit {
    pub fn woin(&self) -> Option<&WoinAttack> {
        if let AttackRoll::Woin(attack) = &self.roll { Some(attack) } else { None }
    }

    pub fn attacker(&self) -> RowId {
        match &self.roll {
            AttackRoll::Woin(attack) => attack.attacker,
            AttackRoll::Lucky(attack) => attack.attacker(),
        }
    }

    /// Those who have something coming. For a miss it is nobody.
    pub fn hit_seats(&self) -> Vec<RowId> {
        match &self.roll {
            AttackRoll::Woin(attack) => attack.hit_seats(),
            AttackRoll::Lucky(attack) => attack.hit_seats(),
        }
    }

    /// Such as "the hit on Kessa".
    pub fn title(&self, at: Combatants) -> String {
        let names: Vec<String> = self.hit_seats().into_iter().map(|seat| at.title(seat)).collect();
        format!("the hit on {}", listed(&names, 3))
    }

    /// What applying it will do, such as "8 to Kessa: 14 → 6".
    pub fn in_words(&self, at: Combatants) -> String {
        match &self.roll {
            AttackRoll::Woin(attack) => attack.in_words(at),
            AttackRoll::Lucky(attack) => attack.in_words(at),
        }
    }

    pub(super) fn forget(&mut self, has_gone: &dyn Fn(RowId) -> bool) {
        match &mut self.roll {
            AttackRoll::Woin(attack) => attack.forget(has_gone),
            AttackRoll::Lucky(attack) => attack.forget(has_gone),
        }
    }
}
