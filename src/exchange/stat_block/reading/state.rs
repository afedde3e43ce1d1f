//! What has been read of one block so far.

use crate::basics::with_commas;
use crate::exchange::stat_block::syntax::labels::Label;
use crate::exchange::stat_block::syntax::lines::is_caption;
use crate::woin::{Attribute, Character, Stat};

/// What the lines so far make the next one likely to be.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    /// Prose above the scores is an introduction, and no exploit.
    #[default]
    Introduction,
    Body,
    Exploits,
}

#[derive(Default)]
pub struct Reading {
    pub sheet: Character,
    pub warnings: Vec<String>,
    /// Understood, though the sheet has no field for it.
    pub noted: Vec<String>,
    pub unread: Vec<String>,
    pub section: Section,
    /// The last line was an exploit's, which the next may go on with.
    pub is_in_exploit: bool,
    pub attributes: Vec<Attribute>,
    pub printed: Vec<(Stat, i32)>,
    /// Those that can stand only once, and have.
    pub seen: Vec<Label>,
    pub pool: Option<i32>,
    pub grade: Option<i32>,
    pub fly: Option<i32>,
    pub careers: Vec<String>,
}

impl Reading {
    pub fn leave(&mut self, text: &str) {
        let text = text.trim_matches([' ', '\t', '\n', ';', ',', '|', '/']);
        if text.contains(char::is_alphanumeric) && !is_caption(text) {
            self.unread.push(text.into());
        }
    }

    /// A figure, or the most that the sheet holds with a warning.
    pub fn within(&mut self, name: &str, figure: i32, most: i32) -> i32 {
        if figure > most {
            let most = with_commas(most as usize);
            self.warnings.push(format!("{name} {figure} is past the limit of {most}, so it is {most}."));
        }
        figure.min(most)
    }
}
