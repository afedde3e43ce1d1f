//! How well each offer would serve what a character is meant to become.

use super::exploits::{AIM, FEINT, FOCUS};
use super::intent::Intent;
use super::usefulness::Means;
use super::{Offer, Question};
use crate::basics::Choice;
use crate::woin::character::Attribute::{End, Mag, Wil};
use crate::woin::character::{
    Attribute, Character, Exploit, Feature, ItemKind, NamedAttribute, Perk, Power, Reach, Slot, Stat, StepKind, Threat,
};
use crate::woin::pack::{Content, Item, ListedExploit, ListedStep, Prerequisite, PrerequisiteKind, Topic};

/// The score that is 3d6, and the rank that is 2d6: together, all of a new character's dice pool.
const GOOD_SCORE: i32 = 6;
const GOOD_RANK: i32 = 3;
/// The pool whose average is 21.
const GOOD_HEALTH_POOL: i32 = 6;

/// The age, in a human's years, from which a career is believable.
pub(super) const GROWN_UP: i32 = 15;

/// For whatever the calling needs.
const NEEDED: f64 = 1e6;
/// For what does no harm, and is picked only when nothing serves.
const HARMLESS: f64 = 0.05;

/// A character as they stand before one choice.
pub(super) struct Preferences<'a> {
    character: &'a Character,
    content: &'a Content,
    intent: Intent<'a>,
    means: Means,
    /// What the calling still needs.
    lacks: Vec<&'a Prerequisite>,
}

/// Only the best SOAK counts, and every surprise wears armor.
fn is_hidden_by_armor(perks: &[Perk]) -> bool {
    !perks.is_empty()
        && perks.iter().all(|it| it.on == Feature::NaturalSoak && it.of.is_empty() && it.amount.get() <= 6)
}

/// An origin that would send a child into a career. One that is kept for a heritage knows how soon they grow up.
fn ends_in_childhood(listed: &ListedStep) -> bool {
    let longest = listed.years_pool().ok().and_then(|pool| pool.highest());
    listed.kind == StepKind::Origin && listed.needs.is_empty() && longest.is_some_and(|years| years < GROWN_UP)
}

pub(super) fn hardens_fists(perks: &[Perk]) -> bool {
    perks.iter().any(|it| it.on == Feature::UnarmedDice && it.amount.get() > 0)
}

impl<'a> Preferences<'a> {
    pub fn new(character: &'a Character, content: &'a Content, intent: Intent<'a>) -> Self {
        let needs = intent.calling.map_or(&[][..], |it| &it.needs).chunk_by(|_, next| next.or);
        let lacks = needs.filter(|ways| !ways.iter().any(|it| it.is_met(character, content))).flatten().collect();
        Self { character, content, intent, means: intent.means(character), lacks }
    }

    /// A weight for picking at random. What would be of no use has none.
    pub fn liking(&self, question: Question, offer: &Offer) -> f64 {
        let (content, key) = (self.content, offer.key.as_str());
        match question {
            Question::Step(at) => content.step(key).map_or(0.0, |it| self.for_step(it, at)),
            Question::Skills(_) | Question::GivenSkills(_) => self.for_skill(key),
            Question::Increases(..) => Attribute::named(key).map_or(0.0, |it| self.for_attribute(it).powi(4)),
            Question::GivenSecrets(_) => self.for_secret(key),
            Question::GivenItems(_) => content.item(key).map_or(0.0, |it| self.for_item(it)),
            Question::Slot(Slot::Opening) => f64::from(key == self.usual_opening()),
            Question::Option(_) if self.intent.concept.options.iter().any(|it| it == key) => NEEDED,
            Question::Size(_) | Question::Swap(_) | Question::Option(_) | Question::AgeBand => 1.0,
            _ => content.exploit(key).map_or(0.0, |it| self.for_exploit(it, question)),
        }
    }

    fn ranks(&self, skill: &str) -> i32 {
        self.character.skill(skill).ranks
    }

    fn is_frail(&self) -> bool {
        self.character.stat(Stat::HealthPool) < GOOD_HEALTH_POOL
    }

