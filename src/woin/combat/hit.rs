//! What a rolled action does to one of its targets.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::consequences::{Went, condition_of};
use super::{Answer, Consequence, Critical, Damage, IncomingDamage, RolledAction, UsedAction};
use crate::basics::{Int, Refusal, RowId, Tally, listed, rows};
use crate::dice::Generator;
use crate::woin::actions::NamedRule;
use crate::woin::character::{ActionKey, ActionOutcome, Character, Only, OutcomeKind, Stat};
use crate::woin::rolls::Verdict;

/// A reaction that has been taken, and whose it is.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reaction {
    pub id: RowId,
    pub seat: RowId,
    pub action: ActionKey,
}

/// Its row id comes and goes as it is saved.
impl PartialEq for Reaction {
    fn eq(&self, other: &Self) -> bool {
        (self.seat, self.action) == (other.seat, other.action)
    }
}

/// One whom an action was used on, and what has been chosen for them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipient {
    /// Their seat.
    pub id: RowId,
    pub defense: Int<0, 999_999>,
    pub verdict: Verdict,
    /// Their Luck dice that are to absorb damage.
    pub luck: Int<0, 99>,
    /// A critical's condition. Blank leaves it to the dice.
    pub condition: String,
    /// The keys of the consequences that have been tapped off or, where they would not be done, on.
    pub toggled: Vec<String>,
    /// Their own, and their allies'.
    pub reactions: Vec<Reaction>,
}

rows!(Recipient);

/// What an action would do to one target, as they are now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TargetHit {
    /// Who was aimed at.
    pub seat: RowId,
    /// Who it lands on, which is another if they have stepped in.
    pub lands_on: RowId,
    pub name: String,
    pub defense: i32,
    pub verdict: Verdict,
    pub incoming: IncomingDamage,
    pub damage: Option<Damage>,
    /// From the damage rolled to what comes off health.
    pub taken: Tally,
    /// Before, and after.
    health: (i32, i32),
    /// The most Luck dice that they could spend to absorb it. They do nothing to real dice.
    pub may_absorb: i32,
    /// Blank unless the hit is a critical.
    pub critical: Critical,
    /// Of the critical's choices.
    pub chosen: &'static str,
    pub consequences: Vec<Consequence>,
}

impl TargetHit {
    pub fn of(recipient: &Recipient, lands_on: RowId, name: String) -> Self {
        let (seat, defense, verdict) = (recipient.id, recipient.defense.get(), recipient.verdict);
        Self { seat, lands_on, name, defense, verdict, ..Self::default() }
    }

    /// Critical or not.
    pub fn is_hit(&self) -> bool {
        self.verdict.succeeded() == Some(true)
    }

    /// Whether nothing about it has been left to the page's dice.
    pub fn is_certain(&self) -> bool {
        let has_dice = self.damage.as_ref().is_some_and(|it| !it.all_dice().dice.is_empty());
        self.chosen.is_empty() && !has_dice && !self.consequences.iter().any(|it| it.was_rolled)
    }

    /// Those of the critical that its consequences do not give already.
    fn critical_conditions(&self) -> Vec<&'static str> {
        let mut all = self.critical.with_choice(self.chosen);
        all.retain(|name| !self.consequences.iter().any(|it| it.wanted && it.key == *name));
        all
    }

    /// All that it will do besides its damage.
    pub fn besides_damage(&self) -> Vec<String> {
        let own = self.consequences.iter().filter(|it| it.wanted).map(|it| it.label.clone());
        self.critical_conditions().into_iter().map(String::from).chain(own).collect()
    }

    /// Those of every condition that it gives, or could.
    pub fn rules(&self) -> Vec<NamedRule> {
        let own = self.consequences.iter().filter_map(|it| condition_of(&it.outcome));
        let all = self.critical.choices().into_iter().chain(self.critical_conditions()).chain(own);
        let prone = self.consequences.iter().any(|it| it.outcome.kind == OutcomeKind::Prone);
        all.filter_map(NamedRule::of_condition).chain(prone.then(NamedRule::of_lying_prone)).collect()
    }

    /// How the damage comes to what is taken, such as "SOAK −4".
    pub fn steps_in_words(&self) -> Vec<String> {
        self.taken.parts().iter().skip(1).map(|it| format!("{} {}", it.label, it.change()).trim().into()).collect()
    }

    /// What follows "Apply", such as "8 to Kessa: 14 → 6, Bleeding" or "to Kessa: Prone".
    pub fn in_words(&self) -> String {
        let (before, after) = self.health;
        let health = (self.damage.is_some() || before != after).then(|| format!("{before} → {after}"));
        let changes = health.into_iter().chain(self.besides_damage()).collect::<Vec<_>>().join(", ");
        let amount = self.damage.as_ref().map(|_| format!("{} ", self.taken.value())).unwrap_or_default();
        format!("{amount}to {}: {changes}", self.name).trim_end_matches([':', ' ']).into()
    }

    /// The same once it has been done, such as "Kessa is Prone and Downed" or "Kessa heals 4: 6 → 10".
    pub fn as_news(&self) -> String {
        use OutcomeKind::{Condition, Healing, Hold, Prone};
        let are_all =
            |kinds: &[OutcomeKind]| self.consequences.iter().all(|it| !it.wanted || kinds.contains(&it.outcome.kind));
        let (name, besides, (before, after)) = (&self.name, listed(&self.besides_damage(), usize::MAX), self.health);
        if self.damage.is_some() {
            self.in_words()
        } else if are_all(&[Condition, Hold, Prone]) {
            format!("{name} is {besides}")
        } else if are_all(&[Healing]) {
            format!("{name} {besides}: {before} → {after}")
        } else {
            self.in_words().trim_start_matches("to ").into()
        }
    }

    /// Returns what came off their health.
    pub fn land(&self, action: &UsedAction, target: &mut Character, is_its_user: bool) -> Result<i32, Refusal> {
        let was_standing = target.dying().is_none();
        let taken = self.damage.as_ref().map(|damage| self.incoming.deal_to(target, damage)).transpose()?;
        if was_standing && action.has(OutcomeKind::Stun) {
            target.stun();
        }
        target.inflict_unless_immune(&self.critical_conditions())?;
        action.land(&self.consequences, target, is_its_user)?;
        Ok(taken.map_or(0, |taken| taken.value()))
    }
}

