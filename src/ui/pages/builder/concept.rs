//! The concept that suggestions and surprises serve.

use super::Builder;
use crate::ui::prelude::*;
use crate::woin::Character;
use crate::woin::build::{self, Page};
use crate::woin::pack::Era;

pub(super) fn concept_of(character: &Character) -> String {
    character.draft.as_ref().map(|draft| draft.concept.clone()).unwrap_or_default()
}

impl Builder {
    /// A tap on one is a whole character.
    pub(super) fn concepts(self) -> View {
        let of_era = move |&era: &Era| {
            let content = self.chooser.content.get();
            let chips = each(content.concepts().filter(|it| it.era == era), |concept| {
                let key = concept.key.clone();
                let name = format!("A surprise: {}, {}", concept.name, era.label());
                button(&concept.name, move || self.surprise_as(Some(&key))).name(&name).into()
            });
            if chips.is_empty() { nothing() } else { group(views![subheading(era.label()), actions(chips)]) }
        };
        card("Or be surprised by a…", views![draw(move || group(each(Era::ALL, of_era)))])
    }

    pub(super) fn concept_line(self, page: Page) -> View {
        let (character, content) = (self.chooser.character, self.chooser.content);
        let options = self.chooser.read(|it, content| {
            let concepts = build::concepts_for(it, content).into_iter().map(|concept| {
                let era = if it.setting() == Era::Any { format!(" ({})", concept.era.key()) } else { String::new() };
                (concept.key.clone(), format!("{}{era}", concept.name))
            });
            [(String::new(), "Any concept".into())].into_iter().chain(concepts).collect::<Options>()
        });
        let chosen = character.via(concept_of, move |it, key: String| build::set_concept(it, &content.peek(), &key));
        let finish = button("Finish it for me", move || self.surprise_as(None));
        let finish = if page == Page::Name { nothing() } else { finish.into() };
        block("concept-line", views![select("Concept", chosen, options), finish])
    }
}
