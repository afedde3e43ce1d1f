//! One block, read from top to bottom. Every piece of it ends on the sheet, or in the notes.

use super::account::Account;
use super::numbers;
use super::state::{Reading, Section};
use crate::exchange::pasted::PastedText;
use crate::exchange::stat_block::syntax::fields::labelled;
use crate::exchange::stat_block::syntax::header::Header;
use crate::exchange::stat_block::syntax::labels::{Label, label};
use crate::exchange::stat_block::syntax::lines::{is_caption, lead_in};
use crate::exchange::stat_block::syntax::{attacks, attributes};
use crate::exchange::stat_block::text::tokens::{BLANKS, DASHES, DIVIDERS, line_of, skip, starts};
use crate::woin::{Character, Kind, Stat};

/// A block that has been read to its end.
pub struct ReadBlock {
    pub sheet: Character,
    pub warnings: Vec<String>,
    /// The printed numbers that became overrides.
    pub overridden: Vec<Stat>,
    pub pasted: PastedText,
}

impl<'a> Reading<'a> {
    /// `scores` is where its run of attributes starts.
    pub fn of(text: &'a str, header: &Header, scores: usize, is_among_others: bool) -> Self {
        let is_a_player_s = |line| matches!(labelled(line), Some(("Player" | "Hook" | "Careers" | "Life path", _)));
        let has_a_player_s_lines = text.lines().any(is_a_player_s);
        let is_a_creature = is_among_others && header.sentence.is_empty() && !has_a_player_s_lines;
        let sheet = Character { kind: if is_a_creature { Kind::Npc } else { Kind::Player }, ..Character::new() };
        let mut reading = Self { sheet, account: Account::of(text), ..Self::default() };

        let is_around_a_name = |it: char| " \t:(".contains(it) || DIVIDERS.contains(&it) || DASHES.contains(&it);
        reading.sheet.name = text[header.name.clone()].trim_matches(is_around_a_name).into();
        if !header.sentence.is_empty() {
            reading.take_sentence(&text[header.sentence.clone()]);
        }
        if !header.description.is_empty() {
            reading.take_description(
                &text[header.description.clone()],
                !header.sentence.is_empty(),
                has_a_player_s_lines,
            );
        }

        // What stands above the name is talk, whatever figures it mentions.
        for line in text[..header.start].lines() {
            reading.take_field(&mut { line });
            if line == reading.sheet.name {
                reading.account.used(line);
            }
        }
        let mut parts = [header.name.clone(), header.sentence.clone(), header.description.clone(), scores..scores];
        parts.sort_by_key(|part| part.start);
        let mut at = header.start;
        for part in parts.into_iter().filter(|part| !part.is_empty() || part.start == scores) {
            reading.take_between_the_header(&text[at.min(part.start)..part.start]);
            reading.account.used(&text[part.clone()]);
            at = part.end;
        }
        reading.section = Section::Body;
        reading.take_lines(&text[scores..]);
        reading
    }

    fn take_between_the_header(&mut self, text: &str) {
        let words = text.trim_matches([' ', '\n', '"', '“', ',', '-', '–', '—']);
        if words == "is" || labelled(words).is_some_and(|(_, rest)| rest.is_empty()) {
            self.account.used(words);
        } else {
            self.take_lines(words);
        }
    }

    /// A second HEALTH, which under a line that meant nothing is another creature's: "Captain (as above, but)".
    fn is_a_second_health(&self, text: &str) -> bool {
        let health = Label::Stat(Stat::HealthMax);
        self.seen.contains(&health) && label(&mut { text }) == Some(health)
    }

