//! Attribute scores and skill ranks: a typed base, plus the gains of the life path, of exploits and of XP.

use super::tables::dice;
use super::{Attribute, Change, Character, Effect, Exploit, Feature, Skill};
use crate::basics::{Choice, RowId, Rows, Tally, same_name};

/// A skill as it stands, whether typed, gained on the life path, or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnownSkill {
    pub name: String,
    pub ranks: i32,
}

impl KnownSkill {
    pub fn dice(&self) -> i32 {
        dice(self.ranks)
    }
}

struct Gained<'a> {
    source: &'a str,
    row: RowId,
    skill: &'a str,
    ranks: i32,
    /// It adds no ranks, and brings them up to this score.
    as_score: Option<Attribute>,
}

impl Character {
    /// Those whose gains are not in the typed totals already.
    pub(crate) fn adding_exploits(&self) -> impl Iterator<Item = &Exploit> {
        let bought = self.xp.iter().flat_map(|line| &line.exploits);
        self.adding_steps().flat_map(|step| &step.exploits).chain(&self.exploits).chain(bought)
    }

    pub fn explain_score(&self, attribute: Attribute) -> Tally {
        let mut tally = Tally::default();
        tally.add("base", self.attributes.get(&attribute).map_or(0, |base| base.get()));
        add_increases(self, &mut tally, attribute);
        each_attribute_perk(self, attribute, Change::AtLeast, &mut |source, least| _ = tally.at_least(source, least));
        each_attribute_perk(self, attribute, Change::AtMost, &mut |source, most| _ = tally.at_most(source, most));
        tally.at_least("never below 0", 0);
        tally
    }

    pub fn score(&self, attribute: Attribute) -> i32 {
        self.explain_score(attribute).value()
    }

    /// Types the final score: the base takes up whatever has not been gained.
    pub fn set_score(&mut self, attribute: Attribute, score: i32) {
        let mut gained = Tally::default();
        add_increases(self, &mut gained, attribute);
        self.attributes.insert(attribute, (score - gained.value()).into());
    }

    /// All of them, but the supernatural one only if they have a score in it.
    pub fn attributes_in_use(&self) -> impl Iterator<Item = Attribute> {
        Attribute::ALL.iter().copied().filter(|&attribute| attribute != Attribute::Mag || self.has_powers())
    }

    pub fn attribute_dice(&self, attribute: Attribute) -> i32 {
        dice(self.score(attribute))
    }

    /// A skill that is listed twice counts once, at its best.
    pub fn explain_ranks(&self, name: &str) -> Tally {
        let typed = self.skills.iter().filter(|skill| same_name(&skill.name, name)).map(|skill| skill.ranks.get());
        self.ranks_from(typed.max().unwrap_or(0), name)
    }

    fn ranks_from(&self, base: i32, name: &str) -> Tally {
        let mut tally = Tally::default();
        tally.add("base", base);
        for gain in gains_of(self, &|skill| same_name(skill, name)) {
            match gain.as_score {
                Some(attribute) => tally.at_least(gain.source, self.score(attribute)),
                None => tally.add(gain.source, gain.ranks),
            };
        }
        tally.at_least("never below 0", 0);
        tally
    }

    pub fn skill(&self, name: &str) -> KnownSkill {
        KnownSkill { name: name.trim().to_owned(), ranks: self.explain_ranks(name).value() }
    }

    /// Each row that gives a skill, with its name: the sheet's own, and then the gains.
    pub(crate) fn skill_rows(&self) -> impl Iterator<Item = (RowId, &str)> {
        let gains = gains(self).into_iter().map(|gain| (gain.row, gain.skill));
        self.skills.iter().map(|skill| (skill.id, skill.name.as_str())).chain(gains)
    }

    pub fn row_ranks(&self, row: RowId) -> i32 {
        self.skills.row(row).map_or(0, |skill| self.ranks_from(skill.ranks.get(), &skill.name).value())
    }

    pub fn set_row_ranks(&mut self, row: RowId, ranks: i32) {
        let gained = self.skills.row(row).map_or(0, |skill| gained_ranks(self, &skill.name));
        if let Some(skill) = self.skills.row_mut(row) {
            skill.ranks = (ranks - gained).into();
        }
    }

    pub fn add_skill(&mut self, name: &str, ranks: i32) {
        self.skills.push(Skill { id: 0, name: name.into(), ranks: ranks.into() });
    }

    /// Every named skill once, in alphabetical order.
    pub fn known_skills(&self) -> Vec<KnownSkill> {
        let mut names: litemap::LiteMap<String, &str> = litemap::LiteMap::new();
        for (_, name) in self.skill_rows().filter(|(_, name)| !name.trim().is_empty()) {
            names.entry(name.trim().to_lowercase()).or_insert(name);
        }
        names.values().map(|name| self.skill(name)).collect()
    }

    /// Skills that have been gained, and that have no row of their own.
    pub fn skills_from_path_alone(&self) -> Vec<KnownSkill> {
        if gains(self).is_empty() {
            return Vec::new();
        }
        let mut skills = self.known_skills();
        skills.retain(|known| !self.skills.iter().any(|skill| same_name(&skill.name, &known.name)));
        skills
    }
}

