//! What XP buys, and the steps that a finished sheet records.

use super::skills::spelled;
use super::{Asked, Holder, Offer, Payment, Question};
use crate::basics::{Choice, Refusal, refuse};
use crate::woin::pack::Content;
use crate::woin::{Attribute, Character, Feature, Step, StepKind, XpEntry};

impl Character {
    pub(super) fn exploit_cost(&self) -> i32 {
        self.next_grade_cost() / 2
    }

    fn attribute_cost(&self, attribute: Attribute) -> i32 {
        3 * (self.score(attribute) + 1)
    }

    fn skill_cost(&self, name: &str) -> i32 {
        self.perk_total(Feature::SkillCost, 3 * (self.skill(name).ranks + 1))
    }

    pub(super) fn put_price_on(&self, offer: &mut Offer, cost: i32) {
        offer.remark = format!("{cost} XP");
        if offer.closed.is_empty() && cost > self.xp_left() {
            offer.closed = format!("Needs {} more XP", cost - self.xp_left());
        }
    }

    /// What a player types has no offer to be closed, and still has its price.
    pub(super) fn can_pay_for_own(&self, question: Question, name: &str) -> Result<(), Refusal> {
        let cost = match question {
            Question::BuyGrade(Payment::Xp) => self.next_grade_cost(),
            Question::BuySkill => self.skill_cost(name),
            Question::BuyExploit => self.exploit_cost(),
            _ => return Ok(()),
        };
        if cost > self.xp_left() {
            refuse(format!("That costs {cost} XP. Needs {} more XP.", cost - self.xp_left()))
        } else {
            Ok(())
        }
    }

    fn pay(&mut self, note: String, cost: i32) -> &mut XpEntry {
        self.record_xp(&note, -cost);
        let last = self.xp.len() - 1;
        &mut self.xp[last]
    }

    pub(super) fn ask_grade(&self, content: &Content, payment: Payment) -> Asked {
        let mut offers = self.step_offers(content, StepKind::Career);
        let short = if payment == Payment::Xp { self.next_grade_cost() - self.xp_left() } else { 0 };
        for offer in offers.iter_mut().filter(|offer| offer.closed.is_empty() && short > 0) {
            offer.closed = format!("Needs {short} more XP");
        }
        Asked { title: format!("A career for grade {}", self.next_grade()), wanted: 0, offers, takes_own: true }
    }

    pub(super) fn buy_grade(&mut self, content: &Content, payment: Payment, key: &str, overruled: bool) -> Option<()> {
        let at = self.add_grade(if payment == Payment::Xp { self.next_grade_cost() } else { 0 });
        self.take_step(content, at, key, overruled)
    }

    pub(super) fn ask_attribute_to_buy(&self) -> Asked {
        let offer = |&attribute: &Attribute| {
            let mut trial = self.clone();
            trial.buy_attribute(attribute.key());
            let closed = match trial.score(attribute) > self.score(attribute) {
                true if self.is_too_old_to_raise(attribute) => "The old cannot raise it",
                true => "",
                false => "An exploit holds it where it is",
            };
            let name = self.attribute_label(attribute).into();
            let mut offer = Offer { name, closed: closed.into(), ..Offer::named(attribute.key()) };
            self.put_price_on(&mut offer, self.attribute_cost(attribute));
            offer
        };
        Asked {
            title: "+1 to an attribute".into(),
            offers: Attribute::ALL.iter().map(offer).collect(),
            ..Asked::default()
        }
    }

    pub(super) fn buy_attribute(&mut self, key: &str) -> Option<()> {
        let attribute = Attribute::named(key)?;
        let note = format!("{} {}", self.attribute_label(attribute), self.score(attribute) + 1);
        self.pay(note, self.attribute_cost(attribute)).attribute = Some(attribute);
        Some(())
    }

    pub(super) fn ask_skill_to_buy(&self, content: &Content) -> Asked {
        let mut offers = self.any_skill_offers(content);
        offers.iter_mut().for_each(|offer| self.put_price_on(offer, self.skill_cost(&offer.key)));
        Asked { title: "A rank in a skill".into(), wanted: 0, offers, takes_own: true }
    }

    pub(super) fn buy_skill(&mut self, content: &Content, name: &str) {
        let name = spelled(content, name);
        self.pay(format!("{name} {}", self.skill(name).ranks + 1), self.skill_cost(name)).skill = name.into();
    }

    pub(super) fn buy_exploit(&mut self, content: &Content, key: &str, overruled: bool) -> Option<()> {
        self.pay(content.name_of(key).into(), self.exploit_cost());
        self.insert_exploit(content, Holder::Line(self.xp.len() - 1), 0, key)?.overruled = overruled;
        Some(())
    }

    /// Whether scores or skills have been typed, and so very likely hold the character's past already.
    fn has_typed_totals(&self) -> bool {
        !self.skills.is_empty() || self.attributes != Self::new().attributes
    }

    pub(super) fn ask_step_to_add(&self, content: &Content, kind: StepKind) -> Asked {
        Asked { title: kind.label().into(), wanted: 0, offers: self.step_offers(content, kind), takes_own: true }
    }

    pub(super) fn add_step(&mut self, content: &Content, kind: StepKind, key: &str, overruled: bool) -> Option<()> {
        let at = self.record_step(Step { kind, ..Step::default() });
        self.choose_step(content, at, key, overruled)
    }

    /// A blank step of a typed sheet's past is taken to be in its scores already.
    pub(super) fn choose_step(&mut self, content: &Content, at: usize, key: &str, overruled: bool) -> Option<()> {
        let step = self.life_path.get(at)?;
        if step.name.is_empty() && step.receipt.is_none() && self.has_counted_its_past(at) {
            self.life_path[at].counted = true;
        }
        self.take_step(content, at, key, overruled)
    }

    /// The same for a step that was entered on some sheet before.
    pub fn record_known_step(&mut self, step: &Step) {
        let at = self.record_step(step.clone());
        self.life_path[at].counted = self.has_counted_its_past(at);
    }

    /// Whether the step at this position adds no grade to a typed sheet, whose other past steps add no scores.
    fn has_counted_its_past(&self, at: usize) -> bool {
        let mut others = self.life_path.iter().enumerate().filter(|(other, _)| *other != at).map(|(_, it)| it);
        self.draft.is_none()
            && self.has_typed_totals()
            && self.is_within_typed_grade()
            && others.all(|it| it.counted || it.receipt.is_some() || it.name.is_empty())
    }
}
