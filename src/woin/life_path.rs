use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::{Attribute, Character, Exploit, Power};
use crate::basics::{Choice, Int, Refusal, RowId, Tally, as_object, choice, or_else, refuse, rows};

choice! {
    StepKind { Heritage = "heritage" "Heritage", Origin = "origin" "Origin", #[default] Career = "career" "Career" }
}

/// Ranks in a skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gain {
    pub id: RowId,
    pub name: String,
    pub ranks: Int<0, 99>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    pub id: RowId,
    pub kind: StepKind,
    pub name: String,
    #[serde(with = "as_object")]
    pub increases: LiteMap<Attribute, Int<-99, 99>>,
    pub skills: Vec<Gain>,
    pub exploits: Vec<Exploit>,
    pub years: Int<0, 9999>,
}

/// XP awarded or, when negative, spent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct XpEntry {
    pub id: RowId,
    pub note: String,
    pub amount: Int<-99_999, 99_999>,
}

rows!(Gain, Step, XpEntry);

impl Step {
    pub fn title(&self) -> &str {
        or_else(&self.name, self.kind.label())
    }

    pub fn increase(&self, attribute: Attribute) -> i32 {
        self.increases.get(&attribute).map_or(0, |increase| increase.get())
    }

    pub fn set_increase(&mut self, attribute: Attribute, increase: i32) {
        if increase == 0 {
            self.increases.remove(&attribute);
        } else {
            self.increases.insert(attribute, increase.into());
        }
    }

    /// Such as "+1 AGI, +1 CHA; bluffing, stealth 2; Shortcut; 3 years".
    pub fn summary(&self) -> String {
        self.summary_for(Power::Mag)
    }

    /// The same, on a sheet with this supernatural attribute.
    pub fn summary_for(&self, power: Power) -> String {
        let increase =
            |(&attribute, by): (&Attribute, &Int<-99, 99>)| format!("{:+} {}", by.get(), power.label_of(attribute));
        let skill = |gain: &Gain| match gain.ranks.get() {
            1 => gain.name.clone(),
            ranks => format!("{} {ranks}", gain.name),
        };
        let years = (self.years.get() > 0).then(|| crate::basics::counted(self.years.get(), "year", "years"));
        let groups: [Vec<String>; 4] = [
            self.increases.iter().map(increase).collect(),
            self.skills.iter().map(skill).collect(),
            self.exploits.iter().map(|exploit| exploit.name.clone()).collect(),
            years.into_iter().collect(),
        ];
        groups.iter().map(|group| group.join(", ")).filter(|group| !group.is_empty()).collect::<Vec<_>>().join("; ")
    }

    /// The same step for taking again, with nothing used up.
    pub fn fresh_copy(&self) -> Self {
        let mut copy = Self { id: 0, ..self.clone() };
        for exploit in &mut copy.exploits {
            (exploit.id, exploit.used) = (0, 0.into());
        }
        copy
    }
}

impl Character {
    fn graded_steps(&self) -> i32 {
        self.life_path.iter().filter(|step| step.kind != StepKind::Heritage).count() as i32
    }

    pub fn explain_grade(&self) -> Tally {
        let mut tally = Tally::default();
        match self.graded_steps() {
            0 => tally.add("typed", self.grade.get()),
            steps => tally.add("origin and career steps", steps).add_any("typed", self.grades_off_path.get()),
        };
        tally.at_least("never below 0", 0);
        tally
    }

    pub fn set_grade(&mut self, grade: i32) {
        match self.graded_steps() {
            0 => self.grade = grade.into(),
            steps => self.grades_off_path = (grade - steps).into(),
        }
    }

    pub fn explain_years(&self) -> Tally {
        let mut tally = Tally::default();
        tally.add_any("typed", self.years.get());
        for step in &self.life_path {
            tally.add_any(step.title(), step.years.get());
        }
        tally.at_least("never below 0", 0);
        tally
    }

    pub fn set_years(&mut self, years: i32) {
        self.years = (years - self.life_path.iter().map(|step| step.years.get()).sum::<i32>()).into();
    }

    fn latest_step(&self, kind: StepKind) -> &str {
        self.life_path.iter().rfind(|step| step.kind == kind && !step.name.is_empty()).map_or("", |step| &step.name)
    }

    pub fn shown_heritage(&self) -> &str {
        or_else(&self.heritage, self.latest_step(StepKind::Heritage))
    }

    pub fn shown_career(&self) -> &str {
        or_else(&self.career, self.latest_step(StepKind::Career))
    }

    /// The kind of step that usually comes next.
    pub fn next_step_kind(&self) -> StepKind {
        let missing = |kind: &StepKind| self.life_path.iter().all(|step| step.kind != *kind);
        [StepKind::Heritage, StepKind::Origin].into_iter().find(missing).unwrap_or(StepKind::Career)
    }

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
        self.xp.push(XpEntry { id: 0, note: note.into(), amount: amount.into() });
    }

    /// Pays for the next grade. A sheet with a life path gets a career step to fill in.
    pub fn gain_grade(&mut self) -> Result<(), Refusal> {
        let (grade, cost, left) = (self.next_grade(), self.next_grade_cost(), self.xp_left());
        if left < cost {
            return refuse(format!("Grade {grade} costs {cost} XP, and there are {left}."));
        }
        self.record_xp(&format!("Grade {grade}"), -cost);
        if self.graded_steps() > 0 {
            self.life_path.push(Step::default());
        } else {
            self.set_grade(grade);
        }
        Ok(())
    }
}
