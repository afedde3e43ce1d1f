use litemap::LiteMap;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::Prerequisite;
use crate::basics::{Choice, Int, Refusal, RowId, as_object, or_else, read_whole_number, rows, signed};
use crate::dice::{Pool, has_dice, read_notation};
use crate::woin::character::{AgeBand, Era, NamedAttribute, Power, Size, StepKind, Swap};

/// A heritage, an origin or a career.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ListedStep {
    pub id: RowId,
    pub key: String,
    pub kind: StepKind,
    pub name: String,
    /// What one of this career is called, where its name is no person's: "Marine" for Marine Tour.
    pub called: String,
    pub era: Era,
    pub gist: String,
    pub needs: Vec<Prerequisite>,
    #[serde(with = "as_object")]
    pub increases: LiteMap<NamedAttribute, Int<-99, 99>>,
    /// Each goes to a different attribute of the player's choice.
    pub free_increases: Vec<Int<1, 99>>,
    /// One that anybody may make.
    pub swap: Option<Swap>,
    /// Names, categories such as `[combat]`, or `any`.
    pub skills: Vec<String>,
    /// Keys. A heritage gives them all, and a career one.
    pub exploits: Vec<String>,
    /// Dice or a number.
    #[serde(deserialize_with = "text_or_number")]
    pub years: String,
    /// A heritage's. The first is the usual one, and none is medium.
    pub sizes: Vec<Size>,
    /// How long a heritage's careers last, against a human's. `None` is 100.
    pub years_percent: Option<Int<1, 9999>>,
    pub adult_from: Option<Int<1, 9999>>,
    pub old_from: Option<Int<1, 9999>>,
}

rows!(ListedStep);

fn text_or_number<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    match Value::deserialize(from)? {
        Value::String(text) => Ok(text),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err(D::Error::custom("expected a number, or dice in quotes such as \"1d6\"")),
    }
}

/// Where a heritage has no bands, the first guess is a human's, stretched by the length of its careers.
const HUMAN_BANDS: (i32, i32) = (26, 60);

impl ListedStep {
    /// What stands in for the entry of a step that a player has typed.
    pub(crate) fn own(kind: StepKind, name: &str) -> Self {
        let (free, years): (&[i32], _) = match kind {
            StepKind::Heritage => (&[2, 2, 1], ""),
            StepKind::Origin => (&[1; 4], "2d6+6"),
            StepKind::Career => (&[1; 4], "1d6"),
        };
        let sizes = if kind == StepKind::Heritage { vec![Size::Medium, Size::Small, Size::Large] } else { Vec::new() };
        let free_increases = free.iter().map(|&amount| amount.into()).collect();
        Self {
            kind,
            name: name.into(),
            free_increases,
            skills: vec!["any".into()],
            years: years.into(),
            sizes,
            ..Self::default()
        }
    }

    pub(crate) fn title(&self) -> &str {
        or_else(&self.name, self.kind.label())
    }

    pub(crate) fn skills_to_pick(&self) -> usize {
        if self.kind == StepKind::Heritage { 3 } else { 2 }
    }

    /// The supernatural attribute that it raises.
    pub(crate) fn power(&self) -> Option<Power> {
        self.increases.keys().find_map(|it| it.power())
    }

    pub(crate) fn rolls_its_years(&self) -> bool {
        has_dice(&self.years)
    }

    /// Nothing, or 0, is no increase.
    pub(crate) fn set_increase(&mut self, attribute: NamedAttribute, by: Option<i32>) {
        match by.filter(|&by| by != 0) {
            Some(by) => self.increases.insert(attribute, by.into()),
            None => self.increases.remove(&attribute),
        };
    }

    pub(crate) fn years_pool(&self) -> Result<Pool, Refusal> {
        match self.years.trim() {
            years if has_dice(years) => read_notation(years).map_err(|error| error.to_string().into()),
            years => Pool::default().plus(read_whole_number(or_else(years, "0"), 0, 999)?),
        }
    }

    /// What a roll of years comes to for this heritage, rounded up.
    pub(crate) fn stretch(&self, years: i32) -> i32 {
        (years * self.years_percent.map_or(100, Int::get) + 99) / 100
    }

    pub(crate) fn knows_its_bands(&self) -> bool {
        self.adult_from.is_some() && self.old_from.is_some()
    }

    pub(crate) fn band_at(&self, years: i32) -> AgeBand {
        let from = |known: Option<Int<1, 9999>>, human: i32| known.map_or(self.stretch(human), Int::get);
        match years {
            _ if years >= from(self.old_from, HUMAN_BANDS.1) => AgeBand::Old,
            _ if years >= from(self.adult_from, HUMAN_BANDS.0) => AgeBand::Adult,
            _ => AgeBand::Young,
        }
    }

    /// Such as "+1 AGI, +2 LUC, +2 to any".
    pub(crate) fn increases_in_words(&self) -> String {
        let fixed = self.increases.iter().map(|(it, by)| format!("{} {}", signed(by.get()), it.label()));
        fixed.chain(self.free_increases.iter().map(|by| format!("+{} to any", by.get()))).collect::<Vec<_>>().join(", ")
    }
}
