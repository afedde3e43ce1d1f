//! The ways of using a sheet's actions that a fight is played with.

use crate::woin::{
    ActionKey, Character, Check, ChosenAction, Holder, Kind, KnownAction, OutcomeKind, Reach, Stock, Takes, Targets,
    When,
};

/// A sheet with more attacks than this fights with its strongest.
const MOST_ATTACKS: usize = 10;

/// Riders are tried on this many of them.
const ATTACKS_WITH_RIDERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Harm,
    Heal,
    FirstAid,
    /// An effect or a stance, for its own user.
    Boost,
    /// What a reaction or an aura does to an enemy, or to its user.
    Answer,
}

/// An amount of one of a build's stocks, which is known by its place among them.
pub(super) type Price = Vec<(usize, i32)>;

/// An action, with its riders and its points chosen.
pub(super) struct Move {
    pub check: Check,
    pub title: String,
    pub purpose: Purpose,
    pub when: When,
    pub price: Price,
    pub actions: i32,
    pub points: i32,
    /// It cannot be used twice in a turn.
    pub serves_once: bool,
    /// It has no riders, and no more points than it needs.
    pub is_plain: bool,
    pub is_area: bool,
    pub is_melee: bool,
    pub is_for_others: bool,
    pub is_for_oneself: bool,
    pub works_when_down: bool,
}

impl Purpose {
    /// `None` for what a fight is not played with.
    pub fn of(chosen: &ChosenAction) -> Option<Self> {
        let (action, targets) = (&chosen.base().action, chosen.targets());
        let is_hostile = chosen.is_attack() || chosen.deals_damage();
        let is_own =
            matches!(targets, Targets::Oneself | Targets::Anyone) && chosen.base().key.holder != Holder::Common;
        match action.when {
            _ if chosen.takes() == Takes::Minutes || chosen.spell().is_some_and(|it| it.summons.is_some()) => None,
            When::Aura => action.is_hostile().then_some(Self::Answer),
            when if when.is_reaction() => Some(Self::Answer),
            _ if is_hostile => (targets != Targets::Oneself).then_some(Self::Harm),
            _ if chosen.has(OutcomeKind::Healing) => Some(Self::Heal),
            _ if chosen.has(OutcomeKind::Stabilise) => Some(Self::FirstAid),
            _ => {
                (is_own && (chosen.has(OutcomeKind::Effect) || chosen.has(OutcomeKind::Stance))).then_some(Self::Boost)
            }
        }
    }
}

/// What the app cannot see is taken not to be so, but for a healer's kit, and for being ready to dodge or to step in.
pub(super) fn is_at_hand(known: &KnownAction) -> bool {
    let action = &known.action;
    let tends_others =
        action.has(OutcomeKind::Healing) && action.attack.is_none() && action.targets() != Targets::Oneself;
    let is_ready = matches!(action.when, When::Attacked | When::AllyHit) && action.takes() == Takes::Reaction;
    action.needs.trim().is_empty() || (tends_others && action.when == When::Chosen) || is_ready
}

/// It has no attack but an aura, as a swarm has, and so moves onto someone.
pub(super) fn engulfs(sheet: &Character) -> bool {
    let has_an_aura = sheet.actions_when(When::Aura).iter().any(|it| it.action.has(OutcomeKind::Damage));
    sheet.kind == Kind::Npc && sheet.weapons.is_empty() && has_an_aura
}

/// The dice to hit, by the mean damage.
fn strength(check: &Check, sheet: &Character) -> i32 {
    let dice = check.gather(sheet).map_or(0, |plan| plan.dice.value());
    dice.max(1) * check.damage_roll().gather(sheet).map_or(7, |it| 7 * it.dice.value() + 2 * it.flat.value())
}

/// At a third, two thirds and all of the steps that its points allow.
fn with_more_points(plain: &Check, sheet: &Character) -> Vec<Check> {
    let mut steps: Vec<Check> = Vec::new();
    for _ in 0..30 {
        let mut next = steps.last().unwrap_or(plain).clone();
        next.using.step_points(sheet);
        if next.using.more_points.get() == 0 {
            break;
        }
        steps.push(next);
    }
    let is_picked = |nth: usize| (1..=3).any(|thirds| (steps.len() * thirds).div_ceil(3) == nth + 1);
    (0..steps.len()).filter(|&nth| is_picked(nth)).map(|nth| steps[nth].clone()).collect()
}

