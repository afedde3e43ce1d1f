//! A table with a header row becomes lines of labels and values, like any other block. So does "4 STR, 5 AGI".

use super::attributes::attribute_name;
use super::labels::{Label, bare_label};
use crate::exchange::stat_block::text::tokens::{DASHES, dash, dice, score, skip, starts};
use crate::exchange::stat_block::text::typos::mistyped;

/// What can stand between cells. The last is for a header of single words.
pub(super) const DIVIDERS: [&str; 6] = ["\t", "|", ";", ",", "  ", " "];

pub(super) fn cells<'a>(line: &'a str, divider: &str) -> Vec<&'a str> {
    let line = line.trim_matches(['|', ' ', '\t']);
    let cells = line.split(divider).map(|cell| cell.trim().trim_matches('"'));
    cells.filter(|cell| !cell.is_empty() || !divider.starts_with(' ')).collect()
}

fn is_name(cell: &str) -> bool {
    ["name", "creature", "character", "npc"].iter().any(|name| name.eq_ignore_ascii_case(cell))
}

fn names_a_figure(cell: &str) -> bool {
    let is_all_of_it = |read: fn(&mut &str) -> bool| {
        let mut rest = cell.trim_end_matches(':');
        read(&mut rest) && rest.is_empty()
    };
    is_all_of_it(|rest| attribute_name(rest).is_some())
        || is_all_of_it(|rest| bare_label(rest).is_some_and(|it| !matches!(it, Label::Skills | Label::Gear)))
}

/// Scores that only spaces divide, such as "4 (2d6) 8 (3d6)".
fn scores(line: &str) -> Vec<&str> {
    let (mut found, mut end) = (Vec::new(), 0);
    for at in starts(line) {
        let mut rest = &line[at..];
        if at >= end && (score(&mut rest).is_some() || dash(&mut rest) || mistyped(&mut rest)) {
            end = line.len() - rest.len();
            found.push(&line[at..end]);
        }
    }
    found
}

/// The lines that a row stands for, if it is a row of this table.
fn row_as_lines(header: &[&str], divider: &str, line: &str) -> Option<Vec<String>> {
    let is_figure =
        |cell: &str| cell.is_empty() || cell.starts_with(|it: char| it.is_ascii_digit() || DASHES.contains(&it));
    let mut row = if divider == " " && is_figure(line) { scores(line) } else { cells(line, divider) };
    // Blank cells at the end of a row leave no trace.
    if !divider.starts_with(' ') && (4..header.len()).contains(&row.len()) {
        row.resize(header.len(), "");
    }
    let figures = header.iter().zip(&row).filter(|(label, cell)| names_a_figure(label) && is_figure(cell)).count();
    if row.len() != header.len() || figures < 2 || 2 * figures < header.iter().filter(|it| names_a_figure(it)).count() {
        return None;
    }

    let (names, others): (Vec<_>, Vec<_>) =
        header.iter().zip(row).filter(|(_, cell)| !cell.is_empty()).partition(|(label, _)| is_name(label));
    // The scores go first and together, so that they are one run.
    let (scores, others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|(label, _)| attribute_name(&mut { **label }).is_some());
    let labelled =
        scores.into_iter().chain(others).map(|(label, cell)| format!("{}: {cell}", label.trim_end_matches(':')));
    Some(names.into_iter().map(|(_, name)| name.into()).chain(labelled).collect())
}

/// A line on which each figure stands before its label, with the labels first.
fn turned_round(mut line: &str) -> Option<String> {
    let mut pairs = Vec::new();
    while !line.is_empty() {
        let mut after = line;
        score(&mut after).map(drop).or_else(|| dice(&mut after).map(drop))?;
        let (figure, named) = (&line[..line.len() - after.len()], after.strip_prefix(' ')?);
        line = named;
        attribute_name(&mut line).map(drop).or_else(|| bare_label(&mut line).map(drop))?;
        pairs.push(format!("{} {figure}", &named[..named.len() - line.len()]));
        skip(&mut line, &[' ', '\t', ',', ';', '|', '/', '.']);
    }
    (pairs.len() > 1).then(|| pairs.join(", "))
}

pub fn without_tables(lines: &[String]) -> Vec<String> {
    let (mut all, mut at) = (Vec::new(), 0);
    while let Some(line) = lines.get(at) {
        at += 1;
        let headers = DIVIDERS
            .into_iter()
            .filter(|_| line.len() < 600 && !line.contains(|it: char| it.is_ascii_digit()))
            .map(|it| (cells(line, it), it));
        let mut headers = headers
            .filter(|(cells, _)| cells.iter().filter(|it| names_a_figure(it)).count() >= (cells.len() / 2 + 1).max(2));
        let rows: Vec<Vec<String>> = headers.next().map_or_else(Vec::new, |(header, divider)| {
            lines[at..].iter().map_while(|row| row_as_lines(&header, divider, row)).collect()
        });
        if rows.is_empty() {
            all.push(turned_round(line).unwrap_or_else(|| line.clone()));
        }
        at += rows.len();
        all.extend(rows.into_iter().flatten());
    }
    all
}
