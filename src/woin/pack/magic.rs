//! What spells are made of: enhancements, and the table of range, area, duration and casting time.

use serde::{Deserialize, Serialize};

use super::{Content, Creature, Term, TermKind};
use crate::basics::{Int, RowId, choice, rows, same_name};
use crate::woin::character::{ActionOutcome, Defense, Lasts};

/// One thing that a spell can do. Its texts may hold `{secret}`, `{damage}`, `{attribute}`, `{choice}`, `{level}`
/// and `{amount}`, and its amounts count only its own MP as points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ListedEnhancement {
    pub id: RowId,
    pub name: String,
    /// Blank goes with any skill.
    pub skill: String,
    /// The MP of each of its first steps.
    pub prices: Vec<Int<0, 999>>,
    /// The MP of each further step. With 0 there are none.
    pub then: Int<0, 99>,
    /// What each step is called. From the second on, a condition that it gives or ends is severe.
    pub levels: Vec<String>,
    /// The caster picks one of these for `{choice}`.
    pub choices: Vec<String>,
    /// The caster may take one of these.
    pub options: Vec<EnhancementOption>,
    /// The spell must have one of these enhancements too.
    pub needs: Vec<String>,

    pub doubles_area: bool,
    pub halves_duration: bool,
    /// Each such enhancement after a spell's first is 1 MP cheaper, but costs at least 1.
    pub bundled: bool,
    /// Its price is for each die of a creature's maximum dice pool, and it brings that creature.
    pub summons: bool,
    /// It is never picked: it is what its skill does in a spell with no enhancement.
    pub cantrip: bool,

    pub attack: Option<Defense>,
    pub outcomes: Vec<ActionOutcome>,
    /// Its outcomes with the secret of self, which then means "all" and leaves the target open.
    pub with_self: Vec<ActionOutcome>,
    /// The spell's conditions cannot be shaken off.
    pub persistent: bool,
    /// An `Amount`, for `{amount}`.
    pub amount: String,
    pub by_hand: String,
    /// A new caster may be given it.
    pub usual: bool,
    /// The secrets that it is most often cast with, the most useful first.
    pub best_with: Vec<String>,
}

/// A way to take an enhancement, such as persistent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EnhancementOption {
    pub id: RowId,
    pub name: String,
    /// Multiplies the price.
    pub times: Int<1, 99>,
    pub plus: Int<0, 999>,
    pub persistent: bool,
    pub attack: Option<Defense>,
    pub outcomes: Vec<ActionOutcome>,
}

choice! {
    Aspect {
        #[default] Range = "range" "Range",
        Area = "area" "Area",
        Duration = "duration" "Duration",
        CastingTime = "casting-time" "Casting time",
    }
}

/// A cell of the spell table. The first of each aspect is what a cantrip has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpellStep {
    pub id: RowId,
    pub aspect: Aspect,
    pub name: String,
    /// What it costs or, for a casting time, saves.
    pub mp: Int<0, 999>,
    /// A duration's.
    pub lasts: Lasts,
    pub by_hand: String,
}

rows!(ListedEnhancement, EnhancementOption, SpellStep);

impl ListedEnhancement {
    pub fn last_step(&self) -> i32 {
        if self.then.get() > 0 { 99 } else { self.prices.len().saturating_sub(1) as i32 }
    }

    /// Lower is better.
    pub(crate) fn rank_of(&self, secret: &str) -> usize {
        self.best_with.iter().position(|it| same_name(it, secret)).unwrap_or(usize::MAX)
    }

    /// Before any option.
    pub fn price_at(&self, step: i32) -> i32 {
        let step = step.clamp(0, self.last_step());
        let listed = (step as usize).min(self.prices.len().saturating_sub(1));
        self.prices.get(listed).map_or(0, |it| it.get()) + (step - listed as i32) * self.then.get()
    }
}

impl Content {
    pub fn enhancements(&self) -> impl Iterator<Item = &ListedEnhancement> {
        self.packs().flat_map(|(pack, _)| &pack.enhancements).filter(|it| !it.cantrip)
    }

    pub fn cantrip(&self, skill: &str) -> Option<&ListedEnhancement> {
        self.packs().flat_map(|(pack, _)| &pack.enhancements).find(|it| it.cantrip && same_name(&it.skill, skill))
    }

    /// The cheapest first.
    pub fn spell_steps(&self, aspect: Aspect) -> Vec<&SpellStep> {
        let all = self.packs().flat_map(|(pack, _)| &pack.spell_table);
        let mut steps: Vec<&SpellStep> = all.filter(|it| it.aspect == aspect).collect();
        steps.sort_by_key(|it| it.mp);
        steps
    }

    pub fn magical_skills(&self) -> impl Iterator<Item = &Term> {
        self.terms(TermKind::Skill).filter(|it| !it.verb.trim().is_empty())
    }

    pub(crate) fn secret(&self, name: &str) -> Option<&Term> {
        self.terms(TermKind::Secret).find(|it| same_name(&it.name, name))
    }

    /// Those whose notes open with the secret's type. If there are none, any.
    pub fn creatures_of(&self, secret: &str) -> Vec<&Creature> {
        let types = self.secret(secret).map_or(&[][..], |it| &it.creature_types);
        let is_it = |word: &str| same_name(word, secret) || types.iter().any(|it| same_name(it, word));
        let is_of_it =
            |it: &&Creature| it.sheet.notes.split('.').take(1).flat_map(|it| it.split([',', ' '])).any(is_it);
        let found: Vec<&Creature> = self.creatures().filter(is_of_it).collect();
        if found.is_empty() { self.creatures().collect() } else { found }
    }
}
