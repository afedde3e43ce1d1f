//! The ledger: XP awarded, and what it has bought. A line holds its gain, so the two come and go together.

use serde::{Deserialize, Serialize};

use super::{Attribute, Change, Character, Exploit, Feature, Size, Step};
use crate::basics::{Choice, Int, Refusal, RowId, rows};

/// XP awarded or, when negative, spent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct XpEntry {
    pub id: RowId,
    pub note: String,
    pub amount: Int<-99_999, 99_999>,
    /// It bought a point of this.
    pub attribute: Option<Attribute>,
    /// It bought a rank in this.
    pub skill: String,
    /// It bought the first of these, which gave the rest.
    pub exploits: Vec<Exploit>,
    /// It bought the step of the life path that has this number.
    pub receipt: Option<Int<1, 999_999>>,
}

rows!(XpEntry);

/// What exploits and a heritage have put into fields that the player can also change.
pub(super) struct Gifts {
    money: i32,
    size: Option<Size>,
}

impl Character {
    pub fn xp_left(&self) -> i32 {
        self.xp.iter().map(|entry| entry.amount.get()).sum()
    }

    pub fn next_grade(&self) -> i32 {
        self.explain_grade().value() + 1
    }

    pub fn next_grade_cost(&self) -> i32 {
        10 * self.next_grade()
    }

    pub fn record_xp(&mut self, note: &str, amount: i32) {
        self.xp.push(XpEntry { note: note.into(), amount: amount.into(), ..XpEntry::default() });
    }

    /// A blank career step and its line. Returns the step's position.
    pub(super) fn add_grade(&mut self, cost: i32) -> usize {
        let used = self.xp.iter().map(|line| line.receipt).chain(self.life_path.iter().map(|step| step.receipt));
        let receipt = Some((used.flatten().max().map_or(0, Int::get) + 1).into());
        let note = format!("Grade {}", self.next_grade());
        self.xp.push(XpEntry { note, amount: (-cost).into(), receipt, ..XpEntry::default() });
        self.life_path.push(Step { receipt, ..Step::default() });
        self.life_path.len() - 1
    }

    /// The grade that a line bought without a receipt, as every one did in format 1.
    fn plain_grade(line: &XpEntry) -> Option<i32> {
        let grade: i16 = line.note.strip_prefix("Grade ")?.parse().ok()?;
        (line.receipt.is_none() && line.amount.get() == -10 * i32::from(grade)).then_some(grade.into())
    }

    /// The position of the step that a line bought.
    pub(super) fn step_bought_by(&self, line: &XpEntry) -> Option<usize> {
        match line.receipt {
            Some(_) => self.life_path.iter().position(|step| step.receipt == line.receipt),
            None => self.step_for_grade(Self::plain_grade(line)?).filter(|&at| self.life_path[at].receipt.is_none()),
        }
    }

    /// The line that bought the step at this position.
    pub(super) fn line_that_bought(&self, step: usize) -> Option<usize> {
        self.xp.iter().position(|line| self.step_bought_by(line) == Some(step))
    }

    /// Removes the line at this position, and whatever it bought.
    pub fn take_back(&mut self, at: usize) -> Result<(), Refusal> {
        let (gifts, grade) = (self.gifts(), self.explain_grade().value());
        let line = self.xp.get(at).ok_or("That line is no longer in the ledger.")?;
        let (step, plain_grade) = (self.step_bought_by(line), Self::plain_grade(line));
        let before = self.clone();
        self.xp.remove(at);
        if let Some(step) = step {
            self.life_path.remove(step);
        }
        if plain_grade.is_some() {
            self.set_grade(grade - 1);
        }
        self.reprice_from(at, &before);
        self.follow_gifts(&gifts);
        Ok(())
    }

    /// What was bought later now starts from less, and costs less. A price that has been typed over stands.
    fn reprice_from(&mut self, first: usize, before: &Self) {
        let grades = before.explain_grade().value() - self.explain_grade().value();
        for at in first..self.xp.len() {
            let line = &self.xp[at];
            let (fall, each) = match line.attribute {
                Some(attribute) => (before.score(attribute) - self.score(attribute), 3),
                None if !line.skill.is_empty() => (before.skill(&line.skill).ranks - self.skill(&line.skill).ranks, 3),
                None => (if line.receipt.is_some() { grades } else { 0 }, 10),
            };
            let reached =
                line.note.rsplit_once(' ').and_then(|(what, it)| Some((what, i32::from(it.parse::<i16>().ok()?))));
            if let Some((what, reached)) = reached.filter(|&(_, reached)| (1..reached).contains(&fall)) {
                let refund = if line.amount.get() == -each * reached { each * fall } else { 0 };
                self.xp[at].note = format!("{what} {}", reached - fall);
                self.xp[at].amount.shift(refund);
            }
        }
    }

    /// Removes the step at this position. One that XP bought gives the XP back.
    pub fn remove_step(&mut self, at: usize) -> Result<(), Refusal> {
        self.life_path.get(at).ok_or("That step is no longer on the sheet.")?;
        if let Some(line) = self.line_that_bought(at) {
            return self.take_back(line);
        }
        let gifts = self.gifts();
        self.life_path.remove(at);
        self.follow_gifts(&gifts);
        Ok(())
    }

    /// What a line has bought or is for, such as "Grade 6: Ranger".
    pub fn line_in_words(&self, line: &XpEntry) -> String {
        match self.step_bought_by(line).map(|at| &self.life_path[at]).filter(|step| !step.name.is_empty()) {
            Some(step) if line.amount.get() == 0 => {
                format!(
                    "{}: {}, in {}",
                    line.note,
                    step.name,
                    crate::basics::counted(step.years.get(), "year", "years")
                )
            }
            Some(step) => format!("{}: {}", line.note, step.name),
            None => line.note.clone(),
        }
    }

    pub(super) fn money_from_exploits(&self) -> i32 {
        let perks = self.adding_exploits().flat_map(|exploit| &exploit.perks);
        perks.filter(|it| it.on == Feature::Money && it.change == Change::Add).map(|it| it.amount.get()).sum()
    }

    pub(super) fn gifts(&self) -> Gifts {
        let changed = self.perks(Feature::Size).last().and_then(|(_, perk)| Size::named(&perk.of));
        Gifts { money: self.money_from_exploits(), size: changed.or(self.adding_steps().find_map(|step| step.size)) }
    }

    /// After exploits have come or gone: the purse, the size and the powers follow.
    pub(super) fn follow_gifts(&mut self, before: &Gifts) {
        let now = self.gifts();
        // A purse that is past its limit stays as it is.
        let _ = self.set_money((self.money.hundredths() + i64::from(now.money - before.money) * 100).max(0));
        if now.size != before.size {
            self.size = now.size.unwrap_or_default();
        }
        let sources: Vec<String> = self.all_exploits().map(|exploit| exploit.source.clone()).collect();
        self.powers.retain(|power| power.source.is_empty() || sources.contains(&power.source));
    }
}
