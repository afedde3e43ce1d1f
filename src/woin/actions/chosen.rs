//! An action with all that rides on it: its weapon's traits, a maneuver, and riders.

use std::borrow::Cow;

use super::known::{besides_its_attack, of_rule};
use super::{ActionChoice, KnownAction};
use crate::basics::{Choice, Int, Refusal, refuse};
use crate::woin::character::{
    ActionKey, Attribute, Character, Holder, KnownPower, Maneuver, OutcomeKind, Reach, Targets, Weapon, When, Words,
    damage_types,
};

/// What the pool, the odds and the outcomes are all read from.
#[derive(Clone, Debug)]
pub struct ChosenAction<'a> {
    pub user: &'a Character,
    /// The action itself, and then whatever changes it. Where two set one thing, the later counts.
    pub(crate) parts: Vec<KnownAction<'a>>,
    pub maneuver: Option<Maneuver>,
    pub(super) as_area: bool,
    pub(super) more_points: Int<0, 999>,
    /// With any that were added.
    pub points: i32,
    /// What is known of its one target.
    target: Option<Words>,
    /// The words by which its riders were chosen.
    pub(super) rides_on: Words,
}

impl<'a> ChosenAction<'a> {
    pub fn of(user: &'a Character, choice: &ActionChoice, target: Option<&Words>) -> Result<Self, Refusal> {
        let chosen = Self::around(user, user.action(choice.action)?, choice, target);
        match chosen.parts.iter().find_map(|part| Some((&part.name, part.action.problem()?))) {
            Some((name, problem)) => refuse(format!("{name} cannot be used until it is mended in Edit. {problem}")),
            None => Ok(chosen),
        }
    }

    /// A plain attack with a weapon, which need not be on the sheet.
    pub(crate) fn with_weapon(user: &'a Character, weapon: &'a Weapon) -> Self {
        let base = KnownAction::of_weapon(ActionKey::weapon(Some(weapon.id)), Cow::Borrowed(weapon));
        Self::around(user, base, &ActionChoice::default(), None)
    }

    fn around(user: &'a Character, mut base: KnownAction<'a>, choice: &ActionChoice, target: Option<&Words>) -> Self {
        if let Some(spell) = user.spell_of(base.key).filter(|_| choice.more_points.get() > 0) {
            base.action.to_mut().check = spell.spell_target(user, choice.more_points.get()).map(Into::into);
        }
        let (points, target) = (base.action.points.get() + choice.more_points.get(), target.cloned());
        let (as_area, more_points, parts) = (choice.as_area, choice.more_points, vec![base]);
        let mut chosen =
            Self { user, parts, as_area, more_points, maneuver: None, points, target, rides_on: Words::default() };
        if !chosen.is_rolled() {
            return chosen;
        }
        let is_taken =
            |rider: &KnownAction| rider.action.when == When::EveryAttack || choice.riders.contains(&rider.key);

        // A weapon's traits come first, since throwing a spear changes which exploits suit it.
        let mut traits = chosen.weapon_riders();
        traits.retain(|it| is_taken(it) && (it.action.with.is_empty() || it.is_for(user, &chosen.words())));
        chosen.parts.extend(traits);
        chosen.maneuver = choice.maneuver.filter(|_| chosen.allows_maneuvers());
        chosen.parts.extend(chosen.maneuver.into_iter().flat_map(|it| of_rule(it.rule())));

        chosen.rides_on = chosen.words();
        let mut taken = user.actions_when(When::Attacking);
        taken.retain(is_taken);
        taken.iter().for_each(|rider| chosen.rides_on.add(&rider.name));
        // One that takes the damage away decides whether those that add to it have anything to add to.
        taken.sort_by_key(|rider| !rider.action.has(OutcomeKind::NoDamage));
        for rider in taken.into_iter().chain(user.actions_when(When::EveryAttack)) {
            if rider.action.makes.is_none_or(|it| Some(it) == chosen.maneuver) && chosen.suits(&rider) {
                chosen.points += rider.action.points.get();
                chosen.parts.push(rider);
            }
        }
        chosen
    }

