//! Answering a question, and seeing beforehand what an answer would do.

use rand::Rng;

use super::exploits::{drop_exploit, take_exploit, take_option};
use super::given_items::take_given_item;
use super::grants::Grants;
use super::purchases::{add_step, buy_attribute, buy_exploit, buy_grade, buy_skill, can_pay_for_own, choose_step};
use super::settling::{roll_what_is_due, set_band, settle};
use super::skills::{add_rank, take_given_skill, take_secret, take_step_skill};
use super::steps::{clear_step, copy_increases, place_increase, take_swap};
use super::unmet::Faults;
use super::{Figures, Question};
use crate::basics::{Choice, Refusal, refuse};
use crate::woin::character::{AgeBand, Character, Size};
use crate::woin::pack::Content;

const GONE: &str = "That choice is no longer on the sheet, so nothing was changed.";

impl Question {
    /// Takes the offer with this key, or a name of the player's own, and rolls any years or money that come with it.
    /// Where several are wanted, choosing one again puts it back. A closed offer is refused.
    pub fn choose(
        self,
        character: &mut Character,
        content: &Content,
        key: &str,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let asked = self.ask(character, content);
        match asked.offers.iter().find(|offer| offer.key == key) {
            Some(offer) if !offer.closed.is_empty() && !offer.chosen => {
                return refuse(format!("{} is closed. {}.", offer.name, offer.closed));
            }
            None if !asked.takes_own || key.trim().is_empty() => return refuse("That is not one of the choices."),
            None => can_pay_for_own(character, self, key)?,
            _ => {}
        }
        self.choose_as(character, content, key, false, rng)
    }

    /// The same for an offer that is closed, by the group's ruling. One that is chosen already stays, unflagged.
    pub fn overrule(
        self,
        character: &mut Character,
        content: &Content,
        key: &str,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        self.choose_as(character, content, key, true, rng)
    }

    pub(super) fn choose_as(
        self,
        character: &mut Character,
        content: &Content,
        key: &str,
        overruled: bool,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let (grants, faults) = (Grants::of(character), Faults::of(character, content));
        answer(character, content, self, key.trim(), overruled).ok_or(GONE)?;
        roll_what_is_due(character, content, rng);
        grants.follow(character, content);
        settle(character, content);
        faults.follow(character, content);
        Ok(())
    }

    /// The sheet as it would be with this answer, before any dice are rolled for it.
    pub(super) fn as_answered(self, character: &Character, content: &Content, key: &str) -> Character {
        let (mut trial, grants) = (character.clone(), Grants::of(character));
        answer(&mut trial, content, self, key, true);
        grants.follow(&mut trial, content);
        settle(&mut trial, content);
        trial
    }

    pub fn figures_with(self, character: &Character, content: &Content, key: &str) -> Figures {
        Figures::of(&self.as_answered(character, content, key))
    }
}

fn answer(character: &mut Character, content: &Content, question: Question, key: &str, overruled: bool) -> Option<()> {
    match question {
        Question::Step(at) => choose_step(character, content, at, key, overruled)?,
        Question::Size(at) => character.life_path.get_mut(at)?.size = Size::named(key),
        Question::Increases(at, amount) => place_increase(character, content, at, amount, key)?,
        Question::Swap(at) => take_swap(character, content, at, key)?,
        Question::Skills(at) => take_step_skill(character, content, at, key)?,
        Question::GivenSkills(place) => take_given_skill(character, content, place, key)?,
        Question::GivenSecrets(place) => take_secret(character, content, place, key)?,
        Question::GivenItems(place) => take_given_item(character, content, place, key)?,
        Question::Option(place) => take_option(character, content, place, key)?,
        Question::StepExploit(_) | Question::Slot(_) | Question::GivenExploits(_) | Question::AddExploit => {
            take_exploit(character, content, question, key, overruled)?;
        }
        Question::AgeBand => set_band(character, AgeBand::named(key)?),
        Question::BuyGrade(payment) => buy_grade(character, content, payment, key, overruled)?,
        Question::BuyAttribute => buy_attribute(character, key)?,
        Question::BuySkill => buy_skill(character, content, key),
        Question::BuyExploit => buy_exploit(character, content, key, overruled)?,
        Question::AddStep(kind) => add_step(character, content, kind, key, overruled)?,
        Question::AddSkill => add_rank(character, content, key),
    }
    Some(())
}

/// The character with these questions unanswered, which is what their offers are measured against.
pub fn without_answers(character: &Character, content: &Content, questions: &[Question]) -> Character {
    let (mut bare, grants) = (character.clone(), Grants::of(character));
    // Backwards, because taking out an exploit moves those after it.
    questions.iter().rev().for_each(|&question| _ = clear_answer(&mut bare, content, question));
    grants.follow(&mut bare, content);
    settle(&mut bare, content);
    bare
}

fn clear_answer(character: &mut Character, content: &Content, question: Question) -> Option<()> {
    match question {
        Question::Step(at) => clear_step(character, at)?,
        Question::Increases(at, amount) => {
            character.life_path.get_mut(at)?.placed.retain(|_, placed| placed.get() != amount);
            copy_increases(character, content, at)?;
        }
        Question::Swap(at) => {
            character.life_path.get_mut(at)?.swap = None;
            copy_increases(character, content, at)?;
        }
        Question::Skills(at) => character.life_path.get_mut(at)?.skills.clear(),
        Question::GivenSkills(place) => place.exploit_mut(character)?.skills.retain(|gain| !gain.picked),
        Question::GivenSecrets(place) => place.exploit_mut(character)?.secrets.clear(),
        Question::GivenItems(place) => place.exploit_mut(character)?.items.retain(|it| !it.picked),
        Question::Option(place) => take_option(character, content, place, "")?,
        _ => question.answers(character).into_iter().rev().for_each(|place| drop_exploit(character, place)),
    }
    Some(())
}
