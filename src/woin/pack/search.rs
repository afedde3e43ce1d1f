//! Matching a search's words, which also find a step by a skill that it teaches as one of a category.

use std::collections::HashSet;

use memchr::memmem::Finder;

use super::{Content, ListedStep, TermKind};

/// Each category that a step teaches, such as `[combat]`, with its skills as they are searched. They are kept once,
/// because spelled out for each step they would grow as the steps times the skills.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Categories(Vec<(String, String)>);

/// Each word of a search, with the categories that have it.
pub(crate) struct Words<'a>(Vec<(Finder<'a>, Vec<&'a String>)>);

impl Categories {
    pub fn of(content: &Content, fold: &dyn Fn(&str) -> String) -> Self {
        let mut seen = HashSet::new();
        let taught = content.steps().flat_map(ListedStep::categories).filter(|&category| seen.insert(category));
        Self(taught.map(|it| (it.clone(), fold(&content.spell_out(TermKind::Skill, it).join(", ")))).collect())
    }

    /// Those of a folded query.
    pub fn words<'a>(&'a self, query: &'a str) -> Words<'a> {
        let having = |word| self.0.iter().filter(|(_, skills)| skills.contains(word)).map(|(name, _)| name).collect();
        Words(query.split_whitespace().map(|word| (Finder::new(word), having(word))).collect())
    }
}

impl Words<'_> {
    /// Whether each is in the folded text, or in a category among what is taught.
    pub fn are_all_in(&self, text: &str, taught: &[String]) -> bool {
        self.0.iter().all(|(word, categories)| {
            word.find(text.as_bytes()).is_some() || taught.iter().any(|it| categories.contains(&it))
        })
    }
}

impl ListedStep {
    pub(super) fn categories(&self) -> impl Iterator<Item = &String> {
        self.skills.iter().filter(|it| it.starts_with('['))
    }
}

impl Content {
    /// The skills and exploits that a step offers by name, for a search to look through.
    pub(crate) fn named_by(&self, step: &ListedStep) -> String {
        let skills = step.skills.iter().filter(|it| *it != "any" && !it.starts_with('[')).map(String::as_str);
        skills.chain(step.exploits.iter().map(|key| self.name_of(key))).collect::<Vec<_>>().join(", ")
    }
}
