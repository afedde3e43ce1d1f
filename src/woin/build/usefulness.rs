//! Whether a character has what it takes to use an exploit.

use crate::woin::character::{
    Action, ArmorKind, COMMON, Character, Exploit, ItemKind, Power, ShieldKind, StepKind, Weapon, When, Words,
    damage_types,
};
use crate::woin::pack::{Content, ListedExploit, Topic};

/// The words of a `with` that are about the means of an attack, beside skills and weapon traits.
const MEANS: [&str; 6] = ["melee", "ranged", "unarmed", "weapon", "power", "shotgun"];

/// What a character fights with, or means to.
#[derive(Clone, Debug, Default)]
pub(super) struct Means {
    /// One for each way that they attack, with "shield" and the like in each.
    attacks: Vec<Words>,
    casts: bool,
}

impl Means {
    /// `gear` is such as "shield", "armor" and "mount".
    pub(super) fn new(weapons: &[Weapon], unarmed: bool, power: Option<Power>, gear: &[&str]) -> Self {
        let armed = |it: &Weapon| {
            let mut words = it.words();
            damage_types(&it.damage_type).iter().for_each(|kind| words.add(kind));
            words
        };
        let others = [(unarmed, &["unarmed", "melee"][..]), (power.is_some(), &["power"])];
        let others = others.into_iter().filter(|(has, _)| *has).map(|(_, words)| Words::of(words));
        let attacks = weapons.iter().map(armed).chain(others).map(|it| it.and(&Words::of(gear))).collect();
        Self { attacks, casts: power == Some(Power::Mag) }
    }

    fn of(character: &Character, content: &Content) -> Self {
        let gear = [
            ("shield", character.shield.kind != ShieldKind::None),
            ("armor", character.armor.kind != ArmorKind::None),
            ("mount", character.gear.iter().any(|it| it.kind == ItemKind::Mount)),
            ("implement", character.implement().is_some()),
            ("medium armor", character.armor.kind == ArmorKind::Medium),
            (&character.armor.name, character.armor.kind != ArmorKind::None),
        ];
        let gear: Vec<&str> = gear.into_iter().filter(|(_, has)| *has).map(|(word, _)| word).collect();
        let unarmed = character.known_skills().iter().any(|it| content.is_in(&it.name, "unarmed fighting"));
        Self::new(&character.weapons, unarmed, character.has_powers().then_some(character.power), &gear)
    }

    fn satisfy(&self, with: &str) -> bool {
        with.is_empty() || self.attacks.iter().any(|it| it.satisfy(with))
    }

    /// A reaction's `with` is about the attack that it answers.
    fn suit(&self, action: &Action, content: &Content) -> bool {
        let is_a_means =
            |word: &str| MEANS.contains(&word) || content.is_in(word, "combat") || COMMON.weapon_trait(word).is_some();
        let asked: Vec<&str> =
            action.with.split(',').filter(|it| it.split(" or ").any(|it| is_a_means(it.trim()))).collect();
        !(action.when == When::Chosen || action.when.is_rider()) || self.satisfy(&asked.join(","))
    }

    pub(super) fn can_use(&self, listed: &ListedExploit, content: &Content) -> bool {
        let asks_more = listed.asks.iter().any(|it| it.topic != Topic::Secrets);
        let gives_more = asks_more || !listed.perks.is_empty() || !listed.skills.is_empty();
        let teaches_secrets = !listed.secrets.is_empty() || listed.asks.iter().any(|it| it.topic == Topic::Secrets);
        let is_for_casters = listed.for_casters || (teaches_secrets && !gives_more && listed.actions.is_empty());
        let has_an_action = listed.actions.is_empty() || listed.actions.iter().any(|it| self.suit(it, content));
        !listed.for_vehicles
            && (self.casts || !is_for_casters)
            && self.satisfy(&listed.for_gear)
            && (gives_more || has_an_action)
    }
}

/// The names of those that were chosen, and that their gear and their powers leave with nothing to do.
pub fn useless_exploits(character: &Character, content: &Content) -> Vec<String> {
    let means = Means::of(character, content);
    let came_with_them = |exploit: &Exploit| {
        let heritages = character.life_path.iter().filter(|step| step.kind == StepKind::Heritage);
        exploit.granted_by.is_empty() && heritages.flat_map(|it| &it.exploits).any(|it| std::ptr::eq(it, exploit))
    };
    let is_useless = |it: &&Exploit| content.exploit(&it.source).is_some_and(|it| !means.can_use(it, content));
    character.all_exploits().filter(|it| !came_with_them(it)).filter(is_useless).map(|it| it.name.clone()).collect()
}
