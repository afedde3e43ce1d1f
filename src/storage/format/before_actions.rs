//! The sheets from before actions, in whichever kind of record.

use super::envelope::number_rows;
use super::record::{Body, Record};
use crate::storage::migrations::NewActions;

impl Record {
    /// Whether any sheet in it is still to gain its actions.
    pub fn is_from_before_actions(&self) -> bool {
        match &self.body {
            Body::Woin(sheet) => sheet.from_before_actions,
            Body::Pack(pack) => pack.creatures.iter().any(|it| it.sheet.from_before_actions),
            Body::Table(table) => table.woin_foes().any(|it| it.from_before_actions),
            _ => false,
        }
    }

    /// The same in every tab, and with the same date. `None` if it has had them, or if they would take it past a limit.
    pub fn with_actions(&self, new: &NewActions) -> Option<Self> {
        let mut record = self.is_from_before_actions().then(|| self.clone())?;
        match &mut record.body {
            Body::Woin(sheet) => new.give_to(sheet),
            Body::Pack(pack) => pack.creatures.iter_mut().for_each(|it| new.give_to(&mut it.sheet)),
            Body::Table(table) => table.revise_woin_foes(&|sheet| new.give_to(sheet)),
            _ => {}
        }
        let mut content = record.content();
        number_rows(&mut content["data"]);
        Self::from_content(self.id, self.modified, &content).ok()
    }
}
