//! The key that says which of a row of defenses is which: "(R/M/V/Me)".

use crate::basics::Choice;
use crate::exchange::stat_block::text::tokens::{BLANKS, brackets, line_of};
use crate::woin::Defense;

/// Those that are not the start of a name.
const CONTRACTIONS: [(&str, Defense); 6] = [
    ("ml", Defense::Melee),
    ("rng", Defense::Ranged),
    ("rd", Defense::Ranged),
    ("mn", Defense::Mental),
    ("mnt", Defense::Mental),
    ("vd", Defense::Vital),
];

pub struct Key<'a>(Vec<&'a str>);

/// Two or more words with slashes between them, or in brackets with commas.
pub fn key<'a>(rest: &mut &'a str) -> Option<Key<'a>> {
    let mut after = rest.trim_start_matches(BLANKS);
    let words = brackets(&mut after).unwrap_or_else(|| {
        let bare = line_of(after, 40).split(|it: char| !it.is_alphabetic() && it != '/').next().unwrap_or_default();
        after = &after[bare.len()..];
        bare
    });
    let words: Vec<&str> = words.split(['/', ',', '|']).map(|it| it.trim().trim_end_matches('.')).collect();
    let is_one = words.len() > 1 && words.iter().all(|it| !it.is_empty() && it.chars().all(char::is_alphabetic));
    is_one.then(|| *rest = after).map(|()| Key(words))
}

fn could_mean(word: &str) -> Vec<Defense> {
    let word = word.to_ascii_lowercase();
    let fits = |it: &Defense| it.key().starts_with(&word) || CONTRACTIONS.contains(&(word.as_str(), *it));
    Defense::ALL.iter().copied().filter(fits).collect()
}

impl Key<'_> {
    /// With whether melee is a guess. "M" and "Me" start both melee and mental, so the shorter or the first is melee.
    pub fn defenses(&self) -> Option<(Vec<Defense>, bool)> {
        let mut words: Vec<_> =
            self.0.iter().enumerate().map(|(at, word)| (could_mean(word), word.len(), at)).collect();
        words.sort_by_key(|(meanings, length, at)| (meanings.len(), *length, *at));
        let (mut found, mut is_a_guess) = (Vec::<(usize, Defense)>::new(), false);
        for (mut meanings, _, at) in words {
            meanings.retain(|it| found.iter().all(|(_, taken)| taken != it));
            is_a_guess |= meanings.len() > 1;
            found.push((at, *meanings.first()?));
        }
        found.sort_by_key(|(at, _)| *at);
        Some((found.into_iter().map(|(_, defense)| defense).collect(), is_a_guess))
    }
}
