//! The keys that tell a pack's entries apart, within the pack and among all packs.

use std::collections::HashMap;

use litemap::LiteMap;

use super::{Pack, PrerequisiteKind, Subject, Topic};
use crate::basics::{Choice, RecordId, or_else};

/// What the keys of a group's pack start with on a sheet.
pub(super) fn prefix_of(pack: RecordId) -> String {
    format!("{pack}:")
}

fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

/// The key, with a number after it if it has been taken.
fn take_key(taken: &mut LiteMap<String, ()>, wanted: &str) -> String {
    let numbered = (2..).map(|number| format!("{wanted} {number}"));
    std::iter::once(wanted.to_owned())
        .chain(numbered)
        .find(|key| taken.insert(folded(key), ()).is_none())
        .unwrap_or_default()
}

/// From the keys and names of one list, as a reference may spell them, to the keys. A key outranks a name.
fn spellings(written: &[(&String, &String)], keys: Vec<&String>) -> HashMap<String, String> {
    let names = written.iter().map(|(_, name)| name).zip(&keys);
    let written_keys = written.iter().map(|(key, _)| key).zip(&keys).rev();
    names.chain(written_keys).map(|(spelling, &key)| (folded(spelling), key.clone())).collect()
}

impl Pack {
    /// The position in its list, the key and the name of every entry.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        let steps = self.steps.iter().map(|it| (&it.key, &it.name)).enumerate();
        let exploits = self.exploits.iter().map(|it| (&it.key, &it.name)).enumerate();
        let items = self.items.iter().map(|it| (&it.key, &it.name)).enumerate();
        let creatures = self.creatures.iter().map(|it| (&it.key, &it.sheet.name)).enumerate();
        steps.chain(exploits).chain(items).chain(creatures).map(|(at, (key, name))| (at, key.as_str(), name.as_str()))
    }

    fn keys_mut(&mut self) -> impl Iterator<Item = (Subject, &mut String, &String)> {
        let steps = self.steps.iter_mut().map(|it| (Subject::of_step(it.kind), &mut it.key, &it.name));
        let exploits = self.exploits.iter_mut().map(|it| (Subject::Exploit, &mut it.key, &it.name));
        let items = self.items.iter_mut().map(|it| (Subject::of_item(it.kind), &mut it.key, &it.name));
        let creatures = self.creatures.iter_mut().map(|it| (Subject::Creature, &mut it.key, &it.sheet.name));
        steps.chain(exploits).chain(items).chain(creatures)
    }

    /// An entry that was written with no key gets its name or, where others share that, its kind and its name.
    /// It can then be renamed, and is still the same entry.
    pub(super) fn fill_in_keys(&mut self) {
        if self.keys().all(|(_, key, _)| !key.trim().is_empty()) {
            return;
        }
        let mut claims: LiteMap<String, i32> = LiteMap::new();
        for (_, key, name) in self.keys() {
            *claims.entry(folded(or_else(key, name))).or_default() += 1;
        }

        let mut taken = LiteMap::new();
        self.keys().for_each(|(_, key, _)| _ = taken.insert(folded(key), ()));
        for (subject, key, name) in self.keys_mut().filter(|(_, key, _)| key.trim().is_empty()) {
            let is_shared = claims.get(&folded(name)) != Some(&1) || name.trim().is_empty();
            let wanted = if is_shared { format!("{}:{}", subject.key(), name.trim()) } else { name.trim().into() };
            *key = take_key(&mut taken, &wanted);
        }
    }

    /// With no two keys the same, the prefix on each, and every reference to its own entries as such a key.
    pub(super) fn with_prefix(&self, prefix: &str) -> Self {
        let mut pack = self.clone();
        pack.fill_in_keys();
        let mut taken = LiteMap::new();
        for (_, key, _) in pack.keys_mut() {
            *key = format!("{prefix}{}", take_key(&mut taken, key.trim()));
        }

        let steps: Vec<_> = self.steps.iter().map(|it| (&it.key, &it.name)).collect();
        let steps = spellings(&steps, pack.steps.iter().map(|it| &it.key).collect());
        let exploits: Vec<_> = self.exploits.iter().map(|it| (&it.key, &it.name)).collect();
        let exploits = spellings(&exploits, pack.exploits.iter().map(|it| &it.key).collect());
        let items: Vec<_> = self.items.iter().map(|it| (&it.key, &it.name)).collect();
        let items = spellings(&items, pack.items.iter().map(|it| &it.key).collect());
        let refer = |reference: &mut String, among: &HashMap<String, String>| {
            if let Some(key) = among.get(&folded(reference)) {
                reference.clone_from(key);
            }
        };

        let step_needs = pack.steps.iter_mut().flat_map(|it| &mut it.needs);
        for need in step_needs.chain(pack.exploits.iter_mut().flat_map(|it| &mut it.needs)) {
            match need.kind {
                PrerequisiteKind::Exploit => refer(&mut need.name, &exploits),
                PrerequisiteKind::Step => refer(&mut need.name, &steps),
                _ => {}
            }
        }
        for step in &mut pack.steps {
            step.exploits.iter_mut().for_each(|offered| refer(offered, &exploits));
            step.skills.iter_mut().for_each(|skill| *skill = folded(skill));
        }
        for ask in pack.exploits.iter_mut().flat_map(|it| &mut it.asks) {
            match ask.topic {
                Topic::Exploits => ask.among.iter_mut().for_each(|given| refer(given, &exploits)),
                Topic::Items => ask.among.iter_mut().for_each(|given| refer(given, &items)),
                Topic::Skills | Topic::Secrets => {}
            }
        }
        pack.items.iter_mut().flat_map(|it| &mut it.contains).for_each(|part| refer(part, &items));
        for concept in &mut pack.concepts {
            concept.key = format!("{prefix}{}", or_else(&concept.key, &concept.name));
            concept.steps_mut().for_each(|step| refer(step, &steps));
            concept.exploits.iter_mut().for_each(|exploit| refer(exploit, &exploits));
            concept.items_mut().for_each(|item| refer(item, &items));
            concept.skills.iter_mut().for_each(|skill| *skill = folded(skill));
        }
        pack
    }

    /// Sheets, packs and links of format 2 hold only the start of a pack's id, and then a key or a name. No migration
    /// can finish the id, since the pack may be on another device. Each of those, with the keys that it can mean.
    pub(super) fn short_keys(&self, id: RecordId, prefixed: &Self) -> HashMap<String, Vec<String>> {
        let start = format!("{:.8}", id.to_string());
        let entries: Vec<_> = self.keys().zip(prefixed.keys()).collect();
        let by_key = entries.iter().rev().map(|((_, key, _), (_, present, _))| (key, present));
        let by_name = entries.iter().rev().map(|((_, _, name), (_, present, _))| (name, present));

        let mut meanings: HashMap<String, Vec<String>> = HashMap::new();
        for (written, &present) in by_key.chain(by_name) {
            meanings.entry(format!("{start}:{}", written.trim())).or_default().push(present.into());
        }
        meanings
    }
}
