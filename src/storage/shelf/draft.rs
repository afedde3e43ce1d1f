use super::Shelf;
use crate::basics::RecordId;
use crate::dice::Generator;
use crate::storage::format::{Body, Record};
use crate::table::Rolls;

/// What a change works on.
pub struct Draft<'a> {
    pub shelf: Shelf,
    pub rng: &'a mut Generator,
    pub rolls: Rolls,
}

impl Draft<'_> {
    pub fn add(&mut self, body: Body) -> RecordId {
        let id = RecordId::random(self.rng);
        self.shelf.put(Record::new(id, body));
        id
    }

    pub fn add_copy(&mut self, record: &Record, remark: &str) -> RecordId {
        let id = RecordId::random(self.rng);
        self.shelf.put(Record { trashed: false, ..record.copy_as(id, remark) });
        id
    }
}
