//! Every pack together, with each entry to hand by its key.

use std::collections::HashMap;
use std::sync::Arc;

use super::keys::prefix_of;
use super::{Concept, Creature, Item, ListedExploit, ListedStep, Pack, Term, TermKind};
use crate::basics::{RecordId, same_name};
use crate::woin::character::{Era, Step};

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
    /// From a key to its position in whichever list holds it.
    positions: HashMap<String, usize>,
    /// From a skill's name to the position of its term.
    skills: HashMap<String, usize>,
    short_keys: HashMap<String, Vec<String>>,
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
            self.keys_meant_by(key).find_map(|key| {
                self.packs
                    .iter()
                    .find_map(|it| it.pack.$all.get(*it.positions.get(key)?).filter(|entry| entry.key == key))
            })
        }
    };
}

impl Content {
    entries!(steps, step, ListedStep);
    entries!(exploits, exploit, ListedExploit);
    entries!(items, item, Item);
    entries!(creatures, creature, Creature);

    pub fn concepts(&self) -> impl Iterator<Item = &Concept> {
        self.packs.iter().flat_map(|it| &it.pack.concepts)
    }

    /// Whether a skill is at home in a setting. One that no pack lists is.
    pub fn belongs_in(&self, setting: Era, skill: &str) -> bool {
        self.skill(skill).is_none_or(|it| it.eras.is_empty() || it.eras.iter().any(|era| era.suits(setting)))
    }

    /// With one more built-in pack.
    pub fn with(self, pack: Pack) -> Self {
        self.with_indexed(pack, None, HashMap::new())
    }

    /// With a group's own pack. Its keys gain a prefix, so that they clash with no other pack's, not even a copy's.
    pub fn with_own(self, id: RecordId, pack: &Pack) -> Self {
        let prefixed = pack.with_prefix(&prefix_of(id));
        let short_keys = pack.short_keys(id, &prefixed);
        self.with_indexed(prefixed, Some(id), short_keys)
    }

    fn with_indexed(mut self, pack: Pack, record: Option<RecordId>, short_keys: HashMap<String, Vec<String>>) -> Self {
        let skills = pack.terms.iter().enumerate().filter(|(_, term)| term.kind == TermKind::Skill);
        let skills = skills.map(|(at, term)| (term.name.trim().to_lowercase(), at)).collect();
        let positions = pack.keys().map(|(at, key, _)| (key.to_owned(), at)).collect();
        let mut eras: HashMap<String, Vec<Era>> = HashMap::new();
        let taught = pack.steps.iter().flat_map(|step| step.skills.iter().map(|skill| (skill, step.era)));
        for (skill, era) in taught.chain(pack.items.iter().map(|item| (&item.skill, item.era))) {
            let known = eras.entry(skill.clone()).or_default();
            known.extend((!known.contains(&era)).then_some(era));
        }
        self.packs.push(Arc::new(Indexed { pack, record, positions, skills, short_keys, eras }));
        self
    }

    /// The key itself and then, if it is a short one, each that it can mean.
    pub(super) fn keys_meant_by<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        let meant = self.packs.iter().filter_map(move |it| it.short_keys.get(key)).flatten();
        std::iter::once(key).chain(meant.map(String::as_str))
    }

    /// The entry that a sheet's step was copied from.
    pub(crate) fn source_of(&self, step: &Step) -> Option<&ListedStep> {
        self.keys_meant_by(&step.source).filter_map(|key| self.step(key)).min_by_key(|it| it.kind != step.kind)
    }

    /// Whether a sheet's step was copied from the entry with this key.
    pub(crate) fn is_source_of(&self, key: &str, step: &Step) -> bool {
        self.source_of(step).is_some_and(|it| it.key == key)
    }

    /// The key that an exploit has in its pack, from the one that a sheet holds.
    pub(crate) fn exploit_key<'a>(&'a self, source: &'a str) -> &'a str {
        self.exploit(source).map_or(source, |it| &it.key)
    }

    /// The group's pack that has this entry. `None` for a built-in one.
    pub(crate) fn record_of(&self, key: &str) -> Option<RecordId> {
        self.own_pack_with(key)?.record
    }

    /// Each pack, with its record if it is a group's own.
    pub fn packs(&self) -> impl Iterator<Item = (&Pack, Option<RecordId>)> {
        self.packs.iter().map(|it| (&it.pack, it.record))
    }

    /// The name of the group's pack that has this entry. Blank for a built-in one.
    pub(crate) fn own_pack_of(&self, key: &str) -> &str {
        self.own_pack_with(key).map_or("", |it| it.pack.title())
    }

    fn own_pack_with(&self, key: &str) -> Option<&Arc<Indexed>> {
        self.packs.iter().find(|it| it.record.is_some() && it.positions.contains_key(key))
    }

    /// The skills, the secrets or the weapon traits.
    pub fn terms(&self, kind: TermKind) -> impl Iterator<Item = &Term> {
        self.packs.iter().flat_map(|it| &it.pack.terms).filter(move |term| term.kind == kind)
    }

    pub(crate) fn skill(&self, name: &str) -> Option<&Term> {
        let name = name.trim().to_lowercase();
        let is_it = |term: &&Term| term.kind == TermKind::Skill && same_name(&term.name, &name);
        self.packs.iter().find_map(|it| it.pack.terms.get(*it.skills.get(&name)?).filter(is_it))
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
    pub(crate) fn is_in(&self, category: &str) -> bool {
        let category = category.trim_matches(['[', ']']);
        self.categories.iter().any(|known| known.eq_ignore_ascii_case(category))
    }
}
