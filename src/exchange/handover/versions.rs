//! The versions of one character that this device has sent and received.

use rand::{Rng, RngExt};
use serde_json::{Value, json};

use super::ancestry::Ancestry;
use super::patch::{patch_between, patched};
use super::travelling::travelling;
use crate::basics::RecordId;
use crate::exchange::packing::{FOR_CHANGES, pack, unpack};
use crate::storage::{FORMAT, Library, Record};

/// Past either, the oldest go. A merge that would have needed one of them asks more, and is never wrong.
const MOST_VERSIONS: usize = 40;
const MOST_BYTES: usize = 200_000;

/// A line's numbers are even. The odd one after a version stands for a backup that was made before the next.
const STEP: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub ancestry: Ancestry,
    pub sheet: Value,
    origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
enum Origin {
    Received,
    /// While the record's `update` was this. Undoing an Update puts that back, and with it which version the sheet follows.
    /// The line is blank if the version came in a backup, since the device that made it may still be numbering.
    Own {
        update: u32,
        line: String,
    },
    /// Any other of a backup's own versions. The sheet cannot follow it again, but a merge may start from it.
    Earlier,
}

/// The version that a link, a file or a hand-back says that it holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sent {
    /// Blank if it does not say, as those of earlier releases do not.
    pub version: Ancestry,
    pub sheet: Value,
    /// Present for a hand-back: the version that it holds the changes to.
    pub handed_back_since: Option<Ancestry>,
}

impl Sent {
    pub(crate) fn with(record: &Record, version: &Value) -> Self {
        match Ancestry::read(version) {
            version if version.is_empty() || !record.is_a_character() => Self::default(),
            version => Self { version, sheet: travelling(&record.body), handed_back_since: None },
        }
    }

