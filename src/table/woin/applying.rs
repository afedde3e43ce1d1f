//! Applying a rolled action to those at the table.

use rand::Rng;

use super::aim::{RealDice, WoinAim};
use super::attack::WoinAttack;
use crate::basics::{Refusal, RowId};
use crate::sheet::LogEntry;
use crate::table::combatants::{Rolls, Seats, Sheets};
use crate::woin::{Character, Check, Reaction, TargetHit, Targets};

/// Everything at a table that an action can change.
pub struct Scene<'a> {
    pub seats: &'a mut Seats,
    pub sheets: &'a mut dyn Sheets,
    pub rng: &'a mut dyn Rng,
    pub rolls: &'a mut Rolls,
}

impl Scene<'_> {
    /// Changes one sheet, and logs what changed if anything did.
    pub(in crate::table) fn change(
        &mut self,
        seat: RowId,
        change: &mut dyn FnMut(&mut Character, &mut dyn Rng) -> Result<LogEntry, Refusal>,
    ) -> Result<String, Refusal> {
        let entry = self.seats.change_woin(seat, self.sheets, |sheet| {
            let before = sheet.clone();
            let entry = change(sheet, self.rng)?;
            Ok(LogEntry { changes: sheet.changes_since(&before), ..entry })
        })?;
        let changes = entry.changes.clone();
        if entry.has_total() || !changes.is_empty() {
            self.rolls.push((self.seats.actor(seat)?, entry));
        }
        Ok(changes)
    }

    /// Rolls an action and applies it with no wait: a reaction, an aura or a regeneration. It is used on `target`,
    /// unless it is for its user alone. Returns what came of it, in words.
    pub(in crate::table) fn use_at_once(
        &mut self,
        using: Reaction,
        target: RowId,
        real: RealDice,
    ) -> Result<String, Refusal> {
        self.use_as_aimed(using, target, WoinAim { real, ..WoinAim::default() })
    }

    fn use_as_aimed(&mut self, using: Reaction, target: RowId, aim: WoinAim) -> Result<String, Refusal> {
        let at = self.seats.with(self.sheets);
        let (user, who) = (at.woin(using.seat)?, at.title(using.seat));
        let check = Check::of_action(user, using.action.into());
        let is_for_oneself = check.chosen(user)?.targets() == Targets::Oneself || at.woin(target).is_err();
        let targets = vec![if is_for_oneself { using.seat } else { target }];

        let attack = WoinAim { attacker: using.seat, check, targets, ..aim }.roll(self)?;
        // An answer is not answered in its turn, or two spiny creatures would never stop.
        let told = attack.land(self)?;
        let has_missed = attack.hit_seats().is_empty();
        let what = if has_missed { "misses" } else { &told };
        let told = format!("{who}’s {}: {what}", attack.rolled.action.title);
        let told = told.trim_end_matches([':', ' ']);
        Ok(if has_missed { told.into() } else { attack.with_what_is_by_hand(told) })
    }
}

impl WoinAttack {
    /// All that it does, and its reactions. Returns what came of it, in words.
    pub(in crate::table) fn apply(&self, scene: &mut Scene) -> Result<String, Refusal> {
        let at = scene.seats.with(scene.sheets);
        let (hits, earns_luck) = (self.outcomes(at), self.earns_luck(at));
        let (mut chosen, mut automatic) = (Vec::new(), Vec::new());
        for (target, hit) in self.targets.iter().zip(&hits) {
            chosen.extend(target.reactions.iter().map(|&reaction| (reaction, hit.taken.value())));
            automatic.extend(
                self.automatic_reactions(target, hit.lands_on, at).into_iter().map(|it| (it, hit.taken.value())),
            );
        }
        let answer = |scene: &mut Scene, (reaction, answered_damage)| {
            scene.use_as_aimed(reaction, self.attacker, WoinAim { answered_damage, ..WoinAim::default() })
        };

        // What was chosen comes first, while the one who was hit is still standing.
        let mut answers: Vec<String> = chosen.into_iter().map(|it| answer(scene, it)).collect::<Result<_, _>>()?;
        let told = self.land_these(&hits, earns_luck, scene)?;
        // What needs no choosing must not stop the hit, if it cannot be paid for.
        answers.extend(automatic.into_iter().filter_map(|it| answer(scene, it).ok()));
        let told = [told].into_iter().chain(answers).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("; ");
        Ok(crate::basics::or_else(&told, &self.rolled.action.title).into())
    }

    fn land(&self, scene: &mut Scene) -> Result<String, Refusal> {
        let at = scene.seats.with(scene.sheets);
        self.land_these(&self.outcomes(at), self.earns_luck(at), scene)
    }

    fn land_these(&self, hits: &[TargetHit], earns_luck: bool, scene: &mut Scene) -> Result<String, Refusal> {
        let (action, mut told, mut dealt) = (&self.rolled.action, Vec::new(), 0);
        for hit in hits.iter().filter(|hit| self.rolled.reaches(hit.verdict)) {
            scene.change(hit.lands_on, &mut |target, _| {
                dealt += hit.land(action, target, hit.lands_on == self.attacker)?;
                let by_damage =
                    hit.damage.as_ref().map(|damage| LogEntry::of_damage(&hit.incoming, damage, &hit.taken));
                Ok(by_damage.unwrap_or_else(|| LogEntry::of_event(&action.title, String::new())))
            })?;
            if hit.damage.is_some() || !hit.besides_damage().is_empty() {
                let standing = scene.seats.with(scene.sheets).get(hit.lands_on).map(|it| it.standing().in_words());
                let words = hit.as_news();
                told.push(standing.filter(|it| !it.is_empty()).map_or(words.clone(), |it| format!("{words}. {it}")));
            }
        }

        let at = scene.seats.with(scene.sheets);
        if hits.iter().any(TargetHit::is_hit) && at.woin(self.attacker).is_ok() {
            let (name, is_critical) = (at.title(self.attacker), hits.iter().any(|it| it.verdict.is_critical()));
            let changes = scene.change(self.attacker, &mut |attacker, rng| {
                self.rolled.land_on_user_after_a_hit(attacker, is_critical, dealt, rng)?;
                earns_luck.then(|| attacker.gain_luck());
                Ok(LogEntry::of_event(&action.title, String::new()))
            })?;
            told.extend(
                (!changes.is_empty() && self.rolled.has_more_for_its_user()).then(|| format!("{name}: {changes}")),
            );
        }
        Ok(told.join("; "))
    }
}
