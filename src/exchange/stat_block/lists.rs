//! Skills and gear.

use super::exploits::{is_exploits_heading, title_and_text};
use super::fields::labelled;
use super::labels::{Label, label, up_to_next_label};
use super::reading::{Reading, is_caption, is_of_figures};
use super::tokens::{bracketed_number, dash, dice, is_none, items, line_of, printed_dice, score, skip, starts};
use crate::basics::same_name;
use crate::woin::{Gear, lowest_score};

const LONGEST_NAME: usize = 70;

/// With its printed score and dice, if it has any.
struct PrintedSkill<'a>(&'a str, Option<(i32, Option<i32>)>);

/// "low-g: 1 (1d6)", "swords8 (3d6)", "3D printing 2" or only "Baking".
fn skill<'a>(rest: &mut &'a str) -> Option<PrintedSkill<'a>> {
    let (text, line) = (*rest, line_of(rest, LONGEST_NAME));
    let name_to = |end: usize| {
        let name = text[..end].trim_end_matches([' ', '\t', ':', '.']);
        [" +", " x", " ×"].iter().find_map(|sign| name.strip_suffix(sign)).unwrap_or(name)
    };
    let mut depth = 0;
    for (at, letter) in line.char_indices() {
        let mut after = &text[at..];
        let is_a_start = at > 0 && depth == 0 && !text[..at].ends_with(|it: char| it.is_ascii_digit());
        let ranks = match letter {
            '0'..='9' if is_a_start => {
                let bare_dice = |after: &mut &str| dice(after).map(|dice| (lowest_score(dice.min(44)), None));
                score(&mut after).or_else(|| bare_dice(&mut after)).filter(|_| is_rank(&text[at..], after))
            }
            '(' | '[' if is_a_start => bracketed_number(&mut after)
                .map(|ranks| (ranks, None))
                .or_else(|| printed_dice(&mut after).flatten().map(|dice| (lowest_score(dice.min(44)), None))),
            _ => None,
        };
        let ends_bare = depth == 0
            && (matches!(letter, ',' | ';') || (at > 0 && text[..at].ends_with(' ') && starts_other_list(after)));
        if ranks.is_some() || ends_bare {
            *rest = if ends_bare && ranks.is_none() { &text[at..] } else { after };
            return Some(PrintedSkill(name_to(at), ranks));
        }
        depth = (depth + i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'))).max(0);
    }
    let is_whole = line.len() == line_of(text, LONGEST_NAME + 4).len() && !line.contains(". ");
    is_whole.then(|| *rest = &text[line.len()..]).map(|()| PrintedSkill(name_to(line.len()), None))
}

/// A number is a rank if its bracket or the end of the skill follows it.
fn is_rank(from: &str, after: &str) -> bool {
    let has_dice = from[..from.len() - after.len()].contains(|it: char| !it.is_ascii_digit());
    let next = after.trim_start_matches([' ', '\t']);
    has_dice || next.is_empty() || next.starts_with([',', ';', '.', '\n']) || starts_other_list(next)
}

fn starts_other_list(text: &str) -> bool {
    let is_capitals = text.chars().take(2).all(char::is_uppercase);
    let found = text.starts_with(char::is_uppercase).then(|| label(&mut { text })).flatten();
    found == Some(Label::Gear) || (found.is_some() && is_capitals) || text.starts_with(super::attacks::is_mark)
}

/// Whether a line could be more of a list, and not the start of something else.
fn could_go_on(text: &str) -> bool {
    let line = line_of(text, 2000);
    let is_something_else =
        is_of_figures(text) || is_caption(line) || labelled(line).is_some() || is_exploits_heading(line).is_some();
    !line.is_empty()
        && !is_something_else
        && !line.contains("->")
        && !line.starts_with(|it: char| it.is_ascii_digit() && line.contains(". "))
}

impl Reading {
    pub fn take_skills(&mut self, rest: &mut &str) {
        // A heading on a line of its own has a skill on each line below it.
        let is_a_column = rest.starts_with('\n');
        let mut is_open = true;
        loop {
            let mut after = rest.trim_start_matches([' ', '\t', ',', ';', '.', '•']);
            is_open |= rest[..rest.len() - after.len()].contains([',', ';']);
            let is_on_a_new_line = after.starts_with('\n');
            skip(&mut after, &['\n']);
            if dash(&mut after) {
                return *rest = after;
            } else if starts_other_list(after) || (is_on_a_new_line && !could_go_on(after)) {
                return;
            }

            let line = line_of(after, 2000);
            let Some(PrintedSkill(name, ranks)) = skill(&mut after).filter(|it| !it.0.is_empty()) else { return };
            let is_prose = name.split(' ').count() > 5 || (ranks.is_none() && title_and_text(line, false).is_some());
            let is_sure = ranks.is_some_and(|(_, dice)| dice.is_some())
                || is_open
                || (is_a_column && (ranks.is_some() || !line.ends_with('.')));
            if is_on_a_new_line && (is_prose || !is_sure) {
                return;
            }
            self.take_skill(name, ranks);
            (*rest, is_open) = (after, false);
        }
    }

    fn take_skill(&mut self, name: &str, ranks: Option<(i32, Option<i32>)>) {
        let ranks = ranks.map_or(1, |ranks| self.checked_score(name, ranks));
        let is_full = self.sheet.skills.len() > crate::storage::MAX_ROWS;
        match self.sheet.skills.iter_mut().find(|known| same_name(&known.name, name)) {
            Some(known) => {
                known.ranks = known.ranks.max(ranks.into());
                self.warnings
                    .push(format!("The skill {name} is printed twice. It has the higher rank, {}.", known.ranks.get()));
            }
            None if is_none(name) || is_full => {}
            None => self.sheet.add_skill(name, ranks),
        }
    }

    pub fn take_gear(&mut self, rest: &mut &str) {
        let is_a_column = rest.starts_with('\n');
        loop {
            let list = up_to_next_sentence(up_to_next_label(rest));
            items(list).into_iter().for_each(|item| self.sheet.gear.push(gear(item)));
            *rest = &rest[list.len()..];

            let Some(next) = rest.strip_prefix('\n').filter(|next| could_go_on(next)) else { return };
            let line = line_of(next, 2000);
            let is_prose =
                title_and_text(line, false).is_some() || items(line).iter().any(|it| it.split(' ').count() > 7);
            if is_prose || !(is_a_column || list.trim_end().ends_with(',')) {
                return;
            }
            *rest = next;
        }
    }
}

/// With its line break lost, an exploit's title and text can follow the last item.
fn up_to_next_sentence(list: &str) -> &str {
    let Some(stop) =
        list.find(". ").filter(|&stop| list[stop..].split(' ').count() > 6 && !list[stop..].starts_with(". ,"))
    else {
        return list;
    };
    let item = list[..stop].rfind(',').map_or(0, |comma| comma + 1);
    let title = starts(&list[item..stop]).skip(1).find(|&at| list[item + at..].starts_with(char::is_uppercase));
    title.map_or(list, |at| &list[..item + at])
}

/// "torch ×3" and "torch x3" are three torches.
fn gear(item: &str) -> Gear {
    let counted = [" ×", " x"].iter().find_map(|times| {
        let (name, count) = item.rsplit_once(times)?;
        Some((name, count.trim().parse::<i32>().ok().filter(|count| (0..=99_999).contains(count))?))
    });
    let (name, quantity) = counted.unwrap_or((item, 1));
    Gear { quantity: quantity.into(), ..Gear::named(name) }
}
