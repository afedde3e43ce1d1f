//! Prerequisites.

use serde::{Deserialize, Serialize};

use super::Content;
use crate::basics::{Choice, Int, RowId, choice, listed, rows, same_name};
use crate::woin::character::{Character, NamedAttribute};

choice! {
    /// What a prerequisite looks at.
    PrerequisiteKind {
        #[default] Attribute = "attribute" "Attribute",
        Skill = "skill" "Skill",
        Exploit = "exploit" "Exploit",
        Step = "step" "Heritage or career",
        Secret = "secret" "Secret",
        AgeAtMost = "age-at-most" "Age, at most",
        /// No program can check it, so it is shown and taken as met.
        Other = "other" "Something else",
    }
}

impl PrerequisiteKind {
    pub(crate) fn has_name(self) -> bool {
        self != Self::AgeAtMost
    }

    pub(crate) fn has_amount(self) -> bool {
        matches!(self, Self::Attribute | Self::Skill | Self::AgeAtMost)
    }
}

/// One prerequisite, or one way to meet the one before it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prerequisite {
    pub id: RowId,
    pub kind: PrerequisiteKind,
    /// A name, a key, or a category of skills in square brackets.
    pub name: String,
    /// A score, ranks or years.
    pub amount: Int<0, 9999>,
    /// It will do instead of the one before.
    pub or: bool,
}

rows!(Prerequisite);

impl Prerequisite {
    pub(crate) fn is_met(&self, by: &Character, content: &Content) -> bool {
        let amount = self.amount.get();
        match self.kind {
            PrerequisiteKind::Attribute => NamedAttribute::named(&self.name).is_some_and(|it| {
                it.power().is_none_or(|power| power == by.power) && by.score(it.attribute()) >= amount
            }),
            PrerequisiteKind::Skill if self.name.starts_with('[') => {
                let known = by.known_skills();
                known.iter().any(|skill| skill.ranks >= amount.max(1) && content.is_in(&skill.name, &self.name))
            }
            PrerequisiteKind::Skill => by.skill(&self.name).ranks >= amount.max(1),
            PrerequisiteKind::Exploit => {
                let name = content.name_of(&self.name);
                by.all_exploits().any(|it| it.source == self.name || same_name(&it.name, name))
            }
            PrerequisiteKind::Step => {
                let mut held = by.life_path.iter().map(|step| &step.name).chain([&by.heritage, &by.career]);
                held.any(|name| same_name(name, content.name_of(&self.name)))
            }
            PrerequisiteKind::Secret => by.secrets().iter().any(|secret| same_name(secret, &self.name)),
            PrerequisiteKind::AgeAtMost => by.explain_years().value() <= amount,
            PrerequisiteKind::Other => true,
        }
    }

    pub(crate) fn in_words(&self, content: &Content) -> String {
        let (name, amount) = (self.name.trim(), self.amount.get());
        match self.kind {
            PrerequisiteKind::Skill if name.starts_with('[') => format!("any {} skill", name.trim_matches(['[', ']'])),
            PrerequisiteKind::Skill if amount <= 1 => name.into(),
            PrerequisiteKind::Attribute | PrerequisiteKind::Skill => format!("{name} {amount}"),
            PrerequisiteKind::Exploit | PrerequisiteKind::Step => content.name_of(name).into(),
            PrerequisiteKind::Secret => format!("the secret of {name}"),
            PrerequisiteKind::AgeAtMost => format!("an age of {amount} or less"),
            PrerequisiteKind::Other => name.into(),
        }
    }
}

impl Content {
    /// Such as "MAG 6 and tactics": those that the character lacks or, with `None`, all of them.
    pub(crate) fn needs_in_words(&self, needs: &[Prerequisite], lacked_by: Option<&Character>) -> String {
        let is_lacked =
            |ways: &&[Prerequisite]| lacked_by.is_none_or(|by| !ways.iter().any(|way| way.is_met(by, self)));
        let either = |ways: &[Prerequisite]| {
            // An exploit that several careers list is needed from any of them, and named once.
            let mut words: Vec<String> = ways.iter().map(|way| way.in_words(self)).collect();
            words.dedup_by(|one, other| same_name(one, other));
            words.join(" or ")
        };
        let lacked: Vec<String> = needs.chunk_by(|_, next| next.or).filter(is_lacked).map(either).collect();
        match lacked.iter().any(|words| words.contains(" or ")) {
            true => lacked.join(", and "),
            false => listed(&lacked, usize::MAX),
        }
    }
}
