//! The enhancements of a design.

use super::{Designer, stepped};
use crate::ui::prelude::*;
use crate::woin::build::{SpellDesign, SpellPart};

impl Designer {
    pub(super) fn parts(self) -> View {
        let count = self.design.map(|design| design.parts.len());
        switch(
            move || *count.get(),
            move |&count| match count {
                0 => self.enhancement_field("Effect", 0, "None: a cantrip"),
                _ => group(each(0..count, |at| self.part(at))),
            },
        )
    }

    pub(super) fn another_part(self) -> View {
        // It is drawn anew with each part, or it would go on showing the one that it has added.
        let count = self.design.map(|design| design.parts.len());
        switch(
            move || *count.get(),
            move |&count| match count {
                0 => nothing(),
                _ => self.enhancement_field("Another effect", usize::MAX, "None"),
            },
        )
    }

    /// For the part at this position. Picking the blank takes it away.
    fn enhancement_field(self, label: &str, at: usize, blank: &'static str) -> View {
        let skill = self.design.map(|design| SpellDesign { skill: design.skill.clone(), ..SpellDesign::default() });
        let offered = skill.map(move |design| {
            let content = self.content.get();
            design
                .enhancements_to_offer(&content)
                .into_iter()
                .map(|(label, it)| (label, it.clone()))
                .collect::<Vec<_>>()
        });
        let options = offered.map(move |all| {
            let listed = all.iter().map(|(label, _)| (label.clone(), label.clone()));
            [(String::new(), blank.to_owned())].into_iter().chain(listed).collect()
        });
        let picked = move |design: &SpellDesign| {
            let (all, part) = (offered.get(), design.parts.get(at));
            let found = all.iter().find(|(_, listed)| part.is_some_and(|it| it.listed == *listed));
            found.map(|(label, _)| label.clone()).unwrap_or_default()
        };
        let pick = move |design: &mut SpellDesign, label: String| match offered.peek().iter().find(|it| it.0 == label) {
            Some((_, listed)) => design.pick_enhancement(at, listed, &self.content.peek()),
            None if at < design.parts.len() => _ = design.parts.remove(at),
            None => {}
        };
        select(label, self.design.via(picked, pick), options)
    }

    fn part(self, at: usize) -> View {
        let part = self.design.via(
            move |design| design.parts.get(at).cloned().unwrap_or_default(),
            move |design, new: SpellPart| design.parts.get_mut(at).into_iter().for_each(|it| it.clone_from(&new)),
        );
        let label = move |word: &str| if at == 0 { word.to_owned() } else { format!("{word} {}", at + 1) };
        let buys = self.read(move |design, caster, content| part.get().buys(&design.secret, caster, content));
        let mp = self.read(move |_, _, content| part.get().price(content));
        let range = part.map(|it| (0, it.listed.last_step()));
        let choices = self.read(move |design, _, content| part.get().choices(&design.secret, content));
        let options = part.map(|it| {
            let listed = it.listed.options.iter().map(|it| (it.name.clone(), it.name.clone()));
            [(String::new(), "None".to_owned())].into_iter().chain(listed).collect::<Vec<_>>()
        });
        block(
            "spell-part",
            views![
                self.enhancement_field(&label("Effect"), at, "None"),
                stepped(&label("Strength"), buys, mp, at!(part.step), range),
                when(move || !choices.get().is_empty(), move || select(&label("Which"), at!(part.choice), choices)),
                when(move || options.get().len() > 1, move || select(&label("Option"), at!(part.option), options)),
            ],
        )
    }
}
