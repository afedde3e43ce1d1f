//! What a character is meant to become: a concept, the weapon to learn, and the career to end in.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::usefulness::Means;
use crate::woin::character::{Attribute, Character, Quality};
use crate::woin::pack::{Concept, Content, Item, ListedStep};

#[derive(Clone, Copy, Debug)]
pub(super) struct Intent<'a> {
    pub concept: &'a Concept,
    /// `None` fights unarmed.
    pub weapon: Option<&'a Item>,
    pub calling: Option<&'a ListedStep>,
}

/// Those that can be picked in a character's setting.
pub fn concepts_for<'a>(character: &Character, content: &'a Content) -> Vec<&'a Concept> {
    content.concepts().filter(|it| it.era.suits(character.setting())).collect()
}

/// How much of what has been chosen is of this concept.
fn fit(concept: &Concept, character: &Character, content: &Content) -> i32 {
    let of_step = |key: &String| 2 * i32::from(concept.has_step(key)) + 6 * i32::from(concept.callings.contains(key));
    let steps: i32 = character.life_path.iter().filter_map(|it| content.source_of(it)).map(|it| of_step(&it.key)).sum();
    let uses = |skill: &String| concept.weapons.iter().filter_map(|key| content.item(key)).any(|it| it.skill == *skill);
    let of_skill = |name: &String| {
        let is_its_mark = uses(name) || concept.skills.first() == Some(name);
        if is_its_mark { 2 } else { i32::from(concept.skills.contains(name)) }
    };
    steps + character.known_skills().iter().map(|it| it.ranks * of_skill(&it.name)).sum::<i32>()
}

/// The one that was picked or, failing that, those that best fit what has been chosen.
fn likely_concepts<'a>(character: &Character, content: &'a Content) -> Vec<&'a Concept> {
    let picked = character.draft.as_ref().and_then(|draft| content.concepts().find(|it| it.key == draft.concept));
    let all = picked.map_or_else(|| concepts_for(character, content), |picked| vec![picked]);
    let best = all.iter().map(|it| fit(it, character, content)).max().unwrap_or(0);
    // A heritage alone says little, and leaves room for any concept that is near the best.
    let slack = if character.life_path.iter().skip(2).all(|it| it.name.is_empty()) { 1 } else { 0 };
    all.into_iter().filter(|it| fit(it, character, content) + slack >= best).collect()
}

impl<'a> Intent<'a> {
    pub(super) fn some_concept(character: &Character, content: &'a Content, rng: &mut dyn Rng) -> Option<&'a Concept> {
        likely_concepts(character, content).choose(rng).copied()
    }

    /// With chance deciding whatever the character has not.
    pub(super) fn at_random(
        concept: &'a Concept,
        character: &Character,
        content: &'a Content,
        rng: &mut dyn Rng,
    ) -> Self {
        let calling = callings_in_view(concept, character, content).choose(rng).copied();
        let mut weapons = weapons_in_view(concept, character, content);
        // A sniper has a rifle, though other assassins may not.
        let is_called_for =
            |weapon: &&Item| calling.is_some_and(|it| it.needs.iter().any(|it| it.name == weapon.skill));
        if weapons.iter().any(is_called_for) {
            weapons.retain(is_called_for);
        }
        Self { concept, weapon: weapons.choose(rng).copied(), calling }
    }

    /// Each that the character could well have. There are none until something has been picked or chosen.
    pub(super) fn all_likely(character: &Character, content: &'a Content) -> Vec<Self> {
        let is_picked = character.draft.as_ref().is_some_and(|it| !it.concept.is_empty());
        let mut concepts = likely_concepts(character, content);
        concepts.sort_by_key(|it| -fit(it, character, content));
        concepts.retain(|it| is_picked || fit(it, character, content) > 0);
        let of = |concept: &'a Concept| Self {
            concept,
            weapon: weapons_in_view(concept, character, content).first().copied(),
            calling: callings_in_view(concept, character, content).first().copied(),
        };
        concepts.into_iter().take(2).map(of).collect()
    }

