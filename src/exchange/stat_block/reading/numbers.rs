//! Printed derived stats, and which of them become overrides.

use super::overrides::override_printed;
use super::state::Reading;
use crate::basics::Choice;
use crate::exchange::stat_block::syntax::defenses;
use crate::exchange::stat_block::syntax::labels::{Label, is_in_dice, size};
use crate::exchange::stat_block::text::tokens::{
    BLANKS, DASHES, FEET, any_word, damage, dash, dice, dice_and_result, eat, has_a_foreign_unit, number, pool,
    printed_dice, skip, skip_to_value,
};
use crate::exchange::stat_block::text::typos::mistyped;
use crate::exchange::stat_block::text::words::one_line;
use crate::woin::Stat;

/// A number with any unit, or a dash for 0.
fn amount(rest: &mut &str) -> Option<i32> {
    let amount = if dash(rest) { 0 } else { number(rest).or_else(|| Some(dice_and_result(rest)?.1))? };
    let mut after = rest.trim_start_matches(' ').trim_start_matches(DASHES);
    if eat(&mut after, &FEET) || any_word(&mut after, &["lbs", "lb", "feet", "ft", "squares"]).is_some() {
        *rest = after;
    }
    (!has_a_foreign_unit(rest)).then_some(amount)
}

/// "16'/4'", or one figure for both.
fn two_amounts(rest: &mut &str) -> Option<[i32; 2]> {
    let first = amount(rest)?;
    let mut after = rest.trim_start_matches(BLANKS);
    let has_a_second = eat(&mut after, &['/']);
    skip(&mut after, &BLANKS);
    if has_a_second && mistyped(&mut after) {
        return None;
    }
    let second = has_a_second.then(|| amount(&mut after)).flatten();
    Some([first, second.inspect(|_| *rest = after).unwrap_or(first)])
}

impl Reading<'_> {
    /// `whole` starts at the label, and `rest` at its value. Says whether it was taken: a second value is not.
    pub fn take_labelled(&mut self, label: Label, whole: &str, rest: &mut &str) -> bool {
        if label == Label::Defenses {
            return defenses::printed(rest).is_some_and(|printed| self.take_defenses(printed));
        }
        let can_repeat =
            matches!(label, Label::Skills | Label::Gear | Label::Noted | Label::Vulnerable | Label::Immune);
        if !can_repeat && (mistyped(rest) || self.seen.contains(&label)) {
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
        skip_to_value(rest);
        // Its figures say more than the sheet has a field for.
        let mut is_noted = matches!(label, Label::Fly | Label::Noted);
        is_noted |= label != Label::Stat(Stat::HealthMax) && dice_and_result(&mut { *rest }).is_some();
        match label {
            Label::Jump => {
                self.printed.extend([Stat::JumpHorizontal, Stat::JumpVertical].into_iter().zip(two_amounts(rest)?))
            }
            // From standing, and then from a run.
            Label::Stat(stat @ (Stat::JumpHorizontal | Stat::JumpVertical)) => {
                let [standing, running] = two_amounts(rest)?;
                is_noted |= standing != running && standing != running / 2;
                self.printed.push((stat, running));
            }
            Label::Stat(Stat::HealthMax) => self.take_health(rest)?,
            Label::Stat(stat) if Stat::DEFENSES.contains(&stat) => {
                let figure = if dash(rest) { None } else { Some(amount(rest)?) };
                is_noted |= printed_dice(rest).is_some();
                self.take_defense(stat, figure);
            }
            Label::Stat(stat) => {
                let figure = match stat {
                    Stat::Speed | Stat::Climb | Stat::Swim => self.squares(stat.label(), rest)?,
                    _ if is_in_dice(stat) && dice(&mut { *rest }).is_some() => {
                        self.whole_dice(stat.label(), pool(rest)?)
                    }
                    _ => amount(rest)?,
                };
                is_natural |= matches!(stat, Stat::Climb | Stat::Swim) && eat(rest, &['+']);
                self.printed.push((stat, figure));
                self.sheet.natural_climber |= is_natural && stat == Stat::Climb;
                self.sheet.natural_swimmer |= is_natural && stat == Stat::Swim;
            }
            Label::Fly => self.fly = Some(self.squares("Fly", rest)?),
            Label::Grade => {
                // The header may have given it already.
                let grade = amount(rest).filter(|&grade| self.grade.is_none_or(|it| it == grade))?;
                self.grade = Some(grade);
            }
            Label::Actions => {
                self.sheet.extra_actions = (amount(rest).map(|it| self.within("Actions", it, 20))? - 2).into()
            }
            _ => _ = damage(rest).map(|_| 0).or_else(|| amount(rest))?,
        }

        let up_to = |rest: &str| whole[..whole.len() - rest.len()].trim_end_matches([' ', ';', ',']);
        let figure = up_to(rest);
        self.take_remarks(label, rest);
        let remarks = &up_to(rest)[figure.len()..];
        if is_noted || !remarks.is_empty() {
            self.account.noted(if matches!(label, Label::Fly | Label::Noted) { up_to(rest) } else { remarks });
            self.noted.push(one_line(up_to(rest)));
        }
        self.leave_remark_with_a_number(figure, rest);
        Some(())
    }

    /// "28", "12/28", "5d6 (23)", "23 (5d6)" or only "5d6".
    fn take_health(&mut self, rest: &mut &str) -> Option<()> {
        let mut dice_first = *rest;
        let pool_first = pool(&mut dice_first).map(|pool| self.whole_dice("The health pool", pool));
        if pool_first.is_some() && dice_and_result(&mut { *rest }).is_none() {
            *rest = dice_first;
        } else {
            let [left, most] = two_amounts(rest)?;
            self.printed.push((Stat::HealthMax, most));
            self.sheet.state.wounds = (most - left).into();
            if left > most {
                self.warnings.push(format!("Health is printed as {left} of {most}, so it is {most}."));
            }
        }
        self.printed.extend(pool_first.or_else(|| printed_dice(rest)?).map(|dice| (Stat::HealthPool, dice)));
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
}

/// Once the whole block has been read. Returns the stats that became overrides.
pub fn settle(reading: &mut Reading<'_>) -> Vec<Stat> {
    let mut printed = std::mem::take(&mut reading.printed);
    if let Some(fly) = reading.fly.filter(|_| !printed.iter().any(|&(stat, it)| stat == Stat::Speed && it > 0)) {
        printed.retain(|(stat, _)| *stat != Stat::Speed);
        printed.push((Stat::Speed, fly));
    }
    printed.iter_mut().for_each(|(stat, figure)| *figure = reading.within(stat.label(), *figure, 999_999));

    let mut overridden = override_printed(&mut reading.sheet, &printed);
    overridden.sort();
    overridden
}
