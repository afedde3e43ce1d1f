//! An organisation, whose members can roll with its aspects.

use serde::{Deserialize, Serialize};

use crate::basics::{Int, RecordId, RowId, Rows, rows};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AspectAbility {
    pub id: RowId,
    pub name: String,
    pub value: Int<0, 99>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AspectMonitor {
    pub id: RowId,
    pub name: String,
    pub level: Int<0, 99_999>,
}

/// Something that an organisation can bring to bear, such as troops or ships.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aspect {
    pub id: RowId,
    pub name: String,
    pub abilities: Vec<AspectAbility>,
    pub monitors: Vec<AspectMonitor>,
}

rows!(AspectAbility, AspectMonitor, Aspect);

impl Aspect {
    pub fn new() -> Self {
        let ability = |name: &str| AspectAbility { id: 0, name: name.into(), value: 2.into() };
        let monitor = AspectMonitor { id: 0, name: "Strength".into(), level: 7.into() };
        Self { abilities: ["Reach", "Nerve", "Means"].map(ability).into(), monitors: vec![monitor], ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Organisation {
    pub name: String,
    pub game: RecordId,
    pub aspects: Vec<Aspect>,
    pub notes: String,
}

impl Organisation {
    pub fn new(game: RecordId) -> Self {
        Self { game, aspects: vec![Aspect::new()], ..Self::default() }
    }

    /// The name and number of any aspect's ability or monitor value.
    pub fn value(&self, id: RowId) -> Option<(String, i32)> {
        self.aspects.iter().find_map(|aspect| {
            let ability = aspect.abilities.row(id).map(|it| (&it.name, it.value.get()));
            let (name, value) = ability.or_else(|| aspect.monitors.row(id).map(|it| (&it.name, it.level.get())))?;
            Some((format!("{} {name}", aspect.name).trim().to_owned(), value))
        })
    }
}
