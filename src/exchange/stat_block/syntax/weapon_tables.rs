//! A table of weapons becomes lines that name each figure, because only its header tells a pool from damage.

use super::attack_words::{DAMAGE, POOL};
use super::attributes;
use super::figures::{all_dice, first_dice};
use super::labels::label;
use super::tables::{DIVIDERS, cells};
use crate::exchange::stat_block::text::tokens::{DASHES, dice};
use crate::exchange::stat_block::text::words::{has_word, is_none};

const MOST_WORDS_OF_A_NAME: usize = 5;
const LONGEST_LINE: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Column<'a> {
    Name,
    Pool,
    Damage,
    Range,
    /// A damage type or traits, which speak for themselves.
    Words,
    Other(&'a str),
}

fn column(title: &str) -> Column<'_> {
    match title {
        _ if has_word(title, &["type", "notes", "special", "traits", "properties"]) => Column::Words,
        _ if has_word(title, &DAMAGE) => Column::Damage,
        _ if has_word(title, &["range", "rng"]) => Column::Range,
        _ if has_word(title, &["weapon", "weapons", "name", "attacks"]) => Column::Name,
        _ if has_word(title, &POOL) || has_word(title, &["pool", "dice", "roll"]) => Column::Pool,
        _ => Column::Other(title),
    }
}

fn header<'a>(line: &'a str, divider: &str) -> Option<Vec<Column<'a>>> {
    let titles = cells(line, divider);
    let mut columns: Vec<Column> = titles.iter().map(|it| column(it)).collect();
    if divider == " " {
        // "To Hit" and "Attack Pool" are one column each.
        columns.retain(|it| !matches!(it, Column::Other("to" | "To" | "TO")));
        columns.dedup();
    }
    match columns[..] {
        [Column::Name, ..] => {}
        [Column::Pool, ref others @ ..] if others.contains(&Column::Pool) => columns[0] = Column::Name,
        [Column::Other(_), ..] => columns[0] = Column::Name,
        _ => columns.insert(0, Column::Name),
    }
    let known = columns.iter().filter(|it| !matches!(it, Column::Other(_))).count();
    let is_brief = titles.iter().all(|it| it.split(' ').count() <= 2);
    (is_brief && columns.contains(&Column::Damage) && known >= 3 && 2 * known > columns.len()).then_some(columns)
}

/// With only spaces between them, a cell starts at each figure, and takes the words that follow it.
fn spaced_cells(line: &str, columns: &[Column]) -> Vec<String> {
    let starts_with_dice = matches!(columns.get(1), Some(Column::Pool | Column::Damage));
    let mut row = vec![String::new()];
    for word in line.split_whitespace() {
        let is_in_the_name = row.len() == 1 && starts_with_dice && first_dice(word).is_none();
        let is_a_figure = word.starts_with(|it: char| it.is_ascii_digit()) && !is_in_the_name;
        let is_blank = word.chars().all(|it| DASHES.contains(&it));
        let has_room = row.len() < columns.len();
        match row.last_mut() {
            Some(cell) if !(has_room && (is_a_figure || is_blank)) || cell.ends_with('+') => cell.extend([" ", word]),
            _ => row.push(word.into()),
        }
    }
    row
}