    /// How many times better a point in it makes an offer.
    fn for_attribute(&self, attribute: Attribute) -> f64 {
        let is_needed =
            |need: &&Prerequisite| NamedAttribute::named(&need.name).is_some_and(|it| it.attribute() == attribute);
        let is_low = self.character.score(attribute) < GOOD_SCORE;
        match self.intent.concept.attributes.iter().position(|&it| it == attribute) {
            _ if self.lacks.iter().any(is_needed) => 4.0,
            Some(0) if is_low => 3.5,
            _ if is_low && self.is_frail() && matches!(attribute, End | Wil) => 2.0,
            Some(_) if is_low => 1.8,
            Some(_) => 1.2,
            None if attribute == Mag => 0.5,
            None => 1.0,
        }
    }

    fn teaches(&self, listed: &ListedStep, skill: &str) -> bool {
        listed
            .skills
            .iter()
            .any(|it| it == skill || it == "any" || (it.starts_with('[') && self.content.is_in(skill, it)))
    }

    fn for_step(&self, listed: &ListedStep, at: usize) -> f64 {
        let is_the_calling = self.intent.calling.is_some_and(|it| it.key == listed.key);
        let comes_with = Some(&listed.exploits[..]).filter(|all| listed.kind == StepKind::Origin && all.len() == 1);
        let comes_with = comes_with.and_then(|only| self.content.exploit(&only[0]));
        let in_keeping = match (self.intent.concept.has_step(&listed.key), listed.kind) {
            _ if !listed.era.suits(self.character.setting()) => return 0.0,
            _ if comes_with.is_some_and(|it| !self.means.can_use(it, self.content)) => return 0.0,
            _ if ends_in_childhood(listed) => return 0.0,
            // The last career is the one that they are called by.
            _ if is_the_calling && at + 1 == self.character.life_path.len() => return NEEDED * NEEDED,
            _ if is_the_calling => 2.5,
            // An ice mage is not on the way to being a firemage.
            (true, StepKind::Career) if !self.intent.concept.careers.contains(&listed.key) => 0.1,
            (true, _) => 1.0,
            (false, StepKind::Heritage) => 0.1,
            (false, StepKind::Origin) => 0.02,
            (false, StepKind::Career) => 0.0001,
        };
        // Several points count as one, or the same few heritages would always be picked.
        let points =
            listed.increases.iter().map(|(it, by)| self.for_attribute(it.attribute()).powi(by.get().clamp(-1, 1)));
        let wanted = [(self.intent.fighting_skill(), 6.0), (self.intent.trade(), 2.0)];
        let taught = wanted.into_iter().filter(|(it, _)| self.ranks(it) < GOOD_RANK && self.teaches(listed, it));
        let meets = |need: &&&Prerequisite| match need.kind {
            PrerequisiteKind::Skill => self.teaches(listed, &need.name) || listed.skills.contains(&need.name),
            PrerequisiteKind::Step => listed.key == need.name,
            _ => false,
        };
        let leads_on = 8.0_f64.powi(self.lacks.iter().filter(meets).count() as i32);
        let gains = leads_on * points.chain(taught.map(|(_, worth)| worth)).product::<f64>();
        // One that suits many concepts would otherwise be on most surprises.
        let suited = || self.content.concepts().filter(|it| it.has_step(&listed.key)).count().max(1) as f64;
        match listed.kind {
            // Any people can follow a calling, so what a heritage gives only tips the choice.
            StepKind::Heritage => in_keeping * (gains / suited()).powf(0.25),
            StepKind::Career if self.intent.concept.careers.contains(&listed.key) && !is_the_calling => {
                in_keeping * gains * 2.0 / suited().sqrt()
            }
            _ => in_keeping * gains,
        }
    }

