//! One block, read from top to bottom. Every piece of it ends on the sheet, or in the notes.

use super::numbers;
use super::state::{Reading, Section};
use crate::basics::listed;
use crate::exchange::stat_block::syntax::fields::labelled;
use crate::exchange::stat_block::syntax::header::Header;
use crate::exchange::stat_block::syntax::labels::{Label, label};
use crate::exchange::stat_block::syntax::lines::{is_caption, lead_in};
use crate::exchange::stat_block::syntax::{attacks, attributes};
use crate::exchange::stat_block::text::tokens::{BLANKS, line_of, skip, starts};
use crate::woin::{Character, Kind, Stat, Step, StepKind};

impl Reading {
    /// `scores` is where its run of attributes starts.
    pub fn of(text: &str, header: &Header, scores: usize, is_among_others: bool) -> Self {
        let is_a_player_s = |line| matches!(labelled(line), Some(("Player" | "Hook" | "Careers" | "Life path", _)));
        let is_a_creature = is_among_others && header.sentence.is_empty() && !text.lines().any(is_a_player_s);
        let kind = if is_a_creature { Kind::Npc } else { Kind::Player };
        let mut reading = Self { sheet: Character { kind, ..Character::new() }, ..Self::default() };
        reading.sheet.name = text[header.name.clone()].trim_matches([' ', '\t', ',', ':', '-']).into();
        if !header.sentence.is_empty() {
            reading.take_sentence(&text[header.sentence.clone()]);
        }
        if !header.description.is_empty() {
            reading.take_description(&text[header.description.clone()], !header.sentence.is_empty());
        }

        // What stands above the name is talk, whatever figures it mentions.
        for line in text[..header.start].lines().filter(|line| *line != reading.sheet.name).collect::<Vec<_>>() {
            if !labelled(line).is_some_and(|(field, words)| reading.take_field(field, words)) {
                reading.leave(line);
            }
        }
        let mut parts = [header.name.clone(), header.sentence.clone(), header.description.clone(), scores..scores];
        parts.sort_by_key(|part| part.start);
        let mut at = header.start;
        for part in parts.into_iter().filter(|part| !part.is_empty() || part.start == scores) {
            let between = text[at.min(part.start)..part.start].trim_matches([' ', '\n', '"', '“', ',', '-', '–', '—']);
            reading.take_lines(between.strip_prefix("is").filter(|it| it.is_empty()).unwrap_or(between));
            at = part.end;
        }
        reading.section = Section::Body;
        reading.take_lines(&text[scores..]);
        reading
    }

    /// A second HEALTH under a line that meant nothing, as in "Captain (as above, but)".
    fn starts_a_variant(&self, text: &str, last: &str) -> bool {
        let health = Label::Stat(Stat::HealthMax);
        self.unread.last().is_some_and(|it| it == last)
            && self.seen.contains(&health)
            && label(&mut { text }) == Some(health)
    }

    fn take_lines(&mut self, mut rest: &str) {
        let mut last = "";
        loop {
            skip(&mut rest, &['\n', ' ', '\t']);
            let line = line_of(rest, usize::MAX);
            let is_a_long_caption = is_caption(line) && line.contains(['&', ' ']);
            match lead_in(rest) {
                _ if line.is_empty() => return,
                Some(0) if self.starts_a_variant(rest, last) => {
                    self.warnings.push(format!(
                        "“{}” has no scores of its own, so all from there on is in the notes.",
                        line_of(last, 60)
                    ));
                    return self.noted.extend(self.unread.pop().into_iter().chain(rest.lines().map(String::from)));
                }
                _ if line == self.sheet.name => {}
                Some(lead) if !(self.goes_on_with_exploit(line) || is_a_long_caption) => {
                    rest = &rest[lead..];
                    self.take_figures(&mut rest);
                    (self.is_in_exploit, last) = (false, "");
                    continue;
                }
                _ => self.take_prose(line),
            }
            (rest, last) = (&rest[line.len()..], line);
        }
    }

    /// To the end of the line, or of a list that runs on past it.
    fn take_figures(&mut self, rest: &mut &str) {
        let mut unread = String::new();
        while !rest.is_empty() && !rest.starts_with('\n') {
            let before = *rest;
            let is_taken = if let Some(printed) = attributes::printed(rest) {
                self.take_attribute(printed)
            } else if let Some(label) = label(rest) {
                self.take_labelled(label, before, rest)
            } else if let Some(attack) = attacks::attack(rest) {
                self.take_attack(attack);
                true
            } else {
                *rest = &rest[starts(rest).find(|&at| at > 0).unwrap_or(rest.len())..];
                false
            };
            if is_taken {
                self.leave(&std::mem::take(&mut unread));
                skip(rest, &BLANKS);
            } else {
                unread += &before[..before.len() - rest.len()];
            }
        }
        self.leave(&unread);
    }

    fn take_prose(&mut self, line: &str) {
        let is_an_exploit = |field| self.section == Section::Exploits && matches!(field, "Armor" | "Armour" | "Shield");
        let field = labelled(line).filter(|(field, _)| !self.goes_on_with_exploit(line) && !is_an_exploit(*field));
        if is_caption(line) {
            self.section = if self.section == Section::Exploits { Section::Body } else { self.section };
        } else if let Some((field, words)) = field {
            if !self.take_field(field, words) {
                self.leave(line);
            }
        } else if line.matches("->").count() + line.matches('→').count() >= 2 && self.careers.is_empty() {
            self.take_careers(&line.replace("->", ",").replace('→', ","));
        } else if self.section != Section::Exploits && self.take_numbered_career(line) {
        } else if self.take_exploit_line(line) {
            return;
        } else {
            self.leave(line);
        }
        self.is_in_exploit = false;
    }

    /// The sheet, its warnings, and the printed numbers that became overrides.
    pub fn finish(mut self) -> (Character, Vec<String>, Vec<Stat>) {
        self.settle_missing_attributes();
        // A list as long as the grade starts with the origin.
        let has_origin = self.careers.len() >= self.grade.unwrap_or(5) as usize;
        for (at, name) in std::mem::take(&mut self.careers).into_iter().enumerate() {
            let kind = if at == 0 && has_origin { StepKind::Origin } else { StepKind::Career };
            self.sheet.record_step(Step { kind, name, counted: true, ..Step::default() });
        }
        if let Some(grade) = self.grade {
            let grade = self.within("Grade", grade, 999);
            self.sheet.set_grade(grade);
        }
        let overridden = numbers::settle(&mut self);

        if self.sheet.name.is_empty() {
            self.warnings.push("No name was found.".into());
        }
        if !self.unread.is_empty() {
            let brief = |piece: &String| format!("“{}{}”", line_of(piece, 80), if piece.len() > 80 { "…" } else { "" });
            let pieces: Vec<String> = self.unread.iter().map(brief).collect();
            self.warnings.push(format!("Not understood, so put in the notes: {}.", listed(&pieces, 12)));
        }
        self.sheet.notes = [self.noted, self.unread].concat().join("\n");
        (self.sheet, self.warnings, overridden)
    }
}
