use serde_json::Value;

/// The envelope of another record by its id, from the same store or file, in whichever format it is in.
/// An old table leaned on its characters, and an old ledger on its game, for things that new ones hold themselves.
pub type OtherRecords<'a> = &'a dyn Fn(&str) -> Option<Value>;
