//! Skills and gear.

use super::state::Reading;
use crate::basics::{Decimal, same_name};
use crate::exchange::stat_block::syntax::attacks::surely_starts_here;
use crate::exchange::stat_block::syntax::exploits::title_and_text;
use crate::exchange::stat_block::syntax::figures::{first_figure, first_number};
use crate::exchange::stat_block::syntax::gear::{counted, money};
use crate::exchange::stat_block::syntax::labels::up_to_next_label;
use crate::exchange::stat_block::syntax::lists::{PrintedSkill, SkillList, could_go_on};
use crate::exchange::stat_block::text::tokens::{DASHES, DIVIDERS, any_word, line_of, skip, starts};
use crate::exchange::stat_block::text::typos::looks_like_a_number;
use crate::exchange::stat_block::text::words::{is_none, items};
use crate::woin::Gear;

impl Reading<'_> {
    pub fn take_skills(&mut self, rest: &mut &str) {
        // A heading on a line of its own has a skill on each line below it.
        let is_a_column = rest.starts_with('\n');
        let mut list = SkillList::starting(rest);
        let (mut is_open, mut last_had_dice) = (true, false);
        loop {
            let is_between = |it: char| DIVIDERS.contains(&it) || DASHES.contains(&it) || " \t./".contains(it);
            let mut after = rest.trim_start_matches(is_between);
            let between = &rest[..rest.len() - after.len()];
            let is_on_a_new_line = after.starts_with('\n');
            if is_on_a_new_line && between.contains(DASHES) {
                return *rest = after;
            }
            is_open |= between.contains(DIVIDERS) || (!is_on_a_new_line && between.contains(|it| !" \t.".contains(it)));
            skip(&mut after, &['\n']);
            is_open |= any_word(&mut after, &["and ", "& "]).is_some();
            if list.ends_at(after) || (is_on_a_new_line && !list.goes_on_below(after, is_a_column || is_open)) {
                return;
            }

            let (from, line) = (after, line_of(after, 2000));
            let is_named = |it: &PrintedSkill| it.0.contains(char::is_alphanumeric);
            let Some(PrintedSkill(name, ranks)) = list.skill(&mut after).filter(is_named) else { return };
            let is_prose = name.split(' ').count() > 5 || (ranks.is_none() && title_and_text(line, false).is_some());
            let ends_there = line_of(after, 40).trim().chars().next().is_none_or(|it| DIVIDERS.contains(&it));
            let has_dice = ranks.is_some_and(|(_, dice)| dice.is_some());
            // A column ends at a line that is typed in another way.
            let is_like_the_last = ends_there && !last_had_dice && (ranks.is_some() || !line.ends_with('.'));
            let is_sure = has_dice
                || is_open
                || (ranks.is_some() && !is_on_a_new_line)
                || (is_a_column && is_on_a_new_line && is_like_the_last);
            if (is_on_a_new_line && is_prose) || !is_sure {
                return;
            }
            let has_a_misread_rank = name.rsplit_once(' ').is_some_and(|(_, last)| looks_like_a_number(last));
            if first_number(name).is_some() || (has_a_misread_rank && ranks.is_none()) {
                self.account.not_understood("Skills", &from[..from.len() - after.len()]);
            } else {
                self.take_skill(name, ranks);
            }
            (*rest, is_open, last_had_dice) = (after, false, has_dice);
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
            let mut unlisted = *rest;
            for item in items(list) {
                unlisted = &unlisted[unlisted.find(item).unwrap_or(0)..];
                if first_figure(item).is_some() && surely_starts_here(unlisted) {
                    return *rest = unlisted;
                }
                self.take_item(item);
                unlisted = &unlisted[item.len()..];
            }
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

    /// In "sword (3d6)", the sword is gear, and its dice are not understood.
    fn take_item(&mut self, item: &str) {
        if let Some((sum, currency)) = money(item) {
            return self.take_money(item, sum, currency);
        }
        let name = first_figure(item).map_or(item, |at| &item[..at]).trim_end_matches([' ', '(', '[', ':']);
        let counted = counted(name);
        if first_figure(item).is_some() || counted.is_none() {
            self.account.not_understood("Gear", item);
        }
        let gear = |(name, quantity): (&str, i32)| Gear { quantity: quantity.into(), ..Gear::named(name) };
        self.sheet.gear.extend(counted.filter(|(name, _)| !name.is_empty()).map(gear));
    }

    /// A purse holds one currency.
    fn take_money(&mut self, item: &str, sum: Decimal, currency: &str) {
        let is_empty = self.sheet.money == Decimal::default();
        if (is_empty || self.sheet.currency == currency) && self.sheet.receive_money(sum).is_ok() {
            self.sheet.currency = currency.into();
        } else {
            self.account.not_understood("Gear", item);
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
