//! Two tabs on one store, at random.

use std::collections::BTreeSet;

use pipsheet::basics::RecordId;
use pipsheet::sheet::{LOG_LENGTH, LogEntry};
use pipsheet::storage::{Body, HISTORY_LENGTH, Library};
use pipsheet::woin::{self, Attribute, Character, Gear};
use proptest::prelude::*;

use crate::support::*;

/// No two of these touch one field, though some share a row, a list or a map.
const EDITS: [fn(&mut Character, i32); 12] = [
    |it, n| it.name = format!("name {n}"),
    |it, n| it.notes = format!("notes {n}"),
    |it, n| it.set_score(Attribute::Str, n),
    |it, n| it.set_score(Attribute::Agi, n),
    |it, n| it.state.wounds = n.into(),
    |it, n| _ = it.inflict(&format!("condition {n}")),
    |it, n| it.armor.soak = n.into(),
    |it, n| it.weapons[0].name = format!("weapon {n}"),
    |it, n| it.weapons[0].damage_dice = n.into(),
    |it, _| _ = it.gear.pop(),
    |it, n| it.gear.insert(0, Gear::named(&format!("gear {n}"))),
    |it, _| it.life_path.reverse(),
];

fn without_ids(character: Character) -> serde_json::Value {
    let mut json = Body::Woin(character.into()).to_json();
    pipsheet::basics::without_row_ids(&mut json);
    json
}

#[derive(Clone, Debug)]
enum Step {
    Type(usize),
    AddRow,
    RenameRow(usize),
    RemoveRow(usize),
    Hurt,
    Roll,
    ChangePortrait,
    NextDay,
    HearOfChanges,
    /// Both tabs hear of every write, as two that are awake do.
    BothListen,
    /// Leaves this much room.
    Fill(usize),
    FreeRoom,
    FailOneWrite(usize),
    CloseAndReopen,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => (0..2_usize).prop_map(Step::Type),
        2 => Just(Step::AddRow),
        2 => (0..9_usize).prop_map(Step::RenameRow),
        1 => (0..9_usize).prop_map(Step::RemoveRow),
        2 => Just(Step::Hurt),
        3 => Just(Step::HearOfChanges),
        3 => Just(Step::Roll),
        2 => Just(Step::ChangePortrait),
        1 => Just(Step::NextDay),
        3 => Just(Step::BothListen),
        3 => prop::sample::select(&[0, 0, 150, 600]).prop_map(Step::Fill),
        2 => Just(Step::FreeRoom),
        2 => (0..3_usize).prop_map(Step::FailOneWrite),
        1 => Just(Step::CloseAndReopen),
    ]
}

/// A tab, and what its player believes.
struct Tab {
    library: Library,
    /// Typed since the page last said "Saved".
    waiting: Vec<String>,
    wounds_waiting: i32,
    is_in_clash: bool,
}

impl Tab {
    fn open(device: &Device) -> Self {
        Self { library: device.tab(), waiting: Vec::new(), wounds_waiting: 0, is_in_clash: false }
    }

    /// Puts in a word that is found nowhere else, and returns the one that the player saw and replaced.
    fn put(&mut self, id: RecordId, word: &str, field: impl Fn(&mut Character) -> Option<&mut String>) -> String {
        let mut replaced = None;
        self.library.edit(id, |it| replaced = field(it).map(|field| std::mem::replace(field, word.into())));
        self.waiting.extend(replaced.is_some().then(|| word.into()));
        replaced.unwrap_or_default()
    }
}

#[derive(Default)]
struct Promised {
    words: BTreeSet<String>,
    given_up: BTreeSet<String>,
    wounds: i32,
    clashes: usize,
}

impl Promised {
    fn note(&mut self, tab: &mut Tab) {
        if !tab.library.take_notices().is_empty() && !tab.is_in_clash {
            (self.clashes, tab.is_in_clash) = (self.clashes + 1, true);
        }
        if tab.library.is_all_saved() {
            self.words.extend(tab.waiting.drain(..));
            self.wounds += std::mem::take(&mut tab.wounds_waiting);
            tab.is_in_clash = false;
        }
    }
}

/// A character whose log and History are nearly at their lengths.
fn with_a_past(device: &Device) -> RecordId {
    let mut library = device.tab();
    let id = library.add_woin(named("Ada"));
    for day in 1..HISTORY_LENGTH {
        device.wait(DAY);
        library.edit(id, |it| it.player = day.to_string());
    }
    (3..LOG_LENGTH).for_each(|_| _ = library.log_roll(id, LogEntry::default()));
    id
}

/// A record's stored log lines, and the keys of its restore points. Both are oldest first.
struct Past {
    log: Vec<String>,
    history: Vec<String>,
}

impl Past {
    fn stored_on(device: &Device, id: RecordId) -> Self {
        let stored = device.dump();
        let is_point = |key: &&String| key.contains(":restore:") && key.contains(&id.to_string());
        Self {
            log: stored[&format!("pipsheet:log:{id}")].lines().map(str::to_owned).collect(),
            history: stored.keys().filter(is_point).cloned().collect(),
        }
    }