    fn for_skill(&self, name: &str) -> f64 {
        let (content, intent, ranks) = (self.content, self.intent, self.ranks(name));
        let is_it =
            |need: &&Prerequisite| need.name == name || (need.name.starts_with('[') && content.is_in(name, &need.name));
        let is_of_the_concept = intent.concept.skills.iter().any(|it| it == name);
        let is_needed = self.lacks.iter().filter(|it| it.kind == PrerequisiteKind::Skill).any(is_it);
        let is_owned = self.character.weapons.iter().any(|it| it.skill == name);
        let is_of_the_weapon = intent.weapon.is_some_and(|it| it.skill == name) || (is_owned && is_of_the_concept);
        let is_supernatural = content.is_in(name, "magical") || content.is_in(name, "psionic");
        let feeds = Stat::ALL.iter().find(|stat| stat.skills().contains(&name));
        let is_fed = |stat: &Stat| stat.skills().iter().any(|it| *it != name && self.ranks(it) > 0);
        match ranks {
            _ if !content.belongs_in(self.character.setting(), name) => 0.0,
            _ if is_needed && (is_of_the_concept || is_of_the_weapon) => 100.0 * NEEDED,
            _ if is_needed => NEEDED,
            ..GOOD_RANK if name == intent.fighting_skill() && (intent.concept.fights || ranks == 0) => 30_000.0,
            ..GOOD_RANK if name == intent.trade() => {
                if intent.concept.fights && ranks > 0 {
                    150.0
                } else {
                    8000.0
                }
            }
            ..GOOD_RANK if name == intent.fighting_skill() => 1500.0,
            0 if is_of_the_weapon => 500.0,
            0 if name == "hardy" => {
                if self.is_frail() {
                    3000.0
                } else {
                    60.0
                }
            }
            // A stat takes only its best skill, so a second one is wasted.
            0 if feeds.is_some_and(is_fed) => HARMLESS,
            0 if matches!(name, "dodging" | "acrobatics") => {
                if is_of_the_concept {
                    3000.0
                } else {
                    800.0
                }
            }
            0 if is_of_the_concept => 400.0,
            // The third rank is the second die.
            2 => 900.0,
            1 if is_of_the_concept || matches!(name, "dodging" | "acrobatics") => 40.0,
            0 if is_supernatural => {
                if intent.casts() {
                    5.0
                } else {
                    HARMLESS
                }
            }
            0 if matches!(feeds, Some(Stat::Perception | Stat::Initiative)) => 80.0,
            // These feed mental defense too, but say something about a person that the concept does not.
            0 if matches!(name, "rulership" | "religion" | "psychology") => 0.3,
            0 if matches!(feeds, Some(Stat::MentalDefense | Stat::VitalDefense)) => 15.0,
            0 if content.is_in(name, "combat") || content.is_in(name, "defensive") => HARMLESS,
            0 if content.is_usual_in(self.character.setting(), name) => 3.0,
            _ => 0.3,
        }
    }

    fn lacks_a_secret(&self) -> bool {
        let is_needed = self.lacks.iter().any(|need| need.kind == PrerequisiteKind::Secret);
        is_needed || !self.intent.secrets_lacked(self.character, self.content).is_empty()
    }

    fn for_secret(&self, secret: &str) -> f64 {
        let lacked = self.intent.secrets_lacked(self.character, self.content);
        match self.intent.concept.secrets.iter().any(|it| it == secret) {
            _ if self.lacks.iter().any(|need| need.name == secret) => NEEDED,
            true if lacked.contains(&secret) => {
                let does_harm = self.content.secret(secret).is_some_and(|it| !it.damage_type.is_empty());
                if does_harm { 10_000.0 } else { 100_000.0 }
            }
            true => 100.0,
            // A spell for someone else needs their secret, and most people are persons.
            false if self.content.concepts().any(|it| it.secrets.iter().any(|it| it == secret)) => 1.0,
            false => HARMLESS,
        }
    }

    fn for_item(&self, item: &Item) -> f64 {
        let is_theirs = self.intent.concept.has_item(&item.key);
        let is_usual = self.content.concepts().any(|it| it.has_item(&item.key));
        let known = if item.kind != ItemKind::Weapon || self.intent.weapon.is_some_and(|it| it.skill == item.skill) {
            1000.0
        } else {
            1.0
        };
        let is_inert = item.perks.is_empty() && item.actions.is_empty();
        let does_something = !is_inert && !is_hidden_by_armor(&item.perks);
        let acts = if does_something { 1000.0 } else { 1.0 };
        let spare_load = i64::from(self.character.stat(Stat::Carry)) * 100 - self.character.load().hundredths();
        // The rest of their gear is still to come.
        let borne = if 3 * item.weight.hundredths() > 2 * spare_load { 1e-4 } else { 1.0 };
        let in_keeping = if is_theirs { NEEDED } else { 1.0 + 99.0 * f64::from(is_usual) };
        known * acts * borne * in_keeping
    }

