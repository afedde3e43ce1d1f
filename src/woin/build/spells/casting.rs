//! Turning a design into a spell that a sheet can cast.

use super::{SpellDesign, SpellPart};
use crate::basics::{Refusal, refuse, same_name};
use crate::woin::character::{
    Action, ActionOutcome, Character, KnownPower, OutcomeKind, SECRET_OF_SELF, Takes, Targets, TimedEffect,
};
use crate::woin::pack::{Aspect, Content};

impl SpellDesign {
    /// It is refused if its parts make no sense together. Whether the caster can pay for it is asked as it is cast.
    pub fn spell(&self, caster: &Character, content: &Content) -> Result<KnownPower, Refusal> {
        if let Some(cantrip) = content.cantrip(&self.skill).filter(|_| self.parts.is_empty()) {
            let (name, parts) = (self.title(caster, content), vec![SpellPart::of(cantrip)]);
            return Self { name, parts, ..self.clone() }.spell(caster, content);
        }
        self.check_needs()?;
        let (points, creature) =
            (self.price(caster, content).value(), self.parts.iter().find_map(|it| it.creature(content)));
        let mut action = Action {
            attack: self.parts.iter().find_map(SpellPart::attack),
            check: creature.map(|it| it.highest_defense().into()),
            takes: self.goes_beyond_a_cantrip_in(Aspect::CastingTime).then_some(Takes::Minutes),
            range: self.reach_in_words(content),
            ..Action::default()
        };
        self.add_outcomes(&mut action, points, caster, content)?;
        action.targets = Some(self.targets(&action)).filter(|&targets| targets != action.targets());
        action.by_hand = self.by_hand(&action, caster, content)?;
        action.problem().map_or(Ok(()), refuse)?;
        Ok(KnownPower {
            name: self.title(caster, content),
            skill: self.skill.clone(),
            secret: self.secret.clone(),
            points: points.into(),
            action: Some(action),
            summons: creature.map(|it| Box::new(self.summoned(it, content))),
            ..KnownPower::default()
        })
    }

    /// It carries the spell's duration, so that the table says when it is to leave.
    fn summoned(&self, creature: &Character, content: &Content) -> Character {
        let (mut creature, lasts) = (creature.fresh_copy(), self.step_of(Aspect::Duration, content).lasts);
        let rounds_left = lasts.in_rounds().map(Into::into);
        creature.state.start_effect(TimedEffect {
            id: 1,
            name: "Summoning".into(),
            lasts,
            rounds_left,
            ..Default::default()
        });
        creature
    }

    pub fn keep(&self, caster: &mut Character, content: &Content, as_signature: bool) -> Result<(), Refusal> {
        let spell = KnownPower { signature: as_signature, ..self.spell(caster, content)? };
        caster.powers.push(spell);
        Ok(())
    }

    fn check_needs(&self) -> Result<(), Refusal> {
        let has = |name: &String| self.parts.iter().any(|it| same_name(&it.listed.name, name));
        let lacking =
            self.parts.iter().map(|it| &it.listed).find(|it| !it.needs.is_empty() && !it.needs.iter().any(has));
        if let Some(it) = lacking {
            return refuse(format!("{} goes only with {}. Add that too.", it.name, it.needs.join(" or ")));
        }
        if self.parts.iter().filter(|it| it.listed.summons).count() > 1 {
            return refuse("A spell summons one creature. Cast it again for another.");
        }
        match self.parts.iter().find(|it| it.attack().is_some() && same_name(&self.secret, SECRET_OF_SELF)) {
            Some(it) => {
                refuse(format!("{} is cast on another, so it needs their secret and not self.", it.listed.name))
            }
            None => Ok(()),
        }
    }

    /// The first enhancement that can grow keeps its amounts in points, so that more MP make it stronger.
    fn add_outcomes(
        &self,
        action: &mut Action,
        points: i32,
        caster: &Character,
        content: &Content,
    ) -> Result<(), Refusal> {
        let (lasts, mut has_grown) = (self.step_of(Aspect::Duration, content).lasts, false);
        let is_persistent = self.parts.iter().any(|it| it.listed.persistent);
        for part in &self.parts {
            let outcomes = part.outcomes(&self.secret, content)?;
            let has_steps = part.listed.then.get() > 0 && part.taken_option().is_none();
            let grows = !has_grown && has_steps && outcomes.iter().any(|it| it.amount().step_in_points().is_some());
            if grows {
                (action.fixed_points, has_grown) = ((points - part.own_points()).into(), true);
            }
            for outcome in outcomes.into_iter().filter(|it| action.attack.is_some() || !it.kind.changes_an_attack()) {
                let mut outcome = if grows { outcome } else { outcome.settled(caster, part.own_points()) };
                match outcome.kind {
                    OutcomeKind::Effect => outcome.lasts = lasts,
                    OutcomeKind::Condition => outcome.persistent |= is_persistent,
                    OutcomeKind::Healing => {
                        action.counts_as.clone_from(&part.listed.name);
                        // Healing that costs points is once a day in any case.
                        action.once_each = points == 0;
                    }
                    _ => {}
                }
                action.outcomes.push(outcome);
            }
        }
        Ok(())
    }

    fn targets(&self, action: &Action) -> Targets {
        let means_all = self.parts.iter().any(|it| it.means_all_by(&self.secret));
        let is_on_self = same_name(&self.secret, SECRET_OF_SELF) && !means_all;
        let harms = |it: &ActionOutcome| matches!(it.kind, OutcomeKind::Damage | OutcomeKind::Condition);
        match action.attack {
            None if action.outcomes.is_empty() || is_on_self => Targets::Oneself,
            _ if self.goes_beyond_a_cantrip_in(Aspect::Area) => Targets::Several,
            None if !action.outcomes.iter().any(harms) => Targets::Anyone,
            _ => Targets::Another,
        }
    }

    /// Such as "30 ft, 10 ft across".
    fn reach_in_words(&self, content: &Content) -> String {
        let range = self.step_of(Aspect::Range, content).name;
        match self.goes_beyond_a_cantrip_in(Aspect::Area) {
            true => format!("{range}, {}", self.step_of(Aspect::Area, content).name),
            false => range,
        }
    }

    fn by_hand(&self, action: &Action, caster: &Character, content: &Content) -> Result<String, Refusal> {
        let own = self.parts.iter().map(|it| it.by_hand(&self.secret, caster, content));
        let mut lines: Vec<String> = own.collect::<Result<_, _>>()?;
        lines.extend(
            self.parts.is_empty().then(|| "A cantrip does one small thing that the game master allows.".into()),
        );
        lines.retain(|line| !line.is_empty());

        // The app ends a timed effect, and nothing else.
        let duration = self.step_of(Aspect::Duration, content);
        let is_untimed = !lines.is_empty() || action.has(OutcomeKind::Condition);
        let says_how_long = is_untimed && duration.by_hand.is_empty();
        lines.push(if says_how_long { format!("It ends after {}.", duration.name) } else { duration.by_hand });
        let time = self.step_of(Aspect::CastingTime, content).name;
        lines.extend(action.takes.map(|_| format!("It takes {time} to cast.")));
        Ok(lines.join(" ").trim().into())
    }
}