    /// Only the oldest may have gone, and only from a list that is at its length.
    fn assert_kept_in(&self, later: &Self) {
        for (old, new, length) in [(&self.log, &later.log, LOG_LENGTH), (&self.history, &later.history, HISTORY_LENGTH)]
        {
            let gone = old.iter().take_while(|it| !new.contains(it)).count();
            assert!(gone == 0 || new.len() == length, "{} became {}", old.len(), new.len());
            assert!(old[gone..].iter().all(|it| new.contains(it)));
        }
    }
}

/// Whether the tabs stop writing, if each write wakes them both.
fn comes_to_rest(device: &Device, tabs: &mut [Tab], promised: &mut Promised) -> bool {
    (0..5).any(|_| {
        let before = device.changes.get();
        for tab in &mut *tabs {
            tab.library.refresh();
            promised.note(tab);
        }
        device.changes.get() == before
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn edits_to_different_fields_both_survive_in_either_order(owners in prop::collection::vec((0..3_usize, 1..30), EDITS.len())) {
        let make = |sheet: &mut Character, tab: usize| {
            EDITS.iter().zip(&owners).filter(|(_, (owner, _))| *owner == tab).for_each(|(edit, (_, n))| edit(sheet, *n));
        };
        let mut expected = woin::example();
        [0, 1].into_iter().for_each(|tab| make(&mut expected, tab));
        for order in [[0, 1], [1, 0]] {
            let device = Device::default();
            let id = device.tab().add_woin(woin::example());
            let mut tabs = [device.tab(), device.tab()];
            order.into_iter().for_each(|tab| tabs[tab].edit(id, |sheet| make(sheet, tab)));
            prop_assert_eq!(device.tab().records().len(), 1);
            prop_assert_eq!(without_ids(device.tab().woin(id)), without_ids(expected.clone()));
        }
    }

    #[test]
    fn tabs_come_to_rest_keep_all_that_was_saved_and_make_one_copy_for_a_clash(steps in prop::collection::vec((0..2_usize, any_step()), 1..60)) {
        let device = Device::default();
        let id = with_a_past(&device);
        let (mut tabs, mut promised) = ([Tab::open(&device), Tab::open(&device)], Promised::default());
        for (number, (whose, step)) in steps.into_iter().enumerate() {
            // Each is longer than the last, so that none fits into a full store.
            let past = Past::stored_on(&device, id);
            let (tab, word) = (&mut tabs[whose], format!("<{number}{}>", ".".repeat(number)));
            let replaced = match step {
                Step::Type(field) => tab.put(id, &word, |it| Some(if field == 0 { &mut it.hook } else { &mut it.notes })),
                Step::RenameRow(row) => tab.put(id, &word, |it| Some(&mut it.gear.get_mut(row % 3)?.name)),
                Step::AddRow => tab.put(id, &word, |it| {
                    it.gear.insert(0, Gear::default());
                    Some(&mut it.gear[0].name)
                }),
                Step::RemoveRow(row) => {
                    let mut removed = String::new();
                    tab.library.edit(id, |it| if row % 3 < it.gear.len() { removed = it.gear.remove(row % 3).name; });
                    removed
                }
                other => {
                    match other {
                        Step::Hurt => (tab.wounds_waiting, _) = (tab.wounds_waiting + 1, tab.library.hurt(id, 1)),
                        Step::HearOfChanges => tab.library.refresh(),
                        Step::Roll => {
                            tab.library.log_roll(id, LogEntry { title: word.clone(), ..LogEntry::default() });
                            tab.waiting.push(word);
                        }
                        Step::ChangePortrait => tab.library.work(|draft| {
                            draft.shelf.get_mut(id).unwrap().portrait = format!("data:image/png;base64,{number}");
                        }),
                        Step::NextDay => device.wait(DAY),
                        Step::BothListen => prop_assert!(comes_to_rest(&device, &mut tabs, &mut promised)),
                        Step::Fill(room) => device.quota.set(Some(device.used() + room)),
                        Step::FreeRoom => device.quota.set(None),
                        Step::FailOneWrite(after) => device.fail_after.set(Some(after)),
                        _ => *tab = Tab::open(&device),
                    }
                    String::new()
                }
            };
            promised.given_up.insert(replaced);
            promised.note(&mut tabs[whose]);
            past.assert_kept_in(&Past::stored_on(&device, id));
        }
        prop_assert!(comes_to_rest(&device, &mut tabs, &mut promised));
        (_, _) = (device.quota.take(), device.fail_after.take());
        for tab in &mut tabs {
            tab.library.refresh();
            prop_assert!(tab.library.is_all_saved());
            promised.note(tab);
        }

        let (at_the_end, everything) = (device.tab(), device.dump().into_values().collect::<String>());
        let lost: Vec<_> = promised.words.difference(&promised.given_up).filter(|word| !everything.contains(*word)).collect();
        prop_assert!(lost.is_empty(), "{:?}", lost);
        prop_assert!(at_the_end.records().len() - 1 <= promised.clashes);
        prop_assert!(promised.clashes > 0 || at_the_end.woin(id).state.wounds.get() >= promised.wounds);
    }
}