    fn take_lines(&mut self, mut rest: &str) {
        // From the start of the last line, if that meant nothing.
        let mut unread = None;
        loop {
            skip(&mut rest, &['\n', ' ', '\t']);
            let line = line_of(rest, usize::MAX);
            let is_a_long_caption = is_caption(line) && line.contains(['&', ' ']);
            match (lead_in(rest), unread.take()) {
                _ if line.is_empty() => return,
                (Some(0), Some(variant)) if self.is_a_second_health(rest) => return self.note_a_variant(variant),
                _ if line == self.sheet.name => self.account.used(line),
                (Some(lead), _) if !(self.goes_on_with_exploit(line) || is_a_long_caption) => {
                    self.account.used(&rest[..lead]);
                    rest = &rest[lead..];
                    self.take_figures(&mut rest);
                    continue;
                }
                _ if self.is_a_field(line) => {
                    self.take_figures(&mut rest);
                    continue;
                }
                _ => unread = (!self.take_prose(line)).then_some(rest),
            }
            rest = &rest[line.len()..];
        }
    }

    fn note_a_variant(&mut self, text: &str) {
        let name = line_of(text, 60);
        self.warnings.push(format!("“{name}” has no scores of its own, so all from there on is in the notes."));
        self.noted.extend(text.lines().map(String::from));
        self.account.noted(text);
    }

    /// To the end of the line, or of a list that runs on past it.
    fn take_figures(&mut self, rest: &mut &str) {
        (self.is_in_exploit, self.attack_heading) = (false, Vec::new());
        let mut passed_over = "";
        while !rest.is_empty() && !rest.starts_with('\n') {
            let before = *rest;
            // "mount speed 9" is not its own speed.
            let is_qualified = passed_over.trim_end_matches(' ').ends_with(char::is_alphabetic)
                && !is_caption(passed_over)
                && rest.chars().take(2).any(char::is_lowercase);
            let is_taken = if let Some(printed) = attributes::printed(rest) {
                self.take_attribute(printed)
            } else if let Some(label) = (!is_qualified).then(|| label(rest)).flatten() {
                self.take_labelled(label, before, rest)
            } else if let Some(is_taken) = self.take_field(rest) {
                is_taken
            } else if let Some(attack) = attacks::attack(rest) {
                self.take_attack(attack);
                true
            } else {
                pass_a_word(rest);
                false
            };
            passed_over = &before[..before.len() - rest.len()];
            if is_taken {
                self.account.used(std::mem::take(&mut passed_over));
                skip(rest, &BLANKS);
            }
        }
    }

    fn is_a_field(&self, line: &str) -> bool {
        let is_an_exploit = |field| self.section == Section::Exploits && matches!(field, "Armor" | "Armour" | "Shield");
        labelled(line).is_some_and(|(field, _)| !self.goes_on_with_exploit(line) && !is_an_exploit(field))
    }

    /// Says whether it was understood.
    fn take_prose(&mut self, line: &str) -> bool {
        if is_caption(line) {
            self.section = if self.section == Section::Exploits { Section::Body } else { self.section };
        } else if self.take_limits_line(line) || self.take_career_line(line) {
            self.account.used(line);
        } else if self.take_exploit_line(line) {
            self.account.used(line);
            return true;
        } else {
            self.is_in_exploit = false;
            return false;
        }
        self.is_in_exploit = false;
        true
    }

    pub fn finish(mut self) -> ReadBlock {
        self.settle_attributes();
        self.settle_descriptor();
        self.settle_single_defense();
        self.settle_grade();
        let overridden = numbers::settle(&mut self);
        if self.sheet.name.is_empty() {
            self.warnings.push("No name was found.".into());
        }

        let pasted = self.account.close();
        self.noted.extend(pasted.unread.iter().map(|it| it.note.clone()));
        self.sheet.notes = self.noted.join("\n");
        ReadBlock { sheet: self.sheet, warnings: self.warnings, overridden, pasted }
    }
}

/// Or a sign, or the whole of a figure: no name starts at the 6 of "8d6".
fn pass_a_word(rest: &mut &str) {
    let is_in_a_figure = |at: usize| {
        rest[..at].ends_with(char::is_alphanumeric) && rest[at..].starts_with(|it: char| it.is_ascii_digit())
    };
    let next = starts(rest).find(|&at| at > 0 && !is_in_a_figure(at));
    *rest = &rest[next.unwrap_or(rest.len())..];
}
