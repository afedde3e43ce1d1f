//! What a chosen action's parts come to together.

use super::{ChosenAction, KnownAction};
use crate::basics::{Choice, Tally};
use crate::woin::character::{
    Action, ActionOutcome, Amount, Attribute, Defense, Holder, Lasts, Only, OutcomeKind, Reach, SettledAmount, Takes,
    Targets, Weapon, When,
};

const CALLED_SHOT_DICE: i32 = 2;

impl<'a> ChosenAction<'a> {
    /// Such as "Longsword", or "Trip with Longsword".
    pub fn title(&self) -> String {
        match self.maneuver {
            Some(maneuver) if self.base().key.holder == Holder::Unarmed => maneuver.label().into(),
            Some(maneuver) => format!("{} with {}", maneuver.label(), self.base().name),
            None => self.base().name.clone(),
        }
    }

    fn last<T>(&self, field: impl Fn(&Action) -> Option<T>) -> Option<T> {
        self.parts.iter().rev().find_map(|part| field(&part.action))
    }

    /// `None` unless it is an attack. A weapon that names its defense keeps it, whatever its traits.
    pub fn defense(&self) -> Option<Defense> {
        let named = self.weapon().and_then(|weapon| weapon.against);
        let counts = |part: &&KnownAction| named.is_none() || part.key.holder != Holder::Common;
        self.parts.iter().rev().filter(counts).find_map(|part| part.action.attack).filter(|_| self.is_attack())
    }

    pub fn reach(&self) -> Reach {
        let by_defense = if self.base().action.attack == Some(Defense::Melee) { Reach::Melee } else { Reach::Ranged };
        self.last(|it| it.reach).unwrap_or(by_defense)
    }

    /// A stance may roll CHI in its place.
    pub fn attribute(&self) -> Attribute {
        let rolled = |it: &Attribute| self.user.attribute_dice(self.user.stand_in_for(*it));
        let better = || self.reach().attributes().into_iter().rev().max_by_key(rolled).unwrap_or_default();
        self.last(|it| it.attribute).unwrap_or_else(better)
    }

    pub fn targets(&self) -> Targets {
        self.as_area.then_some(Targets::Several).or(self.last(|it| it.targets)).unwrap_or(self.base().action.targets())
    }

    /// A rider that makes it free does so whatever else rides on it.
    pub fn takes(&self) -> Takes {
        let riders = || self.parts[1..].iter().filter_map(|part| part.action.takes);
        let is_extra = |takes: &Takes| matches!(takes, Takes::Free | Takes::Reaction | Takes::Nothing);
        riders().find(is_extra).or(riders().max()).unwrap_or(self.base().action.takes())
    }

    /// Such as "30 ft". Blank where a weapon's figures say.
    pub fn range(&self) -> &str {
        self.parts.iter().rev().map(|part| part.action.range.trim()).find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// Each with the part that it is of. A reaction's changes to an attack are for the one that it answers.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (&KnownAction<'a>, &ActionOutcome)> {
        let answers = self.base().action.when.is_reaction() && !self.is_attack();
        let all = self.parts.iter().flat_map(|part| part.action.outcomes.iter().map(move |outcome| (part, outcome)));
        all.filter(move |(_, it)| !(answers && it.kind.changes_an_attack()))
    }

    pub fn has(&self, kind: OutcomeKind) -> bool {
        self.outcomes().any(|(_, outcome)| outcome.kind == kind)
    }

    pub(crate) fn amount_of(&self, outcome: &ActionOutcome) -> SettledAmount {
        self.settle(&outcome.amount(), self.points)
    }

    fn settle(&self, amount: &Amount, points: i32) -> SettledAmount {
        amount.settle(self.user, (points - self.base().action.fixed_points.get()).max(0))
    }

    /// Whether an outcome is a part of the one roll of damage, and does not follow from it.
    pub(crate) fn is_in_the_damage_roll(&self, outcome: &ActionOutcome) -> bool {
        let is_plain = !outcome.on_self && outcome.only.is_none_or(|it| it == Only::Hit) && outcome.up_to.is_none();
        outcome.kind == OutcomeKind::Damage && is_plain && !self.amount_of(outcome).has_a_percent()
    }

    /// Whether the action's own damage has given way to a maneuver or a rider.
    pub(crate) fn holds_back_its_damage(&self) -> bool {
        self.has(OutcomeKind::NoDamage) && !self.has(OutcomeKind::AlsoDamage)
    }

    /// The outcomes that are rolled together as its damage.
    pub(crate) fn damage(&self) -> impl Iterator<Item = (&KnownAction<'a>, &ActionOutcome)> {
        let is_held_back = self.holds_back_its_damage();
        let is_its_own = |part: &KnownAction| {
            matches!(part.key.holder, Holder::Weapon | Holder::Common) || part.key == self.base().key
        };
        self.outcomes().filter(move |(part, it)| self.is_in_the_damage_roll(it) && !(is_held_back && is_its_own(part)))
    }

    pub fn deals_damage(&self) -> bool {
        self.damage().next().is_some()
    }

    /// The healing that is rolled as damage would be, where there is none of that.
    pub(crate) fn healing(&self) -> Option<&ActionOutcome> {
        let first = self.outcomes().map(|(_, outcome)| outcome).find(|it| it.kind == OutcomeKind::Healing);
        first.filter(|it| !self.is_attack() && !self.deals_damage() && self.amount_of(it).dice > 0)
    }

