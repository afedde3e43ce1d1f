//! Everything in the packs as one list, and searching it.

use super::{Categories, Content, Pack, TermKind};
use crate::basics::{Choice, choice};
use crate::woin::character::{CONDITIONS, Era, ItemKind, Stat, StepKind};

choice! {
    /// What an entry of the compendium is.
    Subject {
        #[default] Heritage = "heritage" "Heritage",
        Origin = "origin" "Origin",
        Career = "career" "Career",
        Skill = "skill" "Skill",
        Condition = "condition" "Condition",
        Exploit = "exploit" "Exploit",
        Weapon = "weapon" "Weapon",
        Armor = "armor" "Armor or shield",
        Gear = "gear" "Gear",
        Creature = "creature" "Creature",
        Secret = "secret" "Secret",
        WeaponTrait = "weapon-trait" "Weapon trait",
    }
}

/// One line of the compendium.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub subject: Subject,
    /// Its key or, for what has none, its name.
    pub key: String,
    pub name: String,
    pub gist: String,
    pub era: Era,
    /// The name of the group's pack that it is in. Blank for a built-in one.
    pub pack: String,
    /// What a search finds it by, besides the rest.
    also_found_by: String,
    /// The categories of skills that it teaches.
    categories: Vec<String>,
}

/// What a search is narrowed to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub subject: Option<Subject>,
    pub setting: Era,
    /// The name of a group's pack, or blank for any.
    pub pack: String,
}

/// Every entry in order of name, ready to be searched.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Compendium {
    /// Each with its name and its whole text as they are searched.
    entries: Vec<(Entry, String, String)>,
    categories: Categories,
    content: Content,
}

impl Subject {
    pub(super) fn of_step(kind: StepKind) -> Self {
        Self::ALL[kind.index()]
    }

    pub(super) fn of_item(kind: ItemKind) -> Self {
        match kind {
            ItemKind::Weapon => Self::Weapon,
            ItemKind::Armor | ItemKind::Shield | ItemKind::Worn => Self::Armor,
            _ => Self::Gear,
        }
    }

    fn of_term(kind: TermKind) -> Self {
        [Self::Skill, Self::Secret, Self::WeaponTrait][kind.index()]
    }

    /// The kind of step, if it is one.
    pub fn step_kind(self) -> Option<StepKind> {
        StepKind::named(self.key())
    }
}

fn entry(subject: Subject, key: &str, name: &str, gist: String, era: Era, also_found_by: String) -> Entry {
    Entry { subject, key: key.into(), name: name.into(), gist, era, also_found_by, ..Entry::default() }
}

fn entries_of(pack: &Pack, content: &Content) -> Vec<Entry> {
    let mut all = Vec::new();
    // An exploit is of its career's setting, and is found by its career's name.
    let owners: std::collections::HashMap<&str, _> =
        pack.steps.iter().flat_map(|step| step.exploits.iter().map(move |key| (key.as_str(), step))).collect();
    for step in &pack.steps {
        let also = format!("{} {}", content.named_by(step), step.gist);
        let (subject, gist) = (Subject::of_step(step.kind), step.increases_in_words());
        let categories = step.categories().cloned().collect();
        all.push(Entry { categories, ..entry(subject, &step.key, step.title(), gist, step.era, also) });
    }
    for exploit in &pack.exploits {
        let owner = owners.get(exploit.key.as_str());
        let (source, era) = owner.map_or((exploit.kind.label(), Era::Any), |step| (step.title(), step.era));
        let (gist, also) = (format!("{source}: {}", exploit.gist), exploit.kind.label().into());
        all.push(entry(Subject::Exploit, &exploit.key, exploit.title(), gist, era, also));
    }
    for item in &pack.items {
        let gist = format!("Costs {}; {}", item.cost, item.in_words());
        all.push(entry(Subject::of_item(item.kind), &item.key, item.title(), gist, item.era, String::new()));
    }
    for creature in &pack.creatures {
        let sheet = &creature.sheet;
        let gist = format!("{}d6, {}, {}", sheet.stat(Stat::MaxDicePool), sheet.size.key(), creature.group);
        let names =
            sheet.exploits.iter().map(|it| it.name.as_str()).chain(sheet.weapons.iter().map(|it| it.name.as_str()));
        let also = names.chain([sheet.notes.as_str()]).collect::<Vec<_>>().join(" ");
        let name = crate::basics::or_else(&sheet.name, "Unnamed creature");
        all.push(entry(Subject::Creature, &creature.key, name, gist.trim_end_matches(", ").into(), creature.era, also));
    }
    for term in &pack.terms {
        let gist = if term.gist.is_empty() { term.categories.join(", ") } else { term.gist.clone() };
        all.push(entry(Subject::of_term(term.kind), &term.name, &term.name, gist, Era::Any, String::new()));
    }
    all
}

impl Compendium {
    /// `fold` takes away case and accents, and leaves line breaks alone.
    pub fn of(content: &Content, fold: &dyn Fn(&str) -> String) -> Self {
        let mut all: Vec<Entry> = Vec::new();
        for (pack, record) in content.packs() {
            let pack_name = record.map_or("", |_| pack.title());
            all.extend(entries_of(pack, content).into_iter().map(|it| Entry { pack: pack_name.into(), ..it }));
        }
        for condition in &CONDITIONS {
            let [first, rest @ ..] = condition.stages.each_ref().map(|stage| stage.gist);
            all.push(entry(Subject::Condition, condition.name, condition.name, first.into(), Era::Any, rest.join(" ")));
        }

        // One call for all of it, because each is a trip to the browser.
        let lines = |it: &Entry| [it.name.clone(), format!("{} {} {} {}", it.name, it.gist, it.also_found_by, it.pack)];
        let folded =
            fold(&all.iter().flat_map(lines).map(|line| line.replace('\n', " ")).collect::<Vec<_>>().join("\n"));
        let mut folded = folded.split('\n').map(str::to_owned);
        let mut next = || folded.next().unwrap_or_default();
        let mut entries: Vec<_> = all.into_iter().map(|entry| (entry, next(), next())).collect();
        entries.sort_by(|one, other| (&one.1, one.0.subject).cmp(&(&other.1, other.0.subject)));
        Self { entries, categories: Categories::of(content, fold), content: content.clone() }
    }

    /// Those that have every word of a folded query. A match in the name comes first.
    pub fn search(&self, query: &str, filter: &Filter) -> Vec<&Entry> {
        let (query, words) = (query.trim(), self.categories.words(query));
        let mut ranked: [Vec<&Entry>; 5] = Default::default();
        for (entry, name, text) in &self.entries {
            let passes = filter.subject.is_none_or(|it| it == entry.subject)
                && entry.era.suits(filter.setting)
                && (filter.pack.is_empty() || filter.pack == entry.pack);
            if passes && words.are_all_in(text, &entry.categories) {
                let signs =
                    [name == query, name.starts_with(query), name.contains(query), entry.subject <= Subject::Career];
                ranked[signs.iter().position(|&sign| sign).unwrap_or(signs.len())].push(entry);
            }
        }
        ranked.concat()
    }

    /// The entry that a link names.
    pub fn find(&self, subject: Subject, key: &str) -> Option<&Entry> {
        let entries = || self.entries.iter().map(|(entry, ..)| entry).filter(|it| it.subject == subject);
        let exact = self.content.keys_meant_by(key).find_map(|key| entries().find(|it| it.key == key));
        exact.or_else(|| entries().find(|it| crate::basics::same_name(&it.key, key)))
    }
}
