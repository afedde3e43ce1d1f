//! The list of what a character can do now, the usual things first.

use super::Check;
use super::attack::gather_action;
use super::damage::gather_damage;
use crate::basics::Choice;
use crate::woin::actions::{ActionChoice, ChosenAction, KnownAction};
use crate::woin::character::{Action, COMMON, Character, Holder, Takes, Targets, When};

/// How soon a player is likely to want something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usualness {
    /// Escaping a grab, standing up, or keeping a power up.
    Urgent,
    #[default]
    Attack,
    BareHands,
    /// Any other exploit, power or item.
    Own,
    /// What anyone can do, and what takes minutes.
    Rare,
    /// It answers an attack. A table offers these when they apply.
    Reaction,
}

/// One line of the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActionOffer {
    pub check: Check,
    pub usualness: Usualness,
    pub name: String,
    /// It is a spell, a psionic power or a stance.
    pub is_a_power: bool,
    /// As it would be rolled now, such as "5d6". Blank with no roll.
    pub pool: String,
    /// What it deals or does, and what it costs.
    pub about: String,
    /// Why it cannot be paid for. Blank if it can.
    pub closed: String,
}

impl ActionOffer {
    pub fn all(character: &Character) -> Vec<Self> {
        let chosen = character.actions_to_choose().into_iter().map(|known| (usualness(&known), known));
        let mut reactions: Vec<KnownAction> = Vec::new();
        for when in [When::Attacked, When::Hit, When::AllyHit, When::Missed] {
            reactions.extend(character.actions_when(when).into_iter().filter(|it| it.is_in_reach_of(character)));
        }
        // What a turn starts with for its own user is due, and not chosen.
        let mut at_others = character.actions_when(When::TurnStart);
        at_others.retain(|it| {
            it.is_open_to(character) && matches!(it.action.targets(), Targets::Another | Targets::Several)
        });
        let chosen = chosen.chain(at_others.into_iter().map(|known| (Usualness::Own, known)));
        let known = chosen.chain(reactions.into_iter().map(|known| (Usualness::Reaction, known)));
        let mut offers: Vec<Self> =
            known.map(|(usualness, known)| Self::of(character, known.key.into(), usualness)).collect();

        if character.state.restraint().is_some() {
            let escapes = ActionChoice::escapes(character).map(|choice| Self::of(character, choice, Usualness::Urgent));
            offers.extend(escapes.max_by_key(|it| it.check.gather(character).map_or(0, |plan| plan.dice.value())));
        }
        for power in &character.state.turn.to_keep_up {
            if let Some(offer) = offers.iter_mut().find(|it| it.check.using.action == power.action) {
                let again = ActionChoice { more_points: power.more_points, ..power.action.into() };
                *offer = Self::of(character, again, Usualness::Urgent);
                offer.about.insert_str(0, "keep it up: ");
            }
        }
        offers.sort_by_key(|offer| offer.usualness);
        offers
    }

    /// What a turn starts with for their own sake, such as regeneration, that they have not had in this one.
    /// At a table these are due.
    pub fn at_turn_start(character: &Character) -> Vec<Self> {
        let open = character.turn_start_actions().into_iter().filter(|it| character.state.turn.times_used(it.key) == 0);
        open.map(|known| Self::of(character, known.key.into(), Usualness::Urgent)).collect()
    }

    /// One that cannot be read is listed all the same, with why.
    pub(crate) fn of(character: &Character, choice: ActionChoice, usualness: Usualness) -> Self {
        let name = character.action(choice.action).map(|known| known.name).unwrap_or_default();
        let check = Check::of_action(character, choice);
        match check.chosen(character) {
            Err(refusal) => Self { check, usualness, name, closed: refusal.0, ..Self::default() },
            Ok(chosen) => Self {
                name: chosen.title(),
                is_a_power: usualness != Usualness::Reaction
                    && (chosen.base().key.holder == Holder::Power || chosen.points > 0),
                pool: if chosen.is_rolled() { gather_action(&chosen, &check).dice.show() } else { String::new() },
                about: check.does_in_words(&chosen),
                closed: chosen.check_cost(0).err().unwrap_or_default().0,
                check,
                usualness,
            },
        }
    }
}

/// It waits for something that the app cannot see, such as sunlight or death.
fn befalls_its_owner(action: &Action) -> bool {
    let is_no_choice = action.targets() == Targets::Oneself && action.takes() == Takes::Nothing;
    is_no_choice && action.with.is_empty() && !action.needs.is_empty()
}

fn usualness(known: &KnownAction) -> Usualness {
    match known.key.holder {
        Holder::Unarmed => Usualness::BareHands,
        Holder::Common if COMMON.rule(known.key.row).is_some_and(|rule| rule.is_usual) => Usualness::Urgent,
        Holder::Common => Usualness::Rare,
        _ if known.action.takes() == Takes::Minutes => Usualness::Rare,
        _ if befalls_its_owner(&known.action) => Usualness::Rare,
        _ if known.action.attack.is_some() => Usualness::Attack,
        _ => Usualness::Own,
    }
}

impl Check {
    /// Such as "2d6+3 heat, Burning, 30 ft, 3 MP".
    pub fn does_in_words(&self, chosen: &ChosenAction) -> String {
        let (user, base, cost) = (chosen.user, chosen.base(), chosen.cost());
        let rolled = gather_damage(chosen, self).ok().map(|plan| plan.pool_in_words());
        let mut words = vec![match (rolled, chosen.healing()) {
            (Some(dice), Some(_)) => format!("heals {dice}"),
            (Some(dice), None) => format!("{dice} {}", chosen.damage_type()),
            (None, _) if chosen.weapon().is_some() && chosen.maneuver.is_none() => "no damage".into(),
            (None, _) => String::new(),
        }];
        match chosen.weapon().filter(|_| chosen.maneuver.is_none()) {
            Some(weapon) => {
                words.push(weapon.details(user));
                words.extend((!weapon.is_wielded()).then(|| "not in hand".into()));
                words.extend(weapon.ammunition.map(|left| format!("{} left", left.get())));
            }
            None => {
                words.extend(chosen.besides_its_roll());
                // A spell that the app cannot apply would otherwise say nothing of what it is for.
                if chosen.spell().is_some() && words.concat().is_empty() {
                    words.push("by hand".into());
                }
                words.extend(base.action.check.map(|target| format!("target {}", target.get())));
                words.extend(chosen.defense().filter(|it| !it.is_physical()).map(|it| format!("against {}", it.key())));
                words.push(chosen.range().into());
            }
        }
        if base.action.when.is_reaction() {
            words.splice(
                ..0,
                base.action.outcomes.iter().filter(|it| it.kind.changes_an_attack()).map(|it| it.in_words()),
            );
        }
        words.push(base.action.needs.clone());
        words.push(cost.takes.in_words().into());
        words.push(cost.in_words(user, 0));
        words.extend(base.uses_left().map(|left| format!("{left} left")));
        words.iter().map(|word| word.trim()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(", ")
    }
}
