use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::{Attribute, Character, Exploit, NamedAttribute, Power, Size};
use crate::basics::{Choice, Int, RowId, Tally, as_object, choice, or_else, rows};

choice! {
    StepKind { Heritage = "heritage" "Heritage", Origin = "origin" "Origin", #[default] Career = "career" "Career" }
}

/// Ranks in a skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SkillGain {
    pub id: RowId,
    pub name: String,
    pub ranks: Int<0, 99>,
    /// It raises the skill to this rank. `ranks` is then however many that took.
    pub up_to: Option<Int<0, 99>>,
    /// Of an exploit's gains: the player picked this one.
    pub picked: bool,
}

choice! {
    /// The young and the old have an age exploit.
    AgeBand { Young = "young" "Young", #[default] Adult = "adult" "Adult", Old = "old" "Old" }
}

/// One point of a career's increases, taken in another attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swap {
    pub from: Attribute,
    pub to: NamedAttribute,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    pub id: RowId,
    pub kind: StepKind,
    pub name: String,
    /// What the descriptor says in place of its name.
    pub called: String,
    #[serde(with = "as_object")]
    pub increases: LiteMap<Attribute, Int<-99, 99>>,
    pub skills: Vec<SkillGain>,
    pub exploits: Vec<Exploit>,
    pub years: Int<0, 9999>,
    /// The key of the pack's entry that it was copied from. Blank for one that was typed.
    pub source: String,
    /// What its dice showed, before the heritage multiplies it.
    pub years_rolled: Option<Int<0, 999>>,
    /// Those of its increases that the player placed.
    #[serde(with = "as_object")]
    pub placed: LiteMap<Attribute, Int<0, 99>>,
    pub swap: Option<Swap>,
    /// A heritage's.
    pub size: Option<Size>,
    /// Its increases, ranks and years are in the typed totals already.
    pub counted: bool,
    /// It was bought by the line of the ledger with this number. A row's id would not do: links leave those out.
    pub receipt: Option<Int<1, 999_999>>,
    /// The group allows it, whatever its prerequisites.
    pub overruled: bool,
}

rows!(SkillGain, Step);

impl Step {
    pub fn title(&self) -> &str {
        or_else(&self.name, self.kind.label())
    }

    /// What a step from a pack has been left without, in words.
    pub fn still_to_choose(&self) -> Option<&'static str> {
        let lacks_exploit = self.kind != StepKind::Heritage && self.exploits.is_empty();
        match (self.skills.is_empty(), lacks_exploit) {
            _ if self.source.is_empty() || self.counted => None,
            (true, true) => Some("skills and an exploit"),
            (true, false) => Some("skills"),
            (false, true) => Some("an exploit"),
            (false, false) => None,
        }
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

    /// Such as "+1 AGI, +1 CHA; bluffing, stealth 2; Shortcut; 3 years", on a sheet with this supernatural attribute.
    pub fn summary_for(&self, power: Power) -> String {
        let increase =
            |(&attribute, by): (&Attribute, &Int<-99, 99>)| format!("{:+} {}", by.get(), power.label_of(attribute));
        let skill = |gain: &SkillGain| match gain.ranks.get() {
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
        let mut copy = Self { id: 0, receipt: None, counted: false, ..self.clone() };
        for exploit in &mut copy.exploits {
            (exploit.id, exploit.used) = (0, 0.into());
        }
        copy
    }
}

impl Character {
    /// Those that add to the typed totals.
    pub(crate) fn adding_steps(&self) -> impl Iterator<Item = &Step> {
        self.life_path.iter().filter(|step| !step.counted)
    }

    pub(crate) fn band(&self) -> AgeBand {
        self.age_band.or_else(|| AgeBand::named(&self.age)).unwrap_or_default()
    }

    /// Types the word for the age. "Young", "adult" and "old" set the band too, and any other word leaves it.
    pub(crate) fn set_age(&mut self, word: String) {
        self.age_band = self.age_band.map(|band| AgeBand::named(or_else(&word, "adult")).unwrap_or(band));
        self.age = word;
    }

    pub fn explain_years(&self) -> Tally {
        let mut tally = Tally::default();
        tally.add_any("typed", self.years.get());
        for step in self.adding_steps() {
            tally.add_any(step.title(), step.years.get());
        }
        tally.at_least("never below 0", 0);
        tally
    }

    pub fn set_years(&mut self, years: i32) {
        self.years = (years - self.adding_steps().map(|step| step.years.get()).sum::<i32>()).into();
    }

    pub fn shown_heritage(&self) -> &str {
        or_else(&self.heritage, latest_step(self, StepKind::Heritage))
    }

    pub fn shown_career(&self) -> &str {
        or_else(&self.career, latest_step(self, StepKind::Career))
    }

    /// The kind of step that usually comes next.
    pub fn next_step_kind(&self) -> StepKind {
        let missing = |kind: &StepKind| self.life_path.iter().all(|step| step.kind != *kind);
        [StepKind::Heritage, StepKind::Origin].into_iter().find(missing).unwrap_or(StepKind::Career)
    }
}

fn latest_step(character: &Character, kind: StepKind) -> &str {
    character
        .life_path
        .iter()
        .rfind(|step| step.kind == kind && !step.name.is_empty())
        .map_or("", |step| or_else(&step.called, &step.name))
}