    /// It lives by its spells or powers.
    pub(super) fn casts(self) -> bool {
        self.concept.attributes.first() == Some(&Attribute::Mag)
    }

    pub(super) fn fights_unarmed(self) -> bool {
        self.concept.fights && self.weapon.is_none() && !self.casts()
    }

    /// The skill that it is known for.
    pub(super) fn trade(self) -> &'a str {
        self.concept.skills.first().map_or("", String::as_str)
    }

    /// The key of the exploit that makes it what it is: its first, if that is one of its calling's own.
    pub(super) fn hallmark(self) -> Option<&'a str> {
        self.concept
            .exploits
            .first()
            .filter(|key| self.calling.is_some_and(|it| it.exploits.contains(key)))
            .map(String::as_str)
    }

    /// It wants one of its secrets that does harm, and its first too if that does none, as a healer wants their patients'.
    pub(super) fn secrets_lacked(self, character: &Character, content: &Content) -> Vec<&'a str> {
        let harms = |secret: &&String| content.secret(secret).is_some_and(|it| !it.damage_type.is_empty());
        let (all, is_known) = (&self.concept.secrets, |secret: &&String| character.knows_secret(secret));
        let can_harm = all.iter().filter(harms).any(|it| is_known(&it));
        let first = all.first().filter(|it| !harms(it) && !is_known(it));
        first.into_iter().chain(all.iter().filter(|it| harms(it) && !can_harm)).map(String::as_str).collect()
    }

    /// The skill that it attacks with.
    pub(super) fn fighting_skill(self) -> &'a str {
        self.weapon.filter(|_| !(self.casts() && self.concept.fights)).map_or(self.trade(), |it| &it.skill)
    }

    pub(super) fn means(self, character: &Character) -> Means {
        // A caster's staff is not worth an exploit.
        let weapon =
            self.weapon.filter(|it| it.skill == self.fighting_skill()).map(|it| it.as_weapon(Quality::Standard));
        let gear: &[&str] = if self.concept.shields.is_empty() { &["armor"] } else { &["armor", "shield"] };
        Means::new(weapon.as_slice(), self.weapon.is_none(), self.casts().then_some(character.power), gear)
    }
}

/// One that has been bought, or else those whose skill the character knows best.
fn weapons_in_view<'a>(concept: &Concept, character: &Character, content: &'a Content) -> Vec<&'a Item> {
    let ranks = |item: &&Item| character.skill(&item.skill).ranks;
    if let Some(owned) = character.weapons.iter().filter_map(|it| content.item(&it.source)).rev().max_by_key(ranks) {
        return vec![owned];
    }
    let mut own: Vec<&Item> = concept.weapons.iter().filter_map(|key| content.item(key)).collect();
    let unarmed = concept.skills.first().filter(|_| own.is_empty()).map_or(0, |it| character.skill(it).ranks);
    let best = own.iter().map(ranks).max().unwrap_or(unarmed);
    let usual =
        concepts_for(character, content).into_iter().flat_map(|it| &it.weapons).filter_map(|it| content.item(it));
    match usual.filter(|it| ranks(it) > best.max(1)).rev().max_by_key(ranks) {
        Some(better_known) => own = vec![better_known],
        None => own.retain(|it| ranks(it) == best),
    }
    own
}

/// Those that have been taken already, or else all of them.
fn callings_in_view<'a>(concept: &Concept, character: &Character, content: &'a Content) -> Vec<&'a ListedStep> {
    let mut all: Vec<&ListedStep> = concept.callings.iter().filter_map(|key| content.step(key)).collect();
    let is_taken = |it: &&ListedStep| character.life_path.iter().any(|step| content.is_source_of(&it.key, step));
    if all.iter().any(is_taken) {
        all.retain(is_taken);
    }
    all
}
