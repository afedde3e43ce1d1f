//! Finding a foe among the packs' creatures and the saved NPCs.

use crate::basics::Choice;
use crate::woin::pack::{Content, Era};
use crate::woin::{Character, Stat};

/// The kind that a saved NPC is listed under, if it is in no folder.
const SAVED: &str = "saved NPCs";

/// One line of the bestiary.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestiaryEntry {
    /// A creature's key, or a saved NPC's id.
    pub key: String,
    pub name: String,
    /// Its figures and where it is from.
    pub about: String,
    pub kind: String,
    pub era: Era,
    pub pool: i32,
    /// Its name, and then all of its text, as they are searched.
    folded: [String; 2],
}

/// What a search is narrowed to. Each blank is any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestiaryFilter {
    pub setting: Era,
    pub kind: String,
    pub pool: Option<i32>,
}

/// The saved NPCs, then the group's own creatures, and then the built-in ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bestiary(Vec<BestiaryEntry>);

impl BestiaryFilter {
    /// By its setting and its kind.
    pub(in crate::table) fn admits(&self, era: Era, kind: &str) -> bool {
        era.suits(self.setting) && (self.kind.is_empty() || self.kind == kind)
    }
}

impl BestiaryEntry {
    fn of(key: &str, sheet: &Character, kind: &str, era: Era, pack: &str) -> Self {
        let (name, pool) = (crate::basics::or_else(&sheet.name, "Unnamed"), sheet.stat(Stat::MaxDicePool));
        let figures = format!("{pool}d6 · health {} · SOAK {}", sheet.stat(Stat::HealthMax), sheet.stat(Stat::Soak));
        let parts = [figures.as_str(), kind, if era == Era::Any { "" } else { era.key() }, pack];
        let about = parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" · ");
        let text =
            format!("{name} {kind} {pack} {} {}", sheet.size.key(), sheet.notes.chars().take(200).collect::<String>());
        Self { key: key.into(), name: name.into(), about, kind: kind.into(), era, pool, folded: [name.into(), text] }
    }
}

impl Bestiary {
    /// `fold` takes away case and accents.
    pub fn of(content: &Content, npcs: &[(String, &Character)], fold: &dyn Fn(&str) -> String) -> Self {
        let saved = |(id, sheet): &(String, &Character)| {
            BestiaryEntry::of(id, sheet, crate::basics::or_else(&sheet.folder, SAVED), Era::Any, "")
        };
        let mut ranked: Vec<(u8, BestiaryEntry)> = npcs.iter().map(|npc| (0, saved(npc))).collect();
        for (pack, record) in content.packs() {
            let (rank, name) = if record.is_some() { (1, pack.title()) } else { (2, "") };
            ranked.extend(
                pack.creatures
                    .iter()
                    .map(|it| (rank, BestiaryEntry::of(&it.key, &it.sheet, it.group.trim(), it.era, name))),
            );
        }
        ranked.iter_mut().flat_map(|(_, entry)| &mut entry.folded).for_each(|text| *text = fold(text));
        ranked.sort_by(|(rank, one), (other_rank, other)| (rank, &one.folded[0]).cmp(&(other_rank, &other.folded[0])));
        Self(ranked.into_iter().map(|(_, entry)| entry).collect())
    }

    /// Those that have every word of a folded query. A match in the name comes first.
    pub fn search(&self, query: &str, filter: &BestiaryFilter) -> Vec<&BestiaryEntry> {
        let mut ranked: [Vec<&BestiaryEntry>; 4] = Default::default();
        for entry @ BestiaryEntry { folded: [name, text], .. } in &self.0 {
            let passes = filter.admits(entry.era, &entry.kind) && filter.pool.is_none_or(|pool| pool == entry.pool);
            if passes && query.split_whitespace().all(|word| text.contains(word)) {
                let signs = [name == query.trim(), name.starts_with(query.trim()), name.contains(query.trim())];
                ranked[signs.iter().position(|&sign| sign).unwrap_or(signs.len())].push(entry);
            }
        }
        ranked.concat()
    }

    /// The one with this key.
    pub fn find(&self, key: &str) -> Option<&BestiaryEntry> {
        self.0.iter().find(|entry| entry.key == key)
    }

    /// Each kind once, in order.
    pub fn kinds(&self) -> Vec<&str> {
        let kinds: std::collections::BTreeSet<&str> = self.0.iter().map(|it| it.kind.as_str()).collect();
        kinds.into_iter().filter(|kind| !kind.is_empty()).collect()
    }

    /// Each maximum dice pool once, from the least.
    pub fn pools(&self) -> Vec<i32> {
        self.0.iter().map(|it| it.pool).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}
