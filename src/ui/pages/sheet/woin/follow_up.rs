//! What the latest roll leads to.

use super::roller::Roller;
use crate::sheet::{FollowUp, LogEntry};
use crate::ui::prelude::*;
use crate::woin::{Check, Critical};

impl Roller {
    pub(super) fn follow_up(self, entry: &LogEntry) -> View {
        let (actor, id) = (self.actor, entry.id);
        let FollowUp { damage, critical, offers_luck } = FollowUp::of(entry, &actor.character.get());
        let words = critical.as_ref().map(Critical::in_words).unwrap_or_default();
        let mut buttons = each(damage, |damage| {
            button("Now the damage", move || self.tap(&|check| check.clone_from(&damage))).into()
        });
        buttons.extend(critical.filter(|it| it.choices().len() > 1).map(|it| self.roll_for_condition(it)));
        if offers_luck {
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
