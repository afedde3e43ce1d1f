//! What is said after a figure.

use super::state::Reading;
use crate::exchange::stat_block::syntax::attacks::starts_here;
use crate::exchange::stat_block::syntax::figures::first_figure;
use crate::exchange::stat_block::syntax::labels::{self, Label, up_to_next_label};
use crate::exchange::stat_block::text::tokens::{FEET, any_word, brackets, number};
use crate::exchange::stat_block::text::words::{items, one_line};
use crate::woin::{ProtectionKind, Stat};

impl Reading<'_> {
    /// Words in brackets after a figure, and the senses after PERCEPTION.
    pub fn take_remarks(&mut self, label: Label, rest: &mut &str) {
        let mut after = *rest;
        while let Some(inside) = brackets(&mut after).filter(|it| is_a_remark(it)) {
            if label == Label::Stat(Stat::MentalDefense) && inside.eq_ignore_ascii_case("immune") {
                self.protect(ProtectionKind::Immune, 0, "mental attacks");
            }
            *rest = after;
        }
        let senses = up_to_next_label(rest);
        let is_a_sense = |sense: &&str| is_a_remark(sense) && !sense.contains(':') && !starts_here(sense);
        if label == Label::Stat(Stat::Perception)
            && senses.contains(char::is_alphabetic)
            && items(senses).iter().all(is_a_sense)
        {
            *rest = &rest[senses.len()..];
        }
    }

    /// "(30 when enraged)". A figure of its own, such as "(max lift 150lb)", is read next.
    pub fn leave_remark_with_a_number(&mut self, figure: &str, rest: &mut &str) {
        let mut after = *rest;
        if brackets(&mut after).is_some_and(|inside| labels::label(&mut { inside }).is_none()) {
            self.account.not_understood(&one_line(figure), rest[..rest.len() - after.len()].trim_start());
            *rest = after;
        }
    }
}

/// It has no number, unless that is a distance: "darksight 60'".
fn is_a_remark(text: &str) -> bool {
    let (words, mut figure) = text.split_at(text.find(|it: char| it.is_ascii_digit()).unwrap_or(text.len()));
    let is_a_distance = number(&mut figure).is_some()
        && (figure.starts_with(FEET)
            || any_word(&mut figure.trim_start_matches([' ', '-']), &["ft", "feet"]).is_some())
        && !figure.contains(|it: char| it.is_ascii_digit());
    first_figure(text).is_none() && (words.len() == text.len() || is_a_distance)
}