    /// Whether what it gives is there already, or cannot matter to them.
    fn is_wasted(&self, listed: &ListedExploit) -> bool {
        let guards_the_mind = !listed.perks.is_empty() && listed.perks.iter().all(|it| it.on == Feature::MentalDefense);
        let has_no_mind = || self.character.immunities().iter().any(|it| it.any_of.contains(&Threat::MentalAttacks));
        let adds_nothing = listed.perks.is_empty() && listed.asks.is_empty() && listed.options.len() < 3;
        let is_a_repeat = adds_nothing || listed.first_taking_only;
        is_hidden_by_armor(&listed.perks)
            || (guards_the_mind && has_no_mind())
            || (is_a_repeat && self.character.all_exploits().any(|it| it.name == listed.name))
    }

    fn for_exploit(&self, listed: &ListedExploit, question: Question) -> f64 {
        let concept = self.intent.concept;
        let teaches_secrets = listed.asks.iter().any(|ask| ask.topic == Topic::Secrets)
            || listed.secrets.iter().any(|it| concept.secrets.contains(it));
        let is_held = self.character.all_exploits().any(|it| it.name == listed.name);
        let is_its_power =
            self.intent.casts() && self.character.power != Power::Mag && concept.exploits.first() == Some(&listed.key);
        let hallmark = self.intent.hallmark().and_then(|key| self.content.exploit(key));
        let leads_to_it =
            hallmark.is_some_and(|it| it.key == listed.key || it.needs.iter().any(|need| need.name == listed.key));
        let is_needed =
            (leads_to_it && !is_held) || self.lacks.iter().any(|need| self.content.name_of(&need.name) == listed.name);
        let is_foreign = |skill: &String| !self.content.belongs_in(self.character.setting(), skill);
        let acts = listed.actions.iter().any(|it| !it.outcomes.is_empty() || it.takes.is_some() && it.when.is_rider());
        let gives = !listed.asks.is_empty() || !listed.perks.is_empty() || !listed.skills.is_empty();
        let worth = match listed.as_power() {
            _ if !self.means.can_use(listed, self.content) || listed.skills.iter().any(|it| is_foreign(&it.name)) => {
                0.0
            }
            _ if self.is_wasted(listed) => 0.0,
            _ if is_needed || is_its_power || (teaches_secrets && self.lacks_a_secret()) => NEEDED,
            _ if is_held => 1.0,
            _ if self.intent.fights_unarmed() && hardens_fists(&listed.perks) => 3000.0,
            _ if concept.exploits.contains(&listed.key) => 120.0,
            _ if [AIM, FEINT, FOCUS].contains(&listed.key.as_str()) => HARMLESS,
            Some(_) if !self.intent.casts() && self.character.power == Power::Psi => HARMLESS,
            // Only one stance is held at a time, and most put CHI in place of an attribute.
            Some(_) if self.character.power == Power::Chi && !self.has_use_for_a_stance() => HARMLESS,
            Some(_) if acts => 30.0,
            _ if acts || gives => 10.0,
            _ => 1.0,
        };
        let is_the_career_s = matches!(question, Question::StepExploit(_)) && !listed.is_universal();
        worth
            * if is_the_career_s {
                40.0
            } else if listed.lowest {
                0.02
            } else {
                1.0
            }
    }

    fn has_use_for_a_stance(&self) -> bool {
        let is_a_power = |it: &Exploit| self.content.exploit(&it.source).is_some_and(|it| it.as_power().is_some());
        self.character.score(Mag) >= 3 && !self.character.all_exploits().any(is_a_power)
    }

    fn usual_opening(&self) -> &'static str {
        match self.intent.weapon.map(|it| it.reach) {
            _ if self.intent.casts() && self.character.is_a_caster() => FOCUS,
            Some(Reach::Ranged) => AIM,
            _ => FEINT,
        }
    }
}
