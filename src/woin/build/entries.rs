//! Giving a character an entry of the compendium.

use rand::Rng;

use super::{Difference, Figures, Order, Question};
use crate::basics::{Refusal, listed, refuse};
use crate::woin::character::{Character, ItemKind, Quality};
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
        (None, Some(item)) if item.kind == ItemKind::Customization => {
            return refuse("A customization is fitted to an item: tap More beside it, in Gear.");
        }
        (None, Some(item)) => Order::one(item, Quality::Standard).take(character, content),
        (None, None) => return refuse("That is not something that a character can have."),
    }
    Ok(())
}

/// What taking it would change, after anything that the rules have against it.
pub fn outlook_with(character: &Character, content: &Content, entry: &Entry) -> String {
    let before = Figures::of(character);
    let words = match (question_for(entry.subject), content.item(&entry.key)) {
        (Some(question), _) => {
            let offer = question.ask(character, content).offers.into_iter().find(|offer| offer.key == entry.key);
            let closed = offer
                .map(|offer| offer.closed)
                .filter(|closed| !closed.is_empty())
                .map(|closed| Difference::new("", closed));
            let after = question.as_answered(character, content, &entry.key);
            let replaced = entry.subject.step_kind().and_then(|kind| character.step_replaced_by(kind));
            let replaced = replaced.map(|at| Difference::new("Replaces", character.life_path[at].title().into()));
            let lost = Some(question.picks_lost(character, &after, content)).filter(|it| !it.is_empty());
            let lost = lost.map(|lost| Difference::new("loses", listed(&lost, usize::MAX)));
            [replaced, lost, closed].into_iter().flatten().chain(Figures::of(&after).changes_from(&before)).collect()
        }
        (None, Some(item)) => Order::one(item, Quality::Standard).changes(character, content, &before),
        (None, None) => Vec::new(),
    };
    words.iter().map(Difference::to_string).collect::<Vec<_>>().join(" · ")
}