impl RolledAction {
    /// Whether a target with this verdict has anything coming.
    pub fn reaches(&self, verdict: Verdict) -> bool {
        let on_a_miss = self.action.outcomes().any(|(_, it)| it.only == Some(Only::Miss) && !it.on_self);
        verdict.succeeded() == Some(true) || on_a_miss
    }

    /// Fills in a hit on this sheet. The same dice fall each time.
    pub fn work_out(
        &self,
        mut hit: TargetHit,
        recipient: &Recipient,
        sheet: &Character,
        answers: &[Answer],
    ) -> Result<TargetHit, Refusal> {
        // Each choice has dice of its own, so that no choice changes another roll.
        let dice_for =
            |job: u64| Generator::seed_from_u64((u64::from(self.seed) << 32 | u64::from(recipient.id)) ^ (job << 28));
        let dice = &mut Generator::seed_from_u64(self.seed.into());
        hit.incoming = self.incoming_damage(hit.verdict.is_critical());
        let is_hostile = self.action.against.is_some() || self.damage().is_some();

        if let Some(roll) = self.damage().filter(|_| hit.is_hit()) {
            let rolled = Some(roll).filter(|it| !it.dice.is_empty());
            hit.incoming.answer(answers, rolled, &mut dice_for(1));
            let unabsorbed = hit.incoming.meet(sheet, rolled, dice)?;
            hit.may_absorb = (roll.dice.len() as i32).min(sheet.luck_to_spend());
            hit.incoming.luck = recipient.luck.get().min(hit.may_absorb);
            let damage = hit.incoming.meet(sheet, rolled, &mut dice_for(2))?.with_vulnerability_of(&unabsorbed);
            hit.taken = hit.incoming.explain(sheet, &damage);
            hit.damage = Some(damage);
        }

        let is_avoided = answers.iter().any(|answer| answer.kind == OutcomeKind::NoDamage);
        if hit.verdict == Verdict::CriticalHit && (is_avoided || hit.incoming.is_never_critical_on(sheet)) {
            hit.verdict = Verdict::Hit;
        } else if hit.verdict == Verdict::CriticalHit {
            hit.critical = Critical::of(&hit.incoming.types);
            let rolled = hit.critical.roll(dice).unwrap_or_default();
            hit.chosen = hit.critical.choices().into_iter().find(|it| *it == recipient.condition).unwrap_or(rolled);
        }

        let went = Went {
            is_hit: hit.is_hit(),
            is_critical: hit.verdict.is_critical(),
            is_short_of_vital: self.to_hit.as_ref().is_some_and(|it| it.total < sheet.stat(Stat::VitalDefense)),
            dealt: hit.taken.value().max(self.answered_damage.get()),
            is_harmless: is_hostile && hit.incoming.is_harmless_to(sheet),
            healing: self.amount.as_ref().filter(|_| self.heals).map(|roll| roll.total),
            toggled: &recipient.toggled,
        };
        let picks = |it: &ActionOutcome| !self.action.is_for_its_user(it) && went.meets(it.only.unwrap_or(Only::Hit));
        hit.consequences =
            self.action.consequences(sheet, went, &picks, &mut Generator::seed_from_u64(self.seed.into()));

        let mut after = sheet.clone();
        // A choice that the sheet refuses is named when it is applied.
        let _ = hit.land(&self.action, &mut after, false);
        hit.health = (sheet.health_left(), after.health_left());
        Ok(hit)
    }
}
