use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use pipsheet::basics::{RecordId, Refusal};
use pipsheet::dice::{Chance, Generator};
use pipsheet::exchange::{Contents, ImportPreview, Keep, Receipt, export_file, link_data, version_to_send};
use pipsheet::sheet::{LogEntry, roll_on_sheet};
use pipsheet::storage::{Body, Draft, Library, MemoryStore, Moment, Record, Replay, Store, StoreFull};
use pipsheet::table::Sheets;
use pipsheet::woin::{ActionKey, Character, Check};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use serde_json::Value;

pub const DAY: i64 = 86_400_000;

pub fn rng(seed: u64) -> Generator {
    Generator::seed_from_u64(seed)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{path}")).unwrap()
}

pub fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(&fixture(&format!("cases/{name}.json"))).unwrap();
    assert!(!cases.is_empty());
    cases
}

pub fn whole(value: &Value) -> i32 {
    value.as_i64().unwrap() as i32
}

#[track_caller]
pub fn assert_near(chance: Chance, expected: f64) {
    assert!((chance.get() - expected).abs() < 1e-9, "{} is not {expected}", chance.get());
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T, Refusal>, words: &str) {
    let reason = result.unwrap_err().0;
    assert!(reason.contains(words), "“{reason}” does not say “{words}”");
}

/// Every way that these dice can fall.
pub fn every_throw(sides: &[i32]) -> Vec<Vec<i32>> {
    let with_die = |throws: Vec<Vec<i32>>, &sides: &i32| {
        throws.iter().flat_map(|throw| (1..=sides).map(move |face| [&throw[..], &[face]].concat())).collect()
    };
    sides.iter().fold(vec![Vec::new()], with_die)
}

/// As a tap on a sheet does it, with the page's dice.
pub fn use_action(character: &mut Character, action: ActionKey) -> Result<LogEntry, Refusal> {
    let check = Check::of_action(character, action.into());
    roll_on_sheet(character, &check, None, &mut rng(0))
}

pub fn named(name: &str) -> Character {
    Character { name: name.into(), ..Character::new() }
}

/// A browser's storage and clock, which tabs share, and which can be made to fail.
#[derive(Clone, Default)]
pub struct Device {
    pub contents: MemoryStore,
    pub now: Rc<Cell<i64>>,
    /// In characters.
    pub quota: Rc<Cell<Option<usize>>>,
    /// That many writes succeed, and then one fails.
    pub fail_after: Rc<Cell<Option<usize>>>,
    /// How many keys have been listed or read.
    pub reads: Rc<Cell<usize>>,
    /// How many times a key has changed, which is when a browser tells the other tabs.
    pub changes: Rc<Cell<usize>>,
}

impl Device {
    pub fn holding(contents: &BTreeMap<String, String>) -> Self {
        let mut device = Self::default();
        contents.iter().for_each(|(key, value)| device.set(key, value).unwrap());
        device
    }

    pub fn of_fixture(file: &str) -> Self {
        Self::holding(&serde_json::from_str(&fixture(file)).unwrap())
    }

    pub fn tab(&self) -> Library {
        thread_local!(static OPENED: Cell<u64> = const { Cell::new(0) });
        OPENED.set(OPENED.get() + 1);
        let now = self.now.clone();
        let clock = move || {
            now.set(now.get().max(20_000 * DAY) + 1);
            Moment { now: now.get(), day_began: now.get() / DAY * DAY }
        };
        Library::open(Box::new(self.clone()), Box::new(clock), rng(OPENED.get()))
    }

    pub fn wait(&self, millis: i64) {
        self.now.set(self.now.get() + millis);
    }

    pub fn dump(&self) -> BTreeMap<String, String> {
        self.keys().into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }

    pub fn used(&self) -> usize {
        self.dump().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    pub fn fill(&self) {
        self.quota.set(Some(self.used()));
    }
}

impl Store for Device {
    fn keys(&self) -> Vec<String> {
        let keys = self.contents.keys();
        self.reads.set(self.reads.get() + keys.len());
        keys
    }

    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.contents.get(key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreFull> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let too_big = self.quota.get().is_some_and(|quota| self.used() - freed + key.len() + value.len() > quota);
        let fails = self.fail_after.replace(self.fail_after.get().and_then(|left| left.checked_sub(1))) == Some(0);
        if too_big || fails {
            return Err(StoreFull);
        }
        self.changes.set(self.changes.get() + usize::from(self.contents.get(key).as_deref() != Some(value)));
        self.contents.set(key, value)
    }

