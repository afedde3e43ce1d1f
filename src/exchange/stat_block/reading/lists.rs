//! Skills and gear.

use super::state::Reading;
use crate::basics::same_name;
use crate::exchange::stat_block::syntax::exploits::title_and_text;
use crate::exchange::stat_block::syntax::labels::up_to_next_label;
use crate::exchange::stat_block::syntax::lists::{PrintedSkill, could_go_on, skill, starts_other_list};
use crate::exchange::stat_block::text::tokens::{dash, is_none, items, line_of, skip, starts};
use crate::woin::Gear;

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
