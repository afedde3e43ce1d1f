//! Giving a character an entry of the compendium.

use rand::Rng;

use super::shop::{changes_with_item, receive_item};
use super::{Difference, Figures, Question};
use crate::basics::{Refusal, refuse};
use crate::woin::character::{Character, Quality};
use crate::woin::pack::{Content, Entry, Subject};

fn question_for(subject: Subject) -> Option<Question> {
    match subject {
        Subject::Exploit => Some(Question::AddExploit),
        Subject::Skill => Some(Question::AddSkill),
        _ => subject.step_kind().map(Question::AddStep),
    }
}

/// For nothing, and whatever its prerequisites.
pub fn take_entry(
    character: &mut Character,
    content: &Content,
    entry: &Entry,
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    match (question_for(entry.subject), content.item(&entry.key)) {
        (Some(question), _) => return question.overrule(character, content, &entry.key, rng),
        (None, _) if entry.subject == Subject::Condition => return character.inflict(&entry.name),
        (None, Some(item)) => receive_item(character, item, Quality::Standard),
        (None, None) => return refuse("That is not something that a character can have."),
    }
    Ok(())
}

/// What taking it would change, after anything that the rules have against it.
pub(crate) fn outlook_with(character: &Character, content: &Content, entry: &Entry) -> String {
    let before = Figures::of(character);
    let words = match (question_for(entry.subject), content.item(&entry.key)) {
        (Some(question), _) => {
            let offer = question.ask(character, content).offers.into_iter().find(|offer| offer.key == entry.key);
            let closed = offer
                .map(|offer| offer.closed)
                .filter(|closed| !closed.is_empty())
                .map(|closed| Difference::new("", closed));
            closed
                .into_iter()
                .chain(question.figures_with(character, content, &entry.key).changes_from(&before))
                .collect()
        }
        (None, Some(item)) => changes_with_item(character, &before, item, Quality::Standard),
        (None, None) => Vec::new(),
    };
    words.iter().map(Difference::to_string).collect::<Vec<_>>().join(" · ")
}
