//! What an action would leave behind, besides its roll of damage or healing.

use rand::SeedableRng;

use super::consequences::Went;
use super::{Consequence, IncomingDamage, RolledAction};
use crate::dice::Generator;
use crate::woin::character::{ActionOutcome, Character, Hold, Only, OutcomeKind, Passing};

/// How often an amount with dice in it is rolled, for its mean.
const DRAWS: u64 = 24;

/// All that follows for one of the two, when the action goes one way.
#[derive(Clone, Debug, Default)]
pub(crate) struct Aftermath {
    pub is_on_its_user: bool,
    /// `None` is however it goes.
    pub only: Option<Only>,
    /// Gained, or lost. Dice count as their mean.
    pub health: i32,
    pub drops: bool,
    pub passing: Vec<Passing>,
}

impl Aftermath {
    /// Whether it follows most hits.
    pub fn is_usual(&self) -> bool {
        !matches!(self.only, Some(Only::Critical | Only::Miss))
    }
}

impl Hold {
    /// Through their SOAK, in each turn.
    pub(crate) fn mean_damage_to(&self, victim: &Character) -> i32 {
        let hit = IncomingDamage { amount: self.damage.clone(), types: self.damage_type.clone(), ..Default::default() };
        let draw =
            |seed| hit.roll(victim, &mut Generator::seed_from_u64(seed)).map(|it| hit.explain(victim, &it).value());
        (f64::from((0..DRAWS).map_while(|seed| draw(seed).ok()).sum::<i32>()) / DRAWS as f64).round() as i32
    }
}

impl RolledAction {
    /// For an action that has not been rolled, and that would take about so much off its target's health.
    pub(crate) fn aftermaths(&self, user: &Character, target: &Character, dealt: i32) -> Vec<Aftermath> {
        let way_of = |it: &ActionOutcome| match self.action.is_for_its_user(it) {
            true => (true, self.waits_for(it)),
            false => (false, Some(it.only.unwrap_or(Only::Hit))),
        };
        let mut ways = Vec::new();
        for (_, outcome) in self.action.outcomes().filter(|(_, it)| !it.kind.changes_an_attack()) {
            ways.extend((!ways.contains(&way_of(outcome))).then(|| way_of(outcome)));
        }

        let is_harmless = self.action.against.is_some() && self.incoming_damage(false).is_harmless_to(target);
        let aftermath = |(is_on_its_user, only): (bool, Option<Only>)| {
            let (is_harmless, healing) = (is_harmless && !is_on_its_user, self.heals.then_some(0));
            let went = Went { dealt, is_harmless, healing, ..Went::default() };
            let sheet = if is_on_its_user { user } else { target };
            Aftermath {
                is_on_its_user,
                only,
                ..self.aftermath(sheet, went, &|it| way_of(it) == (is_on_its_user, only))
            }
        };
        ways.into_iter().map(aftermath).collect()
    }

    fn aftermath(&self, sheet: &Character, went: Went, picks: &dyn Fn(&ActionOutcome) -> bool) -> Aftermath {
        let mut sheet = sheet.clone();
        // Healing does nothing for the unhurt.
        sheet.wound((sheet.health_left() - 1).max(0));
        let draw = |seed: u64| {
            let mut all = self.action.consequences(&sheet, went, picks, &mut Generator::seed_from_u64(seed));
            all.retain(|it| it.wanted);
            all
        };
        let health_of = |all: &[Consequence]| -> i32 {
            let change = |it: &Consequence| match it.outcome.kind {
                OutcomeKind::Healing => it.number,
                OutcomeKind::Damage => -it.number,
                _ => 0,
            };
            all.iter().map(change).sum()
        };

        let all = draw(0);
        let draws = if all.iter().any(|it| it.was_rolled) { DRAWS } else { 1 };
        let health = health_of(&all) + (1..draws).map(|seed| health_of(&draw(seed))).sum::<i32>();
        // Whatever the sheet refuses does not follow.
        let _ = self.action.land(&all, &mut sheet, true);
        Aftermath {
            health: (f64::from(health) / draws as f64).round() as i32,
            drops: all.iter().any(|it| it.outcome.kind == OutcomeKind::Drop),
            passing: sheet.state.take_what_passes(),
            ..Aftermath::default()
        }
    }

    /// What its target will remember it by, if it works once a day on each.
    pub(crate) fn daily_mark(&self) -> Option<String> {
        self.action.parts.iter().find(|part| part.once_each).map(super::UsedAction::mark_of)
    }
}
