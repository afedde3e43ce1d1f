//! What the latest roll leads to.

use super::roller::Roller;
use crate::sheet::{LogEntry, Mark};
use crate::ui::prelude::*;
use crate::woin::{Basis, Check, Critical};

impl Roller {
    pub(super) fn follow_up(self, entry: &LogEntry) -> View {
        let (actor, character, id) = (self.actor, self.actor.character.get(), entry.id);
        let attack =
            entry.check().cloned().filter(|check| check.basis == Basis::Attack && entry.mark() != Mark::Failed);
        let weapon = attack.as_ref().and_then(|check| check.weapon(&character).ok());
        let (mut words, mut has_effect, mut buttons) = (String::new(), false, Vec::new());
        if let Some(attack) = attack.filter(|_| weapon.as_ref().is_some_and(|weapon| !weapon.harmless)) {
            buttons.push(button("Now the damage", move || self.tap(&|check| *check = attack.damage_roll())).into());
        }
        if let Some(critical) = weapon.filter(|_| entry.may_be_critical()).map(|it| Critical::of(&it.damage_type)) {
            (words, has_effect) = (critical.in_words(), critical != Critical::default());
            buttons.extend((critical.choices().len() > 1).then(|| self.roll_for_condition(critical)));
        }
        if entry.may_be_critical()
            && !has_effect
            && !entry.is_luck_taken()
            && character.state.critical_rewarded != Some(id)
        {
            let take = move || {
                actor.play_quietly("take a critical's Luck die", &|character| {
                    character.take_critical_luck(id);
                    Ok(())
                });
            };
            buttons.push(button("No obvious effect? Take a Luck die", take).class("button gold").into());
        }
        buttons.extend(entry.check().map(|check| self.again_button(check)));
        group(views![hint(&words), actions(buttons)])
    }

    fn roll_for_condition(self, critical: Critical) -> View {
        let roll = move || {
            let entry = self.actor.log("roll a critical's condition", &|_, rng| {
                let title = format!("The critical inflicts {}", critical.roll(rng).unwrap_or_default());
                Ok(LogEntry { detail: "rolled".into(), ..LogEntry::of_event(&title, String::new()) })
            });
            entry.inspect(|entry| app().say(&format!("{}.", entry.title)));
        };
        button("Roll the condition", roll).into()
    }

    fn again_button(self, check: &Check) -> View {
        let (character, logged) = (self.actor.character.get(), check.clone());
        let cost = check.repeated(&character).cost_in_words(&character);
        button(&if cost.is_empty() { "Again".into() } else { format!("Again, spending {cost}") }, move || {
            self.again(&logged)
        })
        .into()
    }
}