/// "Sword (attack 4d6; 2d6 slashing)", if these cells fit these columns.
fn as_an_attack(columns: &[Column], row: &[&str]) -> Option<String> {
    let name = row.first()?.trim();
    let is_a_name = name.contains(char::is_alphabetic)
        && name.split(' ').count() <= MOST_WORDS_OF_A_NAME
        && !name.contains(": ")
        && !name.contains(". ")
        && !name.ends_with('.')
        && first_dice(name).is_none();
    let (mut pool, mut damage, mut others) = (None, None, Vec::new());
    for (at, &column) in columns.iter().enumerate().skip(1) {
        let cell = row.get(at).map_or("", |it| it.trim());
        let is_dice = dice(&mut { cell }).is_some();
        match column {
            Column::Pool | Column::Damage if at >= row.len() => return None,
            Column::Damage if is_none(cell) => damage = Some("no damage".to_owned()),
            _ if is_none(cell) => {}
            Column::Damage if is_dice && damage.is_none() => damage = Some(cell.into()),
            Column::Pool if is_dice && pool.is_none() => {
                let (dice, words) = cell.split_once(' ').unwrap_or((cell, ""));
                pool = Some(format!("attack {dice}"));
                others.extend((!words.is_empty()).then(|| words.into()));
            }
            Column::Pool | Column::Damage => return None,
            Column::Range if cell.starts_with(|it: char| it.is_ascii_digit()) => others.push(format!("range {cell}")),
            Column::Other(title) => others.push(format!("{title} {cell}")),
            _ => others.push(cell.into()),
        }
    }
    // After a named pool, bare dice are the damage, and a type from any column finds them.
    let damage = damage.map(|it| if pool.is_none() && first_dice(&it).is_some() { format!("damage {it}") } else { it });
    let figures: Vec<String> = pool.into_iter().chain(damage).chain(others).collect();
    (is_a_name && row.len() <= columns.len()).then(|| format!("{name} ({})", figures.join("; ")))
}

fn row_as_a_line(columns: &[Column], divider: &str, line: &str) -> Option<String> {
    if divider != " " && !line.contains(divider) {
        return None;
    }
    let spaced = |with_others: bool| {
        let has_a_figure = |it: &Column| *it != Column::Words && (with_others || !matches!(it, Column::Other(_)));
        let columns: Vec<Column> = columns.iter().copied().filter(has_a_figure).collect();
        as_an_attack(&columns, &spaced_cells(line, &columns).iter().map(String::as_str).collect::<Vec<_>>())
    };
    // A line that names its own figures is no row.
    let figures = &line[first_dice(line)?..];
    let is_a_row = !has_word(figures, &["attack", "hit"]);
    let divided = (divider != " ").then(|| as_an_attack(columns, &cells(line, divider))).flatten();
    divided.or_else(|| spaced(true).or_else(|| spaced(false)).filter(|_| is_a_row && divider.starts_with(' ')))
}

fn could_be_a_row(line: &str) -> bool {
    line.len() < LONGEST_LINE
        && line.contains(|it: char| it.is_ascii_digit() || DASHES.contains(&it))
        && label(&mut { line }).is_none()
        && attributes::printed(&mut { line }).is_none()
}

pub fn without_weapon_tables(lines: &[String]) -> Vec<String> {
    let (mut all, mut at) = (Vec::new(), 0);
    while let Some(line) = lines.get(at) {
        at += 1;
        let could_be_a_header =
            line.len() < LONGEST_LINE && !line.contains(|it: char| it.is_ascii_digit()) && has_word(line, &DAMAGE);
        let mut dividers = DIVIDERS.into_iter().filter(|it| could_be_a_header && line.contains(it));
        let Some((columns, divider)) = dividers.find_map(|it| Some((header(line, it)?, it))) else {
            all.push(line.clone());
            continue;
        };
        let rows = lines[at..].iter().take_while(|row| could_be_a_row(row));
        let rows: Vec<_> = rows.map(|row| (row, row_as_a_line(&columns, divider, row))).collect();
        at += rows.len();

        // A header that has not been followed stays, to be shown as not understood.
        let could_be_swapped = |row: &str| all_dice(row).count() > 1 && !has_word(row, &DAMAGE);
        let is_followed = rows.iter().any(|(_, read)| read.is_some())
            && rows.iter().all(|(row, read)| read.is_some() || !could_be_swapped(row));
        all.extend((!is_followed).then(|| line.replace('\t', " | ")));
        all.extend(rows.into_iter().map(|(row, read)| read.unwrap_or_else(|| row.clone())));
    }
    all
}
