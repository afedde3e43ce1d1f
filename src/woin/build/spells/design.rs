//! What has been tapped in the spell designer.

use super::SpellPart;
use crate::basics::{Choice, or_else, same_name};
use crate::woin::character::{Character, SECRET_OF_SELF};
use crate::woin::pack::{Aspect, Content, ListedEnhancement, SpellStep, TermKind};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpellDesign {
    /// Blank lets it name itself.
    pub name: String,
    pub skill: String,
    /// Blank for a skill that needs none.
    pub secret: String,
    /// With none it is a cantrip.
    pub parts: Vec<SpellPart>,
    /// How far along the spell table each [`Aspect`] is.
    pub steps: [i32; 4],
}

/// The secrets that go with a skill: those that the caster has learned, then self, then the rest.
pub fn secrets_for<'a>(skill: &str, caster: &'a Character, content: &'a Content) -> Vec<&'a str> {
    let takes = content.skill(skill).map_or(&[][..], |it| &it.takes);
    let listed = content.terms(TermKind::Secret).filter(|it| takes.iter().any(|category| it.is_in(category)));
    // There is no end to secrets, and one that no pack lists may go with anything.
    let mut secrets = caster.secrets();
    secrets.retain(|it| !takes.is_empty() && content.secret(it).is_none());
    secrets.extend(listed.map(|it| it.name.as_str()));
    let named = caster.secrets();
    let is_named = |secret: &str| named.iter().any(|it| same_name(it, secret));
    secrets.sort_by_key(|it| (!is_named(it), !same_name(it, SECRET_OF_SELF)));
    secrets
}

impl SpellDesign {
    /// What the designer opens on: an attack if the caster has the secret for one, in the best skill that allows.
    pub fn suggested(caster: &Character, content: &Content) -> Self {
        let all = content.magical_skills().map(|skill| Self::of_skill(&skill.name, caster, content));
        let worth = |it: &Self| {
            let spell = it.spell(caster, content).ok().filter(|spell| caster.unknown_secret_in_words(spell).is_none());
            let attacks = spell.as_ref().and_then(|it| it.action.as_ref()).is_some_and(|it| it.attack.is_some());
            (spell.is_some(), attacks, caster.skill(&it.skill).dice(), -it.price(caster, content).value())
        };
        all.max_by_key(worth).unwrap_or_default()
    }

    pub fn of_skill(skill: &str, caster: &Character, content: &Content) -> Self {
        let mut design = Self::default();
        design.pick_skill(skill, caster, content);
        design
    }

    /// It starts from the skill's usual enhancement, and the known secret that suits that best.
    pub fn pick_skill(&mut self, skill: &str, caster: &Character, content: &Content) {
        let own = content.enhancements().filter(|it| same_name(&it.skill, skill));
        self.parts = own.min_by_key(|it| !it.usual).map(SpellPart::of).into_iter().collect();
        self.skill = skill.into();

        let secrets = secrets_for(skill, caster, content);
        let works = |secret: &str| self.parts.iter().all(|it| it.outcomes(secret, content).is_ok());
        let rank = |secret: &str| self.parts.first().map(|it| it.listed.rank_of(secret));
        let fit = |it: &&str| (!works(it), !caster.knows_secret(it), rank(it), !same_name(it, &self.secret));
        let secret = secrets.into_iter().min_by_key(fit).unwrap_or_default();
        self.pick_secret(secret, content);
    }

    pub fn pick_secret(&mut self, secret: &str, content: &Content) {
        self.secret = secret.into();
        self.settle_choices(content);
    }

    /// Puts an enhancement in the place of the part at this position or, past the last, adds it.
    pub fn pick_enhancement(&mut self, at: usize, listed: &ListedEnhancement, content: &Content) {
        match self.parts.get_mut(at) {
            Some(part) => *part = SpellPart::of(listed),
            None => self.parts.push(SpellPart::of(listed)),
        }
        self.settle_choices(content);
    }

    fn settle_choices(&mut self, content: &Content) {
        for part in &mut self.parts {
            let choices = part.choices(&self.secret, content);
            if choices.iter().all(|(choice, _)| *choice != part.choice) {
                part.choice = choices.into_iter().next().unwrap_or_default().0;
            }
        }
    }

    /// Every enhancement with its label: the skill's own, then the general ones, then those of other skills.
    pub fn enhancements_to_offer<'a>(&self, content: &'a Content) -> Vec<(String, &'a ListedEnhancement)> {
        let is_foreign = |it: &ListedEnhancement| !it.skill.is_empty() && !same_name(&it.skill, &self.skill);
        let mut all: Vec<&ListedEnhancement> = content.enhancements().collect();
        all.sort_by_key(|it| (is_foreign(it), it.skill.is_empty()));
        let label = |it: &ListedEnhancement| match is_foreign(it) {
            true => format!("{}: {}", it.skill, it.name),
            false => it.name.clone(),
        };
        all.into_iter().map(|it| (label(it), it)).collect()
    }

    pub fn step_of(&self, aspect: Aspect, content: &Content) -> SpellStep {
        content.spell_steps(aspect).get(self.steps[aspect.index()] as usize).copied().cloned().unwrap_or_default()
    }

    pub(super) fn goes_beyond_a_cantrip_in(&self, aspect: Aspect) -> bool {
        self.steps[aspect.index()] > 0
    }

    /// Such as "Evoke fire". If a kept spell has that name, its first enhancement tells the two apart.
    pub fn title(&self, caster: &Character, content: &Content) -> String {
        let verb = content.skill(&self.skill).map_or("", |it| &it.verb);
        let plain = format!("{} {}", or_else(verb, "Spell"), self.secret).trim().to_owned();
        let fuller = self.parts.first().map(|it| format!("{plain} ({})", it.listed.name));
        let numbered = (2..).map(|number| format!("{plain} {number}"));
        let is_free = |name: &String| caster.powers.iter().all(|it| !same_name(&it.name, name));
        let own = [plain.clone()].into_iter().chain(fuller).chain(numbered).find(is_free).unwrap_or_default();
        or_else(&self.name, &own).into()
    }
}