    /// The weapon whose damage a rider puts in place of the attack's own.
    pub(crate) fn lent_weapon(&self) -> Option<&'a Weapon> {
        let mut lending = self.outcomes().filter(|(_, it)| it.kind == OutcomeKind::WeaponDamage);
        lending.find_map(|(_, outcome)| self.weapon_lent_by(outcome))
    }

    /// The best of those in hand that the outcome names, if as many are held as its amount asks.
    pub(super) fn weapon_lent_by(&self, outcome: &ActionOutcome) -> Option<&'a Weapon> {
        let held = || self.user.weapons.iter().filter(|it| it.is_wielded() && it.words().satisfy(&outcome.of));
        let count: i32 = held().map(Weapon::count).sum();
        let best = held().filter(|it| !it.harmless).max_by_key(|it| (it.damage_dice, it.damage_bonus));
        best.filter(|_| count >= self.amount_of(outcome).count())
    }

    /// Such as "blunt/heat".
    pub fn damage_type(&self) -> String {
        if let Some((_, changed)) = self.outcomes().filter(|(_, it)| it.kind == OutcomeKind::DamageType).last() {
            return changed.of.trim().into();
        }
        if let Some(weapon) = self.lent_weapon() {
            return weapon.damage_type.trim().into();
        }
        let mut types: Vec<&str> = Vec::new();
        for kind in self.damage().map(|(_, outcome)| outcome.of.trim()) {
            types.extend((!kind.is_empty() && !types.contains(&kind)).then_some(kind));
        }
        types.join("/")
    }

    /// The keys of the positions that its riders count as.
    pub(crate) fn positions(&self) -> impl Iterator<Item = &str> {
        self.outcomes().filter(|(_, it)| it.kind == OutcomeKind::Position).map(|(_, it)| it.of.trim())
    }

    /// Takes a die for a weapon that is too heavy or too agile. A printed pool holds that already.
    pub(crate) fn add_handling(&self, pool: &mut Tally) {
        let lacks = |part: &&KnownAction| {
            let score = part.action.attribute.map(|it| self.user.score(self.user.stand_in_for(it)));
            score.is_some_and(|score| score < part.action.least_score.get())
        };
        if let Some(part) = self.parts.iter().rfind(lacks).filter(|_| self.base().action.pool.is_none()) {
            let attribute = self.user.attribute_label(part.action.attribute.unwrap_or_default());
            pool.add(&format!("{}, below {attribute} {}", part.name.to_lowercase(), part.action.least_score.get()), -1);
        }
    }

    /// What its maneuver and its riders add to the pool, and what they cost of it.
    pub(crate) fn add_dice(&self, pool: &mut Tally) {
        if self.has(OutcomeKind::CalledShot) && !self.has(OutcomeKind::FreeCalledShot) {
            pool.add("called shot", -CALLED_SHOT_DICE);
        }
        pool.add_any("signature spell", self.spell().is_some_and(|it| self.user.is_signature(it)).into());
        for part in &self.parts {
            let again = part.action.dice_each_time.get() * self.user.state.turn.times_used(part.key);
            pool.add_any(&part.name, -part.action.dice.get() - again);
        }
        for (part, outcome) in self.outcomes().filter(|(_, it)| it.kind == OutcomeKind::AttackDice) {
            pool.add_any(&part.name, self.amount_of(outcome).count());
        }
    }

    /// The fewest more points that would make it stronger, if any would.
    pub fn step_in_points(&self) -> Option<i32> {
        let own = Some(self.base().action.points_a_step.get()).filter(|&step| step > 0);
        self.amounts().filter_map(|amount| amount.step_in_points()).chain(own).min()
    }

    fn amounts(&self) -> impl Iterator<Item = Amount> {
        self.outcomes().flat_map(|(_, outcome)| [outcome.amount(), outcome.rounds.parse().unwrap_or_default()])
    }

    /// Whether it would do more for so many points than it does for its own.
    pub(super) fn is_stronger_at(&self, points: i32) -> bool {
        let step = self.base().action.points_a_step.get();
        let grows = |amount: Amount| self.settle(&amount, points) != self.settle(&amount, self.points);
        self.amounts().any(grows) || (step > 0 && points / step > self.points / step)
    }

    /// Whether using it again in the next turn keeps it going. A spell buys its duration instead.
    pub(super) fn can_be_kept_up(&self) -> bool {
        let lasts_a_round =
            |it: &ActionOutcome| it.kind == OutcomeKind::Effect && it.lasts == Lasts::Round && it.rounds.is_empty();
        let goes_on = self.has(OutcomeKind::Stance) || self.outcomes().any(|(_, it)| lasts_a_round(it));
        self.base().action.points.get() > 0
            && self.base().action.when == When::Chosen
            && goes_on
            && self.spell().is_none()
    }

    /// What it does besides its roll of damage or healing, in a few words each.
    pub(crate) fn besides_its_roll(&self) -> Vec<String> {
        let is_rolled = |it: &ActionOutcome| self.is_in_the_damage_roll(it) || self.healing() == Some(it);
        let told = self.outcomes().map(|(_, it)| it).filter(|it| !it.kind.changes_an_attack() && !is_rolled(it));
        let settled = |it: &ActionOutcome| match it.amount.trim() {
            "" => it.in_words(),
            _ => ActionOutcome { amount: self.amount_of(it).to_string(), ..it.clone() }.in_words(),
        };
        let summons = self.spell().and_then(|it| it.summons.as_ref()).map(|it| format!("summons {}", it.name));
        told.map(settled).chain(summons).collect()
    }

    /// What the app leaves to the players, each once and without the words "By hand".
    pub fn by_hand(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for line in self.parts.iter().map(|part| part.action.by_hand.trim()) {
            lines.extend((!line.is_empty() && !lines.iter().any(|known| known == line)).then(|| line.into()));
        }
        lines
    }
}
