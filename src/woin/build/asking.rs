//! Which questions there are, and what each offers.

use super::{Asked, Holder, Offer, Question, Spot};
use crate::basics::Choice;
use crate::woin::pack::{Content, ExploitKind, Topic};
use crate::woin::{AgeBand, Character, Slot, StepKind};

impl Character {
    /// The question with its offers, each open or closed for this character.
    pub fn ask(&self, content: &Content, question: Question) -> Asked {
        let asked = match question {
            Question::Step(at) => self.ask_step_among(content, at, true),
            Question::Size(at) => self.ask_size(content, at),
            Question::Increases(at, amount) => self.ask_increases(content, at, amount),
            Question::Swap(at) => self.ask_swap(content, at),
            Question::Skills(at) => self.ask_step_skills(content, at),
            Question::GivenSkills(spot) => self.ask_given_skills(content, spot),
            Question::GivenSecrets(spot) => self.ask_secrets(content, spot),
            Question::Option(spot) => self.ask_option(content, spot),
            Question::StepExploit(_) | Question::Slot(_) | Question::GivenExploits(_) => {
                self.ask_exploits(content, question, true)
            }
            Question::BuyExploit | Question::AddExploit => self.ask_exploits(content, question, true),
            Question::AgeBand => Some(self.ask_band()),
            Question::BuyGrade(payment) => Some(self.ask_grade(content, payment)),
            Question::BuyAttribute => Some(self.ask_attribute_to_buy()),
            Question::BuySkill => Some(self.ask_skill_to_buy(content)),
            Question::AddStep(kind) => Some(self.ask_step_to_add(content, kind)),
            Question::AddSkill => Some(self.ask_skill_to_add(content)),
        };
        asked.unwrap_or_default()
    }

    fn ask_band(&self) -> Asked {
        let offer = |&band: &AgeBand| Offer { chosen: band == self.band(), ..Offer::named(band.label()) };
        Asked {
            title: "For this heritage, that is".into(),
            wanted: 1,
            offers: AgeBand::ALL.iter().map(offer).collect(),
            takes_own: false,
        }
    }

    fn ask_option(&self, content: &Content, spot: Spot) -> Option<Asked> {
        let exploit = self.exploit_at(spot)?;
        let offer = |option: &String| Offer { chosen: *option == exploit.option, ..Offer::named(option) };
        let offers = content.exploit(&exploit.source)?.options.iter().map(offer).collect();
        Some(Asked { title: exploit.title().into(), wanted: 1, offers, takes_own: false })
    }

    /// What follows once the step at this position has been chosen.
    pub fn questions_of_step(&self, content: &Content, at: usize) -> Vec<Question> {
        let Some((step, listed)) = self.life_path.get(at).zip(self.listing(content, at)) else { return Vec::new() };
        let mut questions = Vec::new();
        questions.extend((listed.sizes.len() > 1).then_some(Question::Size(at)));
        questions.extend(listed.free_increases.iter().map(|amount| Question::Increases(at, amount.get())));
        questions.dedup();
        questions.extend((step.swap.is_some() || !self.swaps_for(&listed).is_empty()).then_some(Question::Swap(at)));
        questions.push(Question::Skills(at));
        questions.extend((step.kind != StepKind::Heritage).then_some(Question::StepExploit(at)));
        questions.extend(self.questions_of_exploits(content, Holder::Step(at)));
        questions
    }

    /// What the exploits in one list ask in their turn.
    pub fn questions_of_exploits(&self, content: &Content, holder: Holder) -> Vec<Question> {
        (0..self.held(holder).len()).flat_map(|at| self.questions_of_exploit(content, Spot(holder, at))).collect()
    }

    pub(super) fn questions_of_exploit(&self, content: &Content, spot: Spot) -> Vec<Question> {
        let Some(exploit) = self.exploit_at(spot) else { return Vec::new() };
        let Some(listed) = content.exploit(&exploit.source) else { return Vec::new() };
        let is_laddered = listed.first_taking_only && self.is_taken_again(content, spot);
        let asks = listed.asks_with(&exploit.option).filter(|ask| !ask.is_settled() && !is_laddered);
        let asks = asks.map(|ask| match ask.topic {
            Topic::Skills => Question::GivenSkills(spot),
            Topic::Exploits => Question::GivenExploits(spot),
            Topic::Secrets => Question::GivenSecrets(spot),
        });
        (!listed.options.is_empty()).then_some(Question::Option(spot)).into_iter().chain(asks).collect()
    }

    /// The slot's own question, and then what its exploit asks.
    pub(super) fn questions_of_slot(&self, content: &Content, slot: Slot) -> Vec<Question> {
        let follow =
            self.answers_to(Question::Slot(slot)).into_iter().flat_map(|spot| self.questions_from(content, spot));
        [Question::Slot(slot)].into_iter().chain(follow).collect()
    }

    /// Those of an exploit, and of all that it has given.
    pub fn questions_from(&self, content: &Content, spot: Spot) -> Vec<Question> {
        (spot.1..self.end_of_gifts(spot)).flat_map(|at| self.questions_of_exploit(content, Spot(spot.0, at))).collect()
    }

    /// Whether a heritage's gift is an exploit that anybody could take, and so is best picked once the careers are.
    pub(super) fn waits_for_careers(&self, content: &Content, spot: Spot) -> bool {
        let is_anybody_s = |among: &String| {
            matches!(
                ExploitKind::named(among.trim_matches(['[', ']'])),
                Some(ExploitKind::Universal | ExploitKind::Psionic)
            )
        };
        let listed = self.exploit_at(spot).and_then(|exploit| content.exploit(&exploit.source));
        let mut asks = listed.into_iter().flat_map(|it| &it.asks).filter(|ask| ask.topic == Topic::Exploits);
        self.is_of_heritage(spot.0) && asks.any(|ask| ask.among.iter().any(is_anybody_s))
    }

    pub(super) fn is_of_heritage(&self, holder: Holder) -> bool {
        matches!(holder, Holder::Step(at) if self.life_path.get(at).is_some_and(|it| it.kind == StepKind::Heritage))
    }

    /// Every question that the sheet's exploits have left open.
    pub fn open_questions(&self, content: &Content) -> Vec<Question> {
        let holders = (0..self.life_path.len()).map(Holder::Step).chain((0..self.xp.len()).map(Holder::Line));
        let all = holders.chain([Holder::Sheet]).flat_map(|holder| self.questions_of_exploits(content, holder));
        all.filter(|&question| self.ask(content, question).is_open()).collect()
    }
}