    pub fn base(&self) -> &KnownAction<'a> {
        &self.parts[0]
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        self.base().weapon.as_deref()
    }

    pub fn spell(&self) -> Option<&'a KnownPower> {
        self.user.spell_of(self.base().key)
    }

    pub(super) fn weapon_riders(&self) -> Vec<KnownAction<'a>> {
        let Some(Cow::Borrowed(weapon)) = self.base().weapon else { return Vec::new() };
        besides_its_attack(weapon).filter(|known| known.action.when.is_rider()).collect()
    }

    pub fn is_attack(&self) -> bool {
        self.base().action.attack.is_some()
    }

    /// Whether it is an attack or a check.
    pub fn is_rolled(&self) -> bool {
        self.is_attack() || self.base().action.check.is_some()
    }

    /// Only a weapon or a limb, at one target's body.
    pub fn allows_maneuvers(&self) -> bool {
        let is_armed = self.weapon().is_some_and(|weapon| !weapon.harmless && weapon.defense().is_physical());
        is_armed && !self.as_area && !self.weapon().is_some_and(Weapon::is_area)
    }

    /// Whether a rider can go on it. An attack that deals no damage takes only those that need none, or that name it.
    pub(super) fn suits(&self, rider: &KnownAction) -> bool {
        let action = &rider.action;
        let words = match action.when {
            When::Attacking if self.target.is_none() => Cow::Owned(self.rides_on.and(&Words::of(&["prone", "held"]))),
            _ => Cow::Borrowed(&self.rides_on),
        };
        let mut own_names = Words::of(&[&self.base().name]);
        self.maneuver.iter().for_each(|it| [it.key(), "called-shot"].iter().for_each(|word| own_names.add(word)));
        let names_it = action.makes.is_some() || own_names.are_asked_by(&action.with);
        let needs_no_damage = (action.outcomes.iter())
            .all(|it| matches!(it.kind, OutcomeKind::AttackDice | OutcomeKind::Position | OutcomeKind::Persistent));

        let fits = match self.is_attack() {
            true => names_it || needs_no_damage || self.deals_damage() || self.has_rider(rider.key),
            false => names_it || (needs_no_damage && Words::of(&["power"]).are_asked_by(&action.with)),
        };
        let lacks_a_weapon = (action.outcomes.iter())
            .any(|it| it.kind == OutcomeKind::WeaponDamage && self.weapon_lent_by(it).is_none());
        fits && !lacks_a_weapon && rider.is_for(self.user, &words)
    }

    pub fn has_rider(&self, key: ActionKey) -> bool {
        self.parts.iter().any(|part| part.key == key)
    }

    /// What is true of it, of its user, and of its target. With no target, that is taken to be small enough.
    pub fn words(&self) -> Words {
        let (base, attribute) = (self.base(), self.attribute());
        let mut words = self.user.own_words().and(&self.target.clone().unwrap_or(Words::of(&["smaller", "no-larger"])));
        match self.weapon() {
            Some(weapon) if base.key.holder == Holder::Weapon => words = words.and(&weapon.words()),
            Some(_) => words.add("unarmed"),
            None => {}
        }
        words.remove(Reach::Melee.key());
        words.remove(Reach::Ranged.key());
        if let Some(defense) = self.defense() {
            words.add(self.reach().key());
            words.add(if defense.is_physical() { "" } else { defense.key() });
        }
        let facts = [
            ("power", attribute == Attribute::Mag || base.action.points.get() > 0),
            ("area", self.targets() == Targets::Several),
            ("damage", self.deals_damage()),
            ("called-shot", self.has(OutcomeKind::CalledShot)),
            ("grab", self.has(OutcomeKind::Hold)),
        ];
        facts.into_iter().filter(|(_, holds)| *holds).for_each(|(word, _)| words.add(word));
        let label = self.user.attribute_label(attribute);
        [&base.name, &base.action.skill, attribute.key(), label].iter().for_each(|word| words.add(word));
        self.maneuver.iter().for_each(|maneuver| words.add(maneuver.key()));
        damage_types(&self.damage_type()).iter().for_each(|word| words.add(word));
        words
    }
}
