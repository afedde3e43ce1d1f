//! Which records are in a backup, and the reminder to make another.

use super::Library;
use super::settings::Setting;
use crate::basics::{Millis, RecordId};
use crate::storage::format::Record;

const DAY: Millis = 24 * 60 * 60 * 1000;

/// The setting that has the time of the last backup, and then a mark for each version that is in one. Dates alone would
/// miss a record that was last edited before the backup, and imported after it.
const BACKED_UP: &str = "backed-up";

/// Names one version of a record: the end of its id, and its date.
fn version_mark(record: &Record) -> String {
    format!("{}{:x}", &record.id.to_string()[30..], record.modified)
}

/// When a backup was last made on this device.
pub fn last_made(library: &Library) -> Option<Millis> {
    library.settings.get(Setting::LastBackup).parse().ok()
}

/// The records whose present versions are in no backup.
pub fn missing(library: &Library) -> Vec<&Record> {
    let (since, list) = (last_made(library).unwrap_or(0), library.settings.get_at(BACKED_UP));
    // Release 1 kept no list, and a full device may have none.
    let is_listed = list.starts_with(&format!("{since} "));
    let is_missing =
        |record: &&Record| if is_listed { !list.contains(&version_mark(record)) } else { record.modified > since };
    library.shelf.all().map(|record| &**record).filter(is_missing).collect()
}

fn list_all_but(library: &mut Library, missing: &[RecordId]) {
    let backed_up = library.shelf.all().filter(|record| !missing.contains(&record.id));
    let marks: Vec<String> = backed_up.map(|record| version_mark(record)).collect();
    library.settings.set_at(BACKED_UP, &format!("{} {}", last_made(library).unwrap_or(0), marks.join(" ")));
}

pub fn note_made(library: &mut Library) {
    library.flush();
    library.settings.set(Setting::LastBackup, &library.now().to_string());
    list_all_but(library, &[]);
    put_off_reminder(library);
}

/// These records are as a backup that has just been read has them.
pub(crate) fn note_restored(library: &mut Library, restored: &[RecordId]) {
    let still_missing: Vec<_> = missing(library).iter().map(|it| it.id).filter(|id| !restored.contains(id)).collect();
    list_all_but(library, &still_missing);
}

pub fn put_off_reminder(library: &mut Library) {
    library.settings.set(Setting::RemindFrom, &(library.now() + 7 * DAY).to_string());
}

/// `None` while there is nothing to back up.
fn remind_from(library: &Library) -> Option<Millis> {
    let first_change = missing(library).iter().map(|record| record.modified).min()?;
    Some(library.settings.get(Setting::RemindFrom).parse().unwrap_or(first_change + DAY))
}

/// From the day after the first change, and then at most once a week.
pub fn is_due(library: &Library) -> bool {
    remind_from(library).is_some_and(|time| library.now() >= time)
}

/// Notes the day of the first change, which later edits would hide.
pub fn schedule_reminder(library: &mut Library) {
    if let Some(time) = remind_from(library).filter(|_| library.settings.get(Setting::RemindFrom).is_empty()) {
        library.settings.set(Setting::RemindFrom, &time.to_string());
    }
}
