//! Printed derived stats, and which of them become overrides.

use super::overrides::override_printed;
use super::state::Reading;
use crate::basics::Choice;
use crate::exchange::stat_block::syntax::labels;
use crate::exchange::stat_block::syntax::labels::{Label, is_in_dice, size, up_to_next_label};
use crate::exchange::stat_block::text::tokens::{
    BLANKS, DASHES, FEET, any_word, brackets, damage, dash, dice, dice_and_result, eat, number, skip, starts,
};
use crate::woin::{Kind, Protection, ProtectionKind, Stat};

/// A number with any unit, or a dash for 0.
fn amount(rest: &mut &str) -> Option<i32> {
    let amount = if dash(rest) { 0 } else { number(rest).or_else(|| Some(dice_and_result(rest)?.1))? };
    let mut after = rest.trim_start_matches(' ').trim_start_matches(DASHES);
    if eat(&mut after, &FEET) || any_word(&mut after, &["lbs", "lb", "feet", "ft", "squares"]).is_some() {
        *rest = after;
    }
    (!is_a_misread_digit(rest)).then_some(amount)
}

/// A scan's "4O" or "1l" is no 4 and no 1.
fn is_a_misread_digit(after_digits: &str) -> bool {
    after_digits.strip_prefix(['O', 'o', 'l', 'I']).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

/// "16'/4'", or one figure for both.
fn two_amounts(rest: &mut &str) -> Option<[i32; 2]> {
    let first = amount(rest)?;
    let mut after = rest.trim_start_matches(BLANKS);
    let second = eat(&mut after, &['/']).then(|| skip(&mut after, &BLANKS)).and_then(|()| amount(&mut after));
    Some([first, second.inspect(|_| *rest = after).unwrap_or(first)])
}

impl Reading {
    /// `whole` starts at the label, and `rest` at its value. Says whether it was taken: a second value is not.
    pub fn take_labelled(&mut self, label: Label, whole: &str, rest: &mut &str) -> bool {
        let can_repeat =
            matches!(label, Label::Skills | Label::Gear | Label::Noted | Label::Vulnerable | Label::Immune);
        if !can_repeat && self.seen.contains(&label) {
            return false;
        }
        self.seen.extend((!can_repeat).then_some(label));
        match label {
            Label::Skills => self.take_skills(rest),
            Label::Gear => self.take_gear(rest),
            Label::Vulnerable | Label::Immune => self.take_weaknesses(label, rest),
            Label::Soak => self.take_soak(rest),
            Label::Size => return size(rest).map(|size| self.take_size(size)).is_some(),
            _ => return self.take_figure(label, whole, rest).is_some(),
        }
        true
    }

    fn take_figure(&mut self, label: Label, whole: &str, rest: &mut &str) -> Option<()> {
        let mut is_natural = eat(rest, &['+']);
        skip(rest, &BLANKS);
        match label {
            Label::Jump => {
                self.printed.extend([Stat::JumpHorizontal, Stat::JumpVertical].into_iter().zip(two_amounts(rest)?))
            }
            // From standing, and then from a run.
            Label::Stat(stat @ (Stat::JumpHorizontal | Stat::JumpVertical)) => {
                self.printed.push((stat, two_amounts(rest)?[1]))
            }
            // What is left, and the most.
            Label::Stat(Stat::HealthMax) => {
                let [left, most] = two_amounts(rest)?;
                self.printed.push((Stat::HealthMax, most.max(left)));
                self.sheet.state.wounds = (most - left).into();
            }
            Label::Stat(stat) => {
                let figure = match stat {
                    Stat::Speed | Stat::Climb | Stat::Swim => self.squares(stat.label(), rest)?,
                    _ => is_in_dice(stat).then(|| dice(rest)).flatten().or_else(|| amount(rest))?,
                };
                is_natural |= eat(rest, &['+']);
                self.printed.push((stat, figure));
                self.sheet.natural_climber |= is_natural && stat == Stat::Climb;
                self.sheet.natural_swimmer |= is_natural && stat == Stat::Swim;
            }
            Label::Fly => self.fly = Some(self.squares("Fly", rest)?),
            Label::Grade => self.grade = Some(amount(rest)?),
            Label::Actions => {
                self.sheet.extra_actions = (amount(rest).map(|it| self.within("Actions", it, 20))? - 2).into()
            }
            _ => _ = damage(rest).map(|_| 0).or_else(|| amount(rest))?,
        }

        let figure_ends = *rest;
        self.take_remark(label, rest);
        if matches!(label, Label::Fly | Label::Noted) || rest.len() < figure_ends.len() {
            self.noted.push(whole[..whole.len() - rest.len()].trim_end_matches([' ', ';', ',']).replace('\n', " "));
        }
        Some(())
    }

    /// A speed, which other games give in feet.
    fn squares(&mut self, name: &str, rest: &mut &str) -> Option<i32> {
        let (before, figure) = (*rest, amount(rest)?);
        let printed = &before[..before.len() - rest.len()];
        if !printed.ends_with(FEET) && !printed.ends_with(['t', 'T']) {
            return Some(figure);
        }
        let squares = (figure + 4) / 5;
        self.warnings.push(format!("{name} is printed as {figure} feet, which is {squares} squares."));
        Some(squares)
    }

    /// Brackets after a figure, and the senses after PERCEPTION.
    fn take_remark(&mut self, label: Label, rest: &mut &str) {
        let mut after = *rest;
        while let Some(inside) = brackets(&mut after) {
            // The maximum lift is a figure of its own.
            if labels::label(&mut { inside }) == Some(Label::Stat(Stat::MaxLift)) {
                return;
            }
            if label == Label::Stat(Stat::MentalDefense) && inside.eq_ignore_ascii_case("immune") {
                let kind = ProtectionKind::Immune;
                self.sheet.protections.push(Protection {
                    kind,
                    against: "mental attacks".into(),
                    ..Protection::default()
                });
            }
            *rest = after;
        }
        let senses = up_to_next_label(rest);
        let has_more =
            starts(senses).any(|at| labels::label(&mut &rest[at..]).is_some() || dice(&mut &rest[at..]).is_some());
        if label == Label::Stat(Stat::Perception) && senses.contains(char::is_alphabetic) && !has_more {
            *rest = &rest[senses.len()..];
        }
    }
}

/// Once the whole block has been read. Returns the stats that became overrides.
pub fn settle(reading: &mut Reading) -> Vec<Stat> {
    let mut printed = std::mem::take(&mut reading.printed);
    if let Some(fly) = reading.fly.filter(|_| !printed.iter().any(|&(stat, it)| stat == Stat::Speed && it > 0)) {
        printed.retain(|(stat, _)| *stat != Stat::Speed);
        printed.push((Stat::Speed, fly));
    }
    printed.iter_mut().for_each(|(stat, figure)| *figure = reading.within(stat.label(), *figure, 999_999));

    let pool = printed.extract_if(.., |(stat, _)| *stat == Stat::MaxDicePool).next().map(|(_, pool)| pool);
    let pool = reading.pool.or(pool).map(|pool| reading.within("The maximum dice pool", pool, 999_999));
    if pool.or(reading.grade).is_none() && reading.sheet.kind == Kind::Npc {
        reading
            .warnings
            .push(format!("No maximum dice pool is printed, so it is {}d6.", reading.sheet.stat(Stat::MaxDicePool)));
    }
    if pool.is_some_and(|pool| pool != reading.sheet.stat(Stat::MaxDicePool)) {
        reading.sheet.set_override(Stat::MaxDicePool, pool);
    }
    let mut overridden = override_printed(&mut reading.sheet, &printed);
    overridden.sort();
    overridden
}
