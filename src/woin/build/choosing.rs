//! Answering a question, and seeing beforehand what an answer would do.

use rand::Rng;

use super::{Figures, Question};
use crate::basics::{Choice, Refusal, refuse};
use crate::woin::pack::Content;
use crate::woin::{AgeBand, Character, Size};

const GONE: &str = "That choice is no longer on the sheet, so nothing was changed.";

impl Character {
    /// Takes the offer with this key, or a name of the player's own, and rolls any years or money that come with it.
    /// Where several are wanted, choosing one again puts it back. A closed offer is refused.
    pub fn choose(
        &mut self,
        content: &Content,
        question: Question,
        key: &str,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let asked = self.ask(content, question);
        match asked.offers.iter().find(|offer| offer.key == key) {
            Some(offer) if !offer.closed.is_empty() && !offer.chosen => {
                return refuse(format!("{} is closed. {}.", offer.name, offer.closed));
            }
            None if !asked.takes_own || key.trim().is_empty() => return refuse("That is not one of the choices."),
            None => self.can_pay_for_own(question, key)?,
            _ => {}
        }
        self.choose_as(content, question, key, false, rng)
    }

    /// The same for an offer that is closed, by the group's ruling. One that is chosen already stays, unflagged.
    pub fn overrule(
        &mut self,
        content: &Content,
        question: Question,
        key: &str,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        self.choose_as(content, question, key, true, rng)
    }

    pub(super) fn choose_as(
        &mut self,
        content: &Content,
        question: Question,
        key: &str,
        overruled: bool,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let gifts = self.gifts();
        self.answer(content, question, key.trim(), overruled).ok_or(GONE)?;
        self.roll_what_is_due(content, rng);
        self.follow_gifts(&gifts);
        self.settle(content);
        Ok(())
    }

    pub(super) fn answer(&mut self, content: &Content, question: Question, key: &str, overruled: bool) -> Option<()> {
        match question {
            Question::Step(at) => self.choose_step(content, at, key, overruled)?,
            Question::Size(at) => self.life_path.get_mut(at)?.size = Size::named(key),
            Question::Increases(at, amount) => self.place_increase(content, at, amount, key)?,
            Question::Swap(at) => self.take_swap(content, at, key)?,
            Question::Skills(at) => self.take_step_skill(content, at, key)?,
            Question::GivenSkills(spot) => self.take_given_skill(content, spot, key)?,
            Question::GivenSecrets(spot) => self.take_secret(content, spot, key)?,
            Question::Option(spot) => self.take_option(content, spot, key)?,
            Question::StepExploit(_) | Question::Slot(_) | Question::GivenExploits(_) | Question::AddExploit => {
                self.take_exploit(content, question, key, overruled)?;
            }
            Question::AgeBand => self.set_band(AgeBand::named(key)?),
            Question::BuyGrade(payment) => self.buy_grade(content, payment, key, overruled)?,
            Question::BuyAttribute => self.buy_attribute(key)?,
            Question::BuySkill => self.buy_skill(content, key),
            Question::BuyExploit => self.buy_exploit(content, key, overruled)?,
            Question::AddStep(kind) => self.add_step(content, kind, key, overruled)?,
            Question::AddSkill => self.add_rank(content, key),
        }
        Some(())
    }

    /// The character with these questions unanswered, which is what their offers are measured against.
    pub fn without_answers(&self, content: &Content, questions: &[Question]) -> Self {
        let (mut bare, gifts) = (self.clone(), self.gifts());
        // Backwards, because taking out an exploit moves those after it.
        questions.iter().rev().for_each(|&question| _ = bare.clear(content, question));
        bare.follow_gifts(&gifts);
        bare.settle(content);
        bare
    }

    fn clear(&mut self, content: &Content, question: Question) -> Option<()> {
        match question {
            Question::Step(at) => self.clear_step(at)?,
            Question::Increases(at, amount) => {
                self.life_path.get_mut(at)?.placed.retain(|_, placed| placed.get() != amount);
                self.copy_increases(content, at)?;
            }
            Question::Swap(at) => {
                self.life_path.get_mut(at)?.swap = None;
                self.copy_increases(content, at)?;
            }
            Question::Skills(at) => self.life_path.get_mut(at)?.skills.clear(),
            Question::GivenSkills(spot) => self.exploit_at_mut(spot)?.skills.retain(|gain| !gain.picked),
            Question::GivenSecrets(spot) => self.exploit_at_mut(spot)?.secrets.clear(),
            Question::Option(spot) => self.take_option(content, spot, "")?,
            _ => self.answers_to(question).into_iter().rev().for_each(|spot| self.drop_exploit(spot)),
        }
        Some(())
    }

    /// The sheet as it would be with this answer, before any dice are rolled for it.
    pub fn figures_with(&self, content: &Content, question: Question, key: &str) -> Figures {
        let (mut trial, gifts) = (self.clone(), self.gifts());
        trial.answer(content, question, key, true);
        trial.follow_gifts(&gifts);
        trial.settle(content);
        Figures::of(&trial)
    }
}
