//! Every pack together, with each entry to hand by its key.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Creature, Era, Item, ListedExploit, ListedStep, NeedKind, Pack, Term, TermKind, Topic};
use crate::basics::{RecordId, same_name};

/// The built-in packs and a group's own. It is cheap to copy.
#[derive(Clone, Debug, Default)]
pub struct Content {
    packs: Vec<Arc<Indexed>>,
}

#[derive(Debug)]
struct Indexed {
    pack: Pack,
    /// A group's own has one.
    record: Option<RecordId>,
    /// From a key to its position in whichever list holds it, and from a skill's name to its term.
    positions: HashMap<String, usize>,
    /// For each skill, the eras of the steps and weapons that name it.
    eras: HashMap<String, Vec<Era>>,
}

/// By identity, which is all that change detection needs.
impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        self.packs.len() == other.packs.len() && self.packs.iter().zip(&other.packs).all(|(a, b)| Arc::ptr_eq(a, b))
    }
}

/// Declares the way to list one kind of entry, and to find one by its key.
macro_rules! entries {
    ($all:ident, $one:ident, $entry:ty) => {
        /// Those of every pack.
        pub fn $all(&self) -> impl Iterator<Item = &$entry> {
            self.packs.iter().flat_map(|it| &it.pack.$all)
        }

        /// The one with this key.
        pub fn $one(&self, key: &str) -> Option<&$entry> {
            self.packs.iter().find_map(|it| it.pack.$all.get(*it.positions.get(key)?).filter(|entry| entry.key == key))
        }
    };
}

impl Content {
    entries!(steps, step, ListedStep);
    entries!(exploits, exploit, ListedExploit);
    entries!(items, item, Item);
    entries!(creatures, creature, Creature);

    /// With one more built-in pack.
    pub fn with(self, pack: Pack) -> Self {
        self.with_indexed(pack, None)
    }

    /// With a group's own pack. Its keys gain a prefix, so that they clash with no other pack's, not even a copy's.
    pub fn with_own(self, id: RecordId, pack: &Pack) -> Self {
        self.with_indexed(pack.with_prefix(&prefix_of(id)), Some(id))
    }

    fn with_indexed(mut self, pack: Pack, record: Option<RecordId>) -> Self {
        let skills = pack.terms.iter().enumerate().filter(|(_, term)| term.kind == TermKind::Skill);
        let mut positions: HashMap<_, _> = skills.map(|(at, term)| (term.name.trim().to_lowercase(), at)).collect();
        positions.extend(pack.keys().map(|(at, key, _)| (key.to_owned(), at)));
        let mut eras: HashMap<String, Vec<Era>> = HashMap::new();
        let taught = pack.steps.iter().flat_map(|step| step.skills.iter().map(|skill| (skill, step.era)));
        for (skill, era) in taught.chain(pack.items.iter().map(|item| (&item.skill, item.era))) {
            let known = eras.entry(skill.clone()).or_default();
            known.extend((!known.contains(&era)).then_some(era));
        }
        self.packs.push(Arc::new(Indexed { pack, record, positions, eras }));
        self
    }

    /// Each pack, with its record if it is a group's own.
    pub fn packs(&self) -> impl Iterator<Item = (&Pack, Option<RecordId>)> {
        self.packs.iter().map(|it| (&it.pack, it.record))
    }

    /// The name of the group's pack that has this entry. Blank for a built-in one.
    pub(crate) fn own_pack_of(&self, key: &str) -> &str {
        let has_it = |it: &&Arc<Indexed>| it.record.is_some() && it.positions.contains_key(key);
        self.packs.iter().find(has_it).map_or("", |it| it.pack.title())
    }

    /// The skills, the secrets or the weapon traits.
    pub fn terms(&self, kind: TermKind) -> impl Iterator<Item = &Term> {
        self.packs.iter().flat_map(|it| &it.pack.terms).filter(move |term| term.kind == kind)
    }

    pub(crate) fn skill(&self, name: &str) -> Option<&Term> {
        let name = name.trim().to_lowercase();
        let is_it = |term: &&Term| term.kind == TermKind::Skill && same_name(&term.name, &name);
        self.packs.iter().find_map(|it| it.pack.terms.get(*it.positions.get(&name)?).filter(is_it))
    }

