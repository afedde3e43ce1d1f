//! The four defenses, however they are labelled.

use super::state::Reading;
use crate::basics::Choice;
use crate::exchange::stat_block::syntax::defenses::Printed;
use crate::exchange::stat_block::syntax::labels::Label;
use crate::woin::{Defense, ProtectionKind, Stat};

impl Reading<'_> {
    /// Says whether they were taken. They are not if any has a figure already.
    pub fn take_defenses(&mut self, Printed { figures, is_unnamed, is_melee_a_guess }: Printed) -> bool {
        if let (true, &[(_, figure)]) = (is_unnamed, figures.as_slice()) {
            let is_the_first = self.single_defense.is_none();
            self.single_defense = self.single_defense.or(figure);
            return is_the_first;
        }
        let labels: Vec<Label> = figures.iter().map(|(it, _)| Label::Stat(Stat::DEFENSES[it.index()])).collect();
        if labels.iter().enumerate().any(|(at, label)| self.seen.contains(label) || labels[..at].contains(label)) {
            return false;
        }
        self.seen.extend(labels);
        let order = figures.iter().map(|(it, _)| it.key()).collect::<Vec<_>>().join(", ");
        if is_melee_a_guess {
            self.warnings
                .push(format!("The defenses' key does not tell melee from mental, so they are taken as {order}."));
        } else if is_unnamed && figures.len() < Defense::ALL.len() {
            self.warnings.push(format!("The defenses are not named, so they are taken as {order}."));
        }
        figures.into_iter().for_each(|(defense, figure)| self.take_defense(Stat::DEFENSES[defense.index()], figure));
        true
    }

    /// A defense of 0 would be hit by anything, which is not what a dash means.
    pub fn take_defense(&mut self, stat: Stat, figure: Option<i32>) {
        match figure {
            Some(figure) => self.printed.push((stat, figure)),
            None if stat == Stat::MentalDefense => {
                self.protect(ProtectionKind::Immune, 0, "mental attacks");
                self.warnings.push("Mental defense is a dash, which is taken as immunity to mental attacks.".into());
            }
            None => self.warnings.push(format!("{} is a dash, so it goes by the formula.", stat.label())),
        }
    }

    /// The older printings have one DEFENSE against blows and shots.
    pub fn settle_single_defense(&mut self) {
        let Some(figure) = self.single_defense else { return };
        let is_open = |defense: &&Defense| !self.seen.contains(&Label::Stat(Stat::DEFENSES[defense.index()]));
        let open: Vec<&Defense> = [Defense::Melee, Defense::Ranged].iter().filter(is_open).collect();
        self.printed.extend(open.iter().map(|it| (Stat::DEFENSES[it.index()], figure)));
        self.warnings.push(match open.iter().map(|it| it.key()).collect::<Vec<_>>().join(" and ").as_str() {
            "" => format!("DEFENSE {figure} is not used, because melee and ranged defense are printed too."),
            names => format!("DEFENSE {figure} is taken as {names} defense, as in the older printings."),
        });
    }
}
