//! One link for a whole party, with only what has changed since each player's own version arrived.

use serde_json::{Value, json};

use super::ancestry::Ancestry;
use super::news::news;
use super::patch::{patch_between, patched};
use super::travelling::travelling;
use super::versions::{Sent, Versions, keep_to_send};
use crate::basics::{RecordId, Refusal, refuse};
use crate::exchange::packing::{DAMAGED, FOR_CHANGES, TOO_NEW, checksum, pack, unpack};
use crate::storage::{Body, FORMAT, Library, NPC_FOLDER, Record, read_envelope};
use crate::table::MOST_SEATS;
use crate::woin::Kind;

/// So many of the last digits of a character's id tell it from the others on a device.
const DIGITS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandBack {
    /// What follows `#/shared/`.
    pub data: String,
    pub party: Vec<HandedBack>,
}

/// What one player is sent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandedBack {
    pub name: String,
    /// `None` if no version has come from its player, so that the whole sheet goes.
    pub news: Option<Vec<String>>,
}

impl HandBack {
    /// For the characters at a table. The game master's own NPCs stay.
    pub fn of(library: &mut Library, seated: &[RecordId]) -> Result<Self, Refusal> {
        library.refresh();
        let records: Vec<_> = seated.iter().filter_map(|&id| library.shelf().in_use(id).cloned()).collect();
        let (parts, party): (Vec<Value>, Vec<HandedBack>) =
            records.iter().filter_map(|it| part_for(library, it)).unzip();
        if parts.is_empty() {
            return refuse("No player's character is at the table. Scan their codes, or add them to the party.");
        }
        Ok(Self { data: pack(FOR_CHANGES, &json!({ "format": FORMAT, "parts": parts }).to_string())?, party })
    }
}

fn part_for(library: &mut Library, record: &Record) -> Option<(Value, HandedBack)> {
    let versions = Versions::of(library, record.id).unwrap_or_default();
    let arrived = versions.known_to_have_arrived(record);
    let is_an_npc =
        record.folder() == NPC_FOLDER || matches!(&record.body, Body::Woin(sheet) if sheet.kind == Kind::Npc);
    if arrived.is_none() && is_an_npc {
        return None;
    }
    let (since, old) = arrived.map(|it| (it.ancestry.clone(), it.sheet.clone())).unwrap_or_default();

    // Whatever the game master has written in Notes stays with them.
    let mut sheet = travelling(&record.body);
    let fields = sheet.as_object_mut()?;
    fields.remove("notes");
    fields.extend(old.get("notes").map(|notes| ("notes".to_owned(), notes.clone())));

    let version = keep_to_send(library, record, sheet.clone()).unwrap_or_default();
    let id = record.id.to_string();
    let part = json!({
        "for": id[id.len() - DIGITS..],
        "since": since.to_json(),
        "version": version.to_json(),
        "changes": patch_between(&old, &sheet),
        "check": check(&sheet),
    });
    let [before, after] = [&old, &sheet].map(|sheet| Body::from_json(record.kind(), sheet).ok());
    let news = before.filter(|_| arrived.is_some()).zip(after).map(|(old, new)| news(&old, &new, library.shelf()));
    Some((part, HandedBack { name: record.name().into(), news }))
}

fn check(sheet: &Value) -> u32 {
    checksum(&sheet.to_string()) % 9973
}

/// One character's part of a hand-back that has been read.
#[derive(Clone, Debug, PartialEq)]
pub struct Part(Value);

pub fn is_a_hand_back(data: &str) -> bool {
    data.starts_with(FOR_CHANGES)
}

pub fn parts_in(data: &str) -> Result<Vec<Part>, Refusal> {
    let hand_back = unpack(data)?;
    match hand_back["parts"].as_array() {
        _ if hand_back["format"].as_u64() > Some(FORMAT) => refuse(TOO_NEW),
        Some(parts) if (1..=MOST_SEATS).contains(&parts.len()) => Ok(parts.iter().cloned().map(Part).collect()),
        _ => refuse(DAMAGED),
    }
}

impl Part {
    /// The character as the table has it. `None` if it is somebody else's.
    pub fn open(&self, library: &Library) -> Option<Result<(Record, Sent), Refusal>> {
        let ending = self.0["for"].as_str().filter(|ending| ending.len() == DIGITS)?;
        let mine = library.shelf().all().find(|it| it.is_a_character() && it.id.to_string().ends_with(ending))?;
        Some(self.applied_to(mine, library))
    }

    fn applied_to(&self, mine: &Record, library: &Library) -> Result<(Record, Sent), Refusal> {
        let (since, versions) = (Ancestry::read(&self.0["since"]), Versions::of(library, mine.id).unwrap_or_default());
        let old = if since.is_empty() { Some(&Value::Null) } else { versions.named(&since).map(|it| &it.sheet) };
        let sheet = old.and_then(|old| patched(old, &self.0["changes"])).filter(|it| self.0["check"] == check(it));
        let sheet = sheet.ok_or_else(|| {
            format!(
                "The table's {} came from another device, or too long ago. Show the game master your code, and then \
                 have them hand back again.",
                mine.name()
            )
        })?;
        let mut envelope = Record::new(mine.id, mine.body.clone()).envelope();
        envelope["data"] = sheet.clone();
        let record = read_envelope(envelope, &|_| None).or(Err(DAMAGED))?.record;
        Ok((record, Sent { version: Ancestry::read(&self.0["version"]), sheet, handed_back_since: Some(since) }))
    }
}
