//! What is left of a turn, the effects that are running, and what the app leaves to the players.

use super::Actor;
use crate::sheet::LogEntry;
use crate::ui::prelude::*;
use crate::woin::{ActionOffer, Character, NamedRule, Takes, TimedEffect};

/// A line for each, which starts "By hand:".
pub fn by_hand(lines: &[String]) -> View {
    group(each(lines, |line| prose("by-hand", &format!("By hand: {line}"))))
}

/// The actions, the free action and the reaction. A tap uses one, or gives it back.
pub fn turn_pips(actor: Actor) -> View {
    let pips = actor.character.map(Character::turn_pips);
    let shown = draw(move || {
        group(each(pips.get().iter().zip(1..), |(&pip, number)| {
            let switch = move || {
                actor.character.edit(&format!("mark the {}", pip.name()), |character| character.switch_pip(pip));
            };
            let class = match (pip.is_used, pip.is_one_too_many) {
                (_, true) => "turn-pip over",
                (true, _) => "turn-pip used",
                _ => "turn-pip",
            };
            let state = if pip.is_one_too_many {
                "one too many"
            } else if pip.is_used {
                "used"
            } else {
                "left"
            };
            let face = views![span("bead", ""), span("hint", pip.short_name())];
            let name =
                if pip.takes == Takes::Action { format!("Action {number}") } else { format!("The {}", pip.name()) };
            button("", switch).class(class).content(face).name(&format!("{name}: {state}")).into()
        }))
    });
    named_group("turn-pips", "This turn", views![shown])
}

/// The pips and a way to end the turn, for a sheet with no table to count its rounds.
pub fn turn_line(actor: Actor) -> View {
    let end = move || {
        let before = actor.character.peek();
        let Some(entry) = actor.play_quietly("end the turn", &super::always(Character::end_turn_alone)) else { return };
        let (ended, next) = (actor.character.peek().changes_since(&before), actor.character.peek());
        let mut remarks = Vec::from_iter((!ended.is_empty()).then_some(ended));
        remarks.extend(ActionOffer::at_turn_start(&next).iter().map(|it| format!("The next starts with {}", it.name)));
        actor.tell_with(&LogEntry { title: "the turn is over".into(), changes: String::new(), ..entry }, &remarks);
    };
    block("turn-line", views![turn_pips(actor), button("End turn", end)])
}

/// Each timed effect, and lying prone, with a way to end it early.
pub fn running_effects(actor: Actor) -> View {
    let effects = actor.character.map(|it| (it.state.effects.clone(), it.state.prone));
    let line = move |name: &str, about: &str, end: Button| {
        let words = block("grow", views![span("due-title", name), span("gist", &format!(" {about}"))]);
        block("due effect", views![words, end.name(&format!("End: {name}"))])
    };
    draw(move || {
        let (effects, is_prone) = &*effects.get();
        let mut lines = each(effects, |effect: &TimedEffect| {
            let (id, label) = (effect.id, format!("end {}", effect.name));
            let end = move || {
                actor.play(&label, &|character| {
                    character.state.effects.retain(|effect| effect.id != id);
                    Ok(())
                })
            };
            line(&effect.name, &effect.in_words(), button("End", end))
        });
        if *is_prone {
            let stand = move || actor.play("stand up", &super::always(|character| character.state.prone = false));
            lines.push(line("Prone", &NamedRule::of_lying_prone().text, button("End", stand)));
        }
        group(lines)
    })
}
