//! A WOIN check that takes several people or several rolls: who is in it, and what each one rolls.

use serde::{Deserialize, Serialize};

use crate::basics::{Choice, Int, RecordId, Refusal, RowId, choice, or_else, refuse, rows};
use crate::dice::MAX_TARGET;
use crate::table::combatants::Sheets;
use crate::woin::{Attribute, Basis, Character, Check, HouseRules, Plan, lowest_score};

choice! {
    TaskKind {
        #[default]
        Group = "group" "Group check",
        Aiding = "aiding" "Aiding",
        Opposed = "opposed" "Opposed check",
        Extended = "extended" "Extended task",
        Contest = "contest" "Contest",
    }
}

impl TaskKind {
    /// The fewest and the most who can take part.
    pub fn participants(self) -> (usize, usize) {
        match self {
            Self::Group | Self::Aiding => (2, 30),
            Self::Opposed | Self::Contest => (2, 2),
            Self::Extended => (1, 1),
        }
    }

    pub fn has_target(self) -> bool {
        !matches!(self, Self::Opposed | Self::Contest)
    }

    pub fn has_rounds(self) -> bool {
        matches!(self, Self::Extended | Self::Contest)
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Group => "Everyone rolls, and at least half must succeed.",
            Self::Aiding => "Everyone's attribute scores add up, and the first one rolls.",
            Self::Opposed => "The higher total wins.",
            Self::Extended => "Enough successes before as many failures. A critical counts twice.",
            Self::Contest => "Opposed checks, as in a chase, until one side has enough wins.",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Participant {
    pub id: RowId,
    /// `None` is someone with no sheet, who has a typed name and pool.
    pub character: Option<RecordId>,
    pub name: String,
    /// The typed pool or, in aiding, the typed attribute score.
    pub dice: Int<0, 100>,
    pub check: Check,
    /// Real dice for the next round.
    pub typed_total: Option<Int<0, 9999>>,
    pub typed_sixes: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Task {
    pub id: RowId,
    pub name: String,
    pub kind: TaskKind,
    pub target: Int<0, MAX_TARGET>,
    pub needed: Int<1, 20>,
    pub participants: Vec<Participant>,
    pub rounds: Vec<TaskRound>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TaskRoll {
    pub id: RowId,
    pub name: String,
    pub total: Int<0, 99_999>,
    pub three_sixes: bool,
    /// The faces, in words.
    pub dice: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TaskRound {
    pub id: RowId,
    /// As it was at the time, so that a later change does not rewrite what happened.
    pub target: Option<Int<0, MAX_TARGET>>,
    pub rolls: Vec<TaskRoll>,
}

rows!(Participant, Task, TaskRoll, TaskRound);

impl Participant {
    pub fn typed(dice: i32) -> Self {
        Self { dice: dice.into(), check: Check::of(Attribute::Agi, ""), ..Self::default() }
    }

    pub fn of(character: RecordId, check: Check) -> Self {
        Self { character: Some(character), check, ..Self::typed(4) }
    }

    /// Puts someone else, or with `None` a typed pool, in this place. They keep only its attribute.
    pub fn hand_to(&mut self, character: Option<RecordId>) {
        (self.character, self.check) = (character, Check::of(self.check.attribute.unwrap_or_default(), ""));
    }
}

impl Task {
    /// With typed pools for any participants that the kind still needs.
    pub fn new(kind: TaskKind, mut participants: Vec<Participant>) -> Self {
        let (fewest, most) = kind.participants();
        let target = participants.first().and_then(|first| first.check.target).unwrap_or(13.into());
        participants.resize(participants.len().clamp(fewest, most), Participant::typed(4));
        let mut task = Self { kind, target, needed: 3.into(), participants, ..Self::default() };
        task.agree_on_attribute();
        task
    }

    /// The one whose scores are added up in aiding.
    pub fn attribute(&self) -> Attribute {
        self.participants.first().and_then(|leader| leader.check.attribute).unwrap_or_default()
    }

    /// For everyone, so that it stays whoever leads.
    pub fn set_attribute(&mut self, attribute: Attribute) {
        self.participants.iter_mut().for_each(|it| it.check.attribute = Some(attribute));
    }

    pub(in crate::table) fn agree_on_attribute(&mut self) {
        if self.kind == TaskKind::Aiding {
            self.set_attribute(self.attribute());
        }
    }

    pub fn add_participant(&mut self) -> Result<(), Refusal> {
        let most = self.kind.participants().1;
        if self.participants.len() >= most {
            return refuse(format!("At most {most} can take part."));
        }
        self.participants.push(Participant::typed(4));
        self.agree_on_attribute();
        Ok(())
    }

    pub fn title(&self) -> &str {
        or_else(&self.name, self.kind.label())
    }

    pub fn name_of(&self, index: usize, sheets: &dyn Sheets) -> String {
        let Some(participant) = self.participants.get(index) else { return String::new() };
        let sheet = participant.character.and_then(|id| sheets.woin(id));
        or_else(sheet.map_or(&participant.name, |sheet| &sheet.name), &format!("Side {}", index + 1)).to_owned()
    }

    /// Whose benchmarks are offered: those of the first who has a sheet.
    pub(crate) fn house_rules(&self, sheets: &dyn Sheets) -> HouseRules {
        let first = self.participants.iter().find_map(|participant| sheets.woin(participant.character?));
        first.map(|sheet| sheet.house_rules.clone()).unwrap_or_default()
    }

    /// How many of the participants throw dice.
    pub fn rollers(&self) -> usize {
        if self.kind == TaskKind::Aiding { 1 } else { self.kind.participants().1 }.min(self.participants.len())
    }

    fn sheet(&self, index: usize, sheets: &dyn Sheets) -> Result<Character, Refusal> {
        let participant = &self.participants[index];
        let Some(id) = participant.character else {
            // A typed pool is a sheet whose every attribute gives that many dice.
            let dice = participant.dice.get();
            let score = if self.kind == TaskKind::Aiding { dice } else { lowest_score(dice) };
            return Ok(Character::stand_in(score));
        };
        let gone =
            "Someone in this check has left the table or been deleted. Pick someone else under “Who takes part”.";
        sheets.woin(id).cloned().ok_or_else(|| gone.into())
    }

    /// The sheet and the check of each who rolls.
    pub(super) fn checks(&self, sheets: &dyn Sheets) -> Result<Vec<(Character, Check)>, Refusal> {
        let fewest = self.kind.participants().0;
        if self.participants.len() < fewest {
            return refuse(format!("This needs at least {fewest} taking part. Add someone."));
        }
        let mut checks = Vec::new();
        for (index, participant) in self.participants[..self.rollers()].iter().enumerate() {
            let mut check =
                Check { target: self.kind.has_target().then_some(self.target), ..participant.check.clone() };
            if participant.character.is_none() {
                check = Check { target: check.target, ..Check::of(check.attribute.unwrap_or_default(), "") };
            }
            if self.kind == TaskKind::Aiding {
                let attribute = check.attribute.unwrap_or_default();
                let scores =
                    (1..self.participants.len()).map(|helper| Ok(self.sheet(helper, sheets)?.score(attribute)));
                (check.basis, check.aid) = (Basis::Attribute, scores.sum::<Result<i32, Refusal>>()?.into());
            }
            let sheet = self.sheet(index, sheets)?;
            check.luck = check.luck.min(sheet.luck_to_spend().into());
            checks.push((sheet, check));
        }
        Ok(checks)
    }

    /// What each will roll next or, with `later`, in the rounds after that, when Luck and the hook are gone.
    pub fn plans(&self, sheets: &dyn Sheets, later: bool) -> Result<Vec<Plan>, Refusal> {
        let plan = |(index, (sheet, mut check)): (usize, (Character, Check))| {
            if later {
                check.after_rolling();
            }
            let named = |reason: &str| Refusal(format!("{}: {reason}", self.name_of(index, sheets)));
            let participant = &self.participants[index];
            if participant.character.is_none() && participant.dice.get() == 0 && check.aid.get() == 0 {
                return Err(named("a pool of 0 has no dice to roll. Enter at least 1."));
            }
            check.plan(&sheet).map_err(|refusal| named(&refusal.0))
        };
        self.checks(sheets)?.into_iter().enumerate().map(plan).collect()
    }
}