    /// Whether a career or a weapon of the setting names this skill.
    pub(crate) fn is_usual_in(&self, setting: Era, skill: &str) -> bool {
        self.packs.iter().filter_map(|it| it.eras.get(skill)).flatten().any(|era| era.suits(setting))
    }

    /// Whether a skill is in a category such as `[combat]`.
    pub(crate) fn is_in(&self, skill: &str, category: &str) -> bool {
        self.skill(skill).is_some_and(|term| term.is_in(category))
    }

    /// The names that `stealth`, `[combat]` or `any` stands for.
    pub(crate) fn spell_out<'a>(&'a self, kind: TermKind, choice: &'a str) -> Vec<&'a str> {
        let is_any = same_name(choice, "any");
        if !is_any && !choice.starts_with('[') {
            return vec![choice.trim()];
        }
        self.terms(kind).filter(|term| is_any || term.is_in(choice)).map(|term| term.name.as_str()).collect()
    }

    /// What the step or exploit with this key is called. Anything else is taken to be a name already.
    pub(crate) fn name_of<'a>(&'a self, key: &'a str) -> &'a str {
        self.exploit(key).map(ListedExploit::title).or(self.step(key).map(ListedStep::title)).unwrap_or(key)
    }
}

impl Term {
    pub(super) fn is_in(&self, category: &str) -> bool {
        let category = category.trim_matches(['[', ']']);
        self.categories.iter().any(|known| known.eq_ignore_ascii_case(category))
    }
}

pub(super) fn prefix_of(pack: RecordId) -> String {
    format!("{:.8}:", pack.to_string())
}

impl Pack {
    /// The position, key and name of every entry that has a key.
    pub(super) fn keys(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        let steps = self.steps.iter().map(|it| (&it.key, &it.name)).enumerate();
        let exploits = self.exploits.iter().map(|it| (&it.key, &it.name)).enumerate();
        let items = self.items.iter().map(|it| (&it.key, &it.name)).enumerate();
        let creatures = self.creatures.iter().map(|it| (&it.key, &it.sheet.name)).enumerate();
        steps.chain(exploits).chain(items).chain(creatures).map(|(at, (key, name))| (at, key.as_str(), name.as_str()))
    }

    /// An entry with no key goes by its name, and a reference to an entry of this pack may use either.
    pub(super) fn with_prefix(&self, prefix: &str) -> Self {
        let prefixed = |key: &str, name: &str| format!("{prefix}{}", crate::basics::or_else(key, name));
        let mut own: HashMap<String, String> = HashMap::new();
        for (_, key, name) in self.keys().take(self.steps.len() + self.exploits.len()) {
            own.extend([name, key].map(|alias| (alias.trim().to_lowercase(), prefixed(key, name))));
        }
        let refer =
            |key: &mut String| own.get(&key.trim().to_lowercase()).into_iter().for_each(|to| key.clone_from(to));

        let mut pack = self.clone();
        let step_needs = pack.steps.iter_mut().flat_map(|it| &mut it.needs);
        let needs = step_needs.chain(pack.exploits.iter_mut().flat_map(|it| &mut it.needs));
        needs.filter(|it| matches!(it.kind, NeedKind::Exploit | NeedKind::Step)).for_each(|it| refer(&mut it.name));
        for step in &mut pack.steps {
            step.key = prefixed(&step.key, &step.name);
            step.exploits.iter_mut().for_each(refer);
            step.skills.iter_mut().for_each(|skill| *skill = skill.trim().to_lowercase());
        }
        for exploit in &mut pack.exploits {
            exploit.key = prefixed(&exploit.key, &exploit.name);
            exploit
                .asks
                .iter_mut()
                .filter(|it| it.topic == Topic::Exploits)
                .flat_map(|it| &mut it.among)
                .for_each(refer);
        }
        pack.items.iter_mut().for_each(|it| it.key = prefixed(&it.key, &it.name));
        pack.creatures.iter_mut().for_each(|it| it.key = prefixed(&it.key, &it.sheet.name));
        pack
    }
}
