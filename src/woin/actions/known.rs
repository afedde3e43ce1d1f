//! Every action on a sheet, whatever holds it.

use std::borrow::Cow;

use crate::basics::{Refusal, RowId, Rows, or_else};
use crate::woin::character::{
    Action, ActionKey, ActionOutcome, ArmorKind, Attribute, COMMON, Character, CommonRule, Defense, Exploit, Gear,
    Holder, Kept, KnownPower, OutcomeKind, Power, ShieldKind, Size, Weapon, When, Words,
};

const IN_STANCE: &str = "in stance";
const GONE: &str = "That is no longer on the sheet.";

/// One action, with what it belongs to.
#[derive(Clone, Debug)]
pub struct KnownAction<'a> {
    pub key: ActionKey,
    pub name: String,
    /// Its holder's gist.
    pub text: &'a str,
    pub action: Cow<'a, Action>,
    pub exploit: Option<&'a Exploit>,
    /// For the attack of a weapon, or of bare hands.
    pub weapon: Option<Cow<'a, Weapon>>,
}

fn each_of<'a>(
    holder: Holder,
    row: RowId,
    name: &'a str,
    text: &'a str,
    actions: &'a [Action],
) -> impl Iterator<Item = KnownAction<'a>> {
    actions.iter().zip(0..).map(move |(action, nth)| KnownAction {
        key: ActionKey { holder, row, nth: Some(nth) },
        name: or_else(&action.name, name).into(),
        text,
        action: Cow::Borrowed(action),
        exploit: None,
        weapon: None,
    })
}

fn of_exploit(exploit: &Exploit) -> impl Iterator<Item = KnownAction<'_>> {
    let actions = each_of(Holder::Exploit, exploit.id, exploit.title(), &exploit.text, &exploit.actions);
    actions.map(move |known| KnownAction { exploit: Some(exploit), ..known })
}

fn of_gear(gear: &Gear) -> impl Iterator<Item = KnownAction<'_>> {
    each_of(Holder::Gear, gear.id, or_else(&gear.name, "Gear"), &gear.gist, &gear.actions)
}

pub(super) fn of_rule<'a>(rule: &'static CommonRule) -> impl Iterator<Item = KnownAction<'a>> {
    each_of(Holder::Common, rule.id, &rule.name, &rule.text, &rule.actions)
}

/// Those of its traits, and then its own.
pub(super) fn besides_its_attack(weapon: &Weapon) -> impl Iterator<Item = KnownAction<'_>> {
    let own = each_of(Holder::Weapon, weapon.id, weapon.title(), "", &weapon.actions);
    weapon.known_traits().flat_map(of_rule).chain(own)
}

impl<'a> KnownAction<'a> {
    /// The attack of a weapon, which need not be on any sheet.
    pub(crate) fn of_weapon(key: ActionKey, weapon: Cow<'a, Weapon>) -> Self {
        let amount = format!("{}d6{:+}", weapon.damage_dice.get(), weapon.damage_bonus.get());
        let damage = (!weapon.harmless).then(|| ActionOutcome::new(OutcomeKind::Damage, &amount, &weapon.damage_type));
        let conditions = weapon.conditions().into_iter().map(|it| ActionOutcome::new(OutcomeKind::Condition, "", it));
        let action = Action {
            attack: Some(weapon.defense()),
            attribute: weapon.attribute,
            skill: weapon.skill.clone(),
            pool: weapon.pool_override,
            reach: Some(weapon.reach),
            outcomes: damage.into_iter().chain(conditions).collect(),
            ..Action::default()
        };
        let name = weapon.title().into();
        Self { key, name, text: "", action: Cow::Owned(action), exploit: None, weapon: Some(weapon) }
    }