fn add_increases(character: &Character, tally: &mut Tally, attribute: Attribute) {
    for step in character.adding_steps() {
        tally.add_any(step.title(), step.increase(attribute));
    }
    each_attribute_perk(character, attribute, Change::Add, &mut |source, amount| _ = tally.add(source, amount));
    tally
        .add_any("bought with XP", character.xp.iter().filter(|line| line.attribute == Some(attribute)).count() as i32);
}

fn each_attribute_perk(character: &Character, attribute: Attribute, change: Change, visit: &mut dyn FnMut(&str, i32)) {
    for exploit in character.adding_exploits() {
        for perk in exploit.perks.iter().filter(|it| it.on == Feature::Attribute && it.change == change) {
            if same_name(&perk.of, character.attribute_label(attribute)) && (perk.when.is_empty() || perk.holds) {
                visit(exploit.title(), perk.amount.get());
            }
        }
    }
}

impl Character {
    /// The attribute that is rolled for this one: the supernatural one, where a stance puts it in its place and it is better.
    pub(crate) fn stand_in_for(&self, attribute: Attribute) -> Attribute {
        let stands_in = Feature::AttributeAs.has_perk_about(self, attribute.key());
        if stands_in && self.score(Attribute::Mag) > self.score(attribute) { Attribute::Mag } else { attribute }
    }

    /// The skills that an exploit lets stand in for this skill, or for the stat with this label.
    pub(crate) fn skills_standing_in(&self, name: &str) -> Vec<&str> {
        Feature::SkillFor.perks_in_force(self).into_iter().filter_map(|(_, perk)| perk.stand_in_for(name)).collect()
    }

    /// The skill that is rolled for this one: itself, or a better one that stands in.
    pub(crate) fn skill_rolled_for<'a>(&'a self, skill: &'a str) -> &'a str {
        let is_better = |it: &&str| self.skill(it).ranks > self.skill(skill).ranks;
        self.skills_standing_in(skill).into_iter().find(is_better).unwrap_or(skill)
    }

    /// None while a condition allows no skills.
    pub(crate) fn usable_skill_dice(&self, skill: &str) -> i32 {
        add_rolled_skill(self, &mut Tally::of_dice(), &[skill])
    }
}

/// The first of those with the most dice.
pub(super) fn better_attribute(character: &Character, among: &[Attribute]) -> Attribute {
    among.iter().rev().copied().max_by_key(|&attribute| character.attribute_dice(attribute)).unwrap_or_default()
}

pub(crate) fn add_attribute(character: &Character, tally: &mut Tally, attribute: Attribute) {
    tally.add(character.attribute_label(attribute), character.attribute_dice(attribute));
}

/// Every rank that is not typed.
fn gains(character: &Character) -> Vec<Gained<'_>> {
    gains_of(character, &|_| true)
}

/// Every stat asks about several skills, so what gives none of them is passed over early.
fn gains_of<'a>(character: &'a Character, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Gained<'a>> {
    let steps = character.adding_steps().filter(|step| step.skills.iter().any(|it| is_wanted(&it.name)));
    let steps = steps.map(|step| (step.title(), &step.skills, None));
    let exploits = character.adding_exploits().filter(|exploit| !exploit.skills.is_empty());
    let exploits = exploits.map(|exploit| (exploit.title(), &exploit.skills, exploit.score_for_ranks()));
    let mut all = Vec::new();
    for (source, gains, as_score) in steps.chain(exploits) {
        let gains = gains.iter().filter(|it| is_wanted(&it.name));
        for gain in gains {
            let ranks = if as_score.is_some() { 0 } else { gain.ranks.get() };
            all.push(Gained { source, row: gain.id, skill: &gain.name, ranks, as_score });
        }
    }
    // A score brings up the other gains, but XP must still buy a rank above it.
    all.sort_by_key(|gain| gain.as_score.is_some());
    let bought = character.xp.iter().filter(|line| !line.skill.is_empty() && is_wanted(&line.skill));
    all.extend(bought.map(|line| Gained {
        source: "bought with XP",
        row: line.id,
        skill: &line.skill,
        ranks: 1,
        as_score: None,
    }));
    all
}

fn gained_ranks(character: &Character, name: &str) -> i32 {
    gains_of(character, &|skill| same_name(skill, name)).iter().map(|gain| gain.ranks).sum()
}

/// Adds the best of these skills that the sheet has, and returns its dice.
pub(super) fn add_best_skill(character: &Character, tally: &mut Tally, among: &[&str]) -> i32 {
    let best = among.iter().rev().map(|name| character.skill(name)).max_by_key(|skill| skill.ranks).unwrap_or_default();
    tally.add_any(&best.name, best.dice());
    best.dice()
}

/// The same for a roll, where a condition can put skills out of reach.
pub(crate) fn add_rolled_skill(character: &Character, tally: &mut Tally, among: &[&str]) -> i32 {
    let dice = add_best_skill(character, tally, among);
    forget_skill(character, tally, dice)
}

/// Returns the dice that are left of a skill that has just been added.
pub(crate) fn forget_skill(character: &Character, tally: &mut Tally, dice: i32) -> i32 {
    character.state.under(Effect::NoSkills).map_or(dice, |cause| {
        tally.add_any(&cause, -dice);
        0
    })
}