    /// Blank for a file that has been edited by hand, and so is not the version that it says.
    pub(super) fn version_among(&self, versions: &Versions) -> Ancestry {
        let is_edited = versions.named(&self.version).is_some_and(|known| known.sheet != self.sheet);
        if is_edited { Ancestry::default() } else { self.version.clone() }
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Versions {
    pub all: Vec<Version>,
    /// What the last hand-back was made from, and so what the next will be until the table has a newer one.
    handed_back_since: Ancestry,
}

impl Versions {
    /// `None` if what is stored cannot be read. It is then left as it is.
    pub fn of(library: &Library, id: RecordId) -> Option<Self> {
        library.versions.get(id).map_or_else(|| Some(Self::default()), |text| Self::read(&text))
    }

    fn read(text: &str) -> Option<Self> {
        let stored = unpack(text).ok().filter(|it| it["format"] == FORMAT)?;
        let mut all: Vec<Version> = Vec::new();
        for entry in stored["versions"].as_array().filter(|entries| entries.len() <= MOST_VERSIONS)? {
            let origin = match entry["update"].as_u64() {
                Some(update) => Origin::Own { update: update as u32, line: entry["line"].as_str()?.into() },
                None if entry["received"] == true => Origin::Received,
                None => Origin::Earlier,
            };
            let sheet = patched(all.last().map_or(&Value::Null, |last| &last.sheet), &entry["changes"])?;
            all.push(Version { ancestry: Ancestry::read(&entry["version"]), sheet, origin });
        }
        Some(Self { all, handed_back_since: Ancestry::read(&stored["since"]) })
    }

    /// Each version is written as its changes to the one before.
    fn to_text(&self) -> String {
        let mut before = &Value::Null;
        let entries = self.all.iter().map(|Version { ancestry, sheet, origin }| {
            let changes = patch_between(std::mem::replace(&mut before, sheet), sheet);
            let mut entry = json!({ "version": ancestry.to_json(), "changes": changes });
            match origin {
                Origin::Own { update, line } => {
                    (entry["update"], entry["line"]) = ((*update).into(), line.as_str().into())
                }
                Origin::Received => entry["received"] = true.into(),
                Origin::Earlier => {}
            }
            entry
        });
        let entries: Vec<Value> = entries.collect();
        json!({ "format": FORMAT, "versions": entries, "since": self.handed_back_since.to_json() }).to_string()
    }

    /// Says whether there was room.
    pub fn save(mut self, library: &Library, record: &Record) -> bool {
        let needed =
            [self.followed_by(record), self.known_to_have_arrived(record)].map(|it| it.map(|it| it.ancestry.clone()));
        let is_spare =
            |it: &Version, since: &Ancestry| it.ancestry != *since && !needed.contains(&Some(it.ancestry.clone()));
        while self.all.len() > MOST_VERSIONS || self.to_text().len() > MOST_BYTES {
            let Some(oldest) = self.all.iter().position(|it| is_spare(it, &self.handed_back_since)) else { break };
            self.all.remove(oldest);
        }
        pack(FOR_CHANGES, &self.to_text()).is_ok_and(|text| library.versions.set(record.id, &text).is_ok())
    }

    pub fn named(&self, ancestry: &Ancestry) -> Option<&Version> {
        self.all.iter().rfind(|it| it.ancestry == *ancestry)
    }

    /// The version that the sheet has been edited from.
    fn followed_by(&self, record: &Record) -> Option<&Version> {
        self.all.iter().rfind(|it| matches!(it.origin, Origin::Own { update, .. } if update == record.update))
    }

    /// All that has gone into the sheet, but for its latest edits.
    pub fn ancestry_of(&self, record: &Record) -> Ancestry {
        self.followed_by(record).map(|it| it.ancestry.clone()).unwrap_or_default()
    }

    /// The last that came from the other side, who therefore have it.
    pub fn known_to_have_arrived(&self, record: &Record) -> Option<&Version> {
        let here = self.ancestry_of(record);
        self.all.iter().rfind(|it| it.origin == Origin::Received && here.includes(&it.ancestry))
    }

    /// The line to go on with. After an Undo or a backup the next number may be taken, and a new line starts.
    fn line_after(&self, record: &Record, rng: &mut dyn Rng) -> String {
        let is_its_end = |line: &str, at: u32| self.all.iter().all(|it| it.ancestry.along(line) <= at);
        match self.followed_by(record) {
            Some(Version { origin: Origin::Own { line, .. }, ancestry, .. })
                if !line.is_empty() && is_its_end(line, ancestry.along(line)) =>
            {
                line.clone()
            }
            _ => format!("{:06x}", rng.random_range(0..0x100_0000)),
        }
    }

    /// Makes a version of the sheet, unless it is one already.
    pub fn note(&mut self, record: &Record, sheet: Value, rng: &mut dyn Rng) -> Ancestry {
        if self.followed_by(record).is_none_or(|it| it.sheet != sheet) {
            let line = self.line_after(record, rng);
            let ancestry = self.ancestry_of(record).advanced(&line, STEP);
            self.all.push(Version { ancestry, sheet, origin: Origin::Own { update: record.update, line } });
        }
        self.ancestry_of(record)
    }
}

/// Keeps the character as it is about to be sent, and names that version. Blank if it is no character, or could not be kept.
pub fn version_to_send(library: &mut Library, id: RecordId) -> Ancestry {
    library.refresh();
    let record = library.shelf().get(id).filter(|it| it.is_a_character()).cloned();
    record.and_then(|record| keep_to_send(library, &record, travelling(&record.body))).unwrap_or_default()
}

pub fn keep_to_send(library: &mut Library, record: &Record, sheet: Value) -> Option<Ancestry> {
    // What is not stored may be gone at the next visit, and would then seem to have been taken back.
    let mut versions = Versions::of(library, record.id).filter(|_| !library.unsaved().contains(&record.id))?;
    let before = versions.all.len();
    let ancestry = versions.note(record, sheet, library.rng());
    (versions.all.len() == before || versions.save(library, record)).then_some(ancestry)
}

/// Once a version has been taken in. `before` is the record as it was, if there was one.
pub fn note_received(library: &mut Library, before: Option<&Record>, id: RecordId, theirs: &Sent) {
    let Some((after, mut versions)) = library.shelf().get(id).cloned().zip(Versions::of(library, id)) else { return };
    let is_news = !before.is_some_and(|it| versions.ancestry_of(it).includes(&theirs.version));
    if !is_news && before.is_some_and(|it| it.update == after.update) {
        return;
    }
    let mine = before.map(|it| versions.note(it, travelling(&it.body), library.rng())).unwrap_or_default();
    let line = versions.line_after(before.unwrap_or(&after), library.rng());
    if is_news {
        versions.all.push(Version {
            ancestry: theirs.version.clone(),
            sheet: theirs.sheet.clone(),
            origin: Origin::Received,
        });
    }
    if let Some(since) = &theirs.handed_back_since {
        versions.handed_back_since = since.clone();
    }
    let ancestry = mine.joined_with(&theirs.version).advanced(&line, STEP);
    versions.all.push(Version {
        ancestry,
        sheet: travelling(&after.body),
        origin: Origin::Own { update: after.update, line },
    });
    versions.save(library, &after);
}

/// Takes in the versions that came in a backup. `backed_up` is the record as the backup has it.
pub fn restore_versions(library: &Library, backed_up: &Record, text: &str) {
    let Some((restored, mut versions)) = Versions::read(text).zip(Versions::of(library, backed_up.id)) else { return };
    let Some((record, followed)) = library.shelf().get(backed_up.id).zip(restored.followed_by(backed_up)) else {
        return;
    };
    let mut followed = followed.clone();
    if let Origin::Own { line, .. } = &followed.origin
        && !line.is_empty()
        && followed.sheet != travelling(&record.body)
    {
        (followed.ancestry, followed.sheet) = (followed.ancestry.clone().advanced(line, 1), travelling(&record.body));
    }
    let as_earlier =
        |it: Version| if it.origin == Origin::Received { it } else { Version { origin: Origin::Earlier, ..it } };
    versions.all.extend(restored.all.into_iter().map(as_earlier));
    versions.all.push(Version { origin: Origin::Own { update: record.update, line: String::new() }, ..followed });
    versions.handed_back_since = restored.handed_back_since;
    versions.save(library, record);
}