    fn of_power(power: &'a KnownPower, character: &Character) -> Self {
        let attack: Option<Defense> = power.against.filter(|_| character.power != Power::Chi);
        let amount = format!("{}d6", power.damage_dice.get());
        let outcome = match character.power {
            Power::Chi => Some(ActionOutcome::new(OutcomeKind::Stance, "", "")),
            _ if attack.is_none() || power.damage_dice.get() == 0 => None,
            _ => Some(ActionOutcome::new(OutcomeKind::Damage, &amount, &power.damage_type)),
        };
        let typed = || Action { attack, outcomes: outcome.into_iter().collect(), ..Action::default() };
        let own = power.action.clone().unwrap_or_else(typed);
        let action = Action {
            points: power.explain_cost(character).value().into(),
            check: power.spell_target(character, 0).map(Into::into),
            attribute: Some(Attribute::Mag),
            skill: power.skill.clone(),
            by_hand: format!("{} {}", own.by_hand, power.text).trim().into(),
            once_a_round: character.is_signature(power),
            ..own
        };
        let (key, name) = (ActionKey::power(power.id), power.title().into());
        Self { key, name, text: &power.text, action: Cow::Owned(action), exploit: None, weapon: None }
    }

    /// Whether its `with` holds. A stance's own actions can ask for the stance.
    pub(crate) fn is_for(&self, character: &Character, words: &Words) -> bool {
        if self.exploit.is_some_and(|it| character.state.holds_stance(it.title(), &it.source)) {
            return words.and(&Words::of(&[IN_STANCE])).satisfy(&self.action.with);
        }
        words.satisfy(&self.action.with)
    }

    /// Whether it can be done as its user now stands, with any of their weapons.
    pub(crate) fn is_open_to(&self, character: &Character) -> bool {
        let own = character.own_words();
        let with_weapon = |weapon: &Weapon| self.is_for(character, &own.and(&weapon.words()));
        (self.action.even_down || character.dying().is_none())
            && (self.is_for(character, &own) || character.weapons.iter().filter(|it| it.is_wielded()).any(with_weapon))
    }

    /// Whether its user could use it at all now: they are conscious, and in any stance that it is of.
    pub(crate) fn is_in_reach_of(&self, character: &Character) -> bool {
        let is_held = self.exploit.is_some_and(|it| character.state.holds_stance(it.title(), &it.source));
        let always = matches!(self.action.when, When::EveryHit);
        (self.action.even_down || always || character.dying().is_none())
            && (is_held || !Words::of(&[IN_STANCE]).are_asked_by(&self.action.with))
    }

    /// Its holder's gist, or else its rule in words.
    pub fn rule(&self) -> String {
        let own = self.action.in_words();
        if self.text.trim().is_empty() || self.key.holder == Holder::Power {
            own
        } else {
            format!("{}\n{own}", self.text)
        }
    }
}

