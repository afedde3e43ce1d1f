//! Traps and hazards: actions with no owner.

use serde::{Deserialize, Serialize};

use crate::basics::{RowId, or_else, rows};
use crate::woin::{Action, ActionShape, Character, Exploit, Kind, Targets};

/// What a new trap attacks with.
const USUAL_POOL: i32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hazard {
    pub id: RowId,
    pub name: String,
    pub actions: Vec<Action>,
}

rows!(Hazard);

impl Hazard {
    /// An attack on whoever is caught, to be changed.
    pub fn trap() -> Self {
        let (pool, targets) = (Some(USUAL_POOL.into()), Some(Targets::Several));
        let mut action = Action { pool, targets, ..ActionShape::Attack.action() };
        action.outcomes.iter_mut().for_each(|it| it.of = "piercing".into());
        Self { actions: vec![action], ..Self::default() }
    }

    pub fn title(&self) -> &str {
        or_else(&self.name, "A trap")
    }

    /// A sheet that has only its actions, for the resolver. Each is for all who are caught.
    pub fn as_sheet(&self) -> Character {
        let for_all = |it: &Action| Action { targets: Some(Targets::Several), ..it.clone() };
        let (name, actions) = (self.title().to_owned(), self.actions.iter().map(for_all).collect());
        let exploit = Exploit { id: 1, name: name.clone(), actions, ..Exploit::default() };
        Character { name, kind: Kind::Npc, exploits: vec![exploit], ..Character::new() }
    }
}
