use crate::basics::{RecordId, listed};
use crate::storage::Record;

/// What storing an import did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Receipt {
    /// As they now are on the shelf.
    pub stored: Vec<Record>,
    /// The names of those of them that were merged.
    pub updated: Vec<String>,
    /// The characters that came, each under the id that it has here, whether or not anything was new.
    pub characters: Vec<RecordId>,
    /// The names of those where the player's own version stands.
    pub kept_mine: Vec<String>,
    /// The names of those that are still in the preview.
    pub left_out: Vec<String>,
    /// Settings or rolls came in from a backup.
    pub restored_extras: bool,
    /// The name of one whose encounters went to the open table.
    pub adventure: Option<String>,
}

impl Receipt {
    /// For the player.
    pub fn in_words(&self) -> String {
        let mut sentences = match self.stored.as_slice() {
            _ if self.adventure.is_some() => {
                Vec::from_iter(self.adventure.iter().map(|name| format!("{name} is on the Table, under Encounters.")))
            }
            _ if !self.updated.is_empty() => vec![format!("Updated: {}.", listed(&self.updated, 3))],
            [] => Vec::new(),
            [only] => vec![format!("{} is imported.", only.name())],
            all => vec![format!("{} records are imported.", all.len())],
        };
        if !self.kept_mine.is_empty() {
            sentences.push(format!("Kept yours: {}.", listed(&self.kept_mine, 3)));
        }
        if !self.left_out.is_empty() {
            let names = listed(&self.left_out, 10);
            sentences.push(format!("Left out for lack of room: {names}. Keep the file, which still has everything."));
        }
        match sentences.as_slice() {
            [] if self.restored_extras => "The settings and the Dice page's log are restored.".into(),
            [] => "Nothing new: it was all here already.".into(),
            _ => sentences.join(" "),
        }
    }
}