/// Each rider alone; and of those that take no more time, all together and all but each one.
fn with_riders(plain: &Check, sheet: &Character) -> Vec<Check> {
    let mut offers = plain.chosen(sheet).map(|it| it.riders_to_offer()).unwrap_or_default();
    offers.retain(|it| !it.is_closed && !it.has_a_need);
    let riding = |riders: &[ActionKey]| {
        let mut check = plain.clone();
        riders.iter().for_each(|&rider| check.using.switch_rider(rider, sheet));
        check
    };
    let only_adds = |key: &ActionKey| {
        sheet.action(*key).is_ok_and(|it| it.action.takes.is_none() && it.action.makes.is_none() && !it.action.alone)
    };
    let together: Vec<ActionKey> = offers.iter().map(|it| it.key).filter(only_adds).collect();
    let all_but = |left_out: &ActionKey| Vec::from_iter(together.iter().copied().filter(|it| it != left_out));
    let groups = together.iter().map(all_but).chain([together.clone()]).filter(|it| it.len() > 1);
    offers.iter().map(|it| vec![it.key]).chain(groups).map(|riders| riding(&riders)).collect()
}

/// Everything that they could choose to do, or that comes as their turn starts.
pub(super) fn checks_to_try(sheet: &Character) -> Vec<Check> {
    // A stat block's own attacks already stand for its claws and fists.
    let is_a_swarm = engulfs(sheet);
    let is_printed = is_a_swarm || sheet.weapons.iter().any(|it| it.pool_override.is_some() && !it.harmless);
    let mut known = sheet.actions_to_choose();
    known.extend([When::TurnStart, When::Aura].into_iter().flat_map(|when| sheet.actions_when(when)));
    known.retain(|it| is_at_hand(it) || (is_a_swarm && it.action.when == When::Aura));
    known.retain(|it| it.key.holder != Holder::Unarmed || !is_printed);
    known.retain(|it| it.key.holder != Holder::Common || it.action.has(OutcomeKind::Stabilise));
    known.retain(|it| it.action.when == When::Chosen || it.is_open_to(sheet));

    let (mut attacks, mut all): (Vec<Check>, Vec<Check>) = (Vec::new(), Vec::new());
    for it in known {
        let list = if it.action.attack.is_some() && it.action.when == When::Chosen { &mut attacks } else { &mut all };
        list.push(Check::of_action(sheet, it.key.into()));
    }
    attacks.sort_by_cached_key(|it| -strength(it, sheet));
    attacks.truncate(MOST_ATTACKS);

    let ridden: Vec<Check> = attacks.iter().take(ATTACKS_WITH_RIDERS).flat_map(|it| with_riders(it, sheet)).collect();
    all.extend(attacks);
    let is_paid_in_points = |it: &&Check| sheet.action(it.using.action).is_ok_and(|it| it.action.points.get() > 0);
    let can_grow = |it: &&Check| it.using.action.holder == Holder::Power || is_paid_in_points(it);
    let stronger: Vec<Check> = all.iter().filter(can_grow).flat_map(|it| with_more_points(it, sheet)).collect();
    [all, stronger, ridden].concat()
}

impl Move {
    pub fn of(check: Check, chosen: &ChosenAction, purpose: Purpose, price: Price) -> Self {
        let (action, targets, stocks) = (&chosen.base().action, chosen.targets(), chosen.price());
        let riders = check.using.riders.iter().filter_map(|&key| chosen.user.action(key).ok()).map(|it| it.name);
        let points = (chosen.points > 0).then(|| format!("{} {}", chosen.points, chosen.user.power.points()));
        Self {
            title: [chosen.title()].into_iter().chain(riders).chain(points).collect::<Vec<_>>().join(", "),
            purpose,
            when: action.when,
            price,
            actions: stocks.iter().find(|(stock, _)| *stock == Stock::Actions).map_or(0, |(_, actions)| *actions),
            points: chosen.cost().points,
            serves_once: stocks.iter().any(|(stock, _)| matches!(stock, Stock::Use(_))),
            is_plain: check.using.riders.is_empty() && check.using.more_points.get() == 0,
            is_area: targets == Targets::Several,
            is_melee: chosen.is_attack() && chosen.reach() == Reach::Melee,
            is_for_others: targets != Targets::Oneself,
            is_for_oneself: targets != Targets::Another,
            works_when_down: action.even_down,
            check,
        }
    }
}
