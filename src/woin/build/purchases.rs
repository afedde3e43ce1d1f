//! What XP buys, and the steps that a finished sheet records.

use super::exploits::insert_exploit;
use super::ledger::{add_grade, exploit_cost_at, pay, pay_to_reach};
use super::skills::{any_skill_offers, spelled};
use super::steps::{is_too_old_to_raise, step_offers, take_step};
use super::{Asked, ExploitList, Offer, Payment, Question};
use crate::basics::{Choice, Refusal, refuse, same_name};
use crate::woin::character::{Attribute, Character, Feature, Step, StepKind, XP_A_POINT};
use crate::woin::pack::Content;

pub(super) fn exploit_cost(character: &Character) -> i32 {
    exploit_cost_at(character.explain_grade().value())
}

fn attribute_cost(character: &Character, attribute: Attribute) -> i32 {
    XP_A_POINT * (character.score(attribute) + 1)
}

fn skill_cost(character: &Character, name: &str) -> i32 {
    Feature::SkillCost.total(character, XP_A_POINT * (character.skill(name).ranks + 1))
}

pub(super) fn put_price_on(character: &Character, offer: &mut Offer, cost: i32) {
    offer.remark = format!("{cost} XP");
    if offer.closed.is_empty() && cost > character.xp_left() {
        offer.closed = format!("Needs {} more XP", cost - character.xp_left());
    }
}

/// What a player types has no offer to be closed, and still has its price.
pub(super) fn can_pay_for_own(character: &Character, question: Question, name: &str) -> Result<(), Refusal> {
    let cost = match question {
        Question::BuyGrade(Payment::Xp) => character.next_grade_cost(),
        Question::BuySkill => skill_cost(character, name),
        Question::BuyExploit => exploit_cost(character),
        _ => return Ok(()),
    };
    if cost > character.xp_left() {
        refuse(format!("That costs {cost} XP. Needs {} more XP.", cost - character.xp_left()))
    } else {
        Ok(())
    }
}

pub(super) fn ask_grade(character: &Character, content: &Content, payment: Payment) -> Asked {
    let mut offers = step_offers(character, content, StepKind::Career);
    let short = if payment == Payment::Xp { character.next_grade_cost() - character.xp_left() } else { 0 };
    for offer in offers.iter_mut().filter(|offer| offer.closed.is_empty() && short > 0) {
        offer.closed = format!("Needs {short} more XP");
    }
    Asked { title: format!("A career for grade {}", character.next_grade()), wanted: 0, offers, takes_own: true }
}

pub(super) fn buy_grade(
    character: &mut Character,
    content: &Content,
    payment: Payment,
    key: &str,
    overruled: bool,
) -> Option<()> {
    let at = add_grade(character, if payment == Payment::Xp { character.next_grade_cost() } else { 0 });
    take_step(character, content, at, key, overruled)
}

pub(super) fn ask_attribute_to_buy(character: &Character) -> Asked {
    let offer = |&attribute: &Attribute| {
        let mut trial = character.clone();
        buy_attribute(&mut trial, attribute.key());
        let closed = match trial.score(attribute) > character.score(attribute) {
            true if is_too_old_to_raise(character, attribute) => "The old cannot raise it",
            true => "",
            false => "An exploit holds it where it is",
        };
        let name = character.attribute_label(attribute).into();
        let mut offer = Offer { name, closed: closed.into(), ..Offer::named(attribute.key()) };
        put_price_on(character, &mut offer, attribute_cost(character, attribute));
        offer
    };
    Asked { title: "+1 to an attribute".into(), offers: Attribute::ALL.iter().map(offer).collect(), ..Asked::default() }
}

pub(super) fn buy_attribute(character: &mut Character, key: &str) -> Option<()> {
    let attribute = Attribute::named(key)?;
    let (score, cost) = (character.score(attribute) + 1, attribute_cost(character, attribute));
    pay_to_reach(character, character.attribute_label(attribute), score, cost).attribute = Some(attribute);
    Some(())
}

pub(super) fn ask_skill_to_buy(character: &Character, content: &Content) -> Asked {
    let mut offers = any_skill_offers(character, content);
    offers.iter_mut().for_each(|offer| put_price_on(character, offer, skill_cost(character, &offer.key)));
    Asked { title: "A rank in a skill".into(), wanted: 0, offers, takes_own: true }
}

pub(super) fn buy_skill(character: &mut Character, content: &Content, name: &str) {
    let name = spelled(content, name);
    let (rank, cost) = (character.skill(name).ranks + 1, skill_cost(character, name));
    pay_to_reach(character, name, rank, cost).skill = name.into();
}

pub(super) fn buy_exploit(character: &mut Character, content: &Content, key: &str, overruled: bool) -> Option<()> {
    pay(character, content.name_of(key), exploit_cost(character));
    insert_exploit(character, content, ExploitList::Line(character.xp.len() - 1), 0, key)?.overruled = overruled;
    Some(())
}

/// Whether scores or skills have been typed, and so very likely hold the character's past already.
fn has_typed_totals(character: &Character) -> bool {
    !character.skills.is_empty() || character.attributes != Character::new().attributes
}

pub(super) fn ask_step_to_add(character: &Character, content: &Content, kind: StepKind) -> Asked {
    Asked { title: kind.label().into(), wanted: 0, offers: step_offers(character, content, kind), takes_own: true }
}

pub(super) fn add_step(
    character: &mut Character,
    content: &Content,
    kind: StepKind,
    key: &str,
    overruled: bool,
) -> Option<()> {
    let replaced = character.step_replaced_by(kind);
    let at = replaced.unwrap_or_else(|| character.record_step(Step { kind, ..Step::default() }));
    if kind == StepKind::Heritage && !same_name(&character.heritage, content.name_of(key)) {
        character.heritage.clear();
    }
    choose_step(character, content, at, key, overruled)
}

/// A blank step of a typed sheet's past is taken to be in its scores already.
pub(super) fn choose_step(
    character: &mut Character,
    content: &Content,
    at: usize,
    key: &str,
    overruled: bool,
) -> Option<()> {
    let step = character.life_path.get(at)?;
    if step.name.is_empty() && step.receipt.is_none() && has_counted_its_past(character, at) {
        character.life_path[at].counted = true;
    }
    take_step(character, content, at, key, overruled)
}

/// The same for a step that was entered on some sheet before.
pub fn record_known_step(character: &mut Character, step: &Step) {
    let at = character.record_step(step.clone());
    character.life_path[at].counted = has_counted_its_past(character, at);
}

/// Whether the step at this position adds no grade to a typed sheet, whose other past steps add no scores.
fn has_counted_its_past(character: &Character, at: usize) -> bool {
    let mut others = character.life_path.iter().enumerate().filter(|(other, _)| *other != at).map(|(_, it)| it);
    character.draft.is_none()
        && has_typed_totals(character)
        && character.is_within_typed_grade()
        && others.all(|it| it.counted || it.receipt.is_some() || it.name.is_empty())
}
