//! A stat block's text, with what became of each piece of it.

use crate::basics::{RowId, listed};
use crate::woin::Stat;

/// A warning quotes so many letters of a piece, and so many pieces.
const LONGEST_QUOTE: usize = 80;
const MOST_QUOTES: usize = 12;

/// Without its markup. Blank for whatever was not a stat block.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastedText {
    pub lines: Vec<Vec<Piece>>,
    pub unread: Vec<Unread>,
}

/// A part of one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub text: String,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// Punctuation, or a heading that says nothing itself.
    Filler,
    /// It is on the sheet.
    Used,
    /// It is understood, and in the notes because the sheet has no field for it.
    Noted,
    /// With its position among [`PastedText::unread`].
    Unread(usize),
}

/// What the player says that a piece is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Attack,
    Exploit,
    Figure(Stat),
    Note,
    Nothing,
}

/// A piece that was not understood. It is in the notes until it is given another meaning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unread {
    pub text: String,
    /// As the notes have it, after the name of whatever it is a part of.
    pub note: String,
    pub meaning: Option<Meaning>,
    /// The attacks or the exploit that it has become.
    pub(super) rows: Vec<RowId>,
    /// What its meaning lacks or leaves out.
    pub(super) doubts: Vec<String>,
    /// The override that its figure has replaced.
    pub(super) replaced: Option<i32>,
}

impl Unread {
    pub fn has_a_number(&self) -> bool {
        self.text.contains(|it: char| it.is_ascii_digit())
    }

    pub(super) fn is_in_the_notes(&self) -> bool {
        matches!(self.meaning, None | Some(Meaning::Note))
    }
}

impl PastedText {
    /// About the pieces that still have no meaning, or whose meaning leaves a doubt.
    pub fn warning(&self) -> Option<String> {
        let quoted = |Unread { note, .. }: &Unread| match note.char_indices().nth(LONGEST_QUOTE) {
            Some((end, _)) => format!("“{}…”", &note[..end]),
            None => format!("“{note}”"),
        };
        let pieces: Vec<String> = self.unread.iter().filter(|it| it.meaning.is_none()).map(quoted).collect();
        let unread = (!pieces.is_empty())
            .then(|| format!("Not understood, so put in the notes: {}.", listed(&pieces, MOST_QUOTES)));
        let all: Vec<String> = unread.into_iter().chain(self.unread.iter().flat_map(|it| it.doubts.clone())).collect();
        (!all.is_empty()).then(|| all.join(" "))
    }

    /// How many lines have a piece that still has no meaning.
    pub fn lines_not_understood(&self) -> usize {
        let is_open = |piece: &Piece| matches!(piece.fate, Fate::Unread(at) if self.unread.get(at).is_some_and(|it| it.meaning.is_none()));
        self.lines.iter().filter(|pieces| pieces.iter().any(is_open)).count()
    }

    pub(super) fn each_text(&mut self, change: &dyn Fn(&mut String)) {
        self.lines.iter_mut().flatten().for_each(|piece| change(&mut piece.text));
        self.unread.iter_mut().flat_map(|it| [&mut it.text, &mut it.note]).for_each(change);
    }
}
