//! Giving a character an entry of the compendium.

use rand::Rng;

use super::{Figures, Question};
use crate::basics::{Refusal, refuse};
use crate::woin::pack::{Content, Entry, Subject};
use crate::woin::{Character, Quality};

fn question_for(subject: Subject) -> Option<Question> {
    match subject {
        Subject::Exploit => Some(Question::AddExploit),
        Subject::Skill => Some(Question::AddSkill),
        _ => subject.step_kind().map(Question::AddStep),
    }
}

impl Character {
    /// For nothing, and whatever its prerequisites.
    pub fn take_entry(&mut self, content: &Content, entry: &Entry, rng: &mut dyn Rng) -> Result<(), Refusal> {
        match (question_for(entry.subject), content.item(&entry.key)) {
            (Some(question), _) => return self.overrule(content, question, &entry.key, rng),
            (None, _) if entry.subject == Subject::Condition => return self.inflict(&entry.name),
            (None, Some(item)) => self.receive_item(item, Quality::Standard),
            (None, None) => return refuse("That is not something that a character can have."),
        }
        Ok(())
    }

    /// What taking it would change, after anything that the rules have against it.
    pub(crate) fn outlook_with(&self, content: &Content, entry: &Entry) -> String {
        let before = Figures::of(self);
        let words = match (question_for(entry.subject), content.item(&entry.key)) {
            (Some(question), _) => {
                let offer = self.ask(content, question).offers.into_iter().find(|offer| offer.key == entry.key);
                let closed = offer.map(|offer| offer.closed).filter(|closed| !closed.is_empty());
                closed
                    .into_iter()
                    .chain(self.figures_with(content, question, &entry.key).changes_from(&before))
                    .collect()
            }
            (None, Some(item)) => self.changes_with_item(&before, item, Quality::Standard),
            (None, None) => Vec::new(),
        };
        words.join(" · ")
    }
}
