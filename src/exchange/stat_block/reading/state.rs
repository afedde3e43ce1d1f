//! What has been read of one block so far.

use super::account::Account;
use crate::basics::with_commas;
use crate::exchange::stat_block::syntax::labels::Label;
use crate::woin::{Attribute, Character, Defense, Stat};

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
pub struct Reading<'a> {
    pub account: Account<'a>,
    pub sheet: Character,
    pub warnings: Vec<String>,
    /// Understood, though the sheet has no field for it.
    pub noted: Vec<String>,
    pub section: Section,
    /// The last line was an exploit's, which the next may go on with.
    pub is_in_exploit: bool,
    pub attributes: Vec<Attribute>,
    /// The names of those that have no score.
    pub only_in_dice: Vec<String>,
    pub printed: Vec<(Stat, i32)>,
    /// Those that can stand only once, and have.
    pub seen: Vec<Label>,
    pub pool: Option<i32>,
    pub grade: Option<i32>,
    pub fly: Option<i32>,
    /// An older printing's.
    pub single_defense: Option<i32>,
    pub careers: Vec<String>,
    pub is_heritage_a_guess: bool,
    /// What a heading such as "Ranged:" says of the attacks on this line.
    pub attack_heading: Vec<Defense>,
}

impl Reading<'_> {
    /// A pool's dice. The sheet rolls no flat bonus with them, so that goes in the notes.
    pub fn whole_dice(&mut self, name: &str, (dice, flat): (i32, i32)) -> i32 {
        if flat != 0 {
            let printed = format!("{name} is printed as {dice}d6{flat:+}");
            self.warnings.push(format!("{printed}. A pool has no flat bonus, so it is {dice}d6."));
            self.noted.push(printed);
        }
        dice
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
