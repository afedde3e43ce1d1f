//! Inventing a spell, to cast at once or to keep.

mod parts;
mod verdict;

use std::sync::Arc;

use super::with_content;
use crate::ui::prelude::*;
use crate::ui::woin::Actor;
use crate::woin::build::{SpellDesign, SpellPreview, secrets_for};
use crate::woin::pack::{Aspect, Content};
use crate::woin::{Character, Check};

/// Takes a spell that is ready to wherever it is rolled.
pub type Casting = Arc<dyn Fn(&Check) + Send + Sync>;

/// Nothing, for one who casts no spells.
pub fn invent_spell_button(caster: Actor, casting: Casting) -> View {
    const TITLE: &str = "Invent a spell";
    let is_a_caster = caster.character.map(Character::is_a_caster);
    let open = move |casting: Casting| {
        app().open_dialog(TITLE, move || {
            let casting = casting.clone();
            later!(spell_designer, caster: Actor, casting: Casting)
        })
    };
    when(
        move || *is_a_caster.get(),
        move || {
            let casting = casting.clone();
            button(TITLE, move || open(casting.clone())).into()
        },
    )
}

#[derive(Clone, Copy)]
struct Designer {
    caster: Actor,
    content: Live<Content>,
    design: Local<SpellDesign>,
}

fn spell_designer(caster: Actor, casting: Casting) -> View {
    with_content(move |content| {
        let design = Local::new(SpellDesign::suggested(&caster.character.peek(), &content.peek()));
        let designer = Designer { caster, content, design };
        let preview = designer.read(SpellDesign::preview);
        let title = designer.read(SpellDesign::title);
        let name = design.via(
            move |design| if design.name.is_empty() { title.cloned() } else { design.name.clone() },
            |design, name: String| design.name = if name.is_empty() { " ".into() } else { name },
        );
        group(views![
            block("spell-words", views![designer.skill(), designer.secret()]),
            designer.unknown_secret(preview),
            designer.parts(),
            block("spell-aspects", each(Aspect::ALL, |&aspect| designer.aspect(aspect))),
            block("spell-words", views![designer.another_part(), text_field("Name", name)]),
            verdict::details(preview),
            designer.verdict(preview, casting.clone()),
        ])
    })
}

impl Designer {
    fn read<T: Data>(self, read: impl Fn(&SpellDesign, &Character, &Content) -> T + Send + Sync + 'static) -> Live<T> {
        self.design.map(move |design| read(design, &self.caster.character.get(), &self.content.get()))
    }

    fn skill(self) -> View {
        let options = self.read(|_, caster, content| {
            let label = |name: &str| match caster.skill(name).dice() {
                0 => name.to_owned(),
                dice => format!("{name} +{dice}d6"),
            };
            let mut skills: Vec<&str> = content.magical_skills().map(|it| it.name.as_str()).collect();
            skills.sort_by_key(|&name| (-caster.skill(name).dice(), name));
            skills.into_iter().map(|name| (name.to_owned(), label(name))).collect()
        });
        let pick = move |design: &mut SpellDesign, skill: String| {
            design.pick_skill(&skill, &self.caster.character.peek(), &self.content.peek())
        };
        select("Skill", self.design.via(|design| design.skill.clone(), pick), options)
    }

    fn secret(self) -> View {
        let options = self.read(|design, caster, content| {
            let label = |it: &str| if caster.knows_secret(it) { it.to_owned() } else { format!("{it} (not known)") };
            secrets_for(&design.skill, caster, content)
                .into_iter()
                .map(|it| (it.to_owned(), label(it)))
                .collect::<Vec<_>>()
        });
        let pick = move |design: &mut SpellDesign, secret: String| design.pick_secret(&secret, &self.content.peek());
        let secret = self.design.via(|design| design.secret.clone(), pick);
        when(move || !options.get().is_empty(), move || select("Secret", secret, options))
    }

    /// A typed sheet has no exploit to teach a secret, so its player can say that it is known.
    fn unknown_secret(self, preview: Live<SpellPreview>) -> View {
        let unknown = preview.map(|it| it.unknown_secret.clone());
        draw(move || {
            let Some(warning) = &*unknown.get() else { return nothing() };
            let learn = move || {
                let secret = self.design.peek().secret.clone();
                self.caster.character.edit("learn a secret", |it| it.learn_secret(&secret));
            };
            actions(views![paragraph("warning grow", &format!("{warning}.")), button("Mark as known", learn)])
        })
    }

    fn aspect(self, aspect: Aspect) -> View {
        let at = aspect.index();
        let step = self.design.via(move |design| design.steps[at], move |design, step| design.steps[at] = step);
        let range = self.content.map(move |content| (0, content.spell_steps(aspect).len() as i32 - 1));
        let name = self.read(move |design, _, content| design.step_of(aspect, content).name);
        let mp = self.read(move |design, _, content| design.step_of(aspect, content).mp.get());
        let mp = mp.map(move |&mp| if aspect == Aspect::CastingTime { -mp } else { mp });
        stepped(aspect.label(), name, mp, step, range)
    }
}

/// A stepper that shows a price in MP, and under its label what that buys.
fn stepped(label: &str, buys: Live<String>, mp: Live<i32>, step: Place<i32>, range: Live<(i32, i32)>) -> View {
    let by = move |by: i32| step.edit("", |step| *step = (*step + by).min(range.peek().1).max(0));
    // The ends of the range are in steps, and the stepper compares them with the MP that it shows.
    let ends = Live::new(move || {
        let (mp, step, (_, last)) = (*mp.get(), *step.get(), *range.get());
        (mp - i32::from(step > 0), mp + i32::from(step < last))
    });
    stepper_with(label, text(move || buys.cloned()), mp, ends, Arc::new(by))
}