    fn remove(&mut self, key: &str) {
        self.changes.set(self.changes.get() + usize::from(self.contents.get(key).is_some()));
        self.contents.remove(key);
    }
}

/// Short ways to do to a library what the screens do.
pub trait Actions {
    fn work(&mut self, work: impl FnMut(&mut Draft));
    fn add(&mut self, body: Body) -> RecordId;
    fn add_woin(&mut self, character: Character) -> RecordId;
    fn edit(&mut self, id: RecordId, change: impl FnMut(&mut Character));
    /// As a command, which runs on the newest stored record.
    fn hurt(&mut self, id: RecordId, wounds: i32);
    fn woin(&self, id: RecordId) -> Character;
    fn log(&self, id: RecordId, most: usize) -> Vec<LogEntry>;
    /// The last step of all in words, if it could be undone.
    fn undo(&mut self) -> Option<String>;
    fn redo(&mut self) -> Option<String>;
    fn names(&self) -> Vec<String>;
    fn records(&self) -> Vec<Record>;
    /// As Share makes them.
    fn link(&mut self, id: RecordId) -> String;
    fn file(&mut self, id: RecordId) -> String;
    /// Stores a link or a file, with every default.
    fn receive(&mut self, text: &str) -> Receipt;
    /// With `None`, each item takes the suggested choice.
    fn take(&mut self, contents: &Contents, keep: Option<Keep>) -> Result<(), Refusal>;
}

impl Actions for Library {
    fn work(&mut self, mut work: impl FnMut(&mut Draft)) {
        let mut never_refused = |draft: &mut Draft| {
            work(draft);
            Ok(())
        };
        self.change("edit".into(), &mut never_refused).unwrap();
    }

    fn add(&mut self, body: Body) -> RecordId {
        let mut id = RecordId::default();
        self.work(|draft| id = draft.add(body.clone()));
        id
    }

    fn add_woin(&mut self, character: Character) -> RecordId {
        self.add(Body::Woin(character.into()))
    }

    fn edit(&mut self, id: RecordId, mut change: impl FnMut(&mut Character)) {
        self.work(|draft| change(draft.shelf.woin_mut(id).unwrap()));
    }

    fn hurt(&mut self, id: RecordId, wounds: i32) {
        let mut wound = |draft: &mut Draft| {
            draft.shelf.woin_mut(id).ok_or("That has been deleted.")?.state.wounds.shift(wounds);
            Ok(())
        };
        self.run("take damage".into(), &mut wound).unwrap();
    }

    fn woin(&self, id: RecordId) -> Character {
        self.shelf().woin(id).unwrap().clone()
    }

    fn log(&self, id: RecordId, most: usize) -> Vec<LogEntry> {
        self.logs.latest(id, most)
    }

    fn undo(&mut self) -> Option<String> {
        if let Replay::Done(words) = self.undo_for(None) { Some(words) } else { None }
    }

    fn redo(&mut self) -> Option<String> {
        if let Replay::Done(words) = self.redo_for(None) { Some(words) } else { None }
    }

    fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.shelf().all().filter(|it| !it.trashed).map(|it| it.name().into()).collect();
        names.sort();
        names
    }

    fn records(&self) -> Vec<Record> {
        self.shelf().all().map(|record| Record::clone(record)).collect()
    }

    fn link(&mut self, id: RecordId) -> String {
        let version = version_to_send(self, id);
        format!("#/shared/{}", link_data(self.shelf(), id, &version).unwrap())
    }

    fn file(&mut self, id: RecordId) -> String {
        let version = version_to_send(self, id);
        export_file(self, id, &version)
    }

    fn receive(&mut self, text: &str) -> Receipt {
        ImportPreview::of_text(text, self).unwrap().store(self, false).unwrap()
    }

    fn take(&mut self, contents: &Contents, keep: Option<Keep>) -> Result<(), Refusal> {
        let mut preview = ImportPreview::of(contents.clone(), self);
        preview.offers.iter_mut().for_each(|offer| offer.keep = keep.unwrap_or(offer.keep));
        preview.store(self, false).map(drop)
    }
}
