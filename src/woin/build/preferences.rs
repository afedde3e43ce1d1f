//! What makes a surprise worth playing: how much a character would like each offer.

use super::exploits::{AIM, FEINT, FOCUS};
use super::{Offer, Question};
use crate::basics::Choice;
use crate::woin::character::Attribute::{Agi, Cha, End, Int, Log, Luc, Mag, Rep, Str, Wil};
use crate::woin::character::{Attribute, Character, Era, KnownSkill, NamedAttribute, Power, Reach, Slot, Stat};
use crate::woin::pack::{Content, ListedExploit, ListedStep, Prerequisite, PrerequisiteKind, Term, Topic};

/// The attributes that the skills of a category are mostly rolled with.
const ROLLED_WITH: [(&str, &[Attribute]); 19] = [
    ("magical", &[Mag]),
    ("psionic", &[Mag]),
    ("ranged weapon", &[Agi, Int]),
    ("combat", &[Str, Agi]),
    ("physical", &[Str, Agi, End]),
    ("sporting", &[Str, Agi]),
    ("subterfuge", &[Agi]),
    ("vehicle", &[Agi]),
    ("social", &[Cha, Rep]),
    ("performance", &[Cha]),
    ("artistic", &[Cha, Int]),
    ("gaming", &[Luc, Log]),
    ("outdoor", &[Int, End]),
    ("personal", &[Wil, Int]),
    ("scientific", &[Log]),
    ("technical", &[Log]),
    ("academic", &[Log]),
    ("lore", &[Log]),
    ("crafting", &[Log, Agi]),
];

/// A character as they stand before one choice.
pub(super) struct Preferences<'a> {
    character: &'a Character,
    content: &'a Content,
    scores: Vec<i32>,
    skills: Vec<KnownSkill>,
    /// The career that they are working towards, and what it still needs.
    ambition: Option<&'a ListedStep>,
    lacks: Vec<&'a Prerequisite>,
    /// The reach of the weapons that their best fighting skill is for.
    fights_at: Option<Reach>,
}

impl<'a> Preferences<'a> {
    pub fn new(character: &'a Character, content: &'a Content, ambition: Option<&'a ListedStep>) -> Self {
        let scores = Attribute::ALL.iter().map(|&it| character.score(it)).collect();
        let lacks =
            ambition.into_iter().flat_map(|it| &it.needs).filter(|need| !need.is_met(character, content)).collect();
        let mut taste =
            Self { character, content, scores, skills: character.known_skills(), ambition, lacks, fights_at: None };
        let armed = taste.skills.iter().filter_map(|it| Some((it.ranks, taste.reach_of(&it.name)?)));
        taste.fights_at = armed.max().map(|(_, reach)| reach);
        taste
    }

    /// A weight for picking at random. Every open offer has some chance.
    pub fn liking(&self, question: Question, offer: &Offer) -> i64 {
        let (content, key) = (self.content, offer.key.as_str());
        let liking = match question {
            Question::Step(_) => content.step(key).map_or(1, |it| self.for_step(it)),
            Question::Skills(_) | Question::GivenSkills(_) => self.for_skill(key),
            Question::Increases(..) => Attribute::named(key).map_or(1, |it| self.for_attribute(it)),
            Question::GivenSecrets(_) => 1 + 1000 * i32::from(self.lacks.iter().any(|need| need.name == key)),
            Question::Slot(Slot::Opening) => 1 + 200 * i32::from(key == self.usual_opening()),
            Question::Slot(Slot::Trait) => 1 + 3 * i32::from(content.exploit(key).is_some_and(|it| !it.lowest)),
            _ => content.exploit(key).map_or(1, |it| self.for_exploit(it, offer.group.is_empty())),
        };
        liking.max(1).into()
    }

    fn score(&self, attribute: Attribute) -> i32 {
        self.scores[attribute.index()].min(30)
    }

    /// `None` if no weapon of the setting is used with it.
    fn reach_of(&self, skill: &str) -> Option<Reach> {
        let mut arms =
            self.content.items().filter(|it| it.skill == skill && it.era.exists_in(self.character.setting()));
        self.content.is_in(skill, "combat").then(|| arms.next()).flatten().map(|weapon| weapon.reach)
    }

    fn lacks_skill(&self, skill: &str) -> bool {
        let is_it = |need: &&Prerequisite| {
            need.name == skill || (need.name.starts_with('[') && self.content.is_in(skill, &need.name))
        };
        self.lacks.iter().filter(|need| need.kind == PrerequisiteKind::Skill).any(is_it)
    }

    fn for_attribute(&self, attribute: Attribute) -> i32 {
        match self
            .lacks
            .iter()
            .any(|need| NamedAttribute::named(&need.name).is_some_and(|it| it.attribute() == attribute))
        {
            true => 100,
            false if attribute == Mag => 1,
            false => 8,
        }
    }

