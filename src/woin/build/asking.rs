//! Which questions there are, and what each offers.

use super::exploits::{ask_exploits, is_taken_again};
use super::given_items::ask_given_items;
use super::purchases::{ask_attribute_to_buy, ask_grade, ask_skill_to_buy, ask_step_to_add};
use super::skills::{ask_given_skills, ask_secrets, ask_skill_to_add, ask_step_skills};
use super::steps::{ask_increases, ask_size, ask_step_among, ask_swap, listing, swaps_for};
use super::{Asked, ExploitList, ExploitPlace, Offer, Question};
use crate::basics::Choice;
use crate::woin::character::{AgeBand, Character, Slot, StepKind};
use crate::woin::pack::{Content, ExploitKind, Topic};

impl Question {
    /// The question with its offers, each open or closed for this character.
    pub fn ask(self, character: &Character, content: &Content) -> Asked {
        let asked = match self {
            Self::Step(at) => ask_step_among(character, content, at, true),
            Self::Size(at) => ask_size(character, content, at),
            Self::Increases(at, amount) => ask_increases(character, content, at, amount),
            Self::Swap(at) => ask_swap(character, content, at),
            Self::Skills(at) => ask_step_skills(character, content, at),
            Self::GivenSkills(place) => ask_given_skills(character, content, place),
            Self::GivenSecrets(place) => ask_secrets(character, content, place),
            Self::GivenItems(place) => ask_given_items(character, content, place),
            Self::Option(place) => ask_option(character, content, place),
            Self::StepExploit(_) | Self::Slot(_) | Self::GivenExploits(_) => {
                ask_exploits(character, content, self, true)
            }
            Self::BuyExploit | Self::AddExploit => ask_exploits(character, content, self, true),
            Self::AgeBand => Some(ask_band(character)),
            Self::BuyGrade(payment) => Some(ask_grade(character, content, payment)),
            Self::BuyAttribute => Some(ask_attribute_to_buy(character)),
            Self::BuySkill => Some(ask_skill_to_buy(character, content)),
            Self::AddStep(kind) => Some(ask_step_to_add(character, content, kind)),
            Self::AddSkill => Some(ask_skill_to_add(character, content)),
        };
        asked.unwrap_or_default()
    }
}

impl ExploitList {
    pub(super) fn is_of_heritage(self, character: &Character) -> bool {
        matches!(self, Self::Step(at) if character.life_path.get(at).is_some_and(|it| it.kind == StepKind::Heritage))
    }
}

fn ask_band(character: &Character) -> Asked {
    let offer = |&band: &AgeBand| Offer { chosen: band == character.band(), ..Offer::named(band.label()) };
    Asked {
        title: "For this heritage, that is".into(),
        wanted: 1,
        offers: AgeBand::ALL.iter().map(offer).collect(),
        takes_own: false,
    }
}

fn ask_option(character: &Character, content: &Content, place: ExploitPlace) -> Option<Asked> {
    let exploit = place.exploit(character)?;
    let offer = |option: &String| Offer { chosen: *option == exploit.option, ..Offer::named(option) };
    let offers = content.exploit(&exploit.source)?.options.iter().map(offer).collect();
    Some(Asked { title: exploit.title().into(), wanted: 1, offers, takes_own: false })
}

/// What follows once the step at this position has been chosen.
pub fn questions_of_step(character: &Character, content: &Content, at: usize) -> Vec<Question> {
    let Some((step, listed)) = character.life_path.get(at).zip(listing(character, content, at)) else {
        return Vec::new();
    };
    let mut questions = Vec::new();
    questions.extend((listed.sizes.len() > 1).then_some(Question::Size(at)));
    questions.extend(listed.free_increases.iter().map(|amount| Question::Increases(at, amount.get())));
    questions.dedup();
    questions.extend((step.swap.is_some() || !swaps_for(character, &listed).is_empty()).then_some(Question::Swap(at)));
    questions.push(Question::Skills(at));
    questions.extend((step.kind != StepKind::Heritage).then_some(Question::StepExploit(at)));
    questions.extend(questions_of_exploits(character, content, ExploitList::Step(at)));
    questions
}

/// What the exploits in one list ask in their turn.
fn questions_of_exploits(character: &Character, content: &Content, holder: ExploitList) -> Vec<Question> {
    (0..holder.exploits(character).len())
        .flat_map(|at| questions_of_exploit(character, content, ExploitPlace(holder, at)))
        .collect()
}

fn questions_of_exploit(character: &Character, content: &Content, place: ExploitPlace) -> Vec<Question> {
    let Some(exploit) = place.exploit(character) else { return Vec::new() };
    let Some(listed) = content.exploit(&exploit.source) else { return Vec::new() };
    let is_laddered = listed.first_taking_only && is_taken_again(character, content, place);
    let asks = listed.asks_with(&exploit.option).filter(|ask| !ask.is_settled() && !is_laddered);
    let asks = asks.map(|ask| match ask.topic {
        Topic::Skills => Question::GivenSkills(place),
        Topic::Exploits => Question::GivenExploits(place),
        Topic::Items => Question::GivenItems(place),
        Topic::Secrets => Question::GivenSecrets(place),
    });
    (!listed.options.is_empty()).then_some(Question::Option(place)).into_iter().chain(asks).collect()
}

/// The slot's own question, and then what its exploit asks.
pub(super) fn questions_of_slot(character: &Character, content: &Content, slot: Slot) -> Vec<Question> {
    let follow =
        Question::Slot(slot).answers(character).into_iter().flat_map(|place| questions_from(character, content, place));
    [Question::Slot(slot)].into_iter().chain(follow).collect()
}

/// Those of an exploit, and of all that it has given.
pub fn questions_from(character: &Character, content: &Content, place: ExploitPlace) -> Vec<Question> {
    (place.1..place.end_of_gifts(character))
        .flat_map(|at| questions_of_exploit(character, content, ExploitPlace(place.0, at)))
        .collect()
}

/// Whether a heritage's gift is an exploit that anybody could take, and so is best picked once the careers are.
pub(super) fn waits_for_careers(character: &Character, content: &Content, place: ExploitPlace) -> bool {
    let is_anybody_s = |among: &String| {
        matches!(
            ExploitKind::named(among.trim_matches(['[', ']'])),
            Some(ExploitKind::Universal | ExploitKind::Psionic)
        )
    };
    let listed = place.exploit(character).and_then(|exploit| content.exploit(&exploit.source));
    let mut asks = listed.into_iter().flat_map(|it| &it.asks).filter(|ask| ask.topic == Topic::Exploits);
    place.0.is_of_heritage(character) && asks.any(|ask| ask.among.iter().any(is_anybody_s))
}

/// Every question that the sheet's exploits have left open.
pub fn open_questions(character: &Character, content: &Content) -> Vec<Question> {
    let holders =
        (0..character.life_path.len()).map(ExploitList::Step).chain((0..character.xp.len()).map(ExploitList::Line));
    let all = holders.chain([ExploitList::Sheet]).flat_map(|holder| questions_of_exploits(character, content, holder));
    all.filter(|&question| question.ask(character, content).is_open()).collect()
}
