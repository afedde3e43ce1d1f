//! What has become of each letter of a block. Whatever no reader claims was not understood, so nothing is lost unseen.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::exchange::pasted::{Fate, PastedText, Piece, Unread};
use crate::exchange::stat_block::syntax::lines::is_caption;
use crate::exchange::stat_block::text::tokens::{DASHES, DIVIDERS};

/// A later one outranks an earlier, so that a part of what is used can be disowned.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Nobody,
    Used,
    Noted,
    Disowned,
}

/// Each piece that it is given is a slice of the block's own text.
#[derive(Default)]
pub struct Account<'a> {
    text: &'a str,
    /// One for each byte.
    claims: Vec<Claim>,
    /// What each disowned piece is a part of, by where it starts.
    owners: BTreeMap<usize, String>,
}

impl<'a> Account<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, claims: vec![Claim::Nobody; text.len()], owners: BTreeMap::new() }
    }

    fn place_of(&self, piece: &str) -> Option<Range<usize>> {
        let start = piece.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        Some(start..start + piece.len()).filter(|place| place.end <= self.text.len())
    }

    fn claim(&mut self, piece: &str, claim: Claim) {
        let place = self.place_of(piece).unwrap_or_default();
        self.claims[place].iter_mut().for_each(|earlier| *earlier = claim.max(*earlier));
    }

    pub fn used(&mut self, piece: &str) {
        self.claim(piece, Claim::Used);
    }

    pub fn noted(&mut self, piece: &str) {
        self.claim(piece, Claim::Noted);
    }

    /// A part of something that is otherwise used, such as a remark in an attack's brackets.
    pub fn not_understood(&mut self, owner: &str, piece: &str) {
        self.claim(piece, Claim::Disowned);
        self.owners.extend(self.place_of(piece).map(|place| (place.start, owner.into())));
    }

    pub fn close(self) -> PastedText {
        let (mut pasted, mut at) = (PastedText::default(), 0);
        for line in self.text.split('\n') {
            let mut pieces = Vec::new();
            for run in self.claims[at..at + line.len()].chunk_by(Claim::eq) {
                let text = &self.text[at..at + run.len()];
                match run[0] {
                    Claim::Used => add(&mut pieces, text, Fate::Used),
                    Claim::Noted => add(&mut pieces, text, Fate::Noted),
                    Claim::Nobody | Claim::Disowned => {
                        let words = without_punctuation(text);
                        let says_something = words.contains(char::is_alphanumeric) && !is_caption(words);
                        let fate = if says_something { Fate::Unread(pasted.unread.len()) } else { Fate::Filler };
                        add(&mut pieces, text, fate);
                        pasted.unread.extend(says_something.then(|| self.unread(at, words)));
                    }
                }
                at += run.len();
            }
            pasted.lines.extend((!pieces.is_empty()).then_some(pieces));
            at += 1;
        }
        pasted
    }

    fn unread(&self, start: usize, text: &str) -> Unread {
        let between = if text.starts_with('(') { " " } else { ": " };
        let note = self.owners.get(&start).map_or_else(|| text.into(), |owner| format!("{owner}{between}{text}"));
        Unread { text: text.into(), note, ..Unread::default() }
    }
}

/// A minus sign is kept.
fn without_punctuation(text: &str) -> &str {
    let is_between = |it: char| it.is_whitespace() || DIVIDERS.contains(&it) || it == '/';
    let text = text.trim_start_matches(is_between).trim_end_matches(|it| is_between(it) || DASHES.contains(&it));
    text.strip_prefix(DASHES).filter(|it| it.starts_with(' ')).map_or(text, str::trim_start)
}

/// The punctuation around it is no part of it.
fn add(pieces: &mut Vec<Piece>, text: &str, fate: Fate) {
    let words = if matches!(fate, Fate::Unread(_)) { without_punctuation(text) } else { text.trim() };
    let (before, after) = text.split_once(words).unwrap_or_default();
    for (text, fate) in [(before, Fate::Filler), (words, fate), (after, Fate::Filler)] {
        match pieces.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.fate == fate => last.text += text,
            _ => pieces.push(Piece { text: text.into(), fate }),
        }
    }
}