impl Character {
    pub fn action(&self, key: ActionKey) -> Result<KnownAction<'_>, Refusal> {
        let is_it = |known: &KnownAction| known.key == key;
        let known = match (key.holder, key.nth) {
            (Holder::Unarmed, _) => Some(KnownAction::of_weapon(key, Cow::Owned(Weapon::bare_hands(self)))),
            (Holder::Weapon, None) => {
                self.weapons.row(key.row).map(|it| KnownAction::of_weapon(key, Cow::Borrowed(it)))
            }
            (Holder::Weapon, _) => self.weapons.row(key.row).and_then(|it| besides_its_attack(it).find(is_it)),
            (Holder::Power, _) => self.known_power(key.row).map(|power| KnownAction::of_power(power, self)),
            (Holder::Exploit, _) => self.all_exploits().filter(|it| it.id == key.row).flat_map(of_exploit).find(is_it),
            (Holder::Gear, _) => self.gear.row(key.row).and_then(|gear| of_gear(gear).find(is_it)),
            (Holder::Armor | Holder::Shield, _) => self.actions_of_armor().find(is_it),
            (Holder::Common, _) => COMMON.rule(key.row).and_then(|rule| of_rule(rule).find(is_it)),
        };
        known.ok_or_else(|| {
            if key.holder == Holder::Weapon { "That weapon is no longer on the sheet." } else { GONE }.into()
        })
    }

    /// Those of the armor and the shield that are in use.
    fn actions_of_armor(&self) -> impl Iterator<Item = KnownAction<'_>> {
        let armor = each_of(Holder::Armor, 0, or_else(&self.armor.name, "Armor"), "", &self.armor.actions);
        let shield = each_of(Holder::Shield, 0, or_else(&self.shield.name, "Shield"), "", &self.shield.actions);
        let armor = armor.filter(|_| self.armor.kind != ArmorKind::None);
        armor.chain(shield.filter(|_| self.shield.kind != ShieldKind::None))
    }

    /// Those of its exploits and its gear, and those that anyone has, that are offered at this moment.
    pub(crate) fn actions_when(&self, when: When) -> Vec<KnownAction<'_>> {
        let is_wanted = |actions: &[Action]| actions.iter().any(|action| action.when == when);
        let exploits = self.all_exploits().filter(|it| !it.off && is_wanted(&it.actions)).flat_map(of_exploit);
        let gear = self.gear.iter().filter(|it| it.is_in_use() && is_wanted(&it.actions)).flat_map(of_gear);
        let common = COMMON.for_anyone.iter().filter(|it| is_wanted(&it.actions)).flat_map(of_rule);
        let mut all: Vec<KnownAction> = exploits.chain(gear).chain(self.actions_of_armor()).collect();
        if !when.is_rider() {
            all.extend(self.weapons.iter().filter(|it| it.is_wielded()).flat_map(besides_its_attack));
        }
        all.extend(common);
        all.retain(|known| known.action.when == when);
        all
    }

    /// The attack of each weapon that is not stowed, each power, what else can be chosen, and bare hands. Of two with one name, the first.
    pub(crate) fn actions_to_choose(&self) -> Vec<KnownAction<'_>> {
        let mut all: Vec<KnownAction> = Vec::new();
        let weapons = self.weapons.iter().filter(|it| it.kept != Kept::Stowed);
        all.extend(weapons.filter_map(|weapon| self.action(ActionKey::weapon(Some(weapon.id))).ok()));
        let powers = self.powers.iter().filter(|it| !self.acts_by_its_exploit(it));
        all.extend(powers.chain(self.state.invented_spells.last()).map(|it| KnownAction::of_power(it, self)));
        for known in self.actions_when(When::Chosen).into_iter().filter(|it| it.is_open_to(self)) {
            let is_spent =
                |it: &KnownAction| it.exploit.is_some_and(|it| it.uses_a_day.get() > 0 && it.uses_left() == 0);
            match all.iter().position(|other| other.key.nth.is_some() && other.name == known.name) {
                Some(at) if is_spent(&all[at]) => all[at] = known,
                Some(_) => {}
                None => all.push(known),
            }
        }
        if !self.weapons.iter().any(|it| crate::basics::same_name(&it.name, "Unarmed")) {
            all.extend(self.action(ActionKey::default()));
        }
        all.retain(|known| known.action.even_down || known.key.nth.is_none() || self.dying().is_none());
        all
    }

    /// A psionic power or a stance has a row among the powers too, which stands only if its owner has given it damage.
    pub(crate) fn acts_by_its_exploit(&self, power: &KnownPower) -> bool {
        let acts = |it: &Exploit| it.source == power.source && it.actions.iter().any(|it| it.when != When::EveryAttack);
        !power.source.is_empty() && power.damage_dice.get() == 0 && self.all_exploits().any(acts)
    }

    pub(crate) fn effect_names(&self) -> Words {
        let mut words = Words::default();
        self.state.effects.iter().for_each(|effect| words.add(&effect.name));
        words
    }

    /// What is true of them whatever they do: each timed effect by its name, and how they stand.
    pub(super) fn own_words(&self) -> Words {
        let mut words = self.effect_names();
        let facts = [
            ("user large", self.size > Size::Medium),
            ("user prone", self.is_prone()),
            ("user downed", self.state.is_downed()),
        ];
        facts.into_iter().filter(|(_, holds)| *holds).for_each(|(word, _)| words.add(word));
        words
    }
}
