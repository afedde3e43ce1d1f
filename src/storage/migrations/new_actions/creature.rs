//! A foe keeps no key, so it is known by what it still has of its creature.

use super::NewActions;
use super::exploit::{bring_up_to_date, follow};
use crate::basics::same_name;
use crate::woin::pack::Creature;
use crate::woin::{Armor, Character, Exploit, Protection, Stat, Template, Weapon};

/// One creature, as it is now and as release 2 had it.
struct Versions<'a> {
    now: &'a Character,
    /// Only the abilities and the weapons that have changed, and all of its protections. An ability that it lacked is `off`.
    changed: Option<&'a Character>,
}

pub(super) fn give_to_foe(foe: &mut Character, new: &NewActions) {
    let name =
        foe.exploits.iter().filter_map(Template::of_reminder).fold(foe.name.clone(), |name, it| it.name_without(&name));
    let signs = |it: &Creature| usize::from(it.sheet.name == name) + usize::from(it.sheet.attributes == foe.attributes);
    let versions =
        |it: &'_ Creature| new.release_2.creatures.iter().find(|old| old.key == it.key).map(|old| &old.sheet);

    // Some creatures share a name, and a game master renames others.
    let likely = new.built_in.creatures().filter(|it| signs(it) > 0);
    let likely = likely.map(|it| (signs(it), Versions { now: &it.sheet, changed: versions(it) }));
    let known = likely.filter(|(_, it)| it.has_words_of(foe));
    if let Some((_, creature)) =
        known.max_by_key(|(signs, it)| (*signs, it.abilities_kept_by(foe), it.weapons_kept_by(foe)))
    {
        creature.give_to(foe);
    }
}

fn is_still(own: &Exploit, then: &Exploit) -> bool {
    own.source.is_empty() && own.name == then.name && own.text == then.text
}

fn is_kept(then: &Exploit, foe: &Character) -> bool {
    foe.exploits.iter().any(|own| is_still(own, then))
}

impl Versions<'_> {
    /// `None` for one that release 2 did not have.
    fn as_it_was<'a>(&'a self, ability: &'a Exploit) -> Option<&'a Exploit> {
        let changed = self.changed.and_then(|it| it.exploits.iter().find(|old| old.name == ability.name));
        Some(changed.unwrap_or(ability)).filter(|it| !it.off)
    }

    fn old_abilities(&self) -> impl Iterator<Item = &Exploit> {
        self.now.exploits.iter().filter_map(|it| self.as_it_was(it))
    }

    fn abilities_kept_by(&self, foe: &Character) -> usize {
        self.old_abilities().filter(|then| is_kept(then, foe)).count()
    }

    fn weapons_kept_by(&self, foe: &Character) -> usize {
        self.now.weapons.iter().filter(|it| foe.weapons.iter().any(|own| own.name == it.name)).count()
    }

    /// The pack's wording is what tells its creature from one that was typed or pasted under the same name.
    fn has_words_of(&self, foe: &Character) -> bool {
        let worded: Vec<&Exploit> = self.old_abilities().filter(|it| !it.text.is_empty()).collect();
        worded.iter().any(|then| is_kept(then, foe)) || (worded.is_empty() && foe.notes == self.now.notes)
    }

    fn give_to(&self, foe: &mut Character) {
        // What a weapon has lost, an ability now does.
        if self.abilities_kept_by(foe) == self.old_abilities().count() {
            self.changed.iter().flat_map(|it| &it.weapons).for_each(|then| self.mend_weapon(foe, then));
        }
        self.now.exploits.iter().for_each(|ability| self.give_ability(foe, ability));

        let plain = |it: &Protection| Protection { id: 0, ..it.clone() };
        let is_unedited = |then: &Character| foe.protections.iter().map(plain).eq(then.protections.iter().cloned());
        if self.changed.is_some_and(|then| is_unedited(then) && then.protections != self.now.protections) {
            foe.protections.clone_from(&self.now.protections);
        }
        if foe.overrides.get(&Stat::Soak).is_some_and(|printed| printed.get() >= self.now.armor.soak.get()) {
            follow(&mut foe.armor, &Armor::default(), &self.now.armor);
        }
    }

    fn give_ability(&self, foe: &mut Character, now: &Exploit) {
        match self.as_it_was(now) {
            Some(then) => {
                let kept = foe.exploits.iter_mut().filter(|own| is_still(own, then));
                kept.for_each(|own| bring_up_to_date(own, then, now));
            }
            None if foe.exploits.iter().any(|own| same_name(&own.name, &now.name)) => {}
            None => foe.exploits.push(now.clone()),
        }
    }

    fn mend_weapon(&self, foe: &mut Character, then: &Weapon) {
        let Some(now) = self.now.weapons.iter().find(|it| it.name == then.name) else {
            return foe.weapons.retain(|own| Weapon { id: 0, ..own.clone() } != *then);
        };
        for own in foe.weapons.iter_mut().filter(|own| own.name == then.name) {
            follow(&mut own.reach, &then.reach, &now.reach);
            follow(&mut own.against, &then.against, &now.against);
            follow(&mut own.range, &then.range, &now.range);
            follow(&mut own.traits, &then.traits, &now.traits);
            follow(&mut own.harmless, &then.harmless, &now.harmless);
            follow(&mut own.damage_bonus, &then.damage_bonus, &now.damage_bonus);
            follow(&mut own.damage_type, &then.damage_type, &now.damage_type);
        }
    }
}