    /// One that leads to the ambition or builds on the best scores, or is the last one again.
    fn for_step(&self, listed: &ListedStep) -> i32 {
        let path = &self.character.life_path;
        let builds_on: i32 = listed.increases.keys().map(|it| (self.score(it.attribute()) - 3).max(0)).sum();
        let offers = |skill: &str| {
            listed.skills.iter().any(|it| it == skill || (it.starts_with('[') && self.content.is_in(skill, it)))
        };
        let meets = |need: &&&Prerequisite| match need.kind {
            PrerequisiteKind::Attribute => listed.increases.keys().any(|it| it.key() == need.name),
            PrerequisiteKind::Skill => offers(&need.name),
            _ => listed.key == need.name,
        };
        let teaches_a_weapon = || {
            listed.skills.iter().any(|it| it.contains("weapon") || it == "[combat]" || self.content.is_in(it, "combat"))
        };
        let leaning = match self.lacks.iter().filter(meets).count() as i32 {
            _ if self.ambition.is_some_and(|it| it.key == listed.key)
                && path.iter().all(|it| !self.content.is_source_of(&listed.key, it)) =>
            {
                1000
            }
            met @ 1.. => 12 * met * met,
            0 if path
                .iter()
                .rfind(|it| !it.name.is_empty())
                .is_some_and(|it| self.content.is_source_of(&listed.key, it)) =>
            {
                16
            }
            0 if self.fights_at.is_none()
                && path.get(2).is_some_and(|it| !it.name.is_empty())
                && teaches_a_weapon() =>
            {
                8
            }
            _ => 1,
        };
        (4 + builds_on) * leaning
    }

    fn for_skill(&self, name: &str) -> i32 {
        let rolled_with =
            |term: &Term| ROLLED_WITH.iter().find(|(category, _)| term.categories.iter().any(|it| it == category));
        let term = self.content.skill(name);
        let attributes = term.and_then(rolled_with).map_or(&[Int][..], |(_, attributes)| attributes);
        let score = attributes.iter().map(|&it| self.score(it)).max().unwrap_or(0);
        let (is_supernatural, is_a_weapon_s) = (attributes == [Mag], self.content.is_in(name, "combat"));
        let is_usual = self.content.is_usual_in(self.character.setting(), name);
        let worth = match self.skills.iter().find(|it| it.name == name).map_or(0, |it| it.ranks) {
            _ if self.lacks_skill(name) => return 100_000,
            _ if is_supernatural && self.content.is_in(name, "psionic") != (self.character.power == Power::Psi) => 0,
            0 if is_a_weapon_s && is_usual && self.fights_at.is_none() && self.reach_of(name).is_some() => 150,
            0 if is_a_weapon_s => 1,
            0 if is_supernatural => 30,
            0 if self.feeds_what_is_fed(name) => 0,
            0 if self.content.is_in(name, "defensive") => 2,
            0 => 1 + 7 * i32::from(is_usual),
            // The third rank is the second die.
            1 | 2 if is_a_weapon_s => 100,
            ranks @ (1 | 2) => 20 * ranks,
            _ => 4,
        };
        worth * score * score
    }

    /// A stat takes only its best skill, so a second one is wasted.
    fn feeds_what_is_fed(&self, name: &str) -> bool {
        let is_fed = |stat: &Stat| self.skills.iter().any(|known| stat.skills().contains(&known.name.as_str()));
        Stat::ALL.iter().any(|stat| stat.skills().contains(&name) && is_fed(stat))
    }

    fn casts(&self) -> bool {
        self.character.power == Power::Mag && self.score(Mag) > 0
    }

    fn for_exploit(&self, listed: &ListedExploit, is_the_career_s: bool) -> i32 {
        let teaches_secrets = listed.asks.iter().any(|ask| ask.topic == Topic::Secrets);
        let is_wanted = |need: &&Prerequisite| {
            need.name == listed.key || (need.kind == PrerequisiteKind::Secret && teaches_secrets)
        };
        // A universal exploit of a later age that needs nothing is for a ship or a gun that they will not have.
        let is_useless = (listed.for_casters && !self.casts()) || (listed.era != Era::Any && listed.needs.is_empty());
        let acts = listed.actions.iter().any(|action| !action.outcomes.is_empty());
        let worth = match listed.as_power() {
            _ if self.lacks.iter().any(is_wanted) => return 1_000_000,
            _ if is_useless => return 0,
            Some(_) => 40,
            None if listed.asks.is_empty() && listed.perks.is_empty() && !acts => 3 + 3 * listed.needs.len() as i32,
            None => 10,
        };
        worth * if is_the_career_s { 400 } else { 4 }
    }

    fn usual_opening(&self) -> &'static str {
        match self.fights_at {
            _ if self.casts()
                && self.score(Mag) > 3
                && self.skills.iter().any(|it| self.content.is_in(&it.name, "magical")) =>
            {
                FOCUS
            }
            Some(Reach::Ranged) => AIM,
            None if self.score(Agi).max(self.score(Int)) > self.score(Str) => AIM,
            _ => FEINT,
        }
    }
}
